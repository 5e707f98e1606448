import { hasWord, wordsOf } from "../field-names.js";
import { labelAt, type OpenTable } from "../roles/open-table.js";
import { INCOME_LABEL, SPENDING_LABEL } from "../vocabulary.js";
import { directionOfName, isCalledSpending, isNamedPair } from "./choose-amount.js";
import { directionInWords, type Marks } from "./marks.js";
import { combine, type Direction, type Movement, usualSign } from "./movement.js";
import { isCalledBalance, type Proof } from "./running-balance.js";
import { hintsAtCard, namesBankAccount, namesCard, namesMeans, saysRepayment } from "./words.js";

/** The sign that money out has in a movement, and what shows it. */
export type Verdict = readonly [sign: Direction, reason: string];

/** How the labels of the rows bear on one sign being that of spending. */
interface Votes {
  /** The different labels of spending among its rows, and of income among the others. */
  readonly spending: Set<string>;
  readonly income: Set<string>;
  /** The rows with the other sign that are a card holder's repayments. */
  repayments: number;
}

const LABELS_READ = 1_000;

/** Finds which sign is money out: what the file states goes before what is usual, and that before a guess from labels. */
export function spendingSign(
  movement: Movement,
  table: OpenTable,
  marks: Marks | undefined,
  proof: Proof | undefined,
): Verdict | undefined {
  const { column } = movement.terms[0];
  const { values } = combine(movement.terms, table.rowCount);
  if (movement.marks) return [-1, `"${movement.marks.field}" marks each row`];
  if (isNamedPair(movement)) return [-1, "its name says so"];
  const lean = values.reduce((sum, value) => sum + (Math.sign(value) || 0), 0);
  // On a card's statement, the few rows with a minus are repayments.
  if (movement.form === "pair" && movement.terms[1]?.factor === movement.terms[0].factor && lean <= 0)
    return [-1, "one column has a minus"];
  if (movement.form === "signed") {
    if (isCalledSpending(column)) return [usualSign(values), "its name says so"];
    const marked = marks && values.map((value, row) => -value * (marks.directions[row] as number));
    if (marked?.some(Boolean)) return [usualSign(marked), `"${marks?.column.field}" marks the rows of that sign`];
    if (column.plusSigned) return [-1, "its signs are written out"];
  }

  const [negative, positive] = votesOf(values, table);
  const hasHeader = (test: (field: string) => boolean): boolean => table.columns.some(({ field }) => test(field));
  const isCard = hasHeader(namesCard);
  const repaid = "the card's repayments have the other sign";
  if (positive.repayments > 0 && negative.repayments === 0 && lean >= 0) return [1, repaid];
  if (negative.repayments > 0 && positive.repayments === 0) return [-1, repaid];
  if (proof) {
    // The balance of a card is a debt, and rises with what is spent.
    const lowering = -proof.sign as Direction;
    const [pro, contra] = lowering === -1 ? [negative, positive] : [positive, negative];
    const mayBeDebt = isCard || table.notes?.hasHeader === false || proof.sign === -1;
    if (!mayBeDebt || lean * lowering >= 0 || weight(pro) > weight(contra))
      return [lowering, "those rows lower the running balance"];
  }

  const byLabels = "the labels of those rows speak of spending";

  if (movement.form === "pair") {
    if (new Set(movement.terms.map((term) => directionOfName(term.column))).size > 1)
      return [-1, "the name of one column says so"];
    if (isClear(positive, negative)) return [1, byLabels];
    if (weight(negative) > weight(positive)) return [-1, byLabels];
    return lean < 0 && table.notes?.hasHeader === false ? [-1, "it comes first and has the most rows"] : undefined;
  }
  const isContradicted = positive.spending.size > 0 && positive.income.size > 0 && weight(negative) === 0;
  if (lean < 0) return isContradicted ? undefined : [-1, "most rows have a minus"];
  const mayBeCard = isCard || hasHeader(hintsAtCard);
  if (mayBeCard ? isClear(negative, positive) : weight(negative) > weight(positive)) return [-1, byLabels];
  const isAccount = !mayBeCard && !proof && (hasHeader(namesBankAccount) || table.numbers.some(isCalledBalance));
  if (isAccount && values.some((value) => value < 0))
    return isClear(positive, negative) ? undefined : [-1, "a bank account writes money out with a minus"];
  if (isClear(positive, negative)) return [1, byLabels];
  if (isCard && lean > 0 && weight(negative) === 0) return [1, "most rows of a card are charges"];
  return lean === 0 && table.date && weight(positive) === 0 && !isCard
    ? [-1, "half of the rows have a minus"]
    : undefined;
}

function isClear(pro: Votes, contra: Votes): boolean {
  return weight(pro) >= 2 && weight(pro) >= 4 * weight(contra);
}

function weight({ spending, income }: Votes): number {
  return spending.size + income.size;
}

/** The votes for the minus being spending, and for the plus. */
export function votesOf(values: Float64Array, { texts }: OpenTable): [negative: Votes, positive: Votes] {
  const [negative, positive] = [0, 1].map(() => ({ spending: new Set(), income: new Set(), repayments: 0 })) as [
    Votes,
    Votes,
  ];
  const stride = Math.ceil(values.length / LABELS_READ);
  for (const column of texts.filter(({ role, field }) => role !== "id" && role !== "currency" && !namesMeans(field))) {
    for (let row = 0; row < values.length; row += stride) {
      const [value, label] = [values[row], labelAt(column, row)];
      if (!value || !label) continue;
      const [own, other] = value < 0 ? [negative, positive] : [positive, negative];
      const words = wordsOf(label);
      const mark = directionInWords(label);
      const income = words.find((word) => INCOME_LABEL.has(word)) ?? (mark === "in" ? label : undefined);
      const spending = words.find((word) => SPENDING_LABEL.has(word)) ?? (mark === "out" ? label : undefined);
      if (saysRepayment(label)) other.repayments++;
      else if (income && !spending) other.income.add(income);
      else if (spending && !hasWord(words, INCOME_LABEL)) own.spending.add(spending);
    }
  }
  return [negative, positive];
}
