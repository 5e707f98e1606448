import { flatMap, phraseAt, QUALIFIER_KEYS, tokenize } from "@cip-feed/text";
import { type Check, factOf, type Problem } from "../context/check.js";
import { datesOf } from "../context/mentions.js";
import { hasCue } from "../context/passage.js";
import { factsOf } from "../context/surroundings.js";
import { secondsOf } from "../derive/moments.js";
import type { Fact } from "../facts/fact.js";
import { dateOf } from "../match/match.js";
import { disagreement, isCounterpart } from "./comparison.js";
import { directionAt, directionOf } from "./direction-words.js";

/** Checks the one word of movement in a statement that gives a present value: "it went up, and is now $30, not $35". */
export function trendObjection(check: Check): Problem | undefined {
  const { passage, checks } = check.setting;
  const later = factOf(check);
  if (!later?.isValue || later.field.isChange || !(passage.allCues.has("rise") || passage.allCues.has("fall")))
    return undefined;
  const stated = flatMap(checks, (other) => factOf(other) ?? []);
  const isAlone = stated.filter(({ figure, isValue }) => isValue && figure.kind === "quantity").length <= 2;
  if (!isAlone && !hasCue(passage, check.figure.from - 3, check.figure.from, "to")) return undefined;
  const words = flatMap(passage.cues, (cues, at) =>
    cues.length === 0 || (at > 0 && cues === passage.cues[at - 1]) ? [] : (directionAt(passage, at) ?? []),
  );
  const [word, second] = words.filter(({ kind }) => kind === "movement");
  if (!word || second || passage.allCues.has("negation") || checks.some((other) => directionOf(other)?.at === word.at))
    return undefined;
  const between = [Math.min(word.at, check.figure.from), Math.max(word.at, check.figure.from)] as const;
  if (
    hasCue(passage, ...between, "turn") ||
    checks.some(({ figure }) => figure.kind === "quantity" && figure.from > between[0] && figure.from < between[1])
  )
    return undefined;
  const isTo =
    word.at < check.figure.from && check.figure.from - word.at < 4 && hasCue(passage, word.at, check.figure.from, "to");
  const isEarlier = (fact: Fact): boolean => isCounterpart(later, fact) && isBefore(fact, later);
  const [earlier, another] = [
    ...new Set([
      ...stated.filter(isEarlier),
      ...(isTo && !passage.allCues.has("from") ? factsOf([later.block]).filter(isEarlier) : []),
    ]),
  ];
  return earlier && !another && (isTo || isAlone) ? disagreement(word, later, earlier) : undefined;
}

/** Whether one fact is an earlier value of another, by its key, its block's label or its date. */
export function isBefore(fact: Fact, other: Fact): boolean {
  const [isOld, isOtherOld] = [fact, other].map(
    (one) => one.field.qualifiers.includes("previous") || (fact.block !== other.block && isLabelledPrevious(one)),
  );
  if (isOld !== isOtherOld) return isOld === true;
  const [first, second] = [fact, other].map(timeOf);
  const isSameMeasure = fact.field === other.field || (fact.block === other.block && fact.field.figures.length > 0);
  return isSameMeasure && first !== undefined && second !== undefined && first < second;
}

function isLabelledPrevious({ block }: Fact): boolean {
  const words = flatMap([...block.labels.values()].slice(0, 1), ({ text }) => tokenize(text));
  return words.some((_, at) => phraseAt(QUALIFIER_KEYS, words, at)?.values.includes("previous"));
}

function timeOf({ field, block }: Fact): number | undefined {
  const parts = (field.figures.map(dateOf).find(Boolean) ?? datesOf(block)[0])?.readings[0];
  return parts && secondsOf({ year: parts.year ?? 0, month: parts.month ?? 3 * (parts.quarter ?? 1), day: parts.day });
}
