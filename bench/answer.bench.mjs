// What a user pays and waits for in a grounded answer, over 36 questions of three kinds.
import { setTimeout as sleep } from "node:timers/promises";
import { jsonSchema, stepCountIs, streamText } from "../node_modules/ai/dist/index.mjs";
import { EvidenceSession, prepareData } from "../packages/cip-feed/dist/index.js";
import { ask, assistant, idsIn, NOW, QUESTIONS, tokensOf, transactions } from "./bank.mjs";
import { measure, median, report } from "./measure.mjs";

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const rows = transactions(4000);
const data = prepareData(rows);

/** The system message, the tools and the messages of every step. */
async function charactersSent(prepared) {
  let sent = 0;
  const grounded = await assistant({
    onRequest({ system, tools = [], messages }) {
      sent += system.length + JSON.stringify(tools).length;
      for (const { content, parts } of messages) sent += parts ? JSON.stringify(parts).length : content.length;
    },
  });
  for (const question of QUESTIONS) await ask(grounded, question, prepared);
  return sent / QUESTIONS.length;
}
{
  const csv = [Object.keys(rows[0]), ...rows.map(Object.values)].join("\n");
  const [small, large] = [await charactersSent(data), await charactersSent(prepareData(transactions(400_000)))];
  const unit = "characters";
  report("Sent for a question, all steps / the CSV of 4,000 rows", small, csv.length, { atMost: 0.15, unit });
  report("  on 400,000 rows / on 4,000", large, small, { atMost: 1.1, unit });
}
{
  // Half a second to the first token, then sixty tokens a second.
  const times = [];
  for (const question of QUESTIONS.filter((_, index) => index % 4 === 0)) {
    let [written, sentenceEnd, firstText] = [""];
    const grounded = await assistant({
      async pace(token) {
        await sleep(written === "" ? 500 : 1000 / 60);
        written += token;
        if (/\.(?:\s|$)/.test(written.replace(/\{\{[^}]*/g, ""))) sentenceEnd ??= performance.now() - start;
      },
    });
    await ask(await assistant(), question, data);
    const start = performance.now();
    await ask(grounded, question, data, () => {
      firstText ??= performance.now() - start;
    });
    times.push([firstText, sentenceEnd]);
  }
  const [ours, sentence] = [0, 1].map((column) => mean(times.map((time) => time[column])));
  report("Time to first text / to the end of the first sentence", ours, sentence, { atMost: 1.1 });
}
{
  const usage = { inputTokens: { total: 0 }, outputTokens: { total: 0 } };
  const finish = (unified) => ({ type: "finish", finishReason: { unified }, usage });
  const modelFor = ({ query, answer }) => ({
    specificationVersion: "v3",
    provider: "scripted",
    modelId: "scripted",
    supportedUrls: {},
    async doStream({ prompt }) {
      const result = prompt.at(-1).role === "tool" && prompt.at(-1).content[0].output.value;
      const call = { type: "tool-call", toolCallId: "1", toolName: "query", input: JSON.stringify(query) };
      const deltas = result && tokensOf(answer(idsIn(result))).map((delta) => ({ type: "text-delta", id: "t", delta }));
      const text = result && [{ type: "text-start", id: "t" }, ...deltas, { type: "text-end", id: "t" }];
      return { stream: ReadableStream.from(text ? [...text, finish("stop")] : [call, finish("tool-calls")]) };
    },
  });
  async function withAiSdk(item) {
    const { description, inputSchema, run } = (await EvidenceSession.open({ data, now: NOW })).tools[0];
    const query = { description, inputSchema: jsonSchema(inputSchema), execute: (input) => run(input, {}) };
    const options = { model: modelFor(item), prompt: item.question, tools: { query }, stopWhen: stepCountIs(2) };
    let text = "";
    for await (const delta of streamText(options).textStream) text += delta;
    if (!text.includes("{{E")) throw new Error(`The AI SDK did not answer "${item.question}".`);
  }
  const grounded = await assistant();
  const all = (answer) => async () => {
    for (const question of QUESTIONS) await answer(question);
  };
  async function compare(label, rounds, bar) {
    const works = { ours: all((question) => ask(grounded, question, data)), peer: all(withAiSdk) };
    const time = await measure(works, { rounds });
    report(label, time.ours / QUESTIONS.length, time.peer / QUESTIONS.length, bar);
  }
  // V8 optimises a function only once it has run often, and most of ours run once or twice a turn.
  await compare("A turn with one tool step / the AI SDK's: a new process", 9);
  await compare("  its next thousand turns", 28);
  await compare("  a running server, after those", 21, { atMost: 1.5 });
}
{
  // Each of the other clients asks every 50 ms. Latency counts from when its question was due.
  const grounded = await assistant();
  async function othersLatency(work) {
    let isOver = false;
    const latencies = [];
    const done = work.finally(() => {
      isOver = true;
    });
    const pending = [];
    for (let turn = 0, due = performance.now(); !isOver || due < performance.now(); turn++, due += 50) {
      if (due > performance.now()) await sleep(due - performance.now());
      const asked = due;
      pending.push(
        ask(grounded, QUESTIONS[turn % QUESTIONS.length], data).then(() => latencies.push(performance.now() - asked)),
      );
    }
    await Promise.all([done, ...pending]);
    return median(latencies);
  }
  const million = transactions(1_000_000);
  globalThis.gc();
  const alone = await othersLatency(sleep(4000));
  const beside = await othersLatency(sleep(1).then(() => ask(grounded, QUESTIONS[0], million)));
  report("Median latency beside a client on a million rows / alone", beside, alone, { atMost: 2 });
}
