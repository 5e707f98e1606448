import { flatMap, isCapitalised } from "@cip-feed/text";
import type { Fault, Rule } from "./rule.js";

const PROPER_NAME = /^(?:[\p{Lu}\d][\p{L}\d.'’-]* ?){2,4}$/u;

export const name: Rule = {
  name: "name",
  objectsTo: "An identifier or a proper name that is nearly one of the evidence.",
  examples: [
    {
      evidence: [{ policy_id: "SS-20931", agent: "Marta Oyelaran" }],
      valid: ["Your policy is SS-20931 [E001].", "Ms. Oyelaran replied [E001]."],
      invalid: ["Your policy is SS-20391 [E001].", "It was Marta Lindqvist who replied [E001]."],
    },
  ],

  checkUnsupported({ figure, statement }) {
    if (figure.kind !== "identifier") return undefined;
    const family = statement.grounds.index.lookup.shapedLike(figure.key).slice(0, 256);
    const shared = (key: string): number => [...key].filter((character, at) => character === figure.key[at]).length;
    const likeness = ({ figure: other, block }: (typeof family)[number]): number =>
      (other.kind === "identifier" ? shared(other.key) : 0) + Number(statement.cited.includes(block));
    const [expected] = family.toSorted((a, b) => likeness(b) - likeness(a));
    return expected && likeness(expected) * 2 >= figure.key.length
      ? { code: "wrong_name", reason: "is not in the evidence", expected }
      : undefined;
  },

  // A name of the cited evidence with one of its words changed.
  checkStatement({ wording, cited, grounds }) {
    const isStrange = (at: number): boolean => {
      const token = wording.tokens[at];
      const term = wording.terms[at];
      if (!token || !term || at === 0 || token.kind !== "word" || !isCapitalised(token) || wording.cues[at]?.length)
        return false;
      const isKnown =
        grounds.index.blocksByTerm.has(term) ||
        grounds.index.fieldTerms.has(term) ||
        grounds.question.terms.includes(term);
      return !isKnown && token.text.length > 3 && !wording.figures.some(({ from, to }) => from <= at && at < to);
    };
    return flatMap(wording.mentions, ({ labels, from, to, terms, isFirm }): Fault | [] => {
      const block = isFirm ? cited.find((one) => labels.some((label) => one.labels.has(label))) : undefined;
      const label = labels.find((one) => block?.labels.has(one));
      if (!block || !label) return [];
      const lacksFirst = label.terms[0] !== terms[0];
      const lacksLast = label.terms.at(-1) !== terms.at(-1);
      const first = lacksFirst && isStrange(from - 1) ? from - 1 : from;
      const last = lacksLast && isStrange(to) ? to : to - 1;
      if (last - first < to - from || !PROPER_NAME.test(label.text)) return [];
      const at = { start: wording.tokens[first]?.start ?? 0, end: wording.tokens[last]?.end ?? 0 };
      const expected = { block, field: { key: block.labels.get(label) ?? "" }, text: label.text };
      return { at, code: "wrong_name", reason: "is not the name in the evidence", expected };
    });
  },
};
