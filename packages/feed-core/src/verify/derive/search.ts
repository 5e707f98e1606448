import type { Cue } from "@cip-feed/text";
import type { Operand } from "../context/check.js";
import type { Interval } from "../match/tolerance.js";
import { costOfTaking, OPERATIONS, type Operation, type Sort } from "./operations.js";

/** A number in a calculation: an operand, or a step on other terms. */
export interface Term {
  readonly size: number;
  readonly sort: Sort;
  readonly cost: number;
  readonly operand: Operand | undefined;
  readonly step: Pick<Operation, "name" | "formula"> | undefined;
  readonly parts: readonly Term[];
}

const MAX_COST = 7;
/** Results within this factor of a figure count as near it. */
const NEAR = 4;
/** A second step of arithmetic costs this much more than its parts. */
const SECOND_STEP = 1;
/** A step on two values of one block or field costs this much less than its parts. */
const AKIN = 0.5;
const MAX_FIRST_STEP = 3.5;
const SUM = { name: "sum", formula: (a: string, b: string): string => `${a} + ${b}` };

/**
 * Looks for the cheapest way to arrive at a figure. It counts the results that land near the figure as it goes,
 * which tells how likely a search that wide was to hit it by chance.
 */
export class Search {
  best: Term | undefined;
  readonly #goal: Interval;
  readonly #wanted: Sort;
  readonly #operations: readonly { readonly operation: Operation; readonly extra: number }[];
  readonly #nearMisses = new Array<number>(2 * MAX_COST + 1).fill(0);

  constructor(goal: Interval, wanted: Sort, cues: ReadonlySet<Cue>) {
    this.#goal = goal;
    this.#wanted = wanted;
    this.#operations = OPERATIONS.map((operation) => ({
      operation,
      extra: operation.cues.some((cue) => cues.has(cue)) ? 0 : operation.unannounced,
    }));
  }

  /** How many results no dearer than the best one would hit a figure like this one by chance. */
  get chance(): number {
    const results = this.#nearMisses
      .slice(0, Math.round(2 * (this.best?.cost ?? MAX_COST)) + 1)
      .reduce((sum, count) => sum + count, 0);
    return (Math.max(0, results - 1) * (this.#goal.high - this.#goal.low)) / (this.#goal.high * 2 * Math.log(NEAR));
  }

  get #limit(): number {
    return this.best?.cost ?? MAX_COST;
  }

  /** Tries each term as it is. */
  restate(terms: readonly Term[]): void {
    for (const term of terms) {
      const cost = this.#hit(term.size, term.sort, term.cost);
      if (cost !== undefined) this.best = { ...term, cost };
    }
  }

  /** Tries each operation on each two terms. Both lists are in order of cost. */
  combine(first: readonly Term[], second: readonly Term[]): void {
    let taken = 0;
    for (const a of first) {
      taken++;
      for (let other = first === second ? taken : 0; other < second.length; other++) {
        const b = second[other];
        if (!b || a.cost + b.cost > this.#limit) break;
        // A value comes in twice only as the base of a change.
        const isReused = a.step !== undefined && a.parts.some(({ size }) => size === b.size);
        if (isReused && a.step?.name !== "difference") continue;
        for (const { operation, extra } of this.#operations) {
          if (isReused && operation.name !== "quotient") continue;
          if (a.cost + b.cost + extra - AKIN > this.#limit) continue;
          this.#try(operation, extra, a, b);
          if (!operation.commutes) this.#try(operation, extra, b, a);
        }
      }
    }
  }

  /** The results of one step on some terms, to take a second step from. */
  stepsFrom(terms: readonly Term[]): Term[] {
    const steps: Term[] = [];
    for (const [at, a] of terms.entries()) {
      for (const [other, b] of terms.entries()) {
        for (const { operation: step, extra } of this.#operations) {
          const sort =
            other === at || (step.commutes && other < at) || extra > 1 ? undefined : step.sort(a.sort, b.sort);
          const cost =
            a.cost +
            b.cost +
            extra / 2 +
            SECOND_STEP +
            strangeness(a, b) +
            (a.sort === "ratio" && b.sort !== "money" ? 0.5 : 0);
          if (sort && cost < this.#limit && cost <= MAX_FIRST_STEP)
            steps.push({
              size: step.apply(a.size, b.size),
              sort,
              cost,
              operand: undefined,
              step,
              parts: inOrder(step, a, b),
            });
        }
      }
    }
    return steps.sort((a, b) => a.cost - b.cost);
  }

  /** Tries the sums of three or more terms of the wanted sort. */
  addUp(terms: readonly Term[], extra: number, chosen: Term[] = [], from = 0, size = 0): void {
    for (let at = from; at < terms.length; at++) {
      const term = terms[at];
      if (!term || size + term.size > 2 * this.#goal.high) continue;
      const total = size + term.size;
      const count = chosen.push(term);
      const cost = count > 2 ? this.#hit(total, term.sort, term.cost + extra + 0.5 * (count - 1)) : undefined;
      if (cost !== undefined)
        this.best = { size: total, sort: term.sort, cost, operand: undefined, step: SUM, parts: [...chosen] };
      this.addUp(terms, extra, chosen, at + 1, total);
      chosen.pop();
    }
  }

  #try(step: Operation, extra: number, a: Term, b: Term): void {
    const size = step.apply(a.size, b.size);
    if (!(size >= this.#goal.high / NEAR || size >= this.#goal.low) || size > NEAR * this.#goal.high) return;
    const sort = step.sort(a.sort, b.sort);
    if (
      !sort ||
      (sort === "plain" && step.name !== "quotient" && (this.#wanted === "ratio" || this.#wanted === "multiple"))
    )
      return;
    if (this.#isIdle(size, a) || this.#isIdle(size, b) || isFarFetched(step, a, b, this.#wanted)) return;
    // A bare number over another may be a sum of money as well as a share.
    const cost = this.#hit(
      size,
      sort === "quotient" && a.sort === "plain" ? "plain" : sort,
      a.cost + b.cost + extra + strangeness(a, b) + (this.#wanted === "plain" ? bareness(step, a, b) : 0),
    );
    if (cost !== undefined) this.best = { size, sort, cost, operand: undefined, step, parts: inOrder(step, a, b) };
  }

  // A calculation that ends where one of its operands began explains nothing.
  #isIdle(size: number, term: Term): boolean {
    const isSame =
      size > 0 && Math.abs(size - term.size) <= (this.#goal.high - this.#goal.low) / 2 && term.sort !== "count";
    return (
      (isSame && (term.cost > 0 || term.size > 20 * (this.#goal.high - this.#goal.low))) ||
      term.parts.some((part) => this.#isIdle(size, part))
    );
  }

  // The full cost of a result, if it is the best so far.
  #hit(size: number, sort: Sort, ownCost: number): number | undefined {
    const cost = ownCost + (costOfTaking(sort, this.#wanted) ?? Number.POSITIVE_INFINITY);
    if (cost > this.#limit || size > NEAR * this.#goal.high) return undefined;
    const bucket = Math.max(0, Math.round(2 * cost));
    if (size >= this.#goal.high / NEAR) this.#nearMisses[bucket] = (this.#nearMisses[bucket] ?? 0) + 1;
    const isBetter = !this.best || cost < this.best.cost;
    return isBetter && size >= this.#goal.low && size <= this.#goal.high ? cost : undefined;
  }
}

// A difference is written with its larger term first.
function inOrder({ name }: Operation, a: Term, b: Term): Term[] {
  return name === "difference" && a.size < b.size ? [b, a] : [a, b];
}

// Values of one block, or of one field, are what people calculate with.
function strangeness({ operand: a }: Term, { operand: b }: Term): number {
  const first = a?.facts[0];
  const second = b?.facts[0];
  if (!a || !b || !first || !second) return 0;
  const [isSum, isSame] = [a.facts.length + b.facts.length > 2, first.field === second.field];
  if (isSum) return isSame || first.readings[0]?.unit?.dimension === second.readings[0]?.unit?.dimension ? 0 : 1.5;
  if ((a.check && b.check) || (a.cost < 1 && b.cost < 1 && first.block !== second.block)) return 0;
  return first.block === second.block || first.field === second.field ? -AKIN : 0.5;
}

// Nothing about a bare number says what it is made of, so it takes operands that are plainly of one kind.
function bareness({ name }: Operation, a: Term, b: Term): number {
  const first = a.operand?.facts[0]?.field;
  const second = b.operand?.facts[0]?.field;
  const isRelated =
    !first ||
    !second ||
    first === second ||
    first.qualifiers.length + second.qualifiers.length === 1 ||
    [...first.terms].some((term) => second.terms.has(term));
  if (name === "sum" || name === "difference") return isRelated || a.sort !== "plain" ? 0 : 2;
  return a.operand?.check && b.operand?.check ? 0 : 1;
}

// Nobody divides by a rate of change, averages an average, or takes a bare number as a share of a measurement.
function isFarFetched({ name }: Operation, a: Term, b: Term, wanted: Sort): boolean {
  if (name === "mean" && (a.step || b.step)) return true;
  if (
    name === "quotient" &&
    (b.step?.name === "change" || (wanted === "ratio" && a.sort === "plain" && !/^(?:plain|money|count)$/.test(b.sort)))
  )
    return true;
  const first = a.operand?.facts ?? [];
  const second = b.operand?.facts ?? [];
  if (
    name === "mean" &&
    [first, second].some((facts) => facts.length > 1 || facts[0]?.field.qualifiers.includes("mean"))
  )
    return true;
  return (
    name !== "quotient" &&
    name !== "difference" &&
    first.length + second.length > 2 &&
    first.some((fact) => second.includes(fact))
  );
}
