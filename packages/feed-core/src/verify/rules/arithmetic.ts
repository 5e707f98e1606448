import type { Claim, Objection } from "../claim.js";
import { type Calculation, calculationsIn, hasEqualsSign } from "../reading/calculations.js";
import { evaluate, gives, isClose, isGrounded } from "../support/shown-arithmetic.js";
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

  checkSupport(claim, { fact }) {
    if (fact && !hasEqualsSign(claim.statement)) return undefined;
    return objectionTo(claim, ({ isEquation }) => isEquation || !fact);
  },

  checkUnsupported(claim) {
    return objectionTo(claim, () => true);
  },
};

function objectionTo(claim: Claim, applies: (calculation: Calculation) => boolean): Objection | undefined {
  // Without an equals sign, "(10-12)" and "(3/4)" after a figure may be a range or a part.
  const own = calculationsIn(claim.statement).filter(
    (one) => one.result === claim && (one.isEquation || /[+*]/.test(one.formula)) && applies(one),
  );
  const first = own[0];
  if (!first || !isGrounded(first) || own.some((one) => gives(one.expression, claim) || isClose(one, claim)))
    return undefined;
  const value = Number(evaluate(first.expression).toPrecision(6));
  return { code: "wrong_value", reason: `is not ${first.formula}, which is ${value}` };
}
