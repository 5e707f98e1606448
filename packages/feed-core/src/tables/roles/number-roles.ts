import { currencyInName, isSameAmount } from "@cip-feed/text";
import { isIdentifier } from "../cells/type-columns.js";
import { hasWord, rankOf, wordsOf } from "../field-names.js";
import { namesAmount, namesAsset, namesBalance, namesFee, namesForeign, saysExported } from "../ledger/words.js";
import type { Role } from "../table.js";
import * as words from "../vocabulary.js";
import { hasFewLabels, mayBe, type OpenNumbers, type OpenTable, type OpenTexts, settle } from "./open-table.js";
import { companionOf, unitInName, unitsOf, writesCurrency } from "./units.js";

type Finding = readonly [role: Role, reason: string];

const ADDITIVE: readonly Role[] = ["amount", "quantity", "fee", "debit", "credit"];
const MONETARY: readonly Role[] = ["amount", "balance", "fee", "debit", "credit"];
const MOST_SUBJECTS = 5_000;
const MOST_REGISTERS = 8;
/** So many readings in a row do not rise by chance. */
const RISING_ROWS = 5;
const LEAST_READING = 100;

/** Gives a column of numbers its role, if it has none yet, and with it its unit and whether it has a total. */
export function settleNumbers(column: OpenNumbers, table: OpenTable, isNamedMeasure: boolean): void {
  const money =
    column.settled && MONETARY.includes(column.role) ? writesCurrency(column) !== false : isMoney(column, table);
  Object.assign(column, unitsOf(column, table, money));
  const subjects = money || !(isMeasurement(column) || hasNormalRanges(table)) ? undefined : subjectsOf(column, table);
  if (subjects) settle(subjects, "subject", `it says what each "${column.field}" is a measurement of`);
  if (isNamedMeasure) settle(column, money ? "amount" : "quantity", "it is named in measures");
  if (subjects && !addsUpByUnit(column)) settle(column, "level", `it is a measurement of each "${subjects.field}"`);
  const finding = column.settled ? undefined : (whyNoTotal(column, table, money) ?? whyTotal(column, table, money));
  if (finding) settle(column, ...finding);
  column.subjects =
    subjects ?? column.subjects ?? (column.role === "quantity" ? (registersOf(table) ?? assetsOf(table)) : undefined);
  column.money = money;
  column.additive = isNamedMeasure || ADDITIVE.includes(column.role);
}

/** Whether the cells, the name or a currency beside it say that a column holds money. */
export function isMoney(column: OpenNumbers, table: OpenTable): boolean {
  const { words: name, field } = column;
  const written = writesCurrency(column);
  if (written !== undefined) return written;
  if (column.role === "quantity") return false;
  if (currencyInName(name)) return true;
  const isCounted = hasWord(name, words.COUNTED) && name.at(-1) !== "value";
  if (isCounted || hasWord(name, words.DURATION) || unitInName(column)) return false;
  if (name.includes("%") || name.includes("rate")) return false;
  const currency = companionOf(column, table, "currency");
  // An "amount" beside a unit is one of flour or of electricity.
  const unit = companionOf(column, table, "unit");
  if (unit && !currency && (namesAmount(field) || hasWord(name, words.GENERIC))) return false;
  if (hasWord(name, words.MONEY) || [namesAmount, namesBalance, namesFee].some((test) => test(field))) return true;
  const isPay = (words.GROSS.has(name.join()) || /^net(?:to)?$/.test(name.join())) && column.scale <= 2;
  if (isPay && table.numbers.some((other) => hasWord(other.words, words.MONEY))) return true;
  if (!currency) return (column.scale === 1 || column.scale === 2) && isSumOfMoney(column, table);
  if (hasWord(name, words.LEVEL) || hasWord(name, words.STOCK) || hasWord(name, words.COORDINATE)) return false;
  const isBeside = Math.abs(table.columns.indexOf(currency) - table.columns.indexOf(column)) === 1;
  const isSole = table.numbers.every(
    (other) => other === column || !(hasWord(other.words, words.MONEY) || namesAmount(other.field)),
  );
  return (
    hasWord(name, words.GENERIC) ||
    table.numbers.length === 1 ||
    column.hasCents ||
    (column.scale <= 2 && isBeside && isSole)
  );
}

/** A bare "total" with cents is money, as is a "line total" beside a price and a "value" beside a category. */
function isSumOfMoney({ words: name }: OpenNumbers, { columns }: OpenTable): boolean {
  const beside = (list: words.WordList): boolean => columns.some((column) => hasWord(column.words, list));
  if (name.join() === "value") return beside(words.CATEGORY);
  return words.SUM.has(name.at(-1) ?? "") && (name.length === 1 || beside(words.MONEY));
}

/** Years, coordinates and the bounds of a normal range: not even their mean says anything. */
export function placesItsRecord({ words: name, values, scale, units }: OpenNumbers): boolean {
  if (hasWord(name, words.BOUND)) return true;
  if (hasWord(name, words.MONEY) || hasWord(name, words.COUNTED) || units) return false;
  if (hasWord(name, words.COORDINATE) && !name.includes("per")) return true;
  const areYears = scale === 0 && values.length > 2 && values.every((value) => !(value < 1950 || value > 2050));
  return areYears && !hasWord(name, words.GENERIC);
}

function whyNoTotal(column: OpenNumbers, table: OpenTable, money: boolean): Finding | undefined {
  const { words: name, field } = column;
  if (placesItsRecord(column)) return ["id", "it places its record in time or space, or gives a range"];
  if (money && namesBalance(field)) return ["balance", "its name says so"];
  if (
    money &&
    namesForeign(field) &&
    !column.unit &&
    !column.units &&
    table.texts.some(({ role }) => role === "currency")
  ) {
    return ["number", "it is in foreign currencies that no column names"];
  }
  // What each half hour used adds up over the half hours.
  if (/^[km]?wh ?(?:\/|per ) ?(?:hh|half.hour|hour|day|interval)\b/i.test(field)) return undefined;
  if (name.includes("%") || hasWord(name, words.LEVEL)) return ["level", "its name says that it is a level or a rate"];
  const units = unitNames(column);
  if (!money && units.some((unit) => /[%/°]/.test(unit) || words.LEVEL_UNIT.has(wordsOf(unit).join("")))) {
    return ["level", "its unit is that of a level or a rate"];
  }
  if (!money && keepsRising(column, table)) return ["level", "it never falls, as the reading of a meter does not"];
  if (/\/ ?[kmg]?wh\b/i.test(field)) return ["level", "it is a rate for each unit of energy"];
  if (name.includes("duration") && table.rowCount > 2 && spreadOf(column) === 1)
    return ["level", "it is the length of every interval"];
  const isWeight = hasWord(name, words.WEIGHT) || units.some((unit) => /^(?:kg|lbs?)$/i.test(unit));
  if (isWeight && weighsBodies(column, table)) return ["level", "it is a weight on each of a series of days"];
  // A price adds up over things bought, but not over a stock list or a series of days.
  if (!hasWord(name, words.PER_PIECE) || name.includes("total")) return undefined;
  const isStockList = table.columns.some((other) => hasWord(other.words, words.STOCK));
  return isStockList || (table.date && table.texts.length === 0) ? ["level", "it is that of one piece"] : undefined;
}

/** Parcels and harvests add up and differ widely, while a body weighs much the same each day. */
function weighsBodies(column: OpenNumbers, { date, texts }: OpenTable): boolean {
  const namesThings = texts.some(
    (text) => rankOf(text.words, words.NAMES) < words.NAMES.length || text.role === "category" || text.role === "id",
  );
  const namesPeople = texts.some((text) => text.words.some((word) => /^(?:patient|person|user|member)$/.test(word)));
  return date !== undefined && (namesPeople || texts.length === 0 || spreadOf(column) < (namesThings ? 1.25 : 5));
}

/** How many times the smallest positive value the largest is. */
function spreadOf({ values }: OpenNumbers): number {
  const positive = values.filter((value) => value > 0);
  return positive.reduce((a, b) => Math.max(a, b), 0) / positive.reduce((a, b) => Math.min(a, b), Infinity);
}

function whyTotal(column: OpenNumbers, table: OpenTable, money: boolean): Finding | undefined {
  const { words: name, field } = column;
  if (money) return ["amount", "it holds money"];
  if (table.kind === "parts") return ["quantity", "it holds the parts of a whole"];
  if (isTotalledInFile(column, table)) return ["quantity", "the file's own totals row adds it up"];
  // A unit in a few rows says nothing of the others.
  const lacksUnits = column.units?.codes.reduce(
    (sum, code, row) => sum + (column.values[row] ? (code ? -1 : 1) : 0),
    0,
  );
  if (addsUpByUnit(column) && !((lacksUnits ?? 0) > 0)) return ["quantity", "its unit is one that adds up"];
  // Among the results of blood tests, "platelet count" and "total protein" are two more.
  const isPanel = table.numbers.some((other) => hasWord(other.words, words.ANALYTE));
  if (isPanel && !name.includes("steps") && (name.includes("count") || name.includes("total"))) return undefined;
  const lists = [words.COUNTED, words.QUANTITY, words.DURATION, words.SUM, words.WEIGHT];
  const isNamed =
    lists.some((list) => hasWord(name, list)) || namesAmount(field) || /^(?:number of|num|no of) /.test(name.join(" "));
  return isNamed && !isMeasurement(column) ? ["quantity", "its name says that it adds up"] : undefined;
}

function unitNames(column: OpenNumbers): string[] {
  return [column.unit, unitInName(column), ...(column.units?.labels ?? [])].filter((unit): unit is string => !!unit);
}

/** Beside the name of a test, even a kilogram or an hour is a reading; energy and water add up whatever it is. */
function addsUpByUnit(column: OpenNumbers): boolean {
  const units = unitNames(column).map((unit) => wordsOf(unit).join(""));
  const addsUp = (unit: string): boolean =>
    isMeasurement(column) ? /^(?:[kmg]?wh|m3|ccf|therms?)$/.test(unit) : words.QUANTITY_UNIT.has(unit);
  return units.length > 0 && units.every(addsUp);
}

function isTotalledInFile({ field, values, scale }: OpenNumbers, { notes, date }: OpenTable): boolean {
  if (!notes?.totals.length || !(notes.hasHeader || date)) return false;
  const sum = values.reduce((total, value) => total + (value || 0), 0) / 10 ** scale;
  return sum !== 0 && notes.totals.some((row) => isSameAmount(row.get(field) ?? 0, sum));
}

function keepsRising(column: OpenNumbers, { date }: OpenTable): boolean {
  const values = column.values.filter((value) => !Number.isNaN(value));
  const [first = 0, last = 0] = [values[0], values.at(-1)];
  if (!date || values.length < 3 || !(first > 0 && last > 0) || hasWord(column.words, words.COUNTED)) return false;
  // A register that is not in use stands still.
  if (first === last && first < LEAST_READING * 10 ** column.scale) return false;
  const newestFirst = (date.values[0] as number) > (date.values.at(-1) as number);
  const way = newestFirst ? -1 : 1;
  if (values.some((value, row) => row > 0 && (value - (values[row - 1] as number)) * way < 0)) return false;
  // A meter shows far more than it gains from one reading to the next.
  const step = Math.abs(last - first) / (values.length - 1);
  const isMetered = unitNames(column).some((unit) => /^(?:[kmg]?wh|m3|m³)$/i.test(unit));
  if (isMetered && first !== last && /\b(?:read|reading|index|counter|\w*stand)\b/.test(column.words.join(" ")))
    return true;
  const isLarge = Math.min(first, last) >= LEAST_READING * 10 ** column.scale;
  const steps = isMetered && values.length >= RISING_ROWS ? (isLarge ? 2 : 8) : 50;
  const isSmall = Math.max(first, last) < 10 * 10 ** column.scale;
  return !isSmall && (isMetered || first !== last) && Math.min(first, last) > steps * step;
}

/** A "value" or "result" says nothing of what was measured, nor does a name in another language beside mg/dL. */
function isMeasurement(column: OpenNumbers): boolean {
  const own = wordsOf(column.field.slice(column.field.lastIndexOf(".") + 1));
  const isGeneric = own.some((word) => words.GENERIC.has(word) && !words.SUM.has(word));
  const labels = column.units?.labels ?? [column.unit ?? ""];
  const hasUnit = labels.some(Boolean);
  return (isGeneric && (own.length === 1 || hasUnit)) || labels.some((label) => /\/(?:[dmuµμ]?l)$/i.test(label));
}

/** A laboratory prints its results beside ranges such as 3.5-5.1 and <200. */
function hasNormalRanges({ texts, numbers }: OpenTable): boolean {
  const isRange = (label: string): boolean => /^(?:[<>≤≥]=? ?|[\d.,]+ ?[-–] ?)[\d.,]+$/.test(label);
  const holdsRanges = ({ labels, words: name }: OpenTexts): boolean =>
    labels.length > 2 &&
    name.some((word) => /^(?:ref|norm|реф|норм|参考|基準)/.test(word)) &&
    labels.slice(1, 20).some(isRange);
  return numbers.length <= 2 && texts.some(holdsRanges);
}

/** The column that says what each value is a measurement of: by its name, or as the one that goes with the unit. */
function subjectsOf(column: OpenNumbers, table: OpenTable): OpenTexts | undefined {
  const { texts } = table;
  const declared = texts.find(({ role }) => role === "subject");
  if (declared) return declared;
  const candidates = texts.filter(
    (text) => mayBe(text) && !text.words.includes("id") && hasFewLabels(text, MOST_SUBJECTS),
  );
  const rank = ({ words: name }: OpenTexts): number => {
    if (name.includes("code") && /^(?:text|display)$/.test(name.at(-1) ?? "") && !name.includes("value")) return 0;
    return isIdentifier(name)
      ? 3
      : hasWord(name, words.MEASURED)
        ? 1
        : rankOf(name, words.NAMES) < words.NAMES.length
          ? 2
          : 4;
  };
  const ranked = candidates.toSorted((a, b) => rank(a) - rank(b) || b.labels.length - a.labels.length);
  const { units, unit } = column;
  const [best] = ranked;
  if (best && rank(best) < 2) return best;
  if (units) return ranked.find((text) => text.labels.length > 2 && decides(text, column));
  return (unit && !addsUpByUnit(column)) || hasNormalRanges(table)
    ? ranked.find((text) => rank(text) === 2 || text.labels.length > 2)
    : undefined;
}

/** The column that tells the energy that a meter drew from what it sent back. */
function registersOf({ texts }: OpenTable): OpenTexts | undefined {
  const isRegister = (text: OpenTexts): boolean =>
    mayBe(text) &&
    hasFewLabels(text, MOST_REGISTERS) &&
    text.labels.some(saysExported) &&
    !text.labels.slice(1).every(saysExported);
  const found = texts.find(({ role }) => role === "subject") ?? texts.find(isRegister);
  if (found) settle(found, "subject", "it tells what was drawn from what was sent back");
  return found;
}

/** Shares of different companies are not added, nor are different coins. */
function assetsOf({ texts }: OpenTable): OpenTexts | undefined {
  return texts.find((text) => namesAsset(text.field) && text.labels.length > 2 && hasFewLabels(text, MOST_SUBJECTS));
}

/** Whether nearly every label of a column always comes with the same unit. */
function decides({ codes, labels }: OpenTexts, { units, values }: OpenNumbers): boolean {
  const unitOf = new Uint32Array(labels.length);
  const mixed = new Set<number>();
  codes.forEach((code, row) => {
    const unit = Number.isNaN(values[row]) ? 0 : (units?.codes[row] ?? 0);
    unitOf[code] ||= unit;
    if (unit && unitOf[code] !== unit) mixed.add(code);
  });
  return mixed.size <= labels.length / 10;
}

/** Measurements of things that nothing names have no common mean, even in one unit. */
export function mixesSubjects(column: OpenNumbers): boolean {
  return !column.money && !column.additive && !column.subjects && column.units !== undefined && isMeasurement(column);
}
