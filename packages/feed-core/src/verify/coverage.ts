import { counted } from "../document/counted.js";
import type { VerifyOptions } from "../document/verify-options.js";
import type { CheckedFigure, VerificationReport } from "./report.js";

const FIGURE_STATES: readonly [CheckedFigure["status"], string][] = [
  ["supported", "found in the evidence"],
  ["derived", "derived from it"],
  ["given", "repeated from the question"],
  ["uncertain", "uncertain"],
  ["failed", "failed"],
  ["unchecked", "not judged"],
];

/** Says in plain sentences what a check covered and what it did not. `level` is the one that `verify` ran at. */
export function describeCoverage(
  report: VerificationReport,
  level: VerifyOptions["level"] = "figures",
): { checked: string; notChecked: string } {
  const citations = counted(report.cited.length, "cited id");
  if (level === "citations") return { checked: `${citations}.`, notChecked: "Figures, and the meaning of the prose." };

  const figures = report.statements.flatMap((statement) => statement.figures);
  const states = FIGURE_STATES.flatMap(([status, words]) => {
    const count = figures.filter((figure) => figure.status === status).length;
    return count > 0 ? `${count} ${words}` : [];
  });
  const bare = report.statements.filter(({ status }) => status === "unchecked").length;
  const skipped = bare > 0 ? `${counted(bare, "statement")} with no figure and no citation, the` : "The";
  return {
    checked: `${citations} and ${counted(figures.length, "figure")}${states.length > 0 ? `: ${states.join(", ")}` : ""}.`,
    notChecked: `${skipped} meaning of the prose, and whether the evidence itself is true.`,
  };
}
