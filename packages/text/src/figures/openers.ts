import { DAYS, MONTHS, QUARTERS, TIME_WORDS } from "../dates/calendar.js";
import {
  CJK_DIGITS,
  FRACTION_SIGNS,
  NOT_FIGURES,
  NUMBER_WORDS,
  ORDINAL_WORDS,
  RATIO_WORDS,
} from "../numbers/number-words.js";
import { CURRENCY_SIGNS } from "../units/units.js";
import type { Token } from "../words/tokens.js";

// A reader that starts on another word or mark must add it here.
const TABLES = [
  NOT_FIGURES,
  DAYS,
  MONTHS,
  QUARTERS,
  TIME_WORDS,
  CURRENCY_SIGNS,
  NUMBER_WORDS,
  ORDINAL_WORDS,
  RATIO_WORDS,
];
const OPENERS: ReadonlySet<string> = new Set([
  ...TABLES.flatMap(({ next }) => [...(next?.keys() ?? [])]),
  ...CJK_DIGITS.keys(),
  ...FRACTION_SIGNS.keys(),
  ..."a an ein half 十 - + –".split(" "),
]);

/** Rules out most tokens with one look-up, where the readers of figures would make a dozen. */
export function mayStartFigure(tokens: readonly Token[], at: number): boolean {
  const token = tokens[at];
  if (!token) return false;
  if (token.kind === "number" || OPENERS.has(token.lower)) return true;
  const next = at + 1 < tokens.length ? tokens[at + 1] : undefined;
  const mayBeIdentifier = next !== undefined && !next.spaced && (next.kind === "number" || next.text === "-");
  return token.kind === "word" && mayBeIdentifier;
}
