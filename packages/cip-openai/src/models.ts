import type { Effort, VendorRequest } from "@cip/core";
import type OpenAI from "openai";

export const DEFAULT_MODEL: OpenAI.ChatModel = "gpt-5.4";

const OPENAI_MODEL = /^(?:gpt-(?!oss)|chatgpt-|codex-|o\d+(?:-|$))/;
const REASONING_MODEL = /^(?:o\d+(?:-|$)|codex-|gpt-[5-9](?!.*-chat))/;
/** Reasoning models whose default effort is "none". */
const THINKS_WHEN_ASKED = /^gpt-5\.[124](?!\d|.*-(?:pro|codex))/;
/** On Chat Completions, these refuse tools unless the effort is named as "none". */
const CALLS_TOOLS_WITHOUT_THINKING = /^gpt-5\.6(?!\d|.*-(?:pro|chat))/;
/** Open models whose chat template writes the opening `<think>`, so that a reply may hold only the closing tag. */
const STARTS_IN_THOUGHT = /deepseek-r1|qwq|thinking/i;

export function startsInThought(model: string): boolean {
  return STARTS_IN_THOUGHT.test(model);
}

export function isOpenAIModel(model: string): boolean {
  return OPENAI_MODEL.test(model);
}

export function thinksByDefault(model: string): boolean {
  return REASONING_MODEL.test(model) && !THINKS_WHEN_ASKED.test(model);
}

/** A reasoning model refuses a temperature while it thinks. Any other model is asked, and may still refuse. */
export function acceptsTemperature(model: string, _temperature?: number, effort?: Effort): boolean {
  return effort === undefined ? !thinksByDefault(model) : effort === "none" || !REASONING_MODEL.test(model);
}

export function requiredEffort({ model, tools }: VendorRequest): Effort | undefined {
  return tools && CALLS_TOOLS_WITHOUT_THINKING.test(model) ? "none" : undefined;
}
