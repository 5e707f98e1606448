import { type DomainMessages, Guard, type SafetyRules } from "@cip/core";
import { checkKnownOptions, messagesFor } from "@cip/core/kit";
import type { LanguageModelMiddleware } from "ai";
import { type EvidenceSettings, evidenceOfCall } from "./call-evidence.js";
import { checkingMiddleware } from "./checking-middleware.js";
import { type CheckOptions, GroundedCall } from "./grounded-call.js";
import { hidingReasoning } from "./reasoning.js";

/** The settings of `groundingMiddleware`. */
export interface GroundingMiddlewareOptions extends CheckOptions, EvidenceSettings {
  /** Safety rules and escalations, as for `guardMiddleware`. They read the text with its references resolved. */
  readonly rules?: SafetyRules;
  /** The fixed texts, such as the mark for a withheld statement. */
  readonly messages?: DomainMessages;
  /** Passes on the text of the model's reasoning, which nobody checks. */
  readonly showReasoning?: boolean;
}

const OPTIONS: Record<keyof GroundingMiddlewareOptions, true> = {
  aliases: true,
  evaluators: true,
  grounding: true,
  locale: true,
  messages: true,
  now: true,
  onFlag: true,
  onReport: true,
  onUncertain: true,
  receiptWords: true,
  rules: true,
  showReasoning: true,
  sources: true,
  timeZone: true,
  uncheckedKeys: true,
};

/**
 * Middleware for the AI SDK's `wrapLanguageModel`. It releases a statement only if the tool results and sources of the
 * same call confirm its figures, and leaves a mark in place of any other.
 */
export function groundingMiddleware(options: GroundingMiddlewareOptions = {}): LanguageModelMiddleware {
  checkKnownOptions(options, OPTIONS, "groundingMiddleware");
  const config = { ...options.rules, ...(options.messages && { messages: options.messages }) };
  const guard = new Guard(config);
  const messages = messagesFor(config, options.locale);
  const { translations, ...fixed } = messages;
  const fixedTexts = [...Object.values(fixed), ...(config.escalations ?? []).map(({ reply }) => reply)];
  const checking = checkingMiddleware(guard, options.onFlag, async (call) => {
    const evidence = await evidenceOfCall(call.params, options);
    return new GroundedCall({ ...call, evidence, guard, messages, fixedTexts, options });
  });
  return options.showReasoning ? checking : hidingReasoning(checking);
}
