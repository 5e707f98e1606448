import { abortedError, unlessAborted } from "../llm/abort.js";

/** Timers overflow beyond this. */
const MAX_DELAY_MS = 2 ** 31 - 1;

/** Limits the total time spent waiting for some work, which may ignore its signal. Time between waits does not count. */
export class TimeLimit {
  readonly #controller = new AbortController();
  readonly #caller: AbortSignal | undefined;
  readonly #onTimeout: () => Error;
  readonly #onAbort = (): void => this.cancel(abortedError(this.#caller as AbortSignal));
  #remainingMs: number;

  /** `onTimeout` gives the error with which a wait then fails. */
  constructor(timeoutMs: number, caller: AbortSignal | undefined, onTimeout: () => Error) {
    this.#remainingMs = timeoutMs;
    this.#caller = caller;
    this.#onTimeout = onTimeout;
    caller?.addEventListener("abort", this.#onAbort, { once: true });
    if (caller?.aborted) this.#onAbort();
  }

  /** Fires at the time-out, when the caller aborts, and on `cancel`. */
  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  async wait<Value>(work: () => Value | Promise<Value>): Promise<Value> {
    const { signal } = this;
    signal.throwIfAborted();
    const started = performance.now();
    const timer = setTimeout(() => this.cancel(this.#onTimeout()), Math.min(this.#remainingMs, MAX_DELAY_MS));
    try {
      return await unlessAborted(Promise.resolve(work()), signal);
    } catch (error) {
      throw signal.aborted ? signal.reason : error;
    } finally {
      clearTimeout(timer);
      this.#remainingMs = Math.max(0, this.#remainingMs - (performance.now() - started));
    }
  }

  cancel(reason?: Error): void {
    this.release();
    this.#controller.abort(reason);
  }

  /** Lets go of the caller's signal, which may outlive the work. */
  release(): void {
    this.#caller?.removeEventListener("abort", this.#onAbort);
  }
}
