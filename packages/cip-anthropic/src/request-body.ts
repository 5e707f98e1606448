import type Anthropic from "@anthropic-ai/sdk";
import type { MessagePart, ProviderMessage, ToolDefinition, VendorRequest } from "@cip/core";

/** The SDK's types have dropped `temperature`, which older models still take. */
type Body = Anthropic.MessageCreateParamsNonStreaming & { readonly temperature?: number };

/** Caches the prompt up to the end of the block that holds it. A request may have four. */
const CACHED = { cache_control: { type: "ephemeral" } } as const;

export function requestBody(request: VendorRequest): Body {
  const { model, system, messages, maxTokens, temperature, jsonSchema, tools, toolChoice, rejected } = request;
  const mayCache = !rejected.has("cache_control");
  const effort = request.effort as Anthropic.OutputConfig["effort"];
  const format = jsonSchema && ({ type: "json_schema", schema: jsonSchema.schema } as const);
  return {
    model,
    max_tokens: maxTokens,
    temperature,
    messages: mayCache ? cachedMessages(messages) : messages.map(toMessage),
    ...(system.trim() && { system: mayCache ? [{ type: "text", text: system, ...CACHED }] : system }),
    ...((effort || format) && { output_config: { effort, format } }),
    ...(tools && { tools: tools.map(toTool), tool_choice: toolChoice && { type: toolChoice } }),
  };
}

/** Marks the end of the data, for the next question, and the last tool result, for the next step. */
function cachedMessages(messages: readonly ProviderMessage[]): Anthropic.MessageParam[] {
  const withData = messages.findLast(({ stableLength, parts }) => stableLength && !parts);
  const sent = messages.map((message) => (message === withData ? splitAtStableEnd(message) : toMessage(message)));
  const last = sent.at(-1)?.content.at(-1);
  if (typeof last === "object" && last.type === "tool_result") Object.assign(last, CACHED);
  return sent;
}

function splitAtStableEnd({ role, content, stableLength }: ProviderMessage): Anthropic.MessageParam {
  const [stable, rest] = [content.slice(0, stableLength), content.slice(stableLength)];
  // The API refuses a blank block.
  if (!stable.trim() || !rest.trim()) return { role, content };
  return {
    role,
    content: [
      { type: "text", text: stable, ...CACHED },
      { type: "text", text: rest },
    ],
  };
}

function toMessage({ role, content, parts }: ProviderMessage): Anthropic.MessageParam {
  return { role, content: parts?.length ? parts.map(toBlock) : content };
}

function toBlock(part: MessagePart): Anthropic.ContentBlockParam {
  switch (part.type) {
    case "text":
      return { type: "text", text: part.text };
    case "thinking":
      return part.block as Anthropic.ThinkingBlockParam | Anthropic.RedactedThinkingBlockParam;
    case "tool_call":
      return { type: "tool_use", id: allowedId(part.id), name: part.name, input: part.input };
    case "tool_result":
      return {
        type: "tool_result",
        tool_use_id: allowedId(part.callId),
        content: part.content,
        is_error: part.isError,
      };
  }
}

/** After a fallback, the history holds another vendor's ids. */
function allowedId(id: string): string {
  return id.replace(/[^\w-]/g, "_");
}

function toTool({ name, description, inputSchema }: ToolDefinition): Anthropic.Tool {
  return { name, description, input_schema: { ...inputSchema, type: "object" } };
}
