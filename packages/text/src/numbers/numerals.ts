import type { Reading } from "../figures/figure.js";
import { readUnit } from "../units/unit-reader.js";
import { AND } from "../words/common-words.js";
import { phraseAt } from "../words/phrase-table.js";
import type { Source, Token } from "../words/tokens.js";
import { compoundValue } from "./compounds.js";
import { readIdeographs } from "./ideographs.js";
import { CARDINALS, DOUBTFUL_CARDINALS, FRACTION_SIGNS, HALF_A, NUMBER_JOINERS, ONE, SCALES } from "./number-words.js";
import { withoutSeparators } from "./separators.js";

/** A bare number, in digits or in words, and the index of the token after it. */
export interface Numeral {
  readonly readings: readonly Reading[];
  readonly next: number;
  readonly worded: boolean;
}

interface Worded {
  readonly value: number;
  readonly next: number;
}

const TYPED_DENOMINATORS = [2, 3, 4, 8, 16];

/** Reads the number that starts at a token, without its sign, scale or unit. */
export function readNumeral({ tokens, conventions }: Source, at: number): Numeral | undefined {
  const token = tokens[at];
  if (!token) return undefined;
  if (token.kind === "word") {
    const worded = readWords(tokens, at, Infinity) ?? readIdeographs(tokens, at);
    return worded && { readings: [plain(worded.value, worded.value % 1 ? 0.1 : 1)], next: worded.next, worded: true };
  }
  const part = FRACTION_SIGNS.get(token.kind === "number" ? (tokens[at + 1]?.text ?? "") : token.text);
  if (part && token.kind === "mark") return { readings: [plain(part, 0.05)], next: at + 1, worded: false };
  if (part) return { readings: [plain(Number.parseInt(token.text, 10) + part, 0.05)], next: at + 2, worded: false };
  if (token.kind === "mark") return undefined;
  const typed = readTypedFraction(tokens, at);
  if (typed) return typed;
  const exponent = exponentAt(tokens, at + 1);
  const readings = readDigits(token.text, conventions.decimal);
  if (!exponent) return { readings, next: at + 1, worded: false };
  return { readings: readings.map((reading) => scaled(reading, exponent.scale)), next: exponent.next, worded: false };
}

/** A reading times a factor, without the noise of binary fractions. */
export function scaled({ value, step, unit }: Reading, factor: number): Reading {
  return { value: Number((value * factor).toPrecision(15)), step: step * Math.abs(factor), unit };
}

function plain(value: number, step: number): Reading {
  return { value, step, unit: undefined };
}

/** `1,234` has two readings, unless the decimal mark is known. */
function readDigits(text: string, decimal: string | undefined): Reading[] {
  if (/^\d+(?:\.\d\d?)?$/.test(text)) return [readingOf(text)];
  const written = text.replace(/^0+(?=\d)/, "");
  const withPoint = withoutSeparators(written, ".");
  const withComma = withoutSeparators(written, ",");
  if (!withPoint || !withComma || withPoint === withComma) return [readingOf(withPoint ?? withComma ?? written)];
  if (decimal) return [readingOf(decimal === "." ? withPoint : withComma)];
  return [readingOf(withPoint), readingOf(withComma)];
}

function readingOf(digits: string): Reading {
  const point = digits.indexOf(".");
  return plain(Number(digits), point < 0 ? 1 : 10 ** (point + 1 - digits.length));
}

/** "1 1/2" and "3/4 cup". Without a whole number or a unit, `3/4` is rather a date or a score. */
function readTypedFraction(tokens: readonly Token[], at: number): Numeral | undefined {
  const top = tokens[at + 1]?.text === "/" ? at : at + 1;
  if (tokens[top + 1]?.text !== "/" || tokens[top + 3]?.text === "/") return undefined;
  const [whole = 0, count = 0, parts = 0] = [at, top, top + 2].map((index) => Number(tokens[index]?.text));
  if (!TYPED_DENOMINATORS.includes(parts) || !(count < parts) || !Number.isInteger(whole + count)) return undefined;
  if (
    top === at &&
    !readUnit(tokens, at + 3)?.units.some((unit) => /^(?:length|volume|mass|duration)$/.test(unit?.dimension ?? ""))
  )
    return undefined;
  return { readings: [plain((top > at ? whole : 0) + count / parts, 0.05)], next: top + 3, worded: false };
}

function exponentAt(tokens: readonly Token[], at: number): { scale: number; next: number } | undefined {
  if (tokens[at]?.lower !== "e" || tokens[at]?.spaced) return undefined;
  const sign = tokens[at + 1]?.text ?? "";
  const digits = sign === "-" || sign === "+" ? at + 2 : at + 1;
  const token = tokens[digits];
  if (token?.kind !== "number" || token.spaced || token.text.length > 2) return undefined;
  if (tokens[digits + 1]?.kind === "word" && !tokens[digits + 1]?.spaced) return undefined;
  return { scale: 10 ** (Number(token.text) * (sign === "-" ? -1 : 1)), next: digits + 1 };
}

/** "Two thousand four hundred" is one number. A scale with nothing after it is left to the caller. */
function readWords(tokens: readonly Token[], at: number, below: number): Worded | undefined {
  const group = readHundreds(tokens, at);
  const scale = group && phraseAt(SCALES, tokens, group.next);
  const factor = scale?.values[0] ?? below;
  if (!group || !scale || factor >= below) return group;
  const rest = readWords(tokens, skipAnd(tokens, scale.next), factor);
  const isLarger = rest && (rest.value >= factor || phraseAt(SCALES, tokens, rest.next));
  if (rest && !isLarger) return { value: group.value * factor + rest.value, next: rest.next };
  return below === Infinity ? group : { value: group.value * factor, next: scale.next };
}

function readHundreds(tokens: readonly Token[], at: number): Worded | undefined {
  const half = phraseAt(HALF_A, tokens, at);
  if (half && scaleAt(tokens, half.next) >= 1000) return { value: 0.5, next: half.next };
  // "A million", but not "a K" or "a B".
  const isOne =
    ONE.has(tokens[at]?.lower ?? "") && (tokens[at + 1]?.text.length ?? 0) > 3 && scaleAt(tokens, at + 1) >= 100;
  const first = isOne ? { value: 1, next: at + 1 } : readCardinal(tokens, at);
  if (!first || scaleAt(tokens, first.next) !== 100) return first;
  const rest = readCardinal(tokens, skipAnd(tokens, first.next + 1), 100);
  return { value: first.value * 100 + (rest?.value ?? 0), next: rest?.next ?? first.next + 1 };
}

/** A cardinal with the smaller ones that follow it: "forty-two", "setecientos setenta y siete". */
function readCardinal(tokens: readonly Token[], at: number, below = Infinity): Worded | undefined {
  const doubtful = phraseAt(DOUBTFUL_CARDINALS, tokens, at);
  const word = phraseAt(CARDINALS, tokens, at) ?? doubtful;
  const value = word ? word.values[0] : compoundValue(tokens[at]?.lower ?? "");
  if (value === undefined || value >= below) return undefined;
  const next = word?.next ?? at + 1;
  const isJoined = tokens[next]?.text === "-" || NUMBER_JOINERS.has(tokens[next]?.lower ?? "");
  const room = [1000, 100, 10].find((power) => value % power === 0);
  const rest = value >= 20 && room ? readCardinal(tokens, next + Number(isJoined), room) : undefined;
  if (doubtful && !rest && below === Infinity && !isMoneyOrTime(tokens, next)) return undefined;
  return { value: value + (rest?.value ?? 0), next: rest?.next ?? next };
}

function isMoneyOrTime(tokens: readonly Token[], at: number): boolean {
  return readUnit(tokens, at)?.units.some((unit) => /^(?:money|duration)$/.test(unit?.dimension ?? "")) ?? false;
}

function scaleAt(tokens: readonly Token[], at: number): number {
  return phraseAt(SCALES, tokens, at)?.values[0] ?? 1;
}

function skipAnd(tokens: readonly Token[], at: number): number {
  return AND.has(tokens[at]?.lower ?? "") ? at + 1 : at;
}
