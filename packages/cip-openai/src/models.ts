import type OpenAI from "openai";

export const DEFAULT_MODEL: OpenAI.ChatModel = "gpt-5.4";

/** Reasoning models, which refuse a temperature. Any other model is asked, and may still refuse. */
const REASONING_MODEL = /^(?:o\d+(?:-|$)|codex-|gpt-5(?!.*-chat))/;

export function acceptsTemperature(model: string): boolean {
  return !REASONING_MODEL.test(model);
}
