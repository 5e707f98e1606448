import { hasWord, wordsOf } from "../field-names.js";
import { hasFewLabels, labelAt, mayBe, type OpenTable, type OpenTexts, settle } from "../roles/open-table.js";
import { inSlices, type Steps } from "../steps.js";
import type { NumberColumn, TextColumn } from "../table.js";
import { INCOME_LABEL, SPENDING_LABEL } from "../vocabulary.js";
import { declaredMeanings } from "./marks.js";
import type { Walk } from "./reconcile.js";
import { IN, OUT, TRANSFER } from "./statuses.js";
import { hintsAtTransfer, namesAccount, namesOtherParty, saysOwnTransfer } from "./words.js";

const MOST_ACCOUNTS = 50;
const MOST_CATEGORIES = 2_000;
/** Money that leaves on a Friday may arrive on the Tuesday. */
const LONGEST_TRANSIT = 4 * 86_400_000;
/** Of the rows of one amount within those days, no more than this are compared with each other. */
const MOST_RIVALS = 20;

/** Whether a category says that its rows move money between one's own accounts. */
export function isOwnTransferLabel(label: string): boolean {
  // "Transfer:Credit Card Payment" and "[Savings] > Transfer" name a category within another.
  return label.split(/[:>]/, 4).some(saysOwnTransfer) && !/fee|charge/i.test(label);
}

/** Turns into transfers the rows whose category says so. */
export function markTransfersByCategory({ texts }: OpenTable, flows: Uint32Array): void {
  for (const column of texts.filter((text) => text.declared.values || hasFewLabels(text, MOST_CATEGORIES))) {
    const declared = declaredMeanings(column);
    const saysSo = transferTest(column);
    const isTransfer = column.labels.map((label, code) =>
      declared[code] ? declared[code] === "transfer" : saysSo(label),
    );
    if (!isTransfer.includes(true)) continue;
    for (let row = 0; row < flows.length; row++) {
      if (isTransfer[column.codes[row] as number] && (flows[row] === OUT || flows[row] === IN)) flows[row] = TRANSFER;
    }
  }
}

/** Budget apps also say so in a column of flags, or with a payee such as "Transfer : Savings". */
function transferTest({ role, field }: OpenTexts): (label: string) => boolean {
  if (role === "category") return isOwnTransferLabel;
  if (saysOwnTransfer(field)) return (label) => /^(?:true|yes|1)$/i.test(label);
  return (label) => /^payee$/i.test(field) && label.startsWith("Transfer : ");
}

/** The column that says which of the owner's accounts each row belongs to, if there are several. */
export function findAccounts({ texts, path }: OpenTable, walk: Walk | undefined): OpenTexts | undefined {
  const declared = texts.find(({ role }) => role === "account");
  if (declared) return declared;
  // One balance through all the rows is one account, and "Account" then names the other party's.
  const isProven = walk !== undefined && walk.broken.size === 0;
  const isNamed = ({ field, derivedFrom, codes }: OpenTexts): boolean =>
    (derivedFrom ? /account|konto|konten/i.test(path.at(-2) ?? "") : namesAccount(field)) &&
    !namesOtherParty(field) &&
    !codes.includes(0);
  const found = texts.find(
    (text) =>
      mayBe(text) &&
      text.labels.length > 2 &&
      hasFewLabels(text, MOST_ACCOUNTS) &&
      (isProven ? walk.keys.includes(text) : isNamed(text)),
  );
  if (found)
    settle(found, "account", isProven ? "each of its labels has a running balance of its own" : "its name says so");
  return found;
}

/** Turns into transfers the rows that leave one account and reach another within days, with the same amount. */
export function* markTransfersByPairs(
  table: OpenTable,
  accounts: TextColumn,
  signed: NumberColumn,
  flows: Uint32Array,
): Steps<void> {
  const times = table.date?.values;
  if (!times) return;
  const { values, units } = signed;
  const arrivals = new Map<number, number[]>();
  yield* inSlices(flows.length, (from, to) => {
    for (let row = from; row < to; row++) {
      const value = values[row] as number;
      const isOpen = value > 0 && (flows[row] === IN || flows[row] === TRANSFER) && !Number.isNaN(times[row]);
      if (isOpen && !arrivals.get(value)?.push(row)) arrivals.set(value, [row]);
    }
  });
  for (const rows of arrivals.values()) rows.sort((a, b) => (times[a] as number) - (times[b] as number));

  const mayPair = pairTest(table);
  const taken = new Set<number>();
  const pair = (row: number): void => {
    const rows = flows[row] === OUT || flows[row] === TRANSFER ? arrivals.get(-(values[row] as number)) : undefined;
    if (!rows) return;
    const time = times[row] as number;
    const gap = (other: number): number => Math.abs((times[other] as number) - time);
    const start = firstFrom(rows, (other) => (times[other] as number) >= time - LONGEST_TRANSIT);
    const [partner] = rows
      .slice(start, start + MOST_RIVALS)
      .filter(
        (other) => gap(other) <= LONGEST_TRANSIT && !taken.has(other) && accounts.codes[other] !== accounts.codes[row],
      )
      .filter((other) => units?.codes[other] === units?.codes[row] && mayPair(row, other))
      .sort((a, b) => gap(a) - gap(b));
    if (partner === undefined) return;
    taken.add(partner);
    flows[row] = flows[partner] = TRANSFER;
  };
  // Rows that their category calls transfers claim their other halves before any purchase can.
  const called = flows.map((flow) => Number(flow === TRANSFER));
  for (const turn of [1, 0]) {
    yield* inSlices(flows.length, (from, to) => {
      for (let row = from; row < to; row++) if (called[row] === turn) pair(row);
    });
  }
}

/** The place of the first of some sorted rows that passes a test. */
function firstFrom(rows: readonly number[], passes: (row: number) => boolean): number {
  let [low, high] = [0, rows.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(rows[middle] as number)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** A purchase and a refund or a gift of the same amount are no transfer, as their labels show. */
function pairTest({ texts }: OpenTable): (out: number, into: number) => boolean {
  const category = texts.find(({ role }) => role === "category");
  const labelled = category ? [category] : texts.filter(({ role }) => role === "text");
  const isOutside = (label: string): boolean =>
    !hintsAtTransfer(label) && [SPENDING_LABEL, INCOME_LABEL].some((list) => hasWord(wordsOf(label), list));
  return (out, into) => {
    if (labelled.some((column) => isOutside(labelAt(column, out)) || isOutside(labelAt(column, into)))) return false;
    if (!category || category.codes[out] === category.codes[into]) return true;
    return [out, into].every((row) => category.codes[row] === 0 || hintsAtTransfer(labelAt(category, row)));
  };
}
