import { GROUNDINGS, type Grounding } from "./grounding.js";
import { isBoolean, isNumber, isText, listOf, objectOf, recordOf, type Shape } from "./shapes.js";

/** A value in an answer that came from a formula on the evidence. Offsets index the answer; `end` is exclusive. */
export interface Reference {
  readonly start: number;
  readonly end: number;
  /** What stood between the braces, such as `E007.total_spent`. */
  readonly formula: string;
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
  /** Stretches of the answer that make no claim about the evidence, such as an emergency number. They are not judged. */
  readonly exemptSpans?: readonly { readonly start: number; readonly end: number }[];
  /** Your own texts, whose figures an answer may repeat in other words. They cannot overrule the evidence. */
  readonly exemptFiguresOf?: readonly string[];
  /** A refusal sentence of your own, as for another language. It counts beside the standard one. */
  readonly refusal?: string;
  /** Today's date, as `2026-06-30`. It gives "last month" and a formula's `today` their meaning. */
  readonly today?: string;
  /** The values that code put into the answer. Each is worked out again, and the words around it are judged. */
  readonly references?: readonly Reference[];
}

export const OPTION_SHAPES: Record<keyof VerifyOptions, Shape> = {
  level: (value) => value === "figures" || value === "citations",
  question: isText,
  grounding: (value) => GROUNDINGS.some((mode) => mode === value),
  requireCitations: isBoolean,
  aliases: recordOf(listOf(isText)),
  locale: isText,
  exempt: listOf(isText),
  exemptSpans: listOf(objectOf({ start: isNumber, end: isNumber })),
  exemptFiguresOf: listOf(isText),
  refusal: isText,
  today: isText,
  references: listOf(objectOf({ start: isNumber, end: isNumber, formula: isText })),
};
