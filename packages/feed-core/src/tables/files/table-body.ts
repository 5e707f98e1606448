import { readDate } from "@cip-feed/text";
import { FeedError } from "../../errors.js";
import { listRows } from "../cells/cell.js";
import { namesBalance, saysPending } from "../ledger/words.js";
import { BALANCE_LABEL, TOTAL_WITHIN } from "../summary-words.js";
import { filledCount, type Header, isValue } from "./find-header.js";
import type { Grid } from "./grid.js";
import { LongRows } from "./long-rows.js";
import type { Reading } from "./options.js";
import { SummaryRows } from "./summary-rows.js";

const LONGEST_FOOTER = 60;
const RULE = /^[-=_*+: ]*$/;

/** The rows of a table, by their index. */
export interface Body {
  readonly records: readonly number[];
  /** The rows that were skipped as totals, and as opening or closing balances. */
  readonly totals: readonly number[];
  readonly balances: readonly number[];
  /** The cells of its longest record. */
  readonly width: number;
}

/** Tells the records from titles, totals, rules, comments, footers and a repeated header, and mends the long ones. */
export function tableBody(grid: Grid, header: Header, delimiter: string | undefined, reading: Reading): Body {
  const [records, skipped, short, long] = [[], [], [], []] as [number[], number[], number[], number[]];
  const [totals, balances] = [[], []] as [number[], number[]];
  const names = header.at === undefined ? header.names : grid.row(header.at);
  const named = names.findLastIndex(Boolean) + 1;
  const footer = footerStart(grid, header, named);
  const summaries = new SummaryRows(grid, header, records);
  const longRows =
    delimiter && header.at !== undefined ? new LongRows(grid, header, delimiter, reading.name) : undefined;
  let width = names.length;

  for (let at = header.end; at < grid.rowCount; at++) {
    let row = grid.row(at);
    const number = grid.numbers[at] as number;
    const isNote = at >= footer || isDecoration(row, names);
    if (isNote || summaries.has(row, at)) {
      skipped.push(number);
      if (row.some((cell) => BALANCE_LABEL.test(cell))) balances.push(at);
      else if (row.some((cell) => TOTAL_WITHIN.test(cell)) || (!isNote && summaries.addedUp)) totals.push(at);
      continue;
    }
    if (row.length > names.length && longRows && hasSpilled(row, names.length, longRows, grid, at)) {
      row = longRows.mended(row, number);
      grid.replace(at, row);
      long.push(number);
    }
    if (isAnotherHeader(row, names, grid, records[0])) {
      const message = `${reading.name}, row ${number}: another table starts here. Choose the rows of one (--rows), or save each as a file of its own.`;
      throw new FeedError("several_tables", message, { line: number });
    }
    if (at === footer - 1 && summaries.mayBeTotal(row)) {
      const what = 'equals the sum of the rows above, but is read as a record. If it is their total, label it "Total"';
      report(reading, "possible_total", [number], what);
    }
    if (row.length < named && header.at !== undefined) short.push(number);
    if (row.length > width) width = Math.max(width, row.findLastIndex(Boolean) + 1);
    records.push(at);
  }
  checkTitle(grid, header, records[0], reading);
  report(
    reading,
    "rows_skipped",
    grid.numbers.slice(0, header.at ?? header.end).concat(skipped),
    "skipped as a title, total or note",
  );
  report(reading, "short_row", short, "fewer cells than the header has; the last columns are taken as empty");
  report(reading, "long_row", long, "more cells than the header has; the extra ones are read as text");
  return { records, totals, balances, width };
}

/** Rows above the header that are filled as the records are would be missing from every total. */
function checkTitle(grid: Grid, header: Header, first: number | undefined, { name }: Reading): void {
  const kindsOf = (row: readonly string[]): string =>
    row.map((cell) => (readDate(cell) ? "d" : isValue(cell) ? "n" : cell && "t")).join("");
  const usual = first === undefined ? "" : kindsOf(grid.row(first));
  if (!/d.*n/.test(usual) || usual.length < 3) return;
  const at = grid
    .rows(0, header.at ?? 0)
    .findIndex((row) => kindsOf(row) === usual && !row.some((cell) => namesBalance(cell)));
  if (at < 0) return;
  const line = grid.numbers[at] as number;
  const message = `${name}, row ${line}: a record stands above the header. Choose the rows of one table (--rows).`;
  throw new FeedError("several_tables", message, { line });
}

function report({ name, onWarning }: Reading, code: string, rows: readonly number[], what: string): void {
  if (rows.length > 0) onWarning?.({ code, message: `${name}, ${listRows("row", rows)}: ${what}.` });
}

/** Notes and summaries at the foot stand apart, have no delimiters or name a balance, and are sparse or lack the records' date. */
function footerStart(grid: Grid, header: Header, width: number): number {
  const { rowCount, numbers } = grid;
  const dateColumn = grid.rows(header.end, 1)[0]?.findIndex((cell) => readDate(cell)) ?? -1;
  // Without a header, a short last row that has no words states the balance.
  const hasWords = (row: readonly string[]): boolean => row.some((cell) => /\p{L}{3}/u.test(cell));
  const [last, above] = [
    grid.row(rowCount - 1),
    grid.rows(Math.max(header.end, rowCount - 6), 5).slice(0, rowCount - 1 - header.end),
  ];
  const isBalance =
    header.at === undefined &&
    !hasWords(last) &&
    above.length > 1 &&
    above.every((row) => row.length > last.length && hasWords(row));
  if (isBalance) return rowCount - 1;

  let start = rowCount;
  for (let at = rowCount - 1; at > header.end && at > rowCount - LONGEST_FOOTER; at--) {
    const row = grid.row(at);
    const isNote = filledCount(row) <= width / 2 && (dateColumn < 0 ? /^\D/ : /^(?!\d)/).test(row[0] as string);
    if (dateColumn >= 0 && width > 2 && filledCount(row) === 1 && !readDate(row[dateColumn] ?? "")) {
      if (row.length === 1 || (numbers[at] as number) > (numbers[at - 1] as number) + 1) start = at;
      continue;
    }
    if (dateColumn < 0 ? !isNote : /^\d/.test(row[dateColumn] ?? "") || readDate(row[dateColumn] ?? "")) break;
    const apart = (numbers[at] as number) > (numbers[at - 1] as number) + 1;
    const isLabelled =
      dateColumn >= 0 && row.some((cell) => namesBalance(cell)) && !row.some((cell) => saysPending(cell));
    if (isNote && (apart || row.length === 1 || isLabelled)) start = at;
  }
  return start;
}

function isDecoration(row: readonly string[], names: readonly string[]): boolean {
  const first = row[0] as string;
  if (first === names[0] && names.length > 1 && names.every((name, column) => name === (row[column] ?? "")))
    return true;
  // "#1001" is an order number.
  if (/^#(?!\d)/.test(first) && names.length > 1) return row.length !== names.length || filledCount(row) === 1;
  return RULE.test(first) && row.every((cell) => RULE.test(cell));
}

/** Empty cells past the header are harmless, unless this row alone has them and an unquoted 1,205.10 explains it. */
function hasSpilled(row: readonly string[], width: number, longRows: LongRows, grid: Grid, at: number): boolean {
  if (row.slice(width).some(Boolean)) return true;
  const [next] = grid.rows(at + 1, 1);
  return (next ?? grid.row(at - 1)).length < row.length && longRows.splitsNumber(row);
}

/** A row without values that repeats the name of a column of numbers or dates heads other records. */
function isAnotherHeader(
  row: readonly string[],
  names: readonly string[],
  grid: Grid,
  first: number | undefined,
): boolean {
  if (first === undefined) return false;
  const repeats = row.some(
    (cell, column) => cell !== "" && cell === names[column] && isValue(grid.cell(first, column)),
  );
  return repeats && !row.some(isValue);
}
