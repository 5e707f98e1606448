import { withFewMarks } from "../scaffold/spelling.js";
import { FUNCTION_WORDS } from "./word-lists.js";

/** Scripts that put no spaces between words, or glue endings on. Each character is a word, and pairs do the rest. */
const UNSPACED =
  "\\p{scx=Han}\\p{scx=Hiragana}\\p{scx=Katakana}\\p{sc=Hangul}\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}\\p{sc=Myanmar}";
const ANY_WORD = new RegExp(
  `(?=\\p{L})[${UNSPACED}]\\p{M}{0,4}|(?:(?![${UNSPACED}])[\\p{L}\\p{M}]){1,40}|\\p{N}+`,
  "gu",
);
const STARTS_UNSPACED = new RegExp(`^[${UNSPACED}]`, "u");
const HIRAGANA = /^\p{sc=Hiragana}/u;

/** The words of a text in lower case, without accents or apostrophes. */
export function splitWords(text: string): string[] {
  const lower = text.toLowerCase();
  const bare = withFewMarks(lower.replace(/['’‘ʼ´\p{Cf}]/gu, ""))
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "");
  return bare.normalize("NFC").toLowerCase().match(ANY_WORD) ?? [];
}

/** Japanese writes its particles and endings in hiragana. */
export function isFunctionWord(word: string): boolean {
  return FUNCTION_WORDS.has(word) || HIRAGANA.test(word);
}

export function isUnspaced(word: string): boolean {
  return STARTS_UNSPACED.test(word);
}

export function isNumber(word: string): boolean {
  return /^\d/.test(word);
}
