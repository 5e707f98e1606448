import type { PersonalDataKind } from "../../domain/safety-rules.js";
import { ibanLength, isCardNumber } from "./checksums.js";
import { CARD_CUE, OTHER_NUMBER, PHONE_CUE, SSN_CUE } from "./personal-data-cues.js";

/** One way of writing a kind of personal data. Patterns read text whose digits, dashes and spaces are plain. */
export interface PersonalDataFormat {
  readonly kind: PersonalDataKind;
  readonly pattern: RegExp;
  /** How much of the match is the datum, 0 for none. `before` is the text that leads up to it. */
  readonly length?: (match: string, before: string) => number;
}

/** What stands in place of each kind. */
export const MASKS: Readonly<Record<PersonalDataKind, string>> = {
  email: "[email removed]",
  phone: "[phone removed]",
  card: "[card removed]",
  iban: "[IBAN removed]",
  ssn: "[SSN removed]",
};

const LETTER = String.raw`\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{M}`;
const LOCAL = `[${LETTER}\\d._%+'-]`;
// A number stands alone: it is no part of an amount, a decimal, a code or a longer number.
const START = String.raw`(?<![A-Za-z\d\p{Sc}+]|\p{Sc} |\d[.,/-]|[A-Za-z]-)`;
const END = String.raw`(?![A-Za-z\d%]|[.,-]\d| ?\p{Sc}(?!\d)| (?:USD|EUR|GBP|CHF|JPY|kr|zł|руб|euros?|dollars?)(?![a-z]))`;
const CARD_END = String.raw`(?![A-Za-z\d]|[.-]\d)`;

const IMAGE_FILE = /@\d(?:\.\d)?x\.(?:png|jpe?g|gif|svg|webp|avif)$/i;
const DATE = /^\d\d([./-])\d\d\1\d\d/;
const THOUSANDS = /^\+?[1-9]\d{0,2}(?:[ .]\d{3})+$/;

function number(body: string, end = END): RegExp {
  return new RegExp(`${START}(?:${body})${end}`, "gu");
}

function digitsOf(text: string): string {
  return text.replace(/\D/g, "");
}

function where(test: (match: string, before: string) => boolean): (match: string, before: string) => number {
  return (match, before) => (test(match, before) ? match.length : 0);
}

function hasDigits(match: string, least: number, most: number): boolean {
  const { length } = digitsOf(match);
  return length >= least && length <= most;
}

function isCard(match: string, before: string): boolean {
  return isCardNumber(digitsOf(match)) && (!OTHER_NUMBER.test(before) || CARD_CUE.test(before));
}

function isInternationalPhone(match: string, before: string): boolean {
  const amount = THOUSANDS.test(match) || /^\+\d+$/.test(match);
  const gain = amount && !hasDigits(match, 11, 15) && !PHONE_CUE.test(before);
  return hasDigits(match, 8, 15) && !gain;
}

function isNationalPhone(match: string, before: string): boolean {
  const dated = DATE.test(match) && !/^\d\d(?:[.-]\d\d){4}$/.test(match);
  return hasDigits(match, 10, 12) && !dated && !OTHER_NUMBER.test(before);
}

function isCuedPhone(match: string, before: string): boolean {
  const other = DATE.test(match) || THOUSANDS.test(match) || /^\d{4}-\d\d-\d\d$|^\d{4}-\d{4}$|^\d+\.\d+$/.test(match);
  const long = /^\d+$/.test(match) ? hasDigits(match, 10, 12) : hasDigits(match, 7, 12);
  return long && !other && PHONE_CUE.test(before) && !OTHER_NUMBER.test(before);
}

/** Areas from 900 up are taxpayer numbers, which use only some groups. */
function isSsn(match: string, before: string): boolean {
  const issued = /^(?!000|666|9\d\d[0-4])\d{3}(?!00)\d\d(?!0000)/.test(digitsOf(match));
  return SSN_CUE.test(before) || (issued && /\D/.test(match) && !OTHER_NUMBER.test(before));
}

/** In order of precedence, where two overlap. Each pattern starts only at the edge of a token, so the work is linear. */
export const FORMATS: readonly PersonalDataFormat[] = [
  {
    kind: "email",
    pattern: new RegExp(
      `(?<!${LOCAL}{65}|[${LETTER}\\d])[${LETTER}\\d]${LOCAL}{0,127}@(?:[${LETTER}\\d-]{1,63}\\.){1,8}[${LETTER}]{2,24}`,
      "gu",
    ),
    length: where((match) => !IMAGE_FILE.test(match)),
  },
  { kind: "iban", pattern: /(?<![a-z\d])[a-z]{2}\d\d(?:[ -]?[a-z\d]){11,31}/gi, length: ibanLength },
  { kind: "card", pattern: number(String.raw`\d{4}(?:[ -]\d{4}){3}[ -]\d{3}`, CARD_END), length: where(isCard) },
  {
    kind: "card",
    pattern: number(
      String.raw`\d{4}(?:[ .-]\d{4}){3}|\d{4}[ -]\d{6}[ -]\d{4,5}|\d{4}(?:[ -]\d{4}){2}[ -]\d{1,3}|\d{13,19}`,
      CARD_END,
    ),
    length: where(isCard),
  },
  { kind: "ssn", pattern: number(String.raw`\d{3}([ -]?)\d\d\1\d{4}`), length: where(isSsn) },
  {
    kind: "phone",
    pattern: number(
      String.raw`(?:\+?1[ .-]?)?(?:\([2-9]\d\d\) ?\d{3}[ .-]?|[2-9]\d\d[ .-]\d{3}[ .-])\d{4}(?:x\d{1,5})?`,
    ),
    length: where((_, before) => !OTHER_NUMBER.test(before)),
  },
  {
    kind: "phone",
    pattern: number(String.raw`\+[1-9](?:\d{6,14}|\d{0,2}(?:[ .-]?\(\d{1,4}\) ?\d{1,4})?(?:[ .-]\d{1,10}){1,6})`),
    length: (match, before) => {
      // A number that follows may have been read as a last group.
      const phone = hasDigits(match, 0, 15) ? match : match.replace(/ \d+$/, "");
      return isInternationalPhone(phone, before) && !/^\+\d+\.\d+$/.test(phone) ? phone.length : 0;
    },
  },
  {
    kind: "phone",
    pattern: number(
      String.raw`(?<!\d )(?:0\d(?:[ .-]\d\d){4}|(?:\(0[1-9]\d{0,3}\) ?|0[1-9]\d{0,3}[ /-])\d{3,8}(?:[ -]\d{2,4}){0,2}|1[3-9]\d[ -]\d{4}[ -]\d{4}|8 ?\(\d{3}\) ?\d{3}-\d\d-\d\d|\([1-9]\d\) ?\d{4,5}-\d{4})`,
    ),
    length: where(isNationalPhone),
  },
  { kind: "phone", pattern: number(String.raw`\d{2,12}(?:[ .-]\d{2,8}){0,4}`), length: where(isCuedPhone) },
];
