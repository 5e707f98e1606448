import type { Line } from "../lines.js";
import { isAmount, isLoneSign, isNil, isYear } from "./cells.js";
import { scaleIn } from "./scale.js";
import type { Row, Table } from "./table.js";

/** A line that has been cut into cells, the row's label among them. */
export interface GridLine {
  readonly line: Line;
  readonly cells: readonly string[];
}

interface Column {
  readonly header: string;
  cells: readonly string[];
}

const MAX_HEADER_ROWS = 6;

/** Tells a grid's header from its body. The header may take several rows, with cells that span columns. */
export function tableOfGrid(grid: readonly GridLine[], from: number, to: number): Table {
  const height = headerHeight(grid.map(({ cells }) => cells));
  const head = grid.slice(0, height).map(({ cells }) => cells);
  const width = grid.reduce((most, { cells }) => Math.max(most, cells.length), 0) - 1;
  const spans = head.map((cells, index) => spread(cells.slice(1), head[index + 1]?.slice(1), width));
  const headers = Array.from({ length: width }, (_, column) => joined(spans.map((cells) => cells[column] ?? "")));
  const body = grid.slice(height);
  const columns = columnsOf(
    headers,
    body.map(({ cells }) => withSignsMoved(cells.slice(1))),
  );
  const rows = body.map(({ line, cells: [label = ""] }, index): Row => {
    const cells = columns.map((column) => column.cells[index] ?? "");
    return { label, cells: cells.some(Boolean) ? cells : [], start: line.start, end: line.end };
  });
  const corner = joined(head.map(([label = ""]) => label));
  const lines = grid.slice(0, height).map(({ line }) => line);
  return { corner, head: lines, headers: columns.map(({ header }) => header), rows, from, to };
}

/** Reports put a number's currency, its closing bracket and its percent sign in cells of their own. */
function withSignsMoved(cells: readonly string[]): string[] {
  const opens = (cell = ""): boolean => isLoneSign(cell) && !/^[)%]/.test(cell);
  const closes = (cell = ""): boolean => isLoneSign(cell) && !opens(cell);
  return cells.map((cell, index) => {
    if (isLoneSign(cell)) return "";
    const [before, after] = [cells[index - 1], cells[index + 1]];
    return /\d/.test(cell) ? `${opens(before) ? before : ""}${cell}${closes(after) ? after : ""}` : cell;
  });
}

/** Neighbours under one header are one column, unless a row has two values in them. */
function columnsOf(headers: readonly string[], rows: readonly (readonly string[])[]): Column[] {
  const columns: Column[] = [];
  for (const [index, header] of headers.entries()) {
    const cells = rows.map((row) => row[index] ?? "");
    const last = columns.at(-1);
    const agrees = (cell: string, row: number): boolean => !cell || !last?.cells[row] || last.cells[row] === cell;
    if (header && last?.header === header && cells.every(agrees)) {
      last.cells = cells.map((cell, row) => cell || (last.cells[row] ?? ""));
    } else if (cells.some(Boolean)) columns.push({ header, cells });
  }
  return columns;
}

function joined(parts: readonly string[]): string {
  return [...new Set(parts)].filter(Boolean).join(" ");
}

function isValue(cell: string): boolean {
  return (isAmount(cell) && !isYear(cell) && !scaleIn(cell)) || isNil(cell);
}

/** The first row is a header unless it holds amounts. Later ones are while they have no label, or name periods. */
function headerHeight(rows: readonly (readonly string[])[]): number {
  let height = 0;
  for (const [index, [label = "", ...cells]] of rows.slice(0, MAX_HEADER_ROWS).entries()) {
    const filled = cells.filter(Boolean);
    const hasAmounts = filled.some((cell) => isValue(cell) && !isNil(cell));
    if (hasAmounts && label !== "") break;
    if (index === 0) height = 1;
    else if (hasAmounts) break;
    else if (filled.length === 0) continue;
    else if (label === "" || isHeaderOfAmounts(filled, rows.slice(index + 1, index + 4))) height = index + 1;
    else break;
  }
  return height;
}

/** Words or years above columns of plain amounts. */
function isHeaderOfAmounts(cells: readonly string[], below: readonly (readonly string[])[]): boolean {
  const values = below.flatMap((row) => row.slice(1)).filter(Boolean);
  const namesColumns = cells.every((cell) => /(?:19|20)\d\d/.test(cell) || !/\d/.test(cell) || scaleIn(cell));
  return namesColumns && values.length > 0 && values.filter(isValue).length * 2 > values.length;
}

/**
 * Gives each column the cell that spans it. Markdown has no spans, so the other cells of one are blank.
 * A cell spans the blanks on its right. One that stands alone may be centred, and then spans its row.
 */
function spread(cells: readonly string[], below: readonly string[] | undefined, width: number): readonly string[] {
  const filled = cells.filter(Boolean);
  const [first = ""] = filled;
  if (filled.length === 1 && (below ? cells.indexOf(first) < width - 1 : scaleIn(first)))
    return Array(width).fill(first);
  if (!below) return cells;
  // Cells that are centred over their columns leave the first one blank, and show no bounds.
  if (cells[0] === "" && below[0] !== "" && filled.length > 1) {
    const span = width / filled.length;
    return Number.isInteger(span) ? filled.flatMap((cell) => Array(span).fill(cell)) : cells;
  }
  let last = "";
  return Array.from({ length: width }, (_, column) => (last = cells[column] || last));
}
