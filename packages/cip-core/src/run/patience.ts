/** Timers overflow beyond this. */
const MAX_DELAY_MS = 2 ** 31 - 1;

/** Limits the total time spent in `wait`, and can end a wait early. One timer serves all waits, however many. */
export class Patience<Value> {
  readonly #onTimeout: () => void;
  #remainingMs: number;
  #since = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #reject: ((error: unknown) => void) | undefined;
  #resolve: ((value: Value) => void) | undefined;
  #failure: Error | undefined;
  readonly #hold = (resolve: (value: Value) => void, reject: (error: unknown) => void): void => {
    this.#resolve = resolve;
    this.#reject = reject;
  };

  constructor(timeoutMs: number, onTimeout: () => void) {
    this.#remainingMs = timeoutMs;
    this.#onTimeout = onTimeout;
  }

  /** Lasts until `give` or `fail` is called, so work that ignores its signal cannot hold the caller. */
  wait(): Promise<Value> {
    if (this.#failure) return Promise.reject(this.#failure);
    this.#since = performance.now();
    this.#timer ??= this.#setTimer(this.#remainingMs);
    return new Promise(this.#hold);
  }

  /** Ends the current wait with this value. */
  give(value: Value): void {
    this.#reject = undefined;
    this.#remainingMs -= performance.now() - this.#since;
    this.#resolve?.(value);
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
