import { toNumeric } from "@cip-feed/text";
import { FeedError } from "../../errors.js";
import { mapInSlices, type Steps } from "../steps.js";

export type Scalar = string | number | boolean | null;
export type Plain = Scalar | readonly Plain[] | PlainObject;
export interface PlainObject {
  readonly [key: string]: Plain;
}

export const MAX_DEPTH = 64;
/** Marks data that has been read already, or that stays in a database. */
export const DATA_HANDLE: unique symbol = Symbol.for("cip-feed.dataHandle");
/** A longer list is one of records, none of which is worth a pause of its own. */
const LONG_LIST = 100;

export function isDataHandle(value: unknown): value is object {
  return typeof value === "object" && value !== null && DATA_HANDLE in value;
}

export function tooDeep(): FeedError {
  return new FeedError("data_too_deep", `The data is nested more than ${MAX_DEPTH} levels deep. Pass a part of it.`);
}

export function isList(value: Plain | undefined): value is readonly Plain[] {
  return Array.isArray(value);
}

export function isObject(value: Plain | undefined): value is PlainObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isScalar(value: Plain | undefined): value is Scalar {
  return value === null || (typeof value !== "object" && typeof value !== "function" && value !== undefined);
}

/** Any value as JSON would hold it, with Maps, Sets and BigInts too. What is plain already is not copied. */
export function toPlain(value: unknown, ancestors: unknown[] = []): Plain {
  if (typeof value === "string" || typeof value === "number" || typeof value === "boolean") return value;
  if (typeof value === "bigint") return toNumeric(String(value));
  if (typeof value !== "object" || value === null) return null;
  enter(value, ancestors);
  const plain = Array.isArray(value) ? plainList(value, ancestors) : plainObject(value, ancestors);
  ancestors.pop();
  return plain;
}

/** As `toPlain`, with pauses in its long lists. */
export function* toPlainInSteps(value: unknown, ancestors: unknown[] = []): Steps<Plain> {
  const isRecord = typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;
  if (!Array.isArray(value) && (!isRecord || "toJSON" in value)) return toPlain(value, ancestors);
  enter(value, ancestors);
  const items: readonly unknown[] = Array.isArray(value) ? value : Object.values(value);
  let plain: Plain[] = [];
  if (items.length > LONG_LIST) plain = yield* mapInSlices(items, (item) => toPlain(item, ancestors));
  else for (const item of items) plain.push(yield* toPlainInSteps(item, ancestors));
  ancestors.pop();
  if (plain.every((item, at) => item === items[at])) return value as Plain;
  return Array.isArray(value)
    ? plain
    : Object.fromEntries(Object.keys(value).map((key, at) => [key, plain[at] ?? null]));
}

function enter(value: object, ancestors: unknown[]): void {
  if (DATA_HANDLE in value) {
    throw new FeedError("invalid_data", "Prepared data must be the whole data, or stand under one of its top keys.");
  }
  if (ancestors.includes(value)) {
    throw new FeedError("circular_data", "The data contains itself. Pass a value that JSON could hold.");
  }
  if (ancestors.push(value) > MAX_DEPTH) throw tooDeep();
}

function plainList(list: readonly unknown[], ancestors: unknown[]): Plain {
  let copy: Plain[] | undefined;
  for (let at = 0; at < list.length; at++) {
    const plain = toPlain(list[at], ancestors);
    if (plain === list[at]) continue;
    copy ??= [...list] as Plain[];
    copy[at] = plain;
  }
  return copy ?? (list as Plain[]);
}

function plainObject(value: object, ancestors: unknown[]): Plain {
  if (value instanceof Date)
    return Number.isNaN(value.getTime()) ? null : value.toISOString().replace("T00:00:00.000Z", "");
  if (value instanceof Map) return plainObject(Object.fromEntries(value), ancestors);
  if (value instanceof Set) return plainList([...value], ancestors);
  if (ArrayBuffer.isView(value)) return plainList(Array.from(value as Uint8Array), ancestors);
  const record = value as Record<string, unknown>;
  if (typeof record.toJSON === "function") return toPlain(record.toJSON(), ancestors);

  let copy: Record<string, unknown> | undefined;
  for (const key of Object.keys(record)) {
    const plain = toPlain(record[key], ancestors);
    if (plain === record[key]) continue;
    copy ??= Object.assign(Object.create(null) as Record<string, unknown>, record);
    copy[key] = plain;
  }
  return (copy ?? record) as PlainObject;
}
