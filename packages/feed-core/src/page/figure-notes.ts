import type { FeedContent } from "../document/model.js";
import { receiptOf } from "../query/references/receipt.js";
import type { CheckedFigure, VerificationReport } from "../verify/report.js";
import type { EvidenceLinks } from "./evidence-links.js";

/** What a reader is told of each status. */
export const STATUS_LABELS: Readonly<Record<CheckedFigure["status"], string>> = {
  supported: "Checked",
  derived: "Worked out",
  given: "From the question",
  uncertain: "Not confirmed",
  failed: "Failed",
  unchecked: "Not checked",
};

/** A figure of the answer, with the blocks that it rests on or contradicts. */
export interface FigureNote extends CheckedFigure {
  readonly ids: readonly string[];
  /** Its receipt, or what is wrong with it. */
  readonly basis: string;
}

/** Every figure of a report, in order. */
export function figureNotes(report: VerificationReport, doc: FeedContent, links: EvidenceLinks): FigureNote[] {
  const findings = new Map(report.findings.map((finding) => [finding.start, finding]));
  return report.statements
    .flatMap((statement) => statement.figures)
    .map((figure) => {
      const isConfirmed = figure.outcome === "confirmed";
      const finding = isConfirmed ? undefined : findings.get(figure.start);
      const sources = [...(finding?.source ? [finding.source] : []), ...figure.sources];
      const ids = [...new Set(sources.flatMap(({ id }) => links.find(id)?.id ?? []))];
      const basis = isConfirmed ? receiptOf(figure, doc, { locale: doc.answer?.options.locale }) : finding?.message;
      return { ...figure, status: statusOf(figure), ids, basis: basis ?? "" };
    });
}

/** Only a confirmed figure is shown as checked. */
function statusOf({ outcome, status }: CheckedFigure): CheckedFigure["status"] {
  if (outcome === "confirmed" || (status !== "supported" && status !== "derived")) return status;
  return outcome === "exempt" ? "unchecked" : "uncertain";
}
