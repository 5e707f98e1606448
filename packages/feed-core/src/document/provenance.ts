/** A test on one field, as a query's `where` has it. */
export interface Condition {
  readonly field: string;
  readonly op: string;
  readonly value?: unknown;
}

/** The days that a block covers, as ISO dates. Both ends are included. */
export interface Period {
  readonly from: string;
  readonly to: string;
}

/** What the number in one field is. */
export interface Measure {
  /** `total`, `average`, `lowest`, `highest`, `median`, `count`, `distinct`, `share`, `change`, `latest` or `value`. */
  readonly op: string;
  /** The column, or the arithmetic on columns, that it was taken of. */
  readonly of?: string;
  /** A currency code, a unit or `%`. */
  readonly unit?: string;
  /** The span of a rate, such as `month` for a monthly average. */
  readonly per?: string;
}

/** A block's place among all the groups or records of its result, shown or not. */
export interface Rank {
  /** The field that they are ordered by. */
  readonly by: string;
  readonly descending: boolean;
  /** From 1. */
  readonly position: number;
  readonly of: number;
}

/** Where in a source document a passage stands. */
export interface PassagePlace {
  /** The source's position among the sources, from 1. */
  readonly source: number;
  readonly id?: string;
  readonly title?: string;
  readonly url?: string;
  readonly headings?: readonly string[];
  readonly page?: number;
  /** Offsets into the source's text. */
  readonly start?: number;
  readonly end?: number;
  /** What a caption such as "in millions" multiplies a table's amounts by. */
  readonly scale?: number;
}

/** The tool call that gave a result, with all that is needed to run it again. */
export interface Call {
  readonly tool: string;
  readonly input?: unknown;
  readonly timeZone?: string;
}

/** What the maker of a block knew about it, kept so that nobody has to guess it back from keys or order. */
export interface Provenance {
  /** A `head` covers every row of its result, a `group` some of them, a `record` one. An `object` is in no list. */
  readonly kind: "head" | "group" | "record" | "object" | "calculation" | "passage";
  readonly table?: string;
  /** A name that the blocks of one query, breakdown, list or source table share. */
  readonly result?: string;
  /** The names that the block is about, by column: a filter's values, a group's label, a record's name. */
  readonly subject?: Readonly<Record<string, readonly string[]>>;
  /** The filter that picked its rows. */
  readonly where?: readonly Condition[];
  /** The tests that its groups passed. A head still covers the rows of the others. */
  readonly having?: readonly Condition[];
  readonly period?: Period;
  /** By field. */
  readonly measures?: Readonly<Record<string, Measure>>;
  readonly rank?: Rank;
  /** Whether the document shows every group or record of the result. */
  readonly complete?: boolean;
  /** Of a calculation, by field. */
  readonly formulas?: Readonly<Record<string, string>>;
  readonly passage?: PassagePlace;
  /** On a query's heads, a calculation, and the first block that another tool's call added. */
  readonly call?: Call;
}
