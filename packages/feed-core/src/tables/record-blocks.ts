import { intendedDigits } from "@cip-feed/text";
import { isIdentifier } from "./cells/type-columns.js";
import type { Draft } from "./draft.js";
import { type Field, hasWord, wordsOf } from "./field-names.js";
import type { Collection, FlatRecord } from "./shape/outline.js";
import { nameKeyOf } from "./shape/record-name.js";
import { DURATION, MONEY } from "./vocabulary.js";

const FIELDS_A_BLOCK = 40;
const PATH_SHOWN = 3;

/** The fields that say where in the data a block comes from. */
export function placeFields(path: readonly string[], owner?: string): Field[] {
  const fields: Field[] = owner === undefined ? [] : [["part of", owner]];
  return path.length === 0 ? fields : [...fields, ["section", path.slice(-PATH_SHOWN).join(" > ")]];
}

/** The values of a record as text. An empty one says nothing, and is left out. */
export function recordFields(record: FlatRecord): Field[] {
  return Object.entries(record).flatMap(([name, value]): Field[] => {
    const text = typeof value === "number" ? numberText(name, value) : String(value ?? "").trim();
    return text === "" ? [] : [[name, text]];
  });
}

/** The blocks of one record: one, or for a very wide record several that each repeat its name. */
export function* recordBlocks({ path, records, owners }: Collection, index: number): Generator<Draft> {
  const record = records[index] as FlatRecord;
  const fields = recordFields(record);
  const place = placeFields(path, owners[index]);
  const nameKey = fields.length > FIELDS_A_BLOCK ? nameKeyOf(record) : undefined;
  const name = fields.filter(([key]) => key === nameKey);
  const others = fields.filter(([key]) => key !== nameKey);
  for (let start = 0; start < others.length; start += FIELDS_A_BLOCK) {
    yield { type: "data", fields: [...name, ...others.slice(start, start + FIELDS_A_BLOCK), ...place] };
  }
}

/** JSON drops the last zero of 12.50, which money keeps. */
function numberText(name: string, value: number): string {
  const digits = intendedDigits(value);
  if (!/\.\d$/.test(digits)) return digits;
  const words = wordsOf(name);
  const money = hasWord(words, MONEY) && !hasWord(words, DURATION) && !words.includes("rate");
  return money && !isIdentifier(words) ? `${digits}0` : digits;
}
