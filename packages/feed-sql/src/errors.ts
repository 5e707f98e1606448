import { FeedError } from "@feed/core";

/** The classes of SQLSTATE that say the server is down, full, restarting or busy, and nothing about the statement. */
const PASSING_STATES = /^(?:08|40|53|55P03|57|58)/;
/** These messages name a role, a database, a table or a column. Others may quote a value of the data. */
const STATES_WITH_SAFE_MESSAGES = /^(?:28|3D|3F|42|25006)/;
const QUERY_CANCELED = "57014";

/** A database failed. Its message holds no value of the data and no password. */
export class DatabaseError extends FeedError {
  override readonly name: string = "DatabaseError";
  /** Whether the same request may succeed later. */
  readonly retryable: boolean;
  /** PostgreSQL's code for the failure, if the server gave one. */
  readonly sqlState: string | undefined;

  constructor(
    code: "database_unavailable" | "database_timeout" | "database_error",
    message: string,
    sqlState?: string,
  ) {
    super(code, message);
    this.retryable = code !== "database_error";
    this.sqlState = sqlState;
  }
}

export function timedOut(timeoutMs: number): DatabaseError {
  const advice = "Try again. If it keeps happening, put an index on the scope's columns or raise timeoutMs.";
  return new DatabaseError("database_timeout", `The database did not answer within ${timeoutMs} ms. ${advice}`);
}

/** The driver's error is not kept as a cause, since it may hold the connection's settings or a row. */
export function toDatabaseError(error: unknown, timeoutMs: number): FeedError {
  if (error instanceof FeedError) return error;
  const { code, severity, message } = error as { code?: string; severity?: string; message?: string };
  const state = severity === undefined ? undefined : code;
  if (state === QUERY_CANCELED) return timedOut(timeoutMs);
  if (state === undefined && /^SASL|does not support SSL|certificate/.test(message ?? "")) {
    return new DatabaseError("database_error", `The database cannot be signed in to: ${message}.`);
  }
  if (state === undefined || PASSING_STATES.test(state)) {
    const reason = code && /^\w+$/.test(code) ? ` (${code})` : "";
    return new DatabaseError("database_unavailable", `The database cannot be reached${reason}. Try again.`, state);
  }
  const reason = STATES_WITH_SAFE_MESSAGES.test(state) ? `${message} (SQLSTATE ${state})` : `SQLSTATE ${state}`;
  const advice = /^(?:28|3D)/.test(state) ? "the connection's settings" : "the table, its columns and the scope";
  return new DatabaseError("database_error", `The database refused: ${reason}. Check ${advice}.`, state);
}
