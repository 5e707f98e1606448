import { type Check, type Objection, placeOfFact } from "../context/check.js";
import { datesOf, holds, type Mention } from "../context/mentions.js";
import { blocksNamed, factsOf, isStated, subjectsOf } from "../context/surroundings.js";
import type { Fact } from "../facts/fact.js";
import { isLinked } from "./grip.js";

/** Objects where one record's or one month's value is given as its subject's total: "Food came to $44.60 in all". */
export function partObjection(check: Check, fact: Fact): Objection | undefined {
  const { passage, grounds, sentence } = check.setting;
  const isDay = datesOf(fact.block)[0]?.readings[0]?.day !== undefined;
  const saysTotal = passage.allCues.has("sum") || (isDay && passage.tokens.some(({ lower }) => lower === "came"));
  if (!saysTotal || !fact.isValue || datesOf(fact.block).length !== 1 || (!isDay && sentence.firm)) return undefined;
  const [subject, other] = subjectsOf(check).filter((mention) => mention.date || holds(mention, fact.block));
  const isNarrowed = /\b(?:last|this|that|latest|recent|single|one|each|per|a|largest|biggest)\b/i;
  if (!subject || other || subject.date || !isLinked(check, subject) || isNarrowed.test(passage.text)) return undefined;
  if (grounds.question.mentions.some(({ date }) => date) || isNarrowed.test(grounds.question.text)) return undefined;
  const expected = totalOf(subject);
  if (!expected || isStated(expected, check)) return undefined;
  return { kind: "problem", code: "wrong_field", reason: `is only one part, that in ${placeOfFact(fact)}`, expected };
}

function totalOf(subject: Mention): Fact | undefined {
  const sums = blocksNamed([subject], 8).filter(
    (block) => block.evidence.type === "calc" && datesOf(block).length === 0,
  );
  return factsOf(sums).find(({ field, isValue }) => isValue && field.terms.has("total"));
}
