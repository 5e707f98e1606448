import { type Schema, Validator } from "@cfworker/json-schema";
import * as z from "zod";
import { CipError } from "../../errors.js";
import type { JsonSchema } from "../../llm/provider.js";
import { type Tool, ToolError } from "../../llm/tool.js";

const MAX_PROBLEMS = 5;

/** The parts of Standard Schema and Standard JSON Schema that are used. */
interface Standard {
  validate(value: unknown): Validation | Promise<Validation>;
  readonly jsonSchema?: { input(options: { readonly target: string }): JsonSchema };
}

interface Validation {
  readonly value?: unknown;
  readonly issues?: readonly {
    readonly message: string;
    readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[];
  }[];
}

/** A tool's schema in its two uses. */
export interface InputSchema {
  readonly json: JsonSchema;
  /** Gives the input for the tool, or throws a `ToolError` that says what is wrong with it. */
  parse(input: unknown): unknown;
}

const compiled = new WeakMap<object, InputSchema>();

/** Reads a tool's schema, once however many requests use it. */
export function inputSchemaOf({ name, inputSchema }: Tool): InputSchema {
  try {
    const schema =
      compiled.get(inputSchema) ?? ("~standard" in inputSchema ? ofLibrary(inputSchema) : ofJson(inputSchema));
    if (schema.json.type !== "object") throw new TypeError("Its type is not object.");
    compiled.set(inputSchema, schema);
    return schema;
  } catch (cause) {
    const message = `The inputSchema of the tool "${name}" must describe an object, in JSON Schema or zod 4. See this error's cause.`;
    throw new CipError("invalid_option", message, { cause });
  }
}

function ofJson({ $schema: _, ...given }: JsonSchema): InputSchema {
  const json = { type: "object", ...given };
  // The validator writes into the schema that it is given.
  const validator = new Validator(JSON.parse(JSON.stringify(json)) as Schema, "2020-12", false);
  return {
    json,
    parse(input: unknown): unknown {
      const { valid, errors } = validator.validate(input);
      if (valid) return input;
      throw misfit(errors.map(({ instanceLocation, error }) => `${instanceLocation}: ${error}`));
    },
  };
}

function ofLibrary(schema: Tool["inputSchema"]): InputSchema {
  const standard = schema["~standard"] as Standard;
  const { $schema: _, ...json } =
    standard.jsonSchema?.input({ target: "draft-2020-12" }) ?? z.toJSONSchema(schema as z.ZodType, { io: "input" });
  return {
    json,
    async parse(input: unknown): Promise<unknown> {
      const { value, issues } = await standard.validate(input);
      if (!issues) return value;
      const keyOf = (step: PropertyKey | { readonly key: PropertyKey }): string =>
        String(typeof step === "object" ? step.key : step);
      throw misfit(issues.map(({ message, path = [] }) => `${["#", ...path.map(keyOf)].join("/")}: ${message}`));
    },
  };
}

function misfit(problems: readonly string[]): ToolError {
  return new ToolError(["The input does not fit the tool's schema.", ...problems.slice(0, MAX_PROBLEMS)].join("\n"));
}
