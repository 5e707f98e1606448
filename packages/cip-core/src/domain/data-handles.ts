const DATA_HANDLE = Symbol.for("cip-feed.dataHandle");

/** Whether this stands for data that is kept elsewhere, such as prepared data or a database's table. CIP never looks inside. */
export function isDataHandle(value: unknown): boolean {
  return typeof value === "object" && value !== null && (value as Record<symbol, unknown>)[DATA_HANDLE] === true;
}

/** Data in two parts, each unset where there is none: its plain values, and its handles under their keys. */
export function splitHandles(data: unknown): { readonly plain: unknown; readonly handles: unknown } {
  if (isDataHandle(data)) return { plain: undefined, handles: data };
  const entries = data instanceof Map ? [...data] : isPlainRecord(data) ? Object.entries(data) : [];
  const handles = entries.filter(([, value]) => isDataHandle(value));
  if (handles.length === 0) return { plain: data, handles: undefined };
  const plain = entries.filter(([, value]) => !isDataHandle(value));
  return { plain: Object.fromEntries(plain), handles: Object.fromEntries(handles) };
}

/** Whether this is an object literal, and no handle. */
export function isPlainRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  if (typeof value !== "object" || value === null || isDataHandle(value)) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}
