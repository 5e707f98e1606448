import { type QueryTable, type TableContext, tableKit } from "@feed/core/kit";
import { describeTable } from "./describe-table.js";
import { DatabaseError } from "./errors.js";
import type { Declaration } from "./options.js";
import { type Database, readOnly } from "./read-only.js";
import { runScan } from "./run-scan.js";

/** Reads the catalogue of the scoped rows, for one request. Nothing of it is kept for another. */
export async function openTable(db: Database, declaration: Declaration, context: TableContext): Promise<QueryTable> {
  const connection = { db, timeoutMs: declaration.timeoutMs, timeZone: context.timeZone };
  const { info, source, warnings } = await readOnly(connection, context.signal, (select) =>
    describeTable(select, declaration, context),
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
