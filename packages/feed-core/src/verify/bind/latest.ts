import { type Check, type Objection, placeOfFact } from "../context/check.js";
import { datesOf, holds } from "../context/mentions.js";
import { clauseAround, hasCue } from "../context/passage.js";
import { blocksNamed, factsOf, isStated, subjectsOf } from "../context/surroundings.js";
import type { Fact } from "../facts/fact.js";
import { isFormOf, isStatistic } from "../facts/fields.js";
import { areAlike, matches } from "../match/match.js";
import { isQualifierMeant } from "./qualifiers.js";

/** Objects where an older value is given as the present one, and the evidence has a `latest_…` field that differs. */
export function latestObjection(check: Check, fact: Fact): Objection | undefined {
  if (!fact.isValue || !check.setting.grounds.index.fieldsByTerm.has("latest") || !isGivenAsPresent(check))
    return undefined;
  const subjects = subjectsOf(check);
  if (subjects.some(({ date }) => date) || datesOf(fact.block).length === 0) return undefined;
  if (fact.field.qualifiers.some((sense) => !isStatistic(sense) || isQualifierMeant(check, sense))) return undefined;
  const named = subjects.filter((mention) => holds(mention, fact.block));
  const [expected, another] = factsOf(blocksNamed(named, 4)).filter(
    (other) =>
      other.field.terms.has("latest") &&
      areAlike(other, fact) &&
      (other.block === fact.block || isFormOf(other.field, fact.field)) &&
      named.every((mention) => holds(mention, other.block)),
  );
  if (!expected || another || isStated(expected, check) || matches(check.figure, check.targets, expected))
    return undefined;
  return {
    kind: "problem",
    code: "wrong_field",
    reason: `is an earlier value, that of ${placeOfFact(fact)}`,
    expected,
  };
}

function isGivenAsPresent({ figure, setting: { passage, leadIn, header } }: Check): boolean {
  const [start] = clauseAround(passage, figure.from);
  if (header || hasCue(passage, start, figure.from, "from", "than")) return false;
  return hasCue(passage, start, figure.from, "present") || (start === 0 && !!leadIn?.passage.allCues.has("present"));
}
