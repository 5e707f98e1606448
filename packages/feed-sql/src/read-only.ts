import { type Kysely, type RawBuilder, sql } from "kysely";
import { timedOut, toDatabaseError } from "./errors.js";

/** How long after its own time limit a server may take to say so, before we stop waiting for it. */
const GRACE_MS = 250;

// biome-ignore lint/suspicious/noExplicitAny: Kysely's own way to say "with any tables"
export type Database = Kysely<any>;

/** Runs one statement, and gives each row's values in the order of its columns, as text. NULL is `""`. */
export type Select = (statement: RawBuilder<unknown>) => Promise<string[][]>;

/** Where and how statements run. */
export interface Connection {
  readonly db: Database;
  readonly timeoutMs: number;
  readonly timeZone: string | undefined;
}

/** Does some work in one read-only snapshot. It ends at the time limit or when aborted, on the server as well. */
export async function readOnly<Result>(
  { db, timeoutMs, timeZone = "UTC" }: Connection,
  signal: AbortSignal | undefined,
  work: (select: Select) => Promise<Result>,
): Promise<Result> {
  signal?.throwIfAborted();
  // A name finds the statement to cancel also behind a pooler, where a process id may be another client's by then.
  const name = `cip-feed ${crypto.randomUUID()}`;
  const begin = sql`begin isolation level repeatable read read only; set local statement_timeout = ${sql.lit(timeoutMs)};
    set local timezone = ${sql.lit(timeZone)}; set local application_name = ${sql.lit(name)}; set local jit = off`;
  let state: "waiting" | "running" | "over" = "waiting";
  let stop: (reason: unknown) => void = () => {};
  const abort = (): void => stop(signal?.reason);
  const timer = setTimeout(() => stop(timedOut(timeoutMs)), timeoutMs + GRACE_MS);
  signal?.addEventListener("abort", abort);

  const outcome = new Promise<Result>((resolve, reject) => {
    const fail = (error: unknown): void => reject(toDatabaseError(error, timeoutMs));
    stop = (reason) => {
      const cancel = sql`select pg_cancel_backend(pid) from pg_stat_activity where application_name = ${name}`;
      // If this fails too, the server's own time limit ends the statement.
      if (state === "running") cancel.execute(db).catch(() => {});
      state = "over";
      reject(reason);
    };
    const inTransaction = async (connection: Database): Promise<void> => {
      if (state === "over") return;
      state = "running";
      const select: Select = async (statement) => {
        if (state === "over") throw timedOut(timeoutMs);
        return (await statement.execute(connection)).rows.map((row) => Object.values(row as object).map(asText));
      };
      try {
        await begin.execute(connection);
        resolve(await work(select));
      } catch (error) {
        fail(error);
      } finally {
        state = "over";
        await sql`rollback`.execute(connection);
      }
    };
    db.connection().execute(inTransaction).catch(fail);
  });
  try {
    return await outcome;
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
  }
}

/** Statements give text, but a plugin of the application may have parsed a cell that looks like JSON. */
function asText(value: unknown): string {
  return value === null ? "" : typeof value === "object" ? JSON.stringify(value) : String(value);
}

/** A select list whose names keep their order and pass through any plugin that renames columns. */
export function numbered(values: readonly RawBuilder<unknown>[]): RawBuilder<unknown> {
  return sql.join(values.map((value, at) => sql`${value} as ${sql.raw(`v${at}`)}`));
}
