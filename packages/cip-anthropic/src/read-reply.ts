import type Anthropic from "@anthropic-ai/sdk";
import { CipError, type FinishReason, type VendorUpdate } from "@cip/core";

/** Any other reason is a complete reply. */
const FINISH_REASONS = new Map<Anthropic.StopReason, FinishReason>([
  ["max_tokens", "length"],
  ["model_context_window_exceeded", "length"],
  ["pause_turn", "length"],
  ["refusal", "refusal"],
]);

export function readMessage({ content, model, stop_reason, usage }: Anthropic.Message): VendorUpdate {
  const text = content.map((block) => (block.type === "text" ? block.text : "")).join("");
  return { text, model, finishReason: finishReason(stop_reason ?? "end_turn"), ...readUsage(usage) };
}

export function readEvent(event: Anthropic.RawMessageStreamEvent): VendorUpdate {
  switch (event.type) {
    case "message_start":
      return { model: event.message.model, ...readUsage(event.message.usage) };
    case "content_block_start":
      return event.content_block.type === "text" ? { text: event.content_block.text } : {};
    case "content_block_delta":
      return event.delta.type === "text_delta" ? { text: event.delta.text } : {};
    case "message_delta": {
      const reason = event.delta.stop_reason;
      return { finishReason: reason ? finishReason(reason) : undefined, ...readUsage(event.usage) };
    }
    default:
      return {};
  }
}

function finishReason(reason: Anthropic.StopReason): FinishReason {
  if (reason !== "schema_enforcement_failed") return FINISH_REASONS.get(reason) ?? "stop";
  const message = "The anthropic provider gave a reply that does not fit the JSON Schema. Retry.";
  throw new CipError("provider_bad_response", message, { retryable: true });
}

// `input_tokens` leaves out what was written to or read from the cache.
function readUsage(usage: Anthropic.MessageDeltaUsage | undefined): VendorUpdate {
  if (!usage) return {};
  const cached = (usage.cache_creation_input_tokens ?? 0) + (usage.cache_read_input_tokens ?? 0);
  const inputTokens = typeof usage.input_tokens === "number" ? usage.input_tokens + cached : undefined;
  return { inputTokens, outputTokens: usage.output_tokens };
}
