import { currencyInName } from "@cip-feed/text";
import { hasWord, wordsOf } from "../field-names.js";
import { isMoney, placesItsRecord } from "../roles/number-roles.js";
import { mayBe, type OpenNumbers, type OpenTable } from "../roles/open-table.js";
import { companionOf, unitInName, unitsOf, writesCurrency } from "../roles/units.js";
import * as words from "../vocabulary.js";
import { type Marks, signsTell } from "./marks.js";
import { type Direction, hasNegatives, type Movement, usualSign } from "./movement.js";
import { isCalledBalance, TRIAL_ROWS } from "./running-balance.js";
import { namesAfterFee, namesAmount, namesBilled, namesFee, namesForeign, namesIn, namesOut } from "./words.js";

const MOST_CANDIDATES = 8;

/** "Amount (EUR)" is what an account was charged; "Fee amount" and "Original amount" are not. */
export function isPlainAmount({ words: name }: OpenNumbers): boolean {
  const own = name.filter((word) => !currencyInName([word]) && !/^(?:in|en|transaction)$/.test(word));
  return own.length > 0 && own.every((word) => words.LEDGER.has(word) || (own.length === 1 && namesAmount(word)));
}

/** The direction that a column's name gives, as "Paid out" and "Credit amount" do. */
export function directionOfName({ field, role }: Pick<OpenNumbers, "field" | "role">): Direction | undefined {
  if (role === "debit" || role === "credit") return role === "debit" ? -1 : 1;
  // "Betrag in EUR" and "Debit in USD" say nothing of money coming in, as "Paid in (EUR)" does.
  const name = field.replace(/(?<!^|(?:money|paid|funds|cash) )\bin (?=[^\s([])/gi, "");
  const [out, into] = [namesOut(name), namesIn(name)];
  return out === into ? undefined : out ? -1 : 1;
}

/** The columns that could hold the amount of each row, likeliest first. */
export function candidatesOf(table: OpenTable): OpenNumbers[] {
  const declared = table.numbers.filter(({ settled, role }) => settled && ["amount", "debit", "credit"].includes(role));
  if (declared.length > 0) return declared;
  const isOtherwiseNamed = (column: OpenNumbers): boolean =>
    isCalledBalance(column) ||
    placesItsRecord(column) ||
    column.words.includes("%") ||
    hasWord(column.words, words.LEVEL);
  return table.numbers
    .filter((column) => mayBe(column) && !isOtherwiseNamed(column) && column.values.some(Boolean))
    .sort((a, b) => likelihood(b) - likelihood(a))
    .slice(0, MOST_CANDIDATES);
}

/** Where a balance fits both, the amount after fees is what the account got. */
function likelihood(column: OpenNumbers): number {
  return /^net/.test(column.words[0] ?? "") ? 2 : Number(isCalledAmount(column));
}

export function isCalledAmount({ field, words: name, role }: OpenNumbers): boolean {
  return role === "amount" || hasWord(name, words.LEDGER) || words.GROSS.has(name.join()) || namesAmount(field);
}

/** Every way to read the candidates as movements: each alone, and each two that share the rows out. */
export function movementsOf(candidates: readonly OpenNumbers[], marks: Marks | undefined): Movement[] {
  const singles = candidates.map((column): Movement => {
    // An incoming call has a cost too.
    const isCost =
      !column.settled &&
      marks?.column.words.join() === "direction" &&
      /^(?:cost|price|charge)/.test(column.words.join());
    if (!marks || isCost || signsTell(column, marks)) return { form: "signed", terms: [{ column, factor: 1 }] };
    return { form: "marked", terms: [{ column, factor: marks.directions }], marks: marks.column };
  });
  const pairs = candidates.flatMap((first, at) =>
    candidates.slice(at + 1).flatMap((second) => (areExclusive(first, second) ? pairOf(first, second) : [])),
  );
  return [...singles, ...pairs];
}

/** A debit and a credit column share their rows out; monthly "income" and "expenses" are two measures. */
function areExclusive(a: OpenNumbers, b: OpenNumbers): boolean {
  if (a.role === "debit" || a.role === "credit") return b.role !== a.role && b.role !== "amount";
  // A column for each currency shares the rows out too.
  if (currencyInName(a.words) && currencyInName(b.words) && currencyInName(a.words) !== currencyInName(b.words))
    return false;
  const hasBothSigns = (column: OpenNumbers): boolean =>
    hasNegatives(column) && column.values.some((value) => value > 0);
  if ([a, b].some((column) => !directionOfName(column) && hasBothSigns(column))) return false;
  const rows = a.values.subarray(0, TRIAL_ROWS);
  const shared = rows.reduce((count, value, row) => count + (value && b.values[row] ? 1 : 0), 0);
  return shared <= rows.length / 20;
}

/** Banks write debits with or without a minus. An entry against its column's usual sign is a reversal. */
function pairOf(a: OpenNumbers, b: OpenNumbers): Movement {
  const [named, otherNamed] = [directionOfName(a), directionOfName(b)];
  const isSwapped = named || otherNamed ? named === 1 || otherNamed === -1 : usualSign(b.values) < usualSign(a.values);
  const [out, into] = isSwapped ? [b, a] : [a, b];
  const terms = [
    { column: out, factor: -usualSign(out.values) as Direction },
    { column: into, factor: usualSign(into.values) },
  ] as const;
  return { form: "pair", terms };
}

/** Whether the names of a pair say which column is which. */
export function isNamedPair({ form, terms: [out, into] }: Movement): boolean {
  return (
    form === "pair" && directionOfName(out.column) === -1 && into !== undefined && directionOfName(into.column) === 1
  );
}

/** Whether the table has a column for one direction in which nothing moved. */
export function hasEmptySide({ columns }: OpenTable, side: Direction): boolean {
  return columns.some(
    (column) =>
      directionOfName(column) === side &&
      ("labels" in column ? column.labels.length === 1 : !column.values.some(Boolean)),
  );
}

export function isCalledFee({ field }: OpenNumbers): boolean {
  return namesFee(field) && !namesAfterFee(field);
}

function hasPayees({ texts, rowCount }: OpenTable): boolean {
  return texts.some(({ labels, role }) => role !== "id" && labels.length > Math.min(2, rowCount));
}

/** A statement in a language that the word lists lack still has dates, payees, and cents or a running balance. */
export function looksLikeMoney(column: OpenNumbers, table: OpenTable, hasBalance = false): boolean {
  if (column.settled || isMoney(column, table)) return true;
  if (writesCurrency(column) === false || unitInName(column) || companionOf(column, table, "unit")) return false;
  if ([words.COUNTED, words.QUANTITY, words.DURATION].some((list) => hasWord(column.words, list))) return false;
  if (!table.date) return false;
  if (table.texts.some(({ role }) => role === "currency")) return column.scale <= 2;
  // Temperatures have a minus and decimals too, but they stay small and have no payees.
  const isLarge = column.values.some((value) => Math.abs(value) >= 100 * 10 ** column.scale);
  const isStock = table.columns.some((other) => hasWord(other.words, words.STOCK));
  if (hasBalance && isLarge && hasPayees(table) && !isStock) return true;
  return column.hasCents ? hasPayees(table) || isLarge : column.scale === 1 && isLarge && table.texts.length > 0;
}

/**
 * Where no arithmetic tells, the movements that names and forms leave: none for a table that is no ledger, one, or
 * several that disagree.
 */
export function likelyMovements(movements: readonly Movement[], table: OpenTable): Movement[] {
  const named = movements.filter(isNamedPair);
  const isUnit = ({ terms }: Movement): boolean =>
    terms.some(({ column }) => unitInName(column) || writesCurrency(column) === false);
  const isCount = ({ terms }: Movement): boolean =>
    terms.every(({ column }) => !column.settled && column.scale === 0 && hasWord(column.words, words.COUNTED));
  const pairs = named.filter((pair) => !isUnit(pair) && !isCount(pair));
  if (pairs.length > 0) return narrowed(pairs, table);

  const singles = movements.filter((movement) => {
    const { column } = movement.terms[0];
    if (movement.form === "pair" || (isCalledFee(column) && !column.settled)) return false;
    if (isCalledAmount(column) || isCalledSpending(column))
      return isMoney(column, table) || looksLikeMoney(column, table) || isBareValue(column, table);
    if (directionOfName(column) === -1 && hasEmptySide(table, 1)) return looksLikeMoney(column, table);
    const isTwoWay = movement.form === "marked" || hasNegatives(column);
    // A profit or a price change may be negative without being a payment, but it has no payees.
    const isStatement =
      table.notes !== undefined && table.date !== undefined && hasPayees(table) && !column.words.includes("profit");
    return isTwoWay && (isStatement || !hasWord(column.words, words.MONEY)) && looksLikeMoney(column, table);
  });
  const unnamed = movements.filter(
    (pair) =>
      pair.form === "pair" &&
      coversRows(pair, table) &&
      pair.terms.some(({ column }) => looksLikeMoney(column, table)) &&
      pair.terms.every(
        ({ column }) =>
          looksLikeMoney(column, table) ||
          (column.scale === 0 && !unitInName(column) && 2 * filledCount(column) < table.rowCount),
      ),
  );
  const isWhole = (single: Movement): boolean =>
    isCalledAmount(single.terms[0].column) &&
    !unnamed.some(
      ({ terms }) =>
        terms.every(({ column }) => isCalledAmount(column)) &&
        terms.some(({ column }) => column === single.terms[0].column),
    );
  return unnamed.length > 0 && !singles.some(isWhole) ? unnamed : narrowed(singles, table);
}

/** "Expenses" or "Paid out", and nothing else but a currency. */
export function isCalledSpending(column: OpenNumbers): boolean {
  const own = column.words.filter(
    (word) => !/^(?:money|funds|paid|amount|amt|total)$/.test(word) && !currencyInName([word]),
  );
  return column.role === "debit" || (own.length === 1 && words.MONEY_OUT.has(own[0] as string));
}

function isBareValue(column: OpenNumbers, table: OpenTable): boolean {
  const hasSubjects = table.texts.some((text) => text.role === "unit" || hasWord(wordsOf(text.field), words.MEASURED));
  return isPlainAmount(column) && !hasSubjects && writesCurrency(column) === undefined;
}

function coversRows({ terms }: Movement, { rowCount }: OpenTable): boolean {
  return terms.reduce((sum, { column }) => sum + filledCount(column), 0) >= 0.9 * rowCount;
}

function filledCount({ values }: OpenNumbers): number {
  return values.reduce((count, value) => count + (value ? 1 : 0), 0);
}

/** Keeps the rivals that pass each test in turn, as long as any does, and of those that agree the first. */
function narrowed(rivals: readonly Movement[], table: OpenTable): Movement[] {
  const tests: ((column: OpenNumbers) => boolean)[] = [
    (column) => column.declared.spending !== undefined,
    (column) => !namesForeign(column.field),
    (column) => 2 * filledCount(column) > table.rowCount,
    (column) => isCalledAmount(column) || isCalledSpending(column),
    // What the account was charged is in one currency, whatever the shops asked for.
    (column) => unitsOf(column, table, true).units === undefined,
    isPlainAmount,
    (column) => namesBilled(column.field),
    hasNegatives,
  ];
  // Which of them the account saw, and whether with its fee, only their owner knows.
  if (rivals.filter(({ terms }) => namesAfterFee(terms[0].column.field)).length > 1) return [...rivals];
  let kept = [...rivals];
  for (const test of tests) {
    const passing = kept.length > 1 ? kept.filter(({ terms }) => test(terms[0].column)) : kept;
    if (passing.length > 0) kept = passing;
  }
  const [first] = kept;
  const agrees = ({ terms: [{ column }] }: Movement): boolean => {
    const other = first?.terms[0].column;
    return column.scale === other?.scale && column.values.every((value, row) => Object.is(value, other.values[row]));
  };
  return kept.every(agrees) ? kept.slice(0, 1) : kept;
}
