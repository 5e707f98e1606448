/** Few enough rows that the slowest loop over them takes about a millisecond. */
const SLICE = 8192;
/** How long work may run before other requests get a turn. */
const MILLISECONDS_IN_A_TURN = 0.5;

function nextTurn(): Promise<void> {
  return new Promise((resolve) => (typeof setImmediate === "function" ? setImmediate(resolve) : setTimeout(resolve)));
}

/** Does long work a slice at a time, so that it stalls no other request and stops when its own is aborted. */
export class Slices {
  readonly #signal: AbortSignal | undefined;
  #turnBegan = performance.now();

  constructor(signal: AbortSignal | undefined) {
    this.#signal = signal;
  }

  /** Calls `work` for consecutive parts of `0` to `length`. */
  async over(length: number, work: (from: number, to: number) => void, slice: number = SLICE): Promise<void> {
    for (let from = 0; from < length; from += slice) {
      if (from > 0 && this.#isTurnOver()) await this.#pause();
      work(from, Math.min(length, from + slice));
    }
  }

  async each<Item>(items: Iterable<Item>, visit: (item: Item) => void): Promise<void> {
    let seen = 0;
    for (const item of items) {
      if (++seen % 512 === 0 && this.#isTurnOver()) await this.#pause();
      visit(item);
    }
  }

  #isTurnOver(): boolean {
    return performance.now() - this.#turnBegan > MILLISECONDS_IN_A_TURN;
  }

  async #pause(): Promise<void> {
    await nextTurn();
    this.#signal?.throwIfAborted();
    this.#turnBegan = performance.now();
  }
}
