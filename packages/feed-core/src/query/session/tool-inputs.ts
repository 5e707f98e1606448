import { isRecord } from "../../document/shapes.js";
import { queryError } from "../plan/fields.js";
import { fromJsonText } from "../plan/read-input.js";

const LONGEST_SEARCH = 500;

export const TOOL_DESCRIPTIONS = {
  query:
    "Filters, groups and measures the rows of a table, exactly. With no measures and no group_by it gives records. " +
    "The first block of a result covers every matching row, and a block follows for each group or record shown. " +
    "A field is a column, or a part of a date column: date:year, :quarter, :month, :week, :day, :weekday, :hour. " +
    'Text ignores case and accents. Dates are ISO, and "2026" or "2026-03" means all of it. ' +
    "Each currency or unit gets its own first block.",
  calculate:
    "Works out named formulas on fields of the evidence, such as E007.total_spent, and gives one block with a field " +
    "for each. Use it when you need to see a result before you answer. A formula has + - * / ^, today, abs, ceil, " +
    "floor, min, max, round(x, digits), days(from, to), add_days(date, n), add_months(date, n), and, with a rate for " +
    "each period and positive amounts, nper(rate, payment, balance), pmt(rate, n, balance), fv(rate, n, payment, balance).",
  search: "Finds the passages of the documents that best fit some words, and gives each as a block.",
} as const;

/** The formulas of a `calculate` call, from an object of them or a list of `{ name, formula }`. */
export function readFormulas(given: unknown): Record<string, string> {
  const input = fromJsonText(given);
  const formulas = fromJsonText(isRecord(input) ? (input.formulas ?? input) : undefined);
  const entries = Array.isArray(formulas)
    ? formulas.map((item) => (isRecord(item) ? [item.name, item.formula] : []))
    : Object.entries(isRecord(formulas) ? formulas : {}).filter(([, formula]) => formula !== null);
  const isNamedFormula = ([name, formula]: unknown[]): boolean =>
    typeof name === "string" && name.length <= 80 && (typeof formula === "string" || typeof formula === "number");
  if (entries.length === 0 || !entries.every(isNamedFormula)) {
    throw queryError('calculate takes { "formulas": { "a_short_name": "E001.total / 12" } }.');
  }
  return Object.fromEntries(entries.map(([name, formula]) => [name, String(formula)]));
}

export function readSearch(given: unknown): string {
  const input = fromJsonText(given);
  const text = isRecord(input) ? (input.text ?? input.query) : input;
  if (typeof text !== "string" || text.trim() === "") throw queryError('search takes { "text": "the words to find" }.');
  return text.trim().slice(0, LONGEST_SEARCH);
}
