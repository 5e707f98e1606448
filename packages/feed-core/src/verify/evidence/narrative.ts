import type { Evidence, FeedContent } from "../../document/model.js";
import { EvidenceIndex } from "./evidence-index.js";

const cache = new WeakMap<FeedContent, { size: number; index: EvidenceIndex }>();

/** Indexes texts that are no evidence, so that their figures can be found in the same way. */
export function indexTexts(texts: readonly string[]): EvidenceIndex {
  const blocks = texts.map(
    (text, at): Evidence => ({ id: `${at}`, type: "quote", confidence: "low", fields: { text } }),
  );
  const index = new EvidenceIndex({});
  index.catchUp(blocks);
  return index;
}

/** The title, summary and claims of a document, the title first. What was taken from its recorded answer is left out. */
export function narrativeOf(doc: FeedContent): EvidenceIndex {
  const known = cache.get(doc);
  if (known?.size === doc.claims.length) return known.index;
  const fromAnswer = new Set(doc.answer?.claims);
  const claims = doc.claims
    .filter(({ id }) => !fromAnswer.has(id))
    .flatMap(({ text, decision = "" }) => [text, decision]);
  const index = indexTexts([doc.title, doc.summary ?? "", ...claims]);
  cache.set(doc, { size: doc.claims.length, index });
  return index;
}
