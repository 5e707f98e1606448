import { flatMap, PARTS_OF_YEAR, phraseAt, RANK_WORDS } from "@cip-feed/text";
import type { Check } from "../context/check.js";
import { datesOf } from "../context/mentions.js";
import type { Passage } from "../context/passage.js";
import type { Fact } from "../facts/fact.js";
import { factOperands, type Group } from "./operands.js";

const COST = 1;
const MAX_RUNS = 4;

/** The stretches of a breakdown that a statement sums up in a word: "the top three", "the second quarter". */
export function runsFor({ setting: { passage, grounds } }: Check): Group[] {
  const { breakdowns } = grounds.index;
  if (breakdowns.length === 0) return [];
  const months = monthsOfPartIn(passage);
  return flatMap(breakdowns, (values) => {
    if (values[0] && monthOf(values[0]) !== undefined) return months ? partsOfYear(values, months) : [];
    return ranksPicked(passage, values);
  }).map((run) => [flatMap(run, (fact) => factOperands(fact, COST).slice(-1)), COST]);
}

function ranksPicked({ figures, tokens }: Passage, values: readonly Fact[]): (readonly Fact[])[] {
  return flatMap(figures, (figure) => {
    const [reading] = figure.kind === "quantity" ? figure.readings : [];
    const count = reading && !reading.unit && reading.value < values.length ? reading.value : 0;
    const word =
      count > 1 && (phraseAt(RANK_WORDS, tokens, figure.from - 1) ?? phraseAt(RANK_WORDS, tokens, figure.to));
    if (!word) return [];
    if (word.values[0] !== "next") return [word.values[0] === "first" ? values.slice(0, count) : values.slice(-count)];
    return Array.from({ length: MAX_RUNS }, (_, skipped) => values.slice(skipped + 1, skipped + 1 + count));
  });
}

function monthsOfPartIn({ tokens }: Passage): number | undefined {
  const word = tokens.find(({ lower }) => PARTS_OF_YEAR.has(lower));
  return word && PARTS_OF_YEAR.get(word.lower);
}

function partsOfYear(values: readonly Fact[], months: number): Fact[][] {
  const parts: Fact[][] = [];
  for (const [at, fact] of values.entries()) {
    if (at === 0 || ((monthOf(fact) ?? 1) - 1) % months === 0) parts.push([]);
    parts.at(-1)?.push(fact);
  }
  return parts;
}

function monthOf({ block }: Fact): number | undefined {
  return datesOf(block)[0]?.readings[0]?.month;
}
