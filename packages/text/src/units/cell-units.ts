import { lazy } from "../lazy.js";
import { wordSet } from "../words/phrase-table.js";
import { CURRENCY_SYMBOLS } from "./currencies.js";
import { CURRENCY_SPELLINGS, DOUBTFUL_UNITS, exactCurrencies, MEASURE_SPELLINGS, UNIT_CASE } from "./units.js";

/** After a number in a cell, these letters are more often part of a seat, a flat or a code: "12A". */
const LABEL_LETTERS = wordSet("A C F d p x ×");

const measures = lazy((): ReadonlySet<string> => {
  const spellings = MEASURE_SPELLINGS.flatMap(({ symbols, words }) => [
    ...[...wordSet(symbols)].filter((symbol) => !LABEL_LETTERS.has(symbol)),
    ...[...wordSet(words)].filter((word) => !DOUBTFUL_UNITS.has(word)),
  ]);
  return new Set(spellings.map((spelling) => spelling.replaceAll("_", " ")));
});

/** By their spellings in lower case. "Pounds" may be a weight, so it names no currency by itself. */
const currencies = lazy((): ReadonlyMap<string, string> => {
  const names = CURRENCY_SPELLINGS.flatMap(({ unit, symbols, words }) =>
    [...wordSet(`${symbols.toLowerCase()} ${words}`)].map((spelling) => [spelling, unit.name] as const),
  );
  return new Map(names.filter(([spelling]) => !measures().has(spelling) && !DOUBTFUL_UNITS.has(spelling)));
});

/** The code of the currency that a sign, code or word stands for. A sign that several share, like `$`, stands for itself. */
export function currencyOf(text: string): string | undefined {
  const lower = text.toLowerCase();
  const common = (UNIT_CASE.get(lower) ?? text) === text ? currencies().get(lower) : undefined;
  return common ?? exactCurrencies().get(text)?.name ?? (/^\p{Sc}$/u.test(text) ? text : undefined);
}

/** The currency that a field's name gives, as in `amount_usd` or `Betrag (€)`. */
export function currencyInName(words: readonly string[]): string | undefined {
  // `peso` is a weight in Spanish, and `btn` no ngultrum.
  const isCurrency = (name: string | undefined): boolean =>
    name !== undefined && (name.length === 1 || (name in CURRENCY_SYMBOLS && name === name.toUpperCase()));
  return words.map((word) => currencyOf(word.toUpperCase())).find(isCurrency);
}

/** The currency or unit that text beside a number names. Other words make the cell text, as in "12 High Street". */
export function unitOf(text: string): string | undefined {
  return currencyOf(text) ?? (measures().has(text) || /^\p{L}{1,5}\/\p{L}{1,4}$/u.test(text) ? text : undefined);
}
