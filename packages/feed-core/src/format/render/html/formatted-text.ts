import { micromark, type Options } from "micromark";
import { gfmTable, gfmTableHtml } from "micromark-extension-gfm-table";
import { escapeHtml } from "../../../document/escapes.js";

type HtmlExtension = NonNullable<Options["htmlExtensions"]>[number];
type Handle = NonNullable<NonNullable<HtmlExtension["exit"]>["data"]>;

/** Gives the HTML of a stretch of the source. Stretches are asked for in order. */
export type WriteStretch = (start: number, end: number) => string;

/** micromark's time grows faster than its input on some texts, so longer ones are shown as they were typed. */
const LONGEST_FORMATTED = 20_000;
const SECTIONS_BUDGET = 100_000;

const NO_MARKUP = ["htmlFlow", "htmlText", "labelStartImage"];
const NO_LINKS = ["labelStartLink", "labelEnd", "definition", "autolink"];

function toHtml(markdown: string, disabled: string[], extension: HtmlExtension = {}): string {
  return micromark(markdown, {
    extensions: [gfmTable(), { disable: { null: disabled } }],
    htmlExtensions: [gfmTableHtml(), extension],
  })
    .replaceAll("<table>", '<div class="wide" role="group" aria-label="Table" tabindex="0"><table>')
    .replaceAll("</table>", "</table></div>");
}

/** An answer's Markdown as HTML, with its text written by `write`. Raw HTML, images and links stay text. */
export function formatAnswer(answer: string, write: WriteStretch): string {
  if (answer.length > LONGEST_FORMATTED) return `<p class="typed">${write(0, answer.length)}</p>`;
  const data: Handle = function (token): undefined {
    this.raw(write(token.start.offset, token.end.offset));
  };
  // A fence's language would go into an attribute, where the marks of `write` must not.
  const codeFencedFenceInfo: Handle = function (): undefined {
    this.resume();
  };
  // micromark skips a byte order mark without counting it.
  const source = answer.replace(/^\ufeff/, " ");
  const html = toHtml(source, [...NO_MARKUP, ...NO_LINKS], {
    exit: { data, characterEscapeValue: data, codeFencedFenceInfo },
  });
  return html.replace(/<(\/?)h[1-6]>/g, "<$1h3>");
}

/** Formats the hand-added sections of one page. Raw HTML and images stay text; links work. */
export function sectionFormatter(): (markdown: string) => string {
  let budget = SECTIONS_BUDGET;
  return (markdown) => {
    if (markdown.length > Math.min(budget, LONGEST_FORMATTED)) return `<p class="typed">${escapeHtml(markdown)}</p>`;
    budget -= markdown.length;
    return toHtml(markdown, NO_MARKUP).replace(/<(\/?)h1>/g, "<$1h2>");
  };
}
