/** Work that pauses now and then, so that its driver can let other requests have a turn. */
export type Steps<Result> = Generator<void, Result, void>;

const SLICE = 512;
/** How long work may run before other requests get a turn. It is longer where only a timer, which idles, can give one. */
export const TURN_MS: number = typeof setImmediate === "function" ? 0.5 : 8;
/** Small data is read in one go. A pause would only leave every waiting request half done, and in memory. */
const FIRST_TURN_MS = 8;

export function nextTurn(): Promise<void> {
  return new Promise((resolve) => (typeof setImmediate === "function" ? setImmediate(resolve) : setTimeout(resolve)));
}

/** Runs `work` over `count` rows, a slice at a time. */
export function* inSlices(count: number, work: (from: number, to: number) => void): Steps<void> {
  for (let from = 0; from < count; from += SLICE) {
    if (from > 0) yield;
    work(from, Math.min(count, from + SLICE));
  }
}

export function* mapInSlices<Item, Result>(
  items: readonly Item[],
  map: (item: Item, at: number) => Result,
): Steps<Result[]> {
  const results = new Array<Result>(items.length);
  yield* inSlices(items.length, (from, to) => {
    for (let at = from; at < to; at++) results[at] = map(items[at] as Item, at);
  });
  return results;
}

/** Does the work without a pause. */
export function finish<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** Does the work, and gives the event loop frequent turns. */
export async function finishInTurns<Result>(steps: Steps<Result>, signal?: AbortSignal): Promise<Result> {
  for (let length = FIRST_TURN_MS; ; length = TURN_MS) {
    signal?.throwIfAborted();
    const end = performance.now() + length;
    do {
      const step = steps.next();
      if (step.done) return step.value;
    } while (performance.now() < end);
    await nextTurn();
  }
}
