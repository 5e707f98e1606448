import { currencyOf } from "@cip-feed/text";
import { FeedError } from "../../errors.js";
import { type Cell, isBlank, listRows, type TypedCells } from "../cells/cell.js";
import { conventionsOf } from "../cells/conventions.js";
import { type RawColumn, typeColumns } from "../cells/type-columns.js";
import { finish } from "../steps.js";
import { findHeader } from "./find-header.js";
import { checkCells, checkRows } from "./limits.js";
import type { Reading } from "./options.js";
import { splitRows } from "./split-rows.js";
import { tableBody } from "./table-body.js";

const AMBIGUITIES = {
  date: "dates like 03/04/2026 can be read in more than one order, and nothing in the file says which. Set --locale: en-GB for the day first, en-US for the month, sv-SE for the year",
  number:
    "numbers like 1,234 or 1.234 may be decimals or thousands, and nothing in the file says which. Set --locale: en-US for 1,234.50, de-DE for 1.234,50",
};

/** Reads CSV or TSV as records, with numbers as numbers, dates in ISO form and `null` for an empty cell. */
export function readTable(text: string, reading: Reading): Record<string, Cell>[] {
  const { raw, numbers, delimiter } = rawColumns(text, reading);
  reading.onProgress?.(0.7);
  // Where commas divide the cells, a point is the decimal mark unless the file shows otherwise.
  const typed = finish(typeColumns(raw, conventionsOf(reading.locale), delimiter === ","));
  reading.onProgress?.(0.9);
  if (raw.length === 1 && !typed[0]) {
    const message = `${reading.name} is read as one column of text. If it has more, name their delimiter in a first line such as sep=^.`;
    reading.onWarning?.({ code: "one_column", message });
  }
  const columns = raw.flatMap((column, at) => {
    const read = typed[at];
    if (read) check(column.name, read, numbers, reading);
    return finished(column, read, raw);
  });

  // Every key is the record's own from the start, so that a column named __proto__ is one like any other.
  const empty: Record<string, Cell> = Object.fromEntries(columns.map(({ name }) => [name, null]));
  return numbers.map((_, row) => {
    const record = { ...empty };
    for (const { name, cells } of columns) record[name] = cells[row] ?? null;
    return record;
  });
}

function rawColumns(
  text: string,
  reading: Reading,
): { raw: RawColumn[]; numbers: readonly number[]; delimiter: string } {
  const { grid, delimiter } = splitRows(text, reading);
  if (grid.rowCount === 0) return { raw: [], numbers: [], delimiter };
  const header = findHeader(grid, reading.name);
  const body = tableBody(grid, header, reading);
  checkRows(reading.name, body.length);
  checkCells(reading.name, header.names.length, body.length * header.names.length);
  const raw = header.names
    .map((name, column) => ({ name, cells: body.map((at) => grid.cell(at, column) || null) }))
    .filter(({ cells }, column) => grid.cell(header.at, column) || cells.some(Boolean));
  return { raw, numbers: body.map((at) => grid.numbers[at] as number), delimiter };
}

function check(column: string, typed: TypedCells, numbers: readonly number[], { name, onWarning }: Reading): void {
  if (typed.ambiguous !== undefined) {
    const line = numbers[typed.ambiguous];
    const message = `${name}, row ${line}, column "${column}": ${AMBIGUITIES[typed.kind]}.`;
    throw new FeedError(`ambiguous_${typed.kind}`, message, { line });
  }
  if (typed.unreadable.length === 0) return;
  const rows = listRows(
    "row",
    typed.unreadable.map((row) => numbers[row] as number),
  );
  onWarning?.({
    code: "unreadable_cell",
    message: `${name}, ${rows}, column "${column}": not a ${typed.kind}; kept as text.`,
  });
}

/** A column's values, and after it a column for the currencies or units that its cells held. */
function finished({ name, cells }: RawColumn, typed: TypedCells | undefined, all: readonly RawColumn[]): RawColumn[] {
  if (!typed) return [{ name, cells }];
  const values = { name, cells: cells.map((cell, row) => typed.values[row] ?? (isBlank(cell) ? null : cell)) };
  const units = typed.kind === "number" ? typed.units : undefined;
  if (!units) return [values];

  const written = [...new Set(units.filter(Boolean))] as string[];
  const label = currencyOf(written[0] as string) ? "currency" : "unit";
  const has = (wanted: string): boolean => all.some((column) => column.name.toLowerCase() === wanted.toLowerCase());
  // A column of codes says more than a sign that several currencies share.
  if (has(`${name} ${label}`) || (has("currency") && written.join() === "$")) return [values];
  const usual = written.length === 1 ? written[0] : undefined;
  const beside = units.map((unit, row) => (typed.values[row] === undefined ? null : (unit ?? usual)));
  return [values, { name: `${name} ${label}`, cells: beside }];
}
