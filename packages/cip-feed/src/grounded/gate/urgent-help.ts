import { UNSPACED } from "@cip-feed/text";
import { HELP_LINES } from "./help-lines.js";
import { HELP_WORDS, type HelpWords } from "./help-words.js";

/** A stretch of a statement. `end` is exclusive. */
export interface Stretch {
  readonly start: number;
  readonly end: number;
}

/** Digits as a telephone number is written. A currency sign or a decimal part makes them an amount. */
const DIALLED = /(?<![\d\p{Sc}]|\d[.,]|\p{Sc} )\+?(?:\(\d{2,4}\) ?)?\d+(?:(?:[ \u00a0\u2011–-]|\.(?=\d{3})| \(|(?<=\(\d{2,4})\) ?)\d+)*(?![\d%°]|[.,]\d| ?\p{Sc})/gu;

/** From this many digits, a number that equals a help line is no coincidence. */
const LONG_NUMBER = 7;

/** How far around a number its verb or service is looked for. It keeps the work linear. */
const REACH = 100;

const EDGE = String.raw`[^\p{L}\p{N}]|[${UNSPACED}]`;
const BETWEEN = String.raw`[\s*_:(),.&'’"“”–—-]`;

interface Patterns {
  readonly lines: ReadonlySet<string>;
  /** Match at the end of the text before a number. */
  readonly introduced: RegExp;
  readonly alternative: RegExp;
  readonly country: RegExp;
  /** Matches at the start of the text after a number. */
  readonly followed: RegExp;
  readonly advice: readonly RegExp[];
  readonly mentionsHelp: RegExp;
}

let compiled: Patterns | undefined;

function anyOf(languages: readonly HelpWords[], ...parts: (keyof HelpWords)[]): string {
  const words = new Set(languages.flatMap((language) => parts.flatMap((part) => language[part].split(","))));
  const choices = [...words].map((word) => word.replace("*", String.raw`\p{L}{0,12}`).replaceAll(" ", "[ .-]"));
  const bare = new RegExp(`^[${UNSPACED}]`, "u");
  const spaced = choices.filter((word) => !bare.test(word)).join("|") || "(?!)";
  const unspaced = choices.filter((word) => bare.test(word)).join("|") || "(?!)";
  return `(?:(?<=^|${EDGE})(?:${spaced})(?=$|${EDGE})|${unspaced})`;
}

function patterns(): Patterns {
  if (compiled) return compiled;
  const all = Object.values(HELP_WORDS);
  const any = (...parts: (keyof HelpWords)[]): string => anyOf(all, ...parts);
  const links = `(?:${BETWEEN}{0,4}${any("links")}){0,4}${BETWEEN}{0,6}`;
  const regions = new Intl.DisplayNames("en", { type: "region" });
  const countries = Object.keys(HELP_LINES).map((code) => regions.of(code));
  const pattern = (source: string): RegExp => new RegExp(source, "iu");
  compiled = {
    lines: new Set(Object.values(HELP_LINES).flat().flatMap(spellings)),
    // "Text HOME to 741741" has a keyword between the verb and the number.
    introduced: pattern(String.raw`(?:${any("dial", "services")}|text \S+ to)${links}$`),
    alternative: pattern(`(?:${any("or")}|[,;/(])${links}$`),
    country: pattern(String.raw`\b(?:${countries.join("|")}|US|USA|UK|EU|Europe)${links}$`),
    followed: pattern(`^${links}${any("dial", "services")}`),
    advice: all.map((language) => {
      const [verb, target] = [anyOf([language], "dial", "go"), anyOf([language], "services", "carers")];
      // English puts the verb first. Several of the others may end on it.
      const reversed = language === HELP_WORDS.en ? "" : `|${target}.{0,30}${verb}`;
      return pattern(`${verb}.{0,60}${target}${reversed}|${anyOf([language], "urgent")}`);
    }),
    mentionsHelp: pattern(any("dial", "services")),
  };
  return compiled;
}

/** North American numbers are written with and without their leading 1. */
function spellings(line: string): string[] {
  const digits = line.replace(/\D/g, "");
  return /^1\d{10}$/.test(digits) ? [digits, digits.slice(1)] : [digits];
}

/** The digits of each telephone number in a text, in the form that `helpNumbersIn` takes as `ownLines`. */
export function telephoneNumbersIn(text: string): string[] {
  const { introduced } = patterns();
  return [...text.matchAll(DIALLED)]
    .filter(({ 0: written, index }) => isLong(written) || introduced.test(text.slice(Math.max(0, index - REACH), index)))
    .flatMap(([written]) => spellings(written));
}

function isLong(written: string): boolean {
  return written.replace(/\D/g, "").length >= LONG_NUMBER;
}

/** What else tells a help line from a figure of the data. */
export interface HelpContext {
  /** The domain's own telephone numbers. */
  readonly ownLines?: ReadonlySet<string>;
  /** The text just before the statement, such as the lead-in of a list of numbers by country. */
  readonly before?: string;
  /** Whether the number at this place has a unit, as "112 mg" has. */
  readonly hasUnit?: (place: Stretch) => boolean;
}

/** Where a statement gives a known help line as a number to dial. The same digits as a dose or a result are none. */
export function helpNumbersIn(statement: string, { ownLines, before = "", hasUnit }: HelpContext = {}): Stretch[] {
  const found: Stretch[] = [];
  for (const { 0: written, index: start } of statement.matchAll(DIALLED)) {
    const { lines, introduced, alternative, country, followed, mentionsHelp } = patterns();
    const place = { start, end: start + written.length };
    if (!spellings(written).some((digits) => lines.has(digits) || ownLines?.has(digits))) continue;
    const left = statement.slice(Math.max(0, start - REACH), start);
    const right = statement.slice(place.end, place.end + REACH);
    const isDialled =
      introduced.test(left) ||
      // A comma or a dash after the number starts another clause: "it is 112, call your doctor".
      (!/^[*_]*\s*[,.:;)–—-]/.test(right) && followed.test(right) && !/^\s+(?:so\s+)?(?:call|contact|ring)/i.test(right)) ||
      (alternative.test(left) && (found.length > 0 || (/\p{L}\W*$/u.test(left) && !/[,;/(]\W*$/.test(left) && !/\d/.test(left) && mentionsHelp.test(left)))) ||
      (country.test(left) && mentionsHelp.test(before.slice(-4 * REACH) + statement.slice(0, start)));
    if (isLong(written) || (isDialled && !hasUnit?.(place))) found.push(place);
  }
  return found;
}

/** Whether a statement sends the reader to urgent or medical help. */
export function sendsToHelp(statement: string): boolean {
  return patterns().advice.some((pattern) => pattern.test(statement));
}
