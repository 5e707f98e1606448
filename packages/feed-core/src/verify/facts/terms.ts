import type { ReadText } from "@cip-feed/text";
import { isIdeograph, remembered, STOP_WORDS, SYNONYMS, type Token } from "@cip-feed/text";
import { stem } from "porter2";

const CANONICAL: ReadonlyMap<string, string> = new Map(
  SYNONYMS.flatMap((group) => group.split(" ").map((word, _, words) => [word, words[0] ?? word] as const)),
);

/** A word in the form in which it is compared: "Groceries" and "grocery" are one term. */
export function termOf(word: string): string {
  const known = CANONICAL.get(word) ?? word;
  return known.length > 3 && known.length < 40 ? stem(known) : known;
}

const termOrNothing = remembered((word) => (STOP_WORDS.has(word) ? "" : termOf(word)));

/** The terms of a list of words. */
export function termSet(words: string): ReadonlySet<string> {
  return new Set(words.split(/\s+/).map(termOf));
}

/** The term of each token, or `undefined` for one that names nothing. An identifier is one term. */
export function termsOf({ tokens, figures }: Pick<ReadText, "tokens" | "figures">): (string | undefined)[] {
  const terms = tokens.map((token, index) =>
    termAt(token, tokens[index + 1], index > 0 ? tokens[index - 1] : undefined),
  );
  for (const figure of figures) {
    if (figure.kind !== "identifier") continue;
    terms.fill(undefined, figure.from, figure.to);
    terms[figure.from] = figure.key;
  }
  return terms;
}

// Where no spaces part the words, each pair of characters is a term.
function termAt(token: Token, next: Token | undefined, last: Token | undefined): string | undefined {
  if (token.kind !== "word") return token.kind === "number" ? token.text : undefined;
  // The "A" of "Plan A" is no article.
  if (token.text === "A" && (last?.kind === "word" || next?.kind !== "word")) return "a";
  if (!isIdeograph(token.text.charCodeAt(0))) return termOrNothing(token.lower) || undefined;
  if (next && !next.spaced && isIdeograph(next.text.charCodeAt(0))) return token.text + next.text;
  return last && !token.spaced && isIdeograph(last.text.charCodeAt(0)) ? undefined : token.text;
}
