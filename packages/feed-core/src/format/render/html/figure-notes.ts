import type { CheckedFigure, FigureSource, VerificationReport } from "../../../verify/report.js";
import { type EvidenceLinks, shortened } from "./evidence-links.js";

/** What a reader is told of each status. */
export const STATUS_LABELS: Readonly<Record<CheckedFigure["status"], string>> = {
  supported: "Checked",
  derived: "Derived",
  given: "From the question",
  uncertain: "Uncertain",
  failed: "Failed",
  unchecked: "Not judged",
};

/** A figure of the answer, with the blocks that it rests on or contradicts, and how. */
export interface FigureNote extends CheckedFigure {
  readonly ids: readonly string[];
  readonly basis: string;
}

const SHOWN_SOURCES = 4;

/** Every figure of a report, in order. */
export function figureNotes(report: VerificationReport, links: EvidenceLinks): FigureNote[] {
  const findings = new Map(report.findings.map((finding) => [finding.start, finding]));
  const describe = ({ id, field }: FigureSource): string[] => {
    const fields = links.find(id)?.fields ?? {};
    return field !== undefined && Object.hasOwn(fields, field) ? [shortened(`${field}: ${fields[field]}`)] : [];
  };
  return report.statements
    .flatMap((statement) => statement.figures)
    .map((figure) => {
      const finding =
        figure.status === "failed" || figure.status === "uncertain" ? findings.get(figure.start) : undefined;
      const sources = [...(finding?.source ? [finding.source] : []), ...figure.sources];
      const ids = [...new Set(sources.flatMap(({ id }) => links.find(id)?.id ?? []))];
      const values = new Set(sources.slice(0, SHOWN_SOURCES).flatMap(describe));
      return { ...figure, ids, basis: finding?.message ?? figure.formula ?? [...values].join("; ") };
    });
}
