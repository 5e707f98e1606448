import { escapeHtml } from "./escape-html.js";
import type { HtmlOptions } from "./markdown-to-html.js";

/** A stretch of a text that is shown specially. Markdown may cut it into pieces, as in `\$5` or `**5** kg`. */
export interface Mark {
  readonly start: number;
  readonly end: number;
  write(piece: string, isFirst: boolean, isLast: boolean): string;
}

/** A `write` for `markdownToHtml` that hands each marked piece, escaped, to its mark. */
export function markedWriter(text: string, unordered: readonly Mark[]): HtmlOptions["write"] {
  const marks = unordered.toSorted((a, b) => a.start - b.start);
  let next = 0;
  let begun: Mark | undefined;
  return (start, end) => {
    let html = "";
    for (let at = start; at < end; ) {
      while (next < marks.length && (marks[next] as Mark).end <= at) next++;
      const mark = marks[next];
      const isInside = mark !== undefined && mark.start <= at;
      const to = Math.min(end, isInside ? mark.end : (mark?.start ?? end));
      const piece = escapeHtml(text.slice(at, to));
      html += isInside ? mark.write(piece, mark !== begun, to === mark.end) : piece;
      if (isInside) begun = mark;
      at = to;
    }
    return html;
  };
}
