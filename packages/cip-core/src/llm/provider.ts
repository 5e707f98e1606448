import type { CipWarning } from "../errors.js";

/** One turn of a chat. */
export interface ChatMessage {
  readonly role: "user" | "assistant";
  readonly content: string;
}

/** A JSON Schema. */
export type JsonSchema = Readonly<Record<string, unknown>>;

/** What a model is told of a tool. */
export interface ToolDefinition {
  readonly name: string;
  readonly description: string;
  readonly inputSchema: JsonSchema;
}

/** A model's request to run a tool. */
export interface ToolCallPart {
  readonly type: "tool_call";
  readonly id: string;
  readonly name: string;
  /** The parsed arguments; `{}` where they are `malformed`. */
  readonly input: unknown;
  /** The arguments were not JSON. The tool is not run, and the model is told so. */
  readonly malformed?: boolean;
}

/** What a tool gave, as the model reads it. */
export interface ToolResultPart {
  readonly type: "tool_result";
  readonly callId: string;
  readonly content: string;
  readonly isError: boolean;
}

/** A model's reasoning, in its vendor's own form. It is never shown, and goes back unchanged with the tool results. */
export interface ThinkingPart {
  readonly type: "thinking";
  /** The name of the provider that wrote it. Any other provider leaves it out. */
  readonly provider: string;
  readonly block: unknown;
}

/** Text within a message. */
export interface TextPart {
  readonly type: "text";
  readonly text: string;
}

/** A piece of a message. Tool results stand in a user message, before any text; the others in an assistant's. */
export type MessagePart = TextPart | ToolCallPart | ToolResultPart | ThinkingPart;

/** A message as a provider gets it. */
export interface ProviderMessage extends ChatMessage {
  /** The whole message in order, where it holds more than `content`. Only a provider that `takesTools` meets any. */
  readonly parts?: readonly MessagePart[];
  /** The prompt up to this offset in `content` is the same from question to question, so a vendor may cache it. */
  readonly stableLength?: number;
}

/** Tokens that a call consumed. Input counts cached tokens too, and output counts thinking. */
export interface Usage {
  readonly inputTokens: number;
  readonly outputTokens: number;
}

/** Why a reply ended: it was complete (also when it calls tools), it ran into the token limit, or the model declined. */
export type FinishReason = "stop" | "length" | "refusal";

/** What a provider is asked. */
export interface ProviderRequest {
  /** Holds nothing of the question or the data, so a vendor may cache it. */
  readonly system: string;
  /** Earlier turns, then the request. */
  readonly messages: readonly ProviderMessage[];
  readonly maxTokens: number;
  readonly temperature?: number;
  /** Asks for JSON that fits this JSON Schema. */
  readonly jsonSchema?: { readonly name: string; readonly schema: JsonSchema };
  /** Unset rather than empty, and always unset for a provider that takes none. */
  readonly tools?: readonly ToolDefinition[];
  /** Forbids further calls. `tools` stays, since a history with calls in it needs their definitions. */
  readonly toolChoice?: "none";
  /** What the prompt was written from, for a provider that is no model. A vendor's API never gets it. */
  readonly context?: unknown;
  readonly signal?: AbortSignal;
}

/** A provider's warning. `setting` names the request's field that the model rejects and that was left out. */
export interface ProviderWarning extends CipWarning {
  readonly setting?: keyof ProviderRequest;
}

/** How a reply ended, and at what cost. */
export interface ProviderFinish {
  readonly model: string;
  readonly finishReason: FinishReason;
  readonly usage: Usage;
  readonly warnings: readonly ProviderWarning[];
  /** Where the reply calls tools: all of it in order, as it must be passed back. */
  readonly parts?: readonly MessagePart[];
  /** The settings that went to the vendor, where they may differ from the request's. */
  readonly sent?: { readonly model: string; readonly maxTokens: number; readonly temperature?: number };
}

/** A whole reply. */
export interface ProviderReply extends ProviderFinish {
  readonly text: string;
}

/** A streamed reply: any number of `text` events, then one `finish`, which holds any tool calls. */
export type ProviderEvent =
  { readonly type: "text"; readonly text: string } | ({ readonly type: "finish" } & ProviderFinish);

/** A model behind two methods. Failures are `CipError`s; leaving a stream or aborting cancels the request. */
export interface Provider {
  readonly name: string;
  /** The model that is asked for. */
  readonly model?: string;
  /**
   * Whether requests may hold `tools` and message `parts`. A provider whose server turns out to reject them fails with
   * `tools_unsupported`, and is asked again without.
   */
  readonly takesTools?: boolean;
  generate(request: ProviderRequest): Promise<ProviderReply>;
  stream(request: ProviderRequest): AsyncIterable<ProviderEvent>;
}
