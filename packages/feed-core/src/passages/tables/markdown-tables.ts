import type { Line } from "../lines.js";
import { plainCell } from "./cells.js";
import { type GridLine, tableOfGrid } from "./grid.js";
import type { Table } from "./table.js";

const DELIMITER_CELL = /^:?-+:?$/;

/** The table with pipes that begins at a line, if one does. A retrieved passage may hold rows without their header. */
export function markdownTableAt(lines: readonly Line[], from: number): Table | undefined {
  const [first, second] = [lines[from]?.text ?? "", lines[from + 1]?.text ?? ""];
  if (!first.includes("|") || !second.includes("|")) return undefined;
  if (!isDelimiter(cellsOf(second)) && !(first.startsWith("|") && second.startsWith("|"))) return undefined;
  const grid: GridLine[] = [];
  let to = from;
  for (let line = lines[to]; line?.text.includes("|"); line = lines[++to]) {
    const cells = cellsOf(line.text);
    if (!isDelimiter(cells)) grid.push({ line, cells });
  }
  return tableOfGrid(grid, from, to);
}

function cellsOf(row: string): string[] {
  const inner = row.replace(/^\||(?<!\\)\|$/g, "");
  return inner.split(/(?<!\\)\|/).map((cell) => plainCell(cell.replaceAll("\\|", "|")));
}

function isDelimiter(cells: readonly string[]): boolean {
  return cells.length > 0 && cells.every((cell) => DELIMITER_CELL.test(cell));
}
