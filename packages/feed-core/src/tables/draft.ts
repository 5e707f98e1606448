import type { Provenance } from "../document/provenance.js";
import type { Field } from "./field-names.js";

/** A block before it has an id, safe keys and a place in the budget. */
export interface Draft {
  readonly type: "data" | "calc";
  readonly fields: readonly Field[];
  /** How a `calc` block was computed. */
  readonly note?: string;
  /** Without its measures, which the fields carry until they have their keys. */
  readonly provenance: Provenance;
}

/** Aggregates that belong together. */
export interface Section {
  /**
   * Decides when it gets its room. `lead` is the first breakdown of the first measure, and `breakdown` that of
   * another. `levels` are the summaries of a table that has nothing to total, and `others` those beside a total.
   */
  readonly topic: "totals" | "levels" | "lead" | "breakdown" | "others" | "months" | "detail";
  /** How many blocks it has in full. */
  readonly size: number;
  /** At most `limit` blocks. A breakdown that is cut short ends with one block for all the other groups. */
  readonly take: (limit: number) => Draft[];
}

/** A section of blocks that stand each by itself, so that any first few of them will do. */
export function sectionOf(topic: Section["topic"], drafts: readonly Draft[]): Section {
  return { topic, size: drafts.length, take: (limit) => drafts.slice(0, limit) };
}

export function withProvenance(draft: Draft, more: Partial<Provenance>): Draft {
  return { ...draft, provenance: { ...draft.provenance, ...more } };
}
