import { DETERMINERS, LINKS, phraseAt, QUALIFIER_KEYS } from "@cip-feed/text";
import { type Check, factOf, type Problem } from "../context/check.js";
import { clauseAround, hasCue, onlyWords } from "../context/passage.js";
import { factsOf } from "../context/surroundings.js";
import type { Fact } from "../facts/fact.js";
import { isFormOf } from "../facts/fields.js";
import { areAlike } from "../match/match.js";
import { type DirectionWord, directionAt, wrongDirection } from "./direction-words.js";

/** Checks "rose from A to B" and "B, down from A", at the figure after "from". */
export function movementObjection(check: Check): Problem | undefined {
  const { figure, setting } = check;
  const { passage } = setting;
  const start = Math.max(0, figure.from - 4);
  const offset = passage.cues.slice(start, figure.from).findLastIndex((cues) => cues.includes("from"));
  if (offset < 0) return undefined;
  const at = start + offset;
  const earlier = factOf(check);
  if (
    !earlier?.isValue ||
    setting.checks.some(
      (other) => other.figure.kind === "quantity" && other.figure.from > at && other.figure.from < figure.from,
    )
  )
    return undefined;
  const alike = setting.checks.filter((other) => other !== check && isCounterpart(earlier, factOf(other)));
  const after = alike.find(
    (other) => other.figure.from > figure.from && hasCue(passage, other.figure.from - 2, other.figure.from, "to"),
  );
  const before = alike.findLast((other) => other.figure.from < figure.from);
  const isOwnTo =
    before &&
    hasCue(passage, before.figure.from - 2, before.figure.from, "to") &&
    passage.clauses[before.figure.from] === passage.clauses[at];
  const laterCheck = isOwnTo ? before : (after ?? before);
  const later = laterCheck
    ? factOf(laterCheck)
    : earlier.field.qualifiers.includes("previous")
      ? plainFormOf(earlier)
      : undefined;
  const word = movementNear(check, at, laterCheck);
  return later && word && disagreement(word, later, earlier);
}

// The last word of movement before "from", unless it belongs to another figure's "from".
function movementNear(
  { setting: { passage } }: Check,
  from: number,
  later: Check | undefined,
): DirectionWord | undefined {
  const [start, end] = clauseAround(passage, from);
  const reach = start === from - 1 ? clauseAround(passage, Math.max(0, start - 1))[0] : start;
  for (let at = from - 1; at >= reach && !hasCue(passage, at, at + 1, "from"); at--) {
    const word = directionAt(passage, at);
    if (word?.kind === "movement") return word;
  }
  // German and Chinese put the verb later.
  for (let at = from + 1; later && at < Math.min(end, later.figure.to + 1); at++) {
    const word = directionAt(passage, at);
    if (word?.kind === "movement") return word;
  }
  return undefined;
}

/** Checks "A, above the limit of B" and "A is less than B", at B. */
export function comparisonObjection(check: Check): Problem | undefined {
  const { figure, setting } = check;
  const { passage } = setting;
  const reference = factOf(check);
  const word = comparisonBefore(check);
  if (!reference?.isValue || !word || figure.kind !== "quantity") return undefined;
  const earlier = setting.checks.findLast(
    (other) =>
      other.figure.from < word.at &&
      isCounterpart(reference, factOf(other)) &&
      !hasCue(passage, other.figure.from - 2, other.figure.from, "from"),
  );
  const subject = earlier ? factOf(earlier) : impliedSubject(check, reference);
  if (!subject || hasCue(passage, earlier?.figure.to ?? word.at, word.at, "turn", "other")) return undefined;
  // In "148, with a target below 100" it is the target that is below.
  const start = earlier?.figure.to ?? 0;
  if (
    passage.tokens.slice(start, word.at).some((_, offset) => phraseAt(QUALIFIER_KEYS, passage.tokens, start + offset))
  )
    return undefined;
  const isOtherSubject = passage.mentions.some(
    ({ from, strong, date }) => strong && !date && earlier && from > earlier.figure.to && from < word.at,
  );
  return isOtherSubject ? undefined : disagreement(word, subject, reference);
}

// In "it is over the limit of 11" the subject is the plain value beside the limit, unless the statement gives another.
function impliedSubject(check: Check, reference: Fact): Fact | undefined {
  const givesAnother = check.setting.checks.some((other) => {
    const fact = other === check ? undefined : factOf(other);
    return fact?.isValue && fact.block !== reference.block && areAlike(fact, reference);
  });
  return reference.field.qualifiers.length === 1 && !givesAnother ? plainFormOf(reference) : undefined;
}

function comparisonBefore({ figure, setting: { passage, checks } }: Check): DirectionWord | undefined {
  const [start] = clauseAround(passage, figure.from);
  const last =
    checks.findLast((other) => other.figure.kind === "quantity" && other.figure.to <= figure.from)?.figure.to ?? 0;
  for (let at = figure.from - 2; at >= Math.max(start, last, figure.from - 7); at--) {
    const word = directionAt(passage, at);
    if (word?.kind !== "comparison") continue;
    const isObject =
      onlyWords(passage, at + 1, at + 2, DETERMINERS) &&
      !/^(?:at|with|to|:)$/.test(passage.tokens[figure.from - 1]?.lower ?? "");
    // "More than 600" alone is a hedge.
    const isHedge =
      passage.tokens[at + 1]?.lower === "than" && at + 2 === figure.from && !onlyWords(passage, at - 1, at, LINKS);
    return isObject && !isHedge ? word : undefined;
  }
  return undefined;
}

/** Whether two facts can be compared: two fields of one block, or one field of two. */
export function isCounterpart(fact: Fact, other: Fact | undefined): boolean {
  if (!other?.isValue || other === fact || !areAlike(fact, other) || other.field.isChange !== fact.field.isChange)
    return false;
  if (other.block === fact.block) return other.field !== fact.field;
  return other.field === fact.field || isFormOf(fact.field, other.field) || isFormOf(other.field, fact.field);
}

// The one plain value beside a limit or an earlier value.
function plainFormOf(fact: Fact): Fact | undefined {
  const plain = factsOf([fact.block]).filter(
    (other) => isCounterpart(fact, other) && other.field.qualifiers.length === 0,
  );
  return plain.length === 1 ? plain[0] : undefined;
}

/** The problem of a word that says the opposite of how one fact stands to another. */
export function disagreement(word: DirectionWord, subject: Fact, reference: Fact): Problem | undefined {
  const [a, b] = [subject.readings[0], reference.readings[0]];
  // A loss that "grew" is a number that fell.
  if (!a || !b || (a.value < 0 && b.value < 0 && a.unit?.dimension !== "temperature")) return undefined;
  const sign = Math.sign(a.value * (a.unit?.factor ?? 1) - b.value * (b.unit?.factor ?? 1));
  if (sign === 0 || sign === word.sign) return undefined;
  return wrongDirection(word, `${subject.text} is ${sign > 0 ? "more" : "less"} than ${reference.text}`, undefined);
}
