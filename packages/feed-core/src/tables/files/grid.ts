/** Most columns repeat a few texts. One with more than this does not, and is stored as it comes. */
const SHARED_TEXTS = 4_096;
const SHARED_COLUMNS = 64;

/** The filled rows of a file. A million rows as arrays of their own would mostly keep the garbage collector busy. */
export class Grid {
  /** The number of each row as a spreadsheet shows it. */
  readonly numbers: number[] = [];
  readonly #cells: string[] = [];
  readonly #starts: number[] = [0];
  readonly #shared = Array.from({ length: SHARED_COLUMNS }, () => new Map<string, string>());

  get rowCount(): number {
    return this.numbers.length;
  }

  get cellCount(): number {
    return this.#cells.length;
  }

  add(row: readonly string[], number: number): void {
    for (let column = 0; column < row.length; column++) this.#cells.push(this.#share(row[column] as string, column));
    this.#starts.push(this.#cells.length);
    this.numbers.push(number);
  }

  row(at: number): string[] {
    return this.#cells.slice(this.#starts[at], this.#starts[at + 1]);
  }

  /** Puts the cells of a mended row, which has no more of them, in place of its own. */
  replace(at: number, row: readonly string[]): void {
    const start = this.#starts[at] as number;
    for (let index = start; index < (this.#starts[at + 1] as number); index++)
      this.#cells[index] = row[index - start] ?? "";
  }

  /** Up to `count` rows from `start` on. */
  rows(start: number, count: number): string[][] {
    return Array.from({ length: Math.min(count, this.rowCount - start) }, (_, offset) => this.row(start + offset));
  }

  /** A cell, which is empty beyond the end of its row. */
  cell(at: number, column: number): string {
    const index = (this.#starts[at] as number) + column;
    return index < (this.#starts[at + 1] as number) ? (this.#cells[index] as string) : "";
  }

  #share(text: string, column: number): string {
    const texts = this.#shared[column];
    if (!texts || texts.size >= SHARED_TEXTS) return text;
    const known = texts.get(text);
    if (known === undefined) texts.set(text, text);
    return known ?? text;
  }
}
