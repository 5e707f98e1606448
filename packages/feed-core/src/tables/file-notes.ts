/** What a file showed beyond its records, which helps to tell what its columns are. */
export interface FileNotes {
  readonly hasHeader: boolean;
  /** The columns in which a plus sign was written out. */
  readonly plusSigned: readonly string[];
  /** The columns that were written with two decimals, which 12.00 as a number no longer shows. */
  readonly withCents: readonly string[];
  /** The numbers in each row that was skipped as a total, by column. */
  readonly totals: readonly ReadonlyMap<string, number>[];
  /** The same of each row that was skipped as an opening or closing balance. */
  readonly balances: readonly ReadonlyMap<string, number>[];
}

// The two entry points of the package are bundled apart, so the notes travel on the list and not in a WeakMap.
const NOTES = Symbol.for("cip-feed.fileNotes");

/** Puts notes on a list of records, where JSON does not see them. */
export function withFileNotes<List extends readonly unknown[]>(records: List, notes: FileNotes): List {
  return Object.defineProperty(records, NOTES, { value: notes });
}

export function fileNotesOf(records: readonly unknown[]): FileNotes | undefined {
  return (records as { [NOTES]?: FileNotes })[NOTES];
}
