// Mostly a true figure under the wrong period, subject, rank or sign, against all the evidence of a data file.
import { casePath, core, errorsOf, readCases, scorePairs, verify, withIds } from "../scoring.mjs";

const LEAST_CAUGHT = { "round-1": 80, "round-2": 72, "round-3": 72 };

export const floors = Object.fromEntries(
  Object.entries(LEAST_CAUGHT).flatMap(([round, atLeast]) => [
    [`${round} falseAlarms`, { atMost: 2 }],
    [`${round} caught`, { atLeast }],
  ]),
);

export async function score({ miss }) {
  const docs = new Map();
  const errorsIn = async ({ data, question, blocks }, answer) => {
    if (!docs.has(data)) docs.set(data, core.evidenceFromData(await core.readData(casePath("statements", data))));
    const doc = docs.get(data);
    return errorsOf(verify(withIds(answer, blocks, doc), doc, { question, requireCitations: answer.includes("@B") }));
  };
  const scores = {};
  for (const round of Object.keys(LEAST_CAUGHT)) {
    const { falseAlarms, caught } = await scorePairs(readCases("statements", `${round}.jsonl`), errorsIn, miss);
    Object.assign(scores, { [`${round} falseAlarms`]: falseAlarms, [`${round} caught`]: caught });
  }
  return scores;
}
