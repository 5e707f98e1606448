import { currencyInName, currencyOf, DOLLARS, unitOf } from "@cip-feed/text";
import type { Labels } from "../cells/store.js";
import { hasWord } from "../field-names.js";
import { namesAmount, namesBilled, namesForeign, namesPurchase } from "../ledger/words.js";
import type { NumberColumn, TextColumn } from "../table.js";
import {
  BOUND,
  COUNTED,
  CURRENCY_FIELD,
  GENERIC,
  LEVEL_UNIT,
  MONEY,
  QUANTITY,
  QUANTITY_UNIT,
  UNIT_FIELD,
} from "../vocabulary.js";
import { derivedTexts, type OpenNumbers, type OpenTable, type OpenTexts } from "./open-table.js";

/** The currency or unit of a column, or of each of its rows. */
export type Units = Pick<NumberColumn, "unit" | "units">;

const SAMPLE_ROWS = 2_000;

/** The column that says in which currency or unit a number is: the one named after it, or else the nearest. */
export function companionOf(column: OpenNumbers, table: OpenTable, role: "currency" | "unit"): OpenTexts | undefined {
  const list = role === "currency" ? CURRENCY_FIELD : UNIT_FIELD;
  const qualifiers = ({ words }: OpenTexts): string[] =>
    hasWord(words, list) ? words.filter((word) => !list.has(word) && !/^(?:code|iso|column|\d+)$/.test(word)) : [];
  const isNamedAfter = (text: OpenTexts, numbers: OpenNumbers): boolean =>
    qualifiers(text).length > 0 && qualifiers(text).every((word) => numbers.words.includes(word));
  const all = table.texts.filter((text) => text.role === role);
  const own = all.filter((text) => isNamedAfter(text, column));
  const free = all.filter(
    (text) => !table.numbers.some((other) => isNamedAfter(text, other)) && !servesAnother(text, column, table),
  );
  const choices = own.length > 0 ? own : free;
  const at = table.columns.indexOf(column);
  const beside = [table.columns[at + 1], table.columns[at - 1]];
  const plain = choices.filter((text) => hasWord(text.words, list) && qualifiers(text).length === 0);
  const fitting = plain.length > 0 ? plain : choices;
  const next = fitting.find((text) => text === beside[0]) ?? fitting.find((text) => text === beside[1]);
  // The kWh of a meter's one column of units is not that of its temperature or its interval's number.
  const isOther = role === "unit" && own.length === 0 && table.numbers.length > 1 && !namesMeasure(column);
  const distance = (text: OpenTexts): number => Math.abs(table.columns.indexOf(text) - at);
  return next ?? (isOther ? undefined : fitting.toSorted((a, b) => distance(a) - distance(b))[0]);
}

function namesMeasure({ words, field }: OpenNumbers): boolean {
  return [GENERIC, QUANTITY, COUNTED, BOUND].some((list) => hasWord(words, list)) || namesAmount(field);
}

/** A currency that is called foreign, or that is filled just where a foreign amount is, is not the account's. */
function servesAnother(text: OpenTexts, column: OpenNumbers, { numbers, texts }: OpenTable): boolean {
  if (text.role !== "currency" || namesForeign(column.field)) return false;
  // A "billing amount" is not in the "transaction currency".
  if (
    namesForeign(text.field) ||
    (namesBilled(column.field) && namesPurchase(text.field) && !namesPurchase(column.field))
  )
    return true;
  const sample = text.codes.subarray(0, SAMPLE_ROWS);
  const goesWith = ({ values }: OpenNumbers): boolean => sample.every((code, row) => !code === !values[row]);
  const hasGaps = sample.some((code, row) => !code && column.values[row]);
  const isOnlyOne = texts.filter(({ role }) => role === "currency").length === 1;
  const varies = text.labels.length > 2;
  return numbers.some(
    (other) => other !== column && ((hasGaps && goesWith(other)) || (isOnlyOne && varies && namesForeign(other.field))),
  );
}

/** The unit that a column's name gives, as in `Consumption (kWh)` and `distance_km`. */
export function unitInName({ field, words }: OpenNumbers): string | undefined {
  const bracketed = /[([]\s*([^()[\]]{1,12}?)\s*[)\]]/.exec(field)?.[1];
  if (bracketed && unitOf(bracketed) && !currencyOf(bracketed)) return bracketed;
  if (/^kwh(?![a-z])/i.test(field) && !hasWord(words, MONEY)) return "kwh";
  if (words.includes("per")) return undefined;
  // "kWh" is two words, as "unitPrice" is.
  return [words.slice(-2).join(""), words.at(-1) ?? ""].find((last) => QUANTITY_UNIT.has(last) || LEVEL_UNIT.has(last));
}

/** Whether the cells of a column hold currency signs; `undefined` if they hold neither those nor units. */
export function writesCurrency({ units, declared }: OpenNumbers): boolean | undefined {
  const written = declared.unit ?? units?.labels[1];
  return written === undefined ? undefined : currencyOf(written) !== undefined;
}

/** The currency or unit of a column: as declared, as its cells or its name say, or as a column beside it does. */
export function unitsOf(column: OpenNumbers, table: OpenTable, money: boolean): Units {
  if (column.declared.unit) return { unit: currencyOf(column.declared.unit) ?? column.declared.unit, units: undefined };
  const companion = companionOf(column, table, money ? "currency" : "unit");
  const written = column.units;
  if (written) {
    const only = written.labels.length === 2 ? { ...written, codes: written.codes.map(() => 1) } : written;
    // A column of codes tells the dollars apart that the cells write alike.
    const isShared = written.labels.some((label) => /^(?:\p{Sc}|kr)$/u.test(label));
    return compact(money && companion && isShared ? firstFilled([companion, only]) : only, column);
  }
  const inName = money ? currencyInName(column.words) : undefined;
  // Beside "Amount ($)", a column of dollars says which. One with other currencies says what was converted.
  const namesDollars = inName === "$" && companion?.labels.slice(1).every((label) => DOLLARS.includes(label));
  if (inName && !namesDollars) return { unit: inName, units: undefined };
  return companion ? compact(companion, column) : { unit: undefined, units: undefined };
}

/** For each row, the first label that one of some columns has. */
export function firstFilled(columns: readonly TextColumn[]): TextColumn {
  const labels = [...new Set(columns.flatMap((column) => column.labels))];
  const codes = new Uint32Array(columns[0]?.codes.length ?? 0);
  for (const column of columns) {
    const recoded = column.labels.map((label) => labels.indexOf(label));
    for (let row = 0; row < codes.length; row++) codes[row] ||= recoded[column.codes[row] as number] as number;
  }
  const fields = columns.flatMap(({ field, derivedFrom }) => derivedFrom ?? field);
  return derivedTexts("currency", "currency", { codes, labels }, fields);
}

/** One unit for the whole column, if every row that has a value has the same. */
export function compact(units: TextColumn, { values }: Pick<NumberColumn, "values">): Units {
  const { codes, labels }: Labels = units;
  let only: number | undefined;
  for (let row = 0; row < codes.length; row++) {
    if (Number.isNaN(values[row]) || (values[row] === 0 && codes[row] === 0)) continue;
    only ??= codes[row];
    if (codes[row] !== only) return { unit: undefined, units };
  }
  return { unit: labels[only ?? 0] || undefined, units: undefined };
}
