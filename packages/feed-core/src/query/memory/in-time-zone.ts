import type { Column, DateColumn, Table } from "../../tables/table.js";
import type { Slices } from "../slices.js";
import { offsetsOf } from "../time-zone.js";

/** A copy takes 12 bytes a row, and data that many readers share may be asked about from any zone. */
const KEPT_ZONES = 4;

const shifted = new WeakMap<Table, Map<string, Table>>();

function hasZones(column: Column): column is DateColumn {
  return column.type === "timestamp" && column.offsets !== undefined;
}

/** The table with each timestamp that has a zone moved to the wall clock of `timeZone`. The others stay as written. */
export async function inTimeZone(table: Table, timeZone: string | undefined, slices: Slices): Promise<Table> {
  if (timeZone === undefined || !table.columns.some(hasZones)) return table;
  const byZone = shifted.get(table) ?? new Map<string, Table>();
  shifted.set(table, byZone);
  const known = byZone.get(timeZone);
  if (known) return known;

  const columns: Column[] = [];
  for (const column of table.columns) columns.push(hasZones(column) ? await shift(column, timeZone, slices) : column);
  const date = table.date && ((columns[table.columns.indexOf(table.date)] ?? table.date) as DateColumn);
  const moved = { ...table, columns, date };
  if (byZone.size >= KEPT_ZONES) byZone.delete(byZone.keys().next().value as string);
  byZone.set(timeZone, moved);
  return moved;
}

async function shift(column: DateColumn, timeZone: string, slices: Slices): Promise<DateColumn> {
  const offsetAt = offsetsOf(timeZone);
  const values = column.values.slice();
  const offsets = (column.offsets as Float32Array).slice();
  await slices.over(values.length, (from, to) => {
    for (let row = from; row < to; row++) {
      const instant = (values[row] as number) - (offsets[row] as number) * 60_000;
      if (Number.isNaN(instant)) continue;
      offsets[row] = offsetAt(instant);
      values[row] = instant + (offsets[row] as number) * 60_000;
    }
  });
  return { ...column, values, offsets };
}
