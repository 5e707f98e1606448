import type { Messages } from "@cip/core";
import type { CheckedFigure, FeedContent } from "@feed/core";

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
  // A query says in its head what it leaves out of its groups.
  const groups = evidence.filter(({ id, provenance }) => ids.has(id) && provenance?.kind === "group");
  const results = new Set(groups.map(({ provenance }) => provenance?.result));
  const used = heads.filter(
    (head) => ids.has(head.id) || (head.provenance?.call !== undefined && results.has(head.provenance.result)),
  );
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
