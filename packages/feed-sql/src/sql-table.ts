import type { ExternalTable } from "@feed/core/kit";
import { openTable } from "./open-table.js";
import { declare, invalidOption, type SqlTableOptions } from "./options.js";
import type { Database } from "./read-only.js";

/** The rows of a PostgreSQL table that one request may see. It stands wherever a list of records can. */
export type SqlTable = ExternalTable;

/**
 * Declares a table on the application's own Kysely instance. It costs nothing until a request uses it, so make one
 * for each request, with that user's scope.
 *
 * @throws FeedError `invalid_option`.
 */
export function sqlTable(db: Database, options: SqlTableOptions): SqlTable {
  if (typeof db?.connection !== "function" || db.isTransaction) {
    throw invalidOption(
      "sqlTable takes a Kysely instance, and no transaction: each query runs in a read-only one of its own.",
    );
  }
  const declaration = declare(options);
  const table: SqlTable = { openTable: (context) => openTable(db, declaration, context) };
  return Object.freeze({ ...table, [Symbol.for("cip-feed.dataHandle")]: true });
}
