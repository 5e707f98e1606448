import type { FeedWarning } from "../errors.js";
import type { Role } from "../tables/table.js";
import type { DatePart, Span } from "./calendar.js";

/** What planning a query and writing its result need to know of a column. */
export interface ColumnInfo {
  /** Its key in blocks. */
  readonly name: string;
  /** As the data spells it. */
  readonly field: string;
  readonly label: string;
  readonly type: "text" | "boolean" | "number" | "date" | "timestamp";
  readonly role: Role;
  readonly money?: boolean;
  /** Money in cents or pence, which is written without decimals. */
  readonly inMinorUnits?: boolean;
  readonly additive?: boolean;
  /** The currency or unit of every row. */
  readonly unit?: string;
  /** The currency or unit of each row, where rows differ. It need not be one of the table's columns. */
  readonly units?: ColumnInfo;
  /** What each row is a measurement of. Like `units`, it divides values that are never aggregated together. */
  readonly subjects?: ColumnInfo;
  /** The lowest and highest number or date. */
  readonly range?: { readonly from: string; readonly to: string };
  /** The commonest values of a text column, commonest first. */
  readonly labels?: readonly string[];
  readonly hasAllLabels?: boolean;
  readonly hasUnreadableCells?: boolean;
}

/** A table as it was when a request began. */
export interface TableInfo {
  readonly name: string;
  readonly rowCount: number;
  readonly columns: readonly ColumnInfo[];
  readonly date?: ColumnInfo;
  /** The numbers that lead breakdowns, most important first. */
  readonly measures: readonly ColumnInfo[];
  readonly groups: readonly ColumnInfo[];
  /** What each row did: `out`, `in`, `transfer`, `failed` or `pending`. */
  readonly flow?: ColumnInfo;
  readonly ledger?: {
    readonly spent: ColumnInfo;
    readonly received: ColumnInfo;
    /** Every row's amount, whatever its flow, with money out negative. */
    readonly signed: ColumnInfo;
    /** Whether some amounts are marked as neither money out nor money in, and so have no flow. */
    readonly hasUnmarkedAmounts: boolean;
  };
}

/** A column, or a part of a date column. */
export interface FieldOperand {
  readonly kind: "field";
  readonly column: ColumnInfo;
  readonly part?: DatePart;
}

/** The decimals that a quotient is rounded to in each row, so that sums of quotients are exact too. */
export const QUOTIENT_DECIMALS = 12;

/** What arithmetic on columns can do to one value. All but `abs` give a whole number. */
export const ROW_FUNCTIONS = ["abs", "ceil", "floor", "round"] as const;
export type RowFunction = (typeof ROW_FUNCTIONS)[number];

/** A value that each row has. Arithmetic on an empty cell is empty, and so is a division by zero. */
export type Operand =
  | FieldOperand
  | { readonly kind: "number"; readonly digits: string }
  /** `round` takes a half away from zero. */
  | { readonly kind: "function"; readonly name: RowFunction; readonly of: Operand }
  | {
      readonly kind: "arithmetic";
      readonly operator: "+" | "-" | "*" | "/";
      readonly left: Operand;
      readonly right: Operand;
      /** Whether one empty side counts as zero, as in `received - spent`. */
      readonly emptyIsZero: boolean;
    };

/** One end of a range: decimal digits, or folded text. */
export interface Bound {
  readonly value: string;
  readonly inclusive: boolean;
}

/** What a value must be. One of the texts, ranges or spans is enough. Texts are folded, and `""` is an empty cell. */
export type Match =
  | { readonly kind: "empty" }
  | { readonly kind: "unreadable" }
  | { readonly kind: "equals" | "contains"; readonly texts: readonly string[] }
  | { readonly kind: "numbers" | "texts"; readonly ranges: readonly { readonly low?: Bound; readonly high?: Bound }[] }
  /** Spans of the wall clock, or with `instants` of UTC. */
  | { readonly kind: "during"; readonly spans: readonly Span[]; readonly instants: boolean };

/** A test on each row. Negated, it passes exactly the rows that it would otherwise fail, empty ones included. */
export interface Test {
  readonly operand: Operand;
  readonly match: Match;
  readonly negated?: boolean;
}

/** One value worked out from the rows of a group in which `of` is not empty and that pass `only`. */
export interface Aggregate {
  readonly op: "count" | "distinct" | "sum" | "min" | "max" | "median";
  readonly of?: Operand;
  readonly only?: readonly Test[];
}

/** One pass over a table. Ordering, limits and wording of groups are not part of it, so every table does them alike. */
export interface Scan {
  readonly where: readonly Test[];
  /** Further tests, for all but `headAggregates`. Those can then say what these tests left out. */
  readonly only: readonly Test[];
  /** Each combination of their values has a head of its own. */
  readonly dividers: readonly ColumnInfo[];
  readonly groupBy: readonly FieldOperand[];
  /** For heads and groups. */
  readonly aggregates: readonly Aggregate[];
  /** For heads alone. Their values follow those of `aggregates`. */
  readonly headAggregates: readonly Aggregate[];
  /**
   * The first rows of each head in this order, in place of groups and aggregates. Empty cells come last, and ties keep
   * the data's order.
   */
  readonly records?: {
    readonly orderBy: readonly { readonly operand: Operand; readonly descending: boolean }[];
    readonly columns: readonly ColumnInfo[];
    readonly limit: number;
  };
}

/**
 * The rows that share the values of the dividers and then of `groupBy`. Every value is text, and `""` is none: exact
 * decimal digits, a label, an ISO date, the first day of a year, quarter, month or week, or the number of another part.
 */
export interface Group {
  readonly keys: readonly string[];
  readonly count: number;
  readonly values: readonly string[];
}

/** What a scan found. Groups come in the order of their first rows. Without a row there is no head. */
export interface ScanResult {
  readonly heads: readonly Group[];
  readonly groups: Iterable<Group>;
  /** `keys` are those of the record's head, and `cells` follow the columns that were asked for. */
  readonly records: readonly { readonly keys: readonly string[]; readonly cells: readonly string[] }[];
}

/** Rows that queries run on, in memory or in a database, as one request sees them. */
export interface QueryTable {
  readonly info: TableInfo;
  readonly warnings?: readonly FeedWarning[];
  scan(scan: Scan, signal?: AbortSignal): Promise<ScanResult>;
}

/** What a request tells a table that it opens. */
export interface TableContext {
  /** Its key in the data, if it stands under one. */
  readonly name: string | undefined;
  readonly timeZone: string | undefined;
  readonly isPrivate: (field: string) => boolean;
  readonly maskCell: ((text: string) => string) | undefined;
  readonly signal: AbortSignal | undefined;
}

/** Rows that stay where they are, such as a SQL table. One stands wherever a list of records can. */
export interface ExternalTable {
  openTable(context: TableContext): Promise<QueryTable>;
}
