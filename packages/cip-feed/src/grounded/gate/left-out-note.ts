import type { Messages } from "@cip/core";
import type { CheckedFigure, Evidence, FeedContent } from "@feed/core";

/** Says what the totals behind these figures leave out, such as transfers or failed payments. */
export function leftOutNote(
  figures: readonly CheckedFigure[],
  { evidence }: FeedContent,
  messages: Messages,
): string | undefined {
  const heads = evidence.filter(({ fields }) => fields.left_out);
  if (heads.length === 0) return undefined;
  const sources = figures.filter(({ outcome }) => outcome === "confirmed").flatMap((figure) => figure.sources);
  const ids = new Set(
    sources.filter(({ field = "" }) => /^(?:total|average|median|net|share)|_per_/.test(field)).map(({ id }) => id),
  );
  // A group is part of its head's total, and what is left out of one is left out of the other.
  const groups = evidence.filter(({ id, provenance }) => ids.has(id) && provenance?.kind === "group");
  const used = heads.filter((head) => ids.has(head.id) || groups.some((group) => isPartOf(group, head)));
  const isOne = new Set(used.map(({ fields }) => fields.left_out)).size === 1;
  const items = used.map(({ fields }) =>
    isOne || !fields.period ? fields.left_out : `${fields.period}: ${fields.left_out}`,
  );
  if (items.length === 0) return undefined;
  const words = Object.entries(messages.translations).sort(([a], [b]) => b.length - a.length);
  const text = words.reduce(
    (all, [english, local]) => all.replaceAll(english, () => local),
    [...new Set(items)].join("; "),
  );
  return messages.leftOut.replace("{items}", () => text);
}

/** The overview names a breakdown after the total that it splits: `transactions/spent/category`. */
function isPartOf({ provenance: group }: Evidence, { provenance: head }: Evidence): boolean {
  return head?.result !== undefined && `${group?.result}/`.startsWith(`${head.result}/`);
}
