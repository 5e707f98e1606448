import * as z from "zod";
import { shorthands } from "./yaml/read-shape.js";

type Maybe<Schema extends z.ZodType> = z.ZodOptional<z.ZodNullable<Schema>>;

/** An optional text. */
export function text(description: string): Maybe<z.ZodString> {
  return z.string().nullish().describe(description);
}

/** An optional list of texts. */
export function texts(description: string): Maybe<z.ZodArray<z.ZodString>> {
  return z.array(z.string()).nullish().describe(description);
}

const contextField = z
  .strictObject({
    field_name: text("The value's name."),
    field: text("Another spelling of field_name."),
    type: text("Such as string, number, currency, boolean, list or object."),
    description: text("What the value means."),
  })
  .register(shorthands, { key: "field_name" });

const dataRequirement = z
  .strictObject({
    source_id: z.string().describe("A top-level key of the request's data."),
    required: z.boolean().nullish().describe("Whether a request without it is an error. Default false."),
  })
  .register(shorthands, { key: "source_id" });

/** A scaffold as it is written in YAML. */
export const scaffoldFile = z.strictObject({
  id: z.string().describe("Unique among the scaffolds that are loaded together, and best the same as the file's name."),
  version: z
    .string()
    .describe("The scaffold's own version, kept as typed.")
    .meta({ type: ["string", "number"] }),
  domain: z.string().describe("The domain that it belongs to. A request's domain hint is compared with it."),
  display_name: z.string().describe("A name for people."),
  description: z.string().describe("What it is for, in the words that a question would use."),
  applicability: z
    .strictObject({
      tools: texts("Tools whose calls use this scaffold."),
      keywords: texts("Words and short phrases that point to this scaffold."),
      intent_signals: texts("Questions as people would ask them. Ten or more varied ones work well."),
    })
    .nullish()
    .describe("When this scaffold is selected."),
  framing: z
    .strictObject({
      role: text("Who the model acts as."),
      perspective: text("How it looks at the question."),
      tone: text("How it sounds, unless a policy picks a variant."),
      tone_variants: z.record(z.string(), z.string()).nullish().describe("Other tones by name, for a policy to pick."),
    })
    .nullish()
    .describe("Who answers, and how."),
  reasoning_framework: z
    .looseObject({ steps: texts("The steps to take, in order.") })
    .register(shorthands, { key: "steps" })
    .nullish()
    .describe("How to reason. Keys other than steps are kept for your own code."),
  domain_knowledge_activation: texts("What an expert would keep in mind."),
  output_calibration: z
    .strictObject({
      format: text("The answer's format. Default structured_narrative."),
      format_options: texts("The formats that a policy may pick."),
      max_length_guidance: text("How long the answer should be."),
      must_include: texts("What every answer contains."),
      never_include: texts("What no answer contains."),
    })
    .nullish()
    .describe("The shape of the answer."),
  guardrails: z
    .strictObject({
      disclaimers: texts("Added to an answer that lacks them."),
      escalation_triggers: texts("Situations in which the model should refer the person on."),
      prohibited_actions: texts("What the model is told never to do."),
    })
    .nullish()
    .describe("Limits on the answer."),
  context_accepts: z.array(contextField).nullish().describe("Values that this scaffold can use from others."),
  context_exports: z.array(contextField).nullish().describe("Values that this scaffold hands to later turns."),
  data_requirements: z.array(dataRequirement).nullish().describe("What the request's data must hold."),
  tags: texts("Labels for findByTag."),
});

export type ScaffoldFile = z.infer<typeof scaffoldFile>;

/** The JSON Schema of a scaffold file, for editors. */
export function scaffoldJsonSchema(): Record<string, unknown> {
  return { ...z.toJSONSchema(scaffoldFile, { target: "draft-7" }), title: "CIP scaffold" };
}
