/** `Array.prototype.flatMap` for the code that runs on every figure: V8's own is several times slower than a loop. */
export function flatMap<T, U>(items: readonly T[], map: (item: T, at: number) => U | readonly U[]): U[] {
  const all: U[] = [];
  for (let at = 0; at < items.length; at++) {
    const mapped = map(items[at] as T, at);
    if (Array.isArray(mapped)) for (const one of mapped) all.push(one);
    else all.push(mapped as U);
  }
  return all;
}

/** Adds a value to the list under a key. */
export function append<K, V>(lists: Map<K, V[]>, key: K, value: V): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}
