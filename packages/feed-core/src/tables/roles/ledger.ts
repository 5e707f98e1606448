import { currencyInName } from "@cip-feed/text";
import { isBlank, listRows } from "../cells/column.js";
import { hasWord, wordsOf } from "../field-names.js";
import type { EvidenceOptions } from "../options.js";
import * as words from "../vocabulary.js";
import {
  type Direction,
  directionOfName,
  findIncomeCategories,
  findMarks,
  type Marks,
  spendingSign,
  usualSign,
} from "./direction.js";
import type { Measure } from "./measures.js";
import type { Table, Warn } from "./table.js";

/** A measure of money that moves both ways, signed so that money out is negative. */
export interface Ledger extends Measure {
  /** The rows of money out and of money in, in words. */
  readonly rule: { readonly out: string; readonly in: string };
  /** False where nothing in the data tells which sign is spending. */
  readonly directed: boolean;
  /** Another ledger of its table has the plain keys, such as `total spent`. */
  readonly secondary?: boolean;
}

/** Replaces the measures that record money in and out by ledgers, however the data marks the direction. */
export function withLedgers(
  measures: readonly Measure[],
  table: Table,
  options: EvidenceOptions,
  warn: Warn,
): (Measure | Ledger)[] {
  const debit = measures.find((measure) => directionOfName(measure.words) === -1);
  const credit = measures.find((measure) => directionOfName(measure.words) === 1);
  const paired = debit && credit && areExclusive(debit, credit);
  const all = measures.flatMap((measure, at): (Measure | Ledger)[] => {
    if (paired && (measure === debit || measure === credit)) return measure === debit ? [fromPair(debit, credit)] : [];
    const stated = options.spending && options.measures && at === 0;
    if (!stated && !mayBeLedger(measure, table)) return [measure];
    return [ledgerOf(measure, table, options, warn) ?? measure];
  });
  const ledgers = all.filter((measure) => "rule" in measure);
  const main = (options.measures ? undefined : ledgers.find(isPlainAmount)) ?? ledgers[0];
  return all.map((measure) => ("rule" in measure && measure !== main ? { ...measure, secondary: true } : measure));
}

/** "Amount (EUR)" is what an account was charged; "Fee amount" and "Original amount" are not. */
export function isPlainAmount({ name }: Measure): boolean {
  return wordsOf(name).every((word) => words.LEDGER.has(word) || currencyInName([word]));
}

function mayBeLedger({ additive, money, words: name, scale, dividers }: Measure, { columns }: Table): boolean {
  if (!additive) return false;
  if (money) return hasWord(name, words.LEDGER) || words.GROSS.has(name.join()) || directionOfName(name) === -1;
  // A statement in a language that the word lists lack still has dates, labels and amounts with cents.
  const isStatement = columns.some(({ typed }) => typed?.kind === "date") && columns.some(({ typed }) => !typed);
  return (
    dividers.length === 0 &&
    (name.every((word) => words.LEDGER.has(word)) || (isStatement && (scale === 1 || scale === 2)))
  );
}

/** A debit and a credit column share their rows out; monthly "income" and "expenses" are two measures. */
function areExclusive(debit: Measure, credit: Measure): boolean {
  const both = debit.units.reduce((count, units, row) => count + (units && credit.units[row] ? 1 : 0), 0);
  return both <= debit.units.length / 20;
}

function fromPair(debit: Measure, credit: Measure): Ledger {
  const scale = Math.max(debit.scale, credit.scale);
  // Banks write debits with or without a minus. An entry against its column's usual sign is a reversal.
  const factor = (side: Measure): bigint => BigInt(usualSign(side.units)) * 10n ** BigInt(scale - side.scale);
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

function ledgerOf(measure: Measure, table: Table, { spending }: EvidenceOptions, warn: Warn): Ledger | undefined {
  const negatives = measure.units.some((units) => units !== undefined && units < 0n);
  if (spending && (negatives || spending === "positive"))
    return fromSign(measure, spending === "negative" ? -1 : 1, true);
  if (directionOfName(measure.words) === -1) {
    const noCredits = table.columns.some(
      (column) => directionOfName(column.words) === 1 && column.cells.every(isBlank),
    );
    return negatives || noCredits ? fromSign(measure, usualSign(measure.units), true) : undefined;
  }
  const isAmount = hasWord(measure.words, words.LEDGER);
  const marks = isAmount ? (findMarks(table) ?? (negatives ? undefined : findIncomeCategories(table))) : undefined;
  if (marks && !(negatives && signsTell(measure, marks))) return fromMarks(measure, marks, warn);
  if (!negatives) return undefined;

  // Most rows of an account are spending, so a minus on most of them says enough.
  const sign =
    spendingSign(measure.units, table) ?? (measure.money && usualSign(measure.units) === -1 ? -1 : undefined);
  if (sign) return fromSign(measure, sign, true);
  if (!measure.money && measure.scale === 0) return undefined;
  warn({
    code: "unknown_direction",
    message: `The signs of "${measure.source}" are totalled apart. If one of them is money going out, set spending (--spending).`,
  });
  return fromSign(measure, -1, false);
}

function fromSign(measure: Measure, outSign: Direction, directed: boolean): Ledger {
  const [negative, positive] = [`negative ${measure.source}`, `positive ${measure.source}`];
  const money = measure.money || directed;
  if (outSign === -1) return { ...measure, money, directed, rule: { out: negative, in: positive } };
  const units = measure.units.map((value) => value && -value);
  return { ...measure, money, units, directed, rule: { out: positive, in: negative } };
}

/** Whether the signs already divide the rows as the marks do, and are not just the odd reversal. */
function signsTell({ units }: Measure, { directions }: Marks): boolean {
  return ([-1, 1] as const).some((side) => usualSign(units.filter((_, row) => directions[row] === side)) === -1);
}

function fromMarks(measure: Measure, { name, directions }: Marks, warn: Warn): Ledger {
  const unmarked: number[] = [];
  const units = measure.units.map((value, row) => {
    const direction = directions[row];
    if (value && !direction) unmarked.push(row + 1);
    return value && (direction === -1 ? -value : direction === 1 ? value : 0n);
  });
  if (unmarked.length > 0) {
    const message = `"${name}" marks ${listRows("record", unmarked)} as neither money out nor money in; the totals go without.`;
    warn({ code: "unmarked_amount", message });
  }
  const rule = {
    out: `${measure.source} where ${name} says money out`,
    in: `${measure.source} where ${name} says money in`,
  };
  return { ...measure, money: true, units, rule, directed: true };
}
