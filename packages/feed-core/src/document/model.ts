import type { Grounding } from "./grounding.js";
import type { Provenance } from "./provenance.js";
import type { VerifyOptions } from "./verify-options.js";

/** What kind of fact a block holds. */
export type EvidenceType = "data" | "quote" | "calc" | "observation" | "reference" | "image";

/** How sure the author is of a block. */
export type Confidence = "high" | "medium" | "low";

/** One numbered fact. */
export interface Evidence {
  readonly id: string;
  readonly type: EvidenceType;
  readonly confidence: Confidence;
  readonly fields: Readonly<Record<string, string>>;
  readonly note?: string;
  /** Unset in a document that was written by hand. */
  readonly provenance?: Provenance;
}

/** A statement that rests on evidence, with the decision that follows from it. */
export interface Claim {
  readonly id: string;
  readonly text: string;
  readonly evidence: readonly string[];
  readonly decision?: string;
}

/** The answer that a document was emitted for, with all that is needed to check it again. */
export interface RecordedAnswer {
  readonly text: string;
  /** The defaults of `verify` on this document. */
  readonly options: VerifyOptions;
  /** Ids of the claims that were taken from the answer. The verifier ignores them: an answer is never its own support. */
  readonly claims: readonly string[];
  /** Where a mark stands in `text` for a statement or a figure that was withheld. */
  readonly gaps?: readonly { readonly start: number; readonly end: number }[];
  /** The version of the verifier that checked it. Unset in a document of version 0.1.0. */
  readonly checkedBy?: string;
}

/** What a FEED document holds. */
export interface FeedContent {
  readonly version: string;
  readonly grounding: Grounding;
  readonly title: string;
  readonly author?: string;
  readonly created?: string;
  readonly summary?: string;
  /** Keys of the `META` block beyond the ones above. */
  readonly metadata: Readonly<Record<string, string>>;
  readonly claims: readonly Claim[];
  readonly findings: readonly string[];
  /** Blocks are only ever appended, so an index of them stays good while the length is the same. */
  readonly evidence: readonly Evidence[];
  readonly answer?: RecordedAnswer;
  /**
   * Markdown that a person added by hand, keyed by what it stands before: `claims`, `findings`, `evidence`, `end`,
   * a block's id, or `F2` for the second finding.
   */
  readonly sections?: Readonly<Record<string, string>>;
}

/** The two forms in which a document is stored. */
export type FeedFormat = "md" | "html";

/** What a strict reader replies for a point that the evidence does not cover. */
export const REFUSAL_SENTENCE = "Not supported by this document.";
