import { type ColumnDescription, type ColumnDescriptions, FeedError } from "@feed/core";
import { tableKit } from "@feed/core/kit";
import { type Expression, isExpression, type RawBuilder, type SqlBool, sql } from "kysely";

export const DEFAULT_TIMEOUT_MS = 5000;
const OPTIONS = ["table", "columns", "scope", "key", "timeoutMs"];

type ScopeValue = string | number | bigint | boolean;

/** What of a database a request may see. */
export interface SqlTableOptions {
  /** A table or a view, as `transactions` or `bank.transactions`. */
  readonly table: string;
  /** The only columns that a query can name, each with its role. */
  readonly columns: ColumnDescriptions;
  /**
   * The rows that this request may see: the value or values that some columns must have, a Kysely expression, or
   * `"all rows"`. Its columns need not be among `columns`.
   */
  readonly scope: Readonly<Record<string, ScopeValue | readonly ScopeValue[]>> | Expression<SqlBool> | "all rows";
  /** The column that gives the rows their order, which settles ties. Default: the first with the role `id`. */
  readonly key?: string;
  /** The time limit of each query. Default 5,000. */
  readonly timeoutMs?: number;
}

/** Options that were checked, and copied so that a later change to them changes nothing. */
export interface Declaration {
  readonly table: string;
  readonly from: RawBuilder<unknown>;
  readonly scope: RawBuilder<unknown>;
  readonly columns: ReadonlyMap<string, ColumnDescription>;
  readonly key: string | undefined;
  readonly timeoutMs: number;
}

export function invalidOption(message: string): FeedError {
  return new FeedError("invalid_option", message);
}

export function tableName(table: unknown): RawBuilder<unknown> {
  if (typeof table === "string" && /^[^.]+(\.[^.]+)?$/.test(table)) return sql.id(...table.split("."));
  throw invalidOption('table (--table) must name a table or a view, such as "transactions" or "bank.transactions".');
}

export function declare(options: SqlTableOptions): Declaration {
  const unknown = Object.keys(options).find((name) => !OPTIONS.includes(name));
  if (unknown) throw invalidOption(`A SQL table has no option "${unknown}". It has ${OPTIONS.join(", ")}.`);
  const { table, timeoutMs = DEFAULT_TIMEOUT_MS } = options;
  if (!Number.isInteger(timeoutMs) || timeoutMs < 1 || timeoutMs > 2 ** 30) {
    throw invalidOption("timeoutMs must be a whole number of milliseconds, at least 1.");
  }
  const columns = tableKit.checkedDescriptions(options.columns);
  if (columns.size === 0)
    throw invalidOption('columns must name the columns that may be seen, as in { date: "date" }.');
  const key = options.key ?? [...columns].find(([, { role }]) => role === "id")?.[0];
  return { table, from: tableName(table), scope: scopeOf(options.scope), columns, key, timeoutMs };
}

/** A scope that is missing, or has a missing value, is refused: taken as "no limit" it would show every user's rows. */
export function scopeOf(scope: SqlTableOptions["scope"]): RawBuilder<unknown> {
  if (scope === "all rows") return sql`true`;
  if (isExpression(scope)) return sql`(${scope})`;
  const entries = typeof scope === "object" && scope !== null && !Array.isArray(scope) ? Object.entries(scope) : [];
  if (entries.length === 0) {
    throw invalidOption('scope must say which rows this request may see, as in { user_id: 42 }, or be "all rows".');
  }
  const tests = entries.map(([column, given]) => {
    const values: unknown[] = [given].flat();
    if (!values.every((value) => ["string", "number", "bigint", "boolean"].includes(typeof value))) {
      throw invalidOption(`The scope of "${column}" must be a text, a number, true or false, or a list of those.`);
    }
    return values.length === 0 ? sql`false` : sql`${sql.id(column)} in (${sql.join(values)})`;
  });
  return sql`(${sql.join(tests, sql` and `)})`;
}
