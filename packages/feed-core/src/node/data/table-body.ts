import { FeedError } from "../../errors.js";
import { listRows } from "../../evidence/cells/column.js";
import { readDate } from "../../evidence/cells/read-date.js";
import { readNumber } from "../../evidence/cells/read-number.js";
import { currencyOf } from "../../evidence/cells/units.js";
import { filledCount, type Header } from "./find-header.js";
import type { Grid } from "./grid.js";
import type { Reading } from "./options.js";

const TOTAL =
  "(?:grand |sub-? ?)?totals?|sum|(?:gesamt|zwischen|end)?summe|gesamt(?:betrag|ergebnis)?|totale|totaal|suma|合计|总计|合計";
const TOTAL_ALONE = new RegExp(`^(?:${TOTAL}) ?:?$`, "i");
const TOTAL_WITHIN = new RegExp(`^(?:${TOTAL})\\b|\\b(?:${TOTAL}):?$`, "i");
const BALANCE =
  /^(?:(?:opening|closing|beginning|starting|ending|previous) balance\b|balance (?:brought|carried) forward|(?:anfangs|end)saldo|(?:alter|neuer) kontostand)/i;
/** A quick test that spares nearly every row the slower ones. */
const MAY_BE_SUMMARY = /tota|sum|gesamt|balance|saldo|kontostand|计|計/i;
const LONGEST_FOOTER = 60;
const RULE = /^[-=_*+: ]*$/;

/** The indexes of the rows that are records: not titles, totals, rules, comments, footers or a repeated header. */
export function tableBody(grid: Grid, header: Header, reading: Reading): number[] {
  const body: number[] = [];
  const skipped = grid.numbers.slice(0, header.at);
  const short: number[] = [];
  const names = grid.row(header.at);
  const width = names.findLastIndex(Boolean) + 1;
  const labels = usualLabelCount(grid.rows(header.end, 21));
  const footer = footerStart(grid, header, width);

  for (let at = header.end; at < grid.rowCount; at++) {
    const row = grid.row(at);
    const number = grid.numbers[at] as number;
    if (at >= footer || isDecoration(row, names) || isSummary(row, labels, grid, at)) {
      skipped.push(number);
      continue;
    }
    if (row.length > names.length && row.slice(names.length).some(Boolean)) {
      const message = `${reading.name}, row ${number}: more cells than the header has. Put quotes around a cell that holds the delimiter.`;
      throw new FeedError("invalid_data", message, { line: number });
    }
    if (row.length < width) short.push(number);
    body.push(at);
  }
  if (endsInSum(grid, body)) skipped.push(grid.numbers[body.pop() as number] as number);
  report(reading, "rows_skipped", skipped, "skipped as a title, total or note");
  report(reading, "short_row", short, "fewer cells than the header has; the last columns are taken as empty");
  return body;
}

function report({ name, onWarning }: Reading, code: string, rows: readonly number[], what: string): void {
  if (rows.length > 0) onWarning?.({ code, message: `${name}, ${listRows("row", rows)}: ${what}.` });
}

function labelsIn(row: readonly string[]): string[] {
  return row.filter((cell) => cell !== "" && !currencyOf(cell) && !readNumber(cell));
}

function usualLabelCount(rows: readonly string[][]): number {
  return rows.map((row) => labelsIn(row).length).sort((a, b) => a - b)[rows.length >> 1] ?? 0;
}

/** Notes and summaries at the foot stand apart or have no delimiters, and are sparse or lack the records' date. */
function footerStart(grid: Grid, header: Header, width: number): number {
  const { rowCount, numbers } = grid;
  const dateColumn = grid.rows(header.end, 1)[0]?.findIndex((cell) => readDate(cell)) ?? -1;
  let start = rowCount;
  for (let at = rowCount - 1; at > header.end && at > rowCount - LONGEST_FOOTER; at--) {
    const row = grid.row(at);
    const isNote = filledCount(row) <= width / 2 && /^\D/.test(row[0] as string);
    if (dateColumn < 0 ? !isNote : /^\d/.test(row[dateColumn] ?? "") || readDate(row[dateColumn] ?? "")) break;
    const apart = (numbers[at] as number) > (numbers[at - 1] as number) + 1;
    if (isNote && (apart || row.length === 1)) start = at;
  }
  return start;
}

function isDecoration(row: readonly string[], names: readonly string[]): boolean {
  const first = row[0] as string;
  if (first === names[0] && names.length > 1 && names.every((name, column) => name === (row[column] ?? "")))
    return true;
  if (first.startsWith("#") && names.length > 1) return row.length !== names.length || filledCount(row) === 1;
  return RULE.test(first) && row.every((cell) => RULE.test(cell));
}

/** A totals row has no label but its own. A shop called Total has a date beside it; total cholesterol, a unit. */
function isSummary(row: readonly string[], usualLabels: number, grid: Grid, at: number): boolean {
  if (!row.some((cell) => cell >= "A" && cell.length < 60 && MAY_BE_SUMMARY.test(cell))) return false;
  const labels = labelsIn(row);
  if (labels.length <= 2 && labels.some((label) => BALANCE.test(label))) return true;
  const [label = ""] = labels;
  if (labels.length !== 1 || !TOTAL_WITHIN.test(label)) return false;
  // "Rent Total" closes the rows of Rent.
  return (
    usualLabels > 1 || TOTAL_ALONE.test(label) || grid.row(at - 1).includes(label.replace(TOTAL_WITHIN, "").trim())
  );
}

/** Whether the last row, unlabelled or labelled as a total among other things, holds the sum of the rows above. */
function endsInSum(grid: Grid, body: readonly number[]): boolean {
  if (body.length < 3) return false;
  const last = grid.row(body.at(-1) as number);
  const labels = labelsIn(last);
  const unlabelled = labels.length === 0 && labelsIn(grid.row(body[0] as number)).length > 0;
  if (!unlabelled && !labels.some((label) => TOTAL_WITHIN.test(label))) return false;
  return last.some((cell, column) =>
    (["withPoint", "withComma"] as const).some((mark) => {
      const total = Number(readNumber(cell)?.[mark]);
      if (!total) return false;
      const all = body.reduce((sum, at) => sum + Number(readNumber(grid.cell(at, column))?.[mark] ?? 0), 0);
      return Math.abs(all - 2 * total) < 0.005;
    }),
  );
}
