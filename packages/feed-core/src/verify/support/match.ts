import {
  type CalendarDate,
  DAY,
  type DateParts,
  type Figure,
  RATIO,
  type Reading,
  sameDimension,
  type Unit,
} from "@cip-feed/text";
import type { Claim, Target } from "../claim.js";
import { dateOf } from "../days.js";
import type { Fact } from "../evidence/model.js";
import { within } from "./tolerance.js";

/** A figure with the numbers that it may stand for. */
export type Said = Pick<Claim, "figure" | "targets">;

/** Whether a fact is what a figure says, rounded or converted at most. */
export function matches({ figure, targets }: Said, fact: Fact): boolean {
  const known = fact.figure;
  if (figure.kind === "identifier") return known.kind === "identifier" && known.key === figure.key;
  if (figure.kind === "time")
    return (
      isSameTime(figure, fact) || (known.kind === "quantity" && matchingReading(targets, fact, true) !== undefined)
    );
  const date = dateOf(figure);
  if (date && isSameDate(date, known)) return true;
  if (known.kind === "date") return targets.some(({ value, unit }) => !unit && value === known.readings[0]?.year);
  if (known.kind === "time")
    return targets.some(
      (one) =>
        isDottedTime(one, known.readings) || (one.unit && known.durations.some((length) => isValue(one, length))),
    );
  // A number may be repeated as its table prints it, but not with a scale of its own.
  const isRescaled = figure.kind === "quantity" && figure.scale > 1 && fact.field.scale > 1;
  const readings = isRescaled
    ? fact.readings.filter(
        ({ step }) => !(known.kind === "quantity" && known.readings.some((own) => own.step === step)),
      )
    : fact.readings;
  return matchingReading(targets, isRescaled ? { ...fact, readings } : fact) !== undefined;
}

/** The reading of a fact that one of the targets stands for. */
export function matchingReading(targets: readonly Target[], fact: Fact, needsUnit = false): Reading | undefined {
  for (const reading of fact.readings) {
    if (needsUnit && !reading.unit) continue;
    for (const one of targets)
      if (
        isValue(one, reading) &&
        !(fact.field.isCount && one.unit && one.value !== reading.value) &&
        takesUnit(fact, reading, one.unit) &&
        !isUnlikely(one, targets, reading) &&
        !(fact.block.provenance.kind === "passage" && isForced(one, targets, reading, fact.readings))
      )
        return reading;
  }
  return undefined;
}

/** Whether a target stands for a reading, whatever its sign. */
export function isValue(target: Target, { value, unit }: Pick<Reading, "value" | "unit">): boolean {
  if (!target.unit || !unit) return within(target, Math.abs(value));
  if (!sameDimension(target.unit, unit)) return false;
  if (within(target, Math.abs(convert(value, unit, target.unit)))) return true;
  // A difference of temperatures converts without the offset.
  return unit.offset !== target.unit.offset && within(target, Math.abs((value * unit.factor) / target.unit.factor));
}

// "1,460 kg" may be 1.46 kg, but it is not taken so to fit 1,460 g.
function isUnlikely(target: Target, targets: readonly Target[], { unit }: Reading): boolean {
  return (
    target.value * 999 < (targets[0]?.value ?? 0) &&
    target.step === 0.001 &&
    target.unit?.factor !== unit?.factor &&
    !!unit &&
    !!target.unit
  );
}

// A text has numbers of every size, so "25,000" is not read as 25.000 to fit its 25, nor its "3,874" as 3.874 to fit 3.9.
function isForced(target: Target, targets: readonly Target[], reading: Reading, readings: readonly Reading[]): boolean {
  const isAsDecimal = (one: Reading, all: readonly Reading[]): boolean =>
    one.step === 0.001 && all[0]?.step !== 0.001 && all.some(({ value }) => value === Math.round(one.value * 1000));
  return target.step !== reading.step && (isAsDecimal(target, targets) || isAsDecimal(reading, readings));
}

/** A value in another unit of its dimension. */
export function convert(value: number, from: Unit | undefined, to: Unit | undefined): number {
  return !from || !to || from === to ? value : (value * from.factor + from.offset - to.offset) / to.factor;
}

/** Whether a fact can be stated in a unit. A bare number takes any, unless its key or block shows otherwise. */
export function takesUnit(fact: Fact, reading: Reading, unit: Unit | undefined): boolean {
  if (!unit) return true;
  if (reading.unit) return sameDimension(unit, reading.unit);
  const { field, role, figure } = fact;
  const { dimension } = unit;
  if (dimension === "multiple") return !field.isCount && !Number.isInteger(reading.value);
  // Rows may be days or months, but a count is of no money, kilograms or minutes.
  if (field.isCount) return dimension === "duration" && (field.terms.size > 0 || unit.factor >= DAY);
  if (role !== "value")
    return (
      dateOf(figure) === undefined &&
      (role === "bound" ||
        field.figures.includes(figure) ||
        fact.block.provenance.kind === "passage" ||
        (dimension !== "money" && dimension !== "ratio" && field.key !== "note"))
    );
  if (dateOf(figure) && !field.isMoney && field.key.includes("year")) return false;
  if (field.isScore) return dimension === "ratio";
  if (dimension === "money") return !Number.isInteger(reading.value) || field.isMoney || !hasDimension(fact, "money");
  if (dimension === "ratio")
    return field.isRatio
      ? !field.isChange || !hasDimension(fact, "ratio")
      : !field.isMoney && !hasDimension(fact, "ratio");
  // `parcels: 12` counts parcels.
  if (field.isTally && Number.isInteger(reading.value) && dimension !== "duration") return false;
  // `height_m` may be no length at all, but it is not in feet.
  return !fact.readings.some((one) => one.unit?.dimension === dimension);
}

function hasDimension({ block }: Fact, dimension: string): boolean {
  return block.facts.some((other) => other.role === "value" && other.readings[0]?.unit?.dimension === dimension);
}

function isSameTime(said: Figure & { kind: "time" }, { figure: known, role }: Fact): boolean {
  if (known.kind !== "time") return false;
  if (said.durations.length === 1 && known.durations.length === 1)
    return said.durations[0]?.value === known.durations[0]?.value;
  // A value that has no "pm" is on the 24-hour clock; prose may not be.
  return known.readings.slice(0, role === "value" ? 1 : 2).some((minutes) => said.readings.includes(minutes));
}

// Much of Europe writes 23.00 for 23:00.
function isDottedTime({ value, step, unit }: Target, minutes: readonly number[]): boolean {
  return (
    step === 0.01 &&
    (!unit || unit.factor === 3600) &&
    minutes.includes(Math.round(Math.floor(value) * 60 + (value % 1) * 100))
  );
}

function isSameDate(date: CalendarDate, other: Figure): boolean {
  return dateOf(other)?.readings.some((known) => date.readings.some((said) => agrees(said, known))) ?? false;
}

/** Whether the parts that were said are those of a known date. A known date without a year takes any. */
export function agrees(said: DateParts, known: DateParts): boolean {
  const quarter = known.quarter ?? (known.month && Math.ceil(known.month / 3));
  const takesAnyYear = known.year === undefined && (said.month ?? said.quarter) !== undefined;
  return (
    (said.year === undefined || said.year === known.year || takesAnyYear) &&
    (said.quarter ?? quarter) === quarter &&
    (said.month ?? known.month) === known.month &&
    (said.day ?? known.day) === known.day
  );
}

/** Whether a fact is the kind of thing that a figure is, whatever its value. */
export function isComparable({ figure, targets }: Said, fact: Fact): boolean {
  if (figure.kind !== "quantity" || fact.figure.kind !== "quantity") return figure.kind === fact.figure.kind;
  for (const { unit } of targets) for (const reading of fact.readings) if (takesUnit(fact, reading, unit)) return true;
  return false;
}

/** Whether two facts are values of one dimension, so that one could be taken for the other. */
export function areAlike(a: Fact, b: Fact): boolean {
  if (a.figure.kind !== b.figure.kind || a.field.isCount !== b.field.isCount) return false;
  const first = unitOfFact(a);
  const second = unitOfFact(b);
  return first && second ? sameDimension(first, second) : first === second;
}

function unitOfFact({ readings }: Fact): Unit | undefined {
  return readings.find(({ unit }) => unit && unit !== RATIO)?.unit;
}
