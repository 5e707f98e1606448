import type { Sentence } from "@cip-feed/text";

/** Where a statement stands. */
export interface StatementPlace {
  /** The answer up to the statement, with its list or heading mark. */
  readonly before: string;
  /** The kind of line that it opens, or `inline`. */
  readonly kind: Sentence["kind"];
  /** Whether a failure sends the model back to mend it. If not, the verdict is final. */
  readonly canRepair: boolean;
}

/** The text to release. With a `reason` the statement failed, and `text` is released only if there is no repair. */
export interface StatementVerdict {
  readonly text: string;
  readonly reason?: string;
}

/**
 * Reads an answer a statement at a time: a sentence, or a row of a table, which never ends inside `{{…}}`.
 * If a method throws, the request fails.
 */
export interface StatementCheck {
  /** Rewrites the model's text before the domain's rules see it. */
  resolve(text: string): string;
  /** Judges the text as the rules and the evaluators of sentences left it. */
  check(text: string, place: StatementPlace): StatementVerdict | Promise<StatementVerdict>;
  /** Why a statement that followed a failure would fail too. It records nothing. */
  preview?(statement: string): string | undefined;
  /** Gives a paragraph to add before the disclaimers. */
  finish?(released: string): string | undefined;
}
