import { escapeHtml, LONGEST_FORMATTED, markdownToHtml } from "@cip-feed/text/html";

const SECTIONS_BUDGET = 100_000;

/** Formats the hand-added sections of one page. Raw HTML and images stay text; links work. */
export function sectionFormatter(): (markdown: string) => string {
  let budget = SECTIONS_BUDGET;
  return (markdown) => {
    if (markdown.length > Math.min(budget, LONGEST_FORMATTED)) return `<p class="typed">${escapeHtml(markdown)}</p>`;
    budget -= markdown.length;
    const write = (start: number, end: number): string => escapeHtml(markdown.slice(start, end));
    return markdownToHtml(markdown, { write, links: true, topHeading: 2 });
  };
}
