import { remembered } from "@cip-feed/text";
import { RESERVED_KEYS } from "../document/portable-keys.js";
import type { Measure } from "../document/provenance.js";
import type { WordList } from "./vocabulary.js";

/** Enough of a name or label to tell what it is; the rest of a huge one is not worth reading. */
const LONGEST_NAME = 80;

/** The words of a field's name or a label, in lower case and without accents: `unitPrice_€` gives unit, price, €. */
export const wordsOf: (name: string) => readonly string[] = remembered((name) => {
  const spaced = name.slice(0, LONGEST_NAME).replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2");
  const bare = spaced.normalize("NFKD").replace(/[\u0300-\u036f]/g, "");
  return (
    bare
      .normalize("NFC")
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+|[\p{Sc}%#]/gu) ?? []
  );
});

/** Whether any of the words is on the list. */
export function hasWord(words: readonly string[], list: WordList): boolean {
  return words.some((word) => list.has(word));
}

/** The place of the first list that holds one of the words; the number of lists if none does. */
export function rankOf(words: readonly string[], lists: readonly WordList[]): number {
  const rank = lists.findIndex((list) => hasWord(words, list));
  return rank < 0 ? lists.length : rank;
}

/** A name as it reads within a key of ours: `Unit Price` gives `unit price`, while `PTS` and `pH` stay. */
export function inLowerCase(name: string): string {
  return name.replace(/(?<!\p{L})\p{Lu}\p{Ll}+(?!\p{L})/gu, (word) => word.toLowerCase());
}

/** A name as a key that every FEED parser accepts. */
export const keyOf: (name: string) => string = remembered((name) => {
  const spelled = name.slice(0, LONGEST_NAME).normalize("NFC").replaceAll("%", " percent ").replaceAll("#", " number ");
  const key = (spelled.match(/[\p{L}\p{M}\p{N}\p{Sc}°]+(?:[-/][\p{L}\p{M}\p{N}]+)*/gu) ?? ["value"]).join("_");
  // JavaScript would move a key of digits to the front of its object.
  return /^\d+$/.test(key) ? `for_${key}` : (RESERVED_KEYS.get(key.toLowerCase()) ?? key);
});

/** A named value on its way into a block, with what it is if it is a figure. */
export type Field = readonly [name: string, value: string, measure?: Measure];

/** A distinct key for each name. */
export function distinctKeys(names: readonly string[]): string[] {
  const keys = new Set<string>();
  for (const name of names) {
    const base = keyOf(name);
    let key = base;
    for (let copy = 2; keys.has(key); copy++) key = `${base}_${copy}`;
    keys.add(key);
  }
  return [...keys];
}
