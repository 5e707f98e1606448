import type { CipResult } from "@cip/core";
import type { ToolReply } from "./tool-options.js";

/** What a caller gets of a result. A flag's reason stays behind, since it may quote what was withheld. */
export function answerReply(result: CipResult, conversationId: string | undefined): ToolReply {
  const { response, warnings, unrecognizedConstraints } = result;
  const notes = [
    ...(conversationId ? [`conversation_id: ${conversationId}`] : []),
    ...warnings.map(({ message }) => `Warning: ${message}`),
    ...unrecognizedConstraints.map((clause) => `Not understood in policy: ${clause}`),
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
      warnings: warnings.map(({ code, message }) => ({ code, message })),
    },
  };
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
