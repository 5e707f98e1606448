import type { FeedWarning } from "../../errors.js";

/** The kinds of data file. `csv` covers any delimiter; `tsv` insists on tabs. */
export type DataFormat = "csv" | "tsv" | "json" | "jsonl" | "yaml" | "xlsx" | "ofx";

/** Settings of `readData`. */
export interface ReadDataOptions {
  /** By default the file's extension tells, or else its first characters. */
  readonly format?: DataFormat;
  /** Such as `"utf-8"` or `"windows-1252"`. By default it is detected. */
  readonly encoding?: string;
  /** Settles `1,234` and `03/04/2026` in a table whose other cells do not, such as `"de-DE"`. */
  readonly locale?: string;
  /** The rows of a CSV file or a sheet to read, with their header: `"5-40"`, or `"5-"` up to the end. */
  readonly rows?: string;
  /** Told of skipped rows and unreadable cells. Messages name rows and columns, never their values. */
  readonly onWarning?: (warning: FeedWarning) => void;
  /** Told now and then how much of a long file has been read, from 0 to 1. */
  readonly onProgress?: (fraction: number) => void;
  readonly signal?: AbortSignal;
}

/** The settings, with what messages call the input. */
export interface Reading extends ReadDataOptions {
  readonly name: string;
  /** Text whose format the caller named is taken at the caller's word. */
  readonly mayBeProse: boolean;
}
