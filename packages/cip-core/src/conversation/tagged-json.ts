import { CipError } from "../errors.js";
import { type CellMask, maskedCell } from "../safety/data-mask.js";

/** Marks an object that stands for a value which JSON lacks: `{ "$type": "bigint", "value": "12" }`. */
const TAG = "$type";
/** Well past the depth that a prompt takes, and well short of the stack's. */
const MAX_DEPTH = 256;

type Entries = [unknown, unknown][];

const REVIVERS = new Map<unknown, (value: never) => unknown>([
  ["undefined", (): undefined => undefined],
  ["number", (text: string): number => Number(text)],
  ["bigint", (digits: string): bigint => BigInt(digits)],
  ["date", (iso: string | null): Date => new Date(iso ?? Number.NaN)],
  ["map", (entries: Entries): unknown => new Map(entries)],
  ["set", (items: unknown[]): unknown => new Set(items)],
  ["object", (entries: Entries): unknown => Object.fromEntries(entries)],
]);

/** Writes JSON from which `parseTagged` also gets back BigInt, Date, Map, Set, `undefined`, NaN and infinities. */
export function stringifyTagged(value: unknown, mask?: CellMask): string {
  try {
    return JSON.stringify(encode(value, 0, mask));
  } catch (error) {
    throw error instanceof RangeError ? tooLarge() : error;
  }
}

/** The error for a text past the longest that JavaScript holds. */
export function tooLarge(): CipError {
  return new CipError("conversation_too_large", "The conversation is past 512 MiB as JSON. Give it less data.");
}

export function parseTagged(text: string): unknown {
  const parsed: unknown = JSON.parse(text);
  return text.includes(`"${TAG}"`) ? revive(parsed) : parsed;
}

function tagged(type: string, value?: unknown): object {
  return { [TAG]: type, value };
}

function encode(given: unknown, depth: number, mask: CellMask | undefined, key = ""): unknown {
  const value = maskedCell(given, key, mask);
  switch (typeof value) {
    case "string":
    case "boolean":
      return value;
    case "number":
      return Number.isFinite(value) ? value : tagged("number", String(value));
    case "bigint":
      return tagged("bigint", String(value));
    case "object":
      return value && encodeObject(value, depth + 1, mask);
    default:
      return tagged("undefined");
  }
}

function encodeObject(value: object, depth: number, mask: CellMask | undefined): unknown {
  if (depth > MAX_DEPTH) {
    throw new CipError("invalid_data", "The conversation cannot keep data that contains itself or is nested so deep.");
  }
  if (Array.isArray(value)) return Array.from(value, (item) => encode(item, depth, mask));
  if (value instanceof Date) return tagged("date", value.toJSON());
  if (value instanceof Map) return tagged("map", encode([...value], depth, mask));
  if (value instanceof Set) return tagged("set", encode([...value], depth, mask));
  if ("toJSON" in value && typeof value.toJSON === "function") return encode(value.toJSON(), depth, mask);
  if (Object.hasOwn(value, TAG)) return tagged("object", encode(Object.entries(value), depth, mask));

  // A spread makes `__proto__` an own key, which assignment then treats like any other.
  const copy: Record<string, unknown> = { ...value };
  for (const key of Object.keys(copy)) copy[key] = encode(copy[key], depth, mask, key);
  return copy;
}

function revive(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(revive);
  const record = value as Record<string, unknown>;
  for (const key of Object.keys(record)) record[key] = revive(record[key]);
  if (!Object.hasOwn(record, TAG)) return record;

  const reviver = REVIVERS.get(record[TAG]);
  if (!reviver) throw new SyntaxError(`Unknown ${TAG}`);
  return reviver(record.value as never);
}
