import {
  type ColumnInfo,
  type DeclaredColumn,
  type FeedWarning,
  type QueryTable,
  type TableContext,
  type TableInfo,
  tableKit,
} from "@feed/core";
import { sql } from "kysely";
import {
  exactNumber,
  isNumberRole,
  isNumeric,
  isoText,
  isTemporal,
  readStorage,
  roleFits,
  type Storage,
  type StoredType,
} from "./column-types.js";
import { DatabaseError } from "./errors.js";
import { type Declared, decidesFlow, ledgerOf, rowsThatMean, statusFlow } from "./ledger.js";
import { type Declaration, invalidOption } from "./options.js";
import { readLabels, SAMPLED_ROWS } from "./read-labels.js";
import { type Database, numbered, readOnly, type Select } from "./read-only.js";
import { runScan } from "./run-scan.js";
import type { Source, Sql, SqlColumn } from "./sql-column.js";

const FLOWS = ["out", "in", "transfer", "failed", "pending"];

/** A description that is still being filled in. */
type OpenInfo = { -readonly [Key in keyof ColumnInfo]: ColumnInfo[Key] };

interface StoredColumn extends Declared {
  readonly stored: StoredType;
  readonly isBoolean?: boolean;
}

/** Reads the catalogue of the scoped rows, for one request. Nothing of it is kept for another. */
export async function openTable(db: Database, declaration: Declaration, context: TableContext): Promise<QueryTable> {
  const connection = { db, timeoutMs: declaration.timeoutMs, timeZone: context.timeZone };
  const { info, source, warnings } = await readOnly(connection, context.signal, (select) =>
    describe(select, declaration, context),
  );
  return {
    info,
    warnings,
    scan: (scan, signal) =>
      readOnly(connection, signal, (select) => runScan(select, source, scan)).catch((error: unknown) => {
        // The catalogue was read with the same scope, so a value that the server cannot take is the call's.
        const isOfCall = error instanceof DatabaseError && error.sqlState?.startsWith("22");
        throw isOfCall
          ? tableKit.queryError("The database cannot work with a value of this query. Try a plainer one.")
          : error;
      }),
  };
}

async function describe(
  select: Select,
  declaration: Declaration,
  { name, isPrivate, maskCell = (text) => text }: TableContext,
): Promise<{ info: TableInfo; source: Source; warnings: FeedWarning[] }> {
  const { from, scope, key } = declaration;
  const rows = sql`${from} where ${scope}`;
  const storage = await readStorage(select, from, [...declaration.columns.keys(), ...(key ? [key] : [])]);
  const stored = await withLabels(select, rows, storedColumns(declaration, storage));
  const own = await tableKit.describeColumns(stored.map(asExample));

  const columns = new Map<OpenInfo, SqlColumn>();
  const canonical = new Map<SqlColumn, ReadonlyMap<string, string>>();
  for (const [at, { value, stored: type, labels }] of stored.entries()) {
    const info = own[at] as OpenInfo;
    const spellings =
      labels && new Map([...labels.spellings].map(([spelling, label]) => [spelling, label && maskCell(label)]));
    const column = { value, stored: type, spellings, hasAllSpellings: labels?.hasAll };
    columns.set(info, column);
    if (!labels) continue;
    canonical.set(column, labels.byKey);
    Object.assign(info, {
      labels: [...new Set(labels.labels.map((label) => maskCell(label)))],
      hasAllLabels: labels.hasAll,
    });
  }
  for (const info of own as OpenInfo[]) {
    if (info.units?.hasAllLabels && info.units.labels?.length === 1) info.unit = info.units.labels[0];
    const divider = [info.units, info.subjects].find((column) => column && isPrivate(column.field));
    if (divider)
      throw invalidOption(
        `"${divider.field}" is private, but the values of "${info.field}" mean nothing without it. Leave both out of columns.`,
      );
  }

  const derived = (name: string, like: Partial<ColumnInfo>, value: Sql): OpenInfo => {
    const info: OpenInfo = { type: "text", role: "status", ...like, name, field: name, label: name };
    const spellings = info.type === "text" ? new Map(FLOWS.map((flow) => [flow, flow])) : undefined;
    columns.set(info, { value, stored: spellings ? "text" : "numeric", spellings, hasAllSpellings: true });
    return info;
  };
  const movement = ledgerOf(stored, await areDebitsNegative(select, rows, stored));
  const amount = movement && own[stored.indexOf(movement.amount as StoredColumn)];
  const flowSql = movement?.flow ?? statusFlow(stored);
  const flow = flowSql && derived("flow", {}, flowSql);
  const money = (name: "spent" | "received" | "signed"): OpenInfo =>
    derived(name, { ...amount, role: "amount" }, movement?.[name] as Sql);
  const isShown =
    amount && !stored.some(({ role = "", field }) => ["amount", "debit", "credit"].includes(role) && isPrivate(field));
  const sides = isShown && { spent: money("spent"), received: money("received"), signed: money("signed") };
  const added = sides && flow ? [sides.spent, sides.received, flow] : [];
  for (const info of own as OpenInfo[]) if (added.some((other) => other.name === info.name)) info.name += "_as_written";

  const labelOf: Source["labelOf"] = (column, cell) => {
    const label = canonical.get(column)?.get(tableKit.labelKey(cell.trim())) ?? cell.trim();
    return label && canonical.has(column) ? maskCell(label) : label;
  };
  const source: Source = { rows, columns, order: orderOf(key, storage, stored), hasIcu: storage.hasIcu, labelOf };
  const visible = own.filter(({ field }) => !isPrivate(field));
  const { rowCount, hasUnmarkedAmounts } = await readRanges(
    select,
    source,
    [...visible, ...added],
    flow,
    movement?.isUnmarked,
  );
  const main = visible.find(({ role }) => role === "amount") ?? visible.find(({ additive }) => additive);
  const info: TableInfo = {
    name: name ?? (declaration.table.split(".").at(-1) as string),
    rowCount,
    columns: [...visible, ...added],
    date: visible.find(({ role }) => role === "date"),
    measures: sides ? [sides.spent, sides.received] : main ? [main] : [],
    groups: visible.filter(({ role }) => role === "category"),
    flow,
    ledger: sides ? { ...sides, hasUnmarkedAmounts } : undefined,
  };
  return { info, source, warnings: movement ? transferWarnings(stored) : [] };
}

function storedColumns({ columns }: Declaration, { types }: Storage): StoredColumn[] {
  return [...columns].map(([field, description]) => {
    const type = types.get(field) as StoredType;
    const { role = isNumeric(type) ? "number" : isTemporal(type) ? "date" : "text" } = description;
    const column = sql.id(field);
    if (!roleFits(role, type)) {
      throw invalidOption(
        `"${field}" has the role ${role}, but is stored as ${type}. Convert it in a view, or give it another role.`,
      );
    }
    if (role === "date") return { ...description, field, role, stored: type, value: column };
    if (isNumberRole(role)) return { ...description, field, role, stored: type, value: exactNumber(column, type) };
    return { ...description, field, role, stored: "text", isBoolean: type === "boolean", value: sql`${column}::text` };
  });
}

function asExample({ value, labels, stored, isBoolean, field, ...description }: StoredColumn): DeclaredColumn {
  const temporal = stored === "date" ? "date" : "timestamp";
  const type = isNumeric(stored) ? "number" : isTemporal(stored) ? temporal : isBoolean ? "boolean" : "text";
  return { field, type, description };
}

/** Values are read from a sample. Those that decide what a row did are read from all rows, or a rare one would be missed. */
async function withLabels(select: Select, rows: Sql, columns: readonly StoredColumn[]): Promise<StoredColumn[]> {
  const wanted = (own: readonly StoredColumn[]): Parameters<typeof readLabels>[2] =>
    own.map(({ value, role }) => ({ value, isId: role === "id" }));
  const texts = columns.filter(({ stored }) => stored === "text");
  const sampled = await readLabels(select, rows, wanted(texts), SAMPLED_ROWS);
  const labels = new Map(texts.map((column, at) => [column, sampled[at]]));
  const hasMoney = columns.some(({ role }) => role === "amount" || role === "debit" || role === "credit");
  const deciding = texts.filter((column) => hasMoney && decidesFlow(column) && labels.get(column)?.isOfSample);
  for (const [at, all] of (await readLabels(select, rows, wanted(deciding), undefined)).entries())
    labels.set(deciding[at] as StoredColumn, all);
  return columns.map((column) => ({ ...column, labels: labels.get(column) }));
}

/** Banks store debits with or without a minus. An entry against the usual sign is a reversal. */
async function areDebitsNegative(select: Select, rows: Sql, columns: readonly StoredColumn[]): Promise<boolean> {
  const debit = columns.find(({ role }) => role === "debit");
  if (!debit || debit.spending) return debit?.spending === "negative";
  const sample = sql`select ${debit.value} as debit from ${rows} limit ${sql.lit(SAMPLED_ROWS)}`;
  const [[balanceOfSigns] = []] = await select(sql`select sum(sign(debit))::text from (${sample}) sample`);
  return Number(balanceOfSigns) < 0;
}

/** Without a key the data has no order of its own, and the values of the rows give one that repeats. */
function orderOf(key: string | undefined, { types }: Storage, columns: readonly StoredColumn[]): Sql[] {
  const type = key === undefined ? undefined : (types.get(key) as StoredType);
  if (key && type) return [isNumeric(type) || isTemporal(type) ? sql.id(key) : sql`${sql.id(key)}::text collate "C"`];
  return columns.toSorted((a, b) => Number(b.role === "date") - Number(a.role === "date")).map(({ value }) => value);
}

/** Fills in each column's range, and the flows that occur, in one pass. */
async function readRanges(
  select: Select,
  source: Source,
  shown: readonly OpenInfo[],
  flow: OpenInfo | undefined,
  isUnmarked: Sql = sql`false`,
): Promise<{ rowCount: number; hasUnmarkedAmounts: boolean }> {
  const ranged = shown.filter(({ type }) => type !== "text" && type !== "boolean");
  const ends = ranged.flatMap((info) => {
    const { value, stored } = source.columns.get(info) as SqlColumn;
    return [sql`min(${value})`, sql`max(${value})`].map((end) =>
      isTemporal(stored) ? isoText(end, stored) : sql`${end}::text`,
    );
  });
  const flows = flow
    ? FLOWS.map((label) => sql`(count(*) filter (where ${source.columns.get(flow)?.value} = ${label}))::text`)
    : [];
  const values = [sql`count(*)::text`, sql`bool_or(${isUnmarked})::text`, ...ends, ...flows];
  const [[count, unmarked, ...found] = []] = await select(sql`select ${numbered(values)} from ${source.rows}`);
  for (const info of ranged) {
    const [from = "", to = ""] = found.splice(0, 2);
    if (from !== "") info.range = { from, to };
  }
  const uses = (label: string): number => Number(found[FLOWS.indexOf(label)]);
  if (flow) Object.assign(flow, { labels: FLOWS.filter(uses).sort((a, b) => uses(b) - uses(a)), hasAllLabels: true });
  return { rowCount: Number(count), hasUnmarkedAmounts: unmarked === "true" };
}

function transferWarnings(columns: readonly StoredColumn[]): FeedWarning[] {
  const accounts = columns.find(({ role, labels }) => role === "account" && (labels?.labels.length ?? 0) > 1);
  if (!accounts || rowsThatMean("transfer", columns).length > 0) return [];
  const message = `The rows are of several accounts, and no label marks a transfer between them, so any such transfer counts as money out and in. Mark them with a column's values, as in { category: { values: { Moved: "transfer" } } }.`;
  return [{ code: "unmarked_transfers", message }];
}
