import { counted } from "../../document/counted.js";
import type { Period } from "../../document/provenance.js";
import { isoDay, rowFields } from "../cell-text.js";
import { unitsAt } from "../cells/store.js";
import type { Draft } from "../draft.js";
import { type Field, keyOf } from "../field-names.js";
import type { DateColumn, Table } from "../table.js";
import { countField } from "./group-blocks.js";
import { periodOf } from "./months.js";
import { type Group, leftOutFields, provenanceOf, type Scope } from "./scope.js";
import {
  formatMean,
  formatReading,
  formatValue,
  keyFor,
  measureOf,
  type Series,
  subjectFields,
  totalField,
  totalOf,
  unitFields,
} from "./series.js";

const RANKS = ["largest", "second largest", "third largest", "fourth largest", "fifth largest"];
const FIELDS_OF_LARGEST = 12;

/** The days from the first row to the last. */
export function spanOf({ values, monthly }: DateColumn): Period | undefined {
  let [first, last] = [Infinity, -Infinity];
  for (let row = 0; row < values.length; row++) {
    const time = values[row] as number;
    if (time < first) first = time;
    if (time > last) last = time;
  }
  if (first > last) return undefined;
  return monthly
    ? periodOf(isoDay(first).slice(0, 7), isoDay(last).slice(0, 7))
    : { from: isoDay(first), to: isoDay(last) };
}

/** How many records a list has, and the time that they span. */
export function recordCount(scope: Scope): Draft {
  const { table, period, place } = scope;
  const length = table.date?.monthly ? 7 : 10;
  const span: Field[] = period
    ? [
        ["first date", period.from.slice(0, length)],
        ["last date", period.to.slice(0, length)],
      ]
    : [];
  return {
    type: "calc",
    fields: [["record count", `${table.rowCount}`, { op: "count" }], ...span, ...place],
    note: `Count of all ${counted(table.rowCount, "row")}`,
    provenance: provenanceOf("head", scope, undefined, "all"),
  };
}

/** The total, mean and extremes of a series. A level has its latest value in place of a total. */
export function summary(series: Series, scope: Scope, months: Group | undefined): Draft {
  const { rows, column, opposite } = series;
  const { ledger } = scope.table;
  const total = totalOf(series);
  const fields: Field[] = column.additive ? [totalField(series, total)] : latest(series, scope.table);
  if (rows.length > 0) {
    const [lowest, highest] = extremesOf(series);
    fields.push(
      [keyFor("average", series), formatMean(series, total, rows.length), measureOf("average", series)],
      [keyFor("lowest", series), formatReading(series, lowest), measureOf("lowest", series)],
      [keyFor("highest", series), formatReading(series, highest), measureOf("highest", series)],
    );
  }
  fields.push(countField(rows.length));
  let note = `${column.additive ? "Sum, mean" : "Mean"} and extremes of ${series.source} over ${counted(rows.length, "row")}`;
  if (months && scope.period && column.additive && rows.every((row) => months.codes[row])) {
    const spanned = monthNumber(scope.period.to) - monthNumber(scope.period.from) + 1;
    fields.push([
      keyFor("monthly average", series),
      formatMean(series, total, spanned),
      measureOf("average", series, "month"),
    ]);
    note += ` in ${spanned} calendar months`;
  }
  if (opposite) {
    const isSpending = column === ledger?.spent;
    const net = isSpending ? totalOf(opposite) - total : total - totalOf(opposite);
    fields.push(["net", formatValue(series, net), { ...measureOf("total", series), of: "net" }]);
    note += `; net is ${isSpending ? "money in less money out" : "the sum of both signs"}`;
  }
  fields.push(...unitFields(series), ...leftOutFields(scope, series));
  if (ledger?.reconciliation && (column === ledger.spent || column === ledger.received)) {
    const { agrees, against } = ledger.reconciliation;
    fields.push(["reconciled", agrees ? `yes, with ${against}` : `no, the amounts disagree with ${against}`]);
  }
  const provenance = provenanceOf("head", scope, series, "all");
  return { type: "calc", fields: [...subjectFields(series), ...fields, ...scope.place], note, provenance };
}

function monthNumber(day: string): number {
  return Number(day.slice(0, 4)) * 12 + Number(day.slice(5, 7));
}

function valueAt({ column, sign }: Series, row: number): bigint {
  return unitsAt(column, row) * BigInt(sign);
}

function extremesOf(series: Series): [lowest: bigint, highest: bigint] {
  const [lowest] = topRows({ ...series, sign: series.sign === 1 ? -1 : 1 }, 1);
  const [highest] = topRows(series, 1);
  return [valueAt(series, lowest as number), valueAt(series, highest as number)];
}

/** The rows with the largest values, largest first. */
function topRows({ rows, column: { values }, sign }: Series, wanted: number): number[] {
  const top: number[] = [];
  let least = -Infinity;
  for (let at = 0; at < rows.length && wanted > 0; at++) {
    const row = rows[at] as number;
    const value = sign * (values[row] as number);
    if (value <= least) continue;
    const position = top.findIndex((other) => value > sign * (values[other] as number));
    top.splice(position < 0 ? top.length : position, 0, row);
    top.length = Math.min(top.length, wanted);
    if (top.length === wanted) least = sign * (values[top[wanted - 1] as number] as number);
  }
  return top;
}

function latest(series: Series, { date, order, columns }: Table): Field[] {
  const { rows, column, subject, unit } = series;
  const isBalance = column.role === "balance";
  // The last of some unrelated ratings or prices says nothing; that of a balance or a test does.
  if (!date || !(isBalance || subject || (unit !== undefined && !column.money))) return [];
  const dated = rows.filter((row) => !Number.isNaN(date.values[row]));
  const time = (row: number | undefined): number => date.values[row ?? 0] as number;
  const isProven = isBalance && order !== undefined;
  if (dated.length === 0 || (!isProven && dated.every((row) => time(row) === time(dated[0])))) return [];
  // Within one day, the order of the list tells which row is the later.
  if (isProven ? order === "newest first" : time(dated[0]) > time(dated.at(-1))) dated.reverse();
  const newest = dated.reduce((best, row) => (time(row) >= time(best) ? row : best));
  const value = valueAt(series, isProven ? (dated.at(-1) as number) : newest);
  const isOnlyBalance = isBalance && columns.filter(({ role }) => role === "balance").length === 1;
  return [
    [
      isOnlyBalance ? "latest balance" : keyFor("latest", series),
      formatReading(series, value),
      measureOf("latest", series),
    ],
    ["latest date", isoDay(time(newest)).slice(0, date.monthly ? 7 : 10)],
  ];
}

/** The largest records of a series, which a tight budget might otherwise leave out. */
export function largest(series: Series, scope: Scope): Draft[] {
  const { rows, column } = series;
  const { date, groups } = scope.table;
  const sources = column.derivedFrom ?? [column.field];
  const columns = scope.table.columns.filter(({ field, derivedFrom }) => !derivedFrom && !sources.includes(field));
  return topRows(series, Math.min(RANKS.length, Math.floor(rows.length / 2))).map((row, at) => {
    const ranked: Field[] = [
      ["rank", RANKS[at] as string],
      [series.name, formatReading(series, valueAt(series, row)), measureOf("value", series)],
    ];
    const names = Object.fromEntries(rowFields({ columns: groups }, row));
    const day =
      date && !Number.isNaN(date.values[row])
        ? spanOf({ ...date, values: date.values.subarray(row, row + 1) })
        : undefined;
    return {
      type: "calc",
      fields: [...ranked, ...rowFields({ columns }, row).slice(0, FIELDS_OF_LARGEST), ...scope.place],
      note: `Ranked by ${series.source} among ${counted(rows.length, "row")}`,
      provenance: {
        ...provenanceOf("record", scope, series, "largest", names),
        period: day,
        rank: { by: keyOf(series.name), descending: true, position: at + 1, of: rows.length },
        complete: false,
      },
    };
  });
}
