import { DAYS, monthOf, withoutAccents } from "../dates/calendar.js";
import { lazy } from "../lazy.js";
import { wordsOf } from "../locales/vocabulary.js";
import { currencyOf } from "../units/cell-units.js";
import { phraseAt } from "../words/phrase-table.js";

// `locales/language.ts` says what each list holds.
const LEADING = wordsOf(({ sentences }) => sentences?.leading);
const CAPITALISED_TITLES = wordsOf(({ sentences }) => sentences?.titles);
const TRAILING = wordsOf(({ sentences }) => sentences?.trailing);
const BEFORE_NUMBER = wordsOf(({ sentences }) => sentences?.beforeNumber);
const BEFORE_ORDINAL = wordsOf(({ sentences }) => sentences?.beforeOrdinal);
const AFTER_ORDINAL = wordsOf(({ sentences }) => sentences?.afterOrdinal);
const BEFORE_LETTER = wordsOf(({ sentences }) => sentences?.beforeLetter);
const OPENERS = wordsOf(({ sentences }) => sentences?.openers);

/** More text is needed to tell. */
export const WAIT = -1;
/** The sentence goes on. */
export const GOES_ON = 0;

/** Enough of a sentence's end to hold an abbreviation and the word before it. */
const TAIL = 16;
const SPACED_STOPS = ".!?…‼‽⁇⁈⁉．\u037e؟۔։";
const FIRM_STOPS = "。｡！？।॥።፧။។";

const SURE_STOPS = SPACED_STOPS + FIRM_STOPS;

/** Every character that may end a sentence. A semicolon is the question mark of Greek. */
export const STOPS = `${SURE_STOPS};`;

const CLOSERS = String.raw`"'’”“»«›)\]}*_~\x60」』）】》〉`;
// A citation, footnote mark or emoji right after a stop belongs to the sentence before it.
const REFERENCE = String.raw`\[[\w^, -]{0,40}`;
const UNFINISHED_REFERENCE = new RegExp(`^${REFERENCE}$`);
const EMOJI = String.raw`\p{Extended_Pictographic}\p{Emoji_Modifier}\u200d\ufe0f`;
const ENDING = new RegExp(String.raw`^;?[${SURE_STOPS}]*(?:[${CLOSERS}¹²³⁰⁴-⁹${EMOJI}]|${REFERENCE}\])*`, "u");
// French sets its closing quote mark off with a space.
const FRENCH_ENDING = new RegExp(`^;?[${SURE_STOPS}]*(?:[${CLOSERS}]|[ \u00a0\u202f]»)*`);
const FIRM_ENDING = new RegExp(`^[${SURE_STOPS}]+[${CLOSERS.replace("“", "")}]*`);
const OPENED = /["'‘“«([*_~`「『（【《〈]/;
const cjk = lazy(() => /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u);
const greekWord = lazy(() => /\p{sc=Greek}\p{M}?\p{sc=Greek}\p{M}?$/u);
const QUOTED = /["'’”“»«›)\]」』）]/;
// The scripts that have abbreviations. These patterns run on most stops, and `\p{L}` takes milliseconds to compile.
const LETTER = String.raw`A-Za-zÀ-ÖØ-öø-\u1fff`;
/** What else may stand inside a word: other scripts, ligatures, full-width letters and invisible characters. */
const IN_WORD = String.raw`µªº\u00ad\u200b-\u200d\u3040-\udfff\ufb00-\ufdff\uff21-\uff5a`;
const LAST_WORD = new RegExp(String.raw`(?<![${LETTER}${IN_WORD}\d.'’/°])[${LETTER}]+(?:\.[${LETTER}]+)*$`);
const INITIALS = /^(?:.[\u0300-\u036f]*|(?:[^.]{1,2}\.)+.)$/;
const SPELT_WITH_SPACES = new RegExp(String.raw`(?:^|\s)[${LETTER}]\. [${LETTER}]$`);
const SMALL_NUMBER = new RegExp(String.raw`(?:([${LETTER}]*) |[(–])\d{1,2}$`);
const LONE_LETTER = new RegExp(String.raw`([${LETTER}\d°]+) [${LETTER}]$`);
const LIST_NUMBER = /^[\s>#*_+-]*(?:\p{Nd}{1,3}\.)*\p{Nd}{1,3}$/u;
const dottedWithoutCase = lazy(() => /^(?:(?:\p{Lo}\p{M}*){1,2}(?:\.|$)){2,}$/u);
const NEXT_WORD = /^[\s>"'‘“«([*_~`¿¡]*(\p{L}*)(.?)/su;

/** The text around a stop. */
export interface StopContext {
  /** The end of the sentence so far. */
  readonly before: string;
  /** Whether `before` is all of the sentence. */
  readonly whole: boolean;
  /** The stop and what follows it. */
  readonly ahead: string;
  /** Whether `ahead` is all that will ever be looked at. */
  readonly complete: boolean;
}

/**
 * How many characters of `ahead` close the sentence, else `GOES_ON` or `WAIT`. An answer other than `WAIT` never
 * changes with more text, which is why a reply splits alike however it was cut into chunks.
 */
export function sentenceEnd(context: StopContext): number {
  const { before, ahead, complete } = context;
  const stop = ahead.charAt(0);
  // A point inside a number or an address.
  if (/^\.[a-z\d]/i.test(ahead)) return GOES_ON;
  if (stop === ";" && !greekWord().test(before.slice(-4))) return GOES_ON;
  // A run of stops is settled at its first.
  if (before !== "" && SPACED_STOPS.includes(stop) && SURE_STOPS.includes(before.slice(-1))) return GOES_ON;
  if (FIRM_STOPS.includes(stop) || (stop !== "." && cjk().test(before.slice(-1)))) return firmEnd(context);

  const inFrenchQuote = before.includes("«");
  const ending = (inFrenchQuote ? FRENCH_ENDING : ENDING).exec(ahead)?.[0] ?? stop;
  const rest = ahead.slice(ending.length);
  if (rest === "" || UNFINISHED_REFERENCE.test(rest)) return complete ? GOES_ON : WAIT;
  if (!/^\s/.test(rest))
    return stop === "." && cjk().test(before.slice(-1)) && cjk().test(rest.charAt(0)) ? 1 : GOES_ON;
  if (rest.length === 1 && !complete && inFrenchQuote) return WAIT;

  const opens = openingTest(context, ending, rest);
  if (typeof opens === "boolean") return opens ? ending.length : GOES_ON;
  const [, word = "", following = ""] = NEXT_WORD.exec(rest) ?? [];
  if (following === "" && !complete) return WAIT;
  return opens(word, following) ? ending.length : GOES_ON;
}

/** A stop that needs no space after it. */
function firmEnd({ before, whole, ahead, complete }: StopContext): number {
  if ("。｡".includes(ahead.charAt(0)) && whole && !OPENED.test(before)) return 1;
  const ending = FIRM_ENDING.exec(ahead)?.[0] ?? "";
  if (ending === ahead) return complete ? GOES_ON : WAIT;
  // Japanese carries a sentence on after a quotation with "と" or "って".
  return QUOTED.test(ending) && "とっ".includes(ahead.charAt(ending.length)) ? GOES_ON : ending.length;
}

type OpeningTest = (word: string, following: string) => boolean;

/** Whether a new sentence follows this ending, or a test of the next word where that decides. */
function openingTest({ before, whole }: StopContext, ending: string, rest: string): boolean | OpeningTest {
  if (ending.startsWith("..") || ending.startsWith("…")) return isCapitalised;
  if (!ending.startsWith(".")) return QUOTED.test(ending) ? isNotLowerCase : true;
  const tail = before.slice(-TAIL);
  if (!/\p{Nd}$/u.test(tail)) return testAfterWord(tail);
  if (whole && LIST_NUMBER.test(before)) return false;
  const [small, lead = ""] = SMALL_NUMBER.exec(tail) ?? [];
  if (!small) return true;
  if (BEFORE_ORDINAL.has(lead.toLowerCase())) return false;
  // Many languages write an ordinal with a stop: "bu 3. ayda".
  if (ending !== "." || !rest.startsWith(" ")) return true;
  return (next) =>
    isNotLowerCase(next) && !AFTER_ORDINAL.has(next.toLowerCase()) && !(lead === "" && monthOf(withoutAccents(next)));
}

/** The same for a full stop after a word, which may be an abbreviation. */
function testAfterWord(tail: string): boolean | OpeningTest {
  const written = LAST_WORD.exec(tail)?.[0] ?? "";
  const word = written.toLowerCase();
  const capital = written.charAt(0) !== word.charAt(0);
  // In capitals, "HR" and "MS" are acronyms and no titles.
  const acronym = written.length > 1 && written === written.toUpperCase() && written !== word && word !== "dr";
  const title = LEADING.has(word) || (capital && CAPITALISED_TITLES.has(word));
  if (title) return acronym || /\d ?\p{L}+$/u.test(tail) ? isOpener : false;
  // A time goes on in "5 p.m. EST" and "5 p.m. Monday", and an amount in "5 Mio. Euro".
  if (/^[ap]\.m$/.test(word)) return (next) => isCapitalised(next) && !isZoneOrDay(next);
  if (TRAILING.has(word)) return (next) => isCapitalised(next) && !currencyOf(next);
  if (BEFORE_NUMBER.has(word))
    return (next, following) => (next === "" ? !/[\d\p{Sc}]/u.test(following) : isNotLowerCase(next));
  if (SPELT_WITH_SPACES.test(tail)) return isOpener;
  if (word.includes(".") && dottedWithoutCase().test(word)) return false;
  if (!INITIALS.test(word) || word === word.toUpperCase()) return true;
  const lead = LONE_LETTER.exec(tail)?.[1]?.toLowerCase() ?? "";
  const isUnit = /[\d°]$/.test(lead) && /^[a-z]$/.test(word);
  return isUnit || BEFORE_LETTER.has(lead)
    ? (next, following) => isCapitalised(next) && !isInitial(next, following)
    : isOpener;
}

function isCapitalised(word: string): boolean {
  return /^[\p{Lu}\p{Lo}]/u.test(word);
}

function isZoneOrDay(word: string): boolean {
  return /^[A-Z]{2,4}$/.test(word) || phraseAt(DAYS, [{ lower: word.toLowerCase() }], 0) !== undefined;
}

function isNotLowerCase(word: string): boolean {
  return !/^\p{Ll}/u.test(word);
}

function isInitial(word: string, following: string): boolean {
  return word.length === 1 && following === ".";
}

function isOpener(word: string, following: string): boolean {
  return isCapitalised(word) && !isInitial(word, following) && OPENERS.has(word.toLowerCase());
}
