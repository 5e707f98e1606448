import { lazy } from "@cip-feed/text";
import { wordsOf } from "./field-names.js";

/** Whether a name or a label holds one of some phrases. */
export type PhraseTest = (text: string) => boolean;

/** Scripts that put no spaces between words. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/u;

function sourceOf(phrase: string): string {
  const parts = (UNSPACED.test(phrase) ? `*${phrase}*` : phrase).split(" ");
  return parts
    .map((part) => part.replace(/[^*]+/, (word) => wordsOf(word).join(" ")).replaceAll("*", "\\S*"))
    .join(" ");
}

function testOf(list: string, before: string, after: string): PhraseTest {
  const pattern = lazy(
    () =>
      new RegExp(
        `${before}(?:${list
          .trim()
          .split(/\s*,\s*/)
          .map(sourceOf)
          .join("|")})${after}`,
      ),
  );
  return (text) => pattern().test(wordsOf(text).join(" "));
}

/** Finds phrases among the words of a text, whatever their case and accents. `*` stands for the rest of a word. */
export function anyOf(list: string): PhraseTest {
  return testOf(list, "(?:^| )", "(?: |$)");
}

/** As `anyOf`, for a text that is one of the phrases and nothing else. */
export function oneOf(list: string): PhraseTest {
  return testOf(list, "^", "$");
}
