import {
  DAYS,
  divideUnits,
  EVERY_DAY,
  flatMap,
  type KeyWord,
  NEEDS_CAPITAL,
  PERCENT,
  PERIODS,
  type PhraseTable,
  phraseAt,
  plainCharacters,
  readFigures,
  readUnit,
  remembered,
  SCALES,
  type Token,
  tokenize,
  UNITS,
  type Unit,
} from "@cip-feed/text";
import type { Measure } from "../../document/provenance.js";
import { fieldTermOf, isKeyWord, KEY_WORDS, phraseTerms, termsOf } from "../vocabulary.js";
import type { Field, Sense } from "./model.js";

const MAX_KEY = 200;
/** A key with several senses has the first of these: `previous_total` is an earlier value. */
const SENSES: readonly Sense[] = ["previous", "target", "mean", "high", "low", "latest", "total"];
const SENSE_OF_MEASURE: Readonly<Record<string, Sense>> = {
  total: "total",
  average: "mean",
  median: "mean",
  lowest: "low",
  highest: "high",
  latest: "latest",
};
/** Keys under which our own blocks say where they stand, or repeat what a query asked for. */
const FRAME_KEYS: ReadonlySet<string> = new Set([
  "section",
  "source",
  "scale",
  "filter",
  "period_of",
  "near",
  "left_out",
]);

/** Reads what a key, its measure and its aliases say about a field's values. */
export function readField(key: string, measure: Measure | undefined, aliases: readonly string[]): Field {
  const spaced = key
    .slice(-MAX_KEY)
    .replace(/(?<=[a-z]{2})(?=[A-Z][a-z])|(?<!\d)\.|\.(?!\d)|(?<=[A-Za-z])-(?=[A-Za-z])/g, " ")
    .replace(/[a-z]+/g, (word) => (NEEDS_CAPITAL.has(word) ? word.toUpperCase() : word));
  const read = readFigures(spaced, {});
  const { tokens } = read;
  const kinds = tokens.map((_, at) => phraseAt(KEY_WORDS, tokens, at)?.values ?? []);
  const unit = unitOfKey(tokens, kinds);
  const has = (kind: KeyWord): boolean => kinds.some((own, at) => own.includes(kind) && !unit?.words.has(at));
  const endsIn = (kind: KeyWord): boolean => !unit && (kinds.at(-1)?.includes(kind) ?? false);
  const isTelling = (at: number): boolean =>
    !unit?.words.has(at) && !kinds[at]?.includes("generic") && !phraseAt(PERIODS, tokens, at);
  const telling = termsOf(read).flatMap((term, at) => (term && isTelling(at) ? fieldTermOf(term) : []));
  const names = [telling, ...aliases.map((alias) => phraseTerms(alias).map(fieldTermOf))];
  const isChange = measure?.op === "change" || (has("change") && !has("money") && !unit?.units[0]?.offset);
  const measured = measure?.op === "share" ? [PERCENT] : unitsIn(measure?.unit);
  const isCounted = measure?.op === "count" || measure?.op === "distinct";
  return {
    key,
    names: names.filter((name) => name.length > 0),
    terms: new Set(names.flat()),
    words: new Set(termsOf(read)),
    sense: SENSE_OF_MEASURE[measure?.op ?? ""] ?? (isChange || aliases.length > 0 ? undefined : SENSES.find(has)),
    units: measured ?? unit?.units ?? [undefined],
    scale: phrasesIn(SCALES, tokens.slice(1)).find((scale) => scale >= 1000) ?? 1,
    per: phrasesIn(PERIODS, measure?.per ? tokenize(`per ${measure.per}`) : tokens)[0],
    weekdays: phrasesIn(DAYS, tokens).find((days) => days !== EVERY_DAY) ?? 0,
    isCount: isCounted || (endsIn("count") && (tokens.length === 1 || /count|num/i.test(key))),
    isTally: tokens.some(({ lower }) => /[a-z]{2}[^sui]s$|^people$/.test(lower)),
    isMoney: has("money"),
    isRatio: has("ratio"),
    isChange,
    isSigned: has("signed"),
    isScore: endsIn("score"),
    isId: endsIn("id"),
    isFrame: FRAME_KEYS.has(key) || isUnitKey(key),
    // `apr` is a rate, and no April.
    figures: read.figures.filter(({ kind, start, end }) => kind !== "weekdays" && spaced.slice(start, end) !== "APR"),
  };
}

/** Whether a field gives the unit of its block's bare numbers, as `currency` does. */
export const isUnitKey = remembered(
  (key) => isKeyWord(key.toLowerCase(), "unit") || key.endsWith("_currency"),
  MAX_KEY,
);

/** The units that a text may mean, if it is nothing but a unit. */
export function unitsIn(text: string | undefined): readonly (Unit | undefined)[] | undefined {
  const tokens = tokenize(plainCharacters(text?.slice(0, 40) ?? ""));
  const match = readUnit(tokens, 0);
  return match?.next === tokens.length ? match.units : undefined;
}

function phrasesIn<T>(table: PhraseTable<T>, tokens: readonly Token[]): T[] {
  return flatMap(tokens, (_, at) => phraseAt(table, tokens, at)?.values ?? []);
}

interface KeyUnit {
  readonly units: readonly (Unit | undefined)[];
  /** The tokens that spell it. */
  readonly words: ReadonlySet<number>;
}

// Money decides, and else the last unit is the likeliest: `resting_hr_bpm` is not in hours.
function unitOfKey(tokens: readonly Token[], kinds: readonly (readonly KeyWord[])[]): KeyUnit | undefined {
  const found: KeyUnit[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const match = phraseAt(UNITS, tokens, at);
    const word = tokens[at] as Token;
    const before = tokens[at - 1];
    if (!match || before?.lower === "per" || (before?.kind === "number" && !word.spaced)) continue;
    const isRate = tokens[match.next]?.lower === "per";
    const isDoubtful = match.next === at + 1 && kinds[at]?.includes("notUnit") && !isRate;
    const isLastLetters = at > 0 && match.next === tokens.length && word.text.length <= 3 && word.lower !== "day";
    if (isDoubtful && !isLastLetters) continue;
    const top = match.values[0];
    // `glucose_mg_dl` and `speed_km_h` leave out the "per".
    const under =
      top?.dimension === "money" || top?.dimension === "duration" ? undefined : phraseAt(UNITS, tokens, match.next);
    const quotients = top && under ? under.values.map((bottom) => divideUnits(top, bottom)) : [];
    const units = isDoubtful
      ? [...match.values, undefined]
      : [...quotients, ...(readUnit(tokens, at)?.units ?? match.values)];
    const next = under?.next ?? (isRate ? tokens.length : match.next);
    // In `days_on_market` the unit is part of the name too.
    const isName = tokens.length === 1 || (top?.dimension === "duration" && next < tokens.length);
    found.unshift({ units, words: new Set(isName ? [] : Array.from({ length: next - at }, (_, n) => at + n)) });
    at = next - 1;
  }
  const money = found.find(({ units }) => units[0]?.dimension === "money");
  return money ?? (found[0] && { units: flatMap(found, ({ units }) => units), words: found[0].words });
}
