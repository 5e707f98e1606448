import { oneLine } from "../kit/printable.js";
import { isNewFailure, type Outcome, verdictOf } from "./case.js";
import { escapeMarkup } from "./escape-markup.js";
import { describeOutcome } from "./format-text.js";
import type { Run } from "./run.js";

/** The report as JUnit XML, with a test case for each answer. */
export function formatJunit({ outcomes }: Run): string {
  const counts = `tests="${outcomes.length}" failures="${outcomes.filter(isNewFailure).length}" errors="0" skipped="${outcomes.filter(({ isKnown }) => isKnown).length}"`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="feed verify" ${counts}>
  <testsuite name="feed verify" ${counts}>
${outcomes.map(testCase).join("\n")}
  </testsuite>
</testsuites>
`;
}

function testCase(outcome: Outcome): string {
  const attribute = (text: string): string => `"${escapeMarkup(oneLine(text))}"`;
  const { findings } = outcome.report;
  const cause = outcome.failed ? (findings.find(({ severity }) => severity === "error") ?? findings[0]) : undefined;
  const details = escapeMarkup(describeOutcome(outcome));
  const skipped = outcome.isKnown ? `<skipped message=${attribute(verdictOf(outcome))}/>` : "";
  const body = !isNewFailure(outcome)
    ? `${skipped}<system-out>${details}</system-out>`
    : `<failure type=${attribute(cause?.code ?? "unexpected_pass")} message=${attribute(cause?.message ?? verdictOf(outcome))}>${details}</failure>`;
  return `    <testcase name=${attribute(outcome.id)} classname=${attribute(outcome.doc.title)} file=${attribute(outcome.file)}>
      ${body}
    </testcase>`;
}
