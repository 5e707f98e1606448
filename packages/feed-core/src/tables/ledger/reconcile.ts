import { isSameAmount } from "@cip-feed/text";
import type { Decimals } from "../cells/store.js";
import { hasFewLabels, type OpenNumbers, type OpenTable, type OpenTexts } from "../roles/open-table.js";
import type { Reconciliation, Table, TextColumn } from "../table.js";
import { aligned, type Direction } from "./movement.js";
import { TRIAL_ROWS } from "./running-balance.js";
import { FAILED } from "./statuses.js";
import { namesAccount } from "./words.js";

/** How a balance runs through the rows. */
interface Course {
  readonly order: NonNullable<Table["order"]>;
  readonly sign: Direction;
  /** The columns for each of whose labels there is a balance of its own. */
  readonly keys: readonly TextColumn[];
}

/** What following a balance from row to row showed. */
export interface Walk extends Course {
  readonly matched: number;
  /** Rows that have an amount, but did not change the balance. */
  readonly unmoved: readonly number[];
  /** Rows that are called failed, but did change it. */
  readonly moved: readonly number[];
  /** Rows whose balance does not follow from the one before, and by how much. */
  readonly broken: ReadonlyMap<number, number>;
}

const MOST_ACCOUNTS = 50;
const MOST_KEYS = 6;
const PROVING_ROWS = 6;
/** Rows of one day may stand in another order than their balances, but no further apart than this. */
const NEARBY_ROWS = 50;

/** Follows a balance through every row, on the course that fits best. `states` has the rows that are in no total. */
export function followBalance(
  table: OpenTable,
  balance: OpenNumbers,
  signed: Decimals,
  states: Uint32Array,
  currencies?: TextColumn,
): Walk {
  const [balances, moves] = aligned(balance, signed, table.rowCount);
  const trial = Math.min(table.rowCount, TRIAL_ROWS);
  const best = coursesOf(table, currencies)
    .map((course) => walk(course, balances.subarray(0, trial), moves, states))
    .reduce((a, b) => (b.matched - b.broken.size > a.matched - a.broken.size ? b : a));
  const whole = trial === table.rowCount ? best : walk(best, balances, moves, states);

  const days = new Map<number, number>();
  const dayOf = (row: number): number => Math.floor((table.date?.values[row] ?? Number.NaN) / 86_400_000) || -row;
  for (const [row, gap] of whole.broken) days.set(dayOf(row), (days.get(dayOf(row)) ?? 0) + gap);
  // Some banks repeat the balance of the day's end in each of its rows.
  for (const row of whole.unmoved) {
    if (days.has(dayOf(row)))
      days.set(dayOf(row), (days.get(dayOf(row)) as number) - whole.sign * (moves[row] as number));
  }
  const startsNearby = (row: number): boolean =>
    balances
      .subarray(Math.max(0, row - NEARBY_ROWS), row + NEARBY_ROWS)
      .includes((balances[row] as number) - whole.sign * (moves[row] as number));
  const broken = new Map([...whole.broken].filter(([row]) => days.get(dayOf(row)) !== 0 && !startsNearby(row)));
  const unmoved = whole.unmoved.filter((row) => !days.has(dayOf(row)));
  // Only a balance that is right nearly everywhere else proves that a row did not move it.
  const isSound =
    broken.size <= whole.matched / 20 &&
    (whole.matched >= PROVING_ROWS || (whole.matched >= 2 * unmoved.length && standApart(unmoved, table, balances)));
  if (!isSound) for (const row of unmoved) broken.set(row, moves[row] as number);
  return { ...whole, broken, unmoved: isSound ? unmoved : [] };
}

/** In a few rows, a repeated balance may be a slip. An empty one is not, nor is a state that no other row has. */
function standApart(rows: readonly number[], { texts, rowCount }: OpenTable, balances: Float64Array): boolean {
  const hasOwnLabels = ({ codes }: OpenTexts): boolean => {
    const others = new Set(codes.filter((_, row) => !rows.includes(row)));
    return others.size < Math.min(3, rowCount - rows.length) && rows.every((row) => !others.has(codes[row] as number));
  };
  return rows.every((row) => Number.isNaN(balances[row])) || texts.some(hasOwnLabels);
}

/** The simplest come first, and of the two orders the one that the dates suggest. */
function coursesOf({ texts, date }: OpenTable, currencies: TextColumn | undefined): Course[] {
  const isAccount = ({ role, field }: OpenTexts): number => Number(role === "account" || namesAccount(field));
  const accounts = texts
    .filter((text) => text.role !== "currency" && text.labels.length > 2 && hasFewLabels(text, MOST_ACCOUNTS))
    .sort((a, b) => isAccount(b) - isAccount(a) || a.labels.length - b.labels.length)
    .slice(0, MOST_KEYS);
  const byCurrency = currencies ? [[currencies], []] : [[]];
  const keySets = [...byCurrency, ...accounts.flatMap((account) => byCurrency.map((keys) => [account, ...keys]))];
  const times = date?.values.filter((time) => !Number.isNaN(time));
  const orders: Course["order"][] = ["oldest first", "newest first"];
  if ((times?.[0] ?? 0) > (times?.at(-1) ?? 0)) orders.reverse();
  return keySets.flatMap((keys) =>
    orders.flatMap((order) => ([1, -1] as const).map((sign) => ({ order, sign, keys }))),
  );
}

function walk({ order, sign, keys }: Course, balances: Float64Array, moves: Float64Array, states: Uint32Array): Walk {
  /** For each account, its last balance and the rows without one since. */
  const accounts = new Map<number, { balance: number; since: number[] }>();
  const [unmoved, moved, broken] = [[] as number[], [] as number[], new Map<number, number>()];
  let matched = 0;
  for (let at = 0; at < balances.length; at++) {
    const row = order === "oldest first" ? at : balances.length - 1 - at;
    const [balance, move] = [balances[row] as number, sign * (moves[row] || 0)];
    let key = 0;
    for (const { codes, labels } of keys) key = key * labels.length + (codes[row] as number);
    const account = accounts.get(key);
    if (Number.isNaN(balance)) {
      if (move && !states[row]) account?.since.push(row);
      continue;
    }
    if (!account) {
      accounts.set(key, { balance, since: [] });
      continue;
    }
    const step = balance - account.balance;
    const between = account.since.reduce((sum, other) => sum + sign * (moves[other] as number), 0);
    if (step === between + move || (step === move && move !== 0)) {
      if (move) matched++;
      if (move && states[row] === FAILED) moved.push(row);
      if (step !== between + move) for (const other of account.since) unmoved.push(other);
    } else if (step === between) {
      if (!states[row]) unmoved.push(row);
    } else if (!states[row]) broken.set(row, step - between - move);
    else continue;
    account.balance = balance;
    account.since.length = 0;
  }
  return { order, sign, keys, matched, unmoved, moved, broken };
}

/** Compares the amounts with the totals or the balances that the file states in rows of their own. */
export function checkStatedTotals(
  { notes }: OpenTable,
  fields: readonly string[],
  { values, scale }: Decimals,
): Reconciliation | undefined {
  if (!notes || notes.totals.length + notes.balances.length === 0) return undefined;
  const sumOf = (side: Direction): number =>
    values.reduce((sum, value) => sum + (value * side > 0 ? value : 0), 0) / 10 ** scale;
  const [out, into] = [-sumOf(-1), sumOf(1)];
  const net = Math.abs(into - out);
  const [opening, closing] = [notes.balances[0], notes.balances.at(-1)].map((row) => [...(row?.values() ?? [])]);
  // A balance in the red may be written without its sign.
  const closes = opening?.some((a) =>
    closing?.some((b) => isSameAmount(Math.abs(b - a), net) || isSameAmount(Math.abs(b + a), net)),
  );
  if (notes.balances.length > 1 && closes) return { against: "the opening and closing balance", agrees: true };

  const stated = notes.totals.flatMap((row) => fields.flatMap((field) => row.get(field) || []));
  const isRight = (total: number): boolean =>
    [net, out, into, out + into].some((sum) => isSameAmount(Math.abs(total), sum));
  // Of several rows, most are subtotals.
  if (notes.totals.length > 1 && stated.some(isRight)) return { against: "the totals row", agrees: true };
  if (notes.totals.length === 1 && stated.length > 0)
    return { against: "the totals row", agrees: stated.every(isRight) };
  return notes.balances.length === 2 ? { against: "the opening and closing balance", agrees: false } : undefined;
}
