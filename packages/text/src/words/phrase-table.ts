import { lazy } from "../lazy.js";

interface PhraseNode<T> {
  values: T[] | undefined;
  next: Map<string, PhraseNode<T>> | undefined;
}

/** A tree of phrases by their tokens, for finding the longest one at a place in a text. It is built on first use. */
export type PhraseTable<T> = () => PhraseNode<T>;

/** A phrase that was found: what it stands for, and the index of the token after it. */
export interface PhraseMatch<T> {
  readonly values: readonly T[];
  readonly next: number;
}

type Tokens = readonly { readonly lower: string }[];

// Splits as the tokenizer does: runs of letters or digits, and any other character alone.
const PIECE = /[a-zµÀ-ÖØ-öø-\u0e3e\u0e40-\u1fff]+|\d+|[^_]/g;
/** In tokens. */
const LONGEST_BEFORE = 5;

/** The words of a list that is separated by white space. */
export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.match(/\S+/g));
}

/** Makes a table of lists of lower-case phrases. White space parts the phrases, and `_` the words of one. */
export function phraseTable<T>(entries: Iterable<readonly [T, string]>): PhraseTable<T> {
  return lazy(() => {
    const root: PhraseNode<T> = { values: undefined, next: undefined };
    for (const [value, phrases] of entries) addPhrases(root, phrases, value);
    return root;
  });
}

function addPhrases<T>(root: PhraseNode<T>, phrases: string, value: T): void {
  let node = root;
  for (const piece of `${phrases} `.replace(/\s+/g, " ").match(PIECE) ?? []) {
    if (piece !== " ") node = childOf(node, piece);
    else if (node !== root) {
      if (!node.values?.includes(value)) node.values = [...(node.values ?? []), value];
      node = root;
    }
  }
}

function childOf<T>(node: PhraseNode<T>, piece: string): PhraseNode<T> {
  node.next ??= new Map();
  const child = node.next.get(piece) ?? { values: undefined, next: undefined };
  node.next.set(piece, child);
  return child;
}

/** The tokens with which the phrases of a table start. */
export function firstTokens(table: PhraseTable<unknown>): string[] {
  return [...(table().next?.keys() ?? [])];
}

/** The longest phrase of the table that starts at token `at`. */
export function phraseAt<T>(table: PhraseTable<T>, tokens: Tokens, at: number): PhraseMatch<T> | undefined {
  if (at < 0 || at >= tokens.length) return undefined;
  let match: PhraseMatch<T> | undefined;
  let node: PhraseNode<T> | undefined = table();
  for (let index = at; node?.next && index < tokens.length; index++) {
    node = node.next.get(tokens[index]?.lower ?? "");
    if (node?.values) match = { values: node.values, next: index + 1 };
  }
  return match;
}

/** The index after the phrase that starts at token `at`, or `at` if none does. */
export function skipPhrase(table: PhraseTable<unknown>, tokens: Tokens, at: number): number {
  return phraseAt(table, tokens, at)?.next ?? at;
}

/** The longest phrase of the table that ends just before token `end`, with the index where it starts. */
export function phraseBefore<T>(
  table: PhraseTable<T>,
  tokens: Tokens,
  end: number,
): { readonly values: readonly T[]; readonly start: number } | undefined {
  for (let start = Math.max(0, end - LONGEST_BEFORE); start < end; start++) {
    const match = phraseAt(table, tokens, start);
    if (match?.next === end) return { values: match.values, start };
  }
  return undefined;
}
