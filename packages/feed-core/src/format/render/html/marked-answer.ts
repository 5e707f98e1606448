import { escapeHtml } from "../../../document/escapes.js";
import type { FeedContent } from "../../../document/model.js";
import type { Citation, VerificationReport } from "../../../verify/report.js";
import type { EvidenceLinks } from "./evidence-links.js";
import { type FigureNote, STATUS_LABELS } from "./figure-notes.js";
import { formatAnswer } from "./formatted-text.js";

/** A stretch of the answer that is shown specially. Markdown may cut it into pieces, as in `\$5` or `**5** kg`. */
interface Mark {
  readonly start: number;
  readonly end: number;
  write(piece: string, isFirst: boolean, isLast: boolean): string;
}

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
  ].sort((a, b) => a.start - b.start);

  let next = 0;
  let begun: Mark | undefined;
  return formatAnswer(answer, (start, end) => {
    let html = "";
    for (let at = start; at < end; ) {
      while (next < marks.length && (marks[next] as Mark).end <= at) next++;
      const mark = marks[next];
      const isInside = mark !== undefined && mark.start <= at;
      const to = Math.min(end, isInside ? mark.end : (mark?.start ?? end));
      const piece = escapeHtml(answer.slice(at, to));
      html += isInside ? mark.write(piece, mark !== begun, to === mark.end) : piece;
      if (isInside) begun = mark;
      at = to;
    }
    return html;
  });
}

function figureMark({ start, end, status, ids, basis }: FigureNote, links: EvidenceLinks): Mark {
  const explanation = [[STATUS_LABELS[status], ...ids.slice(0, LISTED_IDS)].join(" · "), basis].join("\n").trim();
  const write = (piece: string, _isFirst: boolean, isLast: boolean): string => {
    const inner = `${piece}${isLast ? `<span class="sign" role="img" aria-label="${STATUS_LABELS[status]}"></span>` : ""}${links.preview(explanation)}`;
    return ids[0]
      ? `<a class="figure ${status}" href="#${ids[0]}">${inner}</a>`
      : `<span class="figure ${status}" tabindex="0">${inner}</span>`;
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
