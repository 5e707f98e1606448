import type { CipResult, PreparedRun, RunOptions } from "@cip/core";
import type { EvidenceOptions, FeedDocument, Grounding, VerificationReport, VerifyOptions } from "@feed/core";
import type { RemovedStatement } from "./check-block.js";

/** How answers are grounded. Set them on a `GroundedCIP`, or for one request. */
export interface GroundingOptions extends Pick<VerifyOptions, "aliases" | "locale"> {
  /** Default: a supplied document's mode, else `"strict"`. */
  readonly grounding?: Grounding;
  /** `"remove"` also withholds a statement that only drew a warning. Default `"keep"`. */
  readonly onUncertain?: "keep" | "remove";
  /** How data becomes evidence. By default it is bounded to 400 blocks and 60,000 characters. */
  readonly evidence?: Omit<EvidenceOptions, "grounding">;
  /** Evidence to answer from in place of `dataContext`. */
  readonly document?: FeedDocument;
}

/** The settings of one grounded request. */
export interface GroundedRunOptions extends RunOptions, GroundingOptions {}

/** An answer whose figures were checked before it was released. */
export interface GroundedResult extends CipResult {
  /** The verdict on `response.content`. */
  readonly verification: VerificationReport;
  /** What the model said and the reader did not get. */
  readonly removed: readonly RemovedStatement[];
  /** The evidence with the answer, from which anyone can repeat the check. */
  readonly document: FeedDocument;
  /** The answer without citation marks, for display or speech. */
  readonly plainContent: string;
}

/** A grounded request up to the point where the model would be called. */
export interface GroundedPreparedRun extends PreparedRun {
  /** The evidence in the prompt. Unset where there is no data or no prompt. */
  readonly document?: FeedDocument;
  /** The options with which `verify` judges a draft as a run would. */
  readonly verifyOptions: VerifyOptions;
  /** Give this to the next request to keep the evidence's ids. */
  readonly runnerState?: unknown;
}
