import {
  CHANGE_KEYS,
  COUNT_KEYS,
  CURRENCY_KEYS,
  DAYS,
  DOUBTFUL_KEY_UNITS,
  divideUnits,
  EVERY_DAY,
  GENERIC_KEY_WORDS,
  ID_KEYS,
  MONEY_KEYS,
  NEEDS_CAPITAL,
  PERIODS,
  type PhraseTable,
  phraseAt,
  QUALIFIER_KEYS,
  type Qualifier,
  RATIO_KEYS,
  readFigures,
  readUnit,
  SCALES,
  SCORE_KEYS,
  SECTION_KEY,
  type Token,
  tokenize,
  UNIT_KEYS,
  UNITS,
  type Unit,
} from "@cip-feed/text";
import type { VerifyOptions } from "../../document/verify-options.js";
import type { Field } from "./fact.js";
import { termSet, termsOf } from "./terms.js";

/** Terms that say little about what a field is. */
export const GENERIC_TERMS = termSet(GENERIC_KEY_WORDS);

const MAX_KEY = 200;

/** Reads what a key says about its values: their name, unit, period and sense. */
export function readField(key: string, aliases: VerifyOptions["aliases"]): Field {
  const spaced = key
    .slice(-MAX_KEY)
    .replace(/(?<=[a-z]{2})(?=[A-Z][a-z])|(?<!\d)\.|\.(?!\d)|(?<=[A-Za-z])-(?=[A-Za-z])/g, " ");
  const read = readFigures(
    spaced.replace(/[a-z]+/g, (word) => (NEEDS_CAPITAL.has(word) ? word.toUpperCase() : word)),
    {},
  );
  const { tokens } = read;
  const unit = unitOfKey(tokens);
  const own = termsOf(read).filter((term, index): term is string => term !== undefined && !unit?.isWordOfIt(index));
  const aliased = aliasesOf(key, aliases).map(phraseTerms);
  const telling = own.filter((term) => !GENERIC_TERMS.has(term));
  const has = (words: ReadonlySet<string>): boolean => tokens.some(({ lower }) => words.has(lower));
  const isChange =
    has(CHANGE_KEYS) && unit?.units[0]?.dimension !== "duration" && !tokens.some(({ lower }) => lower === "fee");
  return {
    key,
    terms: new Set([...own, ...aliased.flat()]),
    names: [telling, ...aliased].filter((name) => name.length > 0),
    qualifiers:
      isChange || aliased.length > 0
        ? []
        : phrasesIn(QUALIFIER_KEYS, unit ? tokens.filter((_, index) => !unit.isWordOfIt(index)) : tokens),
    units: unit?.units ?? [undefined],
    scale: tokens.length > 1 ? (phrasesIn(SCALES, tokens.slice(1)).find((scale) => scale >= 1000) ?? 1) : 1,
    period: phrasesIn(PERIODS, tokens)[0],
    days: phrasesIn(DAYS, tokens).find((days) => days !== EVERY_DAY) ?? 0,
    isCount: !unit && COUNT_KEYS.has(tokens.at(-1)?.lower ?? "") && (tokens.length === 1 || /count|num/i.test(key)),
    isMoney: has(MONEY_KEYS),
    isRatio: has(RATIO_KEYS),
    isChange,
    isScore: !unit && SCORE_KEYS.has(tokens.at(-1)?.lower ?? ""),
    isId: ID_KEYS.has(tokens.at(-1)?.lower ?? ""),
    isFrame: key === SECTION_KEY || has(CURRENCY_KEYS) || UNIT_KEYS.has(key.toLowerCase()),
    figures: read.figures.flatMap((figure) => (figure.kind === "weekdays" ? [] : figure)),
    values: [],
    labels: new Set(),
    blockCount: 0,
  };
}

/** The terms of a phrase, in order. */
export function phraseTerms(phrase: string): string[] {
  return termsOf({ tokens: tokenize(phrase), figures: [] }).filter((term) => term !== undefined);
}

// An alias for `PTS` holds for `home.PTS` too, but not for `total_PTS`, which is another thing.
function aliasesOf(key: string, aliases: VerifyOptions["aliases"]): readonly string[] {
  const name = [key, key.slice(key.lastIndexOf(".") + 1)].find(
    (candidate) => aliases && Object.hasOwn(aliases, candidate),
  );
  return name === undefined ? [] : (aliases?.[name] ?? []);
}

function phrasesIn<T>(table: PhraseTable<T>, tokens: readonly Token[]): T[] {
  return tokens.flatMap((_, index) => phraseAt(table, tokens, index)?.values ?? []);
}

interface KeyUnit {
  readonly units: readonly (Unit | undefined)[];
  isWordOfIt(index: number): boolean;
}

// Any unit in the key may be the one, the last most likely: `resting_hr_bpm` is not in hours.
function unitOfKey(tokens: readonly Token[]): KeyUnit | undefined {
  const found: { at: number; next: number; units: readonly (Unit | undefined)[] }[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const match = phraseAt(UNITS, tokens, at);
    const before = tokens[at - 1];
    if (!match || before?.lower === "per" || (before?.kind === "number" && !tokens[at]?.spaced)) continue;
    const units = unitsAt(tokens, at, match.values, match.next);
    if (units.length > 0) found.unshift({ at, next: match.next, units });
  }
  const money = found.filter(({ units }) => units[0]?.dimension === "money");
  const chosen = money.length > 0 ? money : found;
  // In `days_on_market` the unit is part of the name too.
  const naming = chosen.filter(({ units, next }) => units[0]?.dimension !== "duration" || next === tokens.length);
  const isWordOfIt = (index: number): boolean =>
    tokens.length > 1 && naming.some(({ at, next }) => index >= at && index < next);
  const units = (
    chosen.length > 1 && chosen[0]?.at === chosen[1]?.next && chosen[1]?.units[0]?.dimension !== "duration"
      ? chosen.slice(1)
      : chosen
  ).flatMap((one) => one.units);
  return units.length > 0 ? { units, isWordOfIt } : undefined;
}

function unitsAt(
  tokens: readonly Token[],
  at: number,
  units: readonly Unit[],
  next: number,
): readonly (Unit | undefined)[] {
  const word = tokens[at]?.lower ?? "";
  if (next > at + 1 || !DOUBTFUL_KEY_UNITS.has(word))
    return [...quotientOf(units, tokens, next), ...(readUnit(tokens, at)?.units ?? units)];
  return at > 0 && next === tokens.length && word.length <= 3 && word !== "day" ? [...units, undefined] : [];
}

// `glucose_mg_dl` and `speed_km_h` leave out the "per".
function quotientOf(top: readonly Unit[], tokens: readonly Token[], at: number): Unit[] {
  const [over] = top;
  if (!over || over.dimension === "money" || over.dimension === "duration") return [];
  return (phraseAt(UNITS, tokens, at)?.values ?? []).map((under) => divideUnits(over, under));
}

/** Whether a field is another in a narrower sense, as `highest_price` and `latest_price` are `price`. */
export function isFormOf(field: Field, plain: Field): boolean {
  if (field.terms.size !== plain.terms.size + 1 || plain.terms.size === 0) return false;
  const isNarrowed = field.qualifiers.some(isStatistic) || field.terms.has("latest");
  return isNarrowed && [...plain.terms].every((term) => field.terms.has(term));
}

/** Whether a sense makes a field a statistic of many values. */
export function isStatistic(sense: Qualifier): boolean {
  return sense === "mean" || sense === "high" || sense === "low";
}
