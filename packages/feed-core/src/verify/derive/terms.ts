import { DAY, flatMap, PERIODS, phraseAt, sameDimension, type Unit } from "@cip-feed/text";
import type { Check, Operand } from "../context/check.js";
import { byCost } from "./by-cost.js";
import type { Sort } from "./operations.js";
import type { Term } from "./search.js";

/** Periods go by their length in days. */
const [MONTH, QUARTER, YEAR] = [30, 91, 365];
/** How many of one period go into another, for turning a rate "a month" into one "a year". */
const PERIOD_FACTORS: Readonly<Record<number, readonly number[]>> = {
  1: [7, 30, 31, 365, 24],
  7: [7, 52, 52 / 12, 4, 5],
  30: [12, 30, 52 / 12, 4, 3],
  91: [3, 4],
  365: [12, 52, 365],
};
const PERIOD_WORDS = /\b(?:annual|year|jahr|jaar|jähr|año|anual|annuel|par an\b|anno|ano\b)|年/i;
const NO_PARTS: readonly Term[] = [];
const LENGTHS = [3600, DAY, 30.4375 * DAY, 365.25 * DAY, 60, 7 * DAY];

/** Turns operands into numbers that can be calculated with: in the figure's unit, or one unit for each dimension. */
export function termsFor(operands: readonly Operand[], wanted: Unit | undefined): Term[] {
  const units = new Map<string, Unit>();
  if (wanted) units.set(wanted.dimension, wanted);
  const terms: Term[] = [];
  for (const operand of byCost(operands)) for (const term of asTerms(operand, units)) addUnlessKnown(terms, term);
  return terms;
}

function addUnlessKnown(terms: Term[], term: Term): void {
  const isTwin = ({ size, sort }: Term): boolean => size === term.size && sort === term.sort;
  const first = terms.findIndex(isTwin);
  // Two equal values may be added, so two near ones are both kept.
  if (first < 0) terms.push(term);
  else if (term.cost <= 1 && terms[first]?.operand?.facts[0] !== term.operand?.facts[0]) {
    const last = terms.findLastIndex(isTwin);
    terms[last > first ? last : terms.length] = term;
  }
}

function asTerms(operand: Operand, units: Map<string, Unit>): Term[] {
  const { value, unit } = operand.reading;
  if (!unit) return [leafOf(operand, value, sortOfBare(operand))];
  if (unit.dimension === "ratio" || unit.dimension === "multiple")
    return [leafOf(operand, value * unit.factor, "ratio")];
  if (unit.dimension === "duration" && !units.has("duration")) return asLengths(operand, value * unit.factor, unit);
  const common = units.get(unit.dimension) ?? unit;
  units.set(unit.dimension, common);
  // Sums in two currencies meet only through a rate.
  if (!sameDimension(unit, common)) return [leafOf(operand, value, "mixed")];
  return [leafOf(operand, (value * unit.factor) / common.factor, unit.dimension)];
}

function leafOf(operand: Operand, size: number, sort: Sort, extra = 0): Term {
  return { size: Math.abs(size), sort, cost: operand.cost + extra, operand, step: undefined, parts: NO_PARTS };
}

// A rate may be by the hour or by the month, so a length of time is offered in each unit that suits its size.
function asLengths(operand: Operand, seconds: number, own: Unit): Term[] {
  const suitable = LENGTHS.filter(
    (length) => length !== own.factor && seconds / length >= 1 && seconds / length <= 400,
  );
  const others = suitable.slice(0, 2).map((length) => leafOf(operand, seconds / length, `duration in ${length}`, 0.5));
  return own.factor === 1 && others.length > 0
    ? others
    : [leafOf(operand, seconds / own.factor, `duration in ${own.factor}`), ...others];
}

/** The numbers that a statement implies without writing them: 12 for "a year", 2 for "both", and the whole of a share. */
export function constantsFor(check: Check, operands: readonly Operand[]): Term[] {
  const factors = periodFactorsFor(check, operands);
  if (check.setting.passage.allCues.has("double")) factors.add(2);
  const constants = [...factors].map((factor) => constant(factor, "periods", `${Math.round(100 * factor) / 100}`, 0.5));
  return check.targets[0]?.unit?.dimension === "ratio" ? [constant(1, "whole", "100%", 0.5), ...constants] : constants;
}

function periodFactorsFor({ figure, setting: { passage, grounds } }: Check, operands: readonly Operand[]): Set<number> {
  const { months, breakdowns } = grounds.index;
  const spoken: number[] = [];
  for (let at = 0; at < passage.tokens.length; at++) {
    const match = phraseAt(PERIODS, passage.tokens, at);
    if (match) spoken.push(...match.values);
  }
  const own = figure.kind === "quantity" && figure.period ? [figure.period] : spoken;
  // The totals of a ledger are over its own months, and not over a year or a week.
  const periods = months > 1 && breakdowns.length > 0 ? spoken.filter((period) => period !== MONTH) : [...own];
  if (PERIOD_WORDS.test(passage.text)) periods.push(YEAR);
  const factors = new Set(flatMap(periods, (period) => PERIOD_FACTORS[period] ?? []));
  const hasRate = (period: number): boolean =>
    operands.some(({ facts, cost }) => cost <= 1 && facts[0]?.field.period === period);
  if (hasRate(MONTH) && breakdowns.length === 0) factors.add(12);
  if (hasRate(QUARTER) || spoken.includes(QUARTER)) factors.add(4);
  if (months > 1 && (own.includes(MONTH) || passage.allCues.has("mean"))) factors.add(months);
  return factors;
}

function constant(size: number, sort: string, text: string, cost: number): Term {
  const operand = { reading: { value: size, step: 0, unit: undefined }, text, cost, facts: [], check: undefined };
  return leafOf(operand, size, sort);
}

function sortOfBare({ facts: [fact], check }: Operand): Sort {
  if (!fact?.isValue || check?.verdict?.kind === "derived") return "plain";
  if (fact.field.isScore) return `score of ${[...fact.field.terms].at(-1)}`;
  return fact.field.isCount ? "count" : fact.field.isMoney && !fact.field.isRatio ? "money" : "plain";
}
