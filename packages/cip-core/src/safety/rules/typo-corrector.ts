import { ORDINARY_WORDS, VITAL_WORDS } from "./typo-words.js";

/** Among shorter words, a missing, extra or wrong letter too often makes another word: "beach" and "bleach". */
const LONG_WORD = 8;
const KEYBOARD_ROWS = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];
const VOWEL = /[aeiouy]/;
/** Endings that make another form of a word, which a rule may have left out on purpose. */
const ENDING = /^[sdry]$/;

/**
 * Mends the slips of someone typing in a hurry, toward the words of a set of rules. With no dictionary to say what is
 * a word, it takes only the kinds of slip that seldom make one. "Skill" and "bill" are no slips for "kill".
 */
export class TypoCorrector {
  readonly #known: ReadonlySet<string>;
  /** By length and first letter. */
  readonly #byShape = new Map<string, string[]>();

  /** `words` are in lower case. */
  constructor(words: Iterable<string>) {
    this.#known = new Set(words);
    for (const word of this.#known) {
      const shape = word.length + word.charAt(0);
      this.#byShape.set(shape, [...(this.#byShape.get(shape) ?? []), word]);
    }
  }

  /** The text, which is in lower case, with each slip replaced by the word that was meant. */
  correct(text: string): string {
    const meant = new Map<string, string>();
    return text.replace(/\p{L}{3,}/gu, (typed) => {
      if (!meant.has(typed)) meant.set(typed, this.#meantBy(typed));
      return meant.get(typed) as string;
    });
  }

  #meantBy(typed: string): string {
    if (this.#known.has(typed) || ORDINARY_WORDS.has(typed)) return typed;
    // Only a swap moves the first letter.
    const [{ length }, first, second] = [typed, typed.charAt(0), typed.charAt(1)];
    for (const shape of [length + first, length + second, length + 1 + first, length - 1 + first]) {
      const meant = this.#byShape.get(shape)?.find((word) => isSlip(typed, word));
      if (meant) return meant;
    }
    return typed;
  }
}

/** The words that a pattern spells out. One with an optional letter, as `pains?`, counts with it and without. */
export function wordsOfPattern(pattern: string): string[] {
  const literal = pattern.toLowerCase().replace(/\\p\{[^}]*\}|\\p?.|\[[^\]]*\]/g, " ");
  return [literal.replaceAll("?", ""), literal.replace(/.\?/gu, "")].flatMap((each) => each.match(/\p{L}{3,}/gu) ?? []);
}

/** The two differ, and their lengths by one at most. */
function isSlip(typed: string, word: string): boolean {
  let at = 0;
  while (typed[at] === word[at]) at++;
  const isLong = word.length >= LONG_WORD || VITAL_WORDS.has(word);

  if (typed.length === word.length) {
    const isSwap =
      typed[at] === word[at + 1] && typed[at + 1] === word[at] && typed.slice(at + 2) === word.slice(at + 2);
    if (isSwap) return at > 0 || isLong;
    const [wrong, right] = [typed.charAt(at), word.charAt(at)];
    if (at === 0 || typed.slice(at + 1) !== word.slice(at + 1)) return false;
    if (at === word.length - 1 && ENDING.test(wrong) && ENDING.test(right)) return false;
    return (isLong || !VOWEL.test(typed)) && (areNeighbours(wrong, right) || (VOWEL.test(wrong) && VOWEL.test(right)));
  }

  const [longer, shorter] = typed.length > word.length ? [typed, word] : [word, typed];
  if (at === 0 || longer.slice(at + 1) !== shorter.slice(at)) return false;
  if (longer[at] === longer[at - 1]) return true;
  if (at === shorter.length && ENDING.test(longer.charAt(at))) return false;
  return isLong || !VOWEL.test(typed);
}

function areNeighbours(a: string, b: string): boolean {
  const [rowA, rowB] = [a, b].map((key) => KEYBOARD_ROWS.findIndex((row) => row.includes(key))) as [number, number];
  if (rowA < 0 || rowB < 0) return false;
  // Each row lies half a key to the right of the one above.
  const place = (key: string, row: number): number => (KEYBOARD_ROWS[row] as string).indexOf(key) + row / 2;
  return Math.abs(rowA - rowB) <= 1 && Math.abs(place(a, rowA) - place(b, rowB)) <= 1;
}
