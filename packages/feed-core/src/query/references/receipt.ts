import { currencyInName } from "@cip-feed/text";
import type { Evidence, FeedContent } from "../../document/model.js";
import type { Condition, Period } from "../../document/provenance.js";
import { shortened } from "../../document/quote.js";
import { evidenceFinder } from "../../document/references.js";
import { type DatePart, isStretch } from "../calendar.js";
import { isIsoDate } from "../formulas/dates.js";
import { formulaInWords } from "./formula-words.js";
import { dateFormat } from "./write-value.js";

const ENGLISH = {
  spent: "money out",
  received: "money in",
  count: "number of rows",
  shown: "rows shown",
  at: "at",
  in: "in",
  for: "for",
  row: "row",
  rows: "rows",
  workedOut: "Worked out as",
  rounded: "rounded",
  leftOut: "Left out:",
  "op:eq": "is",
  "op:ne": "is not",
  "op:in": "is",
  "op:not_in": "is not",
  "op:contains": "contains",
  "op:gt": "over",
  "op:gte": "from",
  "op:lt": "under",
  "op:lte": "up to",
  "op:between": "between",
  "op:empty": "is empty",
  "op:not_empty": "is not empty",
};

/** The fixed words of a receipt. Any other key is a column or a word of a field's name, such as `average`. */
export type ReceiptWords = Readonly<Partial<Record<keyof typeof ENGLISH, string>> & Record<string, string>>;

/** How a receipt is written. */
export interface ReceiptOptions {
  /** For its dates. Default `"en-GB"`, whose ranges are the shortest. */
  readonly locale?: string;
  /** Words to use in place of the English ones. */
  readonly words?: ReceiptWords;
}

/** What a receipt needs of a checked figure. */
export interface ReceiptSubject {
  readonly sources: readonly { readonly id: string; readonly field?: string }[];
  readonly formula?: string;
}

interface Writer {
  readonly evidence: readonly Evidence[];
  readonly find: (id: string) => Evidence | undefined;
  readonly locale: string;
  word(key: string): string;
}

const FIELD = /\b(E\d+)\.([\p{L}\p{N}_.]+)/gu;
const PLACE_COLUMN = /merchant|payee|shop|store|vendor/i;
/** These fields say which rows a block is of, as the rest of its receipt does. */
const FRAME_FIELDS = new Set(["filter", "period", "data_covers"]);
const MAX_LINES = 6;
const LONGEST_PART = 300;

/**
 * Where a figure came from, in words that code wrote: "Money out at Corner Bakery, 1–31 March 2026, 20 rows".
 * A figure that was worked out has its arithmetic first, then a line for each value in it.
 */
export function receiptOf(
  { sources, formula }: ReceiptSubject,
  document: Pick<FeedContent, "evidence">,
  { locale = "en-GB", words }: ReceiptOptions = {},
): string {
  const all = new Map(Object.entries({ ...ENGLISH, ...words }));
  const { evidence } = document;
  const writer = { evidence, find: evidenceFinder(evidence), locale, word: (key: string) => all.get(key) ?? key };
  if (formula !== undefined && !isOneField(formula)) return workedOut(formula, sources, writer);
  const [first] = fieldsOf(sources, writer);
  if (!first) return "";
  const own = formulaOf(first.block, first.field);
  if (own === undefined) return describe(first.block, first.field, writer);
  const operands = [...own.matchAll(FIELD)].map(([, id = "", field]) => ({ id, field }));
  return workedOut(own, operands, writer);
}

function fieldsOf(sources: ReceiptSubject["sources"], { find }: Writer): { block: Evidence; field?: string }[] {
  return sources.flatMap(({ id, field }) => {
    const block = find(id);
    return block ? [{ block, field }] : [];
  });
}

function formulaOf({ provenance }: Evidence, field: string | undefined): string | undefined {
  const { formulas = {} } = provenance ?? {};
  return field !== undefined && Object.hasOwn(formulas, field) ? formulas[field] : undefined;
}

function workedOut(formula: string, sources: ReceiptSubject["sources"], writer: Writer): string {
  const fields = fieldsOf(sources, writer);
  const lines = fields
    .slice(0, MAX_LINES)
    .map(({ block, field }) =>
      [field && block.fields[field], describe(block, field, writer)].filter(Boolean).join(": "),
    );
  return [arithmetic(formula, writer), ...new Set(lines), ...(fields.length > MAX_LINES ? ["…"] : [])].join("\n");
}

/** Rounding a field or dropping its sign is no arithmetic that a reader needs to see. */
function isOneField(formula: string): boolean {
  return /^(?:(?:round|abs)\()*E\d+\.[\p{L}\p{N}_.]+(?:(?:, ?\d+)?\))*$/u.test(formula);
}

function arithmetic(formula: string, { find, word }: Writer): string {
  const valueAt = ([id = "", ...key]: readonly string[]): string =>
    key.length === 0 ? word(id).replaceAll("_", " ") : (find(id)?.fields[key.join(".")] ?? [id, ...key].join("."));
  return `${word("workedOut")} ${shortened(formulaInWords(formula, { valueAt, word }), LONGEST_PART)}`;
}

function describe(block: Evidence, field: string | undefined, writer: Writer): string {
  const { fields, provenance } = block;
  const formula = formulaOf(block, field);
  if (formula) return arithmetic(formula, writer);
  if (provenance?.kind === "passage") return describePassage(block, field);

  const { word } = writer;
  const isSummary = provenance?.kind === "head" || provenance?.kind === "group";
  const tests = isSummary ? [...(provenance.where ?? []), ...groupKeysOf(block)] : [];
  const conditions = tests.filter((test) => test.field !== field && !isSaidElsewhere(test, block));
  const names = provenance ? subjectInWords(block, field, word) : nameOf(block, field, word);
  const parts = [
    [titleOf(block, field, word), ...tableInWords(block, field, writer), ...names].join(" "),
    ...conditions.map((condition) => conditionInWords(condition, word)),
    provenance?.period && periodInWords(provenance.period, writer.locale),
    isSummary && field !== "count" && fields.count && `${fields.count} ${word(fields.count === "1" ? "row" : "rows")}`,
  ];
  const text = shortened(parts.filter(Boolean).join(", "), LONGEST_PART);
  const leftOut = fields.left_out ? `. ${word("leftOut")} ${shortened(fields.left_out, LONGEST_PART)}` : "";
  return text.charAt(0).toUpperCase() + text.slice(1) + leftOut;
}

function titleOf({ id, fields, provenance }: Evidence, field: string | undefined, word: Writer["word"]): string {
  if (field === undefined || FRAME_FIELDS.has(field)) return provenance ? word("rows") : (field ?? id);
  const isOfDates = isIsoDate(fields[field] ?? "");
  return fieldInWords(isOfDates ? field.replace(/^lowest_/, "earliest_").replace(/^highest_/, "latest_") : field, word);
}

/** The table is named where another has the same field. */
function tableInWords({ provenance }: Evidence, field: string | undefined, { evidence, word }: Writer): string[] {
  const table = provenance?.table;
  const isRival = (other: Evidence): boolean =>
    (other.provenance?.table ?? table) !== table && Object.hasOwn(other.fields, field ?? "");
  return table && evidence.some(isRival) ? [word("in"), fieldInWords(table, word)] : [];
}

/** The names of a block's rows, less those that were only found by a part of their text, which its condition says. */
function subjectInWords({ fields, provenance }: Evidence, field: string | undefined, word: Writer["word"]): string[] {
  const names = { at: [] as string[], for: [] as string[] };
  for (const [column, values] of Object.entries(provenance?.subject ?? {})) {
    const isSearched = provenance?.where?.some((test) => test.field === column && test.op === "contains");
    if (column === field || (isSearched && !Object.hasOwn(fields, column))) continue;
    names[PLACE_COLUMN.test(column) ? "at" : "for"].push(...values);
  }
  return Object.entries(names).flatMap(([lead, own]) => (own.length > 0 ? `${word(lead)} ${own.join(", ")}` : []));
}

/** What the rows of a group share, such as an hour or a yes. Those fields come before its measures. */
function groupKeysOf({ fields, provenance }: Evidence): Condition[] {
  if (provenance?.kind !== "group") return [];
  const entries = Object.entries(fields);
  const measured = entries.findIndex(([key]) => (provenance.measures?.[key]?.op ?? "value") !== "value");
  return entries
    .slice(0, Math.max(0, measured))
    .filter(([key]) => !(provenance.period && isStretch(key as DatePart)))
    .map(([field, value]) => ({ field, op: "eq", value }));
}

function describePassage({ fields, provenance }: Evidence, field: string | undefined): string {
  const column = field && (provenance?.measures?.[field]?.of ?? field);
  const what = fields.text
    ? `“${shortened(fields.text, LONGEST_PART)}”`
    : [fields.item, column].filter(Boolean).join(", ");
  const { source = "", section = "" } = fields;
  const where = section.startsWith(source) ? section : [source, section].filter(Boolean).join(", ");
  return where ? `${what} (${shortened(where, LONGEST_PART)})` : what;
}

/** A field's key as words. The total of a ledger's column goes by the column's name alone. */
export function fieldInWords(field: string, word: (key: string) => string = inEnglish): string {
  const parts = field.replace(/^total_(?=spent$|received$|total)/, "").split("_");
  const isWord = (part: string): boolean => parts.length === 1 || part !== "count";
  const words = parts.map((part) => (isWord(part) ? word(part) : part));
  const currency = currencyInName(parts.slice(1).slice(-1));
  return (currency ? [...words.slice(0, -1), `(${currency})`] : words).join(" ");
}

function inEnglish(key: string): string {
  return Object.hasOwn(ENGLISH, key) ? ENGLISH[key as keyof typeof ENGLISH] : key;
}

/** A block without provenance goes by its first text. */
function nameOf({ fields }: Evidence, field: string | undefined, word: Writer["word"]): string[] {
  const name = Object.entries(fields).find(([key, value]) => key !== field && /^\p{L}/u.test(value));
  return name ? [`${word("for")} ${name[1]}`] : [];
}

/** The subject, the period and the name of a ledger's column say these already. */
function isSaidElsewhere({ field, op, value }: Condition, { provenance }: Evidence): boolean {
  if (op === "eq" || op === "in") {
    if (field === "flow" || Object.hasOwn(provenance?.subject ?? {}, field)) return true;
  }
  const isDate = [value].flat().every((bound) => isIsoDate(String(bound)));
  return isDate && !["ne", "not_in", "in"].includes(op) && provenance?.period !== undefined;
}

function conditionInWords({ field, op, value }: Condition, word: Writer["word"]): string {
  const values = value === undefined || value === null ? "" : [value].flat().join(op === "between" ? "–" : ", ");
  return `${fieldInWords(field.replace(/^.*:/, ""), word)} ${word(`op:${op}`)} ${values}`.trim();
}

/** Intl is slow to write a range, and answers keep naming the same months. */
const writtenPeriods = new Map<string, string>();
const MAX_WRITTEN_PERIODS = 1000;

function periodInWords(period: Period, locale: string): string {
  const key = [locale, period.from, period.to].join();
  if (writtenPeriods.size > MAX_WRITTEN_PERIODS) writtenPeriods.clear();
  const written = writtenPeriods.get(key) ?? writePeriod(period, locale);
  writtenPeriods.set(key, written);
  return written;
}

function writePeriod({ from, to }: Period, locale: string): string {
  const [start, end] = [new Date(from.slice(0, 10)), new Date(to.slice(0, 10))];
  // A document may come from anywhere, and Intl throws on what is no range.
  if (!(start <= end)) return `${from} – ${to}`;
  const range = dateFormat(locale, { day: "numeric", month: "long", year: "numeric" }).formatRange(start, end);
  return range.replace(/^(\d+)\s–\s(?=\d)/, "$1–").replace(/\s/g, " ");
}
