import { CipError } from "@cip/core";
import type { StandardSchemaWithJSON } from "@modelcontextprotocol/server";
import { z } from "zod";
import { argumentsSchema, resultSchema } from "./tool-schema.js";

const question = z.string().min(1).max(100_000).describe("The person's question, in their own words.");

const SETTINGS = {
  conversation_id: z
    .string()
    .max(200)
    .optional()
    .describe("From an earlier result, to ask a follow-up. Omit it to start anew."),
  policy: z.string().max(2000).optional().describe('How to answer, in plain English: "be concise, bullet points".'),
  scaffold_id: z.string().max(200).optional().describe("A scaffold to reason with. Omit it to have one chosen."),
  context_notes: z.string().max(10_000).optional().describe("Background on the person. It is context, never evidence."),
  raw: z
    .boolean()
    .optional()
    .describe("Return the data itself and call no model. Refused unless the server allows it."),
};

const STANDARD_INPUT = z.object({ question, ...SETTINGS });

/** The arguments that every CIP tool takes. */
export type StandardArguments = z.output<typeof STANDARD_INPUT>;

const STANDARD_OUTPUT = z.object({
  answer: z.string().optional().describe("The checked answer. Show it to the person as it is."),
  conversation_id: z.string().optional().describe("Pass it back to ask a follow-up."),
  scaffold_id: z.string().optional(),
  selection_mode: z.string().optional(),
  finish_reason: z.string().optional().describe("stop, length, refusal, halted, escalated or error."),
  guardrail_flags: z.array(z.object({ kind: z.string(), rule: z.string(), action: z.string() })).optional(),
  unrecognized_constraints: z.array(z.string()).optional().describe("The parts of `policy` that were not understood."),
  warnings: z.array(z.object({ code: z.string(), message: z.string() })),
  data: z.unknown().optional().describe("The data, when `raw` was asked for."),
});

const inputSchemas = new WeakMap<z.ZodObject, StandardSchemaWithJSON<unknown, StandardArguments>>();

/** A tool's own arguments with the standard ones. A tool may define `question` itself, to give it a default. */
export function inputSchemaFor(own: z.ZodObject = STANDARD_INPUT): StandardSchemaWithJSON<unknown, StandardArguments> {
  const schema = inputSchemas.get(own) ?? argumentsSchema(own === STANDARD_INPUT ? STANDARD_INPUT : extend(own));
  inputSchemas.set(own, schema);
  return schema;
}

function extend(own: z.ZodObject): typeof STANDARD_INPUT {
  if (!(own instanceof z.ZodObject))
    throw new CipError("invalid_tool", "inputSchema must be a z.object({ … }) of zod 4.");
  const taken = Object.keys(SETTINGS).find((name) => Object.hasOwn(own.shape, name));
  if (taken)
    throw new CipError("invalid_tool", `Every CIP tool has an argument "${taken}". Rename the one in inputSchema.`);
  const added = Object.hasOwn(own.shape, "question") ? SETTINGS : STANDARD_INPUT.shape;
  return own.safeExtend(added) as unknown as typeof STANDARD_INPUT;
}

/** The structured content of every CIP tool, with the fields that an extension adds. */
export function outputSchemaFor(added: z.ZodRawShape = {}): StandardSchemaWithJSON {
  return resultSchema(STANDARD_OUTPUT.extend(added));
}
