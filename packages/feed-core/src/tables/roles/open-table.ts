import type { FeedWarning } from "../../errors.js";
import { listRows } from "../cells/cell.js";
import type { ColumnDescription } from "../column-descriptions.js";
import type { Collection } from "../shape/outline.js";
import type { DateColumn, NumberColumn, Role, TextColumn } from "../table.js";

/** A column whose role is still being found. */
type Open<Column> = { -readonly [Key in keyof Column]: Column[Key] } & {
  readonly words: readonly string[];
  readonly declared: ColumnDescription;
  /** Whether its role has been found. The first finding stands, so the surest are made first. */
  settled: boolean;
};

export type OpenNumbers = Open<NumberColumn> & { readonly plusSigned: boolean; readonly hasCents: boolean };
export type OpenDates = Open<DateColumn>;
export type OpenTexts = Open<TextColumn>;
export type OpenColumn = OpenNumbers | OpenDates | OpenTexts;

/** Takes note of something that the aggregates leave out. */
export type Warn = (warning: FeedWarning) => void;

/** A table whose cells have been read, and whose meaning is still being found. */
export interface OpenTable extends Pick<Collection, "path" | "kind" | "notes"> {
  readonly rowCount: number;
  readonly columns: readonly OpenColumn[];
  readonly numbers: readonly OpenNumbers[];
  readonly texts: readonly OpenTexts[];
  /** When each row happened. */
  readonly date: OpenDates | undefined;
  readonly warn: Warn;
}

/** Gives a column its role, unless it has one. */
export function settle(column: OpenColumn, role: Role, reason: string): void {
  if (!column.settled) Object.assign(column, { role, reason, settled: true });
}

/** Whether a column has one of some roles, or could still be given one. */
export function mayBe(column: OpenColumn, ...roles: readonly Role[]): boolean {
  return !column.settled || roles.includes(column.role);
}

export function labelAt({ labels, codes }: TextColumn, row: number): string {
  return labels[codes[row] as number] as string;
}

/** Whether a column has at least one label, and at most `most`. */
export function hasFewLabels({ labels }: TextColumn, most: number): boolean {
  return labels.length > 1 && labels.length <= most + 1;
}

/** A column of the table's own making. */
export function derivedTexts(
  name: string,
  role: Role,
  cells: Pick<TextColumn, "codes" | "labels">,
  derivedFrom: readonly string[],
): TextColumn {
  const reason = `worked out from ${derivedFrom.map((field) => `"${field}"`).join(", ")}`;
  return { name, field: name, label: name, type: "text", role, reason, derivedFrom, ...cells };
}

/** Reports the cells that the aggregates of a column have to go without. */
export function reportUnreadable({ field, type, unreadable }: OpenNumbers | OpenDates, warn: Warn): void {
  if (unreadable.size === 0) return;
  const records = listRows(
    "record",
    Array.from(unreadable.keys(), (row) => row + 1),
  );
  const kind = type === "number" ? type : "date";
  warn({ code: "value_left_out", message: `"${field}" holds no ${kind} in ${records}; its aggregates go without.` });
}
