import { flatMap } from "@cip-feed/text";
import type { JudgedStatement } from "./answer-reader.js";
import type { Doubt, Objection, Support } from "./claim.js";
import type { IdIndex } from "./evidence/ids.js";
import type { Source } from "./evidence/model.js";
import type { Judged } from "./judge-statements.js";
import type { CheckedFigure, FigureSource, Finding, Span, Statement } from "./report.js";
import type { Settings } from "./settings.js";
import type { ScopedSentence } from "./text/scope.js";

/** A statement as the report gives it, with its findings. */
export interface Reported {
  readonly statement: Statement;
  readonly findings: readonly Finding[];
  readonly refuses: boolean;
}

const MAX_SHOWN = 120;
const lists = new WeakMap<ReadonlySet<string>, readonly string[]>();

/** Puts a statement's verdicts in the words and severities of the grounding mode. `text` is the piece that it is in. */
export function reportStatement(
  { sentence, judged, refuses }: JudgedStatement,
  text: string,
  settings: Settings,
  ids: IdIndex,
): Reported {
  const { start, end, marks } = sentence;
  const findings = unknownCitations(sentence, ids);
  const figures = judged.map((one) => reportFigure(one, text.slice(one.start, one.end), sentence, settings, findings));
  findings.sort((a, b) => a.start - b.start);
  // Statements under one citation share its list, which may be thousands long.
  const citations = lists.get(sentence.ids) ?? [...sentence.ids];
  lists.set(sentence.ids, citations);
  const isChecked = citations.length > 0 || figures.some(({ status }) => status !== "unchecked");
  const clean = refuses ? "refusal" : isChecked ? "passed" : "unchecked";
  const status = findings.some(({ severity }) => severity === "error")
    ? "failed"
    : findings.length > 0
      ? "uncertain"
      : clean;
  return {
    statement: { start, end, text: text.slice(start, end), citations, marks, figures, status },
    findings,
    refuses,
  };
}

function reportFigure(
  judged: Judged,
  text: string,
  sentence: ScopedSentence,
  settings: Settings,
  findings: Finding[],
): CheckedFigure {
  const { start, end, verdict } = judged;
  const { outcome } = verdict;
  const span = { start, end, text };
  switch (verdict.outcome) {
    case "exempt":
      return { start, end, text, outcome, status: verdict.status === "given" ? "given" : "unchecked", sources: [] };
    case "contradicted":
      findings.push(objectionFinding(span, verdict.rule, verdict.objection));
      return { start, end, text, outcome, status: "failed", sources: [] };
    case "unconfirmed": {
      const { code, reason, source } = verdict.doubt;
      const severity = verdict.doubt.isDeclined ? undefined : severityOf(code, settings, sentence, judged);
      const sources = source ? [sourceOf(source)] : [];
      if (severity)
        findings.push({
          code,
          rule: "support",
          severity,
          start,
          end,
          text,
          message: `${shown(text)} ${reason}.`,
          ...(sources[0] && { source: sources[0] }),
        });
      return {
        start,
        end,
        text,
        outcome,
        status: severity === "error" ? "failed" : severity ? "uncertain" : "unchecked",
        sources,
      };
    }
    case "confirmed": {
      const { operation, formula } = verdict.support;
      const sources = sourcesOf(verdict.support);
      const source = sources[0];
      const needsCitation =
        settings.grounding === "strict" && settings.requireCitations !== false && !operation && !judged.isBackground;
      if (source && needsCitation && !sentence.ids.has(source.id)) {
        const message = `${shown(text)} is in ${source.id}, which its statement does not cite.`;
        findings.push({ code: "uncited_figure", rule: "citation", severity: "warning", ...span, message, source });
      }
      return {
        start,
        end,
        text,
        outcome,
        status: operation ? "derived" : "supported",
        sources,
        ...(formula !== undefined && { formula }),
      };
    }
  }
}

/** The blocks and fields that a confirmed figure rests on. */
export function sourcesOf({ facts, quoted, block }: Support): FigureSource[] {
  if (block) return [{ id: block.evidence.id }];
  return quoted ? [sourceOf(quoted)] : facts.map(sourceOf);
}

function severityOf(
  code: Doubt["code"],
  { grounding, requireCitations }: Settings,
  sentence: ScopedSentence,
  { isInference }: Judged,
): Finding["severity"] | undefined {
  const isCited = sentence.ids.size > 0 || requireCitations === false;
  switch (code) {
    case "unsupported_figure":
      if (grounding === "strict") return "error";
      if (grounding === "open") return isCited ? "warning" : undefined;
      // A neighbour's citation does not make general knowledge a claim about the evidence.
      return isInference ? undefined : sentence.firm || requireCitations === false ? "error" : "warning";
    case "wrong_citation":
      return grounding === "strict" ? "error" : "warning";
    case "uncertain_figure":
      return grounding === "strict" || (isCited && !isInference) ? "warning" : undefined;
    case "narrative_figure":
      return "warning";
  }
}

function objectionFinding({ start, end, text }: Span, rule: string, { code, reason, expected }: Objection): Finding {
  const said = `${shown(text)} ${reason}`;
  if (!expected) return { code, rule, severity: "error", start, end, text, message: `${said}.` };
  const source = sourceOf(expected);
  const message = `${said}; ${source.id} has ${shortened(`${source.field}: ${expected.text}`)}.`;
  return { code, rule, severity: "error", start, end, text, message, expected: expected.text, source };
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

const unknownIds = new WeakMap<readonly string[], readonly string[]>();

function unknownCitations({ marks }: ScopedSentence, ids: IdIndex): Finding[] {
  return flatMap(marks, ({ start, end, text, ids: named }): Finding | [] => {
    const unknown = unknownIds.get(named) ?? named.filter((id) => ids.spellings.get(id) !== id);
    if (named.length > 1) unknownIds.set(named, unknown);
    if (unknown.length === 0) return [];
    const message = `${shortened(unknown.join(", "))} ${unknown.length > 1 ? "are" : "is"} cited, but not in the document.`;
    return { code: "unknown_citation", rule: "citation", severity: "error", start, end, text, message };
  });
}
