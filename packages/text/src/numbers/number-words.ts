import type { Qualification } from "../locales/language.js";
import { meaningsOf, numbersOf, phrasesOf, wordsOf } from "../locales/vocabulary.js";
import { phraseTable } from "../words/phrase-table.js";

// `locales/language.ts` says what each list holds.
export const CARDINALS = numbersOf(({ numbers }) => numbers?.cardinals);
export const DOUBTFUL_CARDINALS = numbersOf(({ numbers }) => numbers?.doubtfulCardinals);
export const NUMBER_JOINERS = wordsOf(({ numbers }) => numbers?.joiners);
export const ORDINALS = numbersOf(({ numbers }) => numbers?.ordinals);
export const ORDINAL_ENDINGS = wordsOf(({ numbers }) => numbers?.ordinalEndings);
export const STREAKS = phrasesOf(({ numbers }) => numbers?.streaks);
export const SCALES = numbersOf(({ numbers }) => numbers?.scales);
export const MONEY_SCALES = numbersOf(({ numbers }) => numbers?.moneyScales);
export const ONE = wordsOf(({ numbers }) => numbers?.one);
export const FRACTIONS = numbersOf(({ numbers }) => numbers?.fractions);
export const BEFORE_FRACTION = wordsOf(({ numbers }) => numbers?.beforeFraction);
export const AFTER_FRACTION = wordsOf(({ numbers }) => numbers?.afterFraction);
export const RATIOS = numbersOf(({ numbers }) => numbers?.ratios);
export const HALF_A = phrasesOf(({ numbers }) => numbers?.halfA);
export const AND_A_HALF = phrasesOf(({ numbers }) => numbers?.andAHalf);
export const FREQUENCIES = numbersOf(({ numbers }) => numbers?.frequencies);
export const IN_EVERY = phrasesOf(({ links }) => links?.inEvery);
export const IDIOMS = phrasesOf(({ numbers }) => numbers?.idioms);

export const FRACTION_SIGNS: ReadonlyMap<string, number> = new Map(
  Object.entries({ "½": 1 / 2, "⅓": 1 / 3, "⅔": 2 / 3, "¼": 1 / 4, "¾": 3 / 4 }),
);

export const HEDGES_BEFORE = phraseTable<Qualification>([
  ["about", "~ ≈"],
  ["over", ">"],
  ["under", "<"],
  ["atLeast", "≥ >="],
  ["atMost", "≤ <="],
  ...meaningsOf((language) => language.beforeFigure),
]);
export const HEDGES_AFTER = phraseTable(meaningsOf((language) => language.afterFigure));
