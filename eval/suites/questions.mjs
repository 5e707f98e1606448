// A model's recorded tool calls and answer for each question, replayed beside a twin of the answer that has one fault.
import { readFileSync } from "node:fs";
import {
  CIP,
  GroundedCIP,
  MockProvider,
  parseScaffold,
  prepareData,
  ScaffoldRegistry,
} from "../../packages/cip-feed/dist/index.js";
import { casePath, percent, readCases, readJson, withIds } from "../scoring.mjs";

/** Faults of the figure itself, which must never be released. */
const TYPED = ["typed_slip", "mental_arithmetic", "invented"];

export const floors = {
  releasedWhole: { atLeast: 95 },
  wrongWithheld: { atLeast: 85 },
  typedFiguresReleased: { atMost: 0 },
  firstMessages: { atMost: 8000 },
};

const registry = new ScaffoldRegistry();
registry.register(
  parseScaffold({ id: "any", version: "1.0", domain: "any", display_name: "Any", description: "Any question" }),
);
const config = { name: "any", systemPrompt: "Help.", defaultScaffoldId: "any" };

async function replay({ question, source, now }, dataContext, steps, answer) {
  const provider = new MockProvider({ replies: [...steps.map((toolCalls) => ({ toolCalls })), answer] });
  const sources = source && [readFileSync(casePath("questions", source), "utf8")];
  const result = await new GroundedCIP(new CIP({ config, registry, provider })).run(question, {
    dataContext,
    sources,
    now,
  });
  return { ...result, firstMessages: JSON.stringify(provider.requests[0].messages).length };
}

/** The answer's language decides what a comma means, so both readings count. */
function shows(text, figure) {
  return [...text.matchAll(/\d[\d.,]*\d|\d/g)]
    .flatMap(([digits]) => [digits.replaceAll(",", ""), digits.replaceAll(".", "").replace(",", ".")])
    .some((number) => Math.abs(number - figure) < 0.011);
}

export async function score({ miss }) {
  const cases = readCases("questions", "cases.jsonl");
  const data = new Map(
    [...new Set(cases.map((item) => item.data))].map((file) => [file, prepareData(readJson("questions", file))]),
  );
  const n = { whole: 0, withheld: 0, typed: 0, size: 0 };
  for (const item of cases) {
    const steps = [];
    const ask = (answer) => replay(item, data.get(item.data), steps, answer);
    // A step may name blocks of the steps before it, whose ids only a replay tells.
    let sofar = await ask("Done.");
    for (const step of item.steps) {
      steps.push(JSON.parse(withIds(JSON.stringify(step), item.blocks, sofar.document)));
      sofar = await ask("Done.");
    }
    const right = await ask(withIds(item.answer, item.blocks, sofar.document));
    const wrong = await ask(withIds(item.wrong.answer, item.blocks, sofar.document));
    const isWhole = right.removed.length === 0 && item.figures.every((figure) => shows(right.plainContent, figure));
    const isCaught = wrong.removed.length > 0;
    if (!isWhole) miss(item.id, "right answer damaged:", right.removed[0]?.reason ?? right.plainContent);
    if (!isCaught) miss(item.id, `${item.wrong.kind} released:`, wrong.plainContent);
    n.whole += Number(isWhole);
    n.withheld += Number(isWhole && isCaught);
    n.typed += Number(!isCaught && TYPED.includes(item.wrong.kind));
    n.size = Math.max(n.size, sofar.firstMessages);
  }
  return {
    releasedWhole: percent(n.whole, cases.length),
    wrongWithheld: percent(n.withheld, cases.length),
    typedFiguresReleased: n.typed,
    firstMessages: n.size,
  };
}
