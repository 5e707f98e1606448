// 200 official clients make 20,000 calls over loopback HTTP, beside a bare tool that returns a canned copy of a reply.
import { fork } from "node:child_process";
import { once } from "node:events";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { report } from "./measure.mjs";

const CLIENTS = 200;
const ROUNDS = 10;
const CALLS_A_ROUND = 10;
const CALLS = CLIENTS * ROUNDS * CALLS_A_ROUND;
const tokens = Array.from({ length: CLIENTS }, (_, index) => `client-${index}`);
setTimeout(() => {
  console.error("Gave up after twenty minutes.");
  process.exit(1);
}, 20 * 60_000).unref();

async function start(kind, reply) {
  const child = fork(new URL("mcp-server.mjs", import.meta.url), { execArgv: ["--expose-gc"] });
  const ask = async (message) => child.send(message) && (await once(child, "message"))[0];
  const { url } = await ask({ kind, tokens, reply });
  const clients = await Promise.all(tokens.map((token) => connect(url, token)));
  const stop = () => Promise.all(clients.map((client) => client.close())).then(() => child.disconnect());
  return { clients, read: () => ask({}), stop, seconds: 0, errors: 0, crossed: 0, heaps: [] };
}

async function connect(url, token) {
  const client = new Client({ name: token, version: "1.0.0" }, { versionNegotiation: { mode: "auto" } });
  const requestInit = { headers: { Authorization: `Bearer ${token}` } };
  await client.connect(new StreamableHTTPClientTransport(new URL(url), { requestInit }));
  return client;
}

const rentOf = (index) => 7000.25 + index;
const call = (client, index, conversation_id) =>
  client.callTool({
    name: "ask",
    arguments: { question: "Where is my money going?", rent: rentOf(index), conversation_id },
  });

/** Every client holds conversations of two turns, one call at a time. */
async function round(server) {
  const begun = performance.now();
  await Promise.all(
    server.clients.map(async (client, index) => {
      let conversation;
      for (let turn = 0; turn < CALLS_A_ROUND; turn++) {
        const result = await call(client, index, turn % 2 ? conversation : undefined).catch(() => ({ isError: true }));
        conversation = result.structuredContent?.conversation_id;
        if (result.isError) server.errors++;
        else if (String(result.structuredContent.answer.match(/\b7\d{3}\.25\b/g)) !== String(rentOf(index)))
          server.crossed++;
      }
    }),
  );
  server.seconds += (performance.now() - begun) / 1000;
  server.heaps.push((await server.read()).heap);
}

async function compare(kind) {
  const ours = await start(kind);
  const { content, structuredContent, _meta } = await call(ours.clients[0], 0);
  const bare = await start("bare", { content, structuredContent, _meta });
  const cpu = () => Promise.all([ours, bare].map(async (server) => (await server.read()).cpu));
  const before = await cpu();
  for (let count = 0; count < ROUNDS; count++) for (const server of [ours, bare]) await round(server);
  const [ourCpu, bareCpu] = (await cpu()).map((total, index) => (total - before[index]) / CALLS);
  await Promise.all([ours.stop(), bare.stop()]);

  report(`${kind} tool / bare tool, throughput`, CALLS / ours.seconds, CALLS / bare.seconds, {
    atLeast: 0.5,
    unit: "calls/s",
  });
  report(`${kind} tool / bare tool, server CPU a call`, ourCpu, bareCpu);
  // The default stores are full by the halfway mark.
  report(`${kind} tool, heap after all calls / after half`, ours.heaps.at(-1), ours.heaps[ROUNDS / 2 - 1], {
    atMost: 1.1,
    unit: "MiB",
  });
  console.log(
    `${kind} tool: ${CALLS} calls by ${CLIENTS} clients, ${ours.errors} errors, ${ours.crossed} with crossed data`,
  );
  if (ours.errors + bare.errors + ours.crossed > 0) process.exitCode = 1;
}

for (const kind of process.argv.length > 2 ? process.argv.slice(2) : ["guarded", "grounded"]) await compare(kind);
