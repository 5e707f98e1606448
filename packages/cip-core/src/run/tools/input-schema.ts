import { z } from "zod";
import { CipError } from "../../errors.js";
import type { JsonSchema } from "../../llm/provider.js";
import { type Tool, ToolError } from "../../llm/tool.js";

const MAX_ISSUES = 5;

interface Issue {
  readonly message: string;
  readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[];
}

/** The parts of Standard Schema and Standard JSON Schema that are used. */
interface Standard {
  validate(value: unknown): Validation | Promise<Validation>;
  readonly jsonSchema?: { input(options: { readonly target: string }): JsonSchema };
}

type Validation = { readonly value?: unknown; readonly issues?: readonly Issue[] };

/** A tool's schema in its two uses. */
export interface InputSchema {
  readonly json: JsonSchema;
  /** Gives the input with its defaults, or throws a `ToolError` that says what is wrong with it. */
  parse(input: unknown): Promise<unknown>;
}

const compiled = new WeakMap<object, InputSchema>();

/** Reads a tool's schema, once however many requests use it. */
export function inputSchemaOf({ name, inputSchema }: Tool): InputSchema {
  try {
    const schema = compiled.get(inputSchema) ?? compile(inputSchema);
    compiled.set(inputSchema, schema);
    return schema;
  } catch (cause) {
    const message = `The inputSchema of the tool "${name}" must describe an object, in JSON Schema or zod 4. See this error's cause.`;
    throw new CipError("invalid_option", message, { cause });
  }
}

function compile(given: Tool["inputSchema"]): InputSchema {
  // What `z.toJSONSchema` gives is JSON Schema, though it has a hidden "~standard" too.
  const isJson = !("~standard" in given) || (Object.getPrototypeOf(given) === Object.prototype && "$schema" in given);
  const written = isJson ? { type: "object" as const, ...given } : undefined;
  const standard = (written ? z.fromJSONSchema(written) : given)["~standard"] as Standard;
  const { $schema: _, ...json }: JsonSchema =
    written ??
    standard.jsonSchema?.input({ target: "draft-2020-12" }) ??
    z.toJSONSchema(given as z.ZodType, { io: "input" });
  if (json.type !== "object") throw new TypeError("Its type is not object.");
  return {
    json,
    async parse(input: unknown): Promise<unknown> {
      const { value, issues } = await standard.validate(input);
      if (!issues) return value;
      throw new ToolError(
        `The input does not fit the tool's schema. ${issues.slice(0, MAX_ISSUES).map(told).join(" ")}`,
      );
    },
  };
}

function told({ message, path = [] }: Issue): string {
  const place = path.map((step) => String(typeof step === "object" ? step.key : step)).join(".");
  return `${place && `${place}: `}${message}.`;
}
