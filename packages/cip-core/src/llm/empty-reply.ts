import { CipError } from "../errors.js";
import type { ProviderFinish } from "./provider.js";

/** Fails where a reply ran into the token limit before its first word or tool call, as one that is all thinking does. */
export function checkHasOutput(provider: string, { finishReason, parts }: ProviderFinish, hasText: boolean): void {
  if (finishReason !== "length" || hasText || parts?.some(({ type }) => type === "tool_call")) return;
  throw new CipError(
    "provider_empty_reply",
    `The ${provider} provider reached the token limit before it wrote an answer. Raise maxTokens, or lower the model's effort.`,
  );
}
