import { formatUnits, WHOLE_CURRENCIES, withoutLastZeros } from "@cip-feed/text";
import { unitsAt } from "./cells/store.js";
import { type Field, hasWord, wordsOf } from "./field-names.js";
import type { Column, DateColumn, NumberColumn, Table } from "./table.js";
import { MINOR_UNIT } from "./vocabulary.js";

/** Whether a field's name says that its money is in cents or pence. */
export function namesMinorUnits(field: string): boolean {
  return hasWord(wordsOf(field), MINOR_UNIT);
}

/** A value or total of a column, with the decimals of its data; money has its cents. */
export function formatAmount(column: NumberColumn, units: bigint, unit: string | undefined = column.unit): string {
  const whole = WHOLE_CURRENCIES.has(unit ?? "") || namesMinorUnits(column.field);
  const padding = column.money && !whole ? Math.max(0, 2 - column.scale) : 0;
  return formatUnits(units * 10n ** BigInt(padding), column.scale + padding);
}

/** The currency or unit of one row. */
export function unitAt({ unit, units }: NumberColumn, row: number): string | undefined {
  return units ? units.labels[units.codes[row] as number] || undefined : unit;
}

/** The day of a time in a column of dates, in ISO form. */
export function isoDay(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

/** One cell as a block shows it, or `""`. Unless it is money, a number gets no decimals that it did not have. */
export function cellText(column: Column, row: number): string {
  if ("codes" in column) return column.labels[column.codes[row] as number] as string;
  if (Number.isNaN(column.values[row])) return column.unreadable.get(row) ?? "";
  if (column.type !== "number") return dateText(column, row);
  const text = formatAmount(column, unitsAt(column, row), unitAt(column, row));
  return column.money ? text : withoutLastZeros(text);
}

function dateText({ type, values, offsets, monthly }: DateColumn, row: number): string {
  const iso = new Date(values[row] as number).toISOString();
  if (type === "date") return iso.slice(0, monthly ? 7 : 10);
  const offset = offsets?.[row] ?? Number.NaN;
  if (Number.isNaN(offset)) return iso.slice(0, 19);
  const shift = new Date(Math.abs(offset) * 60_000).toISOString().slice(11, 16);
  return iso.slice(0, 19) + (offset === 0 ? "Z" : `${offset < 0 ? "-" : "+"}${shift}`);
}

/** The filled cells of a row, by the names of their columns. */
export function rowFields({ columns }: Pick<Table, "columns">, row: number): Field[] {
  return columns.map((column): Field => [column.name, cellText(column, row)]).filter(([, text]) => text !== "");
}
