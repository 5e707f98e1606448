import { quote } from "../../document/quote.js";
import { isRecord } from "../../document/shapes.js";
import { OPERATORS, type Operator, type QueryCondition, type QueryInput, type Scalar } from "../query-input.js";
import { queryError } from "./fields.js";

export const DEFAULT_LIMIT = 20;
export const MAX_LIMIT = 100;
const MAX_ITEMS = { where: 20, having: 20, group_by: 4, measures: 16, order_by: 6 } as const;
const MAX_VALUES = 200;
const MAX_TEXT = 300;

const OPERATOR_SYNONYMS = new Map<string, Operator>([
  ...OPERATORS.map((op) => [op, op] as const),
  ...Object.entries({
    eq: ["=", "==", "equals", "is"],
    ne: ["!=", "<>", "neq", "not_equals", "is_not"],
    gt: [">", "after"],
    gte: [">=", "ge"],
    lt: ["<", "before"],
    lte: ["<=", "le"],
    not_in: ["nin"],
    contains: ["like", "ilike", "includes"],
    empty: ["is_null", "is_empty"],
    not_empty: ["not_null", "is_not_null", "is_not_empty"],
  }).flatMap(([op, words]) => words.map((word) => [word, op as Operator] as const)),
]);

/** A call with every part in its plain form. */
export interface CheckedInput extends QueryInput {
  readonly table?: string;
  readonly where?: readonly QueryCondition[];
  readonly group_by?: readonly string[];
  readonly measures?: readonly string[];
  readonly having?: readonly QueryCondition[];
  readonly order_by?: readonly string[];
  readonly limit?: number;
}

/** Some models send a list or an object as the text of its JSON. */
export function fromJsonText(value: unknown): unknown {
  if (typeof value !== "string" || !/^\s*[[{]/.test(value)) return value;
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}

/** Checks the shape of a call. It takes whatever has one plain meaning, such as a single name in place of a list. */
export function readInput(given: unknown): CheckedInput {
  const input = fromJsonText(given ?? {});
  if (!isRecord(input)) throw queryError("A query is an object.");
  const checked: Record<string, unknown> = {};
  for (const [written, value] of Object.entries(input)) {
    const key = written.replace(/By$/, "_by");
    if (value === null || value === undefined || value === "") continue;
    if (key === "table") checked.table = readText(value, key);
    else if (key === "limit") checked.limit = readLimit(value);
    else if (Object.hasOwn(MAX_ITEMS, key)) checked[key] = readList(value, key as keyof typeof MAX_ITEMS);
    else
      throw queryError(
        `A query has no ${quote(written)}. It has table, ${Object.keys(MAX_ITEMS).join(", ")} and limit.`,
      );
  }
  return checked;
}

function readText(value: unknown, part: string): string {
  if (typeof value === "string" && value.length <= MAX_TEXT) return value.trim();
  throw queryError(`${part} takes text of at most ${MAX_TEXT} characters.`);
}

function readLimit(value: unknown): number {
  const limit = typeof value === "string" || typeof value === "number" ? Math.floor(Number(value)) : Number.NaN;
  if (limit >= 0) return Math.min(limit, MAX_LIMIT);
  throw queryError(`limit is a whole number up to ${MAX_LIMIT}.`);
}

function readList(value: unknown, part: keyof typeof MAX_ITEMS): unknown[] {
  const items = [fromJsonText(value)].flat().filter((item) => item !== null && item !== "");
  if (items.length > MAX_ITEMS[part]) throw queryError(`${part} takes at most ${MAX_ITEMS[part]} items.`);
  return items.map((item) =>
    part === "where" || part === "having" ? readCondition(item, part) : readText(item, part),
  );
}

function readCondition(item: unknown, part: string): QueryCondition {
  const { field, op, value, ...others } = isRecord(item) ? item : ({} as Record<string, unknown>);
  if (typeof field !== "string" || Object.keys(others).length > 0) {
    throw queryError(`Each item of ${part} is { "field": …, "op": …, "value": … }, and all of them must hold.`);
  }
  const word = String(op ?? "eq")
    .trim()
    .toLowerCase()
    .replace(/\s+/g, "_");
  const operator = OPERATOR_SYNONYMS.get(word);
  if (!operator) throw queryError(`${quote(word)} is no op. Use one of: ${OPERATORS.join(", ")}.`);
  const condition = { field: readText(field, "field"), op: operator };
  if (value === null || value === undefined) return condition;
  const list = operator === "between" || operator.endsWith("in") ? fromJsonText(value) : value;
  if (!Array.isArray(list)) return { ...condition, value: readScalar(list) };
  if (list.length > MAX_VALUES) throw queryError(`A condition takes at most ${MAX_VALUES} values.`);
  return { ...condition, value: list.map(readScalar) };
}

function readScalar(value: unknown): Scalar {
  if (typeof value === "boolean" || (typeof value === "number" && Number.isFinite(value))) return value;
  if (typeof value === "string") return readText(value, "value");
  throw queryError("A value is a text, a number, true or false, or a list of those.");
}
