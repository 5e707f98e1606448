import { mayBe, type OpenNumbers, type OpenTable } from "../roles/open-table.js";
import type { Steps } from "../steps.js";
import { aligned, combine, type Direction, hasNegatives, type Movement, termsOf } from "./movement.js";
import { namesAmount, namesBalance, namesFee, namesIn, namesOut } from "./words.js";

/** A column that is the running sum of a movement. */
export interface Proof {
  readonly balance: OpenNumbers;
  readonly movement: Movement;
  /** 1 if the balance rises by the movement, -1 if it falls by it. */
  readonly sign: Direction;
  /** How many rows start from the balance of another. */
  readonly links: number;
}

/** Every reading of the table is tried on this many rows; the one that fits is then checked on all. */
export const TRIAL_ROWS = 2_000;
const MOST_BALANCES = 6;
const MOST_DECIMALS = 12;

/**
 * Finds the column whose values, less a row's movement, are the values of other rows. That holds whichever way the
 * rows run and however many accounts they mix, and needs no name.
 */
export function* findRunningBalance(table: OpenTable, movements: readonly Movement[]): Steps<Proof | undefined> {
  const count = Math.min(table.rowCount, TRIAL_ROWS);
  const balances = table.numbers
    .filter(
      (column) => mayBe(column, "balance") && column.scale <= MOST_DECIMALS && (isCalledBalance(column) || table.date),
    )
    .sort((a, b) => Number(isCalledBalance(b)) - Number(isCalledBalance(a)))
    .slice(0, MOST_BALANCES);
  let best: Proof | undefined;
  const consider = (balance: OpenNumbers, movement: Movement): void => {
    for (const sign of [1, -1] as const) {
      const links = linksOf(balance, movement, sign, count);
      // A balance before each row falls by what the balance after it rises by.
      const isBetter = links > (best?.links ?? 0) || (links > 0 && links === best?.links && sign > best.sign);
      if (isBetter) best = { balance, movement, sign, links };
    }
  };
  for (const balance of balances) {
    const others = movements.filter(({ terms }) => terms.every(({ column }) => column !== balance));
    const fees = table.numbers.filter((column) => column !== balance && mayBe(column, "fee")).slice(0, MOST_BALANCES);
    for (const movement of others) consider(balance, movement);
    for (const movement of others) {
      for (const column of fees.filter((fee) => mayBeFee(fee, movement, count))) {
        for (const factor of [-1, 1] as const) consider(balance, { ...movement, fee: { column, factor } });
      }
      yield;
    }
    for (const { form, terms } of others) {
      const { column } = terms[0];
      if (form === "signed" && column.role !== "debit" && !hasNegatives({ values: column.values.subarray(0, count) })) {
        consider(balance, signedByBalance(column, balance, count));
      }
    }
  }
  const proof = best as Proof | undefined;
  if (proof?.movement.form !== "marked" || proof.movement.marks) return proof;
  return { ...proof, movement: signedByBalance(proof.movement.terms[0].column, proof.balance, table.rowCount) };
}

export function isCalledBalance({ role, field }: OpenNumbers): boolean {
  return role === "balance" || namesBalance(field);
}

/** A fee is not the other half of a debit and a credit column: it stands in rows that have an amount. */
function mayBeFee(fee: OpenNumbers, { terms }: Movement, count: number): boolean {
  if (terms.some(({ column }) => column === fee)) return false;
  const values = fee.values.subarray(0, count);
  if (namesFee(fee.field)) return values.some(Boolean);
  const { values: amounts } = combine(terms, count);
  const size = (all: Float64Array, scale: number): number =>
    all.reduce((sum, value) => sum + Math.abs(value || 0), 0) / 10 ** scale;
  const scale = Math.max(...terms.map(({ column }) => column.scale));
  return values.some((value, row) => value && amounts[row]) && size(values, fee.scale) < size(amounts, scale);
}

/** The number of rows that start from another row's balance, or 0 if chance could explain them. */
function linksOf(balance: OpenNumbers, movement: Movement, sign: Direction, count: number): number {
  const [balances, moves] = aligned(balance, combine(termsOf(movement), count), count);
  const known = new Set(balances.filter((value) => !Number.isNaN(value)));
  const sizes = new Set<number>();
  let [rows, links, neighbours] = [0, 0, 0];
  for (let row = 0; row < count; row++) {
    const before = (balances[row] as number) - sign * (moves[row] as number);
    if (Number.isNaN(before) || (!movement.terms.some(({ column }) => column.values[row]) && !moves[row])) continue;
    rows++;
    // Any column that repeats the amount, and is 0 elsewhere, would start from 0.
    if (!moves[row] || !known.has(before) || (before === 0 && !isCalledBalance(balance))) continue;
    links++;
    sizes.add(moves[row] as number);
    if (before === balances[row - 1] || before === balances[row + 1]) neighbours++;
  }
  if (links === 0 || links < (rows - 1) / 2) return 0;
  const chance = chanceOfHit(known);
  const isNamed = movement.terms.every(({ column }) =>
    [namesAmount, namesIn, namesOut].some((test) => test(column.field)),
  );
  if (isCalledBalance(balance) && (isNamed || chance < 0.1)) return links;
  const isUnbroken = neighbours >= Math.max(3, rows - 1) && sizes.size > 1;
  return isUnbroken || (chance < 0.1 && chance ** links < 0.001) ? links : 0;
}

/** How likely any number of their size and roundness is to be among some values. */
function chanceOfHit(values: ReadonlySet<number>): number {
  let [lowest, highest, grain] = [Infinity, -Infinity, 0];
  for (const value of values) {
    [lowest, highest] = [Math.min(lowest, value), Math.max(highest, value)];
    for (let rest = Math.abs(value); rest > 0 && rest < Infinity; ) [grain, rest] = [rest, grain % rest];
  }
  return values.size / ((highest - lowest) / grain + 1);
}

/** Amounts without a sign take that of the balance's step, read down the rows or up, whichever fits more of them. */
function signedByBalance(column: OpenNumbers, balance: OpenNumbers, count: number): Movement {
  const [balances, amounts] = aligned(balance, column, count);
  const [down, up] = [-1, 1].map((earlier) =>
    Int8Array.from(amounts, (amount, row) => {
      const step = (balances[row] as number) - (balances[row + earlier] as number);
      return Math.abs(step) === amount ? Math.sign(step) : 0;
    }),
  ) as [Int8Array, Int8Array];
  const fitting = (signs: Int8Array): number => signs.reduce((sum, sign) => sum + Math.abs(sign), 0);
  return { form: "marked", terms: [{ column, factor: fitting(up) > fitting(down) ? up : down }] };
}
