import type { Role } from "../tables/table.js";

/** What a column holds, as a model and the reading of a question need to know it. */
export interface CatalogueColumn {
  /** As a query names it. */
  readonly name: string;
  readonly type: "text" | "number" | "date" | "timestamp" | "boolean";
  readonly role: Role;
  /** Whether a sum of it means something. */
  readonly isAdditive: boolean;
  /** A currency code or a unit, where every row has the same. */
  readonly unit?: string;
  /** The column that has each row's currency or unit, where rows differ. */
  readonly unitColumn?: string;
  /** The lowest and the highest number or date. */
  readonly range?: { readonly from: string; readonly to: string };
  /** Of text, commonest first: every value if `hasAllValues`, else a few. */
  readonly values?: readonly string[];
  readonly hasAllValues?: boolean;
  /** The values that the question names, also ones that `values` lacks. */
  readonly named?: readonly string[];
}

/** A list of records that can be queried. */
export interface CatalogueTable {
  readonly name: string;
  readonly rows: number;
  readonly columns: readonly CatalogueColumn[];
  /** The column that puts a row in its period. */
  readonly dateColumn?: string;
  /** The column that a question most likely wants totalled or averaged: `spent` in a ledger. */
  readonly mainMeasure?: string;
  /** The columns that totals are best broken down by, best first. */
  readonly groups: readonly string[];
  /** A ledger has the columns `spent`, `received` and `flow`. */
  readonly isLedger: boolean;
}

/** The tables of a request's data, the one that it is most likely about first. */
export interface Catalogue {
  readonly tables: readonly CatalogueTable[];
}
