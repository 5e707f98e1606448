import type { CipResult, CipWarning } from "@cip/core";
import type { ToolReply } from "./tool-options.js";

/** What a caller gets of a result. A flag's reason stays behind, since it may quote what was withheld. */
export function answerReply(result: CipResult, conversationId: string | undefined): ToolReply {
  const { response, unrecognizedConstraints } = result;
  const warnings = publicWarnings(result);
  const notes = [
    ...(conversationId ? [`conversation_id: ${conversationId}`] : []),
    ...warnings.map(({ code, message }) => `Warning (${code}): ${message}`),
  ];
  return {
    // Many hosts show their model the text alone, so the id must be in it too.
    content: [
      { type: "text", text: response.content },
      { type: "text", text: notes.join("\n"), annotations: { audience: ["assistant"] } },
    ],
    structuredContent: {
      answer: response.content,
      conversation_id: conversationId,
      scaffold_id: result.scaffoldId,
      selection_mode: result.selectionMode,
      finish_reason: response.finishReason,
      guardrail_flags: response.guardrailFlags.map(({ kind, rule, action }) => ({ kind, rule, action })),
      unrecognized_constraints: unrecognizedConstraints,
      warnings,
    },
  };
}

/** A failure becomes a warning, message and all, where an escalation or a fallback provider answers in spite of it. */
function publicWarnings({ warnings, response: { finishReason } }: CipResult): CipWarning[] {
  const mayHaveFailed = finishReason === "error" || finishReason === "escalated";
  return warnings.map(({ code, message }) => ({
    code,
    message: mayHaveFailed || code.startsWith("provider_") ? "The details are withheld." : message,
  }));
}

/** The data as JSON, after the fixed reply of an escalation that the question raised. */
export function rawReply(data: unknown, escalationReply: string | undefined): ToolReply {
  const json = JSON.stringify(data ?? null, toJsonValue);
  const texts = escalationReply === undefined ? [json] : [escalationReply, json];
  return {
    content: texts.map((text) => ({ type: "text", text })),
    structuredContent: { answer: escalationReply, data: JSON.parse(json), warnings: [] },
  };
}

function toJsonValue(_key: string, value: unknown): unknown {
  if (value instanceof Map) return Object.fromEntries(value);
  if (value instanceof Set) return [...value];
  return typeof value === "bigint" ? String(value) : value;
}
