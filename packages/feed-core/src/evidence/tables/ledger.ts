import type { Cell } from "../cells/column.js";
import { magnitude } from "../cells/decimal.js";
import { currencyInName } from "../cells/units.js";
import { hasWord, wordsOf } from "../field-names.js";
import type { EvidenceOptions } from "../options.js";
import * as words from "../vocabulary.js";
import { distinctCells } from "./labels.js";
import type { Measure } from "./measures.js";
import type { Table } from "./table.js";

/** A measure of money that moves both ways, signed so that money out is negative. */
export interface Ledger extends Measure {
  /** The rows of money out and of money in, in words. */
  readonly rule: { readonly out: string; readonly in: string };
  /** False where nothing in the data tells which sign is spending. */
  readonly directed: boolean;
}

type Direction = 1 | -1 | undefined;

const LABELS_READ = 2_000;

/** Replaces the measures that record money in and out by ledgers, however the data marks the direction. */
export function withLedgers(
  measures: readonly Measure[],
  table: Table,
  options: EvidenceOptions,
): (Measure | Ledger)[] {
  const debit = measures.find((measure) => directionOfName(measure) === -1);
  const credit = measures.find((measure) => directionOfName(measure) === 1);
  const paired = debit && credit && areExclusive(debit, credit);
  return measures.flatMap((measure) => {
    if (paired && (measure === debit || measure === credit)) return measure === debit ? [fromPair(debit, credit)] : [];
    if (!measure.additive || !(measure.money || measure.words.every((word) => words.LEDGER.has(word))))
      return [measure];
    return [ledgerOf(measure, table, options) ?? measure];
  });
}

function directionOf(word: string | undefined): Direction {
  return words.MONEY_OUT.has(word ?? "") ? -1 : words.MONEY_IN.has(word ?? "") ? 1 : undefined;
}

function directionOfName({ words: name }: Measure): Direction {
  const rest = name.filter((word) => !words.DIRECTION_FILLER.has(word) && !currencyInName([word]));
  return rest.length === 1 && rest[0]?.length !== 1 ? directionOf(rest[0]) : undefined;
}

/** A debit and a credit column share their rows out; monthly "income" and "expenses" are two measures. */
function areExclusive(debit: Measure, credit: Measure): boolean {
  const both = debit.units.reduce((count, units, row) => count + (units && credit.units[row] ? 1 : 0), 0);
  return both <= debit.units.length / 20;
}

function fromPair(debit: Measure, credit: Measure): Ledger {
  const scale = Math.max(debit.scale, credit.scale);
  // Banks write debits with or without a minus. An entry against its column's usual sign is a reversal.
  const factor = (side: Measure): bigint => BigInt(usualSign(side)) * 10n ** BigInt(scale - side.scale);
  const [out, into] = [factor(debit), factor(credit)];
  const units = debit.units.map((spent, row) => {
    const received = credit.units[row];
    return spent === undefined && received === undefined ? undefined : (received ?? 0n) * into - (spent ?? 0n) * out;
  });
  const dividers = (debit.dividers.length > 0 ? debit : credit).dividers.map(({ name, cells }, at) => ({
    name,
    cells: cells.map((cell, row) => (debit.units[row] ? cell : (credit.dividers[at]?.cells[row] ?? cell))),
  }));
  const rule = { out: debit.source, in: credit.source };
  return { ...debit, name: "amount", units, scale, dividers, money: true, additive: true, rule, directed: true };
}

function usualSign({ units }: Measure): 1 | -1 {
  const balance = units.reduce((sum, value) => sum + (value ? (value < 0n ? -1 : 1) : 0), 0);
  return balance > 0 ? 1 : balance < 0 ? -1 : 1;
}

function ledgerOf(measure: Measure, table: Table, options: EvidenceOptions): Ledger | undefined {
  const isSpending = directionOfName(measure) === -1;
  if (!isSpending && !hasWord(measure.words, words.LEDGER)) return undefined;
  const negatives = measure.units.some((units) => units !== undefined && units < 0n);
  const marked = negatives || isSpending ? undefined : (fromMarks(measure, table) ?? fromCategories(measure, table));
  if (marked || !(negatives || options.spending === "positive")) return marked;

  const stated = options.spending && (options.spending === "negative" ? -1 : 1);
  const sign = stated ?? (isSpending ? usualSign(measure) : spendingSign(measure, table));
  if (sign === undefined && !measure.money) return undefined;
  // Most rows of an account are spending, so a minus on most of them says enough.
  const directed = sign !== undefined || usualSign(measure) === -1;
  const [negative, positive] = [`negative ${measure.source}`, `positive ${measure.source}`];
  if (sign !== 1) return { ...measure, money: true, directed, rule: { out: negative, in: positive } };
  const units = measure.units.map((value) => value && -value);
  return { ...measure, money: true, units, directed, rule: { out: positive, in: negative } };
}

/** Unsigned amounts beside a column that says "debit" or "credit". */
function fromMarks(measure: Measure, { columns }: Table): Ledger | undefined {
  for (const { name, words: header, cells, typed } of columns) {
    const marks = typed || /method|card|account|payment/.test(header.join()) ? undefined : distinctCells(cells, 8);
    const directions = new Map(marks?.map((mark) => [mark, directionOfMark(mark)]));
    const known = [...directions.values()].filter(Boolean);
    const letters = marks?.filter((mark) => String(mark).trim().length === 1).length ?? 0;
    if (!known.includes(-1) || known.length < directions.size * (letters > 0 ? 1 : 0.5)) continue;
    if (known.length < directions.size && !known.includes(1)) continue;
    const rule = {
      out: `${measure.source} where ${name} marks no credit`,
      in: `${measure.source} where ${name} marks a credit`,
    };
    return signed(measure, (row) => directions.get(cells[row]) === 1, rule);
  }
  return undefined;
}

function directionOfMark(mark: Cell): Direction {
  const rest = wordsOf(String(mark)).filter((word) => !words.DIRECTION_FILLER.has(word));
  return rest.length === 1 ? directionOf(rest[0]) : undefined;
}

/** Unsigned amounts, of which those in a category such as "Income" are money in. */
function fromCategories(measure: Measure, { columns, path }: Table): Ledger | undefined {
  const category = columns.find((column) => hasWord(column.words, words.CATEGORY));
  const labels = category && distinctCells(category.cells, LABELS_READ);
  if (!category || !labels || hasWord(wordsOf(path.at(-1) ?? ""), words.MONEY_OUT)) return undefined;
  const income = new Set(labels.filter((label) => words.INCOME_CATEGORY.has(wordsOf(String(label)).at(-1) ?? "")));
  if (income.size === 0 || !labels.some((label) => hasWord(wordsOf(String(label)), words.SPENDING_LABEL)))
    return undefined;
  const rule = {
    out: `${measure.source} outside the income categories`,
    in: `${measure.source} in the income categories`,
  };
  return signed(measure, (row) => income.has(category.cells[row]), rule);
}

function signed(measure: Measure, isCredit: (row: number) => boolean, rule: Ledger["rule"]): Ledger {
  const units = measure.units.map((value, row) => value && (isCredit(row) ? magnitude(value) : -magnitude(value)));
  return { ...measure, money: true, units, rule, directed: true };
}

/** The sign of the rows whose labels speak of spending, against those that speak of income. */
function spendingSign({ units }: Measure, { columns }: Table): Direction {
  const stride = Math.ceil(units.length / LABELS_READ);
  let votes = 0;
  for (const { cells } of columns.filter((column) => !column.typed)) {
    for (let row = 0; row < units.length; row += stride) {
      const [value, cell] = [units[row], cells[row]];
      if (!value || typeof cell !== "string") continue;
      const label = wordsOf(cell);
      const income = hasWord(label, words.INCOME_LABEL) || directionOfMark(cell) === 1;
      const spending = hasWord(label, words.SPENDING_LABEL) || directionOfMark(cell) === -1;
      if (income !== spending && cell.length > 1) votes += spending === value > 0n ? 1 : -1;
    }
  }
  return votes > 0 ? 1 : votes < 0 ? -1 : undefined;
}
