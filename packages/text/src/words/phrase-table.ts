/** A tree of phrases by their tokens, for finding the longest one at a place in a text. */
export interface PhraseTable<T> {
  values: T[] | undefined;
  next: Map<string, PhraseTable<T>> | undefined;
}

/** A phrase that was found: what it stands for, and the index of the token after it. */
export interface PhraseMatch<T> {
  readonly values: readonly T[];
  readonly next: number;
}

// Splits as the tokenizer does: runs of letters or digits, and any other character alone.
const PIECE = /[a-zµºà-öø-ɏͰ-ӿ]+|\d+|\S/g;

/** The words of a list that is separated by white space. */
export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

/** Builds a table from lists of lower-case phrases. White space parts the phrases, and `_` the words of one. */
export function phraseTable<T>(entries: Iterable<readonly [T, string]>): PhraseTable<T> {
  const root: PhraseTable<T> = { values: undefined, next: undefined };
  for (const [value, phrases] of entries) {
    for (const phrase of phrases.trim().split(/\s+/)) addPhrase(root, phrase.match(PIECE) ?? [], value);
  }
  return root;
}

function addPhrase<T>(root: PhraseTable<T>, pieces: readonly string[], value: T): void {
  let node = root;
  for (const piece of pieces) {
    if (piece === "_") continue;
    node.next ??= new Map();
    const child = node.next.get(piece) ?? { values: undefined, next: undefined };
    node.next.set(piece, child);
    node = child;
  }
  node.values ??= [];
  node.values.push(value);
}

/** The longest phrase of the table that starts at token `at`. */
export function phraseAt<T>(
  table: PhraseTable<T>,
  tokens: readonly { readonly lower: string }[],
  at: number,
): PhraseMatch<T> | undefined {
  let match: PhraseMatch<T> | undefined;
  let node: PhraseTable<T> | undefined = table;
  for (let index = at; node?.next && index >= 0 && index < tokens.length; index++) {
    node = node.next.get(tokens[index]?.lower ?? "");
    if (node?.values) match = { values: node.values, next: index + 1 };
  }
  return match;
}

/** The longest phrase of the table that ends just before token `end`, with the index where it starts. */
export function phraseBefore<T>(
  table: PhraseTable<T>,
  tokens: readonly { readonly lower: string }[],
  end: number,
): { readonly values: readonly T[]; readonly start: number } | undefined {
  for (let start = Math.max(0, end - 4); start < end; start++) {
    const match = phraseAt(table, tokens, start);
    if (match?.next === end) return { values: match.values, start };
  }
  return undefined;
}
