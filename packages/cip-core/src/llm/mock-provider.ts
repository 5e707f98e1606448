import { throwIfAborted } from "./abort.js";
import type { FinishReason, Provider, ProviderEvent, ProviderReply, ProviderRequest } from "./provider.js";
import { wholeNumber } from "./whole-number.js";

/** A text, a text that ends in another way than `stop`, or an error to throw. */
export type MockReply = string | { readonly text: string; readonly finishReason: FinishReason } | Error;

/** What a `MockProvider` replays. */
export interface MockProviderOptions {
  /** Given in order; the last one repeats. */
  readonly replies?: readonly MockReply[];
  /** UTF-16 code units in each streamed piece. Default 16. */
  readonly chunkSize?: number;
  /** `false` leaves `requests` empty, so that memory stays level under load. */
  readonly record?: boolean;
}

const DEFAULT_REPLY = "This is a mock reply.";
const CHARACTERS_PER_TOKEN = 4;

/** A provider for tests: it replays replies in order, repeats the last, and records what it was asked. */
export class MockProvider implements Provider {
  readonly name: string = "mock";
  /** Every request so far, oldest first. */
  readonly requests: ProviderRequest[] = [];
  readonly #replies: readonly MockReply[];
  readonly #chunkSize: number;
  readonly #record: boolean;
  #calls = 0;

  constructor({ replies = [], chunkSize = 16, record = true }: MockProviderOptions = {}) {
    this.#replies = replies;
    this.#chunkSize = chunkSize === Infinity ? chunkSize : wholeNumber("chunkSize", chunkSize, 1);
    this.#record = record;
  }

  async generate(request: ProviderRequest): Promise<ProviderReply> {
    return this.#nextReply(request);
  }

  stream(request: ProviderRequest): AsyncIterable<ProviderEvent> {
    return replay(() => this.#nextReply(request), this.#chunkSize, request.signal);
  }

  #nextReply(request: ProviderRequest): ProviderReply {
    throwIfAborted(request.signal);
    if (this.#record) this.requests.push(request);
    const reply = this.#replies[Math.min(this.#calls++, this.#replies.length - 1)] ?? DEFAULT_REPLY;
    if (reply instanceof Error) throw reply;

    const { text, finishReason } = typeof reply === "string" ? { text: reply, finishReason: "stop" as const } : reply;
    const asked = request.messages.reduce((sum, { content }) => sum + content.length, request.system.length);
    const usage = { inputTokens: estimateTokens(asked), outputTokens: estimateTokens(text.length) };
    return { text, finishReason, usage, model: "mock", warnings: [] };
  }
}

function estimateTokens(characters: number): number {
  return Math.ceil(characters / CHARACTERS_PER_TOKEN);
}

// Not a generator: that would take three promises a piece, and benchmarks of the stream would measure the mock.
function replay(
  start: () => ProviderReply,
  chunkSize: number,
  signal: AbortSignal | undefined,
): AsyncIterableIterator<ProviderEvent> {
  let reply: ProviderReply | undefined;
  let offset = 0;
  let done = false;
  // Reading `signal.aborted` for each piece is slow enough to show in those benchmarks.
  let aborted = false;
  const onAbort = (): void => {
    aborted = true;
  };
  const end = (): void => {
    done = true;
    signal?.removeEventListener("abort", onAbort);
  };
  return {
    [Symbol.asyncIterator](): AsyncIterableIterator<ProviderEvent> {
      return this;
    },
    async next(): Promise<IteratorResult<ProviderEvent>> {
      if (done) return { done, value: undefined };
      if (aborted) throwIfAborted(signal);
      if (!reply) {
        reply = start();
        signal?.addEventListener("abort", onAbort, { once: true });
      }
      if (offset < reply.text.length) {
        const text = reply.text.slice(offset, offset + chunkSize);
        offset += chunkSize;
        return { done: false, value: { type: "text", text } };
      }
      end();
      const { text: _streamed, ...finish } = reply;
      return { done: false, value: { type: "finish", ...finish } };
    },
    async return(): Promise<IteratorResult<ProviderEvent>> {
      end();
      return { done: true, value: undefined };
    },
  };
}
