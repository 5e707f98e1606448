import { quote } from "../../document/quote.js";
import type { Operand, TableInfo } from "../query-table.js";
import { findField, operandKey, operandText, queryError, readOperand, typeOf } from "./fields.js";

/** The word that begins a measure's key, and what a model may call the function. */
const FUNCTIONS = {
  total: ["sum", "total"],
  average: ["avg", "average", "mean"],
  lowest: ["min", "minimum", "lowest", "earliest"],
  highest: ["max", "maximum", "highest"],
  median: ["median"],
  distinct: ["distinct", "count_distinct", "countdistinct", "unique"],
  count: ["count"],
} as const;

export type MeasureOp = keyof typeof FUNCTIONS;

/** One value that a query asks of each group. Without `of` it is the count of rows. */
export interface PlannedMeasure {
  readonly op: MeasureOp;
  readonly of?: Operand;
  /** Its field in blocks. */
  readonly key: string;
  /** As a query writes it. */
  readonly text: string;
}

export const COUNT: PlannedMeasure = { op: "count", key: "count", text: "count" };

function findOp(name: string): MeasureOp | undefined {
  const ops = Object.keys(FUNCTIONS) as MeasureOp[];
  return ops.find((op) => FUNCTIONS[op].some((word) => word === name.toLowerCase()));
}

/** Reads `count`, `sum(spent)`, or a key of a result such as `total_spent`. */
export function findMeasure(table: TableInfo, written: string): PlannedMeasure | undefined {
  const text = written.trim().replace(/(?<=\))\s+as\s+\w+$/i, "");
  if (/^count(\(\s*[*1]?\s*\))?$/i.test(text)) return COUNT;
  const [, name = "", inside = ""] = /^(\w+)\s*\((.+)\)$/s.exec(text) ?? [];
  const op = findOp(name);
  if (op) {
    const [, ofDistinct] = /^\s*distinct\b\s*(.+)$/is.exec(inside) ?? [];
    const isDistinct = op === "count" && ofDistinct !== undefined && !findField(table, inside);
    const of = isDistinct ? ofDistinct.replace(/^\((.*)\)$/s, "$1") : inside;
    return measureOf(table, isDistinct ? "distinct" : op, readOperand(table, of));
  }
  const [, word = "", rest = ""] = /^([a-z]+)[_:](.+)$/is.exec(text) ?? [];
  const opOfKey = findOp(word);
  const field = opOfKey && findField(table, rest);
  return opOfKey && field ? measureOf(table, opOfKey, field) : undefined;
}

export function readMeasure(table: TableInfo, written: string): PlannedMeasure {
  const measure = findMeasure(table, written);
  if (measure) return measure;
  throw queryError(
    `${quote(written)} is no measure. Use count, or one of count sum avg min max median distinct on a field, as in ` +
      `sum(${table.measures[0]?.name ?? "amount"}). Use calculate for arithmetic on their results.`,
  );
}

function measureOf(table: TableInfo, op: MeasureOp, of: Operand): PlannedMeasure {
  const name = operandText(of);
  const text = `${FUNCTIONS[op][0]}(${name})`;
  if ((op === "total" || op === "average" || op === "median") && typeOf(of) !== "number") {
    throw queryError(`${text} needs numbers, which ${name} does not hold. Use count, distinct, min or max.`);
  }
  if (op === "total" && of.kind === "field" && of.column.role === "balance" && table.ledger) {
    throw queryError(`${name} is a running balance, so its sum means nothing. Ask for the latest record instead.`);
  }
  return { op, of, key: `${op}_${operandKey(of)}`, text };
}
