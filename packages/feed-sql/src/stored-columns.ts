import { sql } from "kysely";
import {
  exactNumber,
  isNumberRole,
  isNumeric,
  isTemporal,
  roleFits,
  type Storage,
  type StoredType,
} from "./column-types.js";
import { type Declared, decidesFlow } from "./ledger.js";
import { type Declaration, invalidOption } from "./options.js";
import { readLabels, SAMPLED_ROWS } from "./read-labels.js";
import type { Select } from "./read-only.js";
import type { Sql } from "./sql-column.js";

/** A declared column, with how it is stored. */
export interface StoredColumn extends Declared {
  readonly stored: StoredType;
  readonly isBoolean?: boolean;
}

/** The declared columns, with the values that the scoped rows have in those of text. */
export function readColumns(
  select: Select,
  rows: Sql,
  declaration: Declaration,
  storage: Storage,
): Promise<StoredColumn[]> {
  return withLabels(select, rows, storedColumns(declaration, storage));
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
    const value = role === "currency" ? sql`upper(${column}::text)` : sql`${column}::text`;
    return { ...description, field, role, stored: "text", isBoolean: type === "boolean", value };
  });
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

/** Without a key the data has no order of its own, and the values of the rows give one that repeats. */
export function orderOf(key: string | undefined, { types }: Storage, columns: readonly StoredColumn[]): Sql[] {
  const type = key === undefined ? undefined : (types.get(key) as StoredType);
  if (key && type) return [isNumeric(type) || isTemporal(type) ? sql.id(key) : sql`${sql.id(key)}::text collate "C"`];
  return columns.toSorted((a, b) => Number(b.role === "date") - Number(a.role === "date")).map(({ value }) => value);
}
