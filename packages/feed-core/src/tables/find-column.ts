import { wordsOf } from "./field-names.js";
import type { Column } from "./table.js";

/** Whether a name that the user gave means this field, whatever its case and punctuation. */
export function isNamed(field: string, given: string): boolean {
  return field === given || (wordsOf(field).length > 0 && wordsOf(field).join() === wordsOf(given).join());
}

/** The column that a name means: its key, its spelling in the data or its label, in any case. */
export function findColumn<Found extends Pick<Column, "name" | "field" | "label">>(
  { columns }: { readonly columns: readonly Found[] },
  given: string,
): Found | undefined {
  return (
    columns.find(({ name }) => name === given) ??
    columns.find(({ field }) => field === given) ??
    columns.find(({ name, field, label }) => [name, field, label].some((known) => isNamed(known, given)))
  );
}
