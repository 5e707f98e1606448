import { currencyOf, readDate, readNumber } from "@cip-feed/text";
import { hasWord, wordsOf } from "../field-names.js";
import {
  BALANCE_LABEL,
  MAY_BE_SUMMARY,
  RESULT_LABEL,
  STATISTIC_LABEL,
  TOTAL_ALONE,
  TOTAL_WITHIN,
} from "../summary-words.js";
import { MEASURED, MONEY } from "../vocabulary.js";
import { filledCount, type Header } from "./find-header.js";
import type { Grid } from "./grid.js";
import { RunningSums } from "./running-sums.js";

const LONGEST_LABEL = 60;
const SAMPLE_ROWS = 21;
/** The last rows of a file, where a weaker sign of a total is enough. */
const FOOT_ROWS = 5;
/** A longer table is an export, which nobody has added a total to by hand. */
const LONGEST_TYPED = 10_000;

/** Tells totals, subtotals and balances from the records of a table. Rows are asked about in order. */
export class SummaryRows {
  /** Whether the last row that was found was told by its sums alone. */
  addedUp = false;
  readonly #grid: Grid;
  readonly #records: readonly number[];
  /** How many labels and filled cells a record has. A date counts as a label. */
  readonly #usual: { readonly labels: number; readonly filled: number };
  /** Total cholesterol is a result like any other, though the rows above add up to it. */
  readonly #listsMeasurements: boolean;
  readonly #all: RunningSums;
  #sinceLast: RunningSums;
  #last = -1;

  /** `records` is the list to which the caller adds the index of each row that is a record. */
  constructor(grid: Grid, header: Header, records: readonly number[]) {
    const sample = grid.rows(header.end, SAMPLE_ROWS);
    this.#grid = grid;
    this.#records = records;
    this.#usual = {
      labels: median(sample.map((row) => labelsIn(row).length)),
      filled: median(sample.map(filledCount)),
    };
    this.#listsMeasurements = header.names.some((name) => hasWord(wordsOf(name), MEASURED));
    this.#all = this.#sinceLast = new RunningSums(grid, records);
  }

  has(row: readonly string[], at: number): boolean {
    const worded = row.some((cell) => cell >= "A" && cell.length < LONGEST_LABEL && MAY_BE_SUMMARY.test(cell));
    const lacking = this.#usual.filled - filledCount(row);
    if (!worded && lacking < (this.#usual.labels > 1 ? 2 : 1)) return false;
    const labels = labelsIn(row);
    const saysSo = worded && this.#saysSo(labels, at);
    if (!saysSo && !this.#addsUp(row, labels, at)) return false;
    this.addedUp = !saysSo;
    this.#last = at;
    this.#sinceLast = new RunningSums(this.#grid, this.#records);
    return true;
  }

  /** Whether a last row that reads like a record holds the sums of all the others, as a total in any language would. */
  mayBeTotal(row: readonly string[]): boolean {
    if (this.#all.count < 2 || this.#all.count > LONGEST_TYPED || this.#listsMeasurements) return false;
    if (labelsIn(row).length === 0 || row.some((cell) => readDate(cell))) return false;
    const numbers = [...row.entries()].filter(([, cell]) => readNumber(cell));
    return numbers.length > 0 && numbers.every(([column, cell]) => this.#all.isSum(cell, column));
  }

  /** A totals row has no label but its own. A shop called Total has a date beside it; total cholesterol, a unit. */
  #saysSo(labels: readonly string[], at: number): boolean {
    if (labels.length <= 2 && labels.some((label) => BALANCE_LABEL.test(label))) return true;
    const [label, ...others] = new Set(labels);
    if (label === undefined || others.length > 0) return false;
    const [sparse, afterSummary] = [this.#usual.labels > 1, this.#last === at - 1];
    if (RESULT_LABEL.test(label)) return sparse || afterSummary;
    if (STATISTIC_LABEL.test(label)) return afterSummary && at >= this.#grid.rowCount - FOOT_ROWS;
    if (!TOTAL_WITHIN.test(label)) return false;
    // "Rent Total" closes the rows of Rent.
    return sparse || TOTAL_ALONE.test(label) || this.#grid.row(at - 1).includes(label.replace(TOTAL_WITHIN, "").trim());
  }

  /** Whether a row that may be a total holds the sum of the rows since the last one, or of all of them. */
  #addsUp(row: readonly string[], labels: readonly string[], at: number): boolean {
    const least = this.#rowsToProve(labels, at >= this.#grid.rowCount - FOOT_ROWS);
    return [this.#sinceLast, this.#all].some(
      (sums) => sums.count >= least && row.some((cell, column) => sums.isSum(cell, column)),
    );
  }

  /** The plainer the label, the fewer rows it takes to rule out chance. */
  #rowsToProve(labels: readonly string[], atFoot: boolean): number {
    if (labels.some((label) => readDate(label))) {
      return atFoot && labels.some((label) => TOTAL_ALONE.test(label)) ? 2 : Infinity;
    }
    const total = this.#listsMeasurements ? undefined : labels.find((label) => TOTAL_WITHIN.test(label));
    if (total) return hasWord(wordsOf(total), MONEY) ? 1 : 2;
    const sparse = labels.length === 0 ? this.#usual.labels > 0 : labels.length === 1 && this.#usual.labels > 2;
    const worded =
      labels.length === 1 && labels.some((label) => RESULT_LABEL.test(label) || STATISTIC_LABEL.test(label));
    return sparse || (worded && atFoot) ? 2 : Infinity;
  }
}

function labelsIn(row: readonly string[]): string[] {
  return row.filter((cell) => cell !== "" && !currencyOf(cell) && !readNumber(cell));
}

function median(counts: readonly number[]): number {
  return counts.toSorted((a, b) => a - b)[counts.length >> 1] ?? 0;
}
