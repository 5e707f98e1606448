import type { Section } from "../draft.js";
import type { Group } from "../roles/roles.js";
import { groupBlocks, type Subject } from "./group-blocks.js";
import { largestFirst } from "./tally.js";

/** Beyond this many groups a further breakdown is a second copy of the records. */
const LONG_BREAKDOWN = 50;

/** One block a group, largest first. Groups that find no room share a last block, so every row is in one. */
export function breakdown(group: Group, subject: Subject, priority: Section["priority"], whole: boolean): Section {
  const { sums, block } = groupBlocks(group, subject);
  const order = largestFirst(sums, group);
  return {
    priority,
    size: whole ? order.length : Math.min(order.length, LONG_BREAKDOWN),
    take: (limit) => {
      const shown = order.length <= limit ? order.length : limit - 1;
      if (shown < 1) return [];
      const drafts = order.slice(0, shown).map((code) => block(group.names[code] as string, [code]));
      const rest = order.slice(shown);
      return rest.length === 0 ? drafts : [...drafts, block("(all others)", rest, [["groups", `${rest.length}`]])];
    },
  };
}
