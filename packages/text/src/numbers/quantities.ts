import { PERIODS } from "../dates/calendar.js";
import type { Quantity, Reading } from "../figures/figure.js";
import { flatMap } from "../lists.js";
import { readUnit } from "../units/unit-reader.js";
import { CURRENCY_SIGNS, type Unit } from "../units/units.js";
import { phraseAt, phraseBefore } from "../words/phrase-table.js";
import { isIdeograph, type Source, type Token } from "../words/tokens.js";
import { type Amount, readFraction } from "./fractions.js";
import { HEDGES_AFTER, HEDGES_BEFORE, type Hedge, ORDINAL_ENDINGS, SCALES } from "./number-words.js";
import { type Numeral, readNumeral, scaled } from "./numerals.js";

/** Reads the quantity that starts at a token, with its sign, currency, scale, unit and hedge. */
export function readQuantity(source: Source, from: number): Quantity | undefined {
  const { tokens } = source;
  const { at, sign, currency } = readPrefix(tokens, from);
  const numeral = readNumeral(source, at);
  const amount =
    (at === from && readFraction(source, at, numeral)) || (numeral && readAmount(source, numeral, currency));
  if (!amount) return undefined;
  const { next, form, scale } = amount;
  return {
    kind: "quantity",
    start: tokens[from]?.start ?? 0,
    end: tokens[next - 1]?.end ?? 0,
    from,
    to: next,
    readings: sign < 0 ? amount.readings.map((reading) => scaled(reading, -1)) : amount.readings,
    form,
    signed: sign !== 0,
    scale,
    hedge: hedgeOf(tokens, from, next),
    period: phraseAt(PERIODS, tokens, next)?.values[0],
    partner: undefined,
    alternative: undefined,
  };
}

function readPrefix(tokens: readonly Token[], from: number): { at: number; sign: number; currency?: readonly Unit[] } {
  const outer = signAt(tokens, from);
  const start = from + Math.abs(outer);
  const currency = phraseAt(CURRENCY_SIGNS, tokens, start);
  const token = tokens[start];
  // "USD 5" and "$5" have a currency; "in euros 5 went to…" has none.
  const isArticle =
    token?.text.length === 1 && token.kind === "word" && tokens[start + 1]?.text === "$" && tokens[start + 1]?.spaced;
  if (
    !currency ||
    isArticle ||
    (token?.kind === "word" && (token.text.length > 3 || isIdeograph(token.text.charCodeAt(0))))
  ) {
    return { at: start, sign: outer };
  }
  const inner = tokens[currency.next]?.text === "-" && !tokens[currency.next + 1]?.spaced ? -1 : 0;
  return { at: currency.next - inner, sign: outer || inner, currency: currency.values };
}

// A dash is a sign only where it leans on the number and not on what comes before: "4-9" is a range.
function signAt(tokens: readonly Token[], at: number): number {
  const token = tokens[at];
  if (token?.kind !== "mark" || !"-+–".includes(token.text) || tokens[at + 1]?.spaced !== false) return 0;
  const before = tokens[at - 1];
  const free = token.spaced || /[(|:=,~≈<>[\u3040-\u9fff]/.test(before?.text ?? "(");
  if (!free || (tokens[at + 1]?.kind === "word" && !phraseAt(CURRENCY_SIGNS, tokens, at + 1))) return 0;
  return token.text === "+" ? 1 : -1;
}

function readAmount(source: Source, numeral: Numeral, currency: readonly Unit[] | undefined): Amount {
  const { tokens } = source;
  const form = numeral.worded ? "words" : "digits";
  const after = tokens[numeral.next];
  if (after && !after.spaced && ORDINAL_ENDINGS.has(after.lower)) {
    return { readings: numeral.readings, next: numeral.next + 1, form: "ordinal", scale: 1 };
  }
  const half = halfAt(tokens, numeral.next);
  const bare = half
    ? numeral.readings.map(({ value }) => ({ value: value + 0.5, step: 0.5, unit: undefined }))
    : numeral.readings;
  const { readings, next, scale } = readScale(source, bare, numeral.next + half, currency !== undefined);
  const unit = readUnit(tokens, next + ("多余".includes(tokens[next]?.text ?? " ") ? 1 : 0));
  const named = unit?.units.every((candidate) => candidate?.dimension === "money") ? unit : undefined;
  if (currency || !unit) {
    const end = named?.next ?? next;
    return { readings: withUnits(readings, named?.units ?? currency), next: end, form, scale };
  }
  // In "5m" the letter may be a scale as well as a unit.
  const millions = tokens[next]?.text === "m" && !tokens[next]?.spaced ? readings.map((one) => scaled(one, 1e6)) : [];
  const whole = readCompound(source, withUnits(readings, unit.units), unit.next);
  const isNoun = unit.units[0] === undefined;
  const end = isNoun && whole.next === unit.next ? next : whole.next;
  return { readings: [...whole.readings, ...millions], next: end, form, scale };
}

function halfAt(tokens: readonly Token[], at: number): number {
  return tokens[at]?.lower === "and" && tokens[at + 1]?.lower === "a" && tokens[at + 2]?.lower === "half" ? 3 : 0;
}

function readScale(
  source: Source,
  readings: readonly Reading[],
  at: number,
  isMoney: boolean,
): { readings: readonly Reading[]; next: number; scale: number } {
  const { tokens } = source;
  const word = phraseAt(SCALES, tokens, at);
  const letter = tokens[at];
  const isUnit = word && (readUnit(tokens, at)?.next ?? 0) >= word.next && !isMoney;
  const isLoose = letter?.spaced && !isMoney && /^[bB]$/.test(letter.text);
  if (!word || isUnit || isLoose) return { readings, next: at, scale: 1 };
  const scale = word.values[0] ?? 1;
  const large = readings.map((reading) => scaled(reading, scale));
  // "1億2,000万" and "3万5000" go on with a smaller part.
  const goesOn =
    isIdeograph(letter?.text.charCodeAt(0) ?? 0) && tokens[word.next]?.kind === "number" && !tokens[word.next]?.spaced;
  const numeral = goesOn ? readNumeral(source, word.next) : undefined;
  const smaller = numeral && (phraseAt(SCALES, tokens, numeral.next)?.values[0] ?? 1) < scale;
  if (!numeral || !smaller) return { readings: large, next: word.next, scale };
  const rest = readScale(source, numeral.readings, numeral.next, isMoney);
  const head = large[0]?.value ?? 0;
  return { readings: rest.readings.map((part) => ({ ...part, value: head + part.value })), next: rest.next, scale };
}

/** Each reading in each of the units. */
export function withUnits(
  readings: readonly Reading[],
  units: readonly (Unit | undefined)[] | undefined,
): readonly Reading[] {
  return units ? flatMap(readings, ({ value, step }) => units.map((unit) => ({ value, step, unit }))) : readings;
}

// "6 hours 45 minutes", "2h 15m", "5 ft 10 in" and "an hour and a half" are one figure.
function readCompound(
  source: Source,
  readings: readonly Reading[],
  at: number,
): { readings: readonly Reading[]; next: number } {
  const { tokens } = source;
  // In "19m 45s" the "m" is no metre.
  const head =
    readings.findLast(
      ({ unit }, index) =>
        unit && /^(?:duration|length|mass)$/.test(unit.dimension) && (index === 0 || unit.dimension === "duration"),
    ) ?? readings.find(({ unit }) => unit?.dimension === "mass");
  if (!head?.unit) return { readings, next: at };
  if (halfAt(tokens, at)) return { readings: [{ ...head, value: head.value + 0.5, step: 0.5 }], next: at + 3 };
  const numeral = readNumeral(source, /^(?:and|und|y|et|,)$/.test(tokens[at]?.lower ?? "") ? at + 1 : at);
  const tail = numeral && readUnit(tokens, numeral.next);
  const { dimension, factor } = head.unit;
  const unit = tail?.units.find((smaller) => smaller?.dimension === dimension && isNextSmaller(smaller.factor, factor));
  const value = numeral?.readings[0]?.value ?? 0;
  if (!tail || !unit || value * unit.factor >= factor) return { readings, next: at };
  return readCompound(source, [{ value: (head.value * factor) / unit.factor + value, step: 1, unit }], tail.next);
}

function isNextSmaller(factor: number, larger: number): boolean {
  return larger / factor > 6.5 && larger / factor < 61 && Math.abs(larger / factor - 10) > 0.1;
}

function hedgeOf(tokens: readonly Token[], from: number, to: number): Hedge | undefined {
  const start = /^(?:an?|un|el|um)$/.test(tokens[from - 1]?.lower ?? "") ? from - 1 : from;
  const before = phraseBefore(HEDGES_BEFORE, tokens, start);
  if (before) return before.values[0];
  const plus = tokens[to]?.text === "+" && !tokens[to]?.spaced && tokens[to + 1]?.kind !== "number";
  const inside = tokens.slice(from, to).some((token) => token.text === "多" || token.text === "余");
  return plus || inside ? "over" : phraseAt(HEDGES_AFTER, tokens, to)?.values[0];
}
