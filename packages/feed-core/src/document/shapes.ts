/** A test of a value that was read from a document. These stand in for zod, which `verify` does not load. */
export type Shape = (value: unknown) => boolean;

export const isText: Shape = (value) => typeof value === "string";
export const isNumber: Shape = (value) => typeof value === "number";
export const isBoolean: Shape = (value) => typeof value === "boolean";

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function listOf(item: Shape): Shape {
  return (value) => Array.isArray(value) && value.every(item);
}

export function recordOf(item: Shape): Shape {
  return (value) => isRecord(value) && Object.values(value).every(item);
}

/** Keys that neither list names are let through, since a later release may have written them. */
export function objectOf(required: Record<string, Shape>, optional: Record<string, Shape> = {}): Shape {
  const [needed, shapes] = [Object.keys(required), new Map(Object.entries({ ...optional, ...required }))];
  return (value) =>
    isRecord(value) &&
    needed.every((key) => value[key] !== undefined) &&
    Object.keys(value).every((key) => value[key] === undefined || (shapes.get(key)?.(value[key]) ?? true));
}
