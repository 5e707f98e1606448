import { type CipResult, omitPrivateFields } from "@cip/core";
import { cite, evidenceFromData, FeedDocument, type Grounding, verify } from "@feed/core";
import { optionsFor, recordAnswer } from "./record-answer.js";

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
  // A grounded answer cites the ids of the evidence that its model saw, which fresh evidence would not share.
  const seen = result.document?.evidence.length ? result.document : undefined;
  const evidence =
    seen ??
    evidenceOf(omitPrivateFields(dataContext, result.privateFields), title, grounding ?? result.document?.grounding);
  const options = seen?.answer?.options ?? optionsFor(result, { requireCitations: false });

  const mode = { ...options, grounding: grounding ?? evidence.grounding };
  const citedText = cite(result.response.content, evidence, mode);
  const { statements } = verify(citedText, evidence, mode);
  return recordAnswer({ result, evidence, options, citedText, statements, title, grounding });
}

function evidenceOf(data: unknown, title = "Answer", grounding: Grounding = "strict"): FeedDocument {
  return data === undefined || data === null
    ? new FeedDocument({ title, grounding })
    : evidenceFromData(data, { title, grounding });
}
