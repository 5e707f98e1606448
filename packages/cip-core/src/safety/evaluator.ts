import type { DomainConfig } from "../domain/domain-config.js";
import type { Scaffold } from "../scaffold/scaffold.js";

/** What follows a violation: the text is redacted, the answer ends there, or the model is asked again. */
export type OnViolation = "redact" | "halt" | "retry";

/** How much text a check needs. A block is a paragraph, or a list or table with its lead-in. */
export type TextUnit = "sentence" | "block" | "answer";

/** An evaluator's answer for one unit of text. */
export type Verdict =
  | { readonly action: "pass" }
  /** Releases the text and reports `reason`. */
  | { readonly action: "flag"; readonly reason: string }
  /** Releases `text` instead. This is a repair, not a violation. */
  | { readonly action: "replace"; readonly text: string; readonly reason?: string }
  /** A violation. A retry tells the model `reason`; redacting puts `replacement`, if given, where the redaction message would go. */
  | { readonly action: "block"; readonly reason: string; readonly replacement?: string };

/** What an evaluator knows of the request. Checks that are used alone have no input and no scaffold. */
export interface EvaluationContext {
  readonly input?: string;
  readonly scaffold?: Scaffold;
  /** The domain in force for that scaffold. */
  readonly config?: DomainConfig;
  /** The request's data, without its private fields. */
  readonly data?: unknown;
  /** 1 for the first reply, 2 for a retry. */
  readonly attempt: number;
  readonly signal?: AbortSignal;
}

/** An evaluator at work on one reply. `released` is the part of that reply which has already passed. */
export interface Evaluation {
  check(text: string, released: string): Verdict | Promise<Verdict>;
  /** Returns text to add at the end of the answer, before the disclaimers. An open code block in `released` is closed. */
  finish?(released: string): string | undefined | Promise<string | undefined>;
}

/** A check of your own, run beside the domain's rules. One that throws blocks. */
export interface Evaluator {
  readonly name: string;
  readonly unit: TextUnit;
  /** Overrides the run's `onViolation` for this evaluator's violations. */
  readonly onViolation?: OnViolation;
  /** Called afresh for each attempt. */
  start(context: EvaluationContext): Evaluation;
}
