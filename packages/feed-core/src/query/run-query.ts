import { FeedError } from "../errors.js";
import { chooseTable, planQuery } from "./plan/plan-query.js";
import { readInput } from "./plan/read-input.js";
import type { QueryTable } from "./query-table.js";
import { type QueryResult, runPlan } from "./result/run-plan.js";

/**
 * Runs a call of the `query` tool on the table that it names.
 *
 * @throws FeedError `invalid_query` or `invalid_formula`, with a message for the model.
 */
export async function runQuery(
  tables: readonly QueryTable[],
  call: unknown,
  { timeZone, signal }: { readonly timeZone?: string; readonly signal?: AbortSignal },
): Promise<QueryResult> {
  signal?.throwIfAborted();
  const input = readInput(call);
  const table = chooseTable(tables, input);
  return runPlan(table, planQuery(table.info, input, timeZone), signal);
}

/** Whether an error is the fault of a call, which the model is told of, and not of the data or the request. */
export function isBadCall(error: unknown): error is FeedError {
  return error instanceof FeedError && (error.code === "invalid_query" || error.code === "invalid_formula");
}
