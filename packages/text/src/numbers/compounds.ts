import { lazy } from "../lazy.js";
import { LANGUAGES } from "../locales/languages.js";
import { wordSet } from "../words/phrase-table.js";

/** No shorter word holds two parts, and no longer one is a number. */
const LENGTH = { least: 6, most: 80 };

/** For each language that has them: the value of each part, and a pattern for a word of two parts or more. */
const grammars = lazy(() =>
  LANGUAGES.flatMap(({ numbers }) => {
    if (!numbers?.compoundParts) return [];
    const entries = [...Object.entries(numbers.cardinals ?? {}), ...Object.entries(numbers.compoundParts)];
    const values = new Map(
      entries.flatMap(([value, words]) => [...wordSet(words ?? "")].map((word) => [word, Number(value)] as const)),
    );
    const anyOf = (words: string[]): string => `(?:${words.sort((a, b) => b.length - a.length).join("|")})`;
    const [part, number] = [anyOf([...values.keys()]), anyOf([...values.keys()].filter((word) => values.get(word)))];
    return [{ values, part: new RegExp(part, "gy"), whole: new RegExp(`^${number}${part}{0,12}${number}$`) }];
  }),
);

/** The value of a number that is written as one word, such as "siebenhundertzwölf". */
export function compoundValue(word: string): number | undefined {
  if (word.length < LENGTH.least || word.length > LENGTH.most) return undefined;
  const grammar = grammars().find(({ whole }) => whole.test(word));
  if (!grammar) return undefined;
  let thousands = 0;
  let rest = 0;
  for (const [part] of word.matchAll(grammar.part)) {
    const value = grammar.values.get(part) ?? 0;
    if (value === 1000) [thousands, rest] = [(rest || 1) * 1000, 0];
    else rest = value === 100 ? (rest || 1) * 100 : rest + value;
  }
  return thousands + rest;
}
