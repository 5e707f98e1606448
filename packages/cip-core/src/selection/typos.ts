import { editsBetween } from "../scaffold/spelling.js";

/** Among short words one edit makes another word: "send" is no slip for "spend", nor "change" for "charge". */
const SHORTEST = 5;
const SHORTEST_WITH_WRONG_LETTER = 7;
/** A word that is spelt by ear, as "budjet" or "budgit", may be a letter shorter. */
const SHORTEST_BY_EAR = 6;

/** Finds the known word that an unknown one is a slip for, by what both become when they lose a letter. */
export class TypoIndex {
  readonly #byVariant = new Map<string, string>();

  constructor(words: Iterable<string>) {
    for (const word of words) {
      if (word.length < SHORTEST) continue;
      for (let at = 1; at <= word.length; at++) {
        const variant = without(word, at);
        if (!this.#byVariant.has(variant)) this.#byVariant.set(variant, word);
      }
    }
  }

  correct(typed: string): string | undefined {
    if (typed.length < SHORTEST) return undefined;
    for (let at = typed.length; at >= 1; at--) {
      const word = this.#byVariant.get(without(typed, at));
      if (word !== undefined && isSlip(typed, word)) return word;
    }
    return undefined;
  }
}

function without(word: string, at: number): string {
  return word.slice(0, at) + word.slice(at + 1);
}

function isSlip(typed: string, word: string): boolean {
  if (editsBetween(typed, word) !== 1) return false;
  const isSwap = (): boolean => [...typed].sort().join("") === [...word].sort().join("");
  if (typed.length !== word.length || word.length >= SHORTEST_WITH_WRONG_LETTER || isSwap()) return true;
  return word.length >= SHORTEST_BY_EAR && soundOf(typed) === soundOf(word);
}

/** The first vowel is kept, since it is most often the stressed one: "litter" is no slip for "letter". */
function soundOf(word: string): string {
  return word
    .replace(/(?<=[aeiou][^aeiou]+)[aeiouy]/g, "a")
    .replace(/[ksz]/g, "c")
    .replaceAll("j", "g");
}
