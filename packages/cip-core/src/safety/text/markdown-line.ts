/** What a line of Markdown is. A `rule` has no words: a thematic break, an underline, or a quote's empty line. */
export type LineKind = "prose" | "item" | "heading" | "row" | "fence" | "rule";

const LINE_START =
  /^[ \t>]*(?:((?:[-*+•]|\d{1,3}[.)])[ \t])|(#{1,6}[ \t])|(\|)|(`{3,}(?![^`\n]*`)|~{3})|((?:[-=*_]{3,}[ \t]*)?\r?\n))/;
const KINDS: readonly LineKind[] = ["item", "heading", "row", "fence", "rule"];
const UNDECIDED = /^[ \t>]*(?:[-=*_]*[ \t]*\r?|[+•]|\d{1,3}[.)]?|#{1,6}|`{1,2}|`{3,}[^`\n]*|~{1,2})$/;
const MARKER = /^(?:>[ \t]*|(?:[-*+•]|\d{1,3}[.)]|#{1,6})[ \t]+){1,16}/;

/** The kind of the line that `text` begins. */
export function lineKind(text: string): LineKind {
  const match = LINE_START.exec(text);
  return match ? (KINDS.find((_, index) => match[index + 1] !== undefined) ?? "prose") : "prose";
}

/** Whether more of the line could still change its kind. */
export function isUndecided(text: string): boolean {
  return UNDECIDED.test(text);
}

/** The quote, list and heading marks that open a line. They are layout, and no part of its first sentence. */
export function lineMarker(text: string): string {
  return MARKER.exec(text)?.[0] ?? "";
}
