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

/** Looks evidence up by id, so that `E1` finds `E001` unless the document has both. */
export function evidenceFinder<Block extends { readonly id: string }>(
  blocks: readonly Block[],
): (id: string) => Block | undefined {
  const byId = new Map(blocks.map((block) => [block.id, block]));
  const byNumber = new Map(blocks.map((block) => [Number(block.id.slice(1)), block]));
  return (id) => byId.get(id) ?? (id.startsWith("E") ? byNumber.get(Number(id.slice(1))) : undefined);
}
