/** What a line of Markdown is. A `rule` has no words: a thematic break, an underline, or a quote's empty line. */
export type LineKind = "prose" | "item" | "heading" | "row" | "fence" | "rule";

const LINE_START =
  /^[ \t>]*(?:((?:[-*+•]|\d{1,3}[.)])[ \t])|(#{1,6}[ \t])|(\|)|(`{3,}(?![^`\n]*`)|~{3})|((?:[-=*_]{3,}[ \t]*)?\r?\n))/;
const KINDS: readonly LineKind[] = ["item", "heading", "row", "fence", "rule"];
const UNDECIDED = /^[ \t>]*(?:[-=*_]*[ \t]*\r?|[+•]|\d{1,3}[.)]?|#{1,6}|`{1,2}|`{3,}[^`\n]*|~{1,2})$/;
const MARKER = /^(?:>[ \t]*|(?:[-*+•]|\d{1,3}[.)]|#{1,6})[ \t]+){1,16}/;

/** The kind of the line that `text` begins. */
export function lineKind(text: string): LineKind {
  if (opensWithLetter(text)) return "prose";
  const match = LINE_START.exec(text);
  return match ? (KINDS.find((_, index) => match[index + 1] !== undefined) ?? "prose") : "prose";
}

/** Most lines do, and are prose with no marks. */
export function opensWithLetter(text: string): boolean {
  const lowerCase = text.charCodeAt(0) | 0x20;
  return lowerCase >= 0x61 && lowerCase <= 0x7a;
}

/** Whether more of the line could still change its kind. */
export function isUndecided(text: string): boolean {
  return UNDECIDED.test(text);
}

/** The quote, list and heading marks that open a line. They are layout, and no part of its first sentence. */
export function lineMarker(text: string): string {
  return MARKER.exec(text)?.[0] ?? "";
}
