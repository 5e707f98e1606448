/** `items.flatMap(map)` for code that runs for each token, fact or figure. Node's own takes several times as long. */
export function flatMap<T, U>(items: readonly T[], map: (item: T, at: number) => U | readonly U[]): U[] {
  const all: U[] = [];
  for (let at = 0; at < items.length; at++) {
    const mapped = map(items[at] as T, at);
    if (Array.isArray(mapped)) for (let inner = 0; inner < mapped.length; inner++) all.push(mapped[inner]);
    else all.push(mapped as U);
  }
  return all;
}
