import { isRecord } from "../../document/shapes.js";
import { queryError } from "../plan/fields.js";
import { fromJsonText } from "../plan/read-input.js";

const LONGEST_SEARCH = 500;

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
