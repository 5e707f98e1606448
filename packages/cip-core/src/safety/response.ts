import type { FinishReason, Usage } from "../llm/provider.js";

/** One intervention of a rule or an evaluator. It never holds the offending text. */
export interface GuardrailFlag {
  readonly kind:
    | "phrase"
    | "pattern"
    | "personal_data"
    | "markup"
    | "evaluator"
    | "escalation"
    | "escalation_trigger"
    | "disclaimer";
  /** The name of the rule, evaluator or escalation. */
  readonly rule: string;
  readonly action: "flagged" | "replaced" | "masked" | "redacted" | "halted" | "retried" | "escalated" | "appended";
  /** Where it applied, as offsets into the model's reply. */
  readonly span?: { readonly start: number; readonly end: number };
  /** What an evaluator gave as its reason. */
  readonly reason?: string;
}

/** The answer as it was released. */
export interface CipResponse {
  readonly content: string;
  /** The passages of `content` that no model wrote: escalation replies, redaction messages, disclaimers, footers. */
  readonly addedTexts: readonly string[];
  readonly guardrailFlags: readonly GuardrailFlag[];
  readonly contextExports: Readonly<Record<string, unknown>>;
  /** Summed over all calls of the model. */
  readonly usage: Usage;
  /** Unset when no model was called, or its reply was cut off before it said. */
  readonly model: string | undefined;
  readonly finishReason: FinishReason | "halted" | "escalated" | "error";
}
