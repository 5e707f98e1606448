import { lazy } from "../lazy.js";
import { withPlainDigits } from "./digits.js";

/** Scripts that put no space between words, as the body of a character class. */
export const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\u30fc\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\p{sc=Tibetan}`;

const NON_ASCII = /[^\t-\r -~]/;
const HIDDEN_MARKUP = /<!--[^<>]{0,500}-->|<\/?[a-z][^<>]{0,500}>|\[([^[\]]{0,500})\]\([^()\n]{0,2000}\)/gi;
const BREAKING_TAG = /^<\/?(?:br|p|div|li|td|th)\b/i;
const ENTITY = /&(?:#(\d{1,7})|#x([\da-f]{1,6})|([a-z]{2,6}));/gi;
const NAMED_ENTITIES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    ...{ amp: "&", lt: "<", gt: ">", quot: '"', ldquo: '"', rdquo: '"', apos: "'", lsquo: "'", rsquo: "'" },
    ...{ nbsp: " ", ensp: " ", emsp: " ", thinsp: " ", ndash: "-", mdash: "-", shy: "", zwj: "", zwnj: "" },
  }),
);
// Also the vowel points of Hebrew and Arabic and the stretching tatweel, which a word may carry or not.
const INVISIBLE =
  /[\p{Default_Ignorable_Code_Point}\p{Cf}\u0640]|[\u0591-\u05bd]|\u05c1|\u05c2|\u05c7|[\u064b-\u0652]|\u0670|(?![\t-\r\x85])\p{Cc}/gu;
// Normalising sorts a run of marks in quadratic time, and no script stacks this many.
const PILED_MARKS = /([\p{M}\uff9e\uff9f]{8})[\p{M}\uff9e\uff9f]+/gu;
const APOSTROPHES = /[‘’‚‛ʼʹ′´＇׳]/g;
const QUOTES = /[“”„‟«»‹›「」『』]/g;
const DASHES = /[\u2010-\u2015\u2212\u05be]/g;
const WRAP_AFTER_HYPHEN = /(?<=\p{L})-\r?\n[ \t>]*(?=\p{L})/gu;
const QUOTED_LINE = /\n[ \t>]+/g;
const EMPHASIS = /[*_~`\\]/g;
const ENCLOSING = /["[\]]/g;
// In "guaranteed[E001]" or "guaranteed™" the word has ended. Korean joins its endings to a closing quote mark.
const ENCLOSING_BETWEEN_WORDS = /(?<=[\p{L}\p{N}\p{M}])["[\]]{1,4}(?!\p{sc=Hangul})(?=[\p{L}\p{N}])/gu;
const RAISED_SIGN = /(?<=\p{L})[\p{No}™℠]/gu;
const OUTER_APOSTROPHE = /(?<![\p{L}\p{N}\p{M}])'|'(?![\p{L}\p{N}])/gu;
const ODD_SPACING = /[\s\x85\u2800]{2,}|[^\S ]|[\x85\u2800]/g;
// Greek drops its accents in capitals, and Russian marks stress only now and then.
const GREEK_ACCENTED = /[ΐά-ΰϊ-ώ]/g;
const CYRILLIC_STRESS = /(?<=\p{sc=Cyrillic})\u0301/gu;
const spaceInUnspaced = lazy(() => new RegExp(` (?=[${UNSPACED}])|(?<=[${UNSPACED}]) `, "gu"));

/** The text as a reader takes it in: without emphasis, quote marks, wraps, invisible characters or variant forms. */
function readable(text: string): string {
  const decoded = text.includes("&") ? text.replace(ENTITY, decodeEntity) : text;
  if (!NON_ASCII.test(decoded)) return withoutMarks(decoded);
  const normal = decoded
    .replace(INVISIBLE, "")
    .replace(PILED_MARKS, "$1")
    .replace(APOSTROPHES, "'")
    .replace(RAISED_SIGN, " $&")
    .normalize("NFKC")
    .replace(QUOTES, '"')
    .replace(DASHES, "-");
  return withoutMarks(withPlainDigits(normal)).replace(spaceInUnspaced(), "");
}

/** The readable text, and where it has links or tags, also what is left when they are rendered. */
export function readings(text: string): string[] {
  const rendered = text.replace(
    HIDDEN_MARKUP,
    (markup, label?: string) => label ?? (BREAKING_TAG.test(markup) ? " " : ""),
  );
  return rendered === text ? [readable(text)] : [readable(text), readable(rendered)];
}

/**
 * Removes differences of case (ß and ss, the two sigmas, the Turkish i), marks that writers may omit (ё, ά, أ), and
 * the letters that Arabic and Persian keyboards type differently.
 */
export function foldCase(text: string): string {
  const lower = text.toLowerCase();
  if (!NON_ASCII.test(lower)) return lower;
  const folded = lower.toUpperCase().toLowerCase();
  return folded
    .replaceAll("ς", "σ")
    .replaceAll("i\u0307", "i")
    .replaceAll("ё", "е")
    .replace(/[أإآ]/g, "ا")
    .replace(/[یى]/g, "ي")
    .replaceAll("ک", "ك")
    .normalize("NFC")
    .replace(GREEK_ACCENTED, (letter) => letter.normalize("NFD").charAt(0))
    .replace(CYRILLIC_STRESS, "");
}

/** The form in which two wordings are compared. */
export function fold(text: string): string {
  return foldCase(readable(text));
}

function withoutMarks(text: string): string {
  const unmarked = text
    .replace(WRAP_AFTER_HYPHEN, "-")
    .replace(QUOTED_LINE, " ")
    .replace(EMPHASIS, "")
    .replace(ENCLOSING_BETWEEN_WORDS, " ")
    .replace(ENCLOSING, "");
  const unquoted = unmarked.includes("'") ? unmarked.replace(OUTER_APOSTROPHE, "") : unmarked;
  return unquoted.replace(ODD_SPACING, " ").trim();
}

function decodeEntity(entity: string, decimal?: string, hex?: string, name?: string): string {
  if (name !== undefined) return NAMED_ENTITIES.get(name) ?? entity;
  const code = decimal === undefined ? Number.parseInt(hex ?? "", 16) : Number(decimal);
  return code <= 0x10ffff ? String.fromCodePoint(code) : entity;
}
