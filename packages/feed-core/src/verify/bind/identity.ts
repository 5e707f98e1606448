import type { Check } from "../context/check.js";
import { holds, type Mention } from "../context/mentions.js";
import { blocksNamed, subjectsOf } from "../context/surroundings.js";
import type { Block, Fact } from "../facts/fact.js";

/**
 * How far a statement picks a block out from its like. A `general` block, such as a grand total, has none. One is
 * `partly` named where it is one of many about the subject, as a single purchase is of "groceries".
 */
export type Naming = "general" | "named" | "partly" | "unnamed";

/** A subject with no more blocks than this names each of them. */
const FEW = 8;

/** How far the words around a figure, and the question, pick out a block. */
export function namingOf(check: Check, block: Block): Naming {
  const marks = marksOf(block);
  if (marks === 0) return "general";
  const held = [...subjectsOf(check), ...check.setting.grounds.question.mentions].filter(
    (mention) => holds(mention, block) && !isOfFrame(mention),
  );
  if (held.length === 0) return "unnamed";
  const distinct = new Set(held.map(({ terms }) => terms.join())).size;
  return distinct >= Math.min(marks, 2) || held.some(isNarrow) ? "named" : "partly";
}

/** The first blocks of the subjects that mentions name, without the records that the statement does not pick out. */
export function blocksMeant(check: Check, mentions: readonly Mention[], most: number): Block[] {
  const blocks = blocksNamed(mentions, most);
  const meant = blocks.filter((block) => namingOf(check, block) !== "partly");
  return meant.length > 0 ? meant : blocks;
}

// The labels and the date by which a block differs from others.
function marksOf({ labels, facts }: Block): number {
  let marks = facts.some(isOwnDate) ? 1 : 0;
  for (const field of labels.keys()) if (field.labels.size > 1 && !field.isFrame) marks++;
  return marks;
}

function isOwnDate({ figure, field, isValue }: Fact): boolean {
  return isValue && figure.kind === "date" && field.values.length > 2;
}

function isOfFrame({ labels }: Mention): boolean {
  return labels.length > 0 && labels.every(({ fields }) => [...fields].every(({ isFrame }) => isFrame));
}

function isNarrow({ date, labels }: Mention): boolean {
  return date ? date.readings[0]?.day !== undefined : labels.every(({ blocks }) => blocks.length <= FEW);
}
