import type { Quantity } from "../figures/figure.js";
import type { Qualification } from "../locales/language.js";
import { ARTICLES } from "../words/common-words.js";
import { phraseAt, phraseBefore } from "../words/phrase-table.js";
import type { Token } from "../words/tokens.js";
import { isAndSome } from "./ideographs.js";
import { HEDGES_AFTER, HEDGES_BEFORE } from "./number-words.js";

const MEANINGS: Readonly<Record<Qualification, Partial<Pick<Quantity, "hedge" | "limit">>>> = {
  about: { hedge: "about" },
  over: { hedge: "over" },
  under: { hedge: "under" },
  justOver: { hedge: "justOver" },
  justUnder: { hedge: "justUnder" },
  atMost: { hedge: "under", limit: "upper" },
  atLeast: { hedge: "over", limit: "lower" },
  maximum: { limit: "upper" },
  minimum: { limit: "lower" },
  none: {},
};

/** The hedge and the limit that the words around the tokens from `from` up to `to` put on a figure. */
export function qualify(tokens: readonly Token[], from: number, to: number): (typeof MEANINGS)[Qualification] {
  const start = from > 0 && ARTICLES.has(tokens[from - 1]?.lower ?? "") ? from - 1 : from;
  const before = phraseBefore(HEDGES_BEFORE, tokens, start)?.values[0];
  if (before) return MEANINGS[before];
  const plus = tokens[to]?.text === "+" && !tokens[to]?.spaced && tokens[to + 1]?.kind !== "number";
  if (plus || tokens.slice(from, to).some(isAndSome)) return MEANINGS.over;
  return MEANINGS[phraseAt(HEDGES_AFTER, tokens, to)?.values[0] ?? "none"];
}
