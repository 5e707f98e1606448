import type { CalendarDate, DateParts, Quantity, Time } from "@cip-feed/text";
import { CALENDAR_CONSTANTS, flatMap, SELECTORS, TIME_ZONE } from "@cip-feed/text";
import type { Check, Problem, Verdict } from "../context/check.js";
import { datesOf } from "../context/mentions.js";
import { clauseAround, hasCue, onlyWords } from "../context/passage.js";
import { factsOf } from "../context/surroundings.js";
import { secondsOf } from "../derive/moments.js";
import type { Block, Fact } from "../facts/fact.js";
import { dateOf, isComparable } from "../match/match.js";
import { isCalculated, isSuspect } from "./signs.js";

/** Counts up to this may be of things that only a reader can count. */
const SMALL = 12;
const UNCHECKED: Verdict = { kind: "unchecked" };

/** A warning, for where the reading is unclear. */
export function uncertain(reason: string): Problem {
  return { kind: "problem", code: "uncertain_figure", reason };
}

/** The milder verdict on an unsupported figure that right answers often have too, if it is one of those. */
export function lenientVerdict(check: Check, expected: Fact | undefined): Verdict | undefined {
  const { figure } = check;
  if (figure.kind === "time") return lenientTime(check, figure);
  const date = dateOf(figure);
  return (
    (figure.kind === "quantity" ? lenientQuantity(check, figure, expected) : undefined) ??
    (date && lenientDate(check, date))
  );
}

function lenientQuantity(check: Check, figure: Quantity, expected: Fact | undefined): Verdict | undefined {
  const { passage, sentence } = check.setting;
  const { value = 0, unit } = check.targets[0] ?? {};
  const isNumbering = onlyWords(passage, figure.from - 1, figure.from, SELECTORS)
    ? value <= 20
    : sentence.line.kind === "heading" && value <= SMALL;
  if (figure.form === "ordinal" || (isNumbering && !unit)) return UNCHECKED;
  if (unit?.dimension === "ratio" && /^(?:top|bottom)$/.test(passage.tokens[figure.from - 1]?.lower ?? ""))
    return uncertain("is a bound that could not be checked");
  if (figure.form === "fraction") return uncertain("does not follow from the figures near it");
  const isOfField =
    expected &&
    check.nouns.includes(expected.field) &&
    !hasCue(passage, figure.from - 2, figure.from, "share", "other");
  if (isOfField && !isCalculated(check) && !(value === 1 && figure.partner)) return looseBound(check, figure);
  const isMeasure = unit && (unit.dimension !== "duration" || isSuspect(check, expected));
  if (figure.form === "words" && value <= SMALL && !isMeasure)
    return value <= 1 ? UNCHECKED : uncertain("is a count that could not be checked");
  if (isSuspect(check, expected) && !isAssumed(check, figure)) return looseBound(check, figure);
  if (!unit && isCountOfBlocks(check, value)) return uncertain("is a count that could not be checked");
  if (value === 1 || CALENDAR_CONSTANTS.has(`${value} ${unit?.name ?? ""}`)) return uncertain("is not in the evidence");
  return isAssumed(check, figure)
    ? uncertain("is an assumption, not a figure of the evidence")
    : looseBound(check, figure);
}

/** Whether a figure only gives a scale, as in "4.4 out of 5" and "per 100 km". */
export function isScale({ figure, setting: { passage }, targets }: Check): boolean {
  const before = passage.tokens[figure.from - 1]?.lower ?? "";
  const isRound = [5, 10, 100, 1000, 100_000].includes(targets[0]?.value ?? 0);
  return (
    isRound &&
    (/^(?:\/|per|pro|every|×|x)$/.test(before) || (before === "of" && passage.tokens[figure.from - 2]?.lower === "out"))
  );
}

function isCountOfBlocks({ figure, setting: { passage, grounds } }: Check, value: number): boolean {
  if (!Number.isInteger(value) || value > Math.min(SMALL, grounds.index.blocks.size)) return false;
  const isKnown = (term: string | undefined): boolean =>
    term !== undefined && (grounds.index.fieldsByTerm.has(term) || grounds.question.terms.includes(term));
  return (
    passage.terms.slice(figure.to, figure.to + 3).some(isKnown) ||
    hasCue(passage, figure.from - 3, figure.to + 1, "share")
  );
}

// "If you cut it by 10%" supposes a round number and claims nothing.
function isAssumed({ setting: { passage }, targets }: Check, figure: Quantity): boolean {
  const [start, end] = clauseAround(passage, figure.from);
  const isProposed =
    targets[0]?.unit?.dimension === "ratio" &&
    passage.tokens[figure.from - 1]?.lower === "by" &&
    passage.tokens.slice(figure.to, end).some(({ lower }) => lower === "would" || lower === "could");
  return (
    (isProposed || hasCue(passage, start, figure.from, "condition", "proposal")) &&
    /^(?:\d|\d0*|\d?[05]0*)$/.test(String(targets[0]?.value))
  );
}

// "Well over 1,000" is true of 5,000, though it is no rounding of it.
function looseBound({ targets, setting, nouns }: Check, figure: Quantity): Verdict | undefined {
  const [target] = targets;
  if (!target || (figure.hedge !== "over" && figure.hedge !== "under")) return undefined;
  const facts = factsOf(setting.scope).filter(
    (fact) =>
      fact.isValue &&
      isComparable(figure, targets, fact) &&
      (!fact.readings.at(-1)?.unit === !target.unit || fact.field.isMoney),
  );
  const named = facts.filter(({ field }) => nouns.includes(field));
  const shares = (named.length > 0 ? named : facts).map(({ readings }) => {
    const reading = readings.at(-1);
    return Math.abs(
      ((reading?.value ?? 0) * (reading?.unit?.factor ?? 1)) / (target.value * (target.unit?.factor ?? 1)),
    );
  });
  const isTrue = (share: number): boolean => share > 1 === (figure.hedge === "over");
  if (shares.some((share) => !isTrue(share) && Math.abs(share - 1) < 0.25)) return undefined;
  return shares.some((share) => isTrue(share) && share < 10 && share > 0.1)
    ? uncertain("is a bound that is far from the value in the evidence")
    : undefined;
}

function lenientTime({ setting: { passage, scope } }: Check, { readings: [said = 0] }: Time): Verdict | undefined {
  const isShifted = factsOf(scope).some(
    ({ figure }) => figure.kind === "time" && ((figure.readings[0] ?? 0) - said) % 60 === 0,
  );
  const zones = passage.text.match(TIME_ZONE) ?? [];
  const isOtherZone = zones.some(
    (zone) => !/UTC|GMT/.test(zone) && !scope.some(({ evidence }) => JSON.stringify(evidence).includes(zone)),
  );
  return isShifted && isOtherZone ? uncertain("may be a time of the evidence in another time zone") : undefined;
}

function lenientDate(check: Check, { readings: [said = {}] }: CalendarDate): Verdict | undefined {
  const { scope, grounds } = check.setting;
  if (said.day !== undefined)
    return scope.some((block) => isInPeriod(said, block))
      ? uncertain("is within a period of the evidence, but not in it")
      : undefined;
  if (check.nouns.length > 0) return undefined;
  const blocks = scope.length > 0 ? scope : grounds.index.facts.slice(0, 64).map(({ block }) => block);
  const known = [...grounds.narrative.period, ...flatMap(flatMap(blocks, datesOf), ({ readings }) => readings)];
  // Evidence with a "previous" value speaks of a period that it does not name.
  const hasPast = factsOf(scope).some(({ field }) => field.qualifiers.includes("previous") || field.isChange);
  if (said.year === undefined) return hasPast || known.length === 0 ? UNCHECKED : uncertain("is not in the evidence");
  const isNext = known.some(({ year }) => year !== undefined && Math.abs(year - (said.year ?? 0)) <= 1);
  if (isNext && hasPast) return UNCHECKED;
  const hasYears = factsOf(scope).some(({ figure }) => figure.kind === "quantity" && figure.alternative);
  return isNext && said.month === undefined && !hasYears ? uncertain("is not in the evidence") : undefined;
}

// Only a value that is written as "from … to" is surely a period.
function isInPeriod(said: DateParts, block: Block): boolean {
  const [first, last] = datesOf(block);
  const [from, at, to] = [
    first?.readings[0],
    { ...said, year: said.year ?? first?.readings[0]?.year },
    last?.readings[0],
  ].map((parts) => parts && secondsOf(parts));
  return (
    from !== undefined &&
    at !== undefined &&
    to !== undefined &&
    from < at &&
    at < to &&
    first?.to === (last?.from ?? 0) - 1
  );
}
