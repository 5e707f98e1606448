import { setTimeout } from "node:timers/promises";
import { CipError } from "../errors.js";

/** The error for a call that its caller aborted. */
export function abortedError(signal: AbortSignal): CipError {
  return new CipError("aborted", "The call was aborted.", { cause: signal.reason });
}

export function throwIfAborted(signal: AbortSignal | undefined): void {
  if (signal?.aborted) throw abortedError(signal);
}

/** Waits, unless the signal ends the wait first. */
export async function pause(milliseconds: number, signal: AbortSignal | undefined): Promise<void> {
  await setTimeout(milliseconds, undefined, { signal }).catch(() => throwIfAborted(signal));
}
