export const ROLES = [
  // Money that adds up, and anything else that does: kWh, steps, units sold.
  "amount",
  "quantity",
  // A reading, rate or price has a mean and extremes, but no total.
  "level",
  "balance",
  "fee",
  // Money out and money in, where each has a column of its own.
  "debit",
  "credit",
  // A number of which too little is known to total it.
  "number",
  "date",
  "id",
  "category",
  // Which of the owner's accounts a row belongs to.
  "account",
  // Marks such as DR and CR.
  "direction",
  "status",
  "currency",
  "unit",
  // What each value is a measurement of, such as a laboratory test.
  "subject",
  "text",
] as const;

/** What a column is for, which decides what may be worked out from it. */
export type Role = (typeof ROLES)[number];

/** What a label says of its row. `done` is a row like any other. */
export type LabelMeaning = "out" | "in" | "transfer" | "failed" | "pending" | "done";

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
  /** Of a ledger's signed amount, the sign that money going out has. */
  readonly spending?: "negative" | "positive";
  /** Whether its signs mean money in and out, but nothing tells which is which. Each sign has its own total. */
  readonly signsApart?: boolean;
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
  /** What its labels say of their rows, where they give a direction or a status. */
  readonly meanings?: Readonly<Record<string, LabelMeaning>>;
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
  /** The rows whose amount has no known direction, and which so have no flow. */
  readonly unmarked: ReadonlySet<number>;
  readonly reconciliation?: Reconciliation;
}

/** How the amounts compare with what the file itself says that they come to. */
export interface Reconciliation {
  readonly against: "the running balance" | "the totals row" | "the opening and closing balance";
  readonly agrees: boolean;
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
  /** `flow`, or for a table that is no ledger the same codes: `failed` and `pending` rows are in no sum of money. */
  readonly flow?: TextColumn;
  /** Which way the rows run, where a running balance shows it. */
  readonly order?: "oldest first" | "newest first";
}
