import { CONFIDENCES, EVIDENCE_TYPES } from "../document/vocabulary.js";

type Schema = Readonly<Record<string, unknown>>;

const TEXT: Schema = { type: "string" };

function listOf(items: Schema): Schema {
  return { type: "array", items };
}

/** Strict structured output wants every property required, and no others allowed. */
function strictObject(properties: Record<string, Schema>): Schema {
  return { type: "object", properties, required: Object.keys(properties), additionalProperties: false };
}

// Written out, since deriving it with zod would run at every import of the package.
/** The JSON Schema of what `AUTHORING_PROMPT` asks for, fit for the strict structured output of Anthropic and OpenAI. */
export const FEED_JSON_SCHEMA: Readonly<Record<string, unknown>> = strictObject({
  title: TEXT,
  summary: TEXT,
  evidence: listOf(
    strictObject({
      id: TEXT,
      type: { ...TEXT, enum: [...EVIDENCE_TYPES] },
      confidence: { ...TEXT, enum: [...CONFIDENCES] },
      fields: listOf(strictObject({ key: TEXT, value: TEXT })),
      note: TEXT,
    }),
  ),
  claims: listOf(strictObject({ id: TEXT, text: TEXT, evidence: listOf(TEXT), decision: TEXT })),
  findings: listOf(TEXT),
});
