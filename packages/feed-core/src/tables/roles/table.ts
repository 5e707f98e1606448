import { isSameAmount } from "@cip-feed/text";
import type { FeedWarning } from "../../errors.js";
import type { Cell, TypedColumn } from "../cells/column.js";
import { conventionsOf } from "../cells/conventions.js";
import { type RawColumn, typeColumns } from "../cells/type-columns.js";
import { wordsOf } from "../field-names.js";
import type { EvidenceOptions } from "../options.js";
import type { Collection } from "../shape/outline.js";
import { isScalar } from "../shape/plain-data.js";
import { TOTAL_ALONE } from "../summary-words.js";

/** One field of a list of records. */
export interface Column {
  readonly name: string;
  readonly words: readonly string[];
  readonly cells: readonly Cell[];
  /** Its numbers or dates; `undefined` for text. */
  readonly typed: TypedColumn | undefined;
}

/** A list of records, by column. */
export interface Table extends Collection {
  readonly fields: readonly string[];
  /** The fields that could be read in one way only. */
  readonly columns: readonly Column[];
}

/** Takes note of something that the aggregates leave out. */
export type Warn = (warning: FeedWarning) => void;

const MAX_COLUMNS = 200;
/** Records whose keys all differ would make a table of nothing but empty cells. */
const MAX_EMPTY_CELLS = 10_000_000;

/** Whether a name that the user gave means this field, whatever its case and punctuation. */
export function isNamed(field: string, given: string): boolean {
  return field === given || wordsOf(field).join() === wordsOf(given).join();
}

/** The columns that the user named, in the user's order. */
export function namedColumns({ columns }: Table, names: readonly string[]): Column[] {
  const find = (given: string): Column | undefined =>
    columns.find(({ name }) => name === given) ?? columns.find(({ name }) => isNamed(name, given));
  return [...new Set(names.flatMap((given) => find(given) ?? []))];
}

/** Turns records into columns, and reads each as numbers, dates or text. */
export function tableOf(whole: Collection, options: EvidenceOptions, warn: Warn): Table {
  const fields = fieldNames(whole, warn);
  let collection = whole;
  let columns = columnsOf(collection, fields, options);
  if (endsInTotal(columns)) {
    const { records, owners } = whole;
    warn({
      code: "rows_skipped",
      message: `Record ${records.length} is the total of the others, and is in no aggregate.`,
    });
    collection = { ...whole, records: records.slice(0, -1), owners: owners.slice(0, -1) };
    columns = columnsOf(collection, fields, options);
  }
  for (const { name, typed: column } of columns) {
    if (column?.ambiguous === undefined) continue;
    const example = column.kind === "date" ? "dates like 03/04/2026" : "numbers like 1,234";
    warn({
      code: `ambiguous_${column.kind}`,
      message: `"${name}" is not aggregated: it holds ${example}, which can be read in two ways. Set locale (--locale).`,
    });
  }
  return { ...collection, fields, columns: columns.filter((column) => column.typed?.ambiguous === undefined) };
}

function columnsOf({ records }: Collection, fields: readonly string[], options: EvidenceOptions): Column[] {
  const raw = fields.map((name): RawColumn => {
    const cells = records.map((record) => ownCell(record[name]));
    if (options.measures?.some((given) => isNamed(name, given))) return { name, cells, kind: "number" };
    return { name, cells, kind: options.dateField && isNamed(name, options.dateField) ? "date" : undefined };
  });
  const typed = typeColumns(raw, conventionsOf(options.locale), true);
  return raw.map(({ name, cells }, at) => ({ name, cells, words: wordsOf(name), typed: typed[at] }));
}

/** JSON that was made from a spreadsheet may still hold its totals row. */
function endsInTotal(columns: readonly Column[]): boolean {
  if (!columns.some(({ cells }) => cells.length > 2 && TOTAL_ALONE.test(String(cells.at(-1))))) return false;
  return columns.some(({ typed }) => {
    if (typed?.kind !== "number") return false;
    const last = Number(typed.values.at(-1));
    const all = typed.values.reduce<number>((sum, value) => sum + Number(value ?? 0), 0);
    return last !== 0 && isSameAmount(all - last, last);
  });
}

/** A record without a field named "constructor" still inherits one. */
function ownCell(value: Cell): Cell {
  return isScalar(value) ? value : undefined;
}

function fieldNames({ records }: Collection, warn: Warn): string[] {
  const first = Object.keys(records[0] ?? {}).length;
  const most = Math.min(MAX_COLUMNS, first + Math.floor(MAX_EMPTY_CELLS / records.length));
  const names = new Set<string>();
  for (const record of records) {
    for (const name in record) names.add(name);
    if (names.size > most) {
      warn({ code: "too_many_fields", message: `Only the first ${most} fields of a list are aggregated.` });
      break;
    }
  }
  return [...names].slice(0, most);
}
