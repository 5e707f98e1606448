import { lazy } from "../lazy.js";
import { LANGUAGES } from "../locales/languages.js";
import { listOf, wordsOf } from "../locales/vocabulary.js";
import { type PhraseTable, phraseTable, wordSet } from "./phrase-table.js";
import { tokenize } from "./tokens.js";

/** Words that name nothing. */
export const STOP_WORDS = wordsOf((language) => language.stopWords);
export const ARTICLES = wordsOf(({ links }) => links?.article);
export const BETWEEN = wordsOf(({ links }) => links?.between);
export const AND = wordsOf(({ links }) => links?.and);

const THROUGH_LIST = `- – — ~ 〜 ${listOf(({ links }) => links?.through)}`;

/** What stands between the two ends of a span of days or times. */
export const THROUGH = wordSet(THROUGH_LIST);

/** What joins two numbers: as a range, in a list, or as a part and its whole. */
export const JOINERS: PhraseTable<"range" | "list" | "part"> = phraseTable([
  ["range", `→ -> ${THROUGH_LIST}`],
  ["list", listOf(({ links }) => `${links?.and ?? ""} ${links?.or ?? ""}`)],
  ["part", `/ ${listOf(({ links }) => links?.outOf)}`],
]);

/** The start of a text is enough to tell its language by. */
const SAMPLE = 2000;
const commonWords = lazy(() =>
  LANGUAGES.map(({ tag, stopWords = "", commonWords = "" }) => ({
    tag,
    words: wordSet(`${stopWords} ${commonWords}`),
  })),
);

/** The tag of the language that has most of a text's words among its commonest, if one has more than any other. */
export function languageOf(text: string): string | undefined {
  const tokens = tokenize(text.slice(0, SAMPLE));
  const [first, second] = commonWords()
    .map(({ tag, words }) => ({ tag, count: tokens.filter(({ lower }) => words.has(lower)).length }))
    .sort((a, b) => b.count - a.count);
  return first && second && first.count > second.count ? first.tag : undefined;
}
