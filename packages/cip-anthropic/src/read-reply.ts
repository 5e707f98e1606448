import type Anthropic from "@anthropic-ai/sdk";
import { CipError, type FinishReason, type VendorPart, type VendorUpdate } from "@cip/core";

/** Any other reason leaves the reply without an end, so that it is not taken for complete. */
const FINISH_REASONS = new Map<Anthropic.StopReason | null, FinishReason>([
  ["end_turn", "stop"],
  ["stop_sequence", "stop"],
  ["tool_use", "stop"],
  ["max_tokens", "length"],
  ["model_context_window_exceeded", "length"],
  ["pause_turn", "length"],
  ["refusal", "refusal"],
]);

export function readMessage({ content, model, stop_reason, usage }: Anthropic.Message): VendorUpdate {
  return {
    text: content.map((block) => (block.type === "text" ? block.text : "")).join(""),
    parts: content.flatMap(toParts),
    model,
    finishReason: finishReason(stop_reason ?? "end_turn"),
    ...readUsage(usage),
  };
}

export async function* readEvents(events: AsyncIterable<Anthropic.RawMessageStreamEvent>): AsyncIterable<VendorUpdate> {
  const blocks = new Map<number, Anthropic.ContentBlock>();
  for await (const event of events) {
    if (event.type === "message_start") {
      yield { model: event.message.model, ...readUsage(event.message.usage) };
    } else if (event.type === "content_block_start") {
      blocks.set(event.index, event.content_block);
      yield event.content_block.type === "text" ? { text: event.content_block.text } : {};
    } else if (event.type === "content_block_delta") {
      extend(blocks.get(event.index), event.delta);
      // An empty update still shows that the model is at work.
      yield event.delta.type === "text_delta" ? { text: event.delta.text } : {};
    } else if (event.type === "message_delta") {
      const parts = [...blocks.values()].flatMap(toParts);
      yield { parts, finishReason: finishReason(event.delta.stop_reason), ...readUsage(event.usage) };
    }
  }
}

function extend(block: Anthropic.ContentBlock | undefined, delta: Anthropic.RawContentBlockDelta): void {
  if (block?.type === "text" && delta.type === "text_delta") block.text += delta.text;
  else if (block?.type === "thinking" && delta.type === "thinking_delta") block.thinking += delta.thinking;
  else if (block?.type === "thinking" && delta.type === "signature_delta") block.signature = delta.signature;
  // A call opens with an empty object, which its JSON text then replaces.
  else if (block?.type === "tool_use" && delta.type === "input_json_delta")
    block.input = (typeof block.input === "string" ? block.input : "") + delta.partial_json;
}

function toParts(block: Anthropic.ContentBlock): VendorPart[] {
  switch (block.type) {
    case "text":
      return block.text ? [{ type: "text", text: block.text }] : [];
    case "thinking":
    case "redacted_thinking":
      return [{ type: "thinking", provider: "anthropic", block }];
    case "tool_use":
      return [{ type: "tool_call", id: block.id, name: block.name, arguments: block.input }];
    default:
      return [];
  }
}

function finishReason(reason: Anthropic.StopReason | null): FinishReason | undefined {
  if (reason !== "schema_enforcement_failed") return FINISH_REASONS.get(reason);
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
