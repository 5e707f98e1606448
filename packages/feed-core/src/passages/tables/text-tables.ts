import { type Line, singleSpaced } from "../lines.js";
import { isAmount, isLoneSign, isNil, isYear, plainCell, withCellsParted, withSignsJoined } from "./cells.js";
import { type GridLine, tableOfGrid } from "./grid.js";
import type { Row, Table } from "./table.js";
import { headersAbove } from "./text-headers.js";

/** A row as it was read, with the lines that it takes up. */
interface TextRow extends Row {
  readonly from: number;
  readonly to: number;
}

/** A row's label and the labels of its groups take a few lines at most. More text than that is prose. */
const MAX_LABEL_LINES = 6;
const PROBE_ROWS = 8;
const MAX_LINE_LENGTH = 400;
const COLUMN_GAP = /\s{3,}| ?\t ?/;
const DAY = /^(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)(?:\w*(?:ary|ber)|ch|il|e|y|ust|t?\.?) \d\d?$/i;
const SENTENCE_END = /\p{Ll}{4}[.!?]$/u;
const LIST_MARK = /^(?:[-*+•]|\(?\w{1,3}[.)]|\d+(?:\.\d+)+)$/;

/**
 * The table of amounts that begins at a line of plain text, if one does. A PDF's text gives each row as a label and
 * its amounts, on one line or on a line each, and leaves out blank cells.
 */
export function amountTableAt(lines: readonly Line[], from: number): Table | undefined {
  const first = rowAt(lines, from);
  // A line that begins in lower case goes on with a sentence.
  if (!first || !hasAmounts(first) || /^\p{Ll}/u.test(first.label)) return undefined;
  // The first rows decide, so that lines which are no table are not read to their end from each of them.
  const opening = rowsFrom(lines, first, PROBE_ROWS);
  if (!isTable(opening, lines, from)) return undefined;
  const rows = rowsFrom(lines, first, Number.POSITIVE_INFINITY);
  const width = commonestWidth(rows);
  const { headers, caption, group } = headersAbove(lines, from, width);
  const labels = group ? [{ label: group, cells: [], start: first.start, end: first.start }] : [];
  const to = rows.at(-1)?.to ?? first.to;
  return { corner: caption, headers, rows: [...labels, ...rows.map((row) => fitted(row, width))], from, to };
}

/** About `limit` rows at most, with the labels of their groups between them. */
function rowsFrom(lines: readonly Line[], first: TextRow, limit: number): TextRow[] {
  const rows = [first];
  let labels: TextRow[] = [];
  let row = rowAt(lines, nextFilled(lines, first.to));
  for (; row && rows.length < limit; row = rowAt(lines, nextFilled(lines, row.to))) {
    if (hasAmounts(row)) {
      rows.push(...withWrappedLabel(labels, row));
      labels = [];
    } else if (labels.push(row) > MAX_LABEL_LINES || endsTable(labels)) break;
  }
  return rows;
}

/** One number at the end of a line is common in prose too, so a single column takes more rows to be a table. */
function isTable(rows: readonly Row[], lines: readonly Line[], from: number): boolean {
  const width = commonestWidth(rows);
  const whole = rows.filter(({ label, cells }) => cells.length === width && /^\P{Ll}/u.test(label)).length;
  if (width === 1) return whole > 2;
  return whole > 1 || (whole === 1 && headersAbove(lines, from, width).headers.some(Boolean));
}

/** The table whose columns are set apart by tabs or runs of spaces that begins at a line, if one does. */
export function spacedTableAt(lines: readonly Line[], from: number): Table | undefined {
  const grid: GridLine[] = [];
  let to = from;
  for (let at = from, line = lines[at]; line; at = nextFilled(lines, to), line = lines[at]) {
    const cells = line.text.split(COLUMN_GAP).map(plainCell);
    const width = grid[0]?.cells.length ?? cells.length;
    if (cells.length < 2 || cells.length !== width || LIST_MARK.test(cells[0] ?? "")) break;
    grid.push({ line, cells });
    to = at + 1;
    if (grid.length === PROBE_ROWS && !hasWordsInCells(grid)) return undefined;
  }
  return grid.length > 2 && hasWordsInCells(grid) ? tableOfGrid(grid, from, to) : undefined;
}

/** Under a header, cells such as "$3 a month". Plain amounts may have blank cells and groups: see `amountTableAt`. */
function hasWordsInCells([head, ...body]: readonly GridLine[]): boolean {
  const cells = body.slice(0, PROBE_ROWS - 1).flatMap((row) => row.cells.slice(1));
  const hasHeader = !head?.cells.slice(1).some(isCell);
  return hasHeader && cells.some((cell) => /\p{L}{2}/u.test(cell)) && cells.some((cell) => /\d/.test(cell));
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
  return withSignsJoined(withCellsParted(singleSpaced(text.replace(/(?:\. ?){3,}/g, " ")))).split(" ");
}

function holdsOnlyCells({ text }: Line): boolean {
  return (
    text.length <= MAX_LINE_LENGTH &&
    !/\p{L}{4}/u.test(text) &&
    wordsOf(text).every((word) => isCell(word) || isLoneSign(word))
  );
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
    if (opensRow(line, first)) break;
    parts.push(line);
    to = at + 1;
    at = nextFilled(lines, to);
  }
  const words = wordsOf(parts.map(({ text }) => text).join(" "));
  const lastWord = Math.max(
    0,
    words.findLastIndex((word) => !isCell(word)),
  );
  const count = lastWord + (DAY.test(words.slice(lastWord, lastWord + 2).join(" ")) ? 2 : 1);
  const label = words.slice(0, count).join(" ");
  return { label, cells: words.slice(count), start: first.start, end: parts.at(-1)?.end ?? first.end, from, to };
}

/** A year labels a row if amounts follow it, or if a year labels the row above. */
function opensRow(line: Line, above: Line): boolean {
  const [first = "", ...rest] = wordsOf(line.text);
  return isYear(first) && (isYear(wordsOf(above.text)[0] ?? "") || rest.some((cell) => !isYear(cell)));
}

/** Years are a header, and the number after a sentence is the page's. */
function hasAmounts({ label, cells }: Row): boolean {
  return cells.some((cell) => !isYear(cell)) && !(cells.length === 1 && SENTENCE_END.test(label));
}

/** A sentence, or the header of the next table. */
function endsTable(labels: readonly Row[]): boolean {
  const years = labels.flatMap(({ cells }) => cells);
  return years.length > 1 || labels.some(({ label }) => SENTENCE_END.test(label) || /\b20\d\d 20\d\d\b/.test(label));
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

/** A year, a note's number or the amount after "net of" is the end of the label, and in no column. */
function fitted(row: Row, width: number): Row {
  const { label, cells } = row;
  if (cells.length === 0 || cells.length === width) return row;
  const [first = "", ...rest] = cells;
  const endsLabel = isYear(first) || isNil(first) || /^\(?\d{1,2}\)?$/.test(first) || / (?:of|and|at)$/.test(label);
  return endsLabel && rest.length === width
    ? { ...row, label: `${label} ${first}`, cells: rest }
    : { ...row, isRagged: true };
}
