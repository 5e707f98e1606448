import type { Breakdown } from "@feed/core/kit";

/** A stretch of an event's `text`. `end` is exclusive. */
export interface TextSpan {
  readonly start: number;
  readonly end: number;
}

/** A figure that was released, with where it came from. */
export interface ShownFigure extends TextSpan {
  /** False only where `standard` or `open` grounding let a figure through that nobody checked. */
  readonly checked: boolean;
  readonly receipt?: string;
  /** The `id` of an earlier `rows` event. */
  readonly rows?: string;
}

/** What a consumer's page is told of an answer. No event holds the prompt, the evidence or what was withheld. */
export type AnswerEvent =
  /** The data is being looked up. */
  | { readonly type: "progress" }
  /** The next piece of the answer, in Markdown. `gaps` are the marks that stand for what was withheld. */
  | {
      readonly type: "text";
      readonly text: string;
      readonly figures: readonly ShownFigure[];
      readonly gaps: readonly TextSpan[];
    }
  /** The newest of the rows that a figure was computed from. */
  | { readonly type: "rows"; readonly id: string; readonly rows: readonly Readonly<Record<string, string>>[] }
  | { readonly type: "breakdown"; readonly breakdown: Breakdown }
  | { readonly type: "done" }
  /** Ends an answer that failed. The message is left out, since it is for the developer. */
  | { readonly type: "error"; readonly code: string; readonly retryable: boolean };
