import { flatMap } from "@cip-feed/text";
import type { Problem } from "./context/check.js";
import type { Examination } from "./examine.js";
import type { Source } from "./facts/fact.js";
import type { Judged } from "./judge/judge-answer.js";
import type { CheckedFigure, FigureSource, Finding, Span } from "./report.js";
import type { ScopedSentence } from "./text/scope.js";

type Severity = Finding["severity"] | undefined;

const MAX_SHOWN = 120;

/** A figure as the report gives it, with the finding that it drew, if any. */
export function reportFigure(
  examination: Examination,
  sentence: ScopedSentence,
  judged: Judged,
): { figure: CheckedFigure; finding?: Finding } {
  const { start, end, verdict } = judged;
  const text = examination.answer.slice(start, end);
  const span = { start, end, text };
  if (verdict.kind === "problem") {
    const severity = severityOf(verdict.code, examination, sentence, judged);
    const status = severity === "error" ? "failed" : severity === "warning" ? "uncertain" : "unchecked";
    const outcome = /^(?:wrong_(?!cit)|altered)/.test(verdict.code) ? "contradicted" : "unconfirmed";
    const figure = {
      start,
      end,
      text,
      outcome,
      status,
      sources: verdict.facts?.slice(0, 1).map(sourceOf) ?? [],
    } as const;
    return severity ? { figure, finding: problemFinding(span, verdict, severity) } : { figure };
  }
  if (!("facts" in verdict))
    return { figure: { start, end, text, outcome: "exempt", status: verdict.kind, sources: [] } };
  if (verdict.kind === "derived") {
    return {
      figure: {
        start,
        end,
        text,
        outcome: "confirmed",
        status: "derived",
        sources: verdict.facts.map(sourceOf),
        formula: verdict.derivation.formula,
      },
    };
  }
  const figure = {
    start,
    end,
    text,
    outcome: "confirmed",
    status: "supported",
    sources: verdict.facts.slice(0, 1).map(sourceOf),
  } as const;
  const [source] = figure.sources;
  const { grounding, requireCitations } = examination.settings;
  if (
    !source ||
    grounding !== "strict" ||
    requireCitations === false ||
    sentence.ids.has(source.id) ||
    judged.isBackground
  )
    return { figure };
  const message = `${shown(span.text)} is in ${source.id}, which its statement does not cite.`;
  return {
    figure,
    finding: { code: "uncited_figure", rule: "citation", severity: "warning", ...span, message, source },
  };
}

function severityOf(
  code: Problem["code"],
  { settings }: Examination,
  sentence: ScopedSentence,
  { isInference }: Judged,
): Severity {
  const { grounding, requireCitations } = settings;
  const isCited = sentence.ids.size > 0 || requireCitations === false;
  switch (code) {
    case "unsupported_figure":
      if (grounding === "strict") return "error";
      if (grounding === "open") return isCited ? "warning" : undefined;
      return isInference ? undefined : isCited ? "error" : "warning";
    case "wrong_citation":
      return grounding === "strict" ? "error" : "warning";
    case "uncertain_figure":
      return grounding === "strict" || (isCited && !isInference) ? "warning" : undefined;
    case "narrative_figure":
      return "warning";
    default:
      return "error";
  }
}

function problemFinding(
  span: Span,
  { code, reason, expected, facts }: Problem,
  severity: Finding["severity"],
): Finding {
  const said = `${shown(span.text)} ${reason}`;
  if (!expected)
    return {
      code,
      rule: code,
      severity,
      ...span,
      message: `${said}.`,
      ...(facts?.[0] && { source: sourceOf(facts[0]) }),
    };
  const source = sourceOf(expected);
  const message = `${said}; ${source.id} has ${shortened(`${source.field}: ${expected.text}`)}.`;
  return { code, rule: code, severity, ...span, message, expected: expected.text, source };
}

function sourceOf({ block, field }: Source): FigureSource {
  return { id: block.evidence.id, field: field.key };
}

function shortened(text: string): string {
  return (text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN)}…` : text).replace(/\s+/g, " ");
}

function shown(text: string): string {
  return /^["“„«「]/.test(text) ? shortened(text) : `"${shortened(text)}"`;
}

/** The findings on the citations of a statement that name no block. */
export function unknownCitations({ ids }: Examination, { marks }: ScopedSentence): Finding[] {
  return flatMap(marks, ({ start, end, text, ids: named }) => {
    const unknown = named.filter((id) => ids.spellings.get(id) !== id);
    if (unknown.length === 0) return [];
    const message = `${shortened(unknown.join(", "))} ${unknown.length > 1 ? "are" : "is"} cited, but not in the document.`;
    return [{ code: "unknown_citation", rule: "citation", severity: "error", start, end, text, message } as const];
  });
}

/** The finding on a strict answer that is empty, or that neither cites nor declines. It is on no part of the text. */
export function missingCitation({ answer, settings, cited, text }: Examination, refused: boolean): Finding | undefined {
  if (settings.grounding !== "strict" || cited.length > 0 || refused || text.allExempt) return undefined;
  const nowhere = { severity: "error", start: 0, end: 0, text: "" } as const;
  if (answer.trim() === "")
    return { code: "empty_answer", rule: "citation", ...nowhere, message: "The answer is empty." };
  const message = "The answer cites no evidence and does not decline, and strict grounding asks for one of the two.";
  return settings.requireCitations === false
    ? undefined
    : { code: "no_citation", rule: "citation", ...nowhere, message };
}
