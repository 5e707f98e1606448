import * as z from "zod/mini";
import { CONFIDENCES, EVIDENCE_TYPES } from "../document/vocabulary.js";

function jsonSchema(): Record<string, unknown> {
  const field = z.strictObject({ key: z.string(), value: z.string() });
  const evidence = z.strictObject({
    id: z.string(),
    type: z.enum(EVIDENCE_TYPES),
    confidence: z.enum(CONFIDENCES),
    fields: z.array(field),
    note: z.string(),
  });
  const claim = z.strictObject({
    id: z.string(),
    text: z.string(),
    evidence: z.array(z.string()),
    decision: z.string(),
  });
  const { $schema: _dialect, ...schema } = z.toJSONSchema(
    z.strictObject({
      title: z.string(),
      summary: z.string(),
      evidence: z.array(evidence),
      claims: z.array(claim),
      findings: z.array(z.string()),
    }),
  );
  return schema;
}

/** The JSON Schema of what `AUTHORING_PROMPT` asks for, fit for the strict structured output of Anthropic and OpenAI. */
export const FEED_JSON_SCHEMA: Readonly<Record<string, unknown>> = /* @__PURE__ */ jsonSchema();
