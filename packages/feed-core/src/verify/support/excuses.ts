import { flatMap } from "@cip-feed/text";
import type { Claim, Operand } from "../claim.js";
import { evidenceOperands, questionOperands, statedOperand } from "./operands.js";
import { OPERATIONS } from "./operations.js";
import { operationsFor, type Step, Trial } from "./steps.js";
import { digitsOf } from "./tolerance.js";

/** Two steps have thousands of results, so they can tell nothing about a figure with fewer digits than this. */
const LEAST_DIGITS = 1.5;
const MAX_OPERANDS = 10;
/** Doubling, and the months of a year. */
const FACTORS: readonly Operand[] = [2, 12].map((value) => ({
  reading: { value, step: 1, unit: undefined },
  text: `${value}`,
  facts: [],
  per: undefined,
}));

/** Searches for two steps that give a figure. What it finds may excuse the figure, and never confirms it. */
export function searchTwoSteps(claim: Claim, neighbours: readonly Claim[]): Step | undefined {
  const [target] = claim.targets;
  if (!target || claim.statement.grounds.budget.searches-- <= 0) return undefined;
  const stated = flatMap(neighbours, (other) => (other === claim ? [] : (statedOperand(other) ?? [])));
  const own = stated.filter((operand) => operand.claim?.statement === claim.statement);
  const all = [
    ...own,
    ...questionOperands(claim),
    ...stated.slice(-4).filter((operand) => !own.includes(operand)),
    ...evidenceOperands(claim),
  ];
  const operands = all
    .filter((a, at) => all.findIndex((b) => b.reading.value === a.reading.value) === at)
    .slice(0, MAX_OPERANDS);
  const trial = new Trial(claim);
  const last = operationsFor(claim).filter(({ name }) => name !== "mean");
  const tryLast = (first: Operand, others: readonly Operand[]): void => {
    for (const other of others) {
      for (const { name, apply, write, isSymmetric } of last) {
        if (FACTORS.includes(other) && name !== "product" && name !== "rate") continue;
        if (trial.gives(apply(first, other, claim), false))
          trial.keep("formula", [first, other], write(first.text, other.text), false);
        if (!isSymmetric && !FACTORS.includes(other) && trial.gives(apply(other, first, claim), false))
          trial.keep("formula", [other, first], write(other.text, first.text), false);
      }
    }
  };
  const { allCues } = claim.statement.wording;
  if (allCues.has("product") || claim.per) for (const operand of operands) tryLast(operand, FACTORS);
  const [scaled] = trial.steps();
  if (scaled || digitsOf(target) < LEAST_DIGITS) return scaled;
  for (const [at, a] of operands.entries()) {
    for (const [next, b] of operands.entries()) {
      for (const { name, apply, write, isSymmetric } of OPERATIONS) {
        const result =
          next === at || (isSymmetric && next < at) || name === "change" || name === "mean"
            ? undefined
            : apply(a, b, claim);
        if (!result) continue;
        const first = {
          reading: { value: Math.abs(result.value), unit: result.unit, step: 0 },
          text: `(${write(a.text, b.text)})`,
          facts: [],
          per: undefined,
        };
        tryLast(first, [...operands, ...FACTORS]);
      }
    }
  }
  return trial.steps()[0];
}
