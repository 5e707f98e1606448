import { CipError, type StepEvent } from "@cip/core";
import { FeedError } from "@feed/core";
import type { GroundedEvent, GroundedResult } from "../grounded/grounded-result.js";
import type { AnswerEvent } from "./answer-event.js";
import { closingEvents, textEvents } from "./to-answer-events.js";

/** What `GroundedCIP.stream` and a grounded conversation's `stream` give. */
export type GroundedStream = AsyncIterable<GroundedEvent | StepEvent>;

/** The options that a stream needs for the web. Spread them into its own. */
export interface WebStreamOptions {
  /** Aborts when the consumer has gone. */
  readonly signal: AbortSignal;
  readonly steps: true;
  readonly receiptRows: number;
}

/** Settings of `answerResponse`. */
export interface AnswerResponseOptions {
  readonly headers?: Readonly<Record<string, string>>;
  /** Gets the whole result, which stays on the server: store its document here. */
  readonly onResult?: (result: GroundedResult) => void | Promise<void>;
  /** Gets a failure. The consumer is told only its code. */
  readonly onError?: (error: unknown) => void;
}

const RECEIPT_ROWS = 5;
/** The last two keep proxies from holding the answer back until it is whole. */
const HEADERS = {
  "Content-Type": "text/event-stream; charset=utf-8",
  "Cache-Control": "no-store, no-transform",
  "X-Accel-Buffering": "no",
};

/**
 * A grounded answer as server-sent events that hold only what a consumer may see.
 * Given a function, a closed tab cancels the model call at once. Given a stream, it does so at its next event.
 */
export function answerResponse(
  stream: GroundedStream | ((options: WebStreamOptions) => GroundedStream),
  options: AnswerResponseOptions = {},
): Response {
  const gone = new AbortController();
  const start = (): GroundedStream =>
    typeof stream === "function" ? stream({ signal: gone.signal, steps: true, receiptRows: RECEIPT_ROWS }) : stream;
  const events = consumerEvents(start, gone.signal, options);
  const encoder = new TextEncoder();
  const body = new ReadableStream<Uint8Array>({
    async pull(controller): Promise<void> {
      const next = await events.next();
      if (gone.signal.aborted) return;
      if (next.done) controller.close();
      else controller.enqueue(encoder.encode(`data: ${JSON.stringify(next.value)}\n\n`));
    },
    cancel(): void {
      gone.abort();
      void events.return();
    },
  });
  return new Response(body, { headers: { ...HEADERS, ...options.headers } });
}

async function* consumerEvents(
  start: () => GroundedStream,
  gone: AbortSignal,
  { onResult, onError }: AnswerResponseOptions,
): AsyncGenerator<AnswerEvent, void> {
  const sentRows = new Set<string>();
  try {
    for await (const event of start()) {
      if (event.type === "chunk") yield* textEvents(event, sentRows);
      else if (event.type === "step") {
        if (event.status === "started") yield { type: "progress" };
      } else {
        await onResult?.(event.result);
        yield* closingEvents(event.result);
      }
    }
  } catch (error) {
    if (gone.aborted) return;
    onError?.(error);
    const { code, retryable } = Object(error);
    const isOurs = error instanceof CipError || error instanceof FeedError;
    yield { type: "error", code: isOurs ? code : "failed", retryable: retryable === true };
  }
}
