import { EventSourceParserStream } from "eventsource-parser/stream";
import type { AnswerEvent } from "./answer-event.js";

/**
 * Reads the events of `answerResponse`. The last is always `done` or `error`, also when the connection fails.
 * Leaving the loop early closes the connection, which cancels the model call.
 */
export async function* readAnswer(response: Response | Promise<Response>): AsyncGenerator<AnswerEvent, void> {
  let reader: ReadableStreamDefaultReader<{ data: string }> | undefined;
  try {
    const { ok, status, body } = await response;
    if (!ok || !body) {
      yield { type: "error", code: `http_${status}`, retryable: status === 429 || status >= 500 };
      return;
    }
    reader = body.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream()).getReader();
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      const event = JSON.parse(next.value.data) as AnswerEvent;
      yield event;
      if (event.type === "done" || event.type === "error") return;
    }
  } catch {
    // To a reader, a connection that broke and one that ended early are the same.
  } finally {
    reader?.cancel().catch(() => {});
  }
  yield { type: "error", code: "connection_lost", retryable: true };
}
