import { flatMap } from "@cip-feed/text";
import type { Claim, Operand } from "../claim.js";
import { isPassage } from "../reading/passage-fit.js";
import { isSmallWholeNumber, isTelling } from "./coincidence.js";
import { isValue } from "./match.js";
import { evidenceOperands, questionOperands, statedOperand } from "./operands.js";
import { OPERATIONS } from "./operations.js";
import { operationsFor } from "./round.js";
import { FEW } from "./steps.js";
import { MAX_CHANCE, type Step, Trial } from "./trial.js";

/** The cost of two steps is the cube of this. */
const MAX_OPERANDS = 10;

function constant(value: number): Operand {
  return {
    reading: { value, step: 1, unit: undefined },
    text: `${value}`,
    facts: [],
    per: undefined,
    claim: undefined,
  };
}

const [TWO, MONTHS] = [constant(2), constant(12)];

/** Searches for two steps that give a figure. What it finds may excuse the figure, and never confirms it. */
export function searchTwoSteps(claim: Claim, neighbours: readonly Claim[]): Step | undefined {
  if (
    claim.targets.length === 0 ||
    (isSmallWholeNumber(claim) && !claim.targets[0]?.unit) ||
    claim.statement.grounds.budget.searches-- <= 0
  )
    return undefined;
  const stated = flatMap(neighbours, (other) =>
    other === claim ? [] : (statedOperand(other) ?? excusedOperand(other) ?? []),
  );
  const own = stated.filter((operand) => operand.claim?.statement === claim.statement);
  const near = [...own, ...questionOperands(claim), ...stated.filter((operand) => !own.includes(operand)).slice(-4)];
  // Rounding the first step may move the last digit.
  const loose = {
    ...claim,
    memo: new Map(),
    targets: claim.targets.map((one) =>
      one.step < 1 ? { ...one, low: one.low - one.step, high: one.high + one.step } : one,
    ),
  };
  return (
    (own.length > 2 ? search(loose, own) : undefined) ??
    search(claim, own) ??
    search(claim, near) ??
    search(claim, [...near, ...evidenceOperands(claim).filter((operand) => isAtHand(claim, operand))])
  );
}

// The figures of a text are of unrelated things, so a figure is worked out only from those of its own kind.
function isAtHand({ targets: [target] }: Claim, { facts: [fact], reading }: Operand): boolean {
  if (!fact?.prose || !isPassage(fact.block)) return true;
  return target?.unit ? true : !reading.unit;
}

// A turnover or a return is on the mean of a row's opening and closing values.
function areYears({ facts: [a] }: Operand, { facts: [b] }: Operand): boolean {
  return a?.role === "value" && a.block === b?.block && isPassage(a.block);
}

function excusedOperand(claim: Claim): Operand | undefined {
  const {
    verdict,
    targets: [reading],
    figure,
    statement,
    per,
  } = claim;
  if (verdict?.outcome !== "unconfirmed" || verdict.doubt.code !== "uncertain_figure" || !reading) return undefined;
  return { reading, text: statement.wording.text.slice(figure.start, figure.end), facts: [], per, claim };
}

function search(claim: Claim, all: readonly Operand[]): Step | undefined {
  const operands = all
    .filter(
      (a, at) =>
        !claim.targets.some((target) => isValue(target, a.reading)) &&
        all.findIndex((b) => b.reading.value === a.reading.value) === at,
    )
    .slice(0, MAX_OPERANDS);
  const { wording } = claim.statement;
  const isTimed = claim.per !== undefined || operands.some(({ per }) => per);
  const factors = [...(wording.allCues.has("rescale") ? [TWO] : []), ...(isTimed ? [MONTHS] : [])];
  const trial = new Trial(claim);
  const last = operationsFor(claim).filter(({ name }) => name !== "mean" && name !== "formula");
  const tryLast = (first: Operand, others: readonly Operand[]): void => {
    for (const other of others) {
      const isFactor = factors.includes(other);
      for (const { name, apply, write, isSymmetric } of last) {
        if (isFactor && name !== "product" && name !== "rate") continue;
        if (trial.gives(apply(first, other, claim), false))
          trial.keep("formula", [first, other], write(first.text, other.text), false);
        if (!isSymmetric && !isFactor && trial.gives(apply(other, first, claim), false))
          trial.keep("formula", [other, first], write(other.text, first.text), false);
      }
    }
  };
  for (const operand of operands) tryLast(operand, factors);
  // The words ask for this factor.
  if (factors.includes(TWO) && trial.steps()[0]) return trial.steps()[0];
  for (const operand of operands) if (operand.claim && !operand.facts.length) tryLast(operand, operands);
  const unlucky = (): Step | undefined => trial.steps().find(({ chance }) => chance <= MAX_CHANCE);
  if (unlucky() || (!isTelling(claim) && operands.length > FEW)) return unlucky();
  for (const [at, a] of operands.entries()) {
    for (const [next, b] of [...operands, ...(a.per ? factors : [])].entries()) {
      for (const { name, apply, write, isSymmetric } of OPERATIONS) {
        const result =
          next === at ||
          (isSymmetric && next < at) ||
          name === "change" ||
          (name === "mean" && !areYears(a, b)) ||
          name === "formula"
            ? undefined
            : apply(a, b, claim);
        if (!result) continue;
        const first = {
          reading: { value: Math.abs(result.value), step: 0, unit: result.unit },
          text: `(${write(a.text, b.text)})`,
          facts: [],
          per: undefined,
          claim: undefined,
        };
        // Only a change uses a value twice.
        tryLast(
          first,
          [...operands, ...factors].filter((other) => name === "difference" || (other !== a && other !== b)),
        );
      }
    }
  }
  return unlucky();
}
