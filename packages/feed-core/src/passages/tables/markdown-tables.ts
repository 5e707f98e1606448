import { isTableRule, tableCells } from "@cip-feed/text";
import type { Line } from "../lines.js";
import { plainCell } from "./cells.js";
import { type GridLine, tableOfGrid } from "./grid.js";
import type { Table } from "./table.js";

const MAX_COLUMNS = 200;

/** The table with pipes that begins at a line, if one does. A retrieved passage may hold rows without their header. */
export function markdownTableAt(lines: readonly Line[], from: number): Table | undefined {
  const [first, second] = [lines[from]?.text ?? "", lines[from + 1]?.text ?? ""];
  if (!first.includes("|") || !second.includes("|")) return undefined;
  if (!isTableRule(second) && !(first.startsWith("|") && second.startsWith("|"))) return undefined;
  const grid: GridLine[] = [];
  let to = from;
  for (let line = lines[to]; line?.text.includes("|"); line = lines[++to]) {
    if (!isTableRule(line.text)) grid.push({ line, cells: cellsOf(line.text) });
  }
  return tableOfGrid(grid, from, to);
}

function cellsOf(row: string): string[] {
  const cells = tableCells(row);
  // What is past the last column stays in it as text.
  if (cells.length > MAX_COLUMNS) cells.push(cells.splice(MAX_COLUMNS - 1).join(" | "));
  return cells.map(plainCell);
}
