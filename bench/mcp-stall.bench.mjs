// The latency of clients with small data, alone and beside one that asks without a pause about a million rows.
import { fork } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { QUESTIONS } from "./bank.mjs";
import { median, report } from "./measure.mjs";

const ROWS = 1_000_000;
const OTHERS = 10;
/** The others leave the server mostly idle, so that their own queue does not hide what the large request adds. */
const MEAN_PAUSE_MS = 300;
const ROUNDS = 3;
const ROUND_MS = 3000;

async function connect(url) {
  const client = new Client({ name: "bench", version: "1.0.0" }, { versionNegotiation: { mode: "auto" } });
  await client.connect(new StreamableHTTPClientTransport(new URL(url)));
  let turn = 0;
  let conversation_id;
  /** Takes the next turn of a conversation of two, and gives its milliseconds. */
  async function ask(name) {
    const { question } = QUESTIONS[turn % QUESTIONS.length];
    const begun = performance.now();
    const { structuredContent, content } = await client.callTool({ name, arguments: { question, conversation_id } });
    if (!structuredContent?.verification.cited.length) throw new Error(`"${question}" failed: ${content[0].text}`);
    conversation_id = turn++ % 2 ? undefined : structuredContent.conversation_id;
    return performance.now() - begun;
  }
  return { ask, close: () => client.close() };
}

/** The latencies of a client that asks until `isOver`. */
async function latencies(client, tool, isOver, meanPause) {
  const times = [];
  while (!isOver()) {
    times.push(await client.ask(tool));
    if (meanPause > 0) await sleep(Math.random() * 2 * meanPause);
  }
  return times;
}

function after(milliseconds) {
  const end = performance.now() + milliseconds;
  return () => performance.now() > end;
}

async function compare(label, isPrepared) {
  const child = fork(new URL("mcp-stall-server.mjs", import.meta.url));
  child.send({ rows: ROWS, isPrepared });
  const [{ url }] = await once(child, "message");
  const [big, ...others] = await Promise.all(Array.from({ length: OTHERS + 1 }, () => connect(url)));
  const round = async (meanPause) => {
    const isOver = after(ROUND_MS);
    return (await Promise.all(others.map((client) => latencies(client, "ask_small", isOver, meanPause)))).flat();
  };
  // To warm up.
  await round(0);

  const [alone, beside, large] = [[], [], []];
  for (let count = 0; count < ROUNDS; count++) {
    alone.push(...(await round(MEAN_PAUSE_MS)));
    let isOver = false;
    const busy = latencies(big, "ask_large", () => isOver, 0);
    beside.push(...(await round(MEAN_PAUSE_MS)));
    isOver = true;
    large.push(...(await busy));
  }
  await Promise.all([big, ...others].map((client) => client.close()));
  child.disconnect();

  report(`others' median latency, beside ${label} / alone`, median(beside), median(alone), { atMost: 2 });
  const [slowest, own] = [Math.max(...beside), median(large)].map(Math.round);
  console.log(`${label}: the others' slowest call took ${slowest} ms, and the large client's median ${own} ms`);
}

await compare("a million prepared rows", true);
await compare("a million rows read for each call", false);
