import type { Period, Provenance } from "../../document/provenance.js";
import type { Labels } from "../cells/store.js";
import type { Field } from "../field-names.js";
import { leftOutOf } from "../left-out.js";
import type { Table } from "../table.js";
import { NO_LABEL, type Series } from "./series.js";

/** What all the aggregates of one table have in common. */
export interface Scope {
  readonly table: Table;
  /** The fields that say where in the data the rows are. */
  readonly place: readonly Field[];
  /** From the first row's day to the last's. */
  readonly period: Period | undefined;
}

/** Labels to break totals down by: a column's, or months. */
export interface Group extends Labels {
  /** Its key among a table's columns, and its name in blocks. */
  readonly name: string;
  readonly title: string;
}

export function labelOf({ labels }: Labels, code: number): string {
  return labels[code] || NO_LABEL;
}

/** The provenance of a block about a series, or without one about the rows. `result` tells its blocks from others. */
export function provenanceOf(
  kind: Provenance["kind"],
  { table, period }: Scope,
  series: Series | undefined,
  result: string,
  names: Readonly<Record<string, string>> = {},
): Provenance {
  const about = [series?.name ?? "count", series?.subject?.[1], series?.unit].filter(Boolean).join(" ");
  const all = Object.entries({ ...(series?.subject && { [series.subject[0].name]: series.subject[1] }), ...names });
  const subject = all.filter(([, label]) => label !== NO_LABEL).map(([column, label]) => [column, [label]]);
  return {
    kind,
    table: table.name,
    result: `${table.name}/${about}/${result}`,
    ...(subject.length > 0 && { subject: Object.fromEntries(subject) }),
    ...(period && { period }),
  };
}

/** The field that says what a total goes without, of some of the rows that its series leaves out. */
export function leftOutFields({ table }: Scope, series: Series | undefined, rows = series?.leftOut): Field[] {
  const unit = series?.unit === NO_LABEL ? undefined : series?.unit;
  const words = series && rows?.length ? leftOutOf(table, series.column, rows, unit) : undefined;
  return words ? [["left out", words]] : [];
}
