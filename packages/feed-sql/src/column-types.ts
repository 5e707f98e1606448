import { type RawBuilder, sql } from "kysely";
import { numbered, type Select } from "./read-only.js";

/** How a column is stored, as far as that decides how it is read. */
export type StoredType =
  "integer" | "numeric" | "float" | "money" | "date" | "timestamp" | "timestamptz" | "boolean" | "text";

const STORED_TYPES: Readonly<Record<string, StoredType>> = {
  smallint: "integer",
  integer: "integer",
  bigint: "integer",
  numeric: "numeric",
  real: "float",
  "double precision": "float",
  money: "money",
  date: "date",
  "timestamp without time zone": "timestamp",
  "timestamp with time zone": "timestamptz",
  boolean: "boolean",
};

/** What the server says of some columns, and of itself. */
export interface Storage {
  readonly types: ReadonlyMap<string, StoredType>;
  /** Whether it can lower the case of any script, whatever the database's own locale. */
  readonly hasIcu: boolean;
}

/** Reads no row: the join is only there to give each column a NULL of its type. */
export async function readStorage(
  select: Select,
  from: RawBuilder<unknown>,
  columns: readonly string[],
): Promise<Storage> {
  const hasIcu = sql`exists (select from pg_collation where collname = 'und-x-icu')::text`;
  // `coalesce` turns a domain into the type beneath it.
  const types = columns.map((name) => sql`pg_typeof(coalesce(stored.${sql.id(name)}, null))::text`);
  const [[icu, ...names] = []] = await select(
    sql`select ${numbered([hasIcu, ...types])} from (select) one left join ${from} stored on false`,
  );
  return {
    hasIcu: icu === "true",
    types: new Map(columns.map((name, at) => [name, STORED_TYPES[names[at] as string] ?? "text"])),
  };
}

export function isNumeric(type: StoredType): boolean {
  return ["integer", "numeric", "float", "money"].includes(type);
}

export function isTemporal(type: StoredType): boolean {
  return type === "date" || type.startsWith("timestamp");
}

export function isNumberRole(role: string): boolean {
  return ["amount", "quantity", "level", "balance", "fee", "debit", "credit", "number"].includes(role);
}

/** Anything can be read as text, but numbers and dates must be stored as such. */
export function roleFits(role: string | undefined, type: StoredType): boolean {
  return role === "date" ? isTemporal(type) : !isNumberRole(role ?? "") || isNumeric(type);
}

/** A column as an exact number. NaN and the infinities count as empty. */
export function exactNumber(column: RawBuilder<unknown>, type: StoredType): RawBuilder<unknown> {
  if (type === "integer") return column;
  if (type === "money") return sql`${column}::numeric`;
  return type === "numeric"
    ? sql`nullif(${column}, 'NaN')`
    : sql`(case when abs(${column}) < 'Infinity' then ${column}::numeric end)`;
}

/** A date or a timestamp in ISO form, on the wall clock of the request's time zone. */
export function isoText(value: RawBuilder<unknown>, type: StoredType): RawBuilder<unknown> {
  if (type === "date") return sql`to_char(${value}::timestamp, 'YYYY-MM-DD')`;
  const clock = 'YYYY-MM-DD"T"HH24:MI:SS';
  if (type === "timestamp") return sql`to_char(${value}, ${sql.lit(clock)})`;
  return sql`replace(to_char(${value}, ${sql.lit(`${clock}TZH:TZM`)}), '+00:00', 'Z')`;
}
