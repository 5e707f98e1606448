import { readDate, readNumber, unitOf } from "@cip-feed/text";
import { CATEGORY, DATE_FIELD, LEDGER, NAME } from "../vocabulary.js";
import type { Grid } from "./grid.js";

/** Where a table starts in its file, and what its columns are called. */
export interface Header {
  /** The index of the row of names, if there is one, and of the first row after the header. */
  readonly at: number | undefined;
  readonly end: number;
  readonly names: readonly string[];
}

/** A title and account details take no more rows than this. */
const SEARCHED = 40;

export function filledCount(row: readonly string[]): number {
  return row.reduce((count, cell) => count + (cell === "" ? 0 : 1), 0);
}

/** Whether a cell holds a number or a date. */
export function isValue(cell: string): boolean {
  return readNumber(cell) !== undefined || readDate(cell) !== undefined;
}

/** Finds the row of names below any title: the fullest of the first rows that holds no numbers or dates. */
export function findHeader(grid: Grid): Header {
  const rows = grid.rows(0, 200);
  const dated = rows.filter((row) => filledCount(row) > 2 && row.some((cell) => readDate(cell)));
  // A few records may stand below many lines of account details.
  const usual = Math.max(usualWidth(rows, 0.75), dated.length > 1 ? usualWidth(dated, 0.5) : 0);
  const top = rows.slice(0, SEARCHED);
  const wide = top.filter((row) => filledCount(row) >= Math.max(usual - 1, Math.min(usual, 2)));
  // Once three rows of records have passed, a row of text is one more record.
  const third = wide.filter((row) => filledCount(row) >= Math.max(usual, 3) && row.some(isValue))[2];
  const candidates = wide.slice(0, third && wide.indexOf(third)).filter((row, at) => isNames(row, wide[at + 1]));
  const fitting = candidates.filter((row, at) => !headsDetails(row, candidates[at + 1], rows));
  const header = fitting.reduce((best, row) => (isBetter(row, best) ? row : best), fitting[0] ?? []);
  const dateColumn = dated[dated.length >> 1]?.findIndex((cell) => readDate(cell)) ?? -1;
  const lacksDate = (row: readonly string[]): boolean =>
    /^\D{12}/.test(row[dateColumn] ?? "") && !readDate(row[dateColumn] ?? "");
  const first = Math.max(
    0,
    top.findIndex((row) => isRecord(row, usual) && !lacksDate(row)),
  );
  const at = candidates.length > 0 ? top.indexOf(header) : narrowHeader(top, first);
  if (at === undefined) {
    const width = Math.max(...rows.slice(first).map((row) => row.findLastIndex(Boolean) + 1));
    return { at, end: first, names: distinctNames(new Array(width).fill("")) };
  }
  const units = unitsRow(rows[at + 1], rows[at + 2]);
  const marked = top[at]?.every((cell) => cell === "" || cell.startsWith("#"));
  const bare = (top[at] ?? []).map((cell) => (marked ? cell.slice(1).trim() : cell));
  const names = bare.map((cell, column) => (units?.[column] ? `${cell} (${units[column]})` : cell));
  return { at, end: at + (units ? 2 : 1), names: distinctNames(names) };
}

function usualWidth(rows: readonly (readonly string[])[], quantile: number): number {
  return rows.map(filledCount).sort((a, b) => a - b)[Math.floor(rows.length * quantile)] as number;
}

/** Records leave some cells empty, while a line of account details fills few. */
function isRecord(row: readonly string[], usual: number): boolean {
  return row.some(isValue) && filledCount(row) >= Math.min(usual, Math.max(3, usual / 2));
}

/** The row above the first record, if it names most columns: the last text of each record may run over several cells. */
function narrowHeader(rows: readonly (readonly string[])[], first: number): number | undefined {
  const [above, record = []] = [rows[first - 1], rows[first]];
  if (!above || !isNames(above, record)) return undefined;
  const lastValue = record.findLastIndex(isValue);
  return filledCount(above) >= Math.max(Math.min(3, record.length - 1), 2, Math.min(lastValue, record.length / 2))
    ? first - 1
    : undefined;
}

/** Account details may have a header and one row of their own, above a table that is narrower. */
function headsDetails(
  row: readonly string[],
  next: readonly string[] | undefined,
  rows: readonly (readonly string[])[],
): boolean {
  if (!next || rows.indexOf(next) !== rows.indexOf(row) + 2) return false;
  const below = rows.slice(rows.indexOf(next) + 1);
  const width = filledCount(next);
  return below.length > 1 && width < filledCount(row) && below.every((record) => !record.slice(width).some(Boolean));
}

/** A later row that is as wide and shares a name heads a second table, and makes no title of the first. */
function isBetter(row: readonly string[], best: readonly string[]): boolean {
  const isAlike = filledCount(row) === filledCount(best) && row.some((cell, at) => cell !== "" && cell === best[at]);
  return !isAlike && merit(row) > merit(best);
}

/** Fuller rows are likelier headers; among equals, the one with most usual names, and not a pair like `Account:,Savings`. */
function merit(row: readonly string[]): number {
  const usual = row.filter((cell) => [DATE_FIELD, LEDGER, CATEGORY, NAME].some((list) => list.has(cell.toLowerCase())));
  return filledCount(row) + usual.length / (usual.length + 1) - (row[0]?.endsWith(":") ? 0.25 : 0);
}

/** Years and dates name columns where the row below holds something else. */
function isNames(row: readonly string[], below: readonly string[] | undefined): boolean {
  const isPeriod = (cell: string): boolean => /^(?:19|20)\d\d$/.test(cell) || readDate(cell) !== undefined;
  const values = row.flatMap((cell, column) => (isValue(cell) ? [{ cell, column }] : []));
  return values.every(({ cell, column }) => column > 0 && isPeriod(cell) && !isPeriod(below?.[column] ?? cell));
}

/** The units of a row like `,,(kg),[EUR]` between the names and the numbers. */
function unitsRow(row: readonly string[] | undefined, below: readonly string[] | undefined): string[] | undefined {
  if (!row || !below || row.some(isValue)) return undefined;
  const units = row.map((cell) => cell.replace(/^[([](.*)[)\]]$/, "$1").replace(/^-$/, ""));
  const overNumber = (column: number): boolean => readNumber(below[column] ?? "") !== undefined;
  const known = units.some(
    (unit, column) => unit !== "" && overNumber(column) && (unitOf(unit) || unit !== row[column]),
  );
  return known && !units.includes("n/a") ? units.map((unit, column) => (overNumber(column) ? unit : "")) : undefined;
}

function distinctNames(cells: readonly string[]): string[] {
  const names = new Set<string>();
  cells.forEach((cell, column) => {
    let name =
      cell.replace(/^# +/, column === 0 && !/^# of\b/.test(cell) ? "" : "# ").replace(/\s+/g, " ") ||
      `column ${column + 1}`;
    while (names.has(name)) name = `${name} (column ${column + 1})`;
    names.add(name);
  });
  return [...names];
}
