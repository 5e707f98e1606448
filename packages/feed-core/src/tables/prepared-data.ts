import type { FeedWarning } from "../errors.js";
import type { Collection } from "./shape/outline.js";
import { DATA_HANDLE, isDataHandle } from "./shape/plain-data.js";
import type { NumberColumn, Table } from "./table.js";

/** What stands at one place in the data. It keeps no more of its records than a document could show. */
export interface PreparedList extends Collection {
  /** How many records it has in all. */
  readonly count: number;
  /** The row of its table that the first of `records` is. */
  readonly firstRow: number;
  /** Its numbers that lead no breakdown, but have a summary. */
  readonly others: readonly NumberColumn[];
  /** Whether the caller chose the groups. */
  readonly namedGroups: boolean;
  /** A single object has none. */
  readonly table?: Table;
}

/** Data that has been read once, for any number of requests. It does not change when its source does. */
export interface PreparedData {
  readonly [DATA_HANDLE]: true;
  /** The longest list first. */
  readonly tables: readonly Table[];
  /** Whatever could not be read or understood. */
  readonly warnings: readonly FeedWarning[];
  /** The objects and lists in the data's order, from which blocks are made. Its shape may change in any release. */
  readonly lists: readonly PreparedList[];
}

/** Whether a value is what `prepareData` gives. */
export function isPreparedData(value: unknown): value is PreparedData {
  return isDataHandle(value) && "lists" in value && "tables" in value;
}

/** The lists that have tables, main one first. The lists within its records, and objects, come after it. */
export function inOrderOfWeight(lists: readonly PreparedList[]): PreparedList[] {
  const weight = ({ kind, count }: PreparedList): number => (kind === "list" ? count : 0);
  return lists.filter(({ table }) => table).sort((a, b) => weight(b) - weight(a));
}

export function preparedFrom(lists: readonly PreparedList[], warnings: readonly FeedWarning[]): PreparedData {
  const tables = inOrderOfWeight(lists).flatMap(({ table }) => table ?? []);
  return Object.freeze({ [DATA_HANDLE]: true as const, tables, warnings, lists });
}

/** Whether the rows run from old to new, so that the last ones are those to show where not all fit. */
export function endsWithNewest(table: Table | undefined): boolean {
  const times = table?.date?.values;
  const isKnown = (time: number): boolean => !Number.isNaN(time);
  return (times?.find(isKnown) ?? 0) < (times?.findLast(isKnown) ?? 0);
}
