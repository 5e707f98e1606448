import { FeedError } from "../errors.js";
import { quote } from "./quote.js";
import { setOwn } from "./records.js";
import { choiceOf } from "./vocabulary.js";

/** What a field may be given as. It is kept as text. */
export type FieldValue = string | number | bigint | boolean;

/** A required text, trimmed. */
export function textOf(value: unknown, name: string): string {
  if (typeof value !== "string") throw new FeedError("invalid_argument", `${name} must be a string.`);
  return value.trim();
}

/** `{ [name]: text }`, or nothing where the text is missing or empty. */
export function optionalText<Name extends string>(name: Name, value: unknown): { [Key in Name]?: string } {
  const text = textOf(value ?? "", `"${name}"`);
  return text === "" ? {} : ({ [name]: text } as { [Key in Name]: string });
}

/** One of `choices`, whatever its case. */
export function requiredChoice<Choice extends string>(choices: readonly Choice[], value: string, name: string): Choice {
  const choice = choiceOf(choices, textOf(value, `"${name}"`));
  if (choice) return choice;
  throw new FeedError(`unknown_${name}`, describeUnknownChoice(choices, value, name));
}

/** Why `value` is none of the choices. */
export function describeUnknownChoice(choices: readonly string[], value: string, name: string): string {
  return `Unknown ${name} ${quote(value)}. Use one of: ${choices.join(", ")}.`;
}

/** A copy of a record with every value as trimmed text. */
export function textRecordOf(record: Readonly<Record<string, FieldValue>>, name: string): Record<string, string> {
  if (typeof record !== "object" || record === null || Array.isArray(record)) {
    throw new FeedError("invalid_argument", `"${name}" must be an object of keys and values.`);
  }
  const texts: Record<string, string> = {};
  for (const [key, value] of Object.entries(record)) setOwn(texts, key, valueAsText(value, key));
  return texts;
}

function valueAsText(value: FieldValue, key: string): string {
  if (typeof value === "string") return value.trim();
  if (typeof value === "bigint" || typeof value === "boolean") return String(value);
  if (Number.isFinite(value)) return plainDigits(value);
  throw new FeedError("invalid_argument", `The value of ${quote(key)} must be a string, a finite number or a boolean.`);
}

/** A number with every digit and no exponent, which readers and models misread. */
function plainDigits(value: number): string {
  const text = String(value);
  return text.includes("e")
    ? value.toLocaleString("en-US", { useGrouping: false, maximumSignificantDigits: 21 })
    : text;
}
