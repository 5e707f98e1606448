import { type Evidence, FeedDocument, type VerificationReport, verify } from "@feed/core";

/**
 * An answer's document with only the results that the answer cites. Of their records it keeps those that are cited,
 * unless the verdict rests on the others too.
 */
export function citedPartOf(document: FeedDocument, { cited, statements, passed }: VerificationReport): FeedDocument {
  const sources = statements.flatMap(({ figures }) => figures).flatMap((figure) => figure.sources);
  const used = withOperands([...cited, ...sources.map(({ id }) => id)], document.evidence);
  const results = new Set(document.evidence.filter(({ id }) => used.has(id)).map(resultOf));
  const blocks = document.evidence.filter((block) => results.has(resultOf(block)));
  const isSpare = ({ id, provenance }: Evidence): boolean => provenance?.kind === "record" && !used.has(id);
  const thinned = new Set(blocks.filter(isSpare).map(resultOf));
  if (thinned.size === 0) return holding(blocks, document);

  const needed = blocks.filter((block) => !isSpare(block));
  const least = holding(
    needed.map((block) => (thinned.has(resultOf(block)) ? asIncomplete(block) : block)),
    document,
  );
  const { text = "", options } = document.answer ?? {};
  return !passed || verify(text, least, options).passed ? least : holding(blocks, document);
}

/** Passages and plain objects stand alone, even where they come from one source. */
function resultOf({ id, provenance }: Evidence): string {
  const standsAlone = provenance?.kind === "passage" || provenance?.kind === "object";
  return (standsAlone ? undefined : provenance?.result) ?? id;
}

/** These ids, and those of every block that their calculations were made from. */
function withOperands(ids: readonly string[], evidence: readonly Evidence[]): Set<string> {
  const formulas = new Map(evidence.map(({ id, provenance }) => [id, provenance?.formulas]));
  const all = new Set(ids);
  for (const id of all) {
    const operands = Object.values(formulas.get(id) ?? {}).flatMap((formula) => formula.match(/\bE\d+/g) ?? []);
    for (const operand of operands) all.add(operand);
  }
  return all;
}

function asIncomplete(block: Evidence): Evidence {
  return block.provenance?.complete ? { ...block, provenance: { ...block.provenance, complete: false } } : block;
}

/** The summary, sections and claims of a supplied document may quote what is left out, so they go too. */
function holding(blocks: readonly Evidence[], document: FeedDocument): FeedDocument {
  const part = new FeedDocument({ ...document, summary: undefined, sections: undefined });
  for (const block of blocks) part.addEvidence(block);
  for (const claim of document.claims) if (document.answer?.claims.includes(claim.id)) part.addClaim(claim);
  for (const finding of document.findings) part.addFinding(finding);
  return part;
}
