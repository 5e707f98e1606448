import type { DecimalMark, Numeric } from "@cip-feed/text";
import { currencyOf, readNumber, type WrittenNumber } from "@cip-feed/text";
import { inSlices, type Steps } from "../steps.js";
import { type Cell, isBlank, type NumberCells } from "./cell.js";

const PLUS = /^\D{0,6}\+|\+$/;

/**
 * Reads cells as numbers. A cell like `1,234` follows the other cells of its column; where they prove nothing,
 * `mark`; and failing that a currency sign, since `$1,234` has no three decimals.
 */
export function* readNumberColumn(
  cells: readonly Cell[],
  mark: DecimalMark | undefined,
  namesMoney: boolean,
): Steps<NumberCells> {
  const values = new Array<Numeric | undefined>(cells.length).fill(undefined);
  const unreadable: number[] = [];
  const open = new Map<number, WrittenNumber>();
  const marks = new Set<DecimalMark>();
  const credits = new Set<number>();
  let units: (string | undefined)[] | undefined;
  let plusSigned = false;

  const read = (row: number): void => {
    const cell = cells[row];
    if (typeof cell === "number" && Number.isFinite(cell)) {
      values[row] = cell;
      return;
    }
    const written = typeof cell === "string" ? readNumber(cell) : undefined;
    if (!written) {
      if (!isBlank(cell)) unreadable.push(row);
      return;
    }
    const { withPoint, withComma } = written;
    values[row] = withPoint ?? withComma;
    if (withPoint === undefined) marks.add(",");
    else if (withComma === undefined) marks.add(".");
    else if (withPoint !== withComma) open.set(row, written);
    if (written.side === "credit") credits.add(row);
    plusSigned ||= PLUS.test(cell as string);
    if (written.unit) {
      units ??= new Array(cells.length).fill(undefined);
      units[row] = written.unit;
    }
  };
  yield* inSlices(cells.length, (from, to) => {
    for (let row = from; row < to; row++) read(row);
  });

  const shown = marks.size === 1 ? [...marks][0] : undefined;
  const ambiguous = settle(values, open, shown ?? mark);
  const isMoney = namesMoney || currencyOf(units?.find(Boolean) ?? "") !== undefined;
  const creditRows = credits.size === 0 && plusSigned && isMoney ? rowsWithPlus(cells, values) : credits;
  if (creditRows.size > 0) signUnmarkedDebits(values, creditRows);
  return {
    kind: "number",
    plusSigned: plusSigned || credits.size > 0,
    values,
    units,
    unreadable,
    ambiguous,
    shows: { decimalMark: shown },
  };
}

function settle(
  values: (Numeric | undefined)[],
  open: ReadonlyMap<number, WrittenNumber>,
  mark: DecimalMark | undefined,
): number | undefined {
  for (const [row, { withPoint, withComma, unit }] of open) {
    if (mark) values[row] = mark === "." ? withPoint : withComma;
    else if (!(unit && currencyOf(unit) && Math.abs(Number(withPoint)) > Math.abs(Number(withComma)))) return row;
  }
  return undefined;
}

/** The rows with a plus sign, where other amounts have none. */
function rowsWithPlus(cells: readonly Cell[], values: readonly (Numeric | undefined)[]): Set<number> {
  const rows = new Set<number>();
  cells.forEach((cell, row) => {
    if (values[row] && PLUS.test(String(cell))) rows.add(row);
  });
  return rows;
}

/** Card statements mark the credits alone ("25.00 CR", "+ £25.00"), so every other amount is a debit. */
function signUnmarkedDebits(values: (Numeric | undefined)[], credits: ReadonlySet<number>): void {
  if (values.some((value) => Number(value) < 0)) return;
  values.forEach((value, row) => {
    if (value && !credits.has(row)) values[row] = typeof value === "number" ? -value : `-${value}`;
  });
}
