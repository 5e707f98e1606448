import { sameDimension } from "@cip-feed/text";
import { expectedFor } from "../bind/fit.js";
import { isLinked } from "../bind/grip.js";
import { NEARNESS, nearnessOf } from "../bind/naming.js";
import type { Check, Objection } from "../context/check.js";
import { holds } from "../context/mentions.js";
import { hasCue } from "../context/passage.js";
import { factsOf, isStated, subjectsOf } from "../context/surroundings.js";
import type { Fact } from "../facts/fact.js";
import { convert } from "../match/match.js";
import { digitsOf, within } from "../match/tolerance.js";
import { supportAnywhere, supportInScope } from "./support.js";

/** What the evidence says of a figure that it does not plainly support. */
export interface Signs {
  /** The value that it stands in the place of. */
  readonly expected: Fact | undefined;
  /** Why a fact with its value is not meant. */
  readonly objection: Objection | undefined;
  /** The facts out of its scope that have it, the best first. */
  readonly elsewhere: readonly Fact[];
  /** A fact in scope with its number in another unit. */
  readonly otherUnit: Fact | undefined;
  /** Its scope has the number, but for another subject or field, or at another size. */
  readonly isMisplaced: boolean;
  readonly isElsewhere: boolean;
  /** A block about another subject has it. */
  readonly isAnothers: boolean;
}

/** Gathers what speaks for a figure being a slip, and not the result of arithmetic. */
export function signsOf(check: Check): Signs {
  const anywhere = supportAnywhere(check);
  const own = check.setting.sentence.ids.size > 0 ? supportInScope(check).objection : anywhere.objection;
  const elsewhere = anywhere.facts.filter((fact) => isTelling(check, fact));
  const otherUnit = inOtherUnit(check);
  const isAnothers = anywhere.objection !== undefined && isPrecise(check);
  return {
    expected: expectedFor(check),
    objection: own ?? (isAnothers || check.nouns.length > 0 ? anywhere.objection : undefined),
    elsewhere,
    otherUnit,
    isMisplaced: isMisplaced(check, own, otherUnit),
    isElsewhere: elsewhere.length > 0 || otherUnit !== undefined || isAnothers,
    isAnothers,
  };
}

/** Whether the blocks that a statement cites misplace a number, with every other sign left unread. */
export function signsInScope(check: Check): Signs {
  const { objection } = supportInScope(check);
  const otherUnit = inOtherUnit(check);
  return {
    expected: undefined,
    objection,
    elsewhere: [],
    otherUnit,
    isMisplaced: isMisplaced(check, objection, otherUnit),
    isElsewhere: otherUnit !== undefined,
    isAnothers: false,
  };
}

function isMisplaced(check: Check, objection: Objection | undefined, otherUnit: Fact | undefined): boolean {
  const isSameDimension = otherUnit?.readings.some(({ unit }) => unit?.dimension === check.targets[0]?.unit?.dimension);
  return objection !== undefined || isResized(check) || isSameDimension === true;
}

function isPrecise({ figure, targets: [target] }: Check): boolean {
  if (figure.kind !== "quantity") return true;
  return target !== undefined && figure.form === "digits" && digitsOf(target) >= (target.step < 1 ? 1.5 : 2);
}

// That some block somewhere has a 3 says nothing.
function isTelling(check: Check, { block, field, readings, isValue }: Fact): boolean {
  const { figure, setting, nouns, targets } = check;
  if (isPrecise(check) || nouns.includes(field) || subjectsOf(check).some((mention) => holds(mention, block)))
    return true;
  if (setting.passage.terms.some((term) => term && (field.terms.has(term) || (!isValue && block.terms.has(term)))))
    return true;
  if (figure.kind !== "quantity" || figure.form !== "digits") return false;
  const hasUnits =
    targets[0]?.unit !== undefined && (readings.some(({ unit }) => unit) || targets[0].unit.dimension === "money");
  return !setting.sentence.firm || (!figure.hedge && hasUnits);
}

function inOtherUnit({ targets, setting }: Check): Fact | undefined {
  const measured = targets.filter(({ unit }) => unit && unit.dimension !== "ratio" && unit.dimension !== "multiple");
  return factsOf(setting.scope).find(({ readings }) =>
    readings.some(
      ({ value, unit }) =>
        unit &&
        unit.dimension !== "ratio" &&
        measured.some(
          (target) =>
            within(target, Math.abs(value)) &&
            Math.abs(Math.abs(value) - Math.abs(target.value)) <= target.step / 2 &&
            !(target.unit && sameDimension(unit, target.unit) && unit.factor === target.unit.factor),
        ),
    ),
  );
}

// $41,800 has the digits of "$418k".
function isResized(check: Check): boolean {
  const { figure, setting } = check;
  const [target] = check.targets;
  const isScaled = figure.kind === "quantity" && figure.scale > 1;
  const unit = target?.unit;
  if (!target || (!unit && !isScaled) || unit?.dimension === "ratio") return false;
  const digits = digitsIn(target.value).count;
  if (digits < (isScaled ? 1 : 3)) return false;
  return factsOf(setting.scope).some((fact) => {
    const [reading] = fact.readings;
    if (!reading || (reading.unit && unit ? !sameDimension(reading.unit, unit) : reading.unit !== unit)) return false;
    const size = Math.abs(reading.unit && unit ? convert(reading.value, reading.unit, unit) : reading.value);
    const hasItsDigits = [0.001, 0.1, 10, 1000].some(
      (factor) =>
        Math.abs(size * factor - Math.abs(target.value)) <= target.step * (digits < 2 ? 1e-6 : isScaled ? 1 : 0.5),
    );
    // A tenth of a value that the statement gives too is no slip for it, unless "k" or "million" makes it look alike.
    return hasItsDigits && (isScaled || !isStated(fact, check));
  });
}

/** Whether the words next to a figure name the field or the subject of a fact. */
export function isPinned(check: Check, fact: Fact): boolean {
  const { figure, nouns, targets, setting } = check;
  if (nouns.includes(fact.field) || nearnessOf(check, fact.field.terms) === NEARNESS.adjacent) return true;
  const { clauses, mentions, terms } = setting.passage;
  if (
    fact.field.isCount &&
    !targets[0]?.unit &&
    terms[figure.to] &&
    setting.scope.length === 1 &&
    setting.scope[0] === fact.block &&
    figure.kind === "quantity" &&
    figure.form === "digits"
  )
    return true;
  const isStatedPlainly =
    fact.readings[0]?.unit !== undefined && targets[0]?.unit !== undefined && !isCalculated(check);
  if (isStatedPlainly && figure.kind === "quantity" && figure.period && figure.period === fact.field.period)
    return true;
  return mentions.some(
    (mention) =>
      holds(mention, fact.block) &&
      (isLinked(check, mention) ||
        (isStatedPlainly && mention.strong && clauses[mention.from] === clauses[figure.from])),
  );
}

/** Whether the words around a figure say that it was worked out. */
export function isCalculated({ figure, setting: { passage, grounds } }: Check): boolean {
  const { from, to } = figure;
  if (figure.kind === "quantity" && figure.period && figure.hedge && grounds.question.allCues.has("mean")) return true;
  return (
    hasCue(
      passage,
      from - 4,
      to + 3,
      "difference",
      "rise",
      "fall",
      "above",
      "below",
      "sum",
      "mean",
      "faster",
      "slower",
    ) || hasCue(passage, to, to + 2, "share", "product")
  );
}

/** Whether a figure looks like a slip for a fact: it stands in that fact's place, or is nearly its value. */
export function isSuspect(check: Check, fact: Fact | undefined): boolean {
  return fact !== undefined && (isNearly(check, fact) || (isPinned(check, fact) && !isCalculated(check)));
}

/** Whether a figure is close to a fact's value, or has its digits in another order or size. */
export function isNearly({ targets: [target] }: Check, fact: Fact | undefined, margin = 0.03): boolean {
  if (!target || !fact) return false;
  const digits = digitsIn(target.value);
  return fact.readings.some(({ value, unit }) => {
    const known = unit && target.unit ? (value * unit.factor) / target.unit.factor : value;
    return (
      Math.abs(Math.abs(target.value / known) - 1) < margin ||
      (digits.count > 1 && digits.tally === digitsIn(known).tally)
    );
  });
}

/** How many of a value's first twelve digits are not 0, and a number that is the same for the same digits in any order. */
function digitsIn(value: number): { count: number; tally: number } {
  const digits = { count: 0, tally: 0 };
  const size = Math.abs(value);
  let rest = Math.round(size * 10 ** (11 - Math.floor(Math.log10(size))));
  for (; rest > 0 && Number.isFinite(rest); rest = Math.floor(rest / 10)) {
    const digit = rest - 10 * Math.floor(rest / 10);
    if (digit === 0) continue;
    digits.count++;
    digits.tally += 13 ** digit;
  }
  return digits;
}
