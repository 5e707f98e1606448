import type { FeedContent } from "../document/model.js";
import { NOTICE_OPENING } from "../document/vocabulary.js";
import { FeedError } from "../errors.js";
import { readDocument } from "../format/parse/document-reader.js";
import { lineFinder, type Problems, withPlainLines } from "../format/parse/problems.js";
import { NO_END } from "../format/parse/read-content.js";
import { checkContent } from "./check-content.js";

/** One problem of a document. */
export interface ValidationIssue {
  readonly code: string;
  readonly message: string;
  /** Counted from 1. Present where text was validated. */
  readonly line?: number;
}

/** All the problems of a document, in the order of their lines. */
export interface ValidationResult {
  /** There is no error. */
  readonly ok: boolean;
  readonly errors: readonly ValidationIssue[];
  readonly warnings: readonly ValidationIssue[];
}

/** Of each severity. A file of nothing but faults would otherwise take far more memory than its size. */
const MAX_ISSUES = 50_000;
const TOO_MANY = { code: "too_many_problems", message: "There are over 50,000 of these. The rest are not listed." };

/** Lists all the problems of a FEED text or document. It never throws for what they hold. */
export function validate(input: string | FeedContent): ValidationResult {
  if (typeof input !== "string" && !Array.isArray(input?.evidence)) {
    throw new FeedError("invalid_argument", "validate takes FEED text or a FeedDocument.");
  }
  const text = typeof input === "string" ? withPlainLines(input) : "";
  const lineAt = typeof input === "string" ? lineFinder(text) : undefined;
  const errors: ValidationIssue[] = [];
  const warnings: ValidationIssue[] = [];
  const addTo =
    (issues: ValidationIssue[]): Problems["error"] =>
    (code: string, message: string, offset: number): void => {
      if (issues.length > MAX_ISSUES) return;
      const issue = issues.length < MAX_ISSUES ? { code, message } : TOO_MANY;
      issues.push(lineAt ? { ...issue, line: offset === 0 ? 1 : lineAt(offset) } : issue);
    };
  const problems = { error: addTo(errors), warning: addTo(warnings) };

  if (typeof input === "string") checkText(text, problems);
  else checkContent(input, undefined, problems);
  const byLine = (a: ValidationIssue, b: ValidationIssue): number => (a.line ?? 0) - (b.line ?? 0);
  return { ok: errors.length === 0, errors: errors.sort(byLine), warnings: warnings.sort(byLine) };
}

function checkText(text: string, problems: Problems): void {
  const reading = readDocument(text, problems);
  if (!reading) return;
  if (!reading.hasNotice) {
    problems.error(
      "no_notice",
      `The blockquote that opens with "${NOTICE_OPENING}" is missing. "feed render" adds it.`,
      0,
    );
  }
  if (!reading.hasEnd) problems.warning("no_end", NO_END, text.trimEnd().length);
  checkContent(reading.content, reading.offsets, problems);
}
