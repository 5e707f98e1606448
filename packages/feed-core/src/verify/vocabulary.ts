import {
  type Cue,
  isIdeograph,
  type KeyWord,
  LANGUAGES,
  lazy,
  type PhraseTable,
  phraseTable,
  type ReadText,
  type RelativePeriod,
  remembered,
  STOP_WORDS,
  stemOf,
  type Token,
  tokenize,
} from "@cip-feed/text";

function tableOf<T extends string>(part: "cues" | "keys" | "periods"): PhraseTable<T> {
  return phraseTable(LANGUAGES.flatMap(({ ruleWords }) => Object.entries(ruleWords?.[part] ?? {}) as [T, string][]));
}

/** The words of all languages together. The longest phrase wins, so that "make up" is no rise. */
export const CUES: PhraseTable<Cue> = tableOf("cues");
export const KEY_WORDS: PhraseTable<KeyWord> = tableOf("keys");
export const RELATIVE_PERIODS: PhraseTable<RelativePeriod> = tableOf("periods");

/** Whether a single word of a key or a value is of a kind. */
export function isKeyWord(word: string, kind: KeyWord): boolean {
  return KEY_WORDS().next?.get(word)?.values?.includes(kind) ?? false;
}

const synonyms = lazy(() => {
  const groups = LANGUAGES.flatMap(({ ruleWords }) => Object.entries(ruleWords?.synonyms ?? {}));
  return new Map(groups.flatMap(([word, others]) => others.split(/\s+/).map((other) => [stemOf(other), stemOf(word)])));
});

/** The term under which a field is named: "earned" and "income" both name `received`. */
export function fieldTermOf(term: string): string {
  return synonyms().get(term) ?? term;
}

const termOf = remembered((word) => (STOP_WORDS.has(word) ? "" : stemOf(word)));

/** The stem of each token, or `undefined` for one that names nothing. An identifier is one term. */
export function termsOf({ tokens, figures }: Pick<ReadText, "tokens" | "figures">): (string | undefined)[] {
  const terms: (string | undefined)[] = [];
  for (let at = 0; at < tokens.length; at++) terms.push(termAt(tokens, at));
  for (const figure of figures) {
    if (figure.kind !== "identifier") continue;
    terms.fill(undefined, figure.from, figure.to);
    terms[figure.from] = figure.key;
  }
  return terms;
}

/** The terms of a phrase, in order. */
export function phraseTerms(phrase: string): string[] {
  return termsOf({ tokens: tokenize(phrase), figures: [] }).filter((term) => term !== undefined);
}

/** Whether one of a set of terms passes a test. */
export function someTerm(terms: ReadonlySet<string>, test: (term: string) => boolean): boolean {
  for (const term of terms) if (test(term)) return true;
  return false;
}

/** How many terms two sets have in common. */
export function countShared(terms: ReadonlySet<string>, others: ReadonlySet<string>): number {
  let count = 0;
  for (const term of terms) if (others.has(term)) count++;
  return count;
}

function termAt(tokens: readonly Token[], at: number): string | undefined {
  const token = tokens[at] as Token;
  if (token.kind !== "word") return token.kind === "number" ? token.text : undefined;
  // The "A" of "Plan A" is no article.
  if (token.text === "A" && at > 0 && tokens[at - 1]?.kind === "word") return "a";
  if (!isIdeograph(token.text.charCodeAt(0))) return termOf(token.lower) || undefined;
  // Where no spaces part the words, each pair of characters is a term.
  const last = tokens[at - 1];
  const next = tokens[at + 1];
  if (next && !next.spaced && isIdeograph(next.text.charCodeAt(0))) return token.text + next.text;
  return last && !token.spaced && isIdeograph(last.text.charCodeAt(0)) ? undefined : token.text;
}

/** Whether a word names a span of the calendar, as "quarter" does. */
export function isTimeWord(word: string): boolean {
  return word === "day" || (RELATIVE_PERIODS().next?.get("this")?.next?.has(word) ?? false);
}
