import { flatMap } from "../flat-map.js";
import { wordsOf } from "../locales/vocabulary.js";
import { type PhraseMatch, type PhraseTable, phraseAt } from "../words/phrase-table.js";
import type { Token } from "../words/tokens.js";
import {
  CENTS,
  CURRENCY_SIGNS,
  DOUBTFUL_UNITS,
  exactCurrencies,
  makeUnit,
  UNIT_CASE,
  UNITS,
  type Unit,
} from "./units.js";

const PER = wordsOf(({ links }) => links?.per);
const EACH = wordsOf(({ links }) => links?.each);

/** The units that a spelling may mean, and the index of the token after it. `undefined` is no unit. */
export interface UnitMatch {
  readonly units: readonly (Unit | undefined)[];
  readonly next: number;
}

/** Reads the unit after a number: `kg`, `-day`, `mg/dL`, `miles per hour`. */
export function readUnit(tokens: readonly Token[], at: number): UnitMatch | undefined {
  if (at >= tokens.length) return undefined;
  const start = tokens[at]?.text === "-" && tokens[at + 1]?.kind === "word" ? at + 1 : at;
  const top = readSimpleUnit(tokens, start);
  if (!top) return undefined;
  const quotient = readQuotient(tokens, top);
  if (quotient && quotient.next > top.next) return quotient;
  const spelling = tokens[start]?.lower ?? "";
  if (/^[x×]$/.test(spelling) && (tokens[top.next]?.kind === "number" || readCurrency(tokens, top.next)))
    return undefined;
  // "19 in March" is no length, and "3 in." is.
  if (spelling === "in" && tokens[start]?.spaced && !/^[.,;)x×|]?$/.test(tokens[top.next]?.text ?? ""))
    return undefined;
  const doubtful = top.next === start + spelling.length || top.next === start + 1;
  return doubtful && DOUBTFUL_UNITS.has(spelling)
    ? { units: [undefined, ...top.units], next: top.next }
    : (quotient ?? top);
}

/** Reads the currency that may stand before a number. */
export function readCurrency(tokens: readonly Token[], at: number): PhraseMatch<Unit> | undefined {
  return spellingAt(CURRENCY_SIGNS, tokens, at);
}

function spellingAt(table: PhraseTable<Unit>, tokens: readonly Token[], at: number): PhraseMatch<Unit> | undefined {
  const token = tokens[at];
  if (!token) return undefined;
  const match = phraseAt(table, tokens, at);
  if (match && match.next > at + 1) return match;
  if (match && (UNIT_CASE.get(token.lower) ?? token.text) !== token.text) return undefined;
  const exact = exactCurrencies().get(token.text);
  return exact ? { values: [exact, ...(match?.values ?? [])], next: at + 1 } : match;
}

function readSimpleUnit(tokens: readonly Token[], at: number): UnitMatch | undefined {
  const token = tokens[at];
  if (token?.text === "c" && isDivider(tokens[at + 1])) return { units: [CENTS], next: at + 1 };
  const match = spellingAt(UNITS, tokens, at);
  // The "l" of "l'an" is no litre.
  if (!match || (token?.text.length === 1 && token.kind === "word" && tokens[match.next]?.text === "'"))
    return undefined;
  return { units: match.values, next: match.next };
}

function isDivider(token: Token | undefined): boolean {
  return token?.text === "/" || PER.has(token?.lower ?? "");
}

// Money keeps its dimension under "per": the evidence seldom says what a price is for.
function readQuotient(tokens: readonly Token[], top: UnitMatch): UnitMatch | undefined {
  const divider = tokens[top.next]?.lower ?? "";
  const isArticle = EACH.has(divider);
  const bottom = isArticle || isDivider(tokens[top.next]) ? readSimpleUnit(tokens, top.next + 1) : undefined;
  if (!bottom || top.units.some((unit) => unit?.dimension === "money" || unit?.dimension === "ratio")) return undefined;
  const quotients = flatMap(top.units, (over) =>
    flatMap(bottom.units, (under) => (over && under ? [divideUnits(over, under)] : [])),
  );
  // The "a minute" of "14 litres a minute" is left to be read as the figure's period.
  if (isArticle) return { units: [...top.units, ...quotients], next: top.next };
  // "8 hours per day" and "2 g/day" are still hours and grams.
  const isRate = PER.has(divider) || bottom.units.some((unit) => unit?.dimension === "duration" && unit.factor > 3600);
  return { units: isRate ? [...top.units, ...quotients] : quotients, next: bottom.next };
}

/** The unit that is one unit per another. */
export function divideUnits(over: Unit, under: Unit): Unit {
  return makeUnit(`${over.name}/${under.name}`, `${over.dimension}/${under.dimension}`, over.factor / under.factor);
}

/** Whether values in two units can be compared. */
export function sameDimension(a: Unit, b: Unit): boolean {
  if (a.dimension !== b.dimension) return false;
  return !a.currencies || !b.currencies || a.currencies.some((code) => b.currencies?.includes(code));
}
