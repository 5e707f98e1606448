// Has a real model answer the questions through the real prompt: npm run eval -- --live [--provider P] [--model M]
// It uses ANTHROPIC_API_KEY or OPENAI_API_KEY, and costs about a hundred model calls. --provider offline is free.
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { bundledScaffolds, CIP, createProvider, GroundedCIP } from "../../packages/cip-feed/dist/index.js";
import { readData } from "../../packages/cip-feed/dist/node.js";
import { FILES, NOW, QUESTIONS } from "./questions.mjs";

const text = { type: "string" };
const { values: flags } = parseArgs({
  options: {
    live: { type: "boolean" },
    verbose: { type: "boolean", short: "v" },
    provider: text,
    model: text,
    "base-url": text,
  },
});

/** Whether a figure gives the value, as it stands or rounded. The answer's language decides what a comma means. */
function gives(figure, value) {
  const digits = /\d[\d.,]*\d|\d/.exec(figure)?.[0] ?? "";
  return [digits.replaceAll(",", ""), digits.replaceAll(".", "").replace(",", ".")].some((number) => {
    const decimals = number.split(".")[1]?.length ?? 0;
    return number !== "" && Math.abs(Number(number) - value) <= 0.501 * 10 ** -decimals;
  });
}

async function main() {
  const provider = createProvider(flags.provider, { model: flags.model, baseUrl: flags["base-url"] });
  if (provider.name === "offline" && !flags.provider) throw new Error("Set ANTHROPIC_API_KEY or OPENAI_API_KEY.");
  const grounded = new GroundedCIP(await CIP.fromDirectory(bundledScaffolds(), provider), { now: NOW });
  const n = { right: 0, repaired: 0, withGaps: 0, input: 0, output: 0 };
  for (const { data = "bank", after, question, figures } of QUESTIONS) {
    const dataContext = await readData(fileURLToPath(new URL(`../../${FILES[data]}`, import.meta.url)));
    const chat = grounded.conversation();
    if (after) await chat.say(after, { dataContext });
    const result = await chat.say(question, after ? {} : { dataContext });
    const { guardrailFlags, usage } = result.response;
    const isRight =
      result.removed.length === 0 &&
      figures.every((value) => result.figures.some((figure) => gives(figure.text, value)));
    n.right += Number(isRight);
    n.repaired += Number(guardrailFlags.some(({ action }) => action === "retried"));
    n.withGaps += Number(result.removed.length > 0);
    n.input += usage.inputTokens;
    n.output += usage.outputTokens;
    console.log(`${isRight ? "right" : "MISS "} ${question}`);
    if (flags.verbose)
      console.log(
        [result.plainContent, ...result.removed.map(({ reason }) => reason)].join("\n").replace(/^/gm, "      "),
      );
  }
  console.log(
    `\n${n.right} of ${QUESTIONS.length} right and whole; ${n.repaired} needed a repair; ${n.withGaps} had a gap. ` +
      `${n.input} tokens in, ${n.output} out.`,
  );
}

await main().catch((error) => {
  console.error(`error: ${error.message}`);
  process.exitCode = 2;
});
