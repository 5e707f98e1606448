import { currencyInName, currencyOf, readNumber } from "@cip-feed/text";
import { hasWord, wordsOf } from "../field-names.js";
import { namesAmount, namesBalance, namesIn, namesOut, saysOwnTransfer, saysPending } from "../ledger/words.js";
import type { Steps } from "../steps.js";
import { COUNTED, DATE_FIELD, FINELY_DIVIDED, IDENTIFIER, MONEY, PAID_BY, QUANTITY_UNIT, SUM } from "../vocabulary.js";
import { type Cell, isBlank, type TypedCells } from "./cell.js";
import type { Conventions } from "./conventions.js";
import { dateIn, readDateColumn } from "./date-column.js";
import { readNumberColumn } from "./number-column.js";

/** A named column of cells, with its kind if the user gave one. */
export interface RawColumn {
  readonly name: string;
  readonly cells: readonly Cell[];
  readonly kind?: TypedCells["kind"] | "text";
}

const SAMPLE = 300;
/** What people and spreadsheets put for a missing value. It is reported, but says nothing of the column's kind. */
const MISSING = /^\s*(?:n\/?a|nan|null|none|nil|tbd|pending|unknown|\?+|#.{2,8})\s*$/i;

/**
 * Reads each column of a table as numbers or dates; `undefined` stands for text. What could be read in two ways
 * follows its own column, then `given`, then the other columns. With `pointIsUsual`, a point is at last the
 * decimal mark, where that gives a likely value.
 */
export function* typeColumns(
  columns: readonly RawColumn[],
  given: Conventions,
  pointIsUsual: boolean,
): Steps<(TypedCells | undefined)[]> {
  const typed: (TypedCells | undefined)[] = [];
  for (const column of columns) typed.push(yield* typeColumn(column, given));
  const [decimalMark, dateOrder] = [agreed(typed, "decimalMark"), agreed(typed, "dateOrder")];
  for (const [index, column] of columns.entries()) {
    const first = typed[index];
    if (first?.ambiguous === undefined) continue;
    const usual =
      pointIsUsual && isLikelyWithPoint(String(column.cells[first.ambiguous]), wordsOf(column.name)) ? "." : undefined;
    typed[index] = yield* typeColumn(column, {
      decimalMark: decimalMark ?? usual,
      // No country that writes a decimal comma puts the month first.
      dateOrder: dateOrder ?? (decimalMark === "," && hasLongYear(column.cells[first.ambiguous]) ? "dmy" : undefined),
    });
  }
  return typed;
}

function hasLongYear(date: Cell): boolean {
  return /\d{4}/.test(String(date));
}

/**
 * A sum of money or a count has no three decimals, so `1,205` is likely and `450.000` is not. Of other values
 * `1.025` and `$3.459` are, while `1.205 €` may as well be from a country that groups with points.
 */
function isLikelyWithPoint(cell: string, words: readonly string[]): boolean {
  const namesMoney =
    cell.includes(",") && [namesAmount, namesBalance, namesIn, namesOut].some((test) => test(words.join(" ")));
  const coarse =
    (namesMoney || hasWord(words, MONEY) || hasWord(words, COUNTED)) &&
    !hasWord(words, QUANTITY_UNIT) &&
    !hasWord(words, FINELY_DIVIDED);
  if (coarse) return cell.includes(",");
  const currency = currencyOf(readNumber(cell)?.unit ?? "");
  return cell.includes(".") && [undefined, "$", "USD", "GBP"].includes(currency);
}

/** Whether a field's name says that its digits are a label: `order_id`, `Account No.`, but not `number of items`. */
export function isIdentifier(words: readonly string[]): boolean {
  const last = words.at(-1) ?? "";
  if (words.includes("per") || words.includes("of")) return false;
  // "Amount charged to card" and "Ut fra konto" hold money.
  const name = words.join(" ");
  if (
    words.length > 2 &&
    /^(?:account|konto|card)$/.test(last) &&
    [namesAmount, namesIn, namesOut].some((test) => test(name))
  )
    return false;
  if (namesAmount(name) && (namesIn(name) || namesOut(name))) return false;
  return last === "#" || words[0] === "id" || IDENTIFIER.has(last);
}

function agreed<Key extends keyof Conventions>(
  columns: readonly (TypedCells | undefined)[],
  key: Key,
): Conventions[Key] {
  const shown = new Set(columns.map((column) => column?.shows[key]).filter(Boolean));
  return shown.size === 1 ? [...shown][0] : undefined;
}

function* typeColumn({ name, cells, kind }: RawColumn, conventions: Conventions): Steps<TypedCells | undefined> {
  const words = wordsOf(name);
  const sample = sampleOf(cells);
  const dated = kind === "date" || namesDate(words) || areCompactDates(sample, words);
  const found = kind ?? kindOf(sample, words, dated);
  if (found === "date") return yield* readDateColumn(cells, dated, conventions.dateOrder);
  return found === "number"
    ? yield* readNumberColumn(cells, conventions.decimalMark, hasWord(words, MONEY))
    : undefined;
}

function namesDate(words: readonly string[]): boolean {
  // "Sales to date" is no date.
  return hasWord(words, DATE_FIELD) && !words.includes("to");
}

/** Whatever their column is called, numbers that are all like 20260314 are days. */
function areCompactDates(sample: readonly Cell[], words: readonly string[]): boolean {
  if (sample.length === 0 || isIdentifier(words) || hasWord(words, MONEY)) return false;
  return sample.every((cell) => /^(?:199|20[0-4])\d{5}$/.test(String(cell)) && dateIn(cell, true));
}

function kindOf(sample: readonly Cell[], words: readonly string[], dated: boolean): TypedCells["kind"] | undefined {
  const share = (fits: (cell: Cell) => unknown): number => sample.filter(fits).length / sample.length;
  if (sample.length === 0 || (isIdentifier(words) && !dated && !isPayment(sample, words))) return undefined;
  const dates = share((cell) => dateIn(cell, dated));
  if (dates >= (dated ? 0.5 : 0.8)) return "date";
  // Some banks write "reserved" where the booking date will stand.
  if (dates > 0 && share((cell) => dateIn(cell, dated) || saysPending(String(cell))) === 1) return "date";
  // Dates and amounts in a spelling that we cannot read are reported, not passed over as text.
  if (dated && DATE_FIELD.has(words.at(-1) ?? "") && share(looksLikeDate) >= 0.8) return "date";
  if (saysOwnTransfer(words.join(" ")) && sample.every((cell) => /^[01]$/.test(String(cell)))) return undefined;
  const measured = hasWord(words, MONEY) || hasWord(words, COUNTED);
  // One leading zero shows that the digits of a column are codes.
  if (!measured && sample.some((cell) => typeof cell === "string" && /^0\d+$/.test(cell))) return undefined;
  const numbers = share((cell) => typeof cell === "number" || (typeof cell === "string" && readNumber(cell)));
  if (numbers >= (measured ? 0.3 : 0.6)) return "number";
  const namesAmount = measured && words.every((word) => MONEY.has(word) || SUM.has(word) || currencyInName([word]));
  return namesAmount && share((cell) => /^\D{0,6}\d.{0,20}$/.test(String(cell))) >= 0.8 ? "number" : undefined;
}

function looksLikeDate(cell: Cell): boolean {
  return typeof cell === "string" && /\d\D+\d|^\d{6,8}$/.test(cell.slice(0, 80)) && !/^\d+[.,]\d+$/.test(cell);
}

/** Under "Card" or "Total invoice", numbers with cents are what was paid, not which card or invoice it was. */
function isPayment(sample: readonly Cell[], words: readonly string[]): boolean {
  return PAID_BY.has(words.at(-1) ?? "") && sample.some((cell) => /^[^.,]*(?:[.,]\d{3})*[.,]\d\d?$/.test(String(cell)));
}

/** Filled cells from all over a column. */
function sampleOf(cells: readonly Cell[]): Cell[] {
  const stride = Math.ceil(cells.length / SAMPLE);
  const sample: Cell[] = [];
  for (let row = 0; row < cells.length; ) {
    const cell = cells[row];
    const missing = isBlank(cell) || (typeof cell === "string" && cell.length < 24 && MISSING.test(cell));
    if (!missing) sample.push(cell);
    row += missing ? 1 : stride;
  }
  return sample;
}
