import { type Check, factOf, type Operand, type Problem } from "../context/check.js";
import { holds } from "../context/mentions.js";
import { clauseAround, hasCue } from "../context/passage.js";
import { baseOf } from "../derive/operands.js";
import type { Fact } from "../facts/fact.js";
import { comparisonObjection, movementObjection } from "./comparison.js";
import { type DirectionWord, directionOf, isHypothetical, wrongDirection } from "./direction-words.js";
import { isBefore, trendObjection } from "./trend.js";

/** Objects where "rose", "fell", "above" or "below" disagrees with the figures that it compares. */
export function directionObjection(check: Check): Problem | undefined {
  if (check.figure.kind !== "quantity") return undefined;
  const objection =
    signObjection(check) ??
    differenceObjection(check) ??
    movementObjection(check) ??
    comparisonObjection(check) ??
    trendObjection(check);
  return objection && !isHypothetical(check) ? objection : undefined;
}

// The evidence says `growth: -4.7%`, and the answer "up 4.7%".
function signObjection(check: Check): Problem | undefined {
  const fact = factOf(check);
  const value = fact?.readings[0]?.value;
  if (!fact || !value || fact.figure.kind !== "quantity") return undefined;
  const signs =
    check.verdict?.kind === "supported"
      ? check.verdict.facts.map((other) => Math.sign(other.readings[0]?.value ?? 0))
      : [];
  const isSignedRatio = value < 0 && fact.readings.some(({ unit }) => unit?.dimension === "ratio");
  if (!fact.field.isChange && !fact.text.startsWith("+") && !isSignedRatio)
    return temperatureObjection(check, fact, value);
  const word = directionOf(check);
  if (!word || signs.includes(word.sign) || (value > 0 && word.kind === "comparison" && !fact.figure.signed))
    return undefined;
  return wrongDirection(word, `the evidence has ${fact.text}`, fact);
}

// A debit may be written without its sign, but not a frost.
function temperatureObjection(
  { targets, figure, setting: { passage } }: Check,
  fact: Fact,
  value: number,
): Problem | undefined {
  const [said] = targets;
  if (
    said?.unit?.dimension !== "temperature" ||
    said.value * value >= 0 ||
    (fact.readings[0]?.unit ?? said.unit) !== said.unit
  )
    return undefined;
  const isWorded = hasCue(passage, figure.from - 3, figure.to + 2, "below", "difference", "fall");
  return isWorded ? undefined : { kind: "problem", code: "wrong_value", reason: "has the wrong sign", expected: fact };
}

// "$62 over budget" is a difference, and which of its two operands is the larger is known.
function differenceObjection(check: Check): Problem | undefined {
  const derivation = check.verdict?.kind === "derived" ? check.verdict.derivation : undefined;
  const [a, b, third] = derivation?.operands ?? [];
  if (!derivation || !a || !b || third || derivation.cost > 3 || !/^(?:difference|change)$/.test(derivation.operation))
    return undefined;
  const word = directionOf(check) ?? speedOf(check, a);
  // A loss that "grew" is a number that fell, but a frost is plainly below zero.
  if (!word || ((a.reading.value < 0 || b.reading.value < 0) && a.reading.unit?.dimension !== "temperature"))
    return undefined;
  const [first, second] = [standingOf(check, a, b, word), standingOf(check, b, a, word)];
  if (first === second) return undefined;
  const [subject, reference] = first > second ? [b, a] : [a, b];
  const sign = Math.sign(
    a.reading.unit && b.reading.unit
      ? baseOf(subject.reading) - baseOf(reference.reading)
      : subject.reading.value - reference.reading.value,
  );
  // A change is measured from its base, so one that is measured from the other end is some other figure by chance.
  if (sign === word.sign || (derivation.operation === "change" && reference !== b)) return undefined;
  return wrongDirection(word, `${subject.text} is ${sign > 0 ? "more" : "less"} than ${reference.text}`, undefined);
}

// How surely an operand is what the other one is measured against.
function standingOf(check: Check, operand: Operand, other: Operand, word: DirectionWord): number {
  const { passage } = check.setting;
  const [fact, otherFact] = [operand, other].map(({ facts }) => (facts.length === 1 ? facts[0] : undefined));
  const at = operand.check?.setting === check.setting ? operand.check.figure.from : -1;
  const [, end] = clauseAround(passage, word.at);
  const isEarlier = fact && (otherFact ? isBefore(fact, otherFact) : fact.field.qualifiers.includes("previous"));
  if (word.kind === "movement") return isEarlier ? 2 : at > 0 && hasCue(passage, at - 1, at, "from") ? 1 : 0;
  if (
    at > word.at &&
    at < end &&
    !passage.tokens.slice(word.at, at).some(({ lower }) => lower === "at" || lower === "with" || lower === ":")
  )
    return 3;
  const object = passage.mentions.find(({ from, compared }) => compared && from > word.at && from < end);
  if (object && fact && otherFact && fact.block !== otherFact.block) return holds(object, fact.block) ? 2 : 0;
  if (!fact || fact.block !== otherFact?.block || fact.field.qualifiers.length === 0) return 0;
  const isSubject = passage.terms
    .slice(0, word.at)
    .some((term) => term && fact.field.terms.has(term) && !otherFact.field.terms.has(term));
  return isSubject || otherFact.field.qualifiers.length > 0 ? 0 : 1;
}

// Faster is less of a time, and more of a speed.
function speedOf({ figure: { to: at }, setting: { passage } }: Check, { reading }: Operand): DirectionWord | undefined {
  const dimension = reading.unit?.dimension ?? "";
  if (!hasCue(passage, at, at + 1, "faster", "slower") || !dimension.endsWith("duration")) return undefined;
  const sign = hasCue(passage, at, at + 1, "faster") === (dimension === "duration") ? -1 : 1;
  return { at, text: passage.tokens[at]?.text ?? "", sign, kind: "comparison" };
}
