// Mostly a true figure under the wrong period, subject, rank or sign, against all the evidence of a data file.
import { casePath, core, errorsOf, readCases, scorePairs, verify, withIds } from "../scoring.mjs";

export const floors = {
  falseAlarms: { atMost: 4 },
  caught: { atLeast: 80 },
  "round-2 falseAlarms": { atMost: 4 },
  "round-2 caught": { atLeast: 72 },
};

export async function score({ miss }) {
  const docs = new Map();
  const errorsIn = async ({ data, question, blocks }, answer) => {
    if (!docs.has(data)) docs.set(data, core.evidenceFromData(await core.readData(casePath("statements", data))));
    const doc = docs.get(data);
    return errorsOf(verify(withIds(answer, blocks, doc), doc, { question, requireCitations: answer.includes("@B") }));
  };
  const first = await scorePairs(readCases("statements", "cases.jsonl"), errorsIn, miss);
  const second = await scorePairs(readCases("statements", "round-2.jsonl"), errorsIn, miss);
  return { ...first, "round-2 falseAlarms": second.falseAlarms, "round-2 caught": second.caught };
}
