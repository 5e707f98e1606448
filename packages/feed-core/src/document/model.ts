/** How closely a reader must keep to the evidence. */
export type Grounding = "strict" | "standard" | "open";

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
}

/** A statement that rests on evidence, with the decision that follows from it. */
export interface Claim {
  readonly id: string;
  readonly text: string;
  readonly evidence: readonly string[];
  readonly decision?: string;
}

/** Settings of `verify` and `cite`. They are plain JSON, so that a document can keep them. */
export interface VerifyOptions {
  /** `"citations"` checks only that cited ids exist and that a strict answer cites or declines. Default `"figures"`. */
  readonly level?: "figures" | "citations";
  /** Figures repeated from the question are no invention, though they cannot overrule the evidence. */
  readonly question?: string;
  /** Overrides the document's mode. */
  readonly grounding?: Grounding;
  /** `false` checks an uncited answer against the whole document, at the mode's full severity. */
  readonly requireCitations?: boolean;
  /** Words for cryptic field keys, such as `{ QTY: ["units"] }`. */
  readonly aliases?: Readonly<Record<string, readonly string[]>>;
  /** Settles `1.234` and `03/04`. By default any reading that the evidence supports counts. */
  readonly locale?: string;
  /** Passages that no model wrote, such as disclaimers. They are not judged where they stand word for word. */
  readonly exempt?: readonly string[];
  /** A refusal sentence of your own, as for another language. It counts beside the standard one. */
  readonly refusal?: string;
}

/** The answer that a document was emitted for, with all that is needed to check it again. */
export interface RecordedAnswer {
  readonly text: string;
  /** The defaults of `verify` on this document. */
  readonly options: VerifyOptions;
  /** Ids of the claims that were taken from the answer. The verifier ignores them: an answer is never its own support. */
  readonly claims: readonly string[];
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
