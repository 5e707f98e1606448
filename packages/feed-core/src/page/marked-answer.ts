import { type Mark, markdownToHtml, markedWriter } from "@cip-feed/text/html";
import type { FeedContent } from "../document/model.js";
import type { Citation, VerificationReport } from "../verify/report.js";
import type { EvidenceLinks } from "./evidence-links.js";
import { type FigureNote, STATUS_LABELS } from "./figure-notes.js";

const LISTED_IDS = 6;

/** The answer as formatted text, with every figure marked and every citation linked. */
export function markedAnswer(
  doc: FeedContent,
  report: VerificationReport,
  notes: readonly FigureNote[],
  links: EvidenceLinks,
): string {
  const answer = doc.answer?.text ?? "";
  const claims = new Set(doc.claims.map(({ id }) => id).filter((id) => report.valid.includes(id)));
  const marks = [
    ...notes.map((note) => figureMark(note, links)),
    ...report.statements
      .flatMap((statement) => statement.marks)
      .map((citation) => citationMark(citation, claims, links)),
    ...(doc.answer?.gaps ?? []).map((gap) => ({
      ...gap,
      write: (piece: string) => `<mark class="gap">${piece}</mark>`,
    })),
  ];
  return markdownToHtml(answer, { write: markedWriter(answer, marks), links: false, topHeading: 3 });
}

function figureMark({ start, end, status, ids, basis }: FigureNote, links: EvidenceLinks): Mark {
  const explanation = [[STATUS_LABELS[status], ...ids.slice(0, LISTED_IDS)].join(" · "), basis].join("\n").trim();
  const write = (piece: string, _isFirst: boolean, isLast: boolean): string => {
    const inner = `${piece}${isLast ? `<span class="sign" role="img" aria-label="${STATUS_LABELS[status]}"></span>` : ""}${links.preview(explanation)}`;
    // No link, so that a tap shows the receipt. The citation beside it leads to the block.
    return `<span class="figure ${status}" tabindex="0">${inner}</span>`;
  };
  return { start, end, write };
}

function citationMark({ start, end, ids }: Citation, claims: ReadonlySet<string>, links: EvidenceLinks): Mark {
  const link = (id: string): string =>
    claims.has(id) ? `<a class="cite" href="#${id}">[${id}]</a>` : links.citation(id, `[${id}]`);
  return { start, end, write: (_piece: string, isFirst: boolean): string => (isFirst ? citationList(ids, link) : "") };
}

/** Links to a few ids. A long list, as a range gives, shows its start and its end. */
export function citationList(ids: readonly string[], link: (id: string) => string): string {
  if (ids.length <= LISTED_IDS) return ids.map(link).join(" ");
  return `${ids
    .slice(0, LISTED_IDS - 1)
    .map(link)
    .join(" ")} … ${link(ids.at(-1) as string)}`;
}
