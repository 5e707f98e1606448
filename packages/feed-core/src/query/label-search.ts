import { STOP_WORDS } from "@cip-feed/text";
import { FirstFew } from "./first-few.js";
import { foldedLabels, foldText } from "./fold-text.js";
import type { ColumnInfo } from "./query-table.js";

const WORD = /[\p{L}\p{N}]+/gu;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;
/** A question names its subjects within this many characters, and a longer one would only cost time. */
const QUESTION_READ = 1000;
const MOST_NAMED = 6;
const MOST_NEAR = 5;
/** Two spellings of one name share about half of their letter pairs, and unrelated names far fewer. */
const LEAST_LIKENESS = 0.45;

function wordsOf(folded: string): string[] {
  return folded.replaceAll("'", "").match(WORD) ?? [];
}

/** Enough to let "grocery" find "Groceries" and "fee" find "Fees". */
function singular(word: string): string {
  return word.length > 3 ? word.replace(/ies$/, "y").replace(/(?<!s)s$/, "") : word;
}

const wordLists = new WeakMap<readonly string[], readonly (readonly string[])[]>();

/** A function that gives the values of a column that a question names: whole, or else by one of their words. */
export function namedIn(question: string): (column: ColumnInfo) => string[] {
  const text = foldText(question.slice(0, QUESTION_READ));
  const words = wordsOf(text).map(singular);
  const phrase = ` ${words.join(" ")} `;
  const telling = new Set(
    wordsOf(text)
      .filter((word) => word.length > 2 && /\D/.test(word) && !STOP_WORDS.has(word))
      .map(singular),
  );
  return ({ labels = [] }) => {
    if (words.length === 0) return [];
    const folded = foldedLabels(labels);
    const lists = wordLists.get(labels) ?? folded.map((label) => wordsOf(label).map(singular));
    wordLists.set(labels, lists);
    const tells = (own: readonly string[]): boolean => own.some((word) => telling.has(word));
    const isWhole = (own: readonly string[], at: number): boolean =>
      tells(own)
        ? phrase.includes(` ${own.join(" ")} `)
        : UNSPACED.test(own[0] ?? "") && text.includes(folded[at] as string);
    const whole = labels.filter((_, at) => isWhole(lists[at] as string[], at));
    return (whole.length > 0 ? whole : labels.filter((_, at) => tells(lists[at] as string[]))).slice(0, MOST_NAMED);
  };
}

function pairsOf(text: string): Set<string> {
  const padded = ` ${text.slice(0, 60)} `;
  return new Set(Array.from({ length: padded.length - 1 }, (_, at) => padded.slice(at, at + 2)));
}

function likeness(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  let shared = 0;
  for (const pair of a) if (b.has(pair)) shared++;
  return (2 * shared) / (a.size + b.size);
}

/** The values of a column that are most like a folded text that it does not have. */
export function nearLabels({ labels = [] }: ColumnInfo, text: string): string[] {
  const wanted = pairsOf(text);
  const nearest = new FirstFew<{ label: string; score: number }>(MOST_NEAR, (a, b) => b.score - a.score);
  for (const [at, label] of foldedLabels(labels).entries()) {
    const isPart = label.includes(text) || (label.length > 3 && text.includes(label));
    const score = Number(isPart) + likeness(wanted, pairsOf(label));
    if (score >= LEAST_LIKENESS) nearest.add({ label: labels[at] as string, score });
  }
  return nearest.items().map(({ label }) => label);
}

/** The values of a column that equal or contain a folded text. */
export function labelsMatching({ labels = [] }: ColumnInfo, text: string, how: "equals" | "contains"): string[] {
  const folded = foldedLabels(labels);
  return labels.filter((_, at) => (how === "equals" ? folded[at] === text : folded[at]?.includes(text)));
}
