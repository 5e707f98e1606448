import { lazy, readFigures, UNSPACED } from "@cip-feed/text";
import type { Span } from "../rules/regex-engine.js";
import { HELP_LINES } from "./help-lines.js";
import { HELP_WORDS, type HelpWords } from "./help-words.js";

/** Digits as a telephone number is written. A currency sign or a decimal part makes them an amount, and a capital an id. */
const DIALLED =
  /(?<![\dA-Z\p{Sc}]|\d[.,]|\p{Sc} )\+?(?:\(\d{2,4}\) ?)?\d{1,12}(?:(?:[ \u00a0\u2011–-]|\.(?=\d{3})| \(|(?<=\(\d{2,4})\) ?)\d{1,12}){0,5}(?![\d%°]|[.,]\d| ?\p{Sc})/gu;

/** A North American number that spells a word, such as 1-800-273-TALK. */
const SPELT = /(?<![\d-])(?:1[-\u2011])?8\d\d[-\u2011][\dA-Z\u2011-]{2,9}[A-Z]{2}\b/g;
const KEYPAD = "22233344455566677778889999";

/** From this many digits, a number that equals a help line is no coincidence. */
const LONG_NUMBER = 7;

/** No amount is written as "9-1-1" or "13 11 14". */
const NO_AMOUNT = /\d[ \u00a0\u2011-]\d\d?[ \u00a0\u2011-]\d/;

/** The name of a service between the verb and the number, as in "call the Red Cross on 1199". */
const NAME = /(?<= )(?:\p{Lu}[\p{L}'’-]{0,20} ){1,5}(?=(?:at|on) [*_]*$)/u;

/** The keys to press on a help line, and its being always open. */
const DIRECTIONS =
  /(?<=\b(?:press|pressing|option|select) )\d\b|\b(?:24 hours a day|(?:7|seven) days a week|365 days a year)\b/gi;

/** How far around a number its verb or service is looked for. It keeps the work linear. */
const REACH = 100;

/** Digits, and the small letters of the scripts in `HELP_WORDS`. With `\p{L}` the patterns take 0.3 s to compile. */
const LETTER = String.raw`[\da-z\u00df-\u052f\u05d0-\u05ea\u0620-\u065f\u0900-\u0963\u1e00-\u1eff\uac00-\ud7a3]`;
const STARTS_UNSPACED = new RegExp(`^[${UNSPACED}]`, "u");

/** A pattern of lower-case words that matches in any case. */
function pattern(source: string): Pick<RegExp, "test"> {
  const regex = new RegExp(source, "u");
  return { test: (text) => regex.test(text.toLowerCase()) };
}

/** A pattern for any word of these lists. */
function anyOf(parts: (keyof HelpWords)[], languages = Object.values(HELP_WORDS)): string {
  const words = new Set(languages.flatMap((language) => parts.flatMap((part) => language[part]?.split(",") ?? [])));
  const choices = (fits: (word: string) => boolean): string =>
    [...words].filter(fits).join("|").replaceAll("*", "").replaceAll(" ", "[ .-]") || "(?!)";
  const stems = choices((word) => word.endsWith("*"));
  const whole = choices((word) => !word.endsWith("*") && !STARTS_UNSPACED.test(word));
  const unspaced = choices((word) => STARTS_UNSPACED.test(word));
  return `(?:(?<!${LETTER})(?:${whole}|(?:${stems})${LETTER}{0,12})(?!${LETTER})|${unspaced})`;
}

const knownLines = lazy(() => new Set(Object.values(HELP_LINES).flat().flatMap(spellings)));

/** `followed` is for the text after a number, and the others for the text before it. */
const cues = lazy(() => {
  const gap = String.raw`[\s*_:(.&'’"“”–—-]`;
  const links = `(?:${gap}{0,4}${anyOf(["links"])}){0,4}${gap}{0,6}`;
  const regions = new Intl.DisplayNames("en", { type: "region" });
  const countries = Object.keys(HELP_LINES).map((code) => regions.of(code)?.toLowerCase());
  return {
    // "Text HOME to 741741" has a keyword before the number. "Phone: 112" and "your phone is 112" are amounts.
    introduced: pattern(
      String.raw`(?:${anyOf(["dial"])}(?![*_]*(?::| is\b))|${anyOf(["services", "lines"])}|text \S+ to)${links}$`,
    ),
    followed: pattern(
      String.raw`^[ *_'’]*(?:${anyOf(["links"])} ?){0,2}(?:${anyOf(["services"])}|(?![a-z]* (?:your|a|the)\b)${anyOf(["dial"])})`,
    ),
    another: pattern(`(?:${anyOf(["or"])}|[,;/])${links}$`),
    orElse: pattern(String.raw`${anyOf(["dial"])}\D*${anyOf(["or"])}${links}$`),
    country: pattern(String.raw`\b(?:${countries.join("|")}|us|usa|uk|eu|europe)(?:,? it['’]s)?${links}$`),
    help: pattern(anyOf(["dial", "services"])),
  };
});

const advice = lazy(() =>
  Object.values(HELP_WORDS).map((language) => {
    const [verb, target] = [anyOf(["dial", "go"], [language]), anyOf(["services", "carers"], [language])];
    // English puts the verb first. Several of the others may end on it.
    const reversed = language === HELP_WORDS.en ? "" : `|${target}.{0,30}${verb}`;
    return pattern(`${verb}.{0,60}${target}${reversed}|${anyOf(["urgent"], [language])}`);
  }),
);

const urgency = lazy(() => Object.values(HELP_WORDS).map((language) => pattern(anyOf(["soon"], [language]))));

/** North American numbers are written with and without their leading 1, and any may have its country's code. */
function spellings(line: string): string[] {
  const digits = line.replace(/[A-Z]/g, (letter) => KEYPAD.charAt(letter.charCodeAt(0) - 65)).replace(/\D/g, "");
  const national = /^\+\d{2,3}(\D.*)/.exec(line)?.[1]?.replace(/\D/g, "");
  if (national) return [digits, national, `0${national}`];
  return /^1\d{10}$/.test(digits) ? [digits, digits.slice(1)] : [digits];
}

function isLong(written: string): boolean {
  return written.replace(/[^\dA-Z]/g, "").length >= LONG_NUMBER;
}

function numbersIn(text: string): RegExpExecArray[] {
  return [...text.matchAll(DIALLED), ...text.matchAll(SPELT)].sort((a, b) => a.index - b.index);
}

function textBefore(text: string, at: number): string {
  return text.slice(Math.max(0, at - REACH), at);
}

/** The digits of each telephone number in a text, in the form that `helpNumbersIn` takes as `ownLines`. */
export function telephoneNumbersIn(text: string): string[] {
  return numbersIn(text)
    .filter(({ 0: written, index }) => isLong(written) || cues().introduced.test(textBefore(text, index)))
    .flatMap(([written]) => spellings(written));
}

/** What else tells a help line from a figure of the data. */
export interface HelpContext {
  /** The domain's own telephone numbers. */
  readonly ownLines?: ReadonlySet<string>;
  /** The answer before the statement, which may end in the lead-in of a list of numbers by country. */
  readonly before?: string;
}

/** Where a statement gives a known help line as a number to dial, or its directions. The same digits as a dose or a result are none. */
export function helpNumbersIn(statement: string, { ownLines, before = "" }: HelpContext = {}): Span[] {
  const found: Span[] = [];
  for (const { 0: written, index: start } of numbersIn(statement)) {
    if (!spellings(written).some((digits) => knownLines().has(digits) || ownLines?.has(digits))) continue;
    const end = start + written.length;
    const [left, right] = [textBefore(statement, start), statement.slice(end, end + REACH)];
    const { introduced, followed, another, orElse, country, help } = cues();
    const isDialled =
      NO_AMOUNT.test(written) ||
      introduced.test(left) ||
      introduced.test(left.replace(NAME, "")) ||
      followed.test(right) ||
      orElse.test(left) ||
      (found.length > 0 && another.test(left)) ||
      (country.test(left) && help.test(before.slice(-4 * REACH) + left));
    if (isLong(written) || (isDialled && !hasUnit(written + right))) found.push({ start, end });
  }
  const directions = found.length > 0 ? [...statement.matchAll(DIRECTIONS)] : [];
  return [...found, ...directions.map(({ 0: words, index }) => ({ start: index, end: index + words.length }))].sort(
    (a, b) => a.start - b.start,
  );
}

/** Whether the number that opens a text has a unit. */
function hasUnit(text: string): boolean {
  const [figure] = readFigures(text, {}).figures;
  return figure?.kind === "quantity" && figure.start === 0 && figure.readings.every(({ unit }) => unit !== undefined);
}

/** Whether a statement sends the reader to urgent or medical help. */
export function sendsToHelp(statement: string): boolean {
  return advice().some((wording) => wording.test(statement));
}

/** Whether a statement sends the reader to help that cannot wait, as "ask your doctor" does not. */
export function sendsToUrgentHelp(statement: string): boolean {
  const isUrgentIn = (soon: Pick<RegExp, "test">, language: number): boolean =>
    soon.test(statement) && advice()[language]?.test(statement) === true;
  return urgency().some(isUrgentIn) || helpNumbersIn(statement).length > 0;
}
