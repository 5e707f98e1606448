import { fill } from "./mask.js";

const OPENS_STATEMENT = /(?:^|\n|[.!?:\]][*_"”)]{0,3}\s|[。！？：])[\s*_>#•("“-]*$/;
const CLOSES_LINE = /^[*_"”).!。 \t]*(?:\r?\n|$)/;
const ENDS_IN_STOP = /[.!?][*_"”)]*$/;
/** Left behind, the number of a list item would be read as a figure. */
const ITEM_NUMBER = /(?<=(?:^|\n)[ \t>]*)\d{1,9}[.)][ \t]+$/;
const LOOKAROUND = 24;

/**
 * Blanks the passages that no model wrote. One counts only where it stands as whole statements,
 * so that "Costs 3." exempts nothing of "Costs 3.5 million".
 */
export function maskExempt(text: string, passages: readonly string[]): string {
  const longestFirst = passages.map((passage) => passage.trim()).sort((a, b) => b.length - a.length);
  return longestFirst.filter(Boolean).reduce(maskPassage, text);
}

function maskPassage(text: string, passage: string): string {
  const ranges: { start: number; end: number }[] = [];
  for (let start = text.indexOf(passage); start >= 0; start = text.indexOf(passage, start + passage.length)) {
    const end = start + passage.length;
    const before = (start > LOOKAROUND ? "x" : "") + text.slice(Math.max(0, start - LOOKAROUND), start);
    const after = text.slice(end, end + LOOKAROUND) + (end + LOOKAROUND < text.length ? "x" : "");
    const closes =
      CLOSES_LINE.test(after) ||
      /[。！？]$/.test(passage) ||
      (ENDS_IN_STOP.test(passage.slice(-8)) && /^[*_"”)]*\s/.test(after));
    if (closes && OPENS_STATEMENT.test(before))
      ranges.push({ start: start - (ITEM_NUMBER.exec(before)?.[0].length ?? 0), end });
  }
  return fill(text, ranges, "\n");
}
