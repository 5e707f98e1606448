import type { FeedDocument, VerificationReport, VerifyOptions } from "@feed/core";

/** One answer to check. */
export interface Case {
  readonly id: string;
  readonly doc: FeedDocument;
  readonly answer: string;
  readonly question?: string;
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
}

/** An outcome in a few words. */
export function verdictOf({ failed, expect }: Outcome): string {
  if (expect === "fail") return failed ? "failed, as expected" : "passed, but was expected to fail";
  return failed ? "failed" : "passed";
}

/** A batch in one sentence. */
export function summaryOf(outcomes: readonly Outcome[]): string {
  const good = outcomes.filter(({ ok }) => ok).length;
  const verb = outcomes.some(({ expect }) => expect === "fail") ? "came out as expected" : "passed";
  return `${good} of ${outcomes.length} ${outcomes.length === 1 ? "answer" : "answers"} ${verb}.`;
}
