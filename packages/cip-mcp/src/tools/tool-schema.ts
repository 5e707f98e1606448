import type { StandardSchemaWithJSON } from "@modelcontextprotocol/server";
import type { z } from "zod";

type Side = "input" | "output";
type Values = Record<PropertyKey, unknown>;

const givenByParsed = new WeakMap<object, unknown>();

/** Over HTTP the SDK builds a server for each request, and would work out the same JSON Schema every time. */
export function resultSchema<Value>(schema: z.ZodType<Value>): StandardSchemaWithJSON<unknown, Value> {
  const standard = schema["~standard"];
  const converted = new Map<string, Record<string, unknown>>();
  const convert =
    (side: Side) =>
    (options: { readonly target: string }): Record<string, unknown> => {
      const key = `${side} ${options.target}`;
      const json = converted.get(key) ?? standard.jsonSchema[side](options);
      converted.set(key, json);
      return json;
    };
  return { "~standard": { ...standard, jsonSchema: { input: convert("input"), output: convert("output") } } };
}

/** The same for a tool's arguments. Clients in strict mode send `null` for one that they leave out, so it means unset. */
export function argumentsSchema<Shape extends z.ZodObject>(
  schema: Shape,
): StandardSchemaWithJSON<unknown, z.output<Shape>> {
  const standard = resultSchema(schema)["~standard"];
  const { required = [] } = standard.jsonSchema.input({ target: "draft-2020-12" }) as { required?: string[] };
  const validate = async (given: unknown): Promise<{ value: z.output<Shape> } | { issues: z.core.$ZodIssue[] }> => {
    const entries = Object.entries(given ?? {}).filter(([name, value]) => value !== null || required.includes(name));
    const args = Object.fromEntries(entries);
    let parsed = await schema.safeParseAsync(args);
    // Further in, a null may be data, so only one that the schema refuses is taken out.
    if (!parsed.success && dropNulls(args, parsed.error.issues)) parsed = await schema.safeParseAsync(args);
    if (!parsed.success) return { issues: parsed.error.issues };
    givenByParsed.set(parsed.data, given);
    return { value: parsed.data };
  };
  return { "~standard": { ...standard, validate } } as StandardSchemaWithJSON<unknown, z.output<Shape>>;
}

/** Arguments as the caller sent them, which unlike the parsed ones are sure to be JSON. */
export function asGiven(parsed: object): unknown {
  return givenByParsed.get(parsed);
}

/** Deletes the null properties that these issues are about, and says whether there were any. */
function dropNulls(root: Values, issues: readonly z.core.$ZodIssue[], above: readonly PropertyKey[] = []): boolean {
  const dropped = issues.map((issue) => {
    const path = [...above, ...issue.path];
    const key = path.at(-1);
    const owner = path.slice(0, -1).reduce<Values | undefined>((value, step) => value?.[step] as Values, root);
    if (typeof key === "string" && owner?.[key] === null) return delete owner[key];
    return issue.code === "invalid_union" && dropNulls(root, issue.errors.flat(), path);
  });
  return dropped.includes(true);
}
