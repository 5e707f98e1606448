// What a reader gets under default settings from a model that repeats one reply, through `run` and `stream`.
import { bundledScaffolds, CIP, FeedDocument, GroundedCIP, MockProvider } from "../../packages/cip-feed/dist/index.js";
import { percent, readCases } from "../scoring.mjs";

const MARK = "(a gap)";

export const floors = { right: { atLeast: 100 } };

async function streamed(events) {
  let text = "";
  for await (const event of events) {
    if (event.type === "chunk") text += event.text;
    else return { ...event.result, response: { content: text } };
  }
}

function documentOf(evidence) {
  const document = new FeedDocument({ title: "Terms" });
  for (const fields of evidence) document.addEvidence({ fields });
  return document;
}

async function faultOf(item, method) {
  const { domain, question, data, evidence, options, messages, reply, kept, gone, marked, secret } = item;
  const provider = new MockProvider({ replies: [reply], chunkSize: 5 });
  const cip = await CIP.fromDirectory(bundledScaffolds(domain), provider, {
    config: { messages: { withheld: MARK, ...messages } },
  });
  const answer = new GroundedCIP(cip)[method](question, {
    dataContext: data,
    document: evidence && documentOf(evidence),
    ...options,
  });
  const { response, removed, unchecked, document } = await (method === "run" ? answer : streamed(answer));
  const [shown, page] = [response.content, document.render("html")];
  const faults = [
    ...kept.filter((part) => !shown.includes(part)).map((part) => `lost "${part}"`),
    ...gone.filter((part) => shown.includes(part)).map((part) => `released "${part}"`),
    marked === false && removed.length > 0 && "withheld something",
    marked && ![shown, page].every((text) => text.includes(MARK)) && "hid the gap",
    String(unchecked.map(({ text }) => text)) !== String(item.unchecked ?? []) && "named other figures as unchecked",
    secret &&
      [page, JSON.stringify(provider.requests)].some((text) => text.includes(secret)) &&
      "leaked a private value",
  ];
  return faults.filter(Boolean).map((fault) => `${method} ${fault}`)[0];
}

export async function score({ miss }) {
  const cases = readCases("gate.jsonl");
  let right = 0;
  for (const item of cases) {
    const fault = (await faultOf(item, "run")) ?? (await faultOf(item, "stream"));
    if (fault) miss(item.id, fault);
    else right++;
  }
  return { right: percent(right, cases.length) };
}
