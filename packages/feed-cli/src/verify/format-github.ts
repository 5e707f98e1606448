import { annotation } from "../kit/github.js";
import { isNewFailure, type Outcome, verdictOf } from "./case.js";
import { excerptsOf, expectationOf, quotationOf } from "./excerpts.js";
import { type Run, ruleLines } from "./run.js";

/** The report as GitHub Actions annotations. Answer text appears only inside them, where it is escaped. */
export function formatGithub({ outcomes, only, rules, summary }: Run): string {
  const shown = only && !only.isKnown ? [only] : outcomes.filter(isNewFailure);
  const closing = `${summary} Citations and figures are checked, not the meaning of the prose.`;
  return `${[...shown.flatMap(annotationsOf), ...(only ? [] : ruleLines(rules)), closing].join("\n")}\n`;
}

function annotationsOf(outcome: Outcome): string[] {
  const { id, file, answer, report } = outcome;
  if (outcome.expect === "fail") {
    return outcome.ok
      ? []
      : [annotation("error", { file, line: outcome.line, title: "unexpected_pass" }, `${id} ${verdictOf(outcome)}.`)];
  }
  return excerptsOf(answer, report.findings).map(({ finding, line, column, marked }) => {
    const expectation = quotationOf(finding, outcome.doc) ?? expectationOf(finding);
    const message = expectation ? `${finding.message}\n${expectation}` : finding.message;
    if (outcome.line)
      return annotation(finding.severity, { file, line: outcome.line, title: finding.code }, `${id}: ${message}`);
    const endColumn = column + Math.max(0, marked.length - 1);
    return annotation(finding.severity, { file, line, col: column, endColumn, title: finding.code }, message);
  });
}
