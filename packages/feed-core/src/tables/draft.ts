import type { Field } from "./field-names.js";

/** A block before it has an id, safe keys and a place in the budget. */
export interface Draft {
  readonly type: "data" | "calc";
  readonly fields: readonly Field[];
  /** How a `calc` block was computed. */
  readonly note?: string;
}

/** Aggregates that belong together. */
export interface Section {
  /** 0 for the totals, 1 for the first breakdown, 2 for the rest. Lower ones get their room first. */
  readonly priority: 0 | 1 | 2;
  /** How many blocks it has in full. */
  readonly size: number;
  /** At most `limit` blocks. A breakdown that is cut short ends with one block for all the other groups. */
  readonly take: (limit: number) => Draft[];
}

/** A section of blocks that stand each by itself, so that any first few of them will do. */
export function sectionOf(priority: Section["priority"], drafts: readonly Draft[]): Section {
  return { priority, size: drafts.length, take: (limit) => drafts.slice(0, limit) };
}
