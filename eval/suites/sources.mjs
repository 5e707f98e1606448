// Answers from policies, tariff pages, leaflets and cited passages, and on the PDF text of annual reports.
import { casePath, core, errorsOf, readCases, readJson, scorePairs, verify } from "../scoring.mjs";

const floorsOf = (rounds, atMost, atLeast) =>
  rounds.flatMap((round) => [
    [`${round} falseAlarms`, { atMost }],
    [`${round} caught`, { atLeast }],
  ]);

export const floors = Object.fromEntries([
  ...floorsOf(["sources/give"], 2, 90),
  ...floorsOf(["sources/document", "sources/third", "sources/fourth"], 8, 85),
  ...floorsOf(["sources/fifth", "sources/sixth", "sources/seventh"], 8, 75),
  ...floorsOf(["reports/fourth", "reports/report", "reports/second", "reports/third", "reports/sixth"], 13, 72),
  ...floorsOf(["reports/fifth"], 15, 68),
]);

/** A case's id starts with the name of the round in which it was written. */
const roundOf = ({ id }) => id.split("-")[0];

export async function score({ miss }) {
  const scores = {};
  for (const folder of ["sources", "reports"]) {
    const docs = new Map();
    const errorsIn = async ({ source, question }, answer) => {
      const arePassages = source.endsWith(".json");
      if (!docs.has(source)) {
        const sources = arePassages ? readJson(folder, source) : [await core.readSource(casePath(folder, source))];
        docs.set(source, core.evidenceFromSources(sources));
      }
      return errorsOf(verify(answer, docs.get(source), { question, requireCitations: arePassages }));
    };
    const cases = readCases(folder, "cases.jsonl");
    for (const round of new Set(cases.map(roundOf))) {
      const pairs = cases.filter((item) => roundOf(item) === round);
      const { falseAlarms, caught } = await scorePairs(pairs, errorsIn, miss);
      Object.assign(scores, { [`${folder}/${round} falseAlarms`]: falseAlarms, [`${folder}/${round} caught`]: caught });
    }
  }
  return scores;
}
