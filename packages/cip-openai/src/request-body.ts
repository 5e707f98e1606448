import type { ProviderMessage, ProviderRequest, ToolDefinition, VendorRequest } from "@cip/core";
import type OpenAI from "openai";
import { isOpenAIModel } from "./models.js";
import type { Thinking } from "./thinking.js";

/** Nothing is marked for caching: the API caches the start of a prompt unasked. */
export function requestBody(request: VendorRequest): OpenAI.ChatCompletionCreateParamsNonStreaming {
  const { model, system, messages, temperature, effort, jsonSchema, tools, toolChoice } = request;
  const chat = messages.flatMap(toMessages);
  return {
    model,
    temperature,
    reasoning_effort: effort,
    messages: system.trim() ? [{ role: "system", content: system }, ...chat] : chat,
    ...tokenLimit(request),
    ...(jsonSchema && { response_format: responseFormat(jsonSchema) }),
    ...(tools && { tools: tools.map(toTool), tool_choice: toolChoice }),
  };
}

/**
 * OpenAI's reasoning models take only the newer name, while Ollama ignores it and Mistral rejects it. A server that
 * mentions the newer name in an error wants whichever one it was not sent.
 */
function tokenLimit({ model, maxTokens, rejected }: VendorRequest): object {
  const takesNewName = isOpenAIModel(model) !== rejected.has("max_completion_tokens");
  return takesNewName ? { max_completion_tokens: maxTokens } : { max_tokens: maxTokens };
}

function toMessages({ role, content, parts }: ProviderMessage): OpenAI.ChatCompletionMessageParam[] {
  if (!parts?.length) return [{ role, content }];
  const text = parts.map((part) => (part.type === "text" ? part.text : "")).join("");
  if (role === "user") {
    const results = parts
      .filter((part) => part.type === "tool_result")
      .map(({ callId, content }) => ({ role: "tool" as const, tool_call_id: callId, content }));
    return text ? [...results, { role, content: text }] : results;
  }
  const { extra_content, ...reasoning } = (parts.find((part) => part.type === "thinking")?.block ?? {}) as Thinking;
  const calls = parts
    .filter((part) => part.type === "tool_call")
    .map(({ id, name, input }) => ({
      id,
      type: "function" as const,
      function: { name, arguments: JSON.stringify(input) },
      extra_content: extra_content?.[id],
    }));
  return [{ role, content: text || null, ...reasoning, ...(calls.length > 0 && { tool_calls: calls }) }];
}

function toTool({ name, description, inputSchema }: ToolDefinition): OpenAI.ChatCompletionFunctionTool {
  return { type: "function", function: { name, description, parameters: inputSchema } };
}

function responseFormat({ name, schema }: NonNullable<ProviderRequest["jsonSchema"]>): OpenAI.ResponseFormatJSONSchema {
  const allowedName = name.replace(/[^\w-]/g, "_").slice(0, 64);
  return { type: "json_schema", json_schema: { name: allowedName, schema, strict: isClosed(schema) } };
}

/** Strict mode takes only schemas in which every object requires all its properties and allows no others. */
function isClosed(node: unknown): boolean {
  if (typeof node !== "object" || node === null) return true;
  const { type, properties, required, additionalProperties } = node as Record<string, unknown>;
  if ([type].flat().includes("object")) {
    const isRequired = (key: string): boolean => Array.isArray(required) && required.includes(key);
    if (additionalProperties !== false || !Object.keys(properties ?? {}).every(isRequired)) return false;
  }
  return Object.values(node).every(isClosed);
}
