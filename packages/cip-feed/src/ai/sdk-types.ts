import type { LanguageModelMiddleware } from "ai";

// Derived from `ai`, so that its provider package need not be a second peer.
type WrapGenerate = NonNullable<LanguageModelMiddleware["wrapGenerate"]>;
type WrapStream = NonNullable<LanguageModelMiddleware["wrapStream"]>;

export type WrappingMiddleware = LanguageModelMiddleware & { wrapGenerate: WrapGenerate; wrapStream: WrapStream };
export type CallOptions = Parameters<WrapGenerate>[0]["params"];
export type GenerateResult = Awaited<ReturnType<WrapGenerate>>;
export type Content = GenerateResult["content"][number];
export type StreamResult = Awaited<ReturnType<WrapStream>>;
export type StreamPart = StreamResult["stream"] extends ReadableStream<infer Part> ? Part : never;
export type Prompt = CallOptions["prompt"];

/** The keywords of JSON Schema that we read. The SDK's own type needs a package that it does not install. */
export interface JsonSchema {
  readonly $ref?: string;
  readonly type?: string | readonly string[];
  readonly const?: unknown;
  readonly enum?: readonly unknown[];
  readonly anyOf?: readonly unknown[];
  readonly oneOf?: readonly unknown[];
  readonly allOf?: readonly unknown[];
  readonly properties?: Readonly<Record<string, unknown>>;
  readonly required?: readonly string[];
  readonly additionalProperties?: unknown;
  readonly propertyNames?: unknown;
  readonly items?: unknown;
  readonly minItems?: number;
  readonly format?: string;
  readonly pattern?: string;
  readonly minLength?: number;
  readonly minimum?: number;
  readonly exclusiveMinimum?: number;
}

/** Our key in the SDK's `providerMetadata` and `providerOptions`. Providers read only their own. */
export const NAMESPACE = "cipFeed";
