import { RESERVED_KEYS } from "../../document/portable-keys.js";
import { quote } from "../../document/quote.js";
import { FeedError } from "../../errors.js";
import { DATE_PARTS, type DatePart, isStretch } from "../calendar.js";
import { foldText } from "../fold-text.js";
import { type Expression, parseFormula } from "../formulas/parse-formula.js";
import { type ColumnInfo, type FieldOperand, type Operand, ROW_FUNCTIONS, type TableInfo } from "../query-table.js";

const MAX_OPERAND_LENGTH = 200;
const OPERATOR_WORDS = { "+": "_plus_", "-": "_minus_", "*": "_", "/": "_per_" } as const;
const PART_SYNONYMS: Readonly<Record<string, DatePart>> = { date: "day", dow: "weekday", dayofweek: "weekday" };

/** A fault of a call, in words that the model can act on. */
export function queryError(message: string): FeedError {
  return new FeedError("invalid_query", message);
}

/** A name without its case, accents, spaces and punctuation. */
export function looseName(name: string): string {
  return foldText(name).replace(/[^\p{L}\p{N}%#\p{Sc}]/gu, "");
}

function findColumn({ columns, name: table }: TableInfo, written: string): ColumnInfo | undefined {
  const name = written.trim().replace(/^(["'`])(.*)\1$/, "$2");
  const named = (wanted: string): ColumnInfo | undefined =>
    columns.find((column) => column.name === wanted) ??
    columns.find((column) => column.field === wanted) ??
    // Without this test `a * b` would find a column `ab`.
    (/[*+:]| [-/] /.test(wanted)
      ? undefined
      : columns.find((column) => [column.name, column.field, column.label].map(looseName).includes(looseName(wanted))));
  return named(name) ?? (name.startsWith(`${table}.`) ? named(name.slice(table.length + 1)) : undefined);
}

function findPart(written: string): DatePart | undefined {
  const name = looseName(written);
  return (
    DATE_PARTS.find((part) => part === name) ?? (Object.hasOwn(PART_SYNONYMS, name) ? PART_SYNONYMS[name] : undefined)
  );
}

export function isDate({ type }: ColumnInfo): boolean {
  return type === "date" || type === "timestamp";
}

/** A column, or a part of a date: `date:month`, `month(date)`, or `month` alone for the table's own date. */
export function findField(table: TableInfo, written: string): FieldOperand | undefined {
  const whole = findColumn(table, written);
  if (whole) return { kind: "field", column: whole };
  const [, before, after] = /^(.*)[:.]([^:.]+)$/s.exec(written) ?? [];
  const [, called, inside] = /^\s*(\w+)\((.+)\)\s*$/s.exec(written) ?? [];
  const name = before ?? inside ?? "date";
  const part = findPart(after ?? called ?? written);
  const column = findColumn(table, name) ?? (looseName(name) === "date" ? table.date : undefined);
  if (!part) return looseName(written) === "date" && table.date ? { kind: "field", column: table.date } : undefined;
  if (!column) return undefined;
  if (!isDate(column)) throw queryError(`${column.name} is no date, so it has no ${part}.`);
  if (part === "hour" && column.type === "date") throw queryError(`${column.name} holds days, with no time of day.`);
  return { kind: "field", column, part };
}

export function readField(table: TableInfo, written: string): FieldOperand {
  const field = findField(table, written);
  if (field) return field;
  const names = table.columns.slice(0, 80).map(({ name }) => name);
  const parts = written.includes(":") ? ` The parts of a date are: ${DATE_PARTS.join(", ")}.` : "";
  throw queryError(`${table.name} has no field ${quote(written)}. Its columns are: ${names.join(", ")}.${parts}`);
}

/** A field, or arithmetic on columns of numbers. */
export function readOperand(table: TableInfo, written: string): Operand {
  const field = findField(table, written);
  if (field || !/[-+*/×÷(]/.test(written)) return field ?? readField(table, written);
  if (written.length > MAX_OPERAND_LENGTH) throw queryError(`Arithmetic has at most ${MAX_OPERAND_LENGTH} characters.`);
  const operand = toOperand(table, parseFormula(written.replace(/`([^`"]*)`/g, '"$1"')));
  if (columnsOf(operand).length === 0) throw queryError(`${quote(written)} names no column of ${table.name}.`);
  return operand;
}

function toOperand(table: TableInfo, node: Expression): Operand {
  if (node.kind === "number") {
    if (/^\d*\.?\d+$/.test(node.digits)) return { kind: "number", digits: node.digits.replace(/^\./, "0.") };
    throw queryError(`Write ${quote(node.digits)} in plain digits.`);
  }
  if (node.kind !== "call") {
    const field = readField(table, node.kind === "text" ? node.text : node.path.join("."));
    if (typeOf(field) === "number") return field;
    throw queryError(`${field.column.name} holds no numbers, so it cannot be part of arithmetic.`);
  }
  const { operation } = node;
  const [left, right] = node.operands.map((operand) => toOperand(table, operand));
  const name = ROW_FUNCTIONS.find((own) => own === operation);
  if (name && left && !right) return { kind: "function", name, of: left };
  if (left && operation === "negate") {
    return {
      kind: "arithmetic",
      operator: "-",
      left: { kind: "number", digits: "0" },
      right: left,
      emptyIsZero: false,
    };
  }
  if (!left || !right || !Object.hasOwn(OPERATOR_WORDS, operation)) {
    throw queryError(
      "Arithmetic on columns has + - * /, abs(x), ceil(x), floor(x) and round(x). Use calculate on the result for anything else.",
    );
  }
  const operator = operation as keyof typeof OPERATOR_WORDS;
  const isSum = operator === "+" || operator === "-";
  const [a, b] = [unitOf(left).unit, unitOf(right).unit];
  if (isSum && a && b && a !== b) throw queryError(`${a} and ${b} cannot be added or subtracted.`);
  return { kind: "arithmetic", operator, left, right, emptyIsZero: isSum && isAmount(left) && isAmount(right) };
}

/** Whether an empty value means "none of it", as it does for an amount and not for a reading. */
function isAmount(operand: Operand): boolean {
  if (operand.kind === "function") return isAmount(operand.of);
  if (operand.kind === "arithmetic") return operand.emptyIsZero || columnsOf(operand).some(({ additive }) => additive);
  return operand.kind === "field" && operand.column.additive === true;
}

export function columnsOf(operand: Operand): ColumnInfo[] {
  if (operand.kind === "field") return [operand.column];
  if (operand.kind === "number") return [];
  return operand.kind === "function"
    ? columnsOf(operand.of)
    : [...columnsOf(operand.left), ...columnsOf(operand.right)];
}

/** How an operand's values compare. */
export function typeOf(operand: Operand): "number" | "date" | "text" {
  if (operand.kind !== "field") return "number";
  if (operand.part) return isStretch(operand.part) ? "date" : "number";
  return isDate(operand.column) ? "date" : operand.column.type === "number" ? "number" : "text";
}

/** What an operand's numbers are in. */
export type UnitInfo = Pick<ColumnInfo, "money" | "inMinorUnits" | "unit" | "units">;

/** A price times a quantity is money, and money over money is not. Other products and quotients have no unit. */
export function unitOf(operand: Operand): UnitInfo {
  if (operand.kind === "field") return operand.part ? {} : operand.column;
  if (operand.kind !== "arithmetic") return operand.kind === "function" ? unitOf(operand.of) : {};
  const [left, right] = [unitOf(operand.left), unitOf(operand.right)];
  if (operand.operator === "+" || operand.operator === "-") return left.money || left.unit || left.units ? left : right;
  // Any other unit goes, since a factor such as 1/60 may well be a conversion.
  if (operand.operator === "/") return left.money && !right.money ? left : {};
  return left.money ? left : right.money ? right : {};
}

/** An operand as a query writes it. */
export function operandText(operand: Operand): string {
  if (operand.kind === "field") {
    return operand.column.name + (operand.part ? `:${operand.part.replace(/Of.*/, "")}` : "");
  }
  if (operand.kind === "number") return operand.digits;
  if (operand.kind === "function") return `${operand.name}(${operandText(operand.of)})`;
  const side = (part: Operand): string => (part.kind === "arithmetic" ? `(${operandText(part)})` : operandText(part));
  return `${side(operand.left)} ${operand.operator} ${side(operand.right)}`;
}

/** An operand as the end of a key such as `total_spent`, `distinct_day` or `total_price_units`. */
export function operandKey(operand: Operand): string {
  if (operand.kind === "number") return operand.digits.replace(".", "_");
  if (operand.kind === "function") return `${operand.name}_${operandKey(operand.of)}`;
  if (operand.kind === "arithmetic") {
    return operandKey(operand.left) + OPERATOR_WORDS[operand.operator] + operandKey(operand.right);
  }
  const { name, field } = operand.column;
  // `type` is a reserved key, but `distinct_type` is not.
  return operand.part ?? (RESERVED_KEYS.get(field.toLowerCase()) === name ? field.toLowerCase() : name);
}
