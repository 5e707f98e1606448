import { readDate, readNumber } from "@cip-feed/text";
import { FeedError } from "../../errors.js";
import { hasWord, wordsOf } from "../field-names.js";
import { DATE_FIELD, LEDGER } from "../vocabulary.js";
import type { Header } from "./find-header.js";
import type { Grid } from "./grid.js";

type Kind = "number" | "date" | "text";

const SAMPLE_ROWS = 50;

/** Mends the rows that have more cells than the header, because a text holds the delimiter. */
export class LongRows {
  readonly #kinds: readonly Kind[];
  readonly #delimiter: string;
  readonly #name: string;

  constructor(grid: Grid, { names, end }: Header, delimiter: string, name: string) {
    const sample = grid.rows(end, SAMPLE_ROWS);
    const fitting = sample.filter((row) => !row.slice(names.length).some(Boolean));
    // Where every row is long, the names say what a column holds before its cells do.
    const kindOfName = (words: readonly string[]): Kind | undefined =>
      words.length > 1
        ? undefined
        : hasWord(words, DATE_FIELD)
          ? "date"
          : hasWord(words, LEDGER)
            ? "number"
            : undefined;
    this.#kinds = names.map((field, column) =>
      fitting.length > 0 ? kindOf(fitting, column) : (kindOfName(wordsOf(field)) ?? kindOf(sample, column)),
    );
    this.#delimiter = delimiter;
    this.#name = name;
  }

  /**
   * The row with its extra cells joined to the text after which every number and date is in its place. If they only
   * follow a last column of values, they stay cells of their own.
   *
   * @throws FeedError `invalid_data` where they may be the pieces of a number, or fit nowhere.
   */
  mended(row: readonly string[], number: number): string[] {
    const kinds = this.#kinds;
    const cells = row.slice(0, Math.max(kinds.length, row.findLastIndex(Boolean) + 1));
    const extra = cells.length - kinds.length;
    const joinedAt = (column: number): string[] =>
      cells.toSpliced(
        column,
        extra + 1,
        cells
          .slice(column, column + extra + 1)
          .filter(Boolean)
          .join(`${this.#delimiter} `),
      );
    const texts = [...kinds.keys()].filter((column) => kinds[column] === "text");
    const readings = [kinds.at(-1) === "text" ? joinedAt(kinds.length - 1) : cells, ...texts.map(joinedAt)];
    const fits = (reading: readonly string[]): boolean =>
      kinds.every((kind, column) => kind === "text" || reading[column] === "" || kindOf([reading], column) === kind);
    const mended = this.splitsNumber(row) ? undefined : readings.find(fits);
    if (mended && !mended.slice(kinds.length).some((cell) => this.#delimiter === "," && /^\d+$/.test(cell)))
      return mended;
    const message = `${this.#name}, row ${number}: more cells than the header has. Put quotes around a cell that holds the delimiter, or choose the rows to read (--rows).`;
    throw new FeedError("invalid_data", message, { line: number });
  }

  /** Whether two cells may be an unquoted 1,205.10 or 12,50. */
  splitsNumber(row: readonly string[]): boolean {
    const first = this.#kinds.indexOf("number");
    if (this.#delimiter !== "," || first < 0) return false;
    return row.some(
      (cell, column) =>
        column >= first &&
        ((/^\D{0,3}\d{1,3}$/.test(cell) && /^\d{3}(?:\.\d\d)?\)?$/.test(row[column + 1] ?? "")) ||
          (/^\D{0,3}[\d.]+$/.test(cell) && !/\.\d\d$/.test(cell) && /^\d\d$/.test(row[column + 1] ?? ""))),
    );
  }
}

function kindOf(rows: readonly (readonly string[])[], column: number): Kind {
  const cells = rows.map((row) => row[column] ?? "").filter(Boolean);
  const mostly = (read: (cell: string) => unknown): boolean =>
    2 * cells.filter((cell) => read(cell)).length > cells.length;
  return mostly(readDate) ? "date" : mostly(readNumber) ? "number" : "text";
}
