import type { Evidence } from "../../document/model.js";
import type { FeedDocument } from "../../feed-document.js";
import type { Passage } from "../../passages/passage.js";
import { PassageIndex } from "../../passages/passage-index.js";
import { passagesOf } from "../../passages/passages-of.js";
import type { Source } from "../../passages/source.js";

const indexes = new WeakMap<readonly Source[], { readonly read: readonly unknown[]; readonly index: PassageIndex }>();

/** The passages of some sources. A list that a program passes again, unchanged, is not read again. */
export function indexOfSources(sources: readonly Source[]): PassageIndex {
  const read = Array.isArray(sources)
    ? sources.flatMap((source) => (typeof source === "object" && source ? Object.values(source) : source))
    : [];
  const known = indexes.get(sources);
  if (known?.read.length === read.length && known.read.every((part, at) => part === read[at])) return known.index;
  const index = new PassageIndex(passagesOf(sources));
  indexes.set(sources, { read, index });
  return index;
}

/** A function that finds a supplied document's blocks by their keys and values, as passages are found. */
export function searchOfDocument({ evidence }: FeedDocument): (text: string, limit: number) => Evidence[] {
  const blocks = new Map(
    evidence.map((block): [Passage, Evidence] => {
      const text = [...Object.entries(block.fields).flat(), block.note ?? ""].join(" ").replaceAll("_", " ");
      return [{ type: "quote", fields: { text }, provenance: { kind: "passage", passage: { source: 0 } } }, block];
    }),
  );
  const index = new PassageIndex([...blocks.keys()]);
  return (text, limit) => index.search(text, limit).map((passage) => blocks.get(passage) as Evidence);
}
