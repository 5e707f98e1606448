import type { FeedContent, VerifyOptions } from "../document/model.js";
import { evidenceOf, idsApartFrom, indexIds, resolveId } from "./facts/ids.js";
import type { Finding, Statement, VerificationReport } from "./report.js";
import { assertAnswer, resolveSettings } from "./settings.js";
import { findRefusal } from "./text/refusal.js";
import { assignScopes } from "./text/scope.js";
import { readStatements } from "./text/statements.js";

/** Checks an answer's citations against a document. */
export function verify(answer: string, doc: FeedContent, options: VerifyOptions = {}): VerificationReport {
  assertAnswer(answer);
  const settings = resolveSettings(doc, options);
  const ids = indexIds(doc);
  const text = readStatements(
    answer,
    { resolve: (id) => resolveId(ids, id), isData: () => false },
    settings.exempt ?? [],
  );
  const cited = [...new Set(text.citations.flatMap((mark) => mark.ids))];
  const valid = cited.filter((id) => ids.spellings.get(id) === id);
  const invalid = cited.filter((id) => !valid.includes(id));
  const findings: Finding[] = text.citations
    .filter((mark) => mark.ids.some((id) => invalid.includes(id)))
    .map(({ start, end, text }) => ({
      code: "unknown_citation",
      severity: "error",
      start,
      end,
      text,
      message: `${text} is not in the document.`,
    }));
  const statements: Statement[] = assignScopes(text.sentences, text.masked, (id) => evidenceOf(ids, id)).map(
    ({ start, end, marks, ids }) => ({
      start,
      end,
      text: answer.slice(start, end),
      marks,
      citations: [...ids],
      figures: [],
      status: findRefusal(answer.slice(start, end), settings.refusal) ? "refusal" : "unchecked",
    }),
  );
  const refused = statements.some((statement) => statement.status === "refusal");
  if (
    settings.grounding === "strict" &&
    settings.requireCitations !== false &&
    !cited.length &&
    !refused &&
    !text.allExempt
  ) {
    findings.push({
      code: "no_citation",
      severity: "error",
      start: 0,
      end: 0,
      text: "",
      message: "The answer cites nothing.",
    });
  }
  const reasons = findings.map((finding) => finding.message);
  return {
    passed: reasons.length === 0,
    grounding: settings.grounding,
    refused,
    cited,
    valid,
    invalid,
    uncitedEvidence: idsApartFrom(ids, new Set(valid)),
    corroborated: [],
    reasons,
    statements,
    findings,
  };
}
