import type { CipResult } from "@cip/core";
import {
  FeedDocument,
  type Grounding,
  type RecordedAnswer,
  type Statement,
  stripCitations,
  type VerifyOptions,
} from "@feed/core";
import { MAX_BLOCKS, VERIFIER_VERSION } from "@feed/core/kit";

const THEMATIC_BREAK = /^ {0,3}(?:-{3,}|\*{3,}|_{3,})[ \t]*$/gm;

/** What a document records of the run that gave an answer. */
type Run = Pick<CipResult, "input"> &
  Partial<Pick<CipResult, "scaffoldId" | "policySource">> & {
    readonly response: Pick<CipResult["response"], "content" | "model">;
  };

/** An answer with the evidence that it was checked against. */
export interface CheckedAnswer {
  readonly result: Run;
  readonly evidence: FeedDocument;
  readonly options: VerifyOptions;
  /** The answer with citations wherever its figures are supported, and the verifier's reading of that text. */
  readonly citedText: string;
  readonly statements: readonly Statement[];
  readonly gaps?: RecordedAnswer["gaps"];
  readonly title?: string;
  readonly grounding?: Grounding;
}

/** The FEED document of an answer: its evidence, its checked statements as claims, and all that a later check needs. */
export function recordAnswer(answer: CheckedAnswer): FeedDocument {
  const { result, evidence, gaps = [] } = answer;
  const earlier = new Set(evidence.answer?.claims);
  const sourceClaims = evidence.claims.filter(({ id }) => !earlier.has(id));
  const firstNumber = sourceClaims.reduce((last, { id }) => Math.max(last, Number(id.slice(1))), 0) + 1;
  const evidenceNumbers = new Set(evidence.evidence.map(({ id }) => Number(id.slice(1))));
  const claims = answer.statements
    .filter(isSupported)
    .slice(0, MAX_BLOCKS - firstNumber + 1)
    .map((statement, index) => ({
      id: `C${firstNumber + index}`,
      text: withoutFalseCitations(asSentence(statement.text), evidenceNumbers),
      evidence: statement.citations,
    }));

  const document = new FeedDocument({
    ...evidence,
    title: answer.title ?? evidence.title,
    created: evidence.created ?? new Date().toISOString().slice(0, 10),
    grounding: answer.grounding ?? evidence.grounding,
    metadata: { ...evidence.metadata, ...describeRun(result) },
    answer: {
      text: result.response.content,
      options: withoutDomainTexts(answer),
      claims: claims.map(({ id }) => id),
      ...(gaps.length > 0 && { gaps: gaps.map(({ start, end }) => ({ start, end })) }),
      checkedBy: VERIFIER_VERSION,
    },
  });
  for (const block of evidence.evidence) document.addEvidence(block);
  for (const claim of [...sourceClaims, ...claims]) document.addClaim(claim);

  for (const paragraph of answer.citedText.replace(THEMATIC_BREAK, "").split(/\n[ \t\r]*\n/)) {
    if (paragraph.trim() !== "") document.addFinding(withoutFalseCitations(paragraph, evidenceNumbers));
  }
  return document;
}

/** A system prompt is not for the reader, so the document keeps only the places of the figures that it excused. */
function withoutDomainTexts({
  options: { exemptFiguresOf = [], ...options },
  statements,
}: CheckedAnswer): VerifyOptions {
  if (exemptFiguresOf.length === 0) return options;
  const known = options.exemptSpans ?? [];
  const excused = statements
    .flatMap(({ figures }) => figures)
    .filter(
      ({ outcome, start }) => outcome === "exempt" && !known.some((span) => span.start <= start && start < span.end),
    )
    .map(({ start, end }) => ({ start, end }));
  return { ...options, exemptSpans: [...known, ...excused].sort((a, b) => a.start - b.start) };
}

function describeRun({ input, scaffoldId, policySource, response }: Run): Record<string, string> {
  const entries = Object.entries({
    question: input,
    scaffold: scaffoldId,
    model: response.model,
    policy: policySource,
  });
  return Object.fromEntries(entries.filter((entry): entry is [string, string] => Boolean(entry[1])));
}

/** Prose alone is never judged, so a claim needs a figure, and every figure in it must rest on the evidence. */
function isSupported({ status, citations, figures }: Statement): boolean {
  const rests = figures.every(({ outcome }) => outcome === "confirmed");
  return status === "passed" && citations.length > 0 && figures.length > 0 && rests;
}

/** A table's row reads as a list of its cells. */
function asSentence(statement: string): string {
  const cells = stripCitations(statement).split(/(?<!\\)\|/);
  return cells
    .map((cell) => cell.trim())
    .filter(Boolean)
    .join(", ");
}

/** A valid document cites nothing that it lacks. The recorded answer keeps such a citation, and fails on it. */
function withoutFalseCitations(text: string, evidenceNumbers: ReadonlySet<number>): string {
  return text.replace(/\[[^[\]]*\]/g, (brackets) =>
    brackets.replace(/\bE(\d+)\b/g, (id, digits: string) =>
      evidenceNumbers.has(Number(digits)) ? id : `missing ${id}`,
    ),
  );
}
