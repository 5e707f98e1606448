import type { Place } from "../figures/figure.js";

/** A word, a number, or one character of any other kind. In Chinese and Japanese each character is a word. */
export interface Token {
  readonly kind: "word" | "number" | "mark";
  readonly text: string;
  readonly lower: string;
  readonly start: number;
  readonly end: number;
  /** White space comes before it. */
  readonly spaced: boolean;
}

/** How a locale writes figures. What is left open may be read either way. */
export interface Conventions {
  readonly decimal?: string;
  readonly dayFirst?: boolean;
}

/** A text that is being read. */
export interface Source {
  readonly text: string;
  readonly tokens: readonly Token[];
  readonly conventions: Conventions;
}

const NUMBER = new RegExp(
  [
    String.raw`[1-9]\d{0,2}([,.'\u00a0\u202f\u2009])\d{3}(?:\1\d{3}){0,7}(?!\d)(?:(?!\1)[.,]\d+)?`,
    String.raw`(?<![\w:/.,-])[1-9]\d{0,2}(?: \d{3}){1,5}(?![\d%]|[.,]\d{3})(?:[.,]\d+)?`,
    String.raw`[1-9]\d?(?:,\d\d){1,5},\d{3}(?!\d)(?:\.\d+)?`,
    String.raw`(?<!\d,)\d+,\d+(?![,.]?\d)`,
    String.raw`\d+(?:\.\d+)?`,
    String.raw`(?<![^\s(<>=$~-])\.\d+`,
  ].join("|"),
  "y",
);
const VARIANT = /[\uff01-\uff5e\u0660-\u0669\u06f0-\u06f9\u0966-\u096f−‐‑’]/g;
const PLAIN: Readonly<Record<string, string>> = { "−": "-", "‐": "-", "‑": "-", "’": "'" };

/** Spells digits, signs and full-width letters in ASCII, a character for a character. */
export function plainCharacters(text: string): string {
  if (text.search(VARIANT) < 0) return text;
  return text.replace(VARIANT, (character) => {
    const code = character.charCodeAt(0);
    if (code >= 0xff01) return String.fromCharCode(code - 0xfee0);
    return PLAIN[character] ?? String(code >= 0x966 ? code - 0x966 : code & 0xf);
  });
}

/** Splits a text into tokens. Markdown's emphasis marks are passed over. */
export function tokenize(text: string): Token[] {
  const tokens: Token[] = [];
  let spaced = true;
  for (let start = 0; start < text.length; ) {
    const code = text.charCodeAt(start);
    if (isSpace(code) || code === 42 || code === 92 || code === 96) {
      spaced ||= isSpace(code);
      start++;
      continue;
    }
    const numberEnd = (code >= 48 && code <= 57) || code === 46 ? endOfNumber(text, start) : start;
    const end = numberEnd > start ? numberEnd : endOfRun(text, start, code);
    const kind = numberEnd > start ? "number" : isLetter(code) || isIdeograph(code) ? "word" : "mark";
    const written = text.slice(start, end);
    tokens.push({ kind, text: written, lower: kind === "word" ? written.toLowerCase() : written, start, end, spaced });
    spaced = false;
    start = end;
  }
  return tokens;
}

function endOfNumber(text: string, start: number): number {
  NUMBER.lastIndex = start;
  return NUMBER.test(text) ? NUMBER.lastIndex : start;
}

function endOfRun(text: string, start: number, code: number): number {
  let end = start + 1;
  if (isLetter(code)) while (end < text.length && isLetter(text.charCodeAt(end))) end++;
  else if (code === 0xe000 || code === 0xe001) while (end < text.length && text.charCodeAt(end) === code) end++;
  return end;
}

function isSpace(code: number): boolean {
  return (
    code <= 32 ||
    code === 95 ||
    code === 0xa0 ||
    (code >= 0x2000 && code <= 0x200d) ||
    code === 0x202f ||
    code === 0x3000
  );
}

function isLetter(code: number): boolean {
  if (code < 128) return (code | 32) >= 97 && (code | 32) <= 122;
  return code === 0xb5 || (code >= 0xc0 && code < 0x2000 && code !== 0xd7 && code !== 0xf7 && code !== 0xe3f);
}

/** Whether a character is of a script that puts no spaces between words, or none before its particles. */
export function isIdeograph(code: number): boolean {
  return (code >= 0x3040 && code <= 0x9fff) || (code >= 0xac00 && code <= 0xd7af);
}

/** Whether a token starts with a capital letter. */
export function isCapitalised(token: Token): boolean {
  return token.text.charCodeAt(0) !== token.lower.charCodeAt(0);
}

/** The place of the tokens from `from` up to `to`. */
export function placeOf({ tokens }: Source, from: number, to: number): Place {
  return { start: tokens[from]?.start ?? 0, end: tokens[to - 1]?.end ?? 0, from, to };
}

/** Matches a sticky pattern at a token, and gives the place of the tokens that the match touches. */
export function matchAt(
  source: Source,
  at: number,
  pattern: RegExp,
): { groups: RegExpExecArray; place: Place } | undefined {
  const start = source.tokens[at]?.start ?? source.text.length;
  pattern.lastIndex = start;
  const groups = pattern.exec(source.text);
  if (!groups) return undefined;
  const end = pattern.lastIndex;
  let to = at + 1;
  while ((source.tokens[to]?.start ?? end) < end) to++;
  return { groups, place: { start, end, from: at, to } };
}
