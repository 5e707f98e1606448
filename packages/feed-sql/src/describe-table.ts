import type { FeedWarning } from "@feed/core";
import { type ColumnInfo, type DeclaredColumn, type TableContext, type TableInfo, tableKit } from "@feed/core/kit";
import { sql } from "kysely";
import { isNumeric, isTemporal, readStorage } from "./column-types.js";
import { type Flows, inWholeUnits, type LedgerSql, readLedger, statusFlows, transferWarnings } from "./ledger.js";
import { type Declaration, invalidOption } from "./options.js";
import type { Select } from "./read-only.js";
import { readRanges } from "./read-ranges.js";
import type { OpenInfo, Source, SqlColumn } from "./sql-column.js";
import { orderOf, readColumns, type StoredColumn } from "./stored-columns.js";

/** Each column's description, with what stands for it in SQL. */
type Columns = Map<OpenInfo, SqlColumn>;
type Sides = Record<"spent" | "received" | "signed", OpenInfo>;

/** The catalogue of the scoped rows, and what their statements are built from. */
export async function describeTable(
  select: Select,
  declaration: Declaration,
  { name, isPrivate, maskCell = (text) => text }: TableContext,
): Promise<{ info: TableInfo; source: Source; warnings: FeedWarning[] }> {
  const { from, scope, key } = declaration;
  const rows = sql`${from} where ${scope}`;
  const storage = await readStorage(select, from, [...declaration.columns.keys(), ...(key ? [key] : [])]);
  const stored = await readColumns(select, rows, declaration, storage);
  const columns = await describeColumns(stored, maskCell);
  const own = [...columns.keys()];
  refusePrivateDividers(own, isPrivate);

  const ledger = await readLedger(select, rows, stored);
  const flow = addFlow(columns, ledger?.flows ?? statusFlows(stored));
  const isMoneyPrivate = stored.some(
    ({ role = "", field }) => ["amount", "debit", "credit"].includes(role) && isPrivate(field),
  );
  const sides = ledger && !isMoneyPrivate ? addSides(columns, ledger) : undefined;
  const added = sides && flow ? [sides.spent, sides.received, flow] : [];
  for (const info of own) if (added.some((other) => other.name === info.name)) info.name += "_as_written";

  const storedColumns = sql.join([...storage.types.keys()].map((field) => sql.id(field)));
  const source: Source = { rows, columns, storedColumns, order: orderOf(key, storage, stored), hasIcu: storage.hasIcu };
  const visible = own.filter(({ field }) => !isPrivate(field));
  const shown = [...visible, ...added];
  const { rowCount, hasUnmarkedAmounts } = await readRanges(select, source, shown, flow, ledger?.isUnmarked);
  const main = visible.find(({ role }) => role === "amount") ?? visible.find(({ additive }) => additive);
  const info: TableInfo = {
    name: name ?? (declaration.table.split(".").at(-1) as string),
    rowCount,
    columns: shown,
    date: visible.find(({ role }) => role === "date"),
    measures: sides ? [sides.spent, sides.received] : main ? [main] : [],
    groups: visible.filter(({ role }) => role === "category"),
    flow,
    ledger: sides && { ...sides, hasUnmarkedAmounts },
  };
  return { info, source, warnings: ledger ? transferWarnings(stored) : [] };
}

async function describeColumns(stored: readonly StoredColumn[], maskCell: (text: string) => string): Promise<Columns> {
  const infos: OpenInfo[] = await tableKit.describeColumns(stored.map(asDeclared));
  const masked = (label: string): string => label && maskCell(label);
  const columns: Columns = new Map();
  for (const [at, { value, stored: type, labels }] of stored.entries()) {
    const info = infos[at] as OpenInfo;
    columns.set(info, { value, stored: type });
    if (!labels) continue;
    Object.assign(info, { labels: [...new Set(labels.labels.map(masked))], hasAllLabels: labels.hasAll });
    columns.set(info, {
      value,
      stored: type,
      spellings: new Map([...labels.spellings].map(([spelling, label]) => [spelling, masked(label)])),
      hasAllSpellings: labels.hasAll,
      labelOf: (cell) => masked(labels.byKey.get(tableKit.labelKey(cell.trim())) ?? cell.trim()),
    });
  }
  for (const info of infos)
    if (info.units?.hasAllLabels && info.units.labels?.length === 1) info.unit = info.units.labels[0];
  return columns;
}

function asDeclared({ value, labels, stored, isBoolean, field, ...description }: StoredColumn): DeclaredColumn {
  const temporal = stored === "date" ? "date" : "timestamp";
  const type = isNumeric(stored) ? "number" : isTemporal(stored) ? temporal : isBoolean ? "boolean" : "text";
  return { field, type, description };
}

function refusePrivateDividers(columns: readonly ColumnInfo[], isPrivate: (field: string) => boolean): void {
  for (const { field, units, subjects } of columns) {
    const divider = [units, subjects].find((column) => column && isPrivate(column.field));
    if (!divider) continue;
    throw invalidOption(
      `"${divider.field}" is private, but the values of "${field}" mean nothing without it. Leave both out of columns.`,
    );
  }
}

function addFlow(columns: Columns, flows: Flows): OpenInfo | undefined {
  if (flows.size === 0) return undefined;
  const info: OpenInfo = { name: "flow", field: "flow", label: "flow", type: "text", role: "status" };
  const cases = [...flows].map(([label, test]) => sql`when ${test} then ${sql.lit(label)}`);
  const spellings = new Map([...flows.keys()].map((label) => [label, label]));
  const value = sql`(case ${sql.join(cases, sql` `)} end)`;
  columns.set(info, { value, stored: "text", spellings, hasAllSpellings: true, rowsByLabel: flows });
  return info;
}

function addSides(columns: Columns, ledger: LedgerSql): Sides {
  const amount = [...columns.keys()].find(({ field }) => field === ledger.amount.field) as OpenInfo;
  const currency = (amount.units && columns.get(amount.units)?.value) ?? sql`${amount.unit ?? ""}::text`;
  const add = (name: keyof Sides): OpenInfo => {
    const info: OpenInfo = { ...amount, name, field: name, label: name, role: "amount", inMinorUnits: false };
    const value = amount.inMinorUnits ? inWholeUnits(ledger[name], currency) : ledger[name];
    columns.set(info, { value, stored: "numeric" });
    return info;
  };
  return { spent: add("spent"), received: add("received"), signed: add("signed") };
}
