import { fenceFinder } from "@cip-feed/text";

const CODE_OR_CITATION = /`[^`\n]*`|\[E\d+(?: ?[,;–-] ?E\d+){0,200}\]/g;

/** The citations of a claim or finding: `[E001]` or `[E001, E002]`, outside code. */
export function findReferences(text: string): { start: number; written: string; ids: string[] }[] {
  if (!text.includes("[E")) return [];
  const fenceAt = fenceFinder(text);
  return [...text.matchAll(CODE_OR_CITATION)]
    .filter((match) => match[0].startsWith("[") && !fenceAt(match.index))
    .map((match) => ({ start: match.index, written: match[0], ids: match[0].match(/E\d+/g) ?? [] }));
}

/** Blocks are only ever appended, so an index of a list is extended rather than made again. */
const indexes = new WeakMap<object, { size: number; places: Map<string | number, number> }>();

/** Looks evidence up by id, so that `E1` finds `E001` unless the document has both. */
export function evidenceFinder<Block extends { readonly id: string }>(
  blocks: readonly Block[],
): (id: string) => Block | undefined {
  const index = indexes.get(blocks) ?? { size: 0, places: new Map<string | number, number>() };
  indexes.set(blocks, index);
  for (const { id } of blocks.slice(index.size)) {
    index.places.set(id, index.size).set(Number(id.slice(1)), index.size++);
  }
  const { places } = index;
  return (id) => blocks[places.get(id) ?? (id.startsWith("E") ? places.get(Number(id.slice(1))) : undefined) ?? -1];
}
