import type { FeedContent } from "../document/model.js";
import type { VerifyOptions } from "../document/verify-options.js";
import { type Examination, examine, judgeStatements, type Outcome } from "./examine.js";
import { idsApartFrom } from "./facts/ids.js";
import { missingCitation, reportFigure, unknownCitations } from "./findings.js";
import type { CheckedFigure, Finding, Statement, VerificationReport } from "./report.js";

/**
 * Checks an answer's citations and figures against a document, with no model and the same result every time.
 * It does not judge the meaning of prose. Options default to those that the document recorded with its answer.
 *
 * @throws FeedError `answer_too_large` over 4 MiB, `invalid_option`, `invalid_argument`.
 */
export function verify(answer: string, doc: FeedContent, options: VerifyOptions = {}): VerificationReport {
  const examination = examine(answer, doc, options);
  const { ids, cited, citedEvidence, settings } = examination;
  const statements: Statement[] = [];
  const findings: Finding[] = [];
  const lists = new Map<ReadonlySet<string>, readonly string[]>();
  let refused = false;
  judgeStatements(examination, (outcome) => {
    const scope = outcome.sentence.ids;
    // Statements under one citation share its list, which may be thousands long.
    if (!lists.has(scope)) lists.set(scope, [...scope]);
    statements.push(reportStatement(examination, outcome, lists.get(scope) ?? [], findings));
    refused ||= outcome.refuses;
  });
  const missing = missingCitation(examination, refused);
  if (missing) findings.unshift(missing);
  const reasons = findings.filter(({ severity }) => severity === "error").map(({ message }) => message);
  return {
    passed: reasons.length === 0,
    grounding: settings.grounding,
    refused,
    cited,
    valid: cited.filter((id) => ids.spellings.get(id) === id),
    invalid: cited.filter((id) => ids.spellings.get(id) !== id),
    uncitedEvidence: idsApartFrom(ids, citedEvidence),
    corroborated: corroboratedOf(statements, citedEvidence),
    reasons,
    statements,
    findings,
  };
}

function reportStatement(
  examination: Examination,
  { sentence, judged, refuses }: Outcome,
  citations: readonly string[],
  findings: Finding[],
): Statement {
  const { start, end, marks } = sentence;
  const own = unknownCitations(examination, sentence);
  const figures: CheckedFigure[] = [];
  for (const one of judged) {
    const { figure, finding } = reportFigure(examination, sentence, one);
    figures.push(figure);
    if (finding) own.push(finding);
  }
  for (const finding of own.sort((a, b) => a.start - b.start)) findings.push(finding);
  const isChecked = citations.length > 0 || figures.some(({ status }) => status !== "unchecked");
  const clean = refuses ? "refusal" : isChecked ? "passed" : "unchecked";
  const status = own.some(({ severity }) => severity === "error") ? "failed" : own.length > 0 ? "uncertain" : clean;
  return { start, end, text: examination.answer.slice(start, end), citations, marks, figures, status };
}

function corroboratedOf(statements: readonly Statement[], cited: ReadonlySet<string>): string[] {
  const supporting = new Set<string>();
  for (const { figures } of statements) {
    for (const { status, sources } of figures)
      if (status !== "failed") for (const { id } of sources) supporting.add(id);
  }
  return [...cited].filter((id) => supporting.has(id));
}
