import { UNITS } from "../units/units.js";
import { phraseAt, wordSet } from "../words/phrase-table.js";
import type { Token } from "../words/tokens.js";

const DIGITS: ReadonlyMap<string, number> = new Map([
  ...[..."零一二三四五六七八九"].map((digit, value) => [digit, value] as const),
  ["两", 2],
]);
const POWERS: ReadonlyMap<string, number> = new Map(Object.entries({ 十: 10, 百: 100, 千: 1000 }));
/** These numerals are parts of ordinary words too, so they count only before a unit or one of these. */
const COUNTERS = wordSet("个 家 名 人 台 件 次 笔 项 位 款 条 万 亿 成");

/** The characters with which a number in ideographs starts. */
export const FIRST_IDEOGRAPHS: ReadonlySet<string> = new Set([...DIGITS.keys(), "十"]);

/** Reads a number in the numerals that Chinese and Japanese share, such as 三百五十. */
export function readIdeographs(tokens: readonly Token[], at: number): { value: number; next: number } | undefined {
  if (!FIRST_IDEOGRAPHS.has(tokens[at]?.text ?? "")) return undefined;
  let total = 0;
  let digit = 0;
  let next = at;
  for (; next < at + 8; next++) {
    const character = tokens[next]?.text ?? "";
    const power = POWERS.get(character);
    if (power) [total, digit] = [total + (digit || 1) * power, 0];
    else if (DIGITS.has(character)) digit = DIGITS.get(character) ?? 0;
    else break;
  }
  const after = tokens[next]?.text ?? "";
  const counts = COUNTERS.has(after) || (phraseAt(UNITS, tokens, next) && !"分度".includes(after));
  return counts && total + digit >= 2 && tokens[at - 1]?.text !== "第" ? { value: total + digit, next } : undefined;
}

/** Whether a token is the "and some" that may stand between a number and its unit: 30多公里. */
export function isAndSome(token: Token | undefined): boolean {
  return token?.text === "多" || token?.text === "余";
}
