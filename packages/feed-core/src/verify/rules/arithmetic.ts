import { calculationsIn, gives, isGrounded } from "../support/shown-arithmetic.js";
import type { Rule } from "./rule.js";

export const arithmetic: Rule = {
  name: "arithmetic",
  objectsTo: "A result that the arithmetic shown beside it does not give.",
  examples: [
    {
      evidence: [{ text: "Revenue was $263 in 2020 and $217 in 2019." }],
      valid: ["Growth = (($263 - $217) / $217) * 100 = 21.2% [E001]."],
      invalid: ["Growth = (($263 - $217) / $217) * 100 = 17.5% [E001]."],
    },
  ],

  checkSupport(claim) {
    return this.checkUnsupported?.(claim);
  },

  checkUnsupported(claim) {
    const own = calculationsIn(claim.statement).filter(({ result, isEquation }) => result === claim && isEquation);
    const [first] = own;
    if (!first || !isGrounded(first) || own.some((calculation) => gives(calculation, claim))) return undefined;
    return {
      code: "wrong_value",
      reason: `is not ${first.formula}, which is ${Number((first.values[0] ?? 0).toPrecision(6))}`,
    };
  },
};
