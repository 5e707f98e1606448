import { currencyInName, currencyOf, DOLLARS, scaleOf, toUnits } from "@cip-feed/text";
import { type Cell, listRows, type NumberColumn } from "../cells/column.js";
import { hasWord, inLowerCase } from "../field-names.js";
import type { EvidenceOptions } from "../options.js";
import * as words from "../vocabulary.js";
import { type Column, namedColumns, type Table, type Warn } from "./table.js";

/** A column of labels that divides a measure into values that must never be added together. */
export interface Divider {
  readonly name: string;
  readonly cells: readonly Cell[];
}

/** A column worth aggregating. */
export interface Measure {
  /** The field or fields that it comes from, as the data names them. */
  readonly source: string;
  /** What its keys call it. */
  readonly name: string;
  readonly words: readonly string[];
  /** Each row's value, as a whole number of the `scale`th decimal. */
  readonly units: readonly (bigint | undefined)[];
  readonly scale: number;
  readonly money: boolean;
  /** Whether a total means anything. A temperature, a rate or a running balance has none. */
  readonly additive: boolean;
  readonly dividers: readonly Divider[];
}

type NumericColumn = Column & { readonly typed: NumberColumn };

/** The measures of a table: those that the user named, or else its numbers less ids, years and the like. */
export function measuresOf(table: Table, options: EvidenceOptions, warn: Warn): Measure[] {
  const candidates = options.measures ? namedColumns(table, options.measures) : table.columns;
  const isGroup = new Set(namedColumns(table, options.groups ?? []));
  return candidates
    .filter((column): column is NumericColumn => column.typed?.kind === "number")
    .filter((column) => options.measures || (isMeasure(column) && !isGroup.has(column)))
    .map((column) => {
      reportUnreadable(column, warn);
      return measureOf(column, table, options.measures !== undefined);
    });
}

/** Reports the cells that a column's aggregates have to go without. */
export function reportUnreadable({ name, typed }: Column, warn: Warn): void {
  if (!typed || typed.unreadable.length === 0) return;
  const records = listRows(
    "record",
    typed.unreadable.map((row) => row + 1),
  );
  warn({
    code: "value_left_out",
    message: `"${name}" holds no ${typed.kind} in ${records}; its aggregates go without.`,
  });
}

function isMeasure({ words: name, typed }: NumericColumn): boolean {
  if (hasWord(name, words.MONEY) || hasWord(name, words.COUNTED) || typed.units) return !hasWord(name, words.BOUND);
  if (hasWord(name, words.BOUND) || (hasWord(name, words.COORDINATE) && !name.includes("per"))) return false;
  const all = (least: number, most: number): boolean =>
    typed.values.every(
      (value) => value === undefined || (Number.isInteger(value) && +value >= least && +value <= most),
    );
  // Whatever their name, these are years, or moments since 1970.
  return (
    hasWord(name, words.GENERIC) ||
    !((typed.values.length > 2 && all(1950, 2050)) || all(1.2e9, 2.2e9) || all(1.2e12, 2.2e12))
  );
}

function measureOf(column: NumericColumn, table: Table, named: boolean): Measure {
  const { values, units } = column.typed;
  let scale = 0;
  for (const value of values) if (value !== undefined) scale = Math.max(scale, scaleOf(value));

  const written = units?.find(Boolean);
  const unitColumn = companion(column, table, words.UNIT_FIELD);
  const currencyColumn = companion(column, table, words.CURRENCY_FIELD);
  const money = written ? currencyOf(written) !== undefined : isMoney(column, currencyColumn, unitColumn);
  const unit = unitDivider(column, money, money ? currencyColumn : unitColumn);
  const generic = !money && column.words.every((word) => words.GENERIC.has(word));
  const subject = generic ? subjectOf(table, unit !== undefined) : undefined;
  const rate = !money && unit?.cells.some((cell) => typeof cell === "string" && /[%/°]/.test(cell));
  return {
    source: column.name,
    name: inLowerCase(column.name),
    words: column.words,
    units: values.map((value) => (value === undefined ? undefined : toUnits(value, scale))),
    scale,
    money: money || (!unit && !subject && (scale === 1 || scale === 2) && isSumOfMoney(column, table)),
    additive: named || !(subject || rate || isLevel(column, table)),
    dividers: [
      ...(subject ? [{ name: inLowerCase(subject.name), cells: subject.cells }] : []),
      ...(unit ? [unit] : []),
    ],
  };
}

function isMoney({ words: name }: Column, currency: Column | undefined, unit: Column | undefined): boolean {
  if (currencyInName(name)) return true;
  if (hasWord(name, words.COUNTED) || hasWord(name, words.DURATION) || name.includes("%")) return false;
  if (currency && !hasWord(name, words.LEVEL) && !hasWord(name, words.STOCK)) return true;
  // An "amount" beside a unit is one of flour or medicine.
  return hasWord(name, words.MONEY) && !name.includes("rate") && !(unit && !currency && name.join() === "amount");
}

/** A bare "total" with cents is money, as is a "line total" beside a price and a "value" beside a category. */
function isSumOfMoney({ words: name }: Column, { columns }: Table): boolean {
  const beside = (list: words.WordList): boolean => columns.some((column) => hasWord(column.words, list));
  if (name.join() === "value") return beside(words.CATEGORY);
  return words.SUM.has(name.at(-1) ?? "") && (name.length === 1 || beside(words.MONEY));
}

function isLevel({ words: name }: Column, { columns }: Table): boolean {
  if (name.includes("%") || hasWord(name, words.LEVEL)) return true;
  if (!hasWord(name, words.PER_PIECE) || name.includes("total")) return false;
  // A price or weight adds up over things bought or shipped, but not over a stock list or a series of days.
  return columns.some((column) => hasWord(column.words, words.STOCK)) || isSeriesOfDays(columns);
}

function isSeriesOfDays(columns: readonly Column[]): boolean {
  return columns.every(({ typed }) => typed) && columns.some(({ typed }) => typed?.kind === "date");
}

/** The column of text that says in which currency or unit a measure is: its own, or else the table's. */
function companion(measure: Column, { columns }: Table, list: words.WordList): Column | undefined {
  const others = (column: Column): string[] => column.words.filter((word) => !list.has(word) && word !== "code");
  const candidates = columns.filter((column) => !column.typed && hasWord(column.words, list));
  const own = candidates.find(
    (column) => others(column).length > 0 && others(column).every((word) => measure.words.includes(word)),
  );
  const isAnothers = (column: Column): boolean =>
    columns.some((other) => other.typed && others(column).every((word) => other.words.includes(word)));
  const general = candidates.find((column) => others(column).length === 0);
  return (
    own ?? general ?? (list === words.CURRENCY_FIELD ? candidates.find((column) => !isAnothers(column)) : undefined)
  );
}

function unitDivider(
  { typed, words: name }: NumericColumn,
  money: boolean,
  column: Column | undefined,
): Divider | undefined {
  const label = money ? "currency" : "unit";
  const inName = money ? currencyInName(name) : undefined;
  const written = new Set(typed.units?.filter(Boolean));
  if (written.size === 0) {
    // Beside "Amount ($)", a column of dollars says which. One with other currencies says what was converted.
    const namesDollars = inName === "$" && column?.cells.every((cell) => DOLLARS.includes(String(cell).toUpperCase()));
    if (inName && !namesDollars) return { name: label, cells: new Array(typed.values.length).fill(inName) };
    return column && { name: label, cells: column.cells };
  }
  const only = written.size === 1 ? [...written][0] : undefined;
  // A column of codes tells the dollars apart that the cells write alike.
  const cells = typed.values.map((_, row) => (money && column?.cells[row]) || (typed.units?.[row] ?? only));
  return { name: label, cells };
}

/** The column that says what each `value` is a measurement of. */
function subjectOf({ columns }: Table, hasUnit: boolean): Column | undefined {
  const texts = columns.filter((column) => !column.typed && !column.words.includes("id"));
  const named = (list: words.WordList): Column | undefined => texts.find((column) => hasWord(column.words, list));
  return named(words.MEASURED) ?? (hasUnit ? named(words.NAME) : undefined);
}
