import type Anthropic from "@anthropic-ai/sdk";
import type { VendorRequest } from "@cip/core";

/** The SDK's types have dropped `temperature`, which older models still take. */
type Body = Anthropic.MessageCreateParamsNonStreaming & { readonly temperature?: number };

export function requestBody(request: VendorRequest): Body {
  const { model, system, messages, maxTokens, temperature, jsonSchema, rejected } = request;
  // The system message is the same from request to request, so it is worth caching.
  const cached: Anthropic.TextBlockParam = { type: "text", text: system, cache_control: { type: "ephemeral" } };
  return {
    model,
    max_tokens: maxTokens,
    temperature,
    messages: messages.map(({ role, content }) => ({ role, content })),
    ...(system.trim() && { system: rejected.has("cache_control") ? system : [cached] }),
    ...(jsonSchema && { output_config: { format: { type: "json_schema", schema: jsonSchema.schema } } }),
  };
}
