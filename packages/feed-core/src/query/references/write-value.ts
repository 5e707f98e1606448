import { WHOLE_CURRENCIES } from "@cip-feed/text";
import type Big from "big.js";
import type { Evidence } from "../../document/model.js";
import { evidenceFinder } from "../../document/references.js";
import { type FormulaContext, numberOf, type Term } from "../formulas/term.js";

/** How the reader wants values written. */
export interface Style {
  readonly numberLocale: string;
  /** Unset where the answer's language is unknown: an ISO date is then better than an English month. */
  readonly dateLocale: string | undefined;
  /** The model wrote a currency beside the value. */
  readonly isMoney: boolean;
}

/** A year, a code or an id is not written in groups. */
const LABEL_KEY = /(?:^|_)(?:year|id|no|number|code|zip|postcode|phone|reference)$/i;
/** What could start a link, a citation, a tag, code or a table cell, and stars that would pair up as emphasis. */
const MARKUP = /[\\[\]`|]|<(?=\S)|\*(?=.*\*)/g;
/** A citation is read even in escaped brackets, so a word joiner goes into what looks like one. */
const BRACKETED_ID = /(?<=\[[^[\]]{0,40})\b[EC](?=-?\d)/gi;

const formats = new Map<string, Intl.NumberFormat | Intl.DateTimeFormat>();
const MAX_FORMATS = 200;

/** Making a format takes a hundred times as long as using it. */
function formatFor<Options, Format extends Intl.NumberFormat | Intl.DateTimeFormat>(
  Kind: new (locale: string, options: Options) => Format,
  locale: string,
  options: Options,
): Format {
  const key = locale + JSON.stringify(options);
  if (formats.size > MAX_FORMATS) formats.clear();
  if (!formats.has(key)) formats.set(key, new Kind(locale, options));
  return formats.get(key) as Format;
}

export function dateFormat(locale: string, options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  return formatFor(Intl.DateTimeFormat, locale, { timeZone: "UTC", calendar: "gregory", ...options });
}

/** A number with between `least` and `most` decimals. */
export function writeNumber(number: Big, locale: string, least: number, most: number, useGrouping = true): string {
  const options = { minimumFractionDigits: least, maximumFractionDigits: most, numberingSystem: "latn" };
  const format = formatFor(Intl.NumberFormat, locale, { ...options, ...(!useGrouping && { useGrouping }) });
  // Intl takes digits as text without loss, which its types do not say yet.
  return format.format(number.round(most).toFixed() as unknown as number);
}

/** An ISO month, day or timestamp in words. A timestamp keeps the clock time that the evidence shows. */
function writeDate(iso: string, locale: string | undefined): string {
  if (locale === undefined) return iso;
  const [day, time] = [`${iso}-01`.slice(0, 10), iso.slice(11, 16)];
  const options: Intl.DateTimeFormatOptions =
    iso.length === 7 ? { year: "numeric", month: "long" } : { dateStyle: "long", ...(time && { timeStyle: "short" }) };
  return dateFormat(locale, options).format(new Date(`${day}T${time || "00:00"}Z`));
}

/** A term's value for the reader. A number comes without its sign and unit, which stand around it. */
export function writeValue(term: Term, style: Style, context: FormulaContext): string {
  const { value, source } = term;
  if (value.type === "date") return writeDate(value.text, style.dateLocale);
  if (value.type !== "number")
    return value.text.replace(/\s+/g, " ").replace(MARKUP, "\\$&").replace(BRACKETED_ID, "$&\u2060");
  const block = source && evidenceFinder(context.document.evidence)(source.id);
  // Money divided by a price is no money, so what was worked out is taken for money only beside a currency.
  const isMoneyField = value.currency !== undefined && block !== undefined && block.provenance?.kind !== "calculation";
  const hasCents =
    (style.isMoney || isMoneyField || isInCents(term, context)) && !WHOLE_CURRENCIES.has(value.currency ?? "");
  const most = decimalsOf(term, block);
  const isLabel = source !== undefined && LABEL_KEY.test(source.field) && !hasCents;
  return writeNumber(value.number.abs(), style.numberLocale, hasCents ? Math.min(2, most) : 0, most, !isLabel);
}

/** Amounts of an unknown currency show it by their two decimals, and a sum of them keeps those. */
function isInCents({ source, operation = "", operands }: Term, context: FormulaContext): boolean {
  if (source) return /\.\d\d$/.test(evidenceFinder(context.document.evidence)(source.id)?.fields[source.field] ?? "");
  return (
    ["+", "-", "abs", "negate", "min", "max"].includes(operation) && operands.some((term) => isInCents(term, context))
  );
}

function decimalsOf(term: Term, block: Evidence | undefined): number {
  const [first, digits] = term.operands;
  if (term.operation === "round") return digits ? Math.max(0, numberOf(digits).toNumber()) : 0;
  if (term.operation === "ceil" || term.operation === "floor") return 0;
  if (first && (term.operation === "abs" || term.operation === "negate")) return decimalsOf(first, block);
  const number = numberOf(term);
  // A price of 0.245 or a test result of 1.025 is wrong once it is rounded.
  const isOwnValue = block && !["head", "group", "calculation"].includes(block.provenance?.kind ?? "");
  if (isOwnValue) return Math.min(20, Math.max(2, number.c.length - number.e - 1));
  // What is not zero must not read as zero.
  return number.round(2).eq(0) ? Math.min(20, Math.max(2, 1 - number.e)) : 2;
}

/** Whether a value is written with a minus. */
export function isNegative({ value }: Term): boolean {
  return value.type === "number" && value.number.lt(0);
}
