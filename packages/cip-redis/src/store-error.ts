import { CipError } from "@cip/core";
import { isReadOnly } from "./connection.js";

/** Answers of Redis that no retry will change, by their first word. */
const LASTING_FAULTS: ReadonlyMap<string, string> = new Map([
  ["NOAUTH", "Redis wants a password. Put it in the URL."],
  ["WRONGPASS", "Redis did not accept the user or password. Check the URL."],
  ["NOPERM", "This Redis user may not run HMGET, HGET, HSET, EXPIRE, DEL, TIME and EVAL on these keys. Check its ACL."],
  ["WRONGTYPE", "Something else is stored under this conversation's key. Choose another keyPrefix."],
  ["MOVED", "This is a node of a Redis Cluster, so give redisStore a { client } from createCluster."],
  ["ERR", "Redis rejected a command. Check the URL's password and database, and that Redis is version 6 or later."],
]);

/** Our own words for a client's error, whose message may quote a command with its password or state. */
export function storeError(error: unknown): CipError {
  if (error instanceof CipError) return error;
  if (isReadOnly(error)) return unavailable("this Redis is a read-only replica");
  const { message = "", code } = Object(error) as NodeJS.ErrnoException;
  const word = /^[A-Z]{3,12}\b/.exec(message)?.[0];
  const fault = message.startsWith("ERR max number of clients") ? undefined : LASTING_FAULTS.get(word ?? "");
  return fault ? new CipError("store_misconfigured", fault) : unavailable(code ?? word ?? "no connection");
}

export function unavailable(reason: string): CipError {
  const message = `The conversation store is unavailable (${reason}). Retry shortly.`;
  return new CipError("store_unavailable", message, { retryable: true });
}

export function tooLarge(size: number, maxBytes: number): CipError {
  const advice = "Give it less data, or raise the Redis store's maxBytes and timeoutMs.";
  return new CipError(
    "conversation_too_large",
    `The conversation takes ${size} bytes, of ${maxBytes} allowed. ${advice}`,
  );
}

export function aborted(signal: AbortSignal): CipError {
  return new CipError("aborted", "The call was aborted.", { cause: signal.reason });
}
