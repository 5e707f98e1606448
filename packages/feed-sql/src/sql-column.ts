import type { ColumnInfo } from "@feed/core/kit";
import { type RawBuilder, sql } from "kysely";
import type { StoredType } from "./column-types.js";

export type Sql = RawBuilder<unknown>;

/** A description that is still being filled in. */
export type OpenInfo = { -readonly [Key in keyof ColumnInfo]: ColumnInfo[Key] };

/** A column of the scoped rows, stored or worked out. */
export interface SqlColumn {
  /** For text, the cell as it is stored. */
  readonly value: Sql;
  readonly stored: StoredType;
  /** Of text: each spelling that was found, with the label that it is shown as. */
  readonly spellings?: ReadonlyMap<string, string>;
  readonly hasAllSpellings?: boolean;
  /** Of text that is worked out: the test for the rows of each label, which is faster than comparing `value`. */
  readonly rowsByLabel?: ReadonlyMap<string, Sql>;
  /** A cell of text as it is shown: masked, and in its label's commonest spelling. */
  readonly labelOf?: (cell: string) => string;
}

/** The scoped rows of a table as one request sees them. Statements are built from this and from nothing else. */
export interface Source {
  /** `table where scope`. Further tests can only follow with `and`. */
  readonly rows: Sql;
  readonly columns: ReadonlyMap<ColumnInfo, SqlColumn>;
  /** The names of all that `columns` and `order` are worked out from. */
  readonly storedColumns: Sql;
  /** The data's order. */
  readonly order: readonly Sql[];
  readonly hasIcu: boolean;
}

export function isAnyOf(text: Sql, spellings: readonly string[]): Sql {
  return spellings.length === 0 ? sql`false` : sql`${text} = any(${sql.val(spellings)}::text[])`;
}

export function allOf(tests: readonly Sql[]): Sql {
  return tests.length === 0 ? sql`true` : sql`(${sql.join(tests, sql` and `)})`;
}

/** A test on an empty cell is neither true nor false, and counts as not passed. */
export function noneOf(tests: readonly Sql[]): Sql {
  return sql`(${anyOf(tests)} is not true)`;
}

export function anyOf(tests: readonly Sql[]): Sql {
  return tests.length === 0 ? sql`false` : sql`(${sql.join(tests, sql` or `)})`;
}
