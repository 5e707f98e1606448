import * as z from "zod";
import { OPERATORS } from "../query-input.js";

const scalar = z.union([z.string(), z.number(), z.boolean()]);
const conditions = z.array(
  z.strictObject({
    field: z.string(),
    op: z.enum(OPERATORS),
    value: z.union([...scalar.options, z.array(scalar), z.null()]).optional(),
  }),
);

const INPUTS = {
  query: z.strictObject({
    table: z.string().nullish(),
    where: conditions
      .nullish()
      .describe("Tests on rows, all of which must hold. between takes [low, high], both included."),
    group_by: z.array(z.string()).nullish().describe('Fields, such as ["category"] or ["date:month"].'),
    measures: z
      .array(z.string())
      .nullish()
      .describe(
        "count, or count(f) sum(f) avg(f) min(f) max(f) median(f) distinct(f). f may be arithmetic: sum(price * units).",
      ),
    having: conditions.nullish().describe("Tests on groups. The field is a measure, such as sum(spent)."),
    order_by: z
      .array(z.string())
      .nullish()
      .describe(
        'Fields or measures, with "-" first for descending. Default: dates in order, other groups largest first.',
      ),
    limit: z.number().nullish().describe("How many groups or records to show. Default 20, at most 100."),
  }),
  calculate: z.strictObject({
    // Strict mode allows no object with free keys, so a list is offered beside it.
    formulas: z
      .union([z.record(z.string(), z.string()), z.array(z.strictObject({ name: z.string(), formula: z.string() }))])
      .describe('By name, such as {"monthly_average": "E007.total_spent / 6"}.'),
  }),
  search: z.strictObject({ text: z.string().describe("The words that the passage is likely to hold.") }),
};

function jsonSchemaOf(input: z.ZodType): Readonly<Record<string, unknown>> {
  // Some vendors refuse keywords that they do not know, and these two say nothing that matters here.
  const override = ({ jsonSchema }: { jsonSchema: { propertyNames?: unknown } }): void => {
    delete jsonSchema.propertyNames;
  };
  const { $schema, ...schema } = z.toJSONSchema(input, { override });
  return JSON.parse(JSON.stringify(schema));
}

/** The JSON Schema of each tool's input. This module is loaded on demand, since it brings zod. */
export const TOOL_SCHEMAS = {
  query: jsonSchemaOf(INPUTS.query),
  calculate: jsonSchemaOf(INPUTS.calculate),
  search: jsonSchemaOf(INPUTS.search),
};
