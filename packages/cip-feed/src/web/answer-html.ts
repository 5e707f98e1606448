import { type Breakdown, chartHtml, escapeHtml, type Mark, markdownToHtml, markedWriter } from "@cip-feed/text/html";
import type { ShownFigure, TextSpan } from "./answer-event.js";

/** The fixed texts of the answer element. */
export interface AnswerWords {
  readonly working: string;
  readonly failed: string;
  readonly checked: string;
  readonly notChecked: string;
  readonly rows: string;
}

export const ENGLISH: AnswerWords = {
  working: "Looking it up…",
  failed: "The answer could not be finished. Please try again.",
  checked: "Checked against your data",
  notChecked: "Nobody checked this figure",
  rows: "Latest rows",
};

export type Rows = readonly Readonly<Record<string, string>>[];

/** An answer as far as it has arrived. Spans index `text`. */
export interface AnswerSoFar {
  text: string;
  readonly figures: ShownFigure[];
  readonly gaps: TextSpan[];
  readonly rows: Map<string, Rows>;
  readonly breakdowns: Breakdown[];
}

export function answerHtml({ text, figures, gaps, breakdowns }: AnswerSoFar): string {
  const marks: Mark[] = [
    ...figures.map(({ start, end, checked }, index) => ({
      start,
      end,
      write: (piece: string) =>
        `<button type="button" class="figure ${checked ? "checked" : "unchecked"}" part="figure" data-figure="${index}" aria-expanded="false">${piece}</button>`,
    })),
    ...gaps.map((gap) => ({ ...gap, write: (piece: string) => `<mark class="gap" part="gap">${piece}</mark>` })),
  ];
  const prose = markdownToHtml(text, { write: markedWriter(text, marks), links: true, topHeading: 2 });
  // Disclaimers follow a rule, and the bars belong with the answer before it.
  const end = prose.includes("<hr>") ? prose.lastIndexOf("<hr>") : prose.length;
  return prose.slice(0, end) + breakdowns.map(chartHtml).join("") + prose.slice(end);
}

export function receiptHtml({ checked, receipt }: ShownFigure, rows: Rows | undefined, words: AnswerWords): string {
  const verdict = `<strong class="${checked ? "checked" : "unchecked"}">${escapeHtml(checked ? words.checked : words.notChecked)}</strong>`;
  return `${verdict}<p dir="auto">${escapeHtml(receipt ?? "")}</p>${rows?.length ? rowsHtml(rows, words) : ""}`;
}

function rowsHtml(rows: Rows, words: AnswerWords): string {
  const columns = columnsWorthShowing(rows);
  const head = columns.map((column) => `<th scope="col">${escapeHtml(column.replaceAll("_", " "))}</th>`).join("");
  const body = rows.map((row) => {
    const cells = new Map(Object.entries(row));
    return `<tr>${columns.map((column) => `<td dir="auto">${escapeHtml(String(cells.get(column) ?? ""))}</td>`).join("")}</tr>`;
  });
  const name = escapeHtml(words.rows);
  return `<div class="wide" role="group" aria-label="${name}" tabindex="0"><table><caption>${name}</caption><thead><tr>${head}</tr></thead><tbody>${body.join("")}</tbody></table></div>`;
}

/** A phone has room for three columns. One that repeats another but for its sign goes, and so does a constant word. */
function columnsWorthShowing(rows: Rows): string[] {
  const seen = new Set<string>();
  return [...new Set(rows.flatMap(Object.keys))].filter((column, index) => {
    const cells = rows.map((row) => String(row[column] ?? "").replace(/^-/, ""));
    const isConstantWord = index > 1 && rows.length > 1 && cells.every((cell) => cell === cells[0] && !/\d/.test(cell));
    const isRepeated = seen.has(String(cells));
    seen.add(String(cells));
    return !isConstantWord && !isRepeated;
  });
}
