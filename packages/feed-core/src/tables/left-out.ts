import { counted } from "../document/counted.js";
import { formatAmount, unitAt } from "./cell-text.js";
import { rowsWhere, sumOf } from "./cells/store.js";
import { FLOWS, type NumberColumn, type Table } from "./table.js";

/** Some rows that a total goes without, and why. */
export interface LeftOut {
  readonly reason: keyof typeof WORDS;
  readonly count: number;
  readonly amount?: string;
}

const WORDS = {
  transfer: ["transfer", " between own accounts"],
  failed: ["failed or reversed payment", ""],
  pending: ["pending payment", ""],
  unmarked: ["amount", " marked as neither in nor out"],
  unreadable: ["row", " with an unreadable amount"],
} as const;

const REASONS = Object.keys(WORDS) as LeftOut["reason"][];

/** The value of a block's `left_out`, such as "2 transfers between own accounts (651.40), 1 pending payment (9.50)". */
export function leftOutWords(parts: readonly LeftOut[]): string | undefined {
  const phrases = parts
    .filter(({ count }) => count > 0)
    .map(({ reason, count, amount }) => {
      const [noun, rest] = WORDS[reason];
      return `${counted(count, noun)}${rest}${amount === undefined ? "" : ` (${amount})`}`;
    });
  return phrases.join(", ") || undefined;
}

/** Why a row is in no total of a column, if it would otherwise be in one. */
function reasonFor({ ledger, flow }: Table, column: NumberColumn, row: number): LeftOut["reason"] | undefined {
  const side = column === ledger?.spent ? -1 : column === ledger?.received ? 1 : 0;
  const source = ledger && side ? ledger.signed : column;
  const value = source.values[row] as number;
  if (Number.isNaN(value)) return source.unreadable.has(row) ? "unreadable" : undefined;
  if (side && ledger?.unmarked.has(row)) return "unmarked";
  const state = FLOWS[flow?.codes[row] ?? 0];
  if (!column.money || !column.additive || (side ? value * side <= 0 : value === 0)) return undefined;
  return state === "failed" || state === "pending" || (side && state === "transfer") ? state : undefined;
}

/** The rows that totals of a column go without, in one currency or unit if that is given. */
export function rowsLeftOut(table: Table, column: NumberColumn, unit?: string): Uint32Array {
  const isOwn = (row: number): boolean => unit === undefined || (unitAt(column, row) ?? unit) === unit;
  return rowsWhere(table.rowCount, (row) => reasonFor(table, column, row) !== undefined && isOwn(row));
}

/** What a total of a column over some rows goes without, in words. By default, over all rows. */
export function leftOutOf(
  table: Table,
  column: NumberColumn,
  rows: ArrayLike<number> = rowsLeftOut(table, column),
  unit?: string,
): string | undefined {
  const found = new Map(REASONS.map((reason) => [reason, [] as number[]]));
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at] as number;
    const reason = reasonFor(table, column, row);
    if (reason && (unit === undefined || (unitAt(column, row) ?? unit) === unit)) found.get(reason)?.push(row);
  }
  const { ledger } = table;
  const source = ledger && (column === ledger.spent || column === ledger.received) ? ledger.signed : column;
  return leftOutWords(
    [...found].map(([reason, own]) => {
      const isSummable = reason !== "unreadable" && (unit !== undefined || !column.units);
      const amount = isSummable ? formatAmount(source, sumOf(source, own, true), unit) : undefined;
      return { reason, count: own.length, amount };
    }),
  );
}
