import type { EvidenceInput } from "../feed-document.js";
import type { Budget } from "./budget.js";
import type { Section } from "./draft.js";
import { recordBlocks } from "./record-blocks.js";
import type { Collection } from "./shape/outline.js";

/** The blocks that found room, and how much did not. */
export interface Selection {
  readonly aggregates: readonly EvidenceInput[];
  readonly records: readonly EvidenceInput[];
  readonly aggregatesCut: boolean;
  readonly recordCount: number;
  readonly recordsLeftOut: number;
}

/** The most that one section of each priority may take of the room that is left. */
const SHARES = [1, 0.9, 0.5] as const;
/** The most that objects outside the lists may take before the lesser aggregates have their turn. */
const SHARE_OF_SINGLES = 0.25;

/**
 * Shares the budget out: totals, first breakdowns, the objects outside the lists, the other aggregates, and then
 * the records, shortest list first, so that a long list crowds out nothing else.
 */
export function selectBlocks(
  sections: readonly Section[],
  collections: readonly Collection[],
  budget: Budget,
): Selection {
  const taken = new Map<Section, EvidenceInput[]>();
  const takeSections = (priority: Section["priority"]): void => {
    for (const section of sections) {
      if (section.priority === priority) taken.set(section, budget.takeSection(section, SHARES[priority]));
    }
  };
  const shown = collections.filter(({ kind }) => kind !== "numbers");
  const listed = new Map<Collection, Listing>();

  takeSections(0);
  takeSections(1);
  const singles = shown.filter(({ kind, records }) => kind === "single" && Object.keys(records[0] ?? {}).length <= 80);
  for (const single of singles.slice(0, budget.blocks * SHARE_OF_SINGLES)) listed.set(single, list(single, budget));
  takeSections(2);
  for (const collection of shown.toSorted((a, b) => a.records.length - b.records.length)) {
    if (!listed.has(collection)) listed.set(collection, list(collection, budget));
  }

  const listings = shown.map((collection) => listed.get(collection) as Listing);
  return {
    aggregates: sections.flatMap((section) => taken.get(section) ?? []),
    records: listings.flatMap(({ blocks }) => blocks),
    aggregatesCut: sections.some((section) => (taken.get(section)?.length ?? 0) < section.size),
    recordCount: listings.reduce((sum, { count }) => sum + count, 0),
    recordsLeftOut: listings.reduce((sum, { leftOut }) => sum + leftOut, 0),
  };
}

interface Listing {
  readonly blocks: readonly EvidenceInput[];
  readonly count: number;
  readonly leftOut: number;
}

/** The first records of a collection, as far as they fit. */
function list(collection: Collection, budget: Budget): Listing {
  const blocks: EvidenceInput[] = [];
  const count = collection.records.length;
  for (let index = 0; index < count; index++) {
    for (const draft of recordBlocks(collection, index)) {
      const block = budget.takeBlock(draft);
      if (!block) return { blocks, count, leftOut: count - index };
      blocks.push(block);
    }
  }
  // An object that only holds other entities is no record.
  return { blocks, count: collection.kind === "single" && blocks.length === 0 ? 0 : count, leftOut: 0 };
}
