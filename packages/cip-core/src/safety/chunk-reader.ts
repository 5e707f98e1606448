import type { GuardSession } from "./guard-session.js";

/** Feeds a source of text into a session. */
export class ChunkReader {
  done = false;
  readonly #session: GuardSession;
  readonly #next: () => Promise<{ readonly done?: boolean; readonly value?: string }>;
  readonly #stop: () => Promise<unknown> | undefined;

  constructor(source: AsyncIterable<string>, session: GuardSession) {
    this.#session = session;
    // A web stream's iterator cancels only after its pending read, which a stalled stream never ends. Its reader can.
    if (source instanceof ReadableStream) {
      const reader = source.getReader();
      this.#next = () => reader.read();
      this.#stop = () => reader.cancel();
    } else {
      const chunks = source[Symbol.asyncIterator]();
      this.#next = () => chunks.next();
      this.#stop = () => chunks.return?.();
    }
  }

  /** Reads until some text is released, or there is no more. */
  async read(): Promise<string> {
    const session = this.#session;
    let text = "";
    while (text === "" && !this.done) {
      // After a halt, a source that stalls or fails has only come to its end.
      const next = session.deadline
        ? Promise.race([this.#next().catch(() => undefined), session.deadline])
        : this.#next();
      const { done, value } = (await next) ?? { done: true };
      text = done ? "" : await session.push(value as string);
      if (this.done || !(done || session.halted)) continue;
      this.cancel();
      text += await session.end();
    }
    return text;
  }

  /** Not awaited, since a stalled source may never answer. */
  cancel(): void {
    if (!this.done) this.#stop()?.catch(() => undefined);
    this.done = true;
  }
}
