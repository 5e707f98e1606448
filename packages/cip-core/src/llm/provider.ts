import type { CipWarning } from "../errors.js";

/** One turn of a chat. */
export interface ChatMessage {
  readonly role: "user" | "assistant";
  readonly content: string;
}

/** Tokens that a call consumed. */
export interface Usage {
  readonly inputTokens: number;
  readonly outputTokens: number;
}

/** Why a reply ended: it was complete, it ran into the token limit, or the model declined. */
export type FinishReason = "stop" | "length" | "refusal";

/** What a provider is asked. */
export interface ProviderRequest {
  readonly system: string;
  /** Earlier turns, then the request. */
  readonly messages: readonly ChatMessage[];
  readonly maxTokens: number;
  readonly temperature?: number;
  /** Asks for JSON that fits this JSON Schema. */
  readonly jsonSchema?: { readonly name: string; readonly schema: Readonly<Record<string, unknown>> };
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
}

/** A whole reply. */
export interface ProviderReply extends ProviderFinish {
  readonly text: string;
}

/** A streamed reply: any number of `text` events, then one `finish`. */
export type ProviderEvent =
  { readonly type: "text"; readonly text: string } | ({ readonly type: "finish" } & ProviderFinish);

/** A model behind two methods. Failures are `CipError`s; leaving a stream or aborting cancels the request. */
export interface Provider {
  readonly name: string;
  generate(request: ProviderRequest): Promise<ProviderReply>;
  stream(request: ProviderRequest): AsyncIterable<ProviderEvent>;
}
