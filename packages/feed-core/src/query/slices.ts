import { nextTurn, TURN_MS } from "../tables/steps.js";

/** Few enough rows that the slowest loop over them takes about a millisecond. */
const SLICE = 8192;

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

  /** The numbers below `length`, in the order of `compare`. It is a merge sort, since the built-in one cannot pause. */
  async order(length: number, compare: (a: number, b: number) => number): Promise<Uint32Array> {
    let runs = new Uint32Array(length).map((_, at) => at);
    let merged = new Uint32Array(length);
    for (let width = 1; width < length; width *= 2) {
      let [left, middle, right, end] = [0, 0, 0, 0];
      await this.over(length, (from, to) => {
        for (let at = from; at < to; at++) {
          if (at === end) {
            left = at;
            middle = Math.min(length, at + width);
            right = middle;
            end = Math.min(length, middle + width);
          }
          const takesLeft =
            right === end || (left < middle && compare(runs[left] as number, runs[right] as number) <= 0);
          merged[at] = runs[takesLeft ? left++ : right++] as number;
        }
      });
      [runs, merged] = [merged, runs];
    }
    return runs;
  }

  #isTurnOver(): boolean {
    return performance.now() - this.#turnBegan > TURN_MS;
  }

  async #pause(): Promise<void> {
    await nextTurn();
    this.#signal?.throwIfAborted();
    this.#turnBegan = performance.now();
  }
}
