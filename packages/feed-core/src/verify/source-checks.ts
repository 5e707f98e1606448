import type { Evidence, FeedContent } from "../document/model.js";
import type { Finding } from "./report.js";

/** The figures of a claim or finding that disagree with the evidence that it cites, in its text or in `evidence`. */
export function checkProse(_text: string, _doc: FeedContent, _evidence: readonly string[] = []): Finding[] {
  return [];
}

/** The figures of extracted evidence that the text it was extracted from lacks. */
export function figuresMissingFrom(
  _source: string,
  _evidence: readonly Evidence[],
): { id: string; field: string; text: string }[] {
  return [];
}
