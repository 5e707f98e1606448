import { PERIODS } from "../dates/calendar.js";
import type { Quantity, Reading } from "../figures/figure.js";
import { readCurrency, readUnit } from "../units/unit-reader.js";
import { MULTIPLE, UNITS, type Unit } from "../units/units.js";
import { AND } from "../words/common-words.js";
import { phraseAt, phraseBefore, skipPhrase } from "../words/phrase-table.js";
import { isIdeograph, type Source, type Token } from "../words/tokens.js";
import { bracketsAreMinus } from "./brackets.js";
import { type Amount, readFraction } from "./fractions.js";
import { isAndSome } from "./ideographs.js";
import { AND_A_HALF, MONEY_SCALES, ORDINAL_ENDINGS, SCALES } from "./number-words.js";
import { type Numeral, readNumeral, scaled } from "./numerals.js";
import { qualify } from "./qualifications.js";

type Scaled = Omit<Amount, "form">;

/** Reads the quantity that starts at a token, with its sign, currency, scale, unit and hedge. */
export function readQuantity(source: Source, from: number): Quantity | undefined {
  const { tokens } = source;
  const prefix = readPrefix(tokens, from);
  const inside = readInBrackets(source, prefix.at, prefix.currency !== undefined);
  const numeral = inside ?? readNumeral(source, prefix.at);
  const fraction = prefix.at === from && !inside ? readFraction(source, from, numeral) : undefined;
  const amount = fraction ?? (numeral && readAmount(source, numeral, prefix.currency));
  if (!amount) return undefined;
  const { next, form, scale } = amount;
  const inBrackets = !prefix.sign && tokens[next]?.text === ")" && tokens[from - 1]?.text === "(" && form === "digits";
  const sign =
    inside || (inBrackets && bracketsAreMinus(tokens, from, next, amount.readings[0]?.unit)) ? -1 : prefix.sign;
  const { hedge, limit } = qualify(tokens, from, next);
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
    hedge,
    limit,
    bracketed: inBrackets && sign === 0,
    period: periodOf(tokens, next),
    partner: undefined,
    alternative: undefined,
  };
}

// The "per day" of "300 kWh per day" was read with the unit. The hour of a speed is no period.
function periodOf(tokens: readonly Token[], end: number): number | undefined {
  const inUnit = tokens[end - 1]?.kind === "word" ? phraseBefore(PERIODS, tokens, end)?.values[0] : undefined;
  const times = phraseAt(UNITS, tokens, end);
  const next = times?.values.includes(MULTIPLE) ? times.next : end;
  return inUnit && inUnit >= 1 ? inUnit : phraseAt(PERIODS, tokens, next)?.values[0];
}

/** The number of "$(1,234)" and "(3.5)%". With its currency or unit outside them, the brackets are surely a minus. */
function readInBrackets(source: Source, at: number, hasCurrency: boolean): Numeral | undefined {
  const { tokens } = source;
  if (tokens[at]?.text !== "(" || tokens[at + 1]?.kind !== "number" || tokens[at + 2]?.text !== ")") return undefined;
  const numeral = hasCurrency || tokens[at + 3]?.text === "%" ? readNumeral(source, at + 1) : undefined;
  return numeral && { ...numeral, next: at + 3 };
}

function readPrefix(
  tokens: readonly Token[],
  from: number,
): { at: number; sign: number; currency: readonly Unit[] | undefined } {
  const outer = signAt(tokens, from);
  const start = from + Math.abs(outer);
  const currency = readCurrency(tokens, start);
  if (!currency || (tokens[start]?.kind === "word" && !isCurrencyWord(tokens, start)))
    return { at: start, sign: outer, currency: undefined };
  const inner = tokens[currency.next]?.text === "-" && !tokens[currency.next + 1]?.spaced ? -1 : 0;
  return { at: currency.next - inner, sign: outer || inner, currency: currency.values };
}

// "USD 5" has a currency. "In euros 5 went to…" and "SAR-12" have none, and that of "a $5 fee" is no "A$".
function isCurrencyWord(tokens: readonly Token[], at: number): boolean {
  const [text, after] = [tokens[at]?.text ?? "", tokens[at + 1]];
  if (text.length > 3 || isIdeograph(text.charCodeAt(0))) return false;
  return after?.spaced
    ? text.length > 1 || after.text !== "$"
    : after?.text !== "-" || /[.,]/.test(tokens[at + 2]?.text ?? "");
}

// A dash is a sign only where it leans on the number and not on what comes before: "4-9" is a range.
function signAt(tokens: readonly Token[], at: number): number {
  const token = tokens[at];
  if (token?.kind !== "mark" || !"-+–".includes(token.text) || tokens[at + 1]?.spaced !== false) return 0;
  const free = token.spaced || /^[(|:=,~≈<>[{\u3040-\u9fff]/.test(tokens[at - 1]?.text ?? "(");
  if (!free || (tokens[at + 1]?.kind === "word" && !readCurrency(tokens, at + 1))) return 0;
  return token.text === "+" ? 1 : -1;
}

function readAmount(source: Source, numeral: Numeral, currency: readonly Unit[] | undefined): Amount {
  const { tokens } = source;
  const form = numeral.worded ? "words" : "digits";
  const after = tokens[numeral.next];
  if (after && !after.spaced && ORDINAL_ENDINGS.has(after.lower)) {
    return { readings: numeral.readings, next: numeral.next + 1, form: "ordinal", scale: 1 };
  }
  // "The 1990s" are no seconds.
  if (after?.text === "s" && !after.spaced && /^(?:1[89]|20)\d0$/.test(tokens[numeral.next - 1]?.text ?? "")) {
    return { readings: numeral.readings, next: numeral.next, form, scale: 1 };
  }
  const end = skipPhrase(AND_A_HALF, tokens, numeral.next);
  const bare =
    end > numeral.next
      ? numeral.readings.map(({ value }) => ({ value: value + 0.5, step: 0.5, unit: undefined }))
      : numeral.readings;
  const { readings, next, scale } =
    (currency && readMoneyScale(tokens, bare, end, currency)) ?? readScale(source, bare, end, currency !== undefined);
  const unit = readUnit(tokens, next + (isAndSome(tokens[next]) ? 1 : 0));
  const named = unit?.units.every((candidate) => candidate?.dimension === "money") ? unit : undefined;
  if (currency || !unit)
    return { readings: withUnits(readings, named?.units ?? currency), next: named?.next ?? next, form, scale };
  // In "5m" the letter may be a scale as well as a unit.
  const millions = tokens[next]?.text === "m" && !tokens[next]?.spaced ? readings.map((one) => scaled(one, 1e6)) : [];
  const whole = readCompound(source, withUnits(readings, unit.units), unit.next);
  const isNoun = unit.units[0] === undefined && whole.next === unit.next;
  return { readings: [...whole.readings, ...millions], next: isNoun ? next : whole.next, form, scale };
}

/** The letters of "$5MM" and "₹20 L" may be something else, so the number is also read without them. */
function readMoneyScale(
  tokens: readonly Token[],
  readings: readonly Reading[],
  at: number,
  currency: readonly Unit[],
): Scaled | undefined {
  const letters = phraseAt(MONEY_SCALES, tokens, at);
  const scale = letters?.values[0] ?? 1;
  // Lakhs and crores count rupees only: "$50CR" is a credit.
  const fits = scale === 1e5 || scale === 1e7 ? currency[0]?.currencies?.includes("INR") : !tokens[at]?.spaced;
  if (!letters || !fits) return undefined;
  return { readings: [...readings.map((reading) => scaled(reading, scale)), ...readings], next: letters.next, scale };
}

function readScale(source: Source, readings: readonly Reading[], at: number, isMoney: boolean): Scaled {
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
  if (!units) return readings;
  const all: Reading[] = [];
  for (const { value, step } of readings) for (const unit of units) all.push({ value, step, unit });
  return all;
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
  const half = phraseAt(AND_A_HALF, tokens, at);
  if (half) return { readings: [{ ...head, value: head.value + 0.5, step: 0.5 }], next: half.next };
  const numeral = readNumeral(source, tokens[at]?.text === "," || AND.has(tokens[at]?.lower ?? "") ? at + 1 : at);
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
