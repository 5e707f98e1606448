/** Sets a key, also one named `__proto__`, which assignment would swallow. */
export function setOwn<Value>(record: Record<string, Value>, key: string, value: Value): void {
  if (key !== "__proto__") record[key] = value;
  else Object.defineProperty(record, key, { value, enumerable: true, writable: true, configurable: true });
}

/** Keeps the value of a repeated key under `key_2`, `key_3` and so on. `counts` saves searching from 2 each time. */
export function setRepeated<Value>(
  record: Record<string, Value>,
  key: string,
  value: Value,
  counts: Map<string, number>,
): string {
  let count = (counts.get(key) ?? 1) + 1;
  while (Object.hasOwn(record, `${key}_${count}`)) count++;
  counts.set(key, count);
  record[`${key}_${count}`] = value;
  return `${key}_${count}`;
}
