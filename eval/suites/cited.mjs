// Natural cited answers on made-up documents, each with a twin that has one fault.
import { readdirSync } from "node:fs";
import { casePath, core, errorsOf, readCases, readJson, scorePairs, verify } from "../scoring.mjs";

const ROUNDS = readdirSync(casePath("cited"));
// Rounds 5 and 7 are on other kinds of data, and more of their faults are a true figure under the wrong words.
const LEAST_CAUGHT = { "round-5": 72, "round-7": 80 };

export const floors = Object.fromEntries(
  ROUNDS.flatMap((round) => [
    [`${round} falseAlarms`, { atMost: 2 }],
    [`${round} caught`, { atLeast: LEAST_CAUGHT[round] ?? 88 }],
  ]),
);

function pairsOf(round) {
  const cases = readCases("cited", round, "cases.jsonl");
  return cases
    .filter(({ expect }) => expect === "pass")
    .map(({ id, doc, question, answer }) => {
      const twin = cases.find((other) => other.id === id.replace(/-ok$/, "-bad"));
      return { id, doc, question, right: answer, wrong: twin.answer, kind: twin.kind };
    });
}

export async function score({ miss }) {
  const scores = {};
  for (const round of ROUNDS) {
    const drafts = readJson("cited", round, "docs.json");
    const errorsIn = ({ doc, question }, answer) => errorsOf(verify(answer, core.build(drafts[doc]), { question }));
    const { falseAlarms, caught } = await scorePairs(pairsOf(round), errorsIn, miss);
    Object.assign(scores, { [`${round} falseAlarms`]: falseAlarms, [`${round} caught`]: caught });
  }
  return scores;
}
