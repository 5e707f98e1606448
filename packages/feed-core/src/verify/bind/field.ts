import { type Check, type Objection, placeOfFact } from "../context/check.js";
import { blocksNamed, factsOf, isStated, subjectsOf } from "../context/surroundings.js";
import type { Fact } from "../facts/fact.js";
import { GENERIC_TERMS } from "../facts/fields.js";
import { areAlike, isComparable, matches } from "../match/match.js";
import { directionOf } from "./direction-words.js";
import { namingOf } from "./identity.js";
import { isNamedInFull, NEARNESS, nearnessOf, termsApart } from "./naming.js";
import { isRivalMeant } from "./rival-field.js";

/** Objects where the statement gives a figure as one field's, and the evidence has it as another's. */
export function fieldObjection(check: Check, fact: Fact): Objection | undefined {
  if (!fact.isValue || check.nouns.includes(fact.field) || (fact.field.isChange && directionOf(check)))
    return undefined;
  const rivals = factsOf([fact.block]).filter((other) => other.isValue && other.field !== fact.field);
  const expected =
    countedRival(check, fact, rivals) ??
    rivals.find(
      (rival) =>
        (areAlike(fact, rival) || isBareFor(check, rival)) &&
        isRivalMeant(check, rival, fact) &&
        isUnsaid(check, rival, rivals),
    ) ??
    oppositeOf(check, fact);
  if (expected)
    return { kind: "problem", code: "wrong_field", reason: `is the value of ${placeOfFact(fact)}`, expected };
  return periodObjection(check, fact);
}

// "27 points" is the field that "points" names, in this block or in that of the subject.
function countedRival(check: Check, fact: Fact, rivals: readonly Fact[]): Fact | undefined {
  if (!isOtherField(check, fact)) return undefined;
  const named = [...rivals, ...factsOf(blocksNamed(subjectsOf(check).filter(({ strong }) => strong)))];
  const counted = named.filter(
    (rival) => rival.isValue && check.nouns.includes(rival.field) && isComparable(check.figure, check.targets, rival),
  );
  const [first] = counted;
  // In "a $1,150 discount off the list price" the words only describe the figure.
  const isBare = check.targets.some(({ unit }) => !unit) || (first && areAlike(fact, first));
  return isBare && first && !isStated(first, check) ? first : undefined;
}

/** Whether the words after a figure name another field than a fact's, and nothing beside it names the fact's. */
export function isOtherField(check: Check, fact: Fact): boolean {
  const [noun] = check.nouns;
  if (!noun || !fact.isValue || check.nouns.some((named) => isVariantOf(fact, named.key))) return false;
  return nearnessOf(check, termsApart(fact.field, noun)) < NEARNESS.adjacent;
}

function isVariantOf({ field }: Fact, key: string): boolean {
  return field.key.includes(key) && (field.key.startsWith(key) || key.length > 4);
}

function isUnsaid(check: Check, rival: Fact, rivals: readonly Fact[]): boolean {
  return rivals.every(
    (value) => value.field !== rival.field || !(isStated(value, check) || matches(check.figure, check.targets, value)),
  );
}

function periodObjection({ figure }: Check, fact: Fact): Objection | undefined {
  const known = fact.field.period ?? (fact.figure.kind === "quantity" ? fact.figure.period : undefined);
  if (figure.kind !== "quantity" || !figure.period || !known || figure.period === known) return undefined;
  return {
    kind: "problem",
    code: "wrong_unit",
    reason: "is given for another period than in the evidence",
    expected: fact,
  };
}

// "You earned $5" is `total_received`, though that is in another block than `total_spent`.
function oppositeOf(check: Check, fact: Fact): Fact | undefined {
  const { passage, grounds } = check.setting;
  const term = passage.terms.slice(Math.max(0, check.figure.from - 3), check.figure.from).findLast(Boolean);
  if (!term || fact.field.terms.has(term) || fact.field.terms.size < 2 || nearnessOf(check, [term]) < NEARNESS.adjacent)
    return undefined;
  const opposite = grounds.index.fieldsByTerm
    .get(term)
    ?.slice(0, 32)
    .find(
      (field) =>
        field.terms.size === fact.field.terms.size &&
        termsApart(field, fact.field).length === 1 &&
        field.qualifiers.join() === fact.field.qualifiers.join(),
    );
  if (!opposite || GENERIC_TERMS.has(term) || nearnessOf(check, termsApart(fact.field, opposite)) > NEARNESS.absent)
    return undefined;
  const [first] = opposite.values;
  if (!first || !areAlike(first, fact) || isStated(first, check)) return undefined;
  const isAsGeneral = first.block.labels.size === fact.block.labels.size || namingOf(check, fact.block) === "unnamed";
  return isAsGeneral ? first : undefined;
}

// A number without a unit may be taken from a field that has one: "the pH was 8.4".
function isBareFor(check: Check, rival: Fact): boolean {
  const isBare = check.figure.kind === "quantity" && !check.figure.alternative && !check.targets[0]?.unit;
  return isBare && rival.readings.length > 0 && !rival.readings[0]?.unit && isNamedInFull(check, rival.field);
}
