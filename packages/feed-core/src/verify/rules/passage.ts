import type { Fact } from "../evidence/model.js";
import { areAlike, matches } from "../support/match.js";
import type { Rule } from "./rule.js";

export const passage: Rule = {
  name: "passage",
  objectsTo: "A figure of a text under the words that the text has for another figure.",
  examples: [
    {
      evidence: [{ text: "Standard shipping costs $4.99. Express shipping costs $12.99." }],
      valid: ["Express shipping costs $12.99, and standard $4.99 [E001].", "Shipping starts at $4.99 [E001]."],
      invalid: ["Express shipping costs $4.99 [E001]."],
    },
  ],

  checkSupport(claim, { fact }) {
    const { statement, clause, figure } = claim;
    const own = fact?.prose;
    if (!fact || !own || figure.kind !== "quantity" || !fact.readings[0]?.unit || clause.amounts > 1) return undefined;
    const rivals = fact.block.facts
      .filter((other) => other.prose && other !== fact && areAlike(other, fact) && !matches(claim, other))
      .slice(0, 32);
    const said = statement.wording.terms.slice(clause.from, clause.to).filter((term) => term !== undefined);
    const fitsBetter = ({ prose }: Fact): boolean =>
      prose !== undefined &&
      said.some((term) => prose.terms.has(term) && !own.terms.has(term)) &&
      said.some((term) => prose.terms.has(term) && own.terms.has(term)) &&
      !statement.wording.terms.some((term) => term && own.terms.has(term) && !prose.terms.has(term));
    const expected = rivals.find(fitsBetter);
    return expected && { code: "wrong_subject", reason: "is said of something else in the evidence", expected };
  },
};
