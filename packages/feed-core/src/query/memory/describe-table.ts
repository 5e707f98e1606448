import { namesMinorUnits } from "../../tables/cell-text.js";
import type { Column, DateColumn, NumberColumn, Table, TextColumn } from "../../tables/table.js";
import { FirstFew } from "../first-few.js";
import type { ColumnInfo, TableInfo } from "../query-table.js";
import type { Slices } from "../slices.js";
import { cellAt } from "./cells.js";

/** How many of a column's values a question and a misspelt filter are compared with. */
const KNOWN_LABELS = 5000;

/** A table's description, and the column that each of its parts stands for. */
export interface DescribedTable {
  readonly info: TableInfo;
  readonly columns: ReadonlyMap<ColumnInfo, Column>;
}

export async function describeTable(table: Table, slices: Slices): Promise<DescribedTable> {
  const infos = new Map<Column, ColumnInfo>();
  const describe = async (column: Column): Promise<ColumnInfo> => {
    const { name, field, label, type, role } = column;
    const info = infos.get(column) ?? {
      ...{ name, field, label, type, role },
      ...("codes" in column ? await labelsOf(column, slices) : await rangeOf(column, slices)),
      ...(column.type === "number" && {
        ...{ money: column.money, additive: column.additive, unit: column.unit },
        inMinorUnits: column.money && namesMinorUnits(field),
        units: column.units && (await describe(column.units)),
        subjects: column.subjects && (await describe(column.subjects)),
      }),
    };
    infos.set(column, info);
    return info;
  };
  const describeAll = async (columns: readonly Column[]): Promise<ColumnInfo[]> => {
    const described: ColumnInfo[] = [];
    for (const column of columns) described.push(await describe(column));
    return described;
  };
  const { ledger } = table;
  const info: TableInfo = {
    name: table.name,
    rowCount: table.rowCount,
    columns: await describeAll(table.columns),
    measures: await describeAll(table.measures),
    groups: await describeAll(table.groups),
    date: table.date && (await describe(table.date)),
    flow: table.flow && (await describe(table.flow)),
    ledger: ledger && {
      spent: await describe(ledger.spent),
      received: await describe(ledger.received),
      signed: await describe(ledger.signed),
      hasUnmarkedAmounts: ledger.unmarked.size > 0,
    },
  };
  return { info, columns: new Map([...infos].map(([column, described]) => [described, column])) };
}

async function labelsOf({ codes, labels }: TextColumn, slices: Slices): Promise<Partial<ColumnInfo>> {
  const uses = new Uint32Array(labels.length);
  await slices.over(codes.length, (from, to) => {
    for (let row = from; row < to; row++) (uses[codes[row] as number] as number)++;
  });
  const commonest = new FirstFew<number>(KNOWN_LABELS + 1, (a, b) => (uses[b] as number) - (uses[a] as number));
  await slices.over(labels.length, (from, to) => {
    for (let code = Math.max(1, from); code < to; code++) if (uses[code]) commonest.add(code);
  });
  const known = commonest.items().map((code) => labels[code] as string);
  return { labels: known.slice(0, KNOWN_LABELS), hasAllLabels: known.length <= KNOWN_LABELS };
}

async function rangeOf(column: NumberColumn | DateColumn, slices: Slices): Promise<Partial<ColumnInfo>> {
  const { values, unreadable } = column;
  let lowest = values.findIndex((value) => !Number.isNaN(value));
  let highest = lowest;
  await slices.over(lowest < 0 ? 0 : values.length, (from, to) => {
    for (let row = from; row < to; row++) {
      if ((values[row] as number) < (values[lowest] as number)) lowest = row;
      else if ((values[row] as number) > (values[highest] as number)) highest = row;
    }
  });
  const range = lowest < 0 ? undefined : { from: cellAt(column, lowest), to: cellAt(column, highest) };
  return { range, hasUnreadableCells: unreadable.size > 0 };
}
