import { valuePairsIn } from "@cip-feed/text";
import { countsOf, rowsWhere, united } from "./cells/store.js";
import type { Steps } from "./steps.js";
import type { Column, Table } from "./table.js";

/** For each field that holds the values of names in another, the rows whose name is private. */
export function privateRowsOf({ columns }: Table, isPrivate: (name: string) => boolean): Map<string, number[]> {
  const own = new Map(columns.filter(({ derivedFrom }) => !derivedFrom).map((column) => [column.field, column]));
  const found = new Map<string, number[]>();
  for (const { name, value } of valuePairsIn([...own.keys()])) {
    const column = own.get(name);
    if (!column || !("codes" in column)) continue;
    const hidden = column.labels.map(isPrivate);
    const rows = rowsWhere(column.codes.length, (row) => hidden[column.codes[row] as number] as boolean);
    if (rows.length > 0) found.set(value, [...(found.get(value) ?? []), ...rows]);
  }
  return found;
}

/** A column with some of its cells emptied, and no trace of what they held. */
export function* withoutCells(column: Column, rows: readonly number[]): Steps<Column> {
  if (rows.length === 0) return column;
  if ("codes" in column) {
    const codes = column.codes.slice();
    for (const row of rows) codes[row] = 0;
    if (column.derivedFrom) return { ...column, codes };
    const uses = countsOf({ codes, labels: column.labels });
    const labels = column.labels.map((label, code) => (uses[code] ? label : ""));
    return { ...column, ...(yield* united({ codes, labels }, String)) };
  }
  const [values, unreadable] = [column.values.slice(), new Map(column.unreadable)];
  const wide = column.type === "number" ? column.wide?.slice() : undefined;
  for (const row of rows) {
    values[row] = Number.NaN;
    unreadable.delete(row);
    if (wide) wide[row] = undefined;
  }
  return { ...column, values, unreadable, ...(wide && { wide }) };
}
