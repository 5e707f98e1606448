import type { JsonSchema } from "../sdk-types.js";
import { SchemaPlace } from "./schema-place.js";

/** Keys under which an app is likely to show a text. They are tried before the others. */
const SHOWN = /answer|reply|response|message|text|content|summary|advice|explanation/i;
/** A schema may refer to itself. */
const DEEPEST = 6;

/**
 * JSON with an escalation's reply at the start of one of its free texts. Where `json` is missing or broken, the least
 * value that the schema allows stands in. Where the schema has no free text, the reply alone is given.
 */
export function jsonWithReply(json: string, reply: string, schema: JsonSchema | undefined): string {
  const place = new SchemaPlace(schema);
  const value = parsed(json);
  const isFree = !place.choices.some(({ type }) => type) || (place.ofType("object") && place.keys.length === 0);
  const result = isFree ? withFreeReply(value, reply) : withReply(value, reply, place, 0);
  return result === undefined ? reply : JSON.stringify(result);
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function joined(reply: string, value: unknown): string {
  return typeof value === "string" && value !== "" ? `${reply}\n\n${value}` : reply;
}

function withFreeReply(value: unknown = {}, reply: string): unknown {
  const object = isObject(value) ? value : { value };
  const key = Object.keys(object).find((each) => SHOWN.test(each) && typeof object[each] === "string") ?? "reply";
  return { ...object, [key]: joined(reply, object[key]) };
}

function isFreeText(place: SchemaPlace): boolean {
  const text = place.ofType("string");
  return text !== undefined && place.listed.length === 0 && !text.format && !text.pattern;
}

function withReply(value: unknown, reply: string, place: SchemaPlace, depth: number): unknown {
  if (isFreeText(place)) return joined(reply, value);
  if (depth > DEEPEST) return undefined;
  if (place.ofType("array")) {
    const first = withReply(undefined, reply, place.item(), depth + 1);
    return first === undefined ? undefined : [first, ...(Array.isArray(value) ? value : [])];
  }
  const object = isObject(value) ? value : leastOf(place, depth, true);
  if (!isObject(object)) return undefined;
  const rank = (key: string): number => (isFreeText(place.property(key)) ? 0 : 2) + (SHOWN.test(key) ? 0 : 1);
  // Of several kinds of object, only the keys of the kind at hand may be set.
  const kinds = place.choices.filter(
    ({ properties }) => properties && Object.keys(object).every((key) => key in properties),
  );
  for (const key of Object.keys(kinds[0]?.properties ?? {}).sort((a, b) => rank(a) - rank(b))) {
    const changed = withReply(object[key], reply, place.property(key), depth + 1);
    if (changed !== undefined) return { ...object, [key]: changed };
  }
  return undefined;
}

/** The value that says least: `null` where that is allowed, and else an empty one. */
function leastOf(place: SchemaPlace, depth: number, isNeeded = false): unknown {
  if (depth > DEEPEST || (!isNeeded && place.ofType("null"))) return null;
  if (place.listed.length > 0) return place.listed[0];
  const object = place.ofType("object");
  if (object)
    return Object.fromEntries((object.required ?? []).map((key) => [key, leastOf(place.property(key), depth + 1)]));
  const array = place.ofType("array");
  if (array) return Array.from({ length: array.minItems ?? 0 }, () => leastOf(place.item(), depth + 1));
  const text = place.ofType("string");
  if (text) return " ".repeat(text.minLength ?? 0);
  const number = place.ofType("number") ?? place.ofType("integer");
  if (number) return Math.max(0, number.minimum ?? 0, Math.floor(number.exclusiveMinimum ?? -1) + 1);
  return place.ofType("boolean") ? false : null;
}
