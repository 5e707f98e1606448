import { currencyOf, type DateOrder, readNumber } from "@cip-feed/text";
import { FeedError } from "../../errors.js";
import { type Cell, isBlank, listRows, type TypedCells } from "../cells/cell.js";
import { conventionsOf } from "../cells/conventions.js";
import { type RawColumn, typeColumns } from "../cells/type-columns.js";
import { withFileNotes } from "../file-notes.js";
import { finish } from "../steps.js";
import { findHeader, type Header } from "./find-header.js";
import type { Grid } from "./grid.js";
import { checkCells, checkRows } from "./limits.js";
import type { Reading } from "./options.js";
import { sectionsOf } from "./sections.js";
import { splitRows } from "./split-rows.js";
import { type Body, tableBody } from "./table-body.js";

const AMBIGUITIES = {
  date: "dates like 03/04/2026 can be read in more than one order, and nothing in the file says which. Set --locale: en-GB for the day first, en-US for the month, sv-SE for the year",
  number:
    "numbers like 1,234 or 1.234 may be decimals or thousands, and nothing in the file says which. Set --locale: en-US for 1,234.50, de-DE for 1.234,50",
};

/** Reads CSV or TSV as records, with numbers as numbers, dates in ISO form and `null` for an empty cell. */
export function readTable(text: string, reading: Reading): unknown {
  const { grid, delimiter } = splitRows(text, reading);
  const sections = sectionsOf(grid);
  if (!sections) return recordsOfGrid(grid, delimiter, reading);
  return Object.fromEntries(sections.map(([title, rows]) => [title, recordsOfGrid(rows, delimiter, reading)]));
}

/** The records in the rows of a file, or of a sheet, which has no delimiter. */
export function recordsOfGrid(grid: Grid, delimiter: string | undefined, reading: Reading): Record<string, Cell>[] {
  if (grid.rowCount === 0) return [];
  const header = findHeader(grid);
  const body = tableBody(grid, header, delimiter, reading);
  const raw = rawColumns(grid, header, body, reading.name);
  const numbers = body.records.map((at) => grid.numbers[at] as number);
  if (header.at === undefined) {
    reading.onWarning?.({
      code: "no_header",
      message: `${reading.name} has no header. Its columns are called "column 1" and so on.`,
    });
  }
  reading.onProgress?.(0.7);
  // Where commas divide the cells, a point is the decimal mark unless the file shows otherwise.
  const given = conventionsOf(reading.locale);
  const dateOrder = given.dateOrder ?? orderInTitle(grid.rows(0, header.at ?? header.end));
  const typed = finish(typeColumns(raw, { ...given, dateOrder }, delimiter === ","));
  reading.onProgress?.(0.9);
  if (delimiter && raw.length === 1 && !typed[0]) {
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
  const records = numbers.map((_, row) => {
    const record = { ...empty };
    for (const { name, cells } of columns) record[name] = cells[row] ?? null;
    return record;
  });
  const hasComma = typed.some((column) => column?.shows.decimalMark === ",");
  const numbersIn = (at: number): Map<string, number> => statedNumbers(grid.row(at), header.names, hasComma);
  return withFileNotes(records, {
    hasHeader: header.at !== undefined,
    plusSigned: raw.filter((_, at) => typed[at]?.kind === "number" && typed[at].plusSigned).map(({ name }) => name),
    withCents: raw.filter(({ cells }) => haveCents(cells)).map(({ name }) => name),
    totals: body.totals.map(numbersIn),
    balances: body.balances.map(numbersIn),
  });
}

/** A period such as 01/03/2026 - 31/03/2026 above the table shows how its dates are written. */
function orderInTitle(rows: readonly (readonly string[])[]): DateOrder | undefined {
  const dates = rows.join().match(/\b\d\d?[/-]\d\d?[/-]\d{4}\b/g) ?? [];
  const shows = (part: number): boolean => dates.some((date) => Number(date.split(/[/-]/)[part]) > 12);
  return shows(0) === shows(1) ? undefined : shows(0) ? "dmy" : "mdy";
}

function rawColumns(grid: Grid, header: Header, { records, width }: Body, file: string): RawColumn[] {
  checkRows(file, records.length);
  checkCells(file, width, records.length * width);
  return Array.from({ length: width }, (_, column) => ({
    name: header.names[column] ?? `column ${column + 1}`,
    cells: records.map((at) => grid.cell(at, column) || null),
  })).filter(({ cells }, column) => (header.at !== undefined && grid.cell(header.at, column)) || cells.some(Boolean));
}

function haveCents(cells: readonly Cell[]): boolean {
  const sample = cells.slice(0, 200).filter(Boolean);
  return 2 * sample.filter((cell) => /\d[.,]\d\d\D*$/.test(String(cell))).length > sample.length;
}

/** The numbers in a row that is no record, by column. */
function statedNumbers(row: readonly string[], names: readonly string[], hasComma: boolean): Map<string, number> {
  return new Map(
    names.flatMap((name, column) => {
      const { withPoint, withComma } = readNumber(row[column] ?? "") ?? {};
      const value = hasComma ? (withComma ?? withPoint) : (withPoint ?? withComma);
      return value === undefined ? [] : [[name, Number(value)]];
    }),
  );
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
