import { isTableRule, lineKind, lineMarker } from "@cip-feed/text";

/** A paragraph, heading, list item or table row: the stretch of text that a closing citation covers. */
export interface Line {
  readonly kind: "paragraph" | "heading" | "item" | "header" | "row";
  /** Where its text starts, after any list or heading marker. */
  readonly start: number;
  end: number;
  readonly indent: number;
  /** A blank line comes before it. */
  readonly apart: boolean;
  /** It is set off as a block quotation. */
  readonly quoted: boolean;
}

/** A list that is numbered inside its bold type: "**1. Rent**". */
const BOLD_NUMBER = /^\*\*\d{1,2}[.)] /;
const BOLD_LINE = /^\*\*[^*]{1,80}\*\*:?[\uE000 ]*$/;

/** Splits a masked Markdown text into its lines of content. A paragraph that was wrapped is one line. */
export function readLines(text: string): Line[] {
  const lines: Line[] = [];
  let previousEnd = 0;
  for (const match of text.matchAll(/[^\r\n]+/g)) {
    const raw = match[0].trimEnd();
    if (!raw) continue;
    const apart = /\n[^\n]*\n/.test(text.slice(previousEnd, match.index));
    previousEnd = match.index + raw.length;
    if (/[^\s|:=*_>#+-]/.test(raw)) addLine(lines, text, lineOf(raw, match.index, apart));
    else if (isTableRule(raw)) markHeader(lines);
  }
  return lines;
}

function lineOf(raw: string, offset: number, apart: boolean): Line {
  const unindented = raw.trimStart();
  const marker = lineMarker(unindented);
  const content = unindented.slice(marker.length).trimStart();
  const end = offset + raw.length;
  const indent = raw.length - unindented.length;
  return {
    kind: kindOf(unindented, content),
    start: end - content.length,
    end,
    indent,
    apart,
    quoted: marker.includes(">"),
  };
}

function kindOf(line: string, content: string): Line["kind"] {
  const kind = lineKind(line);
  if (kind === "heading" || kind === "item" || kind === "row") return kind;
  if (BOLD_NUMBER.test(content)) return "item";
  return BOLD_LINE.test(content) && !/[.!?。]\*\*/.test(content) ? "heading" : "paragraph";
}

function addLine(lines: Line[], text: string, line: Line): void {
  const last = lines.at(-1);
  if (!last || line.apart || line.kind !== "paragraph") lines.push(line);
  else if (last.kind === "row" || last.kind === "header") {
    lines.push(text.slice(line.start, line.end).includes("|") ? { ...line, kind: "row" } : line);
  } else if (last.kind !== "heading" && isWrapped(text, last, line)) last.end = line.end;
  else lines.push(line);
}

function isWrapped(text: string, last: Line, line: Line): boolean {
  const ending = text.slice(Math.max(last.start, last.end - 12), last.end);
  const opening = text.slice(line.start, Math.min(line.end, line.start + 40));
  if (/^[^:]{1,38}:\**\s/.test(opening) || /[:：]\**$/.test(ending)) return false;
  return /^[a-z\uE000]/.test(opening) || /(?:,|\b(?:the|a|of|to|and|at|by|on|in|for|from|is|was|with))$/.test(ending);
}

function markHeader(lines: Line[]): void {
  const last = lines.pop();
  if (last) lines.push({ ...last, kind: "header" });
}
