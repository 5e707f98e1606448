import { isSameAmount, readNumber } from "@cip-feed/text";
import type { Grid } from "./grid.js";

const READINGS = ["withPoint", "withComma"] as const;

/** The sums of a growing list of rows. Each row is read once, and only when a sum is asked for. */
export class RunningSums {
  readonly #grid: Grid;
  readonly #rows: readonly number[];
  readonly #sums = { withPoint: [] as number[], withComma: [] as number[] };
  readonly #start: number;
  #next: number;

  /** Sums the rows that are added to `rows` from now on. */
  constructor(grid: Grid, rows: readonly number[]) {
    this.#grid = grid;
    this.#rows = rows;
    this.#start = this.#next = rows.length;
  }

  get count(): number {
    return this.#rows.length - this.#start;
  }

  /** Whether a cell holds the sum of its column, with either decimal mark. */
  isSum(cell: string, column: number): boolean {
    const number = readNumber(cell);
    if (!number) return false;
    this.#catchUp();
    return READINGS.some((reading) => {
      const value = Number(number[reading]);
      return value !== 0 && isSameAmount(value, this.#sums[reading][column] ?? 0);
    });
  }

  #catchUp(): void {
    for (; this.#next < this.#rows.length; this.#next++) {
      this.#grid.row(this.#rows[this.#next] as number).forEach((cell, column) => {
        const number = readNumber(cell);
        for (const reading of number ? READINGS : []) {
          this.#sums[reading][column] = (this.#sums[reading][column] ?? 0) + Number(number?.[reading] ?? 0);
        }
      });
    }
  }
}
