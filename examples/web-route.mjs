// A route handler on web standards, as Next.js, Hono and Bun take it. `<cip-answer>` shows its response.
import { fileURLToPath } from "node:url";
import { bundledScaffolds, CIP, createProvider, GroundedCIP, prepareData } from "cip-feed";
import { readData } from "cip-feed/node";
import { answerResponse } from "cip-feed/web";

const cip = await CIP.fromDirectory(bundledScaffolds("personal_finance"), createProvider());
const grounded = new GroundedCIP(cip);
// Your app would load the rows of the customer who is signed in.
const rows = await readData(fileURLToPath(new URL("data/transactions.csv", import.meta.url)));
const dataContext = prepareData(rows);

export async function POST(request) {
  const { question } = await request.json();
  return answerResponse((options) => grounded.stream(question, { ...options, dataContext }), {
    onError: console.error,
  });
}
