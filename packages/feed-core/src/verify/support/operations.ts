import { type Cue, DAY, divideUnits, makeUnit, RATIO, type Reading, sameDimension, type Unit } from "@cip-feed/text";
import type { Claim, Operand, Operation } from "../claim.js";
import { lengthOf, MONTH, monthsIn } from "../days.js";
import { convert } from "./match.js";

/** A number that arithmetic gave. */
export type Result = Pick<Reading, "value" | "unit">;

/** One kind of step on two operands. It gives nothing where their units do not work out. */
export interface BinaryOperation {
  readonly name: Operation;
  /** The words that name it. */
  readonly cues: readonly Cue[];
  /** Whether it gives a percentage or a multiple, and not an amount. */
  readonly givesRatio: boolean;
  readonly isSymmetric: boolean;
  apply(a: Operand, b: Operand, claim: Claim): Result | undefined;
  write(a: string, b: string): string;
}

const CHANGE_CUES: readonly Cue[] = ["rise", "fall", "above", "below", "difference", "than"];

export const OPERATIONS: readonly BinaryOperation[] = [
  {
    name: "difference",
    cues: CHANGE_CUES,
    givesRatio: false,
    isSymmetric: true,
    apply: (a, b) => combined(a, b, (x, y) => x - y),
    write: (a, b) => `${a} − ${b}`,
  },
  {
    name: "sum",
    cues: ["sum", "rise"],
    givesRatio: false,
    isSymmetric: true,
    apply: (a, b) => combined(a, b, (x, y) => x + y),
    write: (a, b) => `${a} + ${b}`,
  },
  {
    name: "mean",
    cues: ["mean"],
    givesRatio: false,
    isSymmetric: true,
    apply: (a, b) => combined(a, b, (x, y) => (x + y) / 2),
    write: (a, b) => `(${a} + ${b}) ÷ 2`,
  },
  {
    name: "change",
    cues: CHANGE_CUES,
    givesRatio: true,
    isSymmetric: false,
    apply: (a, b) => ratio(a, b, (x, y) => (x - y) / y),
    write: (a, b) => `(${a} − ${b}) ÷ ${b}`,
  },
  {
    name: "share",
    cues: ["share"],
    givesRatio: true,
    isSymmetric: false,
    apply: (a, b) => ratio(a, b, (x, y) => x / y),
    write: (a, b) => `${a} ÷ ${b}`,
  },
  {
    name: "rate",
    cues: ["mean", "product"],
    givesRatio: false,
    isSymmetric: false,
    apply: quotient,
    write: (a, b) => `${a} ÷ ${b}`,
  },
  {
    name: "product",
    cues: ["product", "sum"],
    givesRatio: false,
    isSymmetric: false,
    apply: product,
    write: (a, b) => `${a} × ${b}`,
  },
  {
    name: "formula",
    cues: ["fall", "difference", "below"],
    givesRatio: false,
    isSymmetric: false,
    apply: (a, b) => movedBy(a, b, -1),
    write: (a, b) => `${a} × (1 − ${b})`,
  },
  {
    name: "formula",
    cues: ["rise", "sum"],
    givesRatio: false,
    isSymmetric: false,
    apply: (a, b) => movedBy(a, b, 1),
    write: (a, b) => `${a} × (1 + ${b})`,
  },
];

/** An operand's size. Money out is often kept as a negative number, but a temperature has its sign. */
export function sizeOf({ reading: { value, unit }, facts }: Operand): number {
  return unit?.dimension === "temperature" || unit?.dimension === "ratio" || facts[0]?.field.isSigned
    ? value
    : Math.abs(value);
}

function isCount({ facts, reading, claim }: Operand): boolean {
  return (
    !reading.unit &&
    (claim !== undefined ||
      facts.some(({ field }) => field.isCount || (field.isTally && !field.isMoney && reading.step === 1)))
  );
}

/** Whether two operands can be added. A bare number of the evidence may be of any unit, but a count is not. */
export function areAddable(a: Operand, b: Operand): boolean {
  const x = a.reading.unit;
  const y = b.reading.unit;
  if (x && y) return sameDimension(x, y);
  if (x || y) return !isCount(x ? b : a) && (x ?? y)?.dimension !== "ratio";
  const first = a.facts[0]?.field;
  const second = b.facts[0]?.field;
  return !(first?.isCount && second?.isMoney) && !(second?.isCount && first?.isMoney);
}

function combined(a: Operand, b: Operand, work: (x: number, y: number) => number): Result | undefined {
  if (!areAddable(a, b)) return undefined;
  return {
    value: work(sizeOf(a), convert(sizeOf(b), b.reading.unit, a.reading.unit)),
    unit: a.reading.unit ?? b.reading.unit,
  };
}

function ratio(a: Operand, b: Operand, work: (x: number, y: number) => number): Result | undefined {
  const result = combined(a, b, work);
  return result && { value: result.value, unit: RATIO };
}

function baseOf({ reading }: Operand): number {
  return Math.abs(reading.value) * (reading.unit?.factor ?? 1);
}

function quotient(a: Operand, b: Operand, { per, targets }: Claim): Result | undefined {
  const top = a.reading.unit;
  const bottom = b.reading.unit;
  if (
    bottom?.dimension === "temperature" ||
    bottom?.dimension === "ratio" ||
    top?.dimension === "ratio" ||
    b.reading.value === 1
  )
    return undefined;
  if (top && bottom && sameDimension(top, bottom)) {
    // Savings over a monthly cost is a number of months.
    return { value: (baseOf(a) / baseOf(b)) * (b.per ? spanOf(b.per) : 1), unit: b.per ? DAYS : NUMBER };
  }

  const isQuotient = top && bottom && targets.some(({ unit }) => unit?.dimension.includes("/"));
  if (per && !isQuotient && bottom?.dimension === "duration")
    return { value: sizeOf(a) / (baseOf(b) / DAY / spanOf(per)), unit: top };
  if (
    bottom &&
    !isQuotient &&
    top &&
    top.dimension !== "money" &&
    top.dimension !== "duration" &&
    bottom.dimension !== "duration"
  )
    return undefined;
  return { value: sizeOf(a) / sizeOf(b), unit: isQuotient ? divideUnits(top, bottom) : top };
}

function product(a: Operand, b: Operand): Result | undefined {
  const first = a.reading.unit;
  const second = b.reading.unit;
  if (b.reading.value === 1 || (first?.dimension === "ratio" && second?.dimension !== "ratio")) return undefined;
  if (!second || second.dimension === "ratio" || second.dimension === "multiple")
    return { value: sizeOf(a) * baseOf(b), unit: first };
  if (a.per && second.dimension === "duration")
    return { value: sizeOf(a) * timesIn(baseOf(b) / DAY, a.per), unit: first };
  if (first?.dimension === "money")
    return second.dimension === "money" ? undefined : { value: sizeOf(a) * sizeOf(b), unit: first };
  if (first?.dimension === "length" && second.dimension === "length")
    return { value: baseOf(a) * baseOf(b), unit: SQUARE_METRES };
  if (first?.dimension === "power" && second.dimension === "duration")
    return { value: sizeOf(a) * (baseOf(b) / 3600), unit: undefined };
  if (!first?.dimension.includes("/")) return undefined;
  const [top, bottom] = first.dimension.split("/");
  return top && bottom === second.dimension ? { value: baseOf(a) * baseOf(b), unit: makeUnit(top, top, 1) } : undefined;
}

/** An amount after a discount or a markup. */
function movedBy(a: Operand, b: Operand, sign: number): Result | undefined {
  const { unit } = a.reading;
  if (b.reading.unit?.dimension !== "ratio" || unit?.dimension === "ratio" || b.facts[0]?.field.key === "share")
    return undefined;
  return { value: sizeOf(a) * (1 + sign * baseOf(b)), unit };
}

const DAYS: Unit = makeUnit("days", "duration", DAY);
const SQUARE_METRES: Unit = makeUnit("m²", "area", 1);
/** The unit of a number that must stay bare, where `undefined` would take any. */
const NUMBER: Unit = makeUnit("", "multiple", 1);

/** The true length of the span that the reader gives as 30, 91 or 365 days. */
function spanOf(per: number): number {
  return per >= 30 ? Math.round(per / MONTH) * MONTH : per;
}

/** How many spans of `per` days there are in a longer one, as people count them: 12 months or 52 weeks in a year. */
function timesIn(days: number, per: number): number {
  const times = days / spanOf(per);
  return days >= 365 && per < 30 ? Math.floor(times) : times;
}

/** An operand at the rate that a figure is given at: a monthly price by the year, or a total by the month. */
export function atRate(operand: Operand, per: number): { result: Result; formula: string } | undefined {
  const { text, reading, facts } = operand;
  const [fact] = facts;
  const period =
    facts.length === 1 && (fact?.field.sense === "total" || fact?.field.isCount) ? fact.block.period : undefined;
  let factor: number | undefined;
  if (operand.per && operand.per !== per) {
    factor = per > operand.per ? timesIn(spanOf(per), operand.per) : 1 / timesIn(spanOf(operand.per), per);
    if (per === 30 && operand.per === 1) factor = 30;
  } else if (!operand.per && period)
    factor = per >= 30 ? spanOf(per) / MONTH / monthsIn(period) : per / lengthOf(period);
  if (factor === undefined || factor === 1) return undefined;
  const written = (number: number): string => `${Math.round(number * 100) / 100}`;
  const formula = factor > 1 ? `${text} × ${written(factor)}` : `${text} ÷ ${written(1 / factor)}`;
  return { result: { value: sizeOf(operand) * factor, unit: reading.unit }, formula };
}
