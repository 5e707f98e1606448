import { throwIfAborted } from "./abort.js";
import type { FinishReason, MessagePart, Provider, ProviderEvent, ProviderReply, ProviderRequest } from "./provider.js";
import { wholeNumber } from "./whole-number.js";

/** A text; a reply that calls tools or ends in another way than `stop`; or an error to throw. */
export type MockReply =
  | string
  | {
      readonly text?: string;
      readonly toolCalls?: readonly { readonly name: string; readonly input?: unknown }[];
      readonly finishReason?: FinishReason;
    }
  | Error;

/** What a `MockProvider` replays. */
export interface MockProviderOptions {
  /** Given in order; the last one repeats. */
  readonly replies?: readonly MockReply[];
  /** UTF-16 code units in each streamed piece. Default 16. */
  readonly chunkSize?: number;
  /** `false` leaves `requests` empty, so that memory stays level under load. */
  readonly record?: boolean;
  /** `false` stands in for a model without tools. */
  readonly takesTools?: boolean;
}

const DEFAULT_REPLY = "This is a mock reply.";
const CHARACTERS_PER_TOKEN = 4;

/** A provider for tests: it replays replies in order, repeats the last, and records what it was asked. */
export class MockProvider implements Provider {
  readonly name: string = "mock";
  readonly model: string = "mock";
  readonly takesTools: boolean;
  /** Every request so far, oldest first. */
  readonly requests: ProviderRequest[] = [];
  readonly #replies: readonly MockReply[];
  readonly #chunkSize: number;
  readonly #record: boolean;
  #calls = 0;

  constructor({ replies = [], chunkSize = 16, record = true, takesTools = true }: MockProviderOptions = {}) {
    this.takesTools = takesTools;
    this.#replies = replies;
    this.#chunkSize = chunkSize === Infinity ? chunkSize : wholeNumber("chunkSize", chunkSize, 1);
    this.#record = record;
  }

  async generate(request: ProviderRequest): Promise<ProviderReply> {
    return this.#nextReply(request);
  }

  async *stream(request: ProviderRequest): AsyncIterable<ProviderEvent> {
    const { text, ...finish } = this.#nextReply(request);
    for (let offset = 0; offset < text.length; offset += this.#chunkSize) {
      yield { type: "text", text: text.slice(offset, offset + this.#chunkSize) };
      throwIfAborted(request.signal);
    }
    yield { type: "finish", ...finish };
  }

  #nextReply(request: ProviderRequest): ProviderReply {
    throwIfAborted(request.signal);
    if (this.#record) this.requests.push(request);
    const reply = this.#replies[Math.min(this.#calls++, this.#replies.length - 1)] ?? DEFAULT_REPLY;
    if (reply instanceof Error) throw reply;

    const { text = "", toolCalls = [], finishReason = "stop" } = typeof reply === "string" ? { text: reply } : reply;
    const asked = request.messages.reduce((sum, { content }) => sum + content.length, request.system.length);
    const usage = { inputTokens: estimateTokens(asked), outputTokens: estimateTokens(text.length) };
    const parts = toolCalls.map(({ name, input = {} }, index): MessagePart => {
      return { type: "tool_call", id: `call_${this.#calls}_${index + 1}`, name, input };
    });
    if (text !== "") parts.unshift({ type: "text", text });
    return { text, finishReason, usage, model: this.model, warnings: [], ...(toolCalls.length > 0 && { parts }) };
  }
}

function estimateTokens(characters: number): number {
  return Math.ceil(characters / CHARACTERS_PER_TOKEN);
}
