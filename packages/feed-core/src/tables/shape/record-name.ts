import { rankOf, wordsOf } from "../field-names.js";
import { NAMES } from "../vocabulary.js";
import type { PlainObject } from "./plain-data.js";

const LONGEST_NAME = 120;

/** The key of the field that names a record, if one does. */
export function nameKeyOf(record: PlainObject): string | undefined {
  let best: { key: string; rank: number } | undefined;
  for (const key of Object.keys(record)) {
    const value = record[key];
    if (typeof value !== "string" || value === "" || value.length > LONGEST_NAME) continue;
    const words = wordsOf(key);
    const tier = rankOf(words.slice(-1), NAMES);
    // "name" is the record's own; "team name" may be another's.
    const rank = 2 * tier + (words.length > 1 ? 1 : 0);
    if (tier < NAMES.length && rank < (best?.rank ?? Infinity)) best = { key, rank };
  }
  return best?.key;
}

/** The key of what the records within a record should call it: its name, or else its first text or its id. */
export function labelKeyOf(record: PlainObject): string | undefined {
  const isText = (value: unknown): boolean => typeof value === "string" && value !== "" && value.length <= LONGEST_NAME;
  const key = nameKeyOf(record) ?? Object.keys(record).find((name) => isText(record[name]));
  return key ?? (typeof record.id === "number" ? "id" : undefined);
}
