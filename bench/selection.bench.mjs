import { containerBootstrap } from "@nlpjs/core";
import { LangEn } from "@nlpjs/lang-en-min";
import { Nlp } from "@nlpjs/nlp";
import { parseScaffold, ScaffoldEngine, ScaffoldRegistry } from "../packages/cip-core/dist/index.js";
import { measure, report } from "./measure.mjs";

const SIGNALS = 10;
const QUESTIONS = 300;
const OPENINGS = [
  "how do i",
  "can you",
  "i need to",
  "please",
  "what is the way to",
  "help me",
  "why can't i",
  "i want to",
];
const LINKS = ["my", "the", "for the", "with a", "on my", "in this", "and the", "from our"];
const SYLLABLES = "ba ce di fo gu ka le mi no pu ra se ti vo zu lan ter mon dis pol".split(" ");

/** Topics of eight made-up words each, some shared with other topics, in English sentence frames. */
function generate(count) {
  let state = 1;
  const pick = (items) => {
    state = (state * 48271) % 2147483647;
    return items[state % items.length];
  };
  const word = () => pick(SYLLABLES) + pick(SYLLABLES) + pick(SYLLABLES) + pick(["", "", "s", "ing", "ed"]);
  const common = Array.from({ length: 200 }, word);
  const sentence = ({ words }, extra) =>
    [pick(OPENINGS), pick(words), pick(LINKS), pick(words), pick(LINKS), extra].join(" ");
  const topics = Array.from({ length: count }, (_, at) => {
    const words = [...Array.from({ length: 6 }, word), pick(common), pick(common)];
    return {
      id: `topic_${at}`,
      words,
      signals: Array.from({ length: SIGNALS }, () => sentence({ words }, pick(common))),
    };
  });
  // Every other question holds a word that no example has.
  const questions = Array.from({ length: QUESTIONS }, (_, at) => {
    const topic = pick(topics);
    return { id: topic.id, text: sentence(topic, at % 2 ? word() : pick(common)) };
  });
  return { topics, questions };
}

function engineOf(topics) {
  const registry = new ScaffoldRegistry();
  for (const { id, words, signals } of topics) {
    const description = `Questions about ${words[0]} and ${words[1]}`;
    const applicability = { intent_signals: signals };
    registry.register(
      parseScaffold({ id, version: "1", domain: "bench", display_name: id, description, applicability }),
    );
  }
  const engine = new ScaffoldEngine(registry, {
    config: { name: "bench", systemPrompt: "", defaultScaffoldId: topics[0].id },
  });
  const start = performance.now();
  engine.select({ userInput: "warm" });
  console.log(`Index of ${topics.length} scaffolds: ${Math.round(performance.now() - start)} ms`);
  return engine;
}

async function nlpOf(topics) {
  const container = await containerBootstrap();
  container.use(Nlp);
  container.use(LangEn);
  const nlp = container.get("nlp");
  nlp.settings.autoSave = false;
  nlp.nluManager.settings.log = false;
  nlp.addLanguage("en");
  for (const { id, signals } of topics) for (const signal of signals) nlp.addDocument("en", signal, id);
  await nlp.train();
  return nlp;
}

const sets = Object.fromEntries([15, 150, 1500].map((count) => [count, generate(count)]));
const works = {};
for (const [count, { topics, questions }] of Object.entries(sets)) {
  const engine = engineOf(topics);
  const right = ({ id, text }) => engine.selectExplained({ userInput: text }).scaffold.id === id;
  works[count] = () => questions.filter(right).length;
  if (count !== "150") continue;
  const texts = questions.map(({ text }) => text);
  const long = texts.map((_, at) => [...texts, ...texts].slice(at, at + 10).join(" "));
  works.long = () => long.map((userInput) => engine.selectExplained({ userInput }));
}
const nlp = await nlpOf(sets[150].topics);
// `classify` is NLP.js's intent step alone; `process` would add entities and sentiment.
works.nlp = async () => {
  let right = 0;
  for (const { id, text } of sets[150].questions) right += (await nlp.classify("en", text)).intent === id;
  return right;
};
console.log(`Right of ${QUESTIONS}, among 150: ours ${works[150]()}, NLP.js ${await works.nlp()}`);

const times = await measure(works);
const each = (name) => (1000 * times[name]) / QUESTIONS;
report("Select among 150 scaffolds: NLP.js / ours", each("nlp"), each(150), { unit: "µs" });
report("Select among 150 scaffolds / among 15", each(150), each(15), { unit: "µs" });
report("Select among 1,500 scaffolds / among 150", each(1500), each(150), { atMost: 3, unit: "µs" });
report("Select for a question ten times as long / a usual one", each("long"), each(150), { unit: "µs" });
