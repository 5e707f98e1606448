import { hasWord, wordsOf } from "../field-names.js";
import { findColumn } from "../find-column.js";
import type { Settings } from "../options.js";
import { isMoney, settleNumbers } from "../roles/number-roles.js";
import {
  hasFewLabels,
  labelAt,
  mayBe,
  type OpenNumbers,
  type OpenTable,
  type OpenTexts,
  settle,
} from "../roles/open-table.js";
import type { Steps } from "../steps.js";
import { MONEY_OUT } from "../vocabulary.js";
import {
  candidatesOf,
  directionOfName,
  hasEmptySide,
  isCalledSpending,
  isNamedPair,
  isPlainAmount,
  likelyMovements,
  looksLikeMoney,
  movementsOf,
} from "./choose-amount.js";
import { withFee } from "./fees.js";
import { directionInWords, findIncomeCategories, findMarks, findUnreadMarks, type Marks } from "./marks.js";
import { aligned, hasNegatives, type Movement, reversed, usualSign } from "./movement.js";
import { findRunningBalance, isCalledBalance, type Proof } from "./running-balance.js";
import { spendingSign, type Verdict, votesOf } from "./spending-sign.js";
import { namesCard, namesKind, namesMeans, namesOut } from "./words.js";

/** What was found of a table's amounts. */
export interface Finding {
  /** With money out negative. There is none where the table has amounts whose direction is unknown. */
  readonly movement?: Movement;
  readonly balance?: OpenNumbers;
}

const MOST_MARKS = 12;

/** Finds how much each row moved, and which way. Where that cannot be known, a warning names the option that says it. */
export function* findMovement(table: OpenTable, settings: Settings): Steps<Finding | undefined> {
  const named = settings.measures?.flatMap((given) => findColumn({ columns: table.numbers }, given) ?? []);
  if (!named) settleLoneDebits(table);
  const candidates = named ?? candidatesOf(table);
  if (candidates.length === 0) return undefined;
  const marks = findMarks(table);
  yield;
  const movements = movementsOf(candidates, marks);
  const proof = yield* findRunningBalance(table, movements);
  if (proof && !isOfMoney(proof, table)) return settleCounter(proof, table);

  const stated = settings.spending && named?.[0] ? movements.slice(0, 1) : undefined;
  const likely = stated ?? likelyMovements(movements, table);
  // In the rows that were tried, one column of a pair may be empty.
  const isHalf = (pair: Movement): boolean =>
    proof?.movement.form !== "pair" &&
    isNamedPair(pair) &&
    pair.terms.some(({ column }) => column === proof?.movement.terms[0].column);
  const proven = proof && wholeOf(proof, likely.find(isHalf));
  const [chosen, ...rivals] = proven ? [proven] : named ? likely.slice(0, 1) : likely;
  if (!chosen) return onlyCredits(candidates, table);
  if (rivals.length > 0) return askWhichAmount([chosen, ...rivals], table);
  yield;

  const directed = directionOf(withMissingSigns(chosen, table, proof), table, { marks, proof, settings });
  if (!directed) return undefined;
  if (!directed.verdict) return askForDirection(directed.movement, table);
  const [sign, reason] = directed.verdict;
  const movement = withFee(sign === -1 ? directed.movement : reversed(directed.movement), table, proof, !named);
  if (!movement) return {};
  settleMovement(
    movement,
    proof ? `"${proof.balance.field}" is its running sum` : "it holds the money of each row",
    reason,
  );
  if (proof) settle(proof.balance, "balance", "it is the running sum of the amounts");
  return {
    movement,
    balance: proof?.balance ?? table.numbers.find((column) => mayBe(column, "balance") && isCalledBalance(column)),
  };
}

/** What a balance proved, or the pair of which that is one column, with the fee that it found. */
function wholeOf({ movement, sign }: Proof, pair: Movement | undefined): Movement {
  const { fee } = movement;
  return pair ? { ...pair, fee: fee && { ...fee, factor: fee.factor === sign ? 1 : -1 } } : movement;
}

/** Without a header, unsigned amounts before an empty column are the debits of a period that had no credits. */
function settleLoneDebits(table: OpenTable): void {
  if (table.notes?.hasHeader !== false) return;
  const places = table.columns.map(({ field }) => Number(/^column (\d+)$/.exec(field)?.[1]));
  const column = table.numbers.find((numbers) => numbers.hasCents);
  if (!column || hasNegatives(column) || column.values.some(Number.isNaN) || !looksLikeMoney(column, table)) return;
  const at = table.columns.indexOf(column);
  const [before, own = 0, after] = [places[at - 1], places[at], places[at + 1]];
  if (before === own - 1 && after === own + 2 && !findMarks(table))
    settle(column, "debit", "it stands before an empty column, where the credits would be");
}

/** A statement of a month without spending has an empty column for it. */
function onlyCredits(candidates: readonly OpenNumbers[], table: OpenTable): Finding | undefined {
  const column = candidates.find((candidate) => directionOfName(candidate) === 1 && looksLikeMoney(candidate, table));
  if (!column || !hasEmptySide(table, -1)) return undefined;
  settle(column, "credit", "its name says so");
  return { movement: { form: "signed", terms: [{ column, factor: usualSign(column.values) }] } };
}

function isOfMoney({ balance, movement }: Proof, table: OpenTable): boolean {
  const { column } = movement.terms[0];
  if (column.role === "debit" || (isCalledBalance(balance) && isMoney(balance, table))) return true;
  const movesBothWays = movement.form !== "signed" || hasNegatives(column);
  return movesBothWays
    ? movement.terms.some((term) => looksLikeMoney(term.column, table, true))
    : isMoney(column, table) && isPlainAmount(column) && usualSign(balance.values) === -1;
}

/** A meter's reading or a stock level is the running sum of a quantity. */
function settleCounter({ balance, movement }: Proof, table: OpenTable): undefined {
  settle(balance, "level", "it is the running sum of another column");
  for (const { column } of movement.terms) {
    settle(column, isMoney(column, table) ? "amount" : "quantity", `"${balance.field}" is its running sum`);
  }
  return undefined;
}

/** The verdict is missing where amounts go both ways and nothing tells which is which. No result is no ledger. */
function directionOf(
  movement: Movement,
  table: OpenTable,
  { marks, proof, settings }: { marks: Marks | undefined; proof: Proof | undefined; settings: Settings },
): { movement: Movement; verdict: Verdict | undefined } | undefined {
  const { column } = movement.terms[0];
  const spending = column.declared.spending ?? settings.spending;
  const isTwoWay = movement.form !== "signed" || hasNegatives(column);
  if (
    spending &&
    movement.form !== "pair" &&
    (hasNegatives(column) || (spending === "positive" && !isTwoWay) || (column.declared.spending && !isTwoWay))
  ) {
    const signed: Movement = { ...movement, form: "signed", terms: [{ column, factor: 1 }], marks: undefined };
    return { movement: signed, verdict: [spending === "negative" ? -1 : 1, "it is declared so"] };
  }
  if (isTwoWay || proof) return { movement, verdict: spendingSign(movement, table, marks, proof) };

  const isDebit = column.role === "debit" || (directionOfName(column) === -1 && hasEmptySide(table, 1));
  if (isDebit) return { movement, verdict: [1, "its name says so"] };
  if (isCalledSpending(column)) return namesOut(column.field) ? directionOfUnsigned(movement, table) : undefined;
  if (column.role === "credit") return { movement, verdict: [-1, "it is declared so"] };
  if (column.plusSigned && isPlainAmount(column) && !findUnreadMarks(table))
    return { movement, verdict: [-1, "its signs are written out"] };
  const categories = findIncomeCategories(table);
  if (categories) {
    const marked: Movement = {
      form: "marked",
      terms: [{ column, factor: categories.directions }],
      marks: categories.column,
    };
    return { movement: marked, verdict: [-1, `"${categories.column.field}" tells income from spending`] };
  }
  return directionOfUnsigned(movement, table);
}

/** Amounts without any sign or mark are a list of sales as well as one of purchases, or a statement that mixes both. */
function directionOfUnsigned(
  movement: Movement,
  table: OpenTable,
): { movement: Movement; verdict: Verdict } | undefined {
  const { column } = movement.terms[0];
  const isStatement = table.notes !== undefined && table.date !== undefined && table.texts.length > 0;
  if (column.settled || hasWord(wordsOf(table.path.at(-1) ?? ""), MONEY_OUT) || !looksLikeMoney(column, table))
    return undefined;
  const unread = findUnreadMarks(table);
  const [negative, positive] = isStatement ? votesOf(column.values, table) : [];
  const hasIncome = negative !== undefined && negative.income.size + negative.repayments > 0;
  if (unread || (hasIncome && (negative.repayments > 0 || positive?.spending.size))) {
    settle(column, "number", "it holds money out and money in, and nothing tells which rows are which");
    const advice = unread
      ? `Say what the labels of "${unread.field}" mean`
      : "Declare the column that tells them apart";
    table.warn({
      code: "unknown_direction",
      message: `"${column.field}" has no total, as it seems to hold both money out and money in. ${advice} in columns (--columns), or total it as it is with measures (--measures).`,
    });
    return undefined;
  }
  if (!isStatement) return undefined;
  const hasKinds = table.texts.some(
    ({ field, labels }) => namesKind(field) && !namesMeans(field) && labels.length > 2 && !/details/i.test(field),
  );
  if (!hasIncome && !hasKinds && table.columns.some(({ field }) => namesCard(field)))
    return { movement, verdict: [1, "the rows of a card are charges"] };
  return undefined;
}

/** The oldest row has no balance before it, so its direction comes from the opening balance, or from its labels. */
function withMissingSigns(movement: Movement, { texts, notes }: OpenTable, proof: Proof | undefined): Movement {
  const { column, factor } = movement.terms[0];
  if (!proof || movement.marks || typeof factor === "number") return movement;
  const [balances, amounts] = aligned(proof.balance, column, factor.length);
  const power = 10 ** Math.max(proof.balance.scale, column.scale);
  const openings = [0, ...(notes?.balances.flatMap((row) => [...row.values()]) ?? [])].map((value) =>
    Math.round(value * power),
  );
  const learnt = texts.filter((text) => hasFewLabels(text, MOST_MARKS)).map((text) => learntSigns(text, factor));
  const signOf = (row: number): number => {
    const opened = [1, -1].find((sign) =>
      openings.includes((balances[row] as number) - sign * (amounts[row] as number)),
    );
    const worded = texts.map((text) => directionInWords(labelAt(text, row))).find(Boolean);
    return opened ?? learnt.map((signAt) => signAt(row)).find(Boolean) ?? (worded ? (worded === "in" ? 1 : -1) : 0);
  };
  return { ...movement, terms: [{ column, factor: factor.map((sign, row) => sign || signOf(row)) }] };
}

/** The direction that a row's label has in other rows, if the column tells the directions apart. */
function learntSigns({ codes, labels }: OpenTexts, known: Int8Array): (row: number) => number {
  const byCode = new Int8Array(labels.length);
  for (let row = 0; row < codes.length; row++) byCode[codes[row] as number] ||= known[row] as number;
  const fits = known.every((sign, row) => sign === 0 || sign === byCode[codes[row] as number]);
  const tells = fits && byCode.includes(1) && byCode.includes(-1);
  return (row) => (tells ? (byCode[codes[row] as number] as number) : 0);
}

function settleMovement({ form, terms, marks, fee }: Movement, what: string, direction: string): void {
  for (const { column, factor } of terms) {
    if (form === "signed") column.spending = factor === 1 ? "negative" : "positive";
    const isOut = factor === -usualSign(column.values);
    if (form === "pair")
      settle(column, isOut ? "debit" : "credit", `${what}; it is money ${isOut ? "out" : "in"}, as ${direction}`);
    else if (form === "marked")
      settle(column, "amount", `${what}; ${marks ? direction : "the balance shows which way"}`);
    else settle(column, "amount", `${what}; money out is ${factor === 1 ? "negative" : "positive"}, as ${direction}`);
  }
  if (marks) settle(marks, "direction", "it marks rows as money out or in");
  if (fee) settle(fee.column, "fee", "it is charged on top of the amount");
}

function askWhichAmount(rivals: readonly Movement[], table: OpenTable): Finding | undefined {
  const columns = [...new Set(rivals.flatMap(({ terms }) => terms.map(({ column }) => column)))];
  // Several sums that only go one way, such as a subtotal and a total, are each a measure of their own.
  const isOneWay = rivals.every(({ form }) => form === "signed") && !columns.some(hasNegatives);
  if (isOneWay && !findUnreadMarks(table)) return undefined;
  for (const column of columns) settle(column, "number", "it is one of several columns that could be the amount");
  const names = columns.map(({ field }) => `"${field}"`).join(", ");
  table.warn({
    code: "unknown_amount",
    message: `No total is given: each of ${names} could be the amount, and they differ. Name the one in measures (--measures).`,
  });
  return {};
}

function askForDirection({ form, terms }: Movement, table: OpenTable): Finding | undefined {
  const [{ column }, other] = terms;
  if (form !== "signed") {
    const fields = other ? `"${column.field}" and "${other.column.field}"` : `the rows of "${column.field}"`;
    if (!other) settle(column, "number", "nothing tells which rows are money out");
    const message = `Nothing tells which of ${fields} is money going out. Declare it in columns (--columns), which feed inspect writes.`;
    table.warn({ code: "unknown_direction", message });
    return {};
  }
  if (!isMoney(column, table) && column.scale === 0 && !column.hasCents) return undefined;
  const message = `The signs of "${column.field}" are totalled apart. If one of them is money going out, set spending (--spending).`;
  table.warn({ code: "unknown_direction", message });
  settle(
    column,
    isMoney(column, table) ? "amount" : "quantity",
    "it has both signs, and nothing tells which is money out",
  );
  settleNumbers(column, table, false);
  column.signsApart = true;
  return {};
}
