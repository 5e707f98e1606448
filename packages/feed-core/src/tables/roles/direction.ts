import { currencyInName } from "@cip-feed/text";
import type { Cell } from "../cells/column.js";
import { hasWord, wordsOf } from "../field-names.js";
import * as words from "../vocabulary.js";
import { distinctCells } from "./labels.js";
import type { Column, Table } from "./table.js";

/** -1 for money out and 1 for money in; or, of amounts, their sign. */
export type Direction = 1 | -1;

/** A column whose cells say "debit" or "credit". */
export interface Marks {
  readonly name: string;
  readonly directions: readonly (Direction | undefined)[];
}

type Amounts = readonly (bigint | undefined)[];

const LABELS_READ = 2_000;
const MOST_MARKS = 12;

function directionOfWords(name: readonly string[], out: words.WordList, into: words.WordList): Direction | undefined {
  const [word = "", ...more] = name.filter((one) => !words.DIRECTION_FILLER.has(one) && !currencyInName([one]));
  if (more.length > 0) return undefined;
  return out.has(word) || words.MONEY_OUT.has(word) ? -1 : into.has(word) || words.MONEY_IN.has(word) ? 1 : undefined;
}

/** The direction that a column's name gives, as "Paid out" and "Credit amount" do. */
export function directionOfName(name: readonly string[]): Direction | undefined {
  return directionOfWords(name, words.MONEY_OUT, words.MONEY_IN);
}

function directionOfMark(mark: Cell): Direction | undefined {
  return directionOfWords(wordsOf(String(mark ?? "")), words.OUT_MARK, words.IN_MARK);
}

/** The sign that most of the amounts have. */
export function usualSign(amounts: Amounts): Direction {
  return amounts.reduce((sum, value) => sum + (value ? (value < 0n ? -1 : 1) : 0), 0) < 0 ? -1 : 1;
}

/** The first column that marks most rows as money out or in. */
export function findMarks({ columns }: Table): Marks | undefined {
  for (const column of columns) {
    const known = column.typed || hasWord(column.words, words.MEANS) ? undefined : knownMarks(column);
    if (!known) continue;
    // Where credits alone are marked, an empty cell is a debit.
    const unmarked = [...known.values()].includes(-1) ? undefined : -1;
    const directions = column.cells.map((cell) => (cell ? known.get(cell) : unmarked));
    const marked = directions.reduce((count, direction) => count + (direction ? 1 : 0), 0);
    if (directions.includes(-1) && 2 * marked > directions.length) return { name: column.name, directions };
  }
  return undefined;
}

function knownMarks({ words: name, cells }: Column): Map<Cell, Direction> | undefined {
  const marks = distinctCells(cells, MOST_MARKS) ?? [];
  // A bare S or C might as well be a size or a grade.
  const announced = hasWord(name, words.MARK_FIELD);
  const known = new Map<Cell, Direction>();
  for (const mark of marks) {
    const direction = announced || String(mark).trim().length > 2 ? directionOfMark(mark) : undefined;
    if (direction) known.set(mark, direction);
  }
  const bothWays = new Set(known.values()).size === 2;
  const enough = known.size === marks.length || (bothWays && !hasWord(name, words.CATEGORY));
  return known.size > 0 && enough ? known : undefined;
}

/** Which rows are in a category such as "Income", where other categories are those of a household. */
export function findIncomeCategories({ columns, path }: Table): Marks | undefined {
  const category = columns.find((column) => hasWord(column.words, words.CATEGORY));
  const labels = category && distinctCells(category.cells, LABELS_READ);
  if (!category || !labels || hasWord(wordsOf(path.at(-1) ?? ""), words.MONEY_OUT)) return undefined;
  const income = new Set(labels.filter((label) => words.INCOME_CATEGORY.has(wordsOf(String(label)).at(-1) ?? "")));
  if (income.size === 0 || !labels.some((label) => hasWord(wordsOf(String(label)), words.SPENDING_LABEL)))
    return undefined;
  return { name: category.name, directions: category.cells.map((cell) => (income.has(cell) ? 1 : -1)) };
}

/** The sign of the rows whose labels speak of spending, against those that speak of income. */
export function spendingSign(amounts: Amounts, { columns }: Table): Direction | undefined {
  const stride = Math.ceil(amounts.length / LABELS_READ);
  let votes = 0;
  for (const { cells } of columns.filter((column) => !column.typed && !hasWord(column.words, words.MEANS))) {
    for (let row = 0; row < amounts.length; row += stride) {
      const [value, cell] = [amounts[row], cells[row]];
      if (!value || typeof cell !== "string") continue;
      const label = wordsOf(cell);
      const income = hasWord(label, words.INCOME_LABEL) || directionOfName(label) === 1;
      const spending = hasWord(label, words.SPENDING_LABEL) || directionOfName(label) === -1;
      if (income !== spending) votes += spending === value > 0n ? 1 : -1;
    }
  }
  return votes > 0 ? 1 : votes < 0 ? -1 : undefined;
}
