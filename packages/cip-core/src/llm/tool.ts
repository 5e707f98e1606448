import type { JsonSchema } from "./provider.js";

/** A schema of zod 4, or of another library that follows Standard Schema and can write itself as JSON Schema. */
export interface StandardSchema<Input = unknown> {
  readonly "~standard": {
    readonly validate: (value: unknown) => unknown;
    readonly types?: { readonly output: Input } | undefined;
  };
}

/** What a tool is given beside its input. */
export interface ToolContext {
  /** Fires when the request is cancelled, or the tool has taken longer than `timeoutMs`. */
  readonly signal: AbortSignal;
}

/** A function that the model may call. */
// biome-ignore lint/suspicious/noExplicitAny: a JSON Schema gives the compiler no type for the input
export interface Tool<Input = any> {
  /** Up to 64 letters, digits, `_` and `-`. */
  readonly name: string;
  readonly description: string;
  /** Describes an object. Input that does not fit goes back to the model, and `run` is not called. */
  readonly inputSchema: JsonSchema | StandardSchema<Input>;
  /** Gives text or any JSON value. Of a failure the model learns only that it happened, unless it is a `ToolError`. */
  run(input: Input, context: ToolContext): unknown;
}

/** A failure whose message is written for the model, so that it can make a better call. */
export class ToolError extends Error {
  override readonly name: string = "ToolError";
}
