import { type PhraseTable, phraseTable, wordSet } from "../words/phrase-table.js";
import type { Language, Phrases, PhrasesBy } from "./language.js";
import { LANGUAGES } from "./languages.js";

/** One list of every language, as one string. */
export function listOf(pick: (language: Language) => Phrases | undefined): Phrases {
  return LANGUAGES.map((language) => pick(language) ?? "").join(" ");
}

/** One list of single words of every language. */
export function wordsOf(pick: (language: Language) => Phrases | undefined): ReadonlySet<string> {
  return wordSet(listOf(pick));
}

/** One list of phrases of every language. */
export function phrasesOf(pick: (language: Language) => Phrases | undefined): PhraseTable<true> {
  return phraseTable([[true, listOf(pick)]]);
}

/** One group of lists of every language, as pairs of a meaning and its phrases. */
export function meaningsOf<M extends string>(pick: (language: Language) => PhrasesBy<M> | undefined): [M, Phrases][] {
  return LANGUAGES.flatMap((language) => Object.entries(pick(language) ?? {}) as [M, Phrases][]);
}

/** One group of words for numbers of every language. */
export function numbersOf(pick: (language: Language) => PhrasesBy<number> | undefined): PhraseTable<number> {
  return phraseTable(meaningsOf<string>(pick).map(([value, phrases]) => [Number(value), phrases]));
}

/** A list of phrases as a regular expression that matches any of them. */
export function patternOf(phrases: Phrases): string {
  const escaped = [...wordSet(phrases)].map((phrase) => phrase.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
  return escaped.join("|").replaceAll("_", " ");
}
