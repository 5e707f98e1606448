import { isLinked } from "../bind/grip.js";
import { NEARNESS, nearnessOf } from "../bind/naming.js";
import { type Check, type Objection, type Problem, placeOfFact, type Verdict } from "../context/check.js";
import { datesOf, holds } from "../context/mentions.js";
import { clauseAround, hasCue, onlyWords } from "../context/passage.js";
import { factsOf } from "../context/surroundings.js";
import { secondsOf } from "../derive/moments.js";
import type { Fact } from "../facts/fact.js";
import type { CalendarDate, Quantity } from "../figures/figure.js";
import { sameDimension } from "../figures/unit-reader.js";
import { SELECTORS } from "../lexicon/words.js";
import { convert, dateOf, isComparable } from "../match/match.js";
import { within } from "../match/tolerance.js";
import { identifierVerdict } from "./names.js";

/** Counts up to this may be of things that only a reader can count. */
const SMALL = 12;

/** Whether the words next to a figure name the field or the subject of a fact. */
export function isPinned(check: Check, fact: Fact): boolean {
  if (check.nouns.includes(fact.field) || nearnessOf(check, fact.field.terms) === NEARNESS.adjacent) return true;
  if (
    check.figure.kind === "quantity" &&
    check.figure.period &&
    check.figure.period === fact.field.period &&
    !isCalculated(check)
  )
    return true;
  const { passage } = check.setting;
  const clause = passage.clauses[check.figure.from];
  const hasUnit = fact.readings[0]?.unit !== undefined && check.targets[0]?.unit !== undefined;
  return passage.mentions.some(
    (mention) =>
      holds(mention, fact.block) &&
      (isLinked(check, mention) ||
        (hasUnit && mention.strong && passage.clauses[mention.from] === clause && !isCalculated(check))),
  );
}

/** Whether the words around a figure say that it was worked out. */
export function isCalculated({ figure, setting: { passage } }: Check): boolean {
  return (
    hasCue(passage, figure.from - 4, figure.to + 3, "difference", "rise", "fall", "above", "below", "sum", "mean") ||
    hasCue(passage, figure.to, figure.to + 2, "share", "product")
  );
}

/** Whether a figure looks like a slip for a fact: it stands in that fact's place, or is nearly its value. */
export function isSuspect(check: Check, fact: Fact | undefined): boolean {
  return fact !== undefined && (isNearly(check, fact) || (isPinned(check, fact) && !isCalculated(check)));
}

/** Whether a figure is close to a fact's value, or has its digits in another order or size. */
export function isNearly({ targets: [target] }: Check, fact: Fact | undefined, margin = 0.03): boolean {
  return (
    target !== undefined &&
    (fact?.readings ?? []).some(({ value, unit }) => {
      const known = Math.abs(unit && target.unit ? (value * unit.factor) / target.unit.factor : value);
      const said = Math.abs(target.value);
      return (
        Math.abs(said / known - 1) < margin ||
        (sortedDigits(said).length > 1 && sortedDigits(said) === sortedDigits(known))
      );
    })
  );
}

function sortedDigits(value: number): string {
  return [...value.toPrecision(12).replace(/[.0]/g, "")].sort().join("");
}

/** The verdict on a figure that nothing supports. */
export function unsupportedVerdict(check: Check, expected: Fact | undefined): Verdict {
  const { figure } = check;
  if (figure.kind === "identifier") return identifierVerdict(check, figure, expected);
  const date = dateOf(figure);
  const lenient = figure.kind === "quantity" ? lenientQuantity(check, figure, expected) : undefined;
  return lenient ?? (date && lenientDate(check, date)) ?? unitProblem(check) ?? valueProblem(check, expected);
}

function uncertain(reason: string): Problem {
  return { kind: "problem", code: "uncertain_figure", reason };
}

function lenientQuantity(check: Check, figure: Quantity, expected: Fact | undefined): Verdict | undefined {
  const { passage, sentence } = check.setting;
  const { value = 0, unit } = check.targets[0] ?? {};
  const isBound =
    expected !== undefined &&
    check.nouns.includes(expected.field) &&
    !hasCue(passage, figure.from - 2, figure.from, "share", "other");
  const isSelector = onlyWords(passage, figure.from - 1, figure.from, SELECTORS);
  if (
    figure.form === "ordinal" ||
    (isSelector && value <= 20 && !unit) ||
    (sentence.line.kind === "heading" && value <= SMALL && !unit)
  )
    return { kind: "unchecked" };
  if (figure.form === "fraction") return uncertain("does not follow from the figures near it");
  if (isBound && !isCalculated(check) && !(value === 1 && figure.form === "words" && figure.partner))
    return boundVerdict(check, figure);

  const isSmall =
    Number.isInteger(value) &&
    value <= SMALL &&
    (!unit || (unit.dimension === "duration" && figure.form === "words" && !isSuspect(check, expected)));
  if (isSmall && figure.form === "words")
    return value <= 1 ? { kind: "unchecked" } : uncertain("is a count that could not be checked");
  if (isSmall && !isSuspect(check, expected) && isCountOfBlocks(check, value))
    return uncertain("is a count that could not be checked");
  if (isAssumed(check, figure)) return uncertain("is an assumption, not a figure of the evidence");
  return boundVerdict(check, figure);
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
  const noun = passage.terms.slice(figure.to, figure.to + 3);
  const isKnown = (term: string | undefined): boolean =>
    term !== undefined && (grounds.index.fieldsByTerm.has(term) || grounds.question.terms.includes(term));
  return (
    value <= grounds.index.blocks.size &&
    (noun.some(isKnown) || hasCue(passage, figure.from - 3, figure.to + 1, "share"))
  );
}

// "If you cut it by 10%" supposes a round number and claims nothing.
function isAssumed({ setting: { passage }, targets }: Check, figure: Quantity): boolean {
  const [start] = clauseAround(passage, figure.from);
  return hasCue(passage, start, figure.from, "condition") && /^(?:\d|\d0*|\d?[05]0*)$/.test(String(targets[0]?.value));
}

// "Well over 1,000" is true of 5,000, though it is no rounding of it.
function boundVerdict(check: Check, figure: Quantity): Verdict | undefined {
  const { targets, setting } = check;
  const [target] = targets;
  if (!target || (figure.hedge !== "over" && figure.hedge !== "under")) return undefined;
  const facts = factsOf(setting.scope).filter(
    (fact) => fact.isValue && isComparable(figure, targets, fact) && !fact.readings.at(-1)?.unit === !target.unit,
  );
  const named = facts.filter(({ field }) => check.nouns.includes(field));
  const shares = (named.length > 0 ? named : facts).map(({ readings }) => {
    const reading = readings.at(-1);
    return Math.abs(
      ((reading?.value ?? 0) * (reading?.unit?.factor ?? 1)) / (target.value * (target.unit?.factor ?? 1)),
    );
  });
  const isTrue = (share: number): boolean => share > 1 === (figure.hedge === "over");
  const isContradicted = shares.some((share) => !isTrue(share) && Math.abs(share - 1) < 0.25);
  return !isContradicted && shares.some((share) => isTrue(share) && share < 10 && share > 0.1)
    ? uncertain("is a bound that is far from the value in the evidence")
    : undefined;
}

function lenientDate(check: Check, date: CalendarDate): Verdict | undefined {
  const [said = {}] = date.readings;
  const { scope, grounds } = check.setting;
  const known = [
    ...grounds.narrative.period,
    ...(scope.length > 0 ? scope : [...grounds.index.facts.slice(0, 64).map(({ block }) => block)])
      .flatMap(datesOf)
      .flatMap(({ readings }) => readings),
  ];
  if (said.day !== undefined)
    return scope.some((block) => isInside(said, datesOf(block))) &&
      !/\b(?:on|by|due|am|le|el)\W*$/.test(textBefore(check))
      ? uncertain("is within a period of the evidence, but not in it")
      : undefined;
  if (check.figure.kind === "quantity" && check.nouns.length > 0) return undefined;
  const isPast = factsOf(scope).some(({ field }) => field.qualifiers.includes("previous") || field.isChange);
  if (said.year === undefined)
    return isPast || known.length === 0 ? { kind: "unchecked" } : uncertain("is not in the evidence");
  const isNext = known.some(({ year }) => year !== undefined && Math.abs(year - (said.year ?? 0)) <= 1);
  if (isNext && isPast) return { kind: "unchecked" };
  return isNext &&
    said.month === undefined &&
    !scope.some((block) => block.facts.some(({ figure }) => figure.kind === "quantity" && figure.alternative))
    ? uncertain("is not in the evidence")
    : undefined;
}

function textBefore({ figure, setting }: Check): string {
  return setting.passage.text.slice(Math.max(0, figure.start - 8), figure.start);
}

function isInside(said: CalendarDate["readings"][number], dates: readonly CalendarDate[]): boolean {
  const [first, last] = dates.map(({ readings }) => readings[0]);
  const [from, at, to] = [first, { ...said, year: said.year ?? first?.year }, last].map(
    (parts) => parts && secondsOf(parts),
  );
  return (
    dates.length === 2 &&
    from !== undefined &&
    at !== undefined &&
    to !== undefined &&
    from < at &&
    at < to &&
    dates[0]?.to === (dates[1]?.from ?? 0) - 1
  );
}

/** The problem of a number that is right, in a unit that is not. */
export function unitProblem({ targets, setting }: Check): Objection | undefined {
  const expected = factsOf(setting.scope).find(({ readings }) =>
    readings.some(
      ({ value, unit }) =>
        unit &&
        unit.dimension !== "ratio" &&
        targets.some((target) => target.unit && target.unit.dimension !== "ratio" && within(target, Math.abs(value))),
    ),
  );
  return (
    expected && {
      kind: "problem",
      code: "wrong_unit",
      reason: `has another unit than ${placeOfFact(expected)}`,
      expected,
    }
  );
}

function valueProblem(check: Check, expected: Fact | undefined): Problem {
  const { passage, sentence } = check.setting;
  const isGuess = passage.allCues.has("inference") || passage.allCues.has("condition") || passage.allCues.has("modal");
  const isCited =
    expected &&
    sentence.firm &&
    sentence.ids.has(expected.block.evidence.id) &&
    !isCalculated(check) &&
    (check.figure.kind !== "quantity" || expected.readings[0]?.unit);
  if (expected && !isGuess && (isCited || isSuspect(check, expected))) {
    return { kind: "problem", code: "wrong_value", reason: "is not what the evidence holds", expected };
  }
  const reason = `is not in the ${sentence.ids.size > 0 ? "cited " : ""}evidence and does not follow from it`;
  return {
    kind: "problem",
    code: "unsupported_figure",
    reason,
    expected: isCalculated(check) && !isSuspect(check, expected) ? undefined : expected,
  };
}

/** A value in scope that has a figure's digits at another size, as $41,800 has those of "$418k". */
export function resizedFact({ figure, targets: [target], setting }: Check): Fact | undefined {
  if (
    !target?.unit ||
    figure.kind !== "quantity" ||
    target.unit.dimension === "ratio" ||
    sortedDigits(Math.abs(target.value)).length < 3
  )
    return undefined;
  const { unit } = target;
  const sizes = (fact: Fact): number[] =>
    fact.readings
      .slice(0, 1)
      .flatMap((reading) =>
        reading.unit && sameDimension(reading.unit, unit) ? Math.abs(convert(reading.value, reading.unit, unit)) : [],
      );
  return factsOf(setting.scope).find((fact) =>
    sizes(fact).some((size) => [0.001, 0.1, 10, 1000].some((factor) => within(target, size * factor))),
  );
}
