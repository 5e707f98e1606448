import type { Reading } from "../figures/figure.js";
import { UNITS } from "../units/units.js";
import { phraseAt } from "../words/phrase-table.js";
import type { Source, Token } from "../words/tokens.js";
import { CJK_COUNTERS, CJK_DIGITS, CJK_POWERS, FRACTION_SIGNS, NUMBER_WORDS, SCALES } from "./number-words.js";

/** A bare number, in digits or in words, and the index of the token after it. */
export interface Numeral {
  readonly readings: readonly Reading[];
  readonly next: number;
  readonly worded: boolean;
}

/** Reads the number that starts at a token, without its sign, scale or unit. */
export function readNumeral(source: Source, at: number): Numeral | undefined {
  const { tokens, conventions } = source;
  const token = tokens[at];
  if (!token) return undefined;
  if (token.kind === "word") return readWords(tokens, at) ?? readIdeographs(tokens, at);
  const part = FRACTION_SIGNS.get(token.kind === "number" ? (tokens[at + 1]?.text ?? "") : token.text);
  if (part && token.kind === "mark") return { readings: [plain(part, 0.05)], next: at + 1, worded: false };
  if (part) return { readings: [plain(Number.parseInt(token.text, 10) + part, 0.05)], next: at + 2, worded: false };
  if (token.kind === "mark") return undefined;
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

function readDigits(text: string, decimal: string | undefined): Reading[] {
  if (/^\d+$/.test(text)) return [plain(Number(text), 1)];
  const last = Math.max(text.lastIndexOf("."), text.lastIndexOf(","));
  const whole = plain(Number(text.replace(/\D/g, "")), 1);
  const separator = text.charAt(last);
  if (last < 0 || text.indexOf(separator) < last) return [whole];
  const places = text.length - last - 1;
  const fractional = plain(shifted(whole.value, places), 10 ** -places);
  if (!/^[1-9]\d{0,2}[.,]\d{3}$/.test(text)) return [fractional];
  if (decimal) return [separator === decimal ? fractional : whole];
  return separator === "," ? [whole, fractional] : [fractional, whole];
}

// Dividing rounds correctly only while both numbers are exact.
function shifted(digits: number, places: number): number {
  const quotient = digits / 10 ** places;
  return Number.isSafeInteger(digits) && places <= 15 ? quotient : Number(`${digits}e-${places}`) || quotient;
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

function readWords(tokens: readonly Token[], at: number): Numeral | undefined {
  const group = readHundreds(tokens, at);
  if (!group) return undefined;
  // "two thousand four hundred" is one number; a scale with nothing after it is left to the caller.
  const scale = phraseAt(SCALES, tokens, group.next);
  const rest =
    scale && readWords(tokens.slice(scale.next, scale.next + 16), tokens[scale.next]?.lower === "and" ? 1 : 0);
  const [factor = 1, tail = 0] = [scale?.values[0], rest?.readings[0]?.value];
  if (!scale || !rest || tail >= factor) return { readings: [plain(group.value, 1)], next: group.next, worded: true };
  const tailScale = phraseAt(SCALES, tokens, scale.next + rest.next);
  const value = group.value * factor + tail * (tailScale?.values[0] ?? 1);
  return { readings: [plain(value, 1)], next: tailScale?.next ?? scale.next + rest.next, worded: true };
}

function readHundreds(tokens: readonly Token[], at: number): { value: number; next: number } | undefined {
  const isArticle = tokens[at]?.lower === "a" && /^(?:hundred|thousand|[mb]illion)$/.test(tokens[at + 1]?.lower ?? "");
  const first = isArticle ? { value: 1, next: at + 1 } : readTens(tokens, at);
  if (!first || tokens[first.next]?.lower !== "hundred") return first;
  const rest = readTens(tokens, first.next + (tokens[first.next + 1]?.lower === "and" ? 2 : 1));
  return { value: first.value * 100 + (rest?.value ?? 0), next: rest?.next ?? first.next + 1 };
}

function readTens(tokens: readonly Token[], at: number): { value: number; next: number } | undefined {
  const word = phraseAt(NUMBER_WORDS, tokens, at);
  if (!word) return undefined;
  const value = word.values[0] ?? 0;
  const ones =
    value >= 20 ? phraseAt(NUMBER_WORDS, tokens, word.next + (tokens[word.next]?.text === "-" ? 1 : 0)) : undefined;
  const digit = ones?.values[0] ?? 10;
  return ones && digit < 10 ? { value: value + digit, next: ones.next } : { value, next: word.next };
}

function readIdeographs(tokens: readonly Token[], at: number): Numeral | undefined {
  if (!CJK_DIGITS.has(tokens[at]?.text ?? "") && tokens[at]?.text !== "十") return undefined;
  let [total, digit, next] = [0, 0, at];
  for (; next < at + 8; next++) {
    const character = tokens[next]?.text ?? "";
    const power = CJK_POWERS.get(character);
    if (power) [total, digit] = [total + (digit || 1) * power, 0];
    else if (CJK_DIGITS.has(character)) digit = CJK_DIGITS.get(character) ?? 0;
    else break;
  }
  const after = tokens[next]?.text ?? "";
  const counts =
    CJK_COUNTERS.has(after) || after === "成" || (phraseAt(UNITS, tokens, next) && !"分度".includes(after));
  if (!counts || total + digit < 2 || tokens[at - 1]?.text === "第") return undefined;
  return { readings: [plain(total + digit, 1)], next, worded: true };
}
