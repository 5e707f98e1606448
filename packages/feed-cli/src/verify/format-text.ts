import { describeCoverage } from "@feed/core/kit";
import { eastAsianWidth } from "get-east-asian-width";
import { counted } from "../kit/counted.js";
import type { Paint } from "../kit/paint.js";
import { oneLine } from "../kit/printable.js";
import { isNewFailure, type Outcome, verdictOf } from "./case.js";
import { type Excerpt, excerptsOf, expectationOf, quotationOf } from "./excerpts.js";
import { type Run, ruleLines } from "./run.js";

const MAX_SHOWN = 100;

/** The report as a compiler would give it: each faulty figure underlined, beside what the evidence holds. */
export function formatText({ outcomes, only, rules, summary }: Run, paint: Paint): string {
  if (only) return `${describeOutcome(only, paint)}\n`;
  const reports = outcomes.filter(isNewFailure).map((outcome) => describeOutcome(outcome, paint));
  const totals = rules.length > 0 ? ["Findings by rule:", ...ruleLines(rules)] : [];
  const closing = [
    ...totals,
    paint("dim", "Citations and figures are checked, not the meaning of the prose."),
    paint("bold", summary),
  ];
  return `${[...reports, closing.join("\n")].join("\n\n")}\n`;
}

/** One answer's findings, verdict and coverage. */
export function describeOutcome(outcome: Outcome, paint: Paint = (_style, text) => text): string {
  const { id, doc, answer, report, options, ok, failed, dataCheck } = outcome;
  const findings = ok && failed ? [] : excerptsOf(answer, report.findings);
  const frames = findings.slice(0, MAX_SHOWN).map((excerpt) => {
    const quotation = quotationOf(excerpt.finding, doc);
    return frame(excerpt, oneLine(id), paint) + (quotation ? `\n  ${paint("dim", quotation)}` : "");
  });
  if (findings.length > MAX_SHOWN)
    frames.push(`${findings.length - MAX_SHOWN} more findings are not shown. --format json has them all.`);

  const errors = report.findings.filter(({ severity }) => severity === "error").length;
  const counts = `${counted(errors, "error")}, ${counted(report.findings.length - errors, "warning")}`;
  const { checked, notChecked } = describeCoverage(report, options.level);
  const verdict = [
    `${paint(ok ? "green" : "red", ok ? "PASS" : "FAIL")} ${oneLine(id)}: ${verdictOf(outcome)} (${counts}; ${report.grounding} grounding)`,
    paint("dim", `  Checked: ${checked}`),
    paint("dim", `  Not checked: ${notChecked}`),
  ];
  if (dataCheck) {
    const blocks = `${counted(dataCheck.checked, "block")} compared with it, and ${dataCheck.unchecked.length} not from it`;
    verdict.push(paint("dim", `  The data: ${blocks}.`));
  }
  return [...frames, verdict.join("\n")].join("\n\n");
}

function frame({ finding, line, column, before, marked, after }: Excerpt, name: string, paint: Paint): string {
  const colour = finding.severity === "error" ? "red" : "yellow";
  const heading = `${name}:${line}:${column}: ${paint(colour, finding.severity)}: ${oneLine(finding.message)} ${paint("dim", `[${finding.code}]`)}`;
  if (marked === "") return heading;
  const underline = `${"^".repeat(Math.max(1, widthOf(marked)))} ${expectationOf(finding) ?? ""}`.trimEnd();
  return [
    heading,
    `${paint("dim", `  ${line} |`)} ${before}${marked}${after}`,
    `${paint("dim", `  ${" ".repeat(String(line).length)} |`)} ${" ".repeat(widthOf(before))}${paint(colour, underline)}`,
  ].join("\n");
}

/** Columns on a terminal, where Chinese takes two and an accent none. */
function widthOf(text: string): number {
  const spacing = [...text.replace(/[\p{Mn}\p{Cf}]/gu, "")];
  return spacing.reduce((width, character) => width + eastAsianWidth(character.codePointAt(0) as number), 0);
}
