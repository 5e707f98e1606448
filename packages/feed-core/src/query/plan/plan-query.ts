import { quote } from "../../document/quote.js";
import type { ColumnInfo, FieldOperand, Operand, TableInfo } from "../query-table.js";
import { type PlannedCondition, readCondition } from "./conditions.js";
import {
  columnsOf,
  findField,
  isDate,
  looseName,
  operandKey,
  operandText,
  queryError,
  readField,
  readOperand,
} from "./fields.js";
import { COUNT, findMeasure, type PlannedMeasure, readMeasure } from "./measures.js";
import { type CheckedInput, DEFAULT_LIMIT } from "./read-input.js";

/** A value that each group has: one of the fields that it was grouped by, or a measure. */
export type GroupValue = { readonly field: FieldOperand } | { readonly measure: PlannedMeasure };

/** A valid query on one table. With no measure and no group it asks for records. */
export interface Plan {
  readonly table: TableInfo;
  readonly where: readonly PlannedCondition[];
  readonly groupBy: readonly FieldOperand[];
  readonly measures: readonly PlannedMeasure[];
  readonly having: readonly (PlannedCondition & { readonly value: GroupValue })[];
  readonly groupOrder: readonly { readonly value: GroupValue; readonly descending: boolean }[];
  readonly recordOrder: readonly { readonly operand: Operand; readonly descending: boolean }[];
  /** The currencies, units and subjects of the numbers that are aggregated or ranked. */
  readonly dividers: readonly ColumnInfo[];
  readonly limit: number;
  /** The call in its plain form. Two calls that ask the same have the same. */
  readonly input: CheckedInput;
  readonly timeZone: string | undefined;
}

/** The table that a call names. Without a name it is the first that has the call's fields. */
export function chooseTable<Table extends { info: TableInfo }>(tables: readonly Table[], input: CheckedInput): Table {
  const { table: name } = input;
  const chosen =
    name === undefined
      ? (tables.find(({ info }) => tables.length === 1 || canPlan(info, input)) ?? tables[0])
      : (tables.find(({ info }) => info.name === name) ??
        tables.find(({ info }) => looseName(info.name) === looseName(name)) ??
        // A list that is the whole data has no key, so the model may call it anything.
        (tables.length === 1 && tables[0]?.info.name === "data" ? tables[0] : undefined) ??
        tables.find(({ info }) => looseName(info.name.split(".").at(-1) as string) === looseName(name)));
  if (chosen) return chosen;
  if (tables.length === 0) throw queryError("The data has no list of records to query.");
  const names = tables.slice(0, 60).map(({ info }) => info.name);
  throw queryError(`There is no table ${quote(name ?? "")}. The tables are: ${names.join(", ")}.`);
}

function canPlan(table: TableInfo, input: CheckedInput): boolean {
  try {
    return Boolean(planQuery(table, input, undefined));
  } catch {
    return false;
  }
}

/** @throws FeedError `invalid_query` or `invalid_formula`, with a message for the model. */
export function planQuery(table: TableInfo, input: CheckedInput, timeZone: string | undefined): Plan {
  const where = (input.where ?? []).map((condition) => {
    if (!findField(table, condition.field) && findMeasure(table, condition.field)) {
      throw queryError(`${quote(condition.field)} is a measure. Test it in having, with group_by.`);
    }
    const operand = readOperand(table, condition.field);
    return readCondition(operandText(operand), operand, condition, timeZone);
  });
  const fields = (input.group_by ?? []).map((name) => readField(table, name));
  const groupBy = [...new Map(fields.map((field) => [operandText(field), field])).values()];
  const values = new GroupValues(table, groupBy);
  for (const written of input.measures ?? []) values.add(readMeasure(table, written));
  if (groupBy.length === 0 && input.having?.length)
    throw queryError("having tests groups. Add group_by, or use where.");
  if (groupBy.length > 0 && values.measures.length === 0) values.add(COUNT);

  const having = (input.having ?? []).map((condition) => {
    const value = values.read(condition.field);
    return { ...readCondition(nameOf(value), comparedAs(value), condition, timeZone), value };
  });
  const terms = (input.order_by ?? []).map(readOrderTerm);
  const wantsRecords = values.measures.length === 0;
  const groupOrder =
    groupBy.length === 0 ? [] : terms.map(({ name, descending }) => ({ value: values.read(name), descending }));
  const recordOrder = wantsRecords
    ? terms.map(({ name, descending }) => ({ operand: readRecordOrder(table, name), descending }))
    : [];
  const { measures } = values;
  const limit = input.limit ?? DEFAULT_LIMIT;
  const orderBy = [
    ...groupOrder.map(({ value, descending }) => (descending ? "-" : "") + nameOf(value)),
    ...recordOrder.map(({ operand, descending }) => (descending ? "-" : "") + operandText(operand)),
  ];
  const parts = {
    where: where.map(({ written }) => written),
    group_by: groupBy.map(operandText),
    measures: measures.map(({ text }) => text),
    having: having.map(({ written }) => written),
    order_by: orderBy,
  };
  const compared = measures.flatMap(({ op, of }) => (of && op !== "count" && op !== "distinct" ? of : []));
  return {
    table,
    where,
    groupBy,
    measures,
    having,
    groupOrder: groupOrder.length > 0 ? groupOrder : defaultOrder(groupBy, measures),
    recordOrder:
      recordOrder.length === 0 && table.date
        ? [{ operand: { kind: "field", column: table.date }, descending: false }]
        : recordOrder,
    dividers: dividersOf([...compared, ...groupBy, ...recordOrder.slice(0, 1).map(({ operand }) => operand)]),
    limit,
    input: {
      table: table.name,
      ...Object.fromEntries(Object.entries(parts).filter(([, items]) => items.length > 0)),
      ...(limit !== DEFAULT_LIMIT && { limit }),
    },
    timeZone,
  };
}

/** Finds what `having` and `order_by` name. A measure that only they name is added to the others. */
class GroupValues {
  readonly measures: PlannedMeasure[] = [];
  readonly #table: TableInfo;
  readonly #groupBy: readonly FieldOperand[];

  constructor(table: TableInfo, groupBy: readonly FieldOperand[]) {
    this.#table = table;
    this.#groupBy = groupBy;
  }

  add(measure: PlannedMeasure): PlannedMeasure {
    const known = this.measures.find(({ text }) => text === measure.text);
    if (known) return known;
    let { key } = measure;
    for (let copy = 2; this.measures.some((other) => other.key === key); copy++) key = `${measure.key}_${copy}`;
    this.measures.push({ ...measure, key });
    return this.measures.at(-1) as PlannedMeasure;
  }

  read(name: string): GroupValue {
    const named = findField(this.#table, name);
    const field = this.#groupBy.find(
      (key) => operandKey(key) === name || (named && operandText(key) === operandText(named)),
    );
    if (field) return { field };
    const measure = this.measures.find(({ key }) => key === name) ?? findMeasure(this.#table, name);
    if (measure) return { measure: this.add(measure) };
    // `date` where the groups are months, and `spent` where the measure is its sum.
    const part = this.#groupBy.find(({ column }) => column === named?.column);
    if (part && !named?.part) return { field: part };
    const ofColumn = this.measures.find(({ of }) => of && named && operandText(of) === operandText(named));
    if (ofColumn) return { measure: ofColumn };
    const choices = [...this.#groupBy.map(operandText), ...this.measures.map(({ text }) => text)];
    throw queryError(`Groups have no ${quote(name)}. Use a measure, or one of: ${choices.join(", ")}.`);
  }
}

function nameOf(value: GroupValue): string {
  return "field" in value ? operandText(value.field) : value.measure.text;
}

/** An operand whose values are of the same type as a group's. */
export function comparedAs(value: GroupValue): Operand {
  if ("field" in value) return value.field;
  const { op, of } = value.measure;
  return of && (op === "lowest" || op === "highest") ? of : { kind: "number", digits: "0" };
}

function readOrderTerm(written: string): { name: string; descending: boolean } {
  const [, sign, name = "", word] = /^([-+]?)\s*(.*?)(?:[\s:]+(asc|desc)(?:ending)?)?$/is.exec(written) ?? [];
  return { name, descending: sign === "-" || word?.toLowerCase() === "desc" };
}

function readRecordOrder(table: TableInfo, name: string): Operand {
  if (findField(table, name) || !findMeasure(table, name)) return readOperand(table, name);
  throw queryError(`Records cannot be ordered by the measure ${quote(name)}. Add group_by, or order by a column.`);
}

/** The first measure that is a number: what groups are ranked by unless the query says otherwise. */
export function sizeMeasure(measures: readonly PlannedMeasure[]): PlannedMeasure {
  const isNumber = (measure: PlannedMeasure): boolean =>
    columnsOf(comparedAs({ measure })).every(({ type }) => type === "number");
  return measures.find(isNumber) ?? COUNT;
}

function defaultOrder(groupBy: readonly FieldOperand[], measures: readonly PlannedMeasure[]): Plan["groupOrder"] {
  const dates = groupBy
    .filter(({ column }) => isDate(column))
    .map((field) => ({ value: { field }, descending: false }));
  return [...dates, { value: { measure: sizeMeasure(measures) }, descending: true }];
}

function dividersOf(operands: readonly Operand[]): ColumnInfo[] {
  const columns = operands.flatMap(columnsOf);
  return [...new Set(columns.flatMap(({ subjects, units }) => [subjects ?? [], units ?? []].flat()))];
}
