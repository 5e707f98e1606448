import type { CipResult, PreparedRun, RunOptions } from "@cip/core";
import type {
  EvidenceOptions,
  EvidenceSessionOptions,
  FeedDocument,
  Grounding,
  ReceiptWords,
  Source,
  VerificationReport,
  VerifyOptions,
} from "@feed/core";
import type { Gap, RemovedStatement } from "./gate/answer-record.js";
import type { ReaderView, ReleasedFigure } from "./gate/reader-view.js";

/** How answers are grounded. Set them on a `GroundedCIP`, or for one request. */
export interface GroundingOptions
  extends Pick<VerifyOptions, "aliases">,
    Pick<RunOptions, "tools" | "locale">,
    Pick<EvidenceOptions, "columns"> {
  /** Default: a supplied document's mode, else `"strict"`. */
  readonly grounding?: Grounding;
  /** In `standard` and `open` grounding, `"remove"` also withholds a figure that only drew a warning. */
  readonly onUncertain?: "keep" | "remove";
  /** How data is read. `maxCharacters` bounds what the model starts with. */
  readonly evidence?: Omit<EvidenceOptions, "grounding">;
  /** Evidence of your own, beside any `dataContext`. Its blocks keep their ids. */
  readonly document?: FeedDocument;
  /** Documents that the model can search, as for `evidenceFromSources`. */
  readonly sources?: readonly Source[];
  /** A date such as `"2026-06-30"`, or an instant. Default: the clock. */
  readonly now?: string | Date;
  /** An IANA name such as `"Europe/Berlin"`. It decides today's date, and the day and hour of a timestamp. */
  readonly timeZone?: string;
  /** Words for receipts, in place of the English ones. */
  readonly receiptWords?: ReceiptWords;
  /** How many of the records behind a total come with its figure, newest first. Default 0. */
  readonly receiptRows?: number;
}

/** The settings of one grounded request. */
export interface GroundedRunOptions extends Omit<RunOptions, "grounder">, GroundingOptions {
  /** For `prepare`: whether the model that will get the prompt can call tools. Default: as the provider says. */
  readonly takesTools?: boolean;
}

/** How far a prepared request has come, and the room that is left for its tools. */
export type EvidenceSoFar = Required<Pick<EvidenceSessionOptions, "question" | "shown">> &
  Pick<EvidenceSessionOptions, "title" | "maxCalls" | "maxResultCharacters">;

/** An answer whose figures were checked before it was released. */
export interface GroundedResult extends CipResult {
  /** The verdict on `response.content`. */
  readonly verification: VerificationReport;
  /** What the model said and the reader did not get. It holds the wrong figures: log it, do not show it. */
  readonly removed: readonly RemovedStatement[];
  /** The evidence with the answer, from which anyone can repeat the check. */
  readonly document: FeedDocument;
  /** The answer without citation marks, for display or speech. */
  readonly plainContent: string;
  /** Each figure with its receipt. Offsets index `plainContent`. */
  readonly figures: readonly ReleasedFigure[];
  /** Those of `figures` that nobody checked. Always empty in strict grounding. */
  readonly unchecked: readonly ReleasedFigure[];
  /** Where marks stand for what was withheld. Offsets index `plainContent`. */
  readonly gaps: readonly Gap[];
}

/** Released text with its figures and gaps, whose offsets index `plainText`. A consumer may see all of it. */
export interface GroundedChunk extends ReaderView {
  readonly type: "chunk";
  readonly text: string;
}

/** Checked text as it is released, then one last event with the result. */
export type GroundedEvent = GroundedChunk | { readonly type: "final" | "halted"; readonly result: GroundedResult };

/** A grounded request up to the point where the model would be called. */
export interface GroundedPreparedRun extends PreparedRun {
  /** The evidence in the prompt. Unset where there is no prompt. */
  readonly document?: FeedDocument;
  /** The options with which `verify` judges a draft as a run would. */
  readonly verifyOptions: VerifyOptions;
  /** Give this to the next request to keep the evidence and its ids. */
  readonly runnerState?: unknown;
}
