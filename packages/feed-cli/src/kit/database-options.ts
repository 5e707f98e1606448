import { FeedError } from "@feed/core";
import { type Command, Option } from "commander";
import { type DataFlags, evidenceOptionsOf } from "./data-options.js";
import { warn } from "./warn.js";

/** The values of the flags that `addDatabaseOptions` adds. */
export interface DatabaseFlags {
  readonly database?: string;
  readonly table?: string;
}

/** Adds the flags that take the data from a database in place of `--data`. */
export function addDatabaseOptions(command: Command): Command {
  return command
    .addOption(new Option("--database <url>", "a PostgreSQL database that holds the data").conflicts("data"))
    .option("--table <name>", "the table or view of --database; all of its rows can be seen");
}

/** The table that the flags name, to stand where data does. Unset where they name none. */
export async function loadDatabase(flags: DatabaseFlags & DataFlags): Promise<unknown> {
  const { database, table } = flags;
  if (database === undefined && table === undefined) return undefined;
  if (database === undefined || table === undefined) {
    throw new FeedError("invalid_option", "--database and --table go together. Give both.");
  }
  const { databaseTable } = await import("@feed/sql").catch((cause: NodeJS.ErrnoException) => {
    if (!cause.code?.endsWith("MODULE_NOT_FOUND")) throw cause;
    throw new FeedError("missing_driver", 'Reading a database needs the packages "pg" and "kysely". Install them.');
  });
  return databaseTable(database, table, { ...(await evidenceOptionsOf(flags)), onWarning: warn });
}
