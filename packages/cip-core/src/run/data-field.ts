/** The value under a top-level key of the data, which may be an object or a Map. */
export function dataField(data: unknown, key: string): unknown {
  if (data instanceof Map) return data.get(key);
  const isRecord = typeof data === "object" && data !== null && !Array.isArray(data);
  return isRecord && Object.hasOwn(data, key) ? (data as Record<string, unknown>)[key] : undefined;
}
