import type { Check, Operand } from "../context/check.js";
import { sameDimension } from "../figures/unit-reader.js";
import { PERIODS } from "../lexicon/calendar.js";
import { phraseAt } from "../lexicon/phrase-table.js";
import { DAY, type Unit } from "../lexicon/units.js";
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
const LENGTHS = [3600, DAY, 30.4375 * DAY, 365.25 * DAY, 60, 7 * DAY];

/** Turns operands into numbers that can be calculated with: in the figure's unit, or one unit for each dimension. */
export function termsFor(operands: readonly Operand[], wanted: Unit | undefined): Term[] {
  const units = new Map<string, Unit>(wanted ? [[wanted.dimension, wanted]] : []);
  const terms = new Map<string, Term>();
  for (const operand of operands.toSorted((a, b) => a.cost - b.cost)) {
    for (const term of asTerms(operand, units)) {
      const key = `${term.sort} ${term.size}`;
      const twin = terms.get(key);
      // Two equal values may be added, so the nearest ones are both kept.
      if (!twin) terms.set(key, term);
      else if (term.cost <= 1 && twin.operand?.facts[0] !== operand.facts[0]) terms.set(`${key} again`, term);
    }
  }
  return [...terms.values()].sort((a, b) => a.cost - b.cost);
}

function asTerms(operand: Operand, units: Map<string, Unit>): Term[] {
  const {
    reading: { value, unit },
    cost,
  } = operand;
  const term = (size: number, sort: string, extra = 0): Term => ({
    size: Math.abs(size),
    sort,
    cost: cost + extra,
    operand,
    parts: [],
  });
  if (!unit) return [term(value, sortOfBare(operand))];
  if (unit.dimension === "ratio" || unit.dimension === "multiple") return [term(value * unit.factor, "ratio")];
  if (unit.dimension === "duration" && units.get("duration")?.name === undefined)
    return asLengths(value * unit.factor, unit, term);
  const common = units.get(unit.dimension) ?? unit;
  units.set(unit.dimension, common);
  // Sums in two currencies meet only through a rate.
  return [
    sameDimension(unit, common) ? term((value * unit.factor) / common.factor, unit.dimension) : term(value, "mixed"),
  ];
}

// A rate may be by the hour or by the month, so a length of time is offered in each unit that suits its size.
function asLengths(seconds: number, own: Unit, term: (size: number, sort: string, extra?: number) => Term): Term[] {
  const suitable = LENGTHS.filter(
    (length) => length !== own.factor && seconds / length >= 1 && seconds / length <= 400,
  );
  const others = suitable.slice(0, 2).map((length) => term(seconds / length, `duration in ${length}`, 0.5));
  return own.factor === 1 && others.length > 0
    ? others
    : [term(seconds / own.factor, `duration in ${own.factor}`), ...others];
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
  for (const at of passage.tokens.keys()) spoken.push(...(phraseAt(PERIODS, passage.tokens, at)?.values ?? []));
  const own = figure.kind === "quantity" && figure.period ? [figure.period] : spoken;
  // The totals of a ledger are over its own months, and not over a year or a week.
  const periods = months > 1 && breakdowns.length > 0 ? spoken.filter((period) => period !== MONTH) : [...own];
  if (PERIOD_WORDS.test(passage.text)) periods.push(YEAR);
  const factors = new Set(periods.flatMap((period) => PERIOD_FACTORS[period] ?? []));
  const hasRate = (period: number): boolean =>
    operands.some(({ facts, cost }) => cost <= 1 && facts[0]?.field.period === period);
  if (hasRate(MONTH) && breakdowns.length === 0) factors.add(12);
  if (hasRate(QUARTER) || spoken.includes(QUARTER)) factors.add(4);
  if (months > 1 && (own.includes(MONTH) || passage.allCues.has("mean"))) factors.add(months);
  return factors;
}

function constant(size: number, sort: string, text: string, cost: number): Term {
  const operand = { reading: { value: size, step: 0, unit: undefined }, text, cost, facts: [], check: undefined };
  return { size, sort, cost, operand, parts: [] };
}

function sortOfBare({ facts: [fact], check }: Operand): Sort {
  if (!fact?.isValue || check?.verdict?.kind === "derived") return "plain";
  if (fact.field.isScore) return `score of ${[...fact.field.terms].at(-1)}`;
  return fact.field.isCount ? "count" : fact.field.isMoney && !fact.field.isRatio ? "money" : "plain";
}
