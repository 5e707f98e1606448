import { type Section, withProvenance } from "../draft.js";
import { keyOf } from "../field-names.js";
import { groupBlocks, type Subject } from "./group-blocks.js";
import { largestFirst } from "./label-totals.js";
import { type Group, labelOf } from "./scope.js";

/** Beyond this many groups a further breakdown is a second copy of the records. */
const LONG_BREAKDOWN = 50;

/** One block a group, largest first. Groups that find no room share a last block, so every row is in one. */
export function breakdown(group: Group, subject: Subject, topic: Section["topic"], whole: boolean): Section {
  const { sums, block } = groupBlocks(group, subject);
  const order = largestFirst(sums, group);
  return {
    topic,
    size: whole ? order.length : Math.min(order.length, LONG_BREAKDOWN),
    take: (limit) => {
      const complete = order.length <= limit;
      const shown = complete ? order.length : limit - 1;
      if (shown < 1) return [];
      const drafts = order.slice(0, shown).map((code, at) => {
        const draft = block(labelOf(group, code), [code]);
        const rank = { by: keyOf(draft.fields[1]?.[0] ?? ""), descending: true, position: at + 1, of: order.length };
        return withProvenance(draft, { rank, complete });
      });
      if (complete) return drafts;
      const rest = order.slice(shown);
      const others = block("(all others)", rest, [["groups", `${rest.length}`, { op: "distinct", of: group.name }]]);
      return [...drafts, withProvenance(others, { complete })];
    },
  };
}
