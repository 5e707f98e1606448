import { cellText } from "../../tables/cell-text.js";
import type { Table } from "../../tables/table.js";
import { compareValues, FirstFew } from "../first-few.js";
import type { Aggregate, FieldOperand, Group, QueryTable, Scan, ScanResult } from "../query-table.js";
import { Slices } from "../slices.js";
import { Aggregator, type GroupValues } from "./aggregate.js";
import { describeTable } from "./describe-table.js";
import { type Grouping, oneGroup, subdivide } from "./grouping.js";
import { OperandReader } from "./operand-reader.js";
import { selectRows } from "./select-rows.js";

const opened = new WeakMap<Table, QueryTable>();

/** A prepared table, ready for queries. It is described once, however many requests use it. */
export async function openMemoryTable(table: Table, signal?: AbortSignal): Promise<QueryTable> {
  const known = opened.get(table);
  if (known) return known;
  const slices = new Slices(signal);
  const { info, columns } = await describeTable(table, slices);
  const everyRow = new Uint32Array(table.rowCount);
  await slices.over(table.rowCount, (from, to) => {
    for (let row = from; row < to; row++) everyRow[row] = row;
  });
  const memoryTable: QueryTable = {
    info,
    scan: (scan, ofScan) => run(scan, new OperandReader(columns, table.rowCount, new Slices(ofScan)), everyRow),
  };
  opened.set(table, memoryTable);
  return memoryTable;
}

async function run(scan: Scan, reader: OperandReader, everyRow: Uint32Array): Promise<ScanResult> {
  const matching = await selectRows(reader, everyRow, scan.where);
  const rows = await selectRows(reader, matching, scan.only);
  if (rows.length === 0) return { heads: [], groups: [], records: [] };

  const dividers = scan.dividers.map((column): FieldOperand => ({ kind: "field", column }));
  const byHead = await groupRows(reader, oneGroup(matching), dividers, matching);
  const byGroup = await groupRows(reader, byHead, scan.groupBy, rows);
  const aggregates: Aggregate[] = [{ op: "count" }, ...scan.aggregates];
  const aggregator = new Aggregator(reader, rows, byGroup);
  const ofHeads = [
    ...(await aggregator.valuesOf(aggregates, byHead)),
    ...(await new Aggregator(reader, matching, byHead).valuesOf(scan.headAggregates, byHead)),
  ];
  const heads = [...(await groupsOf(reader, byHead, dividers, ofHeads))];
  const records = scan.records ? await firstRecords(reader, scan.records, rows, byHead) : [];
  const keys = [...dividers, ...scan.groupBy];
  return {
    heads: heads.filter(({ count }) => count > 0),
    groups:
      byGroup === byHead ? [] : await groupsOf(reader, byGroup, keys, await aggregator.valuesOf(aggregates, byGroup)),
    records: records.flatMap((ofHead, head) => ofHead.map((cells) => ({ keys: (heads[head] as Group).keys, cells }))),
  };
}

async function groupRows(
  reader: OperandReader,
  outer: Grouping,
  keys: readonly FieldOperand[],
  rows: Uint32Array,
): Promise<Grouping> {
  let grouping = outer;
  for (const key of keys) grouping = await subdivide(grouping, await reader.codes(key, rows), rows, reader.slices);
  return grouping;
}

/** Groups are written out only as they are read, since there may be as many as there are rows. */
async function groupsOf(
  reader: OperandReader,
  { firstRows }: Grouping,
  keys: readonly FieldOperand[],
  [countOf, ...values]: readonly GroupValues[],
): Promise<Iterable<Group>> {
  const keyTexts = await Promise.all(keys.map((key) => reader.texts(key, new Uint32Array())));
  return (function* () {
    for (const [group, row] of firstRows.entries()) {
      yield {
        keys: keyTexts.map((textAt) => textAt(row)),
        count: Number(countOf?.(group)),
        values: values.map((valueIn) => valueIn(group)),
      };
    }
  })();
}

/** The cells of each head's first records. */
async function firstRecords(
  reader: OperandReader,
  { orderBy, columns, limit }: NonNullable<Scan["records"]>,
  rows: Uint32Array,
  { groupOf, firstRows }: Grouping,
): Promise<string[][][]> {
  const terms: { values: Float64Array; descending: boolean }[] = [];
  for (const { operand, descending } of orderBy)
    terms.push({ values: (await reader.numbers(operand, rows)).values, descending });
  const compare = (a: number, b: number): number => {
    for (const { values, descending } of terms) {
      const order = compareValues(values[a] as number, values[b] as number, descending);
      if (order !== 0) return order;
    }
    return 0;
  };
  const byHead = firstRows.map(() => new FirstFew(limit, compare));
  await reader.slices.over(rows.length, (from, to) => {
    for (const row of rows.subarray(from, to)) byHead[groupOf?.[row] ?? 0]?.add(row);
  });
  const shown = columns.map((info) => reader.column(info));
  return byHead.map((first) => first.items().map((row) => shown.map((column) => cellText(column, row))));
}
