import type { ProviderRequest, VendorRequest } from "@cip/core";
import type OpenAI from "openai";

export function requestBody(request: VendorRequest): OpenAI.ChatCompletionCreateParamsNonStreaming {
  const { model, system, messages, maxTokens, temperature, jsonSchema, rejected } = request;
  const chat = messages.map(({ role, content }) => ({ role, content }));
  return {
    model,
    temperature,
    messages: system.trim() ? [{ role: "system", content: system }, ...chat] : chat,
    ...(rejected.has("max_completion_tokens") ? { max_tokens: maxTokens } : { max_completion_tokens: maxTokens }),
    ...(jsonSchema && { response_format: responseFormat(jsonSchema) }),
  };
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
