import { intendedDigits } from "@cip-feed/text";
import type { Provenance } from "../document/provenance.js";
import { isoDay } from "./cell-text.js";
import { isIdentifier } from "./cells/type-columns.js";
import type { Draft } from "./draft.js";
import { type Field, hasWord, inLowerCase, keyOf, wordsOf } from "./field-names.js";
import type { PreparedList } from "./prepared-data.js";
import type { FlatRecord } from "./shape/outline.js";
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
function recordFields(record: FlatRecord): Field[] {
  return Object.entries(record).flatMap(([name, value]): Field[] => {
    const text = typeof value === "number" ? numberText(name, value) : String(value ?? "").trim();
    return text === "" ? [] : [[name, text]];
  });
}

/** The blocks of one record: one, or for a very wide record several that each repeat its name. */
export function* recordBlocks(list: PreparedList, index: number): Generator<Draft> {
  const record = list.records[index] as FlatRecord;
  const fields = recordFields(record);
  const place = placeFields(list.path, list.owners[index]?.name);
  const nameKey = nameKeyOf(record);
  const provenance = provenanceOf(list, index, nameKey);
  const repeated = fields.length > FIELDS_A_BLOCK ? nameKey : undefined;
  const name = fields.filter(([key]) => key === repeated);
  const others = fields.filter(([key]) => key !== repeated);
  for (let start = 0; start < others.length; start += FIELDS_A_BLOCK) {
    yield { type: "data", fields: [...name, ...others.slice(start, start + FIELDS_A_BLOCK), ...place], provenance };
  }
}

/** A record is about its name, about what it is a measurement of, and about its main group. */
function provenanceOf(
  { table, records, kind, firstRow }: PreparedList,
  index: number,
  nameKey: string | undefined,
): Provenance {
  const record = records[index] as FlatRecord;
  const naming = table?.columns.filter((column) => column.role === "subject" || column === table.groups[0]) ?? [];
  const names = [...new Set([nameKey ?? [], naming.map(({ field }) => field)].flat())]
    .filter((field) => typeof record[field] === "string" && record[field].trim() !== "")
    .map((field) => [keyOf(inLowerCase(field)), [String(record[field]).trim()]]);
  const subject = names.length > 0 ? Object.fromEntries(names) : undefined;
  if (!table || kind === "single") return { kind: "object", subject };
  const time = table.date?.monthly ? Number.NaN : (table.date?.values[firstRow + index] ?? Number.NaN);
  const period = Number.isNaN(time) ? undefined : { from: isoDay(time), to: isoDay(time) };
  return { kind: "record", table: table.name, result: table.name, subject, period, complete: false };
}

/** JSON drops the last zero of 12.50, which money keeps. */
function numberText(name: string, value: number): string {
  const digits = intendedDigits(value);
  if (!/\.\d$/.test(digits)) return digits;
  const words = wordsOf(name);
  const money = hasWord(words, MONEY) && !hasWord(words, DURATION) && !words.includes("rate");
  return money && !isIdentifier(words) ? `${digits}0` : digits;
}
