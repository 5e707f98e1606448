import { currencyInName, isSameAmount } from "@cip-feed/text";
import type { Cell, DateCells, NumberCells, TypedCells } from "../cells/cell.js";
import { conventionsOf } from "../cells/conventions.js";
import { storeDates, storeNumbers, storeTexts } from "../cells/store.js";
import { type RawColumn, typeColumns } from "../cells/type-columns.js";
import type { ColumnDescription } from "../column-descriptions.js";
import { distinctKeys, hasWord, inLowerCase, wordsOf } from "../field-names.js";
import { namesAmount, namesBalance, namesIn, namesOut } from "../ledger/words.js";
import type { Settings } from "../options.js";
import type { Collection } from "../shape/outline.js";
import { isScalar } from "../shape/plain-data.js";
import { inSlices, mapInSlices, type Steps } from "../steps.js";
import { TOTAL_ALONE } from "../summary-words.js";
import type { Role } from "../table.js";
import { COUNTED, MONEY, QUANTITY, QUANTITY_UNIT } from "../vocabulary.js";
import { derivedTexts, type OpenColumn, settle, type Warn } from "./open-table.js";

const MAX_COLUMNS = 200;
/** Records whose keys all differ would make a table of nothing but empty cells. */
const MAX_EMPTY_CELLS = 10_000_000;
const NUMERIC_ROLES: readonly Role[] = ["amount", "quantity", "level", "balance", "fee", "debit", "credit", "number"];
/** From nine digits on, a whole number that no name explains is a reference. */
const LONG_DIGITS = 1e8;

interface DescribedColumn extends RawColumn {
  readonly declared: ColumnDescription;
}

/** Turns records into columns of numbers, dates or text. `fields` has also those that could not be read. */
export function* readColumns(
  collection: Collection,
  settings: Settings,
  warn: Warn,
): Steps<{ fields: string[]; columns: OpenColumn[]; rowCount: number }> {
  const fields = yield* fieldNames(collection, warn);
  let raw: DescribedColumn[] = [];
  for (const name of fields) {
    const declared = settings.describe(collection.path, name);
    // A record without a field named "constructor" still inherits one.
    const cells = yield* mapInSlices(collection.records, (record) => (isScalar(record[name]) ? record[name] : null));
    raw.push({ name, cells, declared, kind: kindOf(name, declared, settings) });
  }
  const conventions = conventionsOf(settings.locale);
  let typed = yield* typeColumns(raw, conventions, true);
  let rowCount = collection.records.length;
  if (endsInTotal(raw, typed)) {
    warn({ code: "rows_skipped", message: `Record ${rowCount--} is the total of the others, and is in no aggregate.` });
    raw = raw.map((column) => ({ ...column, cells: column.cells.slice(0, -1) }));
    typed = yield* typeColumns(raw, conventions, true);
  }

  const keys = distinctKeys(fields.map(inLowerCase));
  const columns: OpenColumn[] = [];
  for (const [at, column] of raw.entries()) {
    const cells = typed[at];
    if (cells?.ambiguous === undefined) columns.push(yield* stored(keys[at] as string, column, cells, collection));
    else warn(ambiguity(column.name, cells.kind));
  }
  return { fields, columns, rowCount };
}

function kindOf(field: string, { role }: ColumnDescription, { isMeasure, isGroup }: Settings): RawColumn["kind"] {
  if (isGroup(field)) return "text";
  if (isMeasure(field) || (role && NUMERIC_ROLES.includes(role))) return "number";
  return role && (role === "date" ? "date" : "text");
}

function ambiguity(field: string, kind: TypedCells["kind"]): Parameters<Warn>[0] {
  const example = kind === "date" ? "dates like 03/04/2026" : "numbers like 1,234";
  return {
    code: `ambiguous_${kind}`,
    message: `"${field}" is not aggregated: it holds ${example}, which can be read in two ways. Set locale (--locale).`,
  };
}

function* stored(
  name: string,
  raw: DescribedColumn,
  typed: TypedCells | undefined,
  { notes }: Collection,
): Steps<OpenColumn> {
  const { name: field, cells, declared } = raw;
  const words = wordsOf(field);
  const named = { name, field, label: declared.label ?? field, words, declared, settled: false };
  const idReason =
    typed?.kind === "number" && !raw.kind && !notes?.withCents.includes(field) ? whyId(typed, field) : undefined;
  let column: OpenColumn;
  if (!typed || idReason) {
    const texts = yield* storeTexts(cells);
    const isBoolean = texts.labels.length > 1 && cells.every((cell) => cell === null || typeof cell === "boolean");
    column = { ...named, ...texts, type: isBoolean ? "boolean" : "text", role: "text", reason: "it holds text" };
  } else if (typed.kind === "date") {
    const dates = yield* storeDates(typed.values);
    column = { ...named, ...dates, unreadable: unreadableIn(typed, cells), role: "date", reason: "it holds dates" };
  } else {
    const decimals = yield* storeNumbers(typed.values);
    column = {
      ...named,
      ...decimals,
      hasCents: decimals.scale === 2 || (decimals.scale < 2 && (notes?.withCents.includes(field) ?? false)),
      type: "number",
      role: "number",
      reason: "nothing shows that it is an amount or a quantity",
      money: false,
      additive: false,
      units: typed.units && derivedTexts("unit", "unit", yield* storeTexts(typed.units), [field]),
      unreadable: unreadableIn(typed, cells),
      plusSigned: typed.plusSigned || (notes?.plusSigned.includes(field) ?? false),
    };
  }
  if (declared.role) settle(column, declared.role, "it is declared so");
  if (idReason) settle(column, "id", idReason);
  return column;
}

function unreadableIn({ unreadable }: NumberCells | DateCells, cells: readonly Cell[]): Map<number, string> {
  return new Map(unreadable.map((row) => [row, String(cells[row]).trim()]));
}

/** Why whole numbers that no name explains are labels. */
function whyId({ values, units }: NumberCells, field: string): string | undefined {
  const words = wordsOf(field);
  const isNamed =
    [MONEY, COUNTED, QUANTITY, QUANTITY_UNIT].some((list) => hasWord(words, list)) ||
    [namesAmount, namesBalance, namesIn, namesOut].some((test) => test(field)) ||
    currencyInName(words);
  if (
    units ||
    isNamed ||
    values.some((value) => value !== undefined && !(Number(value) % 1 === 0 && Number(value) > 0))
  ) {
    return undefined;
  }
  if (values.every((value) => value === undefined || Number(value) >= LONG_DIGITS))
    return "it holds long strings of digits";
  return values.length > 2 && values.every((value) => value === values[0] && Number(value) > 999)
    ? "it has the same number in every row"
    : undefined;
}

/** JSON that was made from a spreadsheet may still hold its totals row. */
function endsInTotal(raw: readonly RawColumn[], typed: readonly (TypedCells | undefined)[]): boolean {
  if (!raw.some(({ cells }) => cells.length > 2 && TOTAL_ALONE.test(String(cells.at(-1))))) return false;
  return typed.some((cells) => {
    if (cells?.kind !== "number") return false;
    const last = Number(cells.values.at(-1));
    const all = cells.values.reduce<number>((sum, value) => sum + Number(value ?? 0), 0);
    return last !== 0 && isSameAmount(all - last, last);
  });
}

function* fieldNames({ records }: Collection, warn: Warn): Steps<string[]> {
  const first = Object.keys(records[0] ?? {}).length;
  const most = Math.min(MAX_COLUMNS, first + Math.floor(MAX_EMPTY_CELLS / records.length));
  const names = new Set<string>();
  yield* inSlices(records.length, (from, to) => {
    for (let row = from; row < to && names.size <= most; row++) for (const name in records[row]) names.add(name);
  });
  if (names.size > most) {
    warn({ code: "too_many_fields", message: `Only the first ${most} fields of a list are aggregated.` });
  }
  return [...names].slice(0, most);
}
