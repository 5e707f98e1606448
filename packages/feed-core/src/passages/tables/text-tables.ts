import { type Line, singleSpaced } from "../lines.js";
import { isAmount, isNil, isYear, plainCell, withSignsJoined } from "./cells.js";
import { type GridLine, tableOfGrid } from "./grid.js";
import type { Row, Table } from "./table.js";
import { headersAbove } from "./text-headers.js";

/** A row as it was read, with the lines that it takes up. */
interface TextRow extends Row {
  readonly from: number;
  readonly to: number;
}

/** A row's label and the labels of its groups take a few lines at most. More text than that is prose. */
const MAX_LABEL_LINES = 4;
const MAX_LINE_LENGTH = 400;
const LONE_SIGN = /^(?:[A-Z]{0,3}\p{Sc}|[()%]|\)%)$/u;
const COLUMN_GAP = /\s*\t\s*| {3,}/;
const LIST_MARK = /^(?:[-*+•]|\(?\w{1,3}[.)]|\d+(?:\.\d+)+)$/;

/**
 * The table of amounts that begins at a line of plain text, if one does. A PDF's text gives each row as a label and
 * its amounts, on one line or on a line each, and leaves out blank cells.
 */
export function amountTableAt(lines: readonly Line[], from: number): Table | undefined {
  const first = rowAt(lines, from);
  if (!first || !hasAmounts(first)) return undefined;
  const rows = [first];
  let labels: TextRow[] = [];
  let to = first.to;
  for (let row = rowAt(lines, nextFilled(lines, to)); row; row = rowAt(lines, nextFilled(lines, row.to))) {
    if (hasAmounts(row)) {
      rows.push(...withWrappedLabel(labels, row));
      [labels, to] = [[], row.to];
    } else if (endsTable(row) || labels.push(row) > MAX_LABEL_LINES) break;
  }
  const width = commonestWidth(rows);
  const whole = rows.filter(({ label, cells }) => cells.length === width && /^\P{Ll}/u.test(label));
  const above = headersAbove(lines, from, width);
  // One number at the end of a line is common in prose too.
  if (whole.length < (width === 1 ? 3 : above.headers.some(Boolean) ? 1 : 2)) return undefined;
  const group = above.group ? [{ label: above.group, cells: [], start: first.start, end: first.start }] : [];
  return { corner: "", headers: above.headers, rows: [...group, ...rows.map((row) => fitted(row, width))], from, to };
}

/** The table whose columns are set apart by tabs or runs of spaces that begins at a line, if one does. */
export function spacedTableAt(lines: readonly Line[], from: number): Table | undefined {
  const grid: GridLine[] = [];
  for (let line = lines[from]; line; line = lines[from + grid.length]) {
    const cells = line.text.split(COLUMN_GAP).map(plainCell);
    const width = grid[0]?.cells.length ?? cells.length;
    if (cells.length < 2 || cells.length !== width || LIST_MARK.test(cells[0] ?? "")) break;
    grid.push({ line, cells });
  }
  // Columns of plain amounts may have blank cells and groups, which `amountTableAt` reads.
  const hasWords = ({ cells }: GridLine): boolean => cells.slice(1).some((cell) => /\d.*\p{L}{2}/u.test(cell));
  const isTable = grid.length > 2 && grid.slice(1, 4).some(hasWords) && !/\d/.test(grid[0]?.cells.at(-1) ?? "");
  return isTable ? tableOfGrid(grid, from, from + grid.length) : undefined;
}

function nextFilled(lines: readonly Line[], from: number): number {
  let at = from;
  while (lines[at]?.text === "") at++;
  return at;
}

function isCell(word: string): boolean {
  return isAmount(word) || isNil(word);
}

function wordsOf(text: string): string[] {
  // A row of dots leads the eye from a label to its amounts.
  return withSignsJoined(singleSpaced(text.replace(/(?:\. ?){3,}/g, " "))).split(" ");
}

function holdsOnlyCells({ text }: Line): boolean {
  return text.length <= MAX_LINE_LENGTH && wordsOf(text).every((word) => isCell(word) || LONE_SIGN.test(word));
}

/** A line with the lines of amounts that follow it. */
function rowAt(lines: readonly Line[], from: number): TextRow | undefined {
  const first = lines[from];
  if (!first?.text || first.text.length > MAX_LINE_LENGTH || /^[#|]/.test(first.text)) return undefined;
  const parts = [first];
  let to = from + 1;
  // A row begins with its label, so that a long run of numbers is read once and not again from each of its lines.
  if (holdsOnlyCells(first) && !isYear(first.text.split(/\s/)[0] ?? "")) return undefined;
  for (let at = nextFilled(lines, to), line = lines[at]; line && holdsOnlyCells(line); line = lines[at]) {
    if (opensRow(line, parts)) break;
    parts.push(line);
    to = at + 1;
    at = nextFilled(lines, to);
  }
  const words = wordsOf(parts.map(({ text }) => text).join(" "));
  const count = Math.max(1, words.findLastIndex((word) => !isCell(word)) + 1);
  const label = words.slice(0, count).join(" ");
  return { label, cells: words.slice(count), start: first.start, end: parts.at(-1)?.end ?? first.end, from, to };
}

/** A line of several amounts after another is a row of its own, and so is a year after a row that a year labels. */
function opensRow(line: Line, parts: readonly Line[]): boolean {
  const [word = ""] = wordsOf(line.text);
  return (
    isYear(word) &&
    (isYear(wordsOf(parts[0]?.text ?? "")[0] ?? "") ||
      wordsOf(line.text)
        .slice(1)
        .some((cell) => isAmount(cell) && !isYear(cell)))
  );
}

function hasAmounts({ cells }: Row): boolean {
  return cells.some((cell) => !isYear(cell));
}

/** A sentence, or the header of the next table. */
function endsTable({ label, cells }: Row): boolean {
  return cells.length > 1 || /\p{Ll}{3}[.!?]$/u.test(label);
}

/** A label that goes on in lower case began on the lines above. Other lines above a row label its group. */
function withWrappedLabel(labels: readonly TextRow[], row: TextRow): TextRow[] {
  const joined: TextRow[] = [];
  for (const next of [...labels, row]) {
    const last = joined.at(-1);
    const goesOn =
      last && !last.label.endsWith(":") && (/^[\p{Ll}(\d]/u.test(next.label) || /(?:,| and| of)$/.test(last.label));
    const label = next === row ? next.label : [next.label, ...next.cells].join(" ");
    const own = { ...next, label, cells: next === row ? next.cells : [] };
    if (goesOn) joined[joined.length - 1] = { ...own, label: `${last.label} ${label}`, start: last.start };
    else joined.push(own);
  }
  return joined;
}

function commonestWidth(rows: readonly Row[]): number {
  const counts = new Map<number, number>();
  for (const { cells } of rows) if (cells.length > 0) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  return [...counts].sort(([a, ofA], [b, ofB]) => ofB - ofA || b - a)[0]?.[0] ?? 0;
}

/** A year or a note's number before the amounts is the end of the label. */
function fitted(row: Row, width: number): Row {
  const { label, cells } = row;
  if (cells.length === 0 || cells.length === width) return row;
  const [first = "", ...rest] = cells;
  const endsLabel = rest.length === width && (isYear(first) || isNil(first) || /^\(?\d{1,2}\)?$/.test(first));
  return endsLabel ? { ...row, label: `${label} ${first}`, cells: rest } : { ...row, isRagged: true };
}
