import { flatMap } from "@cip-feed/text";
import type { Claim, Operand, Operation, Support, Target } from "../claim.js";
import { isDescribedAs } from "../reading/attachment.js";
import { isSmallWholeNumber } from "./coincidence.js";
import { convert, isValue } from "./match.js";
import type { Result } from "./operations.js";
import { targetOf } from "./tolerance.js";

/** Arithmetic that gives a figure. */
export interface Step extends Support {
  /** The words name its operation. */
  readonly isNamed: boolean;
  /** How many of the steps that were tried with it would give any figure as precise as this one by luck. */
  readonly chance: number;
}

/** Among many operands, some two give any small or round number. A step counts if luck would give it once in four times at most. */
export const MAX_CHANCE = 0.25;
/** A few steps are enough for the rules to choose from. */
const MAX_STEPS = 6;

/** Tries steps, keeps those that give a figure, and counts the results near it to tell how much luck that took. */
export class Trial {
  readonly claim: Claim;
  readonly isOfChange: boolean;
  readonly #targets: readonly Target[];
  readonly #dimensions: readonly (string | undefined)[];
  readonly #hits: Omit<Step, "chance">[] = [];
  readonly #nearby = { named: new Set<number>(), unnamed: new Set<number>() };

  constructor(claim: Claim) {
    const { figure, targets, statement } = claim;
    // "$930 at most" is a limit that is worked out from a document's, and no hedge on the result.
    const isLimit = figure.kind === "quantity" && figure.limit && statement.grounds.index.hasPassages;
    this.#targets = isLimit ? targets.map((one) => targetOf(one, undefined, false)) : targets;
    this.claim = claim;
    this.#dimensions = targets.map(({ unit }) => unit?.dimension);
    this.isOfChange = isDescribedAs(claim, "rise", "fall");
  }

  /** Whether a result is the figure. */
  gives(result: Result | undefined, isNamed: boolean): boolean {
    const target = this.claim.targets[0];
    if (!result || !target || !Number.isFinite(result.value)) return false;
    const { value, unit } = result;
    // "Twice as much" is a quotient, and no count of 1 + 1.
    if (!unit && this.#dimensions.every((dimension) => dimension === "multiple")) return false;
    if (unit && target.unit && !this.#dimensions.includes(unit.dimension) && !this.#dimensions.includes(undefined))
      return false;
    const size = Math.abs(target.unit?.dimension === unit?.dimension ? convert(value, unit, target.unit) : value);
    if (size >= target.low / 2 && size <= target.high * 2)
      (isNamed ? this.#nearby.named : this.#nearby.unnamed).add(size);
    // "1,800" may be read as 1.8, but is not taken so to fit a step.
    for (const one of this.#targets)
      if (isValue(one, result) && Math.abs(one.value * 999) >= Math.abs(target.value)) return true;
    return false;
  }

  keep(operation: Operation, operands: readonly Operand[], formula: string, isNamed: boolean): void {
    if (this.#hits.length > MAX_STEPS * 4 || (!isNamed && (isEasilyHit(this.claim) || isBound(this.claim, operands))))
      return;
    const facts = [...new Set(flatMap(operands, (operand) => operand.facts))];
    this.#hits.push({ operation, operands, formula, facts, isNamed });
  }

  /** The steps that gave the figure, the named ones first. */
  steps(): Step[] {
    const { low = 0, high = 1 } = this.claim.targets[0] ?? {};
    const share = (high - low) / (2 * high - low / 2);
    const named = this.#nearby.named.size;
    const unnamed = this.#nearby.unnamed.size;
    const steps = this.#hits.map((hit) => ({ ...hit, chance: (hit.isNamed ? named - 1 : named + unnamed) * share }));
    return steps.sort((a, b) => Number(b.isNamed) - Number(a.isNamed)).slice(0, MAX_STEPS);
  }
}

// Some step gives any small number. With no citation to narrow the operands, its own clause must name the step.
export function isEasilyHit(claim: Claim): boolean {
  return (
    claim.statement.cited.length === 0 && isSmallWholeNumber(claim) && claim.targets[0]?.unit?.dimension !== "duration"
  );
}

// "Just under half" takes in too much for arithmetic that nothing names, and so does any bound on values that go unsaid.
function isBound({ figure }: Claim, operands: readonly Operand[]): boolean {
  if (figure.kind !== "quantity" || !figure.hedge || figure.hedge === "about") return false;
  return figure.form === "fraction" || operands.some(({ claim }) => !claim);
}
