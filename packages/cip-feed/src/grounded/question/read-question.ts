import type { Catalogue, CatalogueTable } from "@feed/core";
import { type Subject, takeGroup, takeMeasure, takePartsOfValues, takeWholeValues } from "./names.js";
import { COUNT, countOf, type Period, readPeriods } from "./periods.js";
import { plain, Words, wordsOf } from "./words.js";

/** What is asked for. `list` is the rows themselves, and `distinct` the number of different values in a column. */
export type Operation =
  "total" | "count" | "distinct" | "average" | "largest" | "smallest" | "latest" | "earliest" | "breakdown" | "list";

/** A question as far as it was understood. It is plain JSON, so that a follow-up can build on it. */
export interface Reading {
  readonly table: string;
  readonly operation: Operation;
  /** The column that the question names. In a ledger `spent` or `received`; unset where it does not say which. */
  readonly measure?: string;
  /** A column, or a part of the date such as `date:month`. */
  readonly group?: string;
  /** The "5" of "top 5". */
  readonly limit?: number;
  /** Several in one column are answered one by one; those in different columns all hold. */
  readonly subjects: readonly Subject[];
  readonly periods: readonly Period[];
  /** "Rent or food" asks for their difference, and "rent and food" for their sum. */
  readonly isComparison: boolean;
  /** How many of its words were not understood, or leave its meaning in doubt. */
  readonly doubts: number;
}

/** Longer questions are never plain enough, and the bound keeps the work small. */
const LONGEST_QUESTION = 400;

/** Where a question has several, the first is meant: "how much is the average" asks for an average. */
const OPERATIONS: readonly (readonly [Operation, string])[] = [
  [
    "breakdown",
    "where (?:\\w+ ){1,5}?(?:go|goes|going|gone|went)|(?:the )?most on|breakdown|(?:break|broken)(?: that| it)? down|summari[sz]e|summary|overview",
  ],
  ["average", "average|the mean"],
  ["largest", "largest|biggest|highest|most expensive|maximum|top|most(?! recent)"],
  ["smallest", "smallest|lowest|cheapest|minimum|least"],
  ["latest", "(?:latest|last|most recent|recent|newest|current)(?: time)?"],
  ["earliest", "earliest|first|oldest"],
  ["count", "(?:how many|number of)(?: times| visits)?|how often|count"],
  ["total", "how much|totals?|sum|altogether"],
  ["list", "list|show"],
];
const LIMIT = `(?<=(?:top|first|last|latest|recent|largest|biggest|smallest) )${COUNT}|${COUNT}(?= (?:most|latest|largest|biggest|highest|smallest|lowest))`;
/** Wordings that ask nothing, although "give", "bank" or "make" alone would. */
const IDIOMS =
  "(?:can|could|would) you|give (?:me|us)|so far|bank (?:statement|transactions|data)|which one|(?<=^ )(?:same|focus)|(?:go|went|been) to";
const COMPARES = "more|less|than|or|versus|vs|compared?|comparison|difference(?: between)?";
const FOLLOW_UP = /^\W*(?:and|what about|how about|same|now|focus|break (?:that|it))\b/;
const PRICED = /\b(?:cheapest|expensive)\b/;
const JOINS = /\w.*\b(?:and|or|versus|vs|than)\b|\bcompar/;

/**
 * Reads a question on the table that explains most of its words. `earlier` is the reading that a follow-up changes,
 * and `title` is that of the data, which may say what the rows of its only table are.
 */
export function readQuestion(
  question: string,
  { tables }: Catalogue,
  today: string,
  earlier?: Reading,
  title = "",
): Reading | undefined {
  if (question.length > LONGEST_QUESTION) return undefined;
  const text = plain(question).replace(/\s+/g, " ");
  const rows = tables.length === 1 ? rowNamesIn(title) : [];
  return tables
    .toSorted((a, b) => Number(b.name === earlier?.table) - Number(a.name === earlier?.table))
    .flatMap((table) => readOn(table, rows, text, today, earlier?.table === table.name ? earlier : undefined) ?? [])
    .sort((a, b) => a.doubts - b.doubts)[0];
}

/** "Support tickets 2026" holds support tickets, or tickets. "Rent and bills" holds more than bills. */
function rowNamesIn(title: string): string[] {
  const words = wordsOf(title).filter((word) => !/\d/.test(word) && word !== "export");
  if (words.includes("and") || !words.at(-1)?.endsWith("s")) return [];
  return words.map((_, at) => words.slice(at).join(" "));
}

function readOn(
  table: CatalogueTable,
  rows: readonly string[],
  text: string,
  today: string,
  earlier: Reading | undefined,
): Reading | undefined {
  const range = table.columns.find(({ name }) => name === table.dateColumn)?.range;
  const dates = range && { from: range.from.slice(0, 10), to: range.to.slice(0, 10) };
  const { periods, rest } = table.dateColumn ? readPeriods(text, today, dates) : { periods: [], rest: text };
  const words = new Words(rest);
  const whole = takeWholeValues(words, table);
  const limit = words.take(LIMIT);
  const asked = OPERATIONS.filter(([, pattern]) => words.take(pattern)).map(([operation]) => operation);
  words.take(IDIOMS);
  const isComparison = words.take(COMPARES) !== undefined;
  const measure = takeMeasure(words, table) ?? priceIn(text, table);
  const group = takeGroup(words, table);
  const namesTable = words.takeName(table.name);
  const place = ({ value }: Subject): number => text.indexOf(plain(value)) + value.length / LONGEST_QUESTION;
  const subjects = [...whole, ...takePartsOfValues(words, table)].sort((a, b) => place(a) - place(b));
  const namesRows = rows.some((name) => words.takeName(name));
  if (!measure && !group && !namesTable && !namesRows && asked.length + subjects.length + periods.length === 0)
    return undefined;

  const base = FOLLOW_UP.test(text) || (asked.length === 0 && !measure) ? earlier : undefined;
  // "And the top 3?" shortens the breakdown before it.
  const changesNothing = asked.length === 0 || (asked.join() === "largest" && limit && base?.operation === "breakdown");
  const kept = changesNothing && !group ? base : undefined;
  const countsValues = asked[0] === "count" && group !== undefined && !/\b(?:by|per|each)\b|ly\b/.test(text);
  if (asked[0] === "count") words.take("ma[kd]e|different");
  const operation =
    kept?.operation ?? (countsValues ? "distinct" : operationFor(asked, group, measure ?? base?.measure, table));
  const about = subjects.length > 0 ? subjects : (base?.subjects ?? []);
  const usualGroup = table.groups.find((name) => !about.some(({ column }) => column === name));
  const reading = {
    table: table.name,
    operation,
    measure: measure ?? base?.measure,
    group: group ?? kept?.group ?? (operation === "breakdown" ? usualGroup : undefined),
    limit: limit ? countOf(limit[0]) : kept?.limit,
    subjects: about,
    periods: periods.length > 0 ? periods : (base?.periods ?? []),
    isComparison: isComparison || (base?.isComparison ?? false),
  };
  // "The largest last payment" asks for two things at once.
  const clashes = (kept ? [] : asked).slice(1).filter((other) => other !== "total" && other !== "list");
  const isJoined = JOINS.test(text) || (subjects.length === 0 && new Set(about.map(({ column }) => column)).size === 1);
  // "Am I spending less?" does not say less than what.
  const lacksOther = isComparison && reading.subjects.length < 2 && reading.periods.length < 2;
  return {
    ...reading,
    doubts: words.unread.length + clashes.length + Number(lacksOther) + doubtsOf(reading, table, text, isJoined),
  };
}

/** The column that "cheapest" and "most expensive" go by. */
function priceIn(text: string, { isLedger, columns }: CatalogueTable): string | undefined {
  if (isLedger || !PRICED.test(text)) return undefined;
  return columns.find(({ name, type }) => type === "number" && /price|cost|amount/i.test(name))?.name;
}

function operationFor(
  [first]: readonly Operation[],
  group: string | undefined,
  measure: string | undefined,
  table: CatalogueTable,
): Operation {
  const isAdditive = table.columns.find(({ name }) => name === (measure ?? table.mainMeasure))?.isAdditive ?? false;
  // "How many kWh" asks for a total.
  if (first === "count" && measure && isAdditive && !table.isLedger) return group ? "breakdown" : "total";
  if (first && first !== "total" && first !== "list") return first;
  if (group) return "breakdown";
  return first !== "list" && isAdditive ? "total" : "list";
}

/** Counts the ways in which a question may mean something else, although each of its words is known. */
function doubtsOf(
  { operation, measure, group, subjects, periods }: Omit<Reading, "doubts">,
  table: CatalogueTable,
  text: string,
  isJoined: boolean,
): number {
  const columns = new Set(subjects.map(({ column }) => column)).size;
  return [
    // "The average per month" is not an average of rows.
    operation === "average" && group !== undefined && !/\bby\b/.test(text),
    (operation === "latest" || operation === "earliest") && (group !== undefined || !table.dateColumn),
    // "Uber and groceries" does not mean the rows that are both, nor "my Berlin trip" two things to compare.
    columns > 1 && ((isJoined && periods.length < 2) || subjects.some(({ isWhole }) => !isWhole)),
    subjects.length > columns && !isJoined,
    // What one has is not what one spent or received.
    table.isLedger && operation === "total" && !measure && /\b(?:(?:i|we) (?:have|got)|is (?:in|on))\b/.test(text),
    // The cheapest product is not the one with the least stock.
    !table.isLedger && !measure && PRICED.test(text),
    // "What did May cost?" is not answered by the tariffs that end in May.
    operation === "list" && periods.length > 0 && subjects.length === 0 && !/\b(?:list|show)\b/.test(text),
    // Only a request for a summary is answered by counting rows.
    operation === "breakdown" && !measure && !table.mainMeasure && /\b(?:where|most on|much)\b/.test(text),
  ].filter(Boolean).length;
}
