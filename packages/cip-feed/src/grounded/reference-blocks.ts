import type { Scaffold } from "@cip/core";
import { type EvidenceInput, FeedDocument, verify } from "@feed/core";

const NOTE = "General guidance, not taken from the data.";
const blocksByScaffold = new WeakMap<Scaffold, readonly EvidenceInput[]>();

/** Advice such as "3–6 months of expenses" would be withheld as unsupported unless it is evidence too. */
export function referenceBlocks(scaffold: Scaffold): readonly EvidenceInput[] {
  const blocks =
    blocksByScaffold.get(scaffold) ??
    scaffold.domainKnowledgeActivation
      .filter(holdsFigure)
      .map((guidance): EvidenceInput => ({ type: "reference", fields: { guidance }, note: NOTE }));
  blocksByScaffold.set(scaffold, blocks);
  return blocks;
}

function holdsFigure(text: string): boolean {
  const { statements } = verify(text, new FeedDocument({ title: "Nothing", grounding: "open" }));
  return statements.some(({ figures }) => figures.length > 0);
}
