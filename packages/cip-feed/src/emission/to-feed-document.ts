import type { CipResult } from "@cip/core";
import { personalDataMask } from "@cip/core/kit";
import { cite, evidenceFromData, FeedDocument, type Grounding, verify } from "@feed/core";
import { recordAnswer } from "./record-answer.js";

/** Settings of `toFeedDocument`. */
export interface ToFeedDocumentOptions {
  /** The data that the question was asked about. A grounded result brings its own evidence and needs none. */
  readonly dataContext?: unknown;
  readonly title?: string;
  readonly grounding?: Grounding;
}

/**
 * Emits any CIP result as a valid FEED document. The document records the answer, so that
 * `verify(document.answer.text, document)` or `feed verify --doc FILE` gives the same verdict at any later time.
 */
export function toFeedDocument(
  result: CipResult & { readonly document?: FeedDocument },
  { dataContext, title, grounding }: ToFeedDocumentOptions = {},
): FeedDocument {
  const { content, addedTexts } = result.response;
  // A grounded answer cites the ids of the evidence that its model saw, which fresh evidence would not share.
  const evidence = result.document ?? evidenceOf(dataContext, result, { title: title ?? "Answer", grounding });
  // The question is no invention, and what no model wrote is not judged.
  const { options, gaps } = evidence.answer ?? {
    options: { requireCitations: false, question: result.input, ...(addedTexts.length > 0 && { exempt: addedTexts }) },
  };

  const mode = { ...options, grounding: grounding ?? evidence.grounding };
  const citedText = evidence.answer ? content : cite(content, evidence, mode);
  const { statements } = verify(citedText, evidence, mode);
  return recordAnswer({ result, evidence, options, citedText, statements, gaps, title, grounding });
}

function evidenceOf(data: unknown, result: CipResult, head: { title: string; grounding?: Grounding }): FeedDocument {
  if (data === undefined || data === null) return new FeedDocument(head);
  return evidenceFromData(data, { ...head, privateFields: result.privateFields, maskText: personalDataMask(result) });
}
