import { BEFORE_YEAR, DAYS, MONTHS, QUARTERS, TIME_WORDS } from "../dates/calendar.js";
import { lazy } from "../lazy.js";
import { compoundValue } from "../numbers/compounds.js";
import { FIRST_IDEOGRAPHS } from "../numbers/ideographs.js";
import {
  CARDINALS,
  DOUBTFUL_CARDINALS,
  FRACTION_SIGNS,
  FREQUENCIES,
  HALF_A,
  IDIOMS,
  ONE,
  ORDINALS,
  RATIOS,
} from "../numbers/number-words.js";
import { CURRENCY_SIGNS, exactCurrencies } from "../units/units.js";
import { firstTokens } from "../words/phrase-table.js";
import type { Token } from "../words/tokens.js";

// A reader that starts on another word or mark must add it here.
const TABLES = [
  IDIOMS,
  DAYS,
  MONTHS,
  QUARTERS,
  BEFORE_YEAR,
  TIME_WORDS,
  CURRENCY_SIGNS,
  CARDINALS,
  DOUBTFUL_CARDINALS,
  ORDINALS,
  RATIOS,
  HALF_A,
  FREQUENCIES,
];
const openers = lazy(() => {
  const codes = [...exactCurrencies().keys()].map((code) => code.toLowerCase());
  return new Set([
    ...TABLES.flatMap(firstTokens),
    ...codes,
    ...FIRST_IDEOGRAPHS,
    ...FRACTION_SIGNS.keys(),
    ...ONE,
    ..."-+–(",
  ]);
});

/** Rules out most tokens with one look-up, where the readers of figures would make a dozen. */
export function mayStartFigure(tokens: readonly Token[], at: number): boolean {
  const token = tokens[at];
  if (!token) return false;
  if (token.kind === "number" || openers().has(token.lower)) return true;
  const next = at + 1 < tokens.length ? tokens[at + 1] : undefined;
  const mayBeIdentifier = next !== undefined && !next.spaced && (next.kind === "number" || next.text === "-");
  return token.kind === "word" && (mayBeIdentifier || compoundValue(token.lower) !== undefined);
}
