import type { FeedContent } from "../document/model.js";
import type { VerifyOptions } from "../document/verify-options.js";
import { AnswerReader, START } from "./answer-reader.js";
import { indexIds } from "./evidence/ids.js";
import { reportStatement } from "./findings.js";
import { pieceOf } from "./judge-statements.js";
import type { VerificationReport } from "./report.js";
import { RULES } from "./rules/index.js";
import type { Rule } from "./rules/rule.js";
import { assertAnswer, resolveSettings } from "./settings.js";
import { Summary } from "./summary.js";
import { type CitedReply, citedText } from "./text/cited-reply.js";

/**
 * Checks an answer's citations and figures against a document, with no model and the same result every time.
 * It does not judge the meaning of prose. Options default to those that the document recorded with its answer.
 *
 * @throws FeedError `answer_too_large` over 4 MiB, `invalid_option`, `invalid_argument`.
 */
export function verify(answer: string | CitedReply, doc: FeedContent, options: VerifyOptions = {}): VerificationReport {
  return verifyByRules(citedText(answer, doc), doc, options, RULES);
}

/** `verify` with a list of rules of one's choice, which is how each rule is shown to be needed. */
export function verifyByRules(
  answer: string,
  doc: FeedContent,
  options: VerifyOptions,
  rules: readonly Rule[],
): VerificationReport {
  assertAnswer(answer);
  const settings = resolveSettings(doc, options, answer);
  const [summary, ids] = [new Summary(), indexIds(doc)];
  new AnswerReader(doc, settings, rules).read(pieceOf(answer, settings), START, (statement) => {
    summary.add(reportStatement(statement, answer, settings, ids));
  });
  return summary.report(answer, doc, settings);
}
