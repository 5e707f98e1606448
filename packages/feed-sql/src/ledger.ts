import type { ColumnDescription, FeedWarning } from "@feed/core";
import { tableKit } from "@feed/core/kit";
import { sql } from "kysely";
import { type Labels, SAMPLED_ROWS } from "./read-labels.js";
import type { Select } from "./read-only.js";
import { allOf, anyOf, isAnyOf, noneOf, type Sql } from "./sql-column.js";

/** The test for the rows of each flow, by its label. No row passes two. */
export type Flows = ReadonlyMap<string, Sql>;

/** A declared column, with its values if it is one of text. */
export interface Declared extends ColumnDescription {
  readonly field: string;
  readonly value: Sql;
  readonly labels?: Labels;
}

/** A ledger's columns in SQL. They mean what they mean in memory. */
export interface LedgerSql {
  /** The column that gives the currency. */
  readonly amount: Declared;
  readonly signed: Sql;
  readonly spent: Sql;
  readonly received: Sql;
  readonly flows: Flows;
  readonly isUnmarked: Sql;
}

/** Whether a column's labels decide what rows did, so that all of them must be known. */
export function decidesFlow({ role, values }: ColumnDescription): boolean {
  return role === "status" || role === "direction" || role === "category" || values !== undefined;
}

function meaningOf({ role, values = {} }: Declared, label: string): string | undefined {
  const key = tableKit.labelKey(label);
  const declared = Object.entries(values).find(([own]) => tableKit.labelKey(own) === key)?.[1];
  if (declared || label === "") return declared;
  if (role === "status") return tableKit.flowOfStatus(label);
  if (role === "direction") return tableKit.directionOfMark(label);
  return role === "category" && tableKit.isOwnTransferLabel(label) ? "transfer" : undefined;
}

/** A test for each column that has labels with this meaning. */
function rowsThatMean(meaning: string, columns: readonly Declared[]): Sql[] {
  return columns.flatMap((column) => {
    const found = [...(column.labels?.spellings ?? [])].filter(([, label]) => meaningOf(column, label) === meaning);
    const declared = Object.entries(column.values ?? {}).filter(([, own]) => own === meaning);
    const spellings = column.labels ? [...new Set([...found, ...declared].map(([spelling]) => spelling))] : [];
    return spellings.length > 0 ? [isAnyOf(column.value, spellings)] : [];
  });
}

/** The tests for rows whose status says that they failed or are pending. */
export function statusFlows(columns: readonly Declared[]): Flows {
  const [failed, pending] = [rowsThatMean("failed", columns), rowsThatMean("pending", columns)];
  if (failed.length + pending.length === 0) return new Map();
  return new Map([
    ["failed", anyOf(failed)],
    ["pending", allOf([anyOf(pending), noneOf(failed)])],
  ]);
}

/** The ledger that the declaration describes: a signed amount, an amount with a direction, or debits and credits. */
export async function readLedger(
  select: Select,
  rows: Sql,
  columns: readonly Declared[],
): Promise<LedgerSql | undefined> {
  const movement = movementOf(columns, await areDebitsNegative(select, rows, columns));
  if (!movement) return undefined;
  const { amount, isUnmarked = sql`false` } = movement;
  const fee = columns.find(({ role, onTop }) => role === "fee" && onTop !== false);
  const signed = fee ? sql`(${movement.signed} - coalesce(abs(${fee.value}), 0))` : movement.signed;
  const unsettled = [isUnmarked, ...rowsThatMean("failed", columns), ...rowsThatMean("pending", columns)];
  const transfers = rowsThatMean("transfer", columns);
  const counts = noneOf([...unsettled, ...transfers]);
  const [isOut, isIn] = [allOf([counts, sql`${signed} < 0`]), allOf([counts, sql`${signed} > 0`])];
  const isTransfer = allOf([anyOf(transfers), noneOf(unsettled), sql`${signed} <> 0`]);
  return {
    ...{ amount, signed, isUnmarked },
    flows: new Map([["out", isOut], ["in", isIn], ["transfer", isTransfer], ...statusFlows(columns)]),
    spent: sql`(case when ${isOut} then -${signed} end)`,
    received: sql`(case when ${isIn} then ${signed} end)`,
  };
}

/** Banks store debits with or without a minus. An entry against the usual sign is a reversal. */
async function areDebitsNegative(select: Select, rows: Sql, columns: readonly Declared[]): Promise<boolean> {
  const debit = columns.find(({ role }) => role === "debit");
  if (!debit || debit.spending) return debit?.spending === "negative";
  const sample = sql`select ${debit.value} as debit from ${rows} limit ${sql.lit(SAMPLED_ROWS)}`;
  const [[balanceOfSigns] = []] = await select(sql`select sum(sign(debit))::text from (${sample}) sample`);
  return Number(balanceOfSigns) < 0;
}

/** An amount that is stored in cents, in euros or dollars. A currency such as yen has no cents. */
export function inWholeUnits(cents: Sql, currency: Sql): Sql {
  return sql`(${cents} * case when ${isAnyOf(currency, [...tableKit.WHOLE_CURRENCIES])} then 1 else 0.01 end)`;
}

export function transferWarnings(columns: readonly Declared[]): FeedWarning[] {
  const accounts = columns.find(({ role, labels }) => role === "account" && (labels?.labels.length ?? 0) > 1);
  if (!accounts || rowsThatMean("transfer", columns).length > 0) return [];
  const message = `The rows are of several accounts, and no label marks a transfer between them, so any such transfer counts as money out and in. Mark them with a column's values, as in { category: { values: { Moved: "transfer" } } }.`;
  return [{ code: "unmarked_transfers", message }];
}

function movementOf(
  columns: readonly Declared[],
  areDebitsNegative: boolean,
): { amount: Declared; signed: Sql; isUnmarked?: Sql } | undefined {
  const withRole = (wanted: string): Declared | undefined => columns.find(({ role }) => role === wanted);
  const [debit, credit] = [withRole("debit"), withRole("credit")];
  const either = debit ?? credit;
  if (either) {
    const [out, into] = [debit?.value ?? sql`null::numeric`, credit?.value ?? sql`null::numeric`];
    const paid = areDebitsNegative ? out : sql`(-${out})`;
    return { amount: either, signed: sql`coalesce(${into} + ${paid}, ${into}, ${paid})` };
  }
  const signed = columns.find(({ role, spending }) => role === "amount" && spending);
  if (signed)
    return { amount: signed, signed: signed.spending === "negative" ? signed.value : sql`(-${signed.value})` };
  const amount = withRole("amount");
  const hasMarks = columns.some(
    ({ role, values = {} }) => role === "direction" || Object.values(values).includes("out"),
  );
  if (!amount || !hasMarks) return undefined;
  const [isOut, isIn] = [anyOf(rowsThatMean("out", columns)), anyOf(rowsThatMean("in", columns))];
  return {
    amount,
    signed: sql`(case when ${isOut} then -${amount.value} else ${amount.value} end)`,
    isUnmarked: noneOf([isOut, isIn]),
  };
}
