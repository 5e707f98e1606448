import { stem } from "porter2";
import { wordsOf } from "../locales/vocabulary.js";
import { remembered } from "./remembered.js";

/** The stemmer is for English. In these alphabets, a word's first letters stand in for its stem. */
const INFLECTED_ALPHABET = /^[\u0370-\u04ff]/;
const LETTERS_BEFORE_ENDING = 6;
/** A longer run of letters is no word, and the stemmer's time grows faster than its length. */
const LONGEST_WORD = 40;
const IRREGULAR_FORMS: ReadonlyMap<string, string> = new Map(
  [...wordsOf((language) => language.irregularForms)].map((pair) => pair.split(":") as [string, string]),
);

/** What the forms of a lower-case word have in common: "spends", "spending" and "spent" give "spend". */
export const stemOf: (word: string) => string = remembered((word) => {
  if (INFLECTED_ALPHABET.test(word)) return word.slice(0, LETTERS_BEFORE_ENDING);
  return word.length > LONGEST_WORD ? word : stem(IRREGULAR_FORMS.get(word) ?? word);
});
