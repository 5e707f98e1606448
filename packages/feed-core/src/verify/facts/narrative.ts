import type { DateParts } from "@cip-feed/text";
import { readFigures } from "@cip-feed/text";
import type { FeedContent } from "../../document/model.js";
import { type EvidenceIndex, indexEvidence } from "./evidence-index.js";

/** The title, summary and claims of a document. A model may have written them, so they are weaker than evidence. */
export interface Narrative {
  /** Read only when a figure is not in the evidence. */
  index(): EvidenceIndex;
  /** The period that the title says the document is about. */
  readonly period: readonly DateParts[];
}

const cache = new WeakMap<FeedContent, { size: number; narrative: Narrative }>();

/** Reads a document's narrative, once. What was taken from its recorded answer is left out. */
export function narrativeOf(doc: FeedContent): Narrative {
  const known = cache.get(doc);
  if (known?.size === doc.claims.length) return known.narrative;
  const fromAnswer = new Set(doc.answer?.claims);
  const claims = doc.claims
    .filter(({ id }) => !fromAnswer.has(id))
    .flatMap(({ text, decision = "" }) => [text, decision]);
  const evidence = [doc.title, doc.summary ?? "", ...claims].map(
    (note, at) => ({ id: `${at}`, type: "data", confidence: "low", fields: { text: `text: ${note}` } }) as const,
  );
  const period = readFigures(doc.title, {}).figures.flatMap((figure) => {
    const date = figure.kind === "quantity" ? figure.alternative : figure;
    return date?.kind === "date" ? date.readings : [];
  });
  const narrative = { index: (): EvidenceIndex => indexEvidence(evidence, {}), period };
  cache.set(doc, { size: doc.claims.length, narrative });
  return narrative;
}
