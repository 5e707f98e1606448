import { chartHtml } from "@cip-feed/text/html";
import type { FeedContent } from "../document/model.js";
import type { FigureSource } from "../verify/report.js";
import { breakdownsOf } from "./breakdowns.js";

/** The breakdowns that an answer's figures come from. */
export function charts(doc: FeedContent, sources: readonly FigureSource[]): string {
  return breakdownsOf(doc, sources, doc.answer?.options.locale).map(chartHtml).join("\n");
}

/** The first breakdown of a document that has no answer. */
export function leadingChart(doc: FeedContent): string {
  const [first] = breakdownsOf(doc, doc.evidence);
  return first ? chartHtml(first) : "";
}
