/** The keys that the Python library crashes on or takes for something else, with what our generators write instead. */
export const RESERVED_KEYS: ReadonlyMap<string, string> = new Map([
  ["id", "record_id"],
  ["type", "kind"],
  ["confidence", "confidence_level"],
  ["note", "notes"],
  ["self", "self_link"],
]);

/** The nearest key that the Python library reads as it is written. */
export function portableKey(key: string): string {
  const joined = key.trim().replace(/[\s:]+/g, "_");
  return RESERVED_KEYS.get(joined) ?? (joined || "value");
}
