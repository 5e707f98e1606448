/** What a column is for, which decides what may be worked out from it. */
export type Role =
  /** Money that adds up. */
  | "amount"
  /** Anything else that adds up: kWh, steps, units sold. */
  | "quantity"
  /** A reading, rate or price: it has a mean and extremes, but no total. */
  | "level"
  | "balance"
  | "fee"
  /** Money out and money in, where each has a column of its own. */
  | "debit"
  | "credit"
  /** A number of which nothing is known. It has no total. */
  | "number"
  | "date"
  | "id"
  /** Labels that repeat, to break totals down by. */
  | "category"
  | "account"
  /** Marks such as `DR` and `CR`. */
  | "direction"
  | "status"
  | "currency"
  | "unit"
  /** What each value is a measurement of, such as a laboratory test. */
  | "subject"
  | "text";

interface Named {
  /** Its key in blocks, which is what a model calls it: `started_date`. Distinct within its table. */
  readonly name: string;
  /** As the data spells it: `Started Date`. */
  readonly field: string;
  /** What a reader calls it: the declared label, or else `field`. */
  readonly label: string;
  readonly role: Role;
  /** Why it has that role, in words that hold no value of the data. */
  readonly reason: string;
  /** The fields that it was worked out from, for a column that the data does not have, such as `spent`. */
  readonly derivedFrom?: readonly string[];
}

/** Exact decimals. */
export interface NumberColumn extends Named {
  readonly type: "number";
  /** Each row's value times ten to the `scale`: a whole number, or NaN for none. Without `wide`, any sum is exact. */
  readonly values: Float64Array;
  readonly scale: number;
  /** The same values, where their sum could pass 2^53. `values` then serves only to compare and order. */
  readonly wide?: readonly (bigint | undefined)[];
  readonly money: boolean;
  /** Whether a total means anything. */
  readonly additive: boolean;
  /** The currency or unit of every row. */
  readonly unit?: string;
  /** The currency or unit of each row, where rows differ. It need not be one of the table's columns. */
  readonly units?: TextColumn;
  /** What each row is a measurement of. Like `units`, it divides values that must never be aggregated together. */
  readonly subjects?: TextColumn;
  /** The text of the cells that hold no number, by row. */
  readonly unreadable: ReadonlyMap<number, string>;
}

/** Days, or moments. */
export interface DateColumn extends Named {
  readonly type: "date" | "timestamp";
  /** The day and time as written, in milliseconds since 1970 as if they were UTC, or NaN for none. */
  readonly values: Float64Array;
  /** Minutes ahead of UTC, if any timestamp was written with a zone; NaN for one that was not. */
  readonly offsets?: Float32Array;
  /** Whether the cells name whole months, each held as its first day. */
  readonly monthly?: boolean;
  /** The text of the cells that hold no date, by row. */
  readonly unreadable: ReadonlyMap<number, string>;
}

/** Text, or the labels `true` and `false`. Labels that differ only in case, spacing or typography are one. */
export interface TextColumn extends Named {
  readonly type: "text" | "boolean";
  /** Each row's place in `labels`. */
  readonly codes: Uint32Array;
  /** The first is always `""`, for an empty cell. */
  readonly labels: readonly string[];
}

/** One field of every row of a table. */
export type Column = NumberColumn | DateColumn | TextColumn;

/** The labels of a ledger's `flow`, by code. A row without an amount has none. */
export const FLOWS = ["", "out", "in", "transfer", "failed", "pending"] as const;

/** What a row of a ledger did. */
export type Flow = (typeof FLOWS)[number];

/** Money that moves both ways. Its three columns are among those of its table. */
export interface Ledger {
  /** Positive where `flow` is `out`, and empty otherwise. Fees that were charged on top are included. */
  readonly spent: NumberColumn;
  /** Positive where `flow` is `in`, and empty otherwise. */
  readonly received: NumberColumn;
  readonly flow: TextColumn;
  /** Every row's amount, whatever its flow, with money out negative. It is not among the table's columns. */
  readonly signed: NumberColumn;
  /** Which rows are money out and money in, in words. */
  readonly rule: { readonly out: string; readonly in: string };
  /** How many steps of the running balance were checked against the amounts, and how many of them disagree. */
  readonly reconciliation?: { readonly balance: string; readonly checked: number; readonly mismatches: number };
}

/** A list of records, typed and by column. */
export interface Table {
  /** The list's key in the data, or `data` for a list that is the whole data. Distinct among the tables. */
  readonly name: string;
  readonly rowCount: number;
  readonly columns: readonly Column[];
  /** When each row happened. */
  readonly date?: DateColumn;
  /** The numbers that lead breakdowns, most important first. For a ledger, `spent` and `received`. */
  readonly measures: readonly NumberColumn[];
  /** The columns to break totals down by, best first. */
  readonly groups: readonly TextColumn[];
  readonly ledger?: Ledger;
  /** `flow`, or for a table that is no ledger the same codes: rows that are `failed` or `pending` are in no total. */
  readonly flow?: TextColumn;
}
