import { lazy } from "../lazy.js";

/** What a line of Markdown is. A `rule` has no words: a thematic break, an underline, or a quote's empty line. */
export type LineKind = "prose" | "item" | "heading" | "row" | "fence" | "rule";

const BULLET = "[-*+–·•◦▪‣●○■]";
/** A line that opens with "412." gives a figure, and is no item of so long a list. */
const NUMBER = String.raw`1?\p{Nd}{1,2}`;
const ITEM_MARK = String.raw`(?:${BULLET}|${NUMBER}[.)]|\(${NUMBER}\)|[a-z]\))[ \t]|${NUMBER}[、）]|[•◦▪・①-⑳]`;
// An emoji opens an item too, but is part of its text, since a rule may forbid it.
const EMOJI = String.raw`(?![©®™])\p{Extended_Pictographic}`;
const LINE_START = new RegExp(
  String.raw`^[ \t>]*(?:(${ITEM_MARK}|${EMOJI})|(#{1,6}[ \t])|(\|)|(\x60{3,}(?![^\x60\n]*\x60)|~{3})|((?:[-=*_]{3,}[ \t]*)?\r?\n))`,
  "u",
);
const KINDS: readonly LineKind[] = ["item", "heading", "row", "fence", "rule"];
// `\p{Cs}` is the first half of a character that a chunk cut in two.
const undecided = lazy(
  () =>
    new RegExp(
      String.raw`^[ \t>]*(?:[-=*_]*[ \t]*\r?|${BULLET}|${NUMBER}[.)]?|\((?:${NUMBER}\)?)?|[a-z]\)?|#{1,6}|\x60{1,2}|\x60{3,}[^\x60\n]*|~{1,2})\p{Cs}?$`,
      "u",
    ),
);
const MARKER = new RegExp(String.raw`^(?:(?:>|${ITEM_MARK}|#{1,6}[ \t])[ \t]*){1,16}(?:\[[ xX]\] )?`, "u");
// A capital, or bold type in a script with no capitals, tells a label from the rest of a wrapped sentence.
const LABEL_TEXT = String.raw`(?:(?:\*\*)?\p{Lu}|\*\*\p{Lo})[\p{L}\p{M}\p{N} *()/&-]{0,30}`;
const LABEL = new RegExp(`^${LABEL_TEXT}(?::[ *]|：)`, "u");
const unfinishedLabel = lazy(() => new RegExp(String.raw`^(?:\*{0,2}|${LABEL_TEXT}:?)\p{Cs}?$`, "u"));

/** The kind of the line that `text` begins. A rule is known only by its line break, so a whole line should keep it. */
export function lineKind(text: string): LineKind {
  if (opensWithWord(text)) return "prose";
  const match = LINE_START.exec(text);
  return match ? (KINDS.find((_, index) => match[index + 1] !== undefined) ?? "prose") : "prose";
}

/** Most lines do, and are prose with no marks. "a)" is no word. */
export function opensWithWord(text: string): boolean {
  const lowerCase = text.charCodeAt(0) | 0x20;
  return lowerCase >= 0x61 && lowerCase <= 0x7a && text[1] !== ")";
}

/** Whether more of the line could still change its kind. */
export function isUndecided(text: string): boolean {
  return undecided().test(text);
}

/** Whether a line begins like "Rent: $900" or "**Rent:** $900". */
export function opensWithLabel(text: string): boolean {
  return LABEL.test(text);
}

/** Whether more of the line could still give it a label. */
export function mayBecomeLabel(text: string): boolean {
  return unfinishedLabel().test(text);
}

/** The quote, list and heading marks that open a line. They are layout, and no part of its first sentence. */
export function lineMarker(text: string): string {
  return opensWithWord(text) ? "" : (MARKER.exec(text)?.[0] ?? "");
}

/** Whether a line is the dashes under a table's header. */
export function isTableRule(line: string): boolean {
  return /^[-|:>\s]+$/.test(line) && line.includes("|") && line.includes("-");
}

/** The cells of a table's row. */
export function tableCells(row: string): string[] {
  const inner = row.trim().replace(/^\||(?<!\\)\|$/g, "");
  return inner.split(/(?<!\\)\|/).map((cell) => cell.trim().replaceAll("\\|", "|"));
}
