/** Timers overflow beyond this. */
const MAX_DELAY_MS = 2 ** 31 - 1;

/** Limits the total time spent in `wait`, and can end a wait early. One timer serves all waits, however many. */
export class Patience {
  readonly #onTimeout: () => void;
  #remainingMs: number;
  #since = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #reject: ((error: unknown) => void) | undefined;
  #failure: Error | undefined;

  constructor(timeoutMs: number, onTimeout: () => void) {
    this.#remainingMs = timeoutMs;
    this.#onTimeout = onTimeout;
  }

  /** The outcome of `work`, unless `fail` is called first. Work that ignores its signal cannot hold the caller. */
  wait<Value>(work: () => Promise<Value>): Promise<Value> {
    if (this.#failure) return Promise.reject(this.#failure);
    return new Promise((resolve, reject) => {
      this.#reject = reject;
      this.#since = performance.now();
      this.#timer ??= this.#setTimer(this.#remainingMs);
      work().then((value) => {
        this.#reject = undefined;
        this.#remainingMs -= performance.now() - this.#since;
        resolve(value);
      }, reject);
    });
  }

  /** Ends the current wait, and every later one, with this error. */
  fail(error: Error): void {
    this.#failure ??= error;
    this.#reject?.(this.#failure);
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  #setTimer(delayMs: number): ReturnType<typeof setTimeout> {
    return setTimeout(() => this.#check(), Math.min(Math.max(Math.ceil(delayMs), 1), MAX_DELAY_MS));
  }

  #check(): void {
    this.#timer = undefined;
    if (!this.#reject) return;
    const leftMs = this.#remainingMs - (performance.now() - this.#since);
    if (leftMs > 0) this.#timer = this.#setTimer(leftMs);
    else this.#onTimeout();
  }
}
