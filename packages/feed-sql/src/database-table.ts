import { type ColumnDescription, describeColumns, FeedError, type PrepareOptions, prepareData } from "@feed/core";
import { Kysely, PostgresDialect, sql } from "kysely";
import { exactNumber, isNumeric, isoText, isTemporal, readStorage, roleFits, type StoredType } from "./column-types.js";
import { DEFAULT_TIMEOUT_MS, invalidOption, type SqlTableOptions, scopeOf, tableName } from "./options.js";
import { type Database, numbered, readOnly, type Select } from "./read-only.js";
import type { Sql } from "./sql-column.js";
import { type SqlTable, sqlTable } from "./sql-table.js";

const SAMPLED_ROWS = 5000;
const MOST_COLUMNS = 200;
/** A command may be pointed at a large table that has no index for it, and nobody waits on a page for it. */
const TIMEOUT_MS = 6 * DEFAULT_TIMEOUT_MS;

/** Settings of `databaseTable`. `columns`, `spending` and the others correct what is inferred, as for a file. */
export interface DatabaseTableOptions
  extends Pick<PrepareOptions, "columns" | "measures" | "groups" | "dateField" | "spending" | "locale" | "onWarning"> {
  /** Default `"all rows"`. */
  readonly scope?: SqlTableOptions["scope"];
  /** Default 30,000. */
  readonly timeoutMs?: number;
  readonly signal?: AbortSignal;
}

/**
 * Connects to PostgreSQL and infers a table's columns from its first rows, as those of a file are. It is for commands
 * and scripts: its connections close when idle, and every column can be seen. An application uses `sqlTable`.
 *
 * @throws FeedError `invalid_option`, `missing_driver`, `database_unavailable`, `database_timeout` or `database_error`.
 */
export async function databaseTable(url: string, table: string, options: DatabaseTableOptions = {}): Promise<SqlTable> {
  const { scope = "all rows", timeoutMs = TIMEOUT_MS, signal, ...reading } = options;
  const from = tableName(table);
  const rows = sql`${from} where ${scopeOf(scope)}`;
  const db = await connect(url, timeoutMs);
  const { key, types, sample } = await readOnly({ db, timeoutMs, timeZone: undefined }, signal, async (select) => {
    const found = await readNames(select, table);
    const storage = await readStorage(select, from, found.names);
    return { key: found.key, types: storage.types, sample: await readSample(select, rows, storage.types, found.key) };
  });
  return sqlTable(db, { table, scope, key, timeoutMs, columns: inferColumns(sample, types, reading) });
}

async function connect(url: string, timeoutMs: number): Promise<Database> {
  // The URL is never quoted, since it may hold a password.
  if (!/^postgres(ql)?:\/\//i.test(url) || !URL.canParse(url.replace("@/", "@localhost/"))) {
    const example = "postgres://user:password@host:5432/name";
    throw invalidOption(
      `The database (--database) must be a URL such as ${example}, with any of : / ? # @ % in the password escaped.`,
    );
  }
  const { default: pg } = await import("pg").catch(() => {
    throw new FeedError("missing_driver", 'Reading a database needs the packages "pg" and "kysely". Install them.');
  });
  const pool = new pg.Pool({
    connectionString: url,
    max: 4,
    allowExitOnIdle: true,
    connectionTimeoutMillis: timeoutMs,
  });
  // A lost connection fails its query. Without these listeners it would also end the process.
  const ignore = (): void => {};
  pool.on("error", ignore).on("connect", (client) => client.on("error", ignore));
  return new Kysely({ dialect: new PostgresDialect({ pool }) });
}

/** The columns that hold something to read, and the primary key if it is one column. */
async function readNames(select: Select, table: string): Promise<{ names: string[]; key: string | undefined }> {
  const quoted = table.split(".").map((part) => `"${part.replaceAll('"', '""')}"`);
  const isKey = sql`exists (select from pg_index where indrelid = attrelid and indisprimary and indnatts = 1 and indkey[0] = attnum)::text`;
  const found = await select(sql`select ${numbered([sql`attname::text`, isKey])} from pg_attribute
    where attrelid = ${quoted.join(".")}::regclass and attnum > 0 and not attisdropped
    and atttypid not in ('bytea'::regtype, 'json'::regtype, 'jsonb'::regtype, 'tsvector'::regtype) order by attnum limit ${MOST_COLUMNS}`);
  return { names: found.map(([name = ""]) => name), key: found.find(([, own]) => own === "true")?.[0] };
}

async function readSample(
  select: Select,
  rows: Sql,
  types: ReadonlyMap<string, StoredType>,
  key: string | undefined,
): Promise<object[]> {
  const columns = [...types];
  const cells = columns.map(([name, type]) => {
    if (isTemporal(type)) return isoText(sql.id(name), type);
    return isNumeric(type) ? sql`${exactNumber(sql.id(name), type)}::text` : sql`left(${sql.id(name)}::text, 500)`;
  });
  const order = key === undefined ? sql`` : sql`order by ${sql.id(key)}`;
  const found = await select(sql`select ${numbered(cells)} from ${rows} ${order} limit ${SAMPLED_ROWS}`);
  const cellOf = (text: string | undefined, type: StoredType): unknown =>
    text ? (isNumeric(type) ? Number(text) : text) : null;
  return found.map((row) => Object.fromEntries(columns.map(([name, type], at) => [name, cellOf(row[at], type)])));
}

function inferColumns(
  sample: readonly object[],
  types: ReadonlyMap<string, StoredType>,
  reading: PrepareOptions,
): Record<string, ColumnDescription> {
  const prepared = prepareData(sample, reading);
  const inferred = describeColumns(prepared) as Readonly<Record<string, ColumnDescription>>;
  const [{ date, groups = [], columns = [] } = {}] = prepared.tables;
  const textFields = new Set(
    columns.flatMap((column) => (column.type === "text" && column.labels.length > 1 ? column.field : [])),
  );
  // The first date and the first category are the ones that lead.
  const fields = new Set([date?.field, ...groups.map(({ field }) => field), ...types.keys()]);
  const described = [...fields].flatMap((field) => {
    const type = field === undefined ? undefined : types.get(field);
    if (field === undefined || !type) return [];
    const description = Object.hasOwn(inferred, field) ? (inferred[field] as ColumnDescription) : {};
    // Digits that were read as text, such as a user's number, must not become a measure.
    const isCode = isNumeric(type) && textFields.has(field);
    if (isCode) return [[field, { role: "text", ...description }] as const];
    if (roleFits(description.role, type)) return [[field, description] as const];
    const message = `"${field}" is stored as ${type}, so it cannot have the role ${description.role}. Convert it in a view.`;
    reading.onWarning?.({ code: "value_left_out", message });
    return [[field, {}] as const];
  });
  return Object.fromEntries(described);
}
