import type { VerificationReport, VerifyOptions } from "@feed/core";
import type { Evidence } from "./evidence.js";

/** One answer to check. */
export interface Case extends Evidence {
  readonly id: string;
  readonly answer: string;
  /** They outrank the flags. */
  readonly options?: VerifyOptions;
  readonly expect?: "pass" | "fail";
  /** The file that holds the answer. */
  readonly file: string;
  /** Its line there, where the answer is a JSON string and so has no lines of its own in the file. */
  readonly line?: number;
}

/** A checked answer. */
export interface Outcome extends Case {
  readonly options: VerifyOptions;
  readonly report: VerificationReport;
  /** Whether the answer failed, by the report and `--fail-on`. */
  readonly failed: boolean;
  /** Whether it came out as expected, which is to pass unless the case says otherwise. */
  readonly ok: boolean;
  /** It is not `ok`, and the baseline has all that is wrong with it. */
  readonly isKnown: boolean;
}

/** An outcome in a few words. */
export function verdictOf({ failed, expect, isKnown }: Outcome): string {
  const known = isKnown ? ", as in the baseline" : "";
  if (expect === "fail") return failed ? "failed, as expected" : `passed, but was expected to fail${known}`;
  return failed ? `failed${known}` : "passed";
}

/** Whether someone has to look at it. */
export function isNewFailure({ ok, isKnown }: Outcome): boolean {
  return !ok && !isKnown;
}
