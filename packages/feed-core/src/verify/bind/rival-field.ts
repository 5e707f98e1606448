import { EXCLUDERS, flatMap } from "@cip-feed/text";
import type { Check } from "../context/check.js";
import { clauseAround, hasCue } from "../context/passage.js";
import { factsOf, isStated } from "../context/surroundings.js";
import type { Fact } from "../facts/fact.js";
import { GENERIC_TERMS } from "../facts/fields.js";
import { areAlike } from "../match/match.js";
import { isNamedInFull, NEARNESS, nearnessOf, termsApart } from "./naming.js";
import { isQualifierMeant } from "./qualifiers.js";

/** Whether a statement speaks of a rival field of the same block, and not of the one that has its figure. */
export function isRivalMeant(check: Check, rival: Fact, fact: Fact): boolean {
  const senses = (field: Fact["field"], other: Fact["field"]): Fact["field"]["qualifiers"] =>
    field.qualifiers.filter((sense) => !other.qualifiers.includes(sense));
  const [ownSenses, rivalSenses] = [senses(fact.field, rival.field), senses(rival.field, fact.field)];
  const period = check.figure.kind === "quantity" ? check.figure.period : undefined;
  const own = nearnessOf(check, termsApart(fact.field, rival.field));
  if (own >= NEARNESS.clause || (period && period === fact.field.period)) return false;
  if (!rivalSenses.every((sense) => isQualifierMeant(check, sense))) return false;
  if (ownSenses.length > 0 && ownSenses.every((sense) => isQualifierMeant(check, sense))) return false;
  if (isNamed(check, rival, fact, own)) return true;
  if (period && period === rival.field.period && !fact.field.period && !isEchoed(check, fact)) return true;
  // "It is now $899" is the `price`, and not the `list_price`.
  const isNarrower =
    [...rival.field.terms].every((term) => fact.field.terms.has(term)) &&
    rival.field.terms.size < fact.field.terms.size;
  if (
    isNarrower &&
    hasCue(check.setting.passage, check.figure.from - 2, check.figure.from, "present") &&
    !fact.field.terms.has("current")
  )
    return true;
  if (ownSenses.length === 0 || isStatedBefore(check, rival)) return false;
  return rivalSenses.length === 0
    ? isPlainFormOf(rival, fact)
    : check.setting.header !== undefined || nearnessOf(check, termsApart(rival.field, fact.field)) > NEARNESS.absent;
}

function isNamed(check: Check, rival: Fact, fact: Fact, own: number): boolean {
  const named = nearnessOf(check, termsApart(rival.field, fact.field));
  if (named === NEARNESS.adjacent && (check.setting.header || isNamedInFull(check, rival.field))) return true;
  const apart = termsApart(rival.field, fact.field);
  const isToldApart = apart.length > 1 && apart.every((term) => nearnessOf(check, [term]) >= NEARNESS.clause);
  if (named === NEARNESS.adjacent && own === NEARNESS.absent && isToldApart) return true;
  const verb = check.setting.passage.terms[check.figure.from - 1];
  const isOnlyOne = (term: string): boolean =>
    factsOf([fact.block]).every(({ field }) => field === rival.field || !field.terms.has(term));
  if (
    own === NEARNESS.absent &&
    verb &&
    verb === [...rival.field.terms].at(-1) &&
    !GENERIC_TERMS.has(verb) &&
    isOnlyOne(verb) &&
    fact.field.names.length > 0
  )
    return true;
  if (own === NEARNESS.statement && !isStated(fact, check)) return false;
  return (
    (named >= NEARNESS.clause && isAloneWith(check, rival, fact)) ||
    (own === NEARNESS.absent && isTopic(check, rival, fact))
  );
}

// "The bloodwork cost $72": the clause has one figure and names one field, with which it compares nothing.
function isAloneWith(check: Check, rival: Fact, fact: Fact): boolean {
  const { passage, checks } = check.setting;
  const [start, end] = clauseAround(passage, check.figure.from);
  const isAlike = ({ figure, targets }: Check): boolean =>
    figure.kind === check.figure.kind &&
    targets[0]?.unit?.dimension === check.targets[0]?.unit?.dimension &&
    !(figure.kind === "quantity" && figure.alternative);
  if (
    checks.some(
      (other) =>
        other !== check &&
        isAlike(other) &&
        other.figure.from >= start &&
        other.figure.from < end &&
        !passage.mentions.some(({ from, to }) => from <= other.figure.from && other.figure.to <= to),
    )
  )
    return false;
  if (hasCue(passage, start, end, "than", "above", "below", "negation", "rise", "fall", "difference")) return false;
  const apart = termsApart(rival.field, fact.field);
  const places = apart.map((term) => passage.terms.findIndex((other, at) => other === term && at >= start && at < end));
  const isFree = (at: number): boolean =>
    at >= 0 &&
    !passage.tokens
      .slice(Math.max(start, at - 3), at)
      .some(({ lower }) => EXCLUDERS.has(lower) && !rival.field.key.includes(lower)) &&
    !passage.mentions.some(({ from, to, date }) => !date && from <= at && at < to) &&
    !passage.figures.some(({ kind, to }) => kind === "quantity" && to === at && at !== check.figure.to);
  // Where the fact's field has no name of its own, a word of the rival's may as well describe it.
  return termsApart(fact.field, rival.field).length > 0 && places.length > 0 && places.every(isFree);
}

// Under "Protein by meal:", the one figure of "Lunch: 49 g" is protein.
function isTopic(check: Check, rival: Fact, fact: Fact): boolean {
  const { passage, leadIn, sentence, grounds, checks } = check.setting;
  if (
    sentence.line.kind !== "item" ||
    checks.some((other) => other !== check && other.figure.kind === check.figure.kind)
  )
    return false;
  const isBare = passage.terms.every(
    (term, at) => !term || [...passage.mentions, check.figure].some(({ from, to }) => from <= at && at < to),
  );
  const topics = flatMap([leadIn?.passage, grounds.question], (text) => text?.terms ?? []);
  const isTopical = (term: string): boolean => topics.includes(term);
  return (
    isBare && (rival.field.names[0]?.every(isTopical) ?? false) && !termsApart(fact.field, rival.field).some(isTopical)
  );
}

// Whether the fact's field is spoken of anywhere near, as a rate may be monthly without its key saying so.
function isEchoed(check: Check, { field }: Fact): boolean {
  const { passage, previous, grounds } = check.setting;
  const words = flatMap([passage, previous?.passage, grounds.question], (text) => text?.terms ?? []);
  return (
    field.names.length === 0 ||
    field.qualifiers.length > 0 ||
    [...field.terms].some((term) => words.includes(term)) ||
    passage.allCues.has("sum")
  );
}

// `result` is the plain form of `previous_result`, `amount` of `budget`, and so is the only other value of its kind.
function isPlainFormOf(plain: Fact, qualified: Fact): boolean {
  const { field, block } = plain;
  if (field.isChange) return false;
  if (
    field.names.length === 0 ||
    field.terms.has("current") ||
    [...field.terms].some((term) => qualified.field.terms.has(term))
  )
    return true;
  const isChoice = (other: Fact): boolean =>
    other.isValue && other.field !== field && other.field.qualifiers.length === 0 && areAlike(other, plain);
  return (
    qualified.field.terms.size <= 2 &&
    qualified.readings[0]?.unit !== undefined &&
    !factsOf([block]).some(isChoice) &&
    /^(?:previous|target)$/.test(qualified.field.qualifiers.join())
  );
}

function isStatedBefore(check: Check, rival: Fact): boolean {
  const { previous, leadIn } = check.setting;
  return [previous, leadIn].some((setting) => setting && isStated(rival, check, setting));
}
