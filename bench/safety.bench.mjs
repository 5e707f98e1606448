import { keywordsCheck } from "@openai/guardrails";
import { CIP, Guard, MockProvider, parseScaffold, ScaffoldRegistry } from "../packages/cip-core/dist/index.js";
import { measure, report } from "./measure.mjs";

const WORDS =
  `you your the a of to in is was and for on that this with will can should have month spending rent food savings
  budget account balance payment total rose fell more less than about each every plan costs income bills card interest`.split(
    /\s+/,
  );
const BANNED = "guaranteed risk-free double certain profit secret unbeatable instant surefire windfall".split(" ");

let seed = 1;
function pick(list) {
  seed = (seed * 48271) % 2147483647;
  return list[seed % list.length];
}

/** Sentences of 8 to 20 words in paragraphs, with amounts and emphasis; or the same words with no stop at all. */
function prose(length, punctuated = true) {
  let text = "";
  while (text.length < length) {
    const words = Array.from({ length: pick([8, 11, 14, 17, 20]) }, () => pick(WORDS));
    if (punctuated) words[4] = pick([words[4], words[4], "$1,250.75", `**${words[4]}**`, `${words[4]},`]);
    text += punctuated ? `Your ${words.join(" ")}.${pick([" ", " ", " ", "\n\n"])}` : `${words.join(" ")} `;
  }
  return text.slice(0, length);
}

/** Phrases that begin like the text, so that a matcher cannot dismiss them at their first letter. */
function phrases(count) {
  const all = new Set();
  while (all.size < count) all.add(`${pick(WORDS)} ${pick(WORDS)} ${pick(BANNED)}`);
  return [...all];
}

function rulesOf(count) {
  return { prohibitedIndicators: { rule: phrases(count) } };
}

function cipOf(rules, provider) {
  const registry = new ScaffoldRegistry();
  registry.register(
    parseScaffold({ id: "only", version: "1", domain: "any", display_name: "Only", description: "Any" }),
  );
  return new CIP({
    config: { name: "any", systemPrompt: "Help.", defaultScaffoldId: "only", ...rules },
    registry,
    provider,
  });
}

async function* bare(chunks) {
  for (const chunk of chunks) yield chunk;
}

// A second function, since one that yields both strings and objects would slow the baseline down.
async function* replay(events) {
  for (const event of events) yield event;
}

async function drain(events) {
  let last;
  for await (last of events);
  if (last.type === "halted") throw new Error("The stream was halted, so it did not do all of the work.");
}

function mockStream(rules, text) {
  const cip = cipOf(rules, new MockProvider({ replies: [text], chunkSize: 4, record: false }));
  return () => drain(cip.stream("hi"));
}

const hundred = rulesOf(100);
{
  const text = prose(4096);
  const [ten, guard, thousand] = [rulesOf(10), hundred, rulesOf(1000)].map((rules) => new Guard(rules));
  const keywords = hundred.prohibitedIndicators.rule;
  const offending = `${text.slice(0, 2000)} ${keywords[50]} ${text.slice(2000)}`;
  const time = await measure({
    peer: () => keywordsCheck({}, text, { keywords }),
    ours: () => guard.check(text),
    peerOffending: () => keywordsCheck({}, offending, { keywords }),
    offending: () => guard.check(offending),
    ten: () => ten.check(text),
    thousand: () => thousand.check(text),
  });
  report("100 phrases on 4 KB: @openai/guardrails / ours", time.peer, time.ours, { atLeast: 4 });
  report("  with an offence, which the peer finds and we also redact", time.peerOffending, time.offending);
  report("1,000 phrases / 10 phrases", time.thousand, time.ten, { atMost: 2 });
}
{
  const text = prose(40_000);
  const chunks = text.match(/.{1,4}/gs);
  const finish = {
    type: "finish",
    model: "any",
    finishReason: "stop",
    usage: { inputTokens: 0, outputTokens: 0 },
    warnings: [],
  };
  const events = [...chunks.map((chunk) => ({ type: "text", text: chunk })), finish];
  const provider = { name: "generator", generate: () => undefined, stream: () => replay(events) };
  const cip = cipOf(hundred, provider);
  const patterns = { dose: "\\btake \\d+ ?mg\\b", promise: "\\bwill (double|triple)\\b" };
  const full = cipOf(
    { ...hundred, regexGuardrailPolicies: patterns, personalData: ["email", "phone", "card", "iban", "ssn"] },
    provider,
  );
  const guard = new Guard(hundred);
  const time = await measure({
    bare: () => drain(bare(chunks)),
    source: () => drain(replay(events)),
    cip: () => drain(cip.stream("hi")),
    mock: mockStream(hundred, text),
    alone: () => drain(guard.stream(bare(chunks))),
    full: () => drain(full.stream("hi")),
  });
  report("Guarded stream of 40 KB from a generator / a bare generator", time.cip, time.bare);
  report("  that provider's generator of events alone, with no guard", time.source, time.bare);
  report("  from MockProvider", time.mock, time.bare);
  report("  Guard.stream alone", time.alone, time.bare);
  report("  with patterns and personal data too", time.full, time.bare);
}
for (const punctuated of [true, false]) {
  const [short, long] = [40_000, 400_000].map((length) => mockStream(hundred, prose(length, punctuated)));
  const time = await measure({ short, long });
  report(`Stream of 400 KB / 40 KB, ${punctuated ? "with" : "without"} punctuation`, time.long, time.short, {
    atMost: 14,
  });
}
{
  const guard = new Guard({ regexGuardrailPolicies: { rule: "(a+)+$" } });
  const [short, long] = [40_000, 400_000].map((length) => `${"a".repeat(length)}!`);
  const time = await measure({ short: () => guard.check(short), long: () => guard.check(long) });
  report("(a+)+$ on 400 KB / 40 KB", time.long, time.short, { atMost: 14 });
}
