import type { DateOrder } from "@cip-feed/text";
import { readDate, readNumberAsDate, type WrittenDate } from "@cip-feed/text";
import { mapInSlices, type Steps } from "../steps.js";
import { type Cell, type DateCells, isBlank } from "./cell.js";

const ORDERS: readonly DateOrder[] = ["dmy", "mdy", "ymd"];
const ISO = /^\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|1\d|2[0-8])(?:T\d\d:\d\d:\d\d(?:\.\d+)?Z?)?$/;
/** Days repeat, so each is read once; timestamps do not, so the memory of them is bounded. */
const REMEMBERED = 20_000;
/** So many days are not in order by chance. */
const SORTED_DAYS = 5;

/** Reads a cell as a date. A bare number counts only in a column that is named as one of dates. */
export function dateIn(cell: Cell, named: boolean): WrittenDate | undefined {
  if (typeof cell === "number") return named ? readNumberAsDate(cell) : undefined;
  if (typeof cell !== "string") return undefined;
  if (ISO.test(cell)) return cell;
  return named && /^\d{5,13}(?:\.\d+)?$/.test(cell) ? readNumberAsDate(Number(cell)) : readDate(cell);
}

/** Reads cells as dates. `03/04/2026` follows the other cells of its column and, where they prove nothing, `order`. */
export function* readDateColumn(
  cells: readonly Cell[],
  named: boolean,
  order: DateOrder | undefined,
): Steps<DateCells> {
  const known = new Map<Cell, WrittenDate | undefined>();
  const written = yield* mapInSlices(cells, (cell) => {
    const remembered = known.get(cell);
    if (remembered) return remembered;
    const date = dateIn(cell, named);
    if (known.size < REMEMBERED) known.set(cell, date);
    return date;
  });

  const fitting = bestOrders(written, order);
  const chosen = order && fitting.includes(order) ? order : (fitting[0] as DateOrder);
  const values = yield* mapInSlices(written, (date) => (typeof date === "object" ? date[chosen] : date));
  const unreadable: number[] = [];
  values.forEach((value, row) => {
    if (value === undefined && !isBlank(cells[row])) unreadable.push(row);
  });
  const unsettled = chosen !== order && fitting.length > 1;
  const row = unsettled ? written.findIndex((date) => typeof date === "object" && date.dmy !== date.mdy) : -1;
  const shows = { dateOrder: fitting.length === 1 ? chosen : undefined };
  return { kind: "date", values, unreadable, shows, ambiguous: row < 0 ? undefined : row };
}

/** The orders in which the most cells are real days, or of those the only one that has the rows sorted. */
function bestOrders(written: readonly (WrittenDate | undefined)[], order: DateOrder | undefined): DateOrder[] {
  const open = [...new Set(written.filter((date) => typeof date === "object"))];
  const [dmy = [], mdy = [], ymd = []] = ORDERS.map((candidate) => open.flatMap((date) => date[candidate] ?? []));
  // A two-digit year rarely comes first: only where the locale says so, or where that puts the rows in fewer years.
  const yearFirst = order === "ymd" || yearCount(ymd) < yearCount(dmy.length >= mdy.length ? dmy : mdy);
  const fits = { dmy: dmy.length, mdy: mdy.length, ymd: yearFirst ? ymd.length : 0 };
  const most = Math.max(fits.dmy, fits.mdy, fits.ymd);
  const fitting = ORDERS.filter((candidate) => fits[candidate] === most);
  const sorted = fitting.filter((candidate) => isSorted({ dmy, mdy, ymd }[candidate]));
  return order === undefined && sorted.length === 1 && new Set(dmy).size >= SORTED_DAYS ? sorted : fitting;
}

function isSorted(days: readonly string[]): boolean {
  const steps = days.slice(1).map((day, at) => day.slice(0, 10).localeCompare((days[at] as string).slice(0, 10)));
  return !(steps.includes(1) && steps.includes(-1));
}

function yearCount(dates: readonly string[]): number {
  return new Set(dates.map((date) => date.slice(0, 4))).size;
}
