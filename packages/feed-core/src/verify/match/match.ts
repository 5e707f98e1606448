import type { CalendarDate, DateParts, Figure, Quantity, Reading, Unit } from "@cip-feed/text";
import { sameDimension } from "@cip-feed/text";
import type { Fact, Field } from "../facts/fact.js";
import { type Interval, intervalOf, within } from "./tolerance.js";

/** A reading of a figure of the answer, with the magnitudes that it may stand for. */
export interface Target extends Reading, Interval {
  /** It is the less likely reading of `1,460`, which with a conversion would hide a wrong unit. */
  readonly isUnlikely: boolean;
  /** Its unit is that of an earlier figure. */
  readonly isBorrowed?: boolean;
}

/** A bound may be this far from a value of the evidence, as a share of itself: "over 600" fits 890. */
const REACH = 0.5;
const PLURAL = /[a-z]{3}[^su]s(?:$|[_ ])/;

/** The readings of a figure as numbers, each with its tolerance. */
export function targetsOf(figure: Figure, readings?: readonly Reading[]): Target[] {
  if (figure.kind === "time")
    return figure.durations.map((reading) => target({ hedge: undefined, form: "digits" }, reading));
  return figure.kind === "quantity"
    ? (readings ?? figure.readings).map((reading, at, all) =>
        target(figure, reading, at > 0 && reading.value * 999 < (all[0]?.value ?? 0) && reading.step === 0.001),
      )
    : [];
}

function target(figure: Pick<Quantity, "hedge" | "form">, reading: Reading, isUnlikely = false): Target {
  const { low, high } = intervalOf(figure, reading, REACH);
  return { value: reading.value, step: reading.step, unit: reading.unit, low, high, isUnlikely };
}

/** A figure that another is compared with: a fact, or a figure of the question. */
export type Known = Pick<Fact, "figure" | "readings" | "isValue"> & Partial<Fact>;

/** Whether a fact is what a figure says, rounded or converted at most. */
export function matches(figure: Figure, targets: readonly Target[], fact: Known): boolean {
  const other = fact.figure;
  if (figure.kind === "identifier") return other.kind === "identifier" && other.key === figure.key;
  if (figure.kind === "date") return isSameDate(figure, other);
  if (figure.kind === "time" && other.kind === "time") {
    const [length, known] = [figure.durations, other.durations].map((lengths) =>
      lengths.length === 1 ? lengths[0]?.value : undefined,
    );
    if (length !== undefined && known !== undefined) return length === known;
    // Evidence that has no "pm" is on the 24-hour clock; prose within it may not be.
    return (fact.isValue ? other.readings.slice(0, 1) : other.readings).some((minutes) =>
      figure.readings.includes(minutes),
    );
  }
  if (figure.kind === "quantity" && figure.alternative && isSameDate(figure.alternative, other)) return true;
  if (other.kind === "time" && targets.some((one) => isDottedTime(one, other.readings))) return true;
  if (other.kind === "time")
    return targets.some((one) => one.unit && other.durations.some((length) => isValue(one, length)));
  return matchingReading(targets, fact) !== undefined;
}

/** The reading of a fact that one of the targets stands for. */
export function matchingReading(targets: readonly Target[], fact: Known): Reading | undefined {
  for (const reading of fact.readings) {
    for (const one of targets) if (isValue(one, reading) && takesUnit(fact, reading, one.unit)) return reading;
  }
  return undefined;
}

function isValue(one: Target, { value, unit }: Reading): boolean {
  if (!one.unit || !unit) return within(one, Math.abs(value));
  if (!sameDimension(one.unit, unit) || (one.isUnlikely && one.unit.factor !== unit.factor)) return false;
  const size = Math.abs(convert(value, unit, one.unit));
  if (within(one, size)) return true;
  // A difference of temperatures converts without the offset.
  return unit.offset !== one.unit.offset && within(one, Math.abs((value * unit.factor) / one.unit.factor));
}

/** A value in another unit of its dimension. */
export function convert(value: number, from: Unit, to: Unit): number {
  return from === to ? value : (value * from.factor + (from.offset ?? 0) - (to.offset ?? 0)) / to.factor;
}

/** Whether a fact can be stated in a unit. A bare number takes any, unless its key or block shows otherwise. */
export function takesUnit(fact: Known, reading: Reading, unit: Unit | undefined): boolean {
  if (!unit) return true;
  if (reading.unit) return sameDimension(unit, reading.unit);
  const { field, isValue, figure } = fact;
  if (unit.dimension === "multiple" || !field) return true;
  if (field.isCount || (field.isScore && isValue && unit.dimension !== "ratio")) return false;
  if (unit.dimension !== "money" && unit.dimension !== "ratio") return takesMeasure(fact, field, unit.dimension);
  if (!isValue) return figure.kind === "quantity" && !figure.alternative && field.key !== "note";
  if (unit.dimension === "money") return !Number.isInteger(reading.value) || !hasDimension(fact, "money");
  if (field.isMoney && !field.isRatio) return false;
  // Beside a percentage, a bare `change` is an amount.
  return (field.isRatio && !field.isChange) || !hasDimension(fact, "ratio");
}

function takesMeasure(fact: Known, field: Field, dimension: string): boolean {
  if (dimension === "temperature" && fact.readings.some(({ unit }) => unit?.dimension === dimension)) return false;
  // `parcels` beside `distance_km` counts parcels.
  const isTally = fact.isValue && fact.readings.length === 1 && PLURAL.test(field.key);
  return !(isTally && hasDimension(fact, dimension));
}

function hasDimension({ block }: Known, dimension: string): boolean {
  return (
    block?.facts.slice(0, 64).some((other) => other.isValue && other.readings[0]?.unit?.dimension === dimension) ??
    false
  );
}

/** The date that a figure is or may be. */
export function dateOf(figure: Figure): CalendarDate | undefined {
  if (figure.kind === "date") return figure;
  return figure.kind === "quantity" ? figure.alternative : undefined;
}

function isSameDate(date: CalendarDate, other: Figure): boolean {
  return dateOf(other)?.readings.some((known) => date.readings.some((said) => agrees(said, known))) ?? false;
}

/** Whether the parts that were said are those of a known date. A known date without a year takes any. */
export function agrees(said: DateParts, known: DateParts): boolean {
  const quarter = known.quarter ?? (known.month && Math.ceil(known.month / 3));
  const yearAgrees =
    said.year === undefined ||
    said.year === known.year ||
    (known.year === undefined && (said.month ?? said.quarter) !== undefined);
  return (
    yearAgrees &&
    (said.quarter ?? quarter) === quarter &&
    (said.month ?? known.month) === known.month &&
    (said.day ?? known.day) === known.day
  );
}

/** Whether a fact is the kind of thing that a figure is, whatever its value. */
export function isComparable(figure: Figure, targets: readonly Target[], fact: Fact): boolean {
  if (figure.kind !== "quantity" || fact.figure.kind !== "quantity") return figure.kind === fact.figure.kind;
  return targets.some(({ unit }) => fact.readings.some((reading) => takesUnit(fact, reading, unit)));
}

/** Whether two facts are values of one dimension, so that one could be taken for the other. */
export function areAlike(a: Fact, b: Fact): boolean {
  if (a.figure.kind !== b.figure.kind || a.field.isCount !== b.field.isCount) return false;
  const [first, second] = [a.readings.at(-1)?.unit, b.readings.at(-1)?.unit];
  return first && second ? sameDimension(first, second) : first === second;
}

// Much of Europe writes 23.00 for 23:00.
function isDottedTime({ value, step, unit }: Target, minutes: readonly number[]): boolean {
  return (
    step === 0.01 &&
    (!unit || unit.factor === 3600) &&
    minutes.includes(Math.round(Math.floor(value) * 60 + (value % 1) * 100))
  );
}
