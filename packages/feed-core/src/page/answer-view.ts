import { escapeHtml } from "@cip-feed/text/html";
import { counted } from "../document/counted.js";
import type { FeedContent, RecordedAnswer } from "../document/model.js";
import { FeedError } from "../errors.js";
import { describeCoverage } from "../verify/coverage.js";
import type { VerificationReport } from "../verify/report.js";
import { verify } from "../verify/verify.js";
import { charts } from "./charts.js";
import type { EvidenceLinks } from "./evidence-links.js";
import { type FigureNote, figureNotes, STATUS_LABELS } from "./figure-notes.js";
import { citationList, markedAnswer } from "./marked-answer.js";

const MAX_ROWS = 200;

/** The recorded answer, checked afresh, and the ids of the blocks that it uses. */
export function answerView(doc: FeedContent, links: EvidenceLinks): { html: string; used: ReadonlySet<string> } {
  const { text = "", options = {} } = doc.answer ?? {};
  const question = options.question
    ? `<h2>Question</h2><p class="question" dir="auto">${escapeHtml(options.question)}</p>`
    : "";
  const report = check(text, doc);
  if (report instanceof FeedError) {
    const verdict = `<div class="verdict failed"><p><strong>This answer could not be checked.</strong> ${escapeHtml(report.message)}</p></div>`;
    return { html: `${question}<h2>Answer</h2><p class="typed">${escapeHtml(text)}</p>${verdict}`, used: new Set() };
  }
  const notes = figureNotes(report, doc, links);
  const ids = [
    ...report.valid,
    ...report.statements.flatMap(({ citations }) => citations),
    ...notes.flatMap((note) => note.ids),
  ];
  const used = new Set(ids.flatMap((id) => links.find(id)?.id ?? []));
  const html = [
    question,
    `<h2>Answer</h2><div class="answer prose" dir="auto">${markedAnswer(doc, report, notes, links)}</div>`,
    legend(notes),
    verdict(report, notes, doc.answer),
    charts(
      doc,
      notes.flatMap(({ sources }) => sources),
    ),
    figureTable(notes, links),
  ];
  return { html: html.filter(Boolean).join("\n"), used };
}

/** A page must not fail to be written because its answer is too long to check. */
function check(answer: string, doc: FeedContent): VerificationReport | FeedError {
  try {
    return verify(answer, doc);
  } catch (error) {
    if (error instanceof FeedError) return error;
    throw error;
  }
}

function badge(status: FigureNote["status"]): string {
  return `<span class="badge ${status}"><span class="sign"></span> ${STATUS_LABELS[status]}</span>`;
}

function legend(notes: readonly FigureNote[]): string {
  const statuses = [...new Set(notes.map(({ status }) => status))];
  return statuses.length > 0 ? `<p class="legend">${statuses.map(badge).join(" ")}</p>` : "";
}

/** The verdict claims no more than was shown: an answer with nothing to check does not read as confirmed. */
function headline(
  report: VerificationReport,
  notes: readonly FigureNote[],
): [tone: FigureNote["status"], words: string] {
  if (!report.passed) return ["failed", "This answer failed the check."];
  const count = (...outcomes: FigureNote["outcome"][]): number =>
    notes.filter(({ outcome }) => outcomes.includes(outcome)).length;
  const [confirmed, open] = [count("confirmed"), count("unconfirmed", "contradicted")];
  if (open > 0) return ["uncertain", `This answer has ${counted(open, "figure")} that the evidence does not confirm.`];
  if (report.findings.length > 0)
    return ["uncertain", `This answer passed, with ${counted(report.findings.length, "warning")}.`];
  if (confirmed === 0) return ["unchecked", "This answer passed, but no figure in it was checked against evidence."];
  const subject = confirmed === notes.length ? "Every figure" : "Every figure that was checked";
  return ["supported", `This answer passed. ${subject} agrees with the evidence.`];
}

/** What the reader must know beside the headline. */
function omissions(notes: readonly FigureNote[], gaps: number): string {
  const unchecked = notes.filter(({ outcome, status }) => outcome === "unconfirmed" && status !== "failed");
  const figures = [...new Set(unchecked.map(({ text }) => text))].slice(0, MAX_ROWS).join("; ");
  const withheld = `${counted(gaps, "part")} of the model's reply could not be confirmed. A mark stands in the place of each.`;
  return [
    gaps > 0 ? `<dt>Withheld</dt><dd>${withheld}</dd>` : "",
    figures ? `<dt>Nobody checked</dt><dd>${escapeHtml(figures)}</dd>` : "",
  ].join("");
}

function verdict(report: VerificationReport, notes: readonly FigureNote[], answer: RecordedAnswer | undefined): string {
  const { options = {}, gaps = [], checkedBy } = answer ?? {};
  const version = checkedBy ? ` It was first checked by version ${escapeHtml(checkedBy)}.` : "";
  const [tone, words] = headline(report, notes);
  const { checked, notChecked } = describeCoverage(report, options.level);
  const problems = report.findings
    .slice(0, MAX_ROWS)
    .map(({ severity, message }) => `<li>${severity === "error" ? "" : "Warning: "}${escapeHtml(message)}</li>`);
  if (report.findings.length > MAX_ROWS) problems.push(`<li>And ${report.findings.length - MAX_ROWS} more.</li>`);
  const exempt = options.exempt?.filter(Boolean).length
    ? " Set passages that no model wrote, such as disclaimers, are not judged."
    : "";
  return `<div class="verdict ${tone}"><p class="headline"><span class="sign"></span> ${words}</p>
${problems.length > 0 ? `<ul>${problems.join("")}</ul>` : ""}
<dl>${omissions(notes, gaps.length)}<dt>Checked</dt><dd>${checked}</dd><dt>Not checked</dt><dd>${notChecked}${exempt}</dd>
<dt>Method</dt><dd>Compared by a program, with no AI model, under ${report.grounding} grounding.${version} To repeat it, run <code>feed verify --doc</code> on this file.</dd></dl></div>`;
}

function figureTable(notes: readonly FigureNote[], links: EvidenceLinks): string {
  if (notes.length === 0) return "";
  const rows = notes.slice(0, MAX_ROWS).map(({ text, status, basis, ids }) => {
    const sources = citationList(ids, (id) => links.citation(id, `[${id}]`));
    return `<tr><th scope="row">${escapeHtml(text)}</th><td>${badge(status)}</td><td>${escapeHtml(basis)} ${sources}</td></tr>`;
  });
  return `<h2>How each figure was checked</h2>
<table class="figures"><thead><tr><th scope="col">Figure</th><th scope="col">Result</th><th scope="col">Basis</th></tr></thead>
<tbody>${rows.join("\n")}</tbody></table>${notes.length > MAX_ROWS ? `<p class="quiet">The first ${MAX_ROWS} of ${notes.length} figures.</p>` : ""}`;
}
