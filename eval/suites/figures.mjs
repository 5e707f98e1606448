// One statement on one to three blocks. Each is a fault that once passed, or a right answer that once failed.
import { core, percent, readCases, verify } from "../scoring.mjs";

export const floors = { right: { atLeast: 100 } };

export function score({ miss }) {
  const cases = readCases("figures.jsonl");
  const right = cases.filter(({ evidence, answer, question, passed }) => {
    const doc = new core.FeedDocument({ title: "Source" });
    for (const fields of evidence) doc.addEvidence({ fields });
    const report = verify(answer, doc, { question });
    if (report.passed !== passed) miss(JSON.stringify(answer), report.reasons.join(" ") || "passed");
    return report.passed === passed;
  });
  return { right: percent(right.length, cases.length) };
}
