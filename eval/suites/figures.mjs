// One statement on one to three blocks. Each is a kind of fault, or a right answer that looks like one.
import { readdirSync } from "node:fs";
import { casePath, core, percent, readCases, verify } from "../scoring.mjs";

const ROUNDS = readdirSync(casePath("figures")).map((file) => file.replace(".jsonl", ""));
const LEAST_RIGHT = { "round-3": 93, "round-4": 88 };

export const floors = Object.fromEntries(
  ROUNDS.map((round) => [`${round} right`, { atLeast: LEAST_RIGHT[round] ?? 100 }]),
);

function scoreRound(round, miss) {
  const cases = readCases("figures", `${round}.jsonl`);
  const right = cases.filter(({ evidence, answer, question, passed }) => {
    const doc = new core.FeedDocument({ title: "Source" });
    for (const fields of evidence) doc.addEvidence({ fields });
    const report = verify(answer, doc, { question });
    if (report.passed !== passed) miss(JSON.stringify(answer), report.reasons.join(" ") || "passed");
    return report.passed === passed;
  });
  return percent(right.length, cases.length);
}

export function score({ miss }) {
  return Object.fromEntries(ROUNDS.map((round) => [`${round} right`, scoreRound(round, miss)]));
}
