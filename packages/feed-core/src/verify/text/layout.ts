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

const MARKER =
  /^([ \t]*)(?:> ?){0,8}(?:(#{1,6}[ \t]+(?:\d{1,2}[.)] )?)|((?:[-*+–][ \t]|[•◦▪·・]|\(?\d{1,3}[.)][ \t]|\d{1,3}[、）]|(?=\*\*\d{1,2}[.)] ))[ \t]*(?:\[[ xX]\] )?))?/;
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
    else if (raw.includes("|") && raw.includes("-")) markHeader(lines);
  }
  return lines;
}

function lineOf(raw: string, offset: number, apart: boolean): Line {
  const [marker = "", indent = "", heading, item] = MARKER.exec(raw) ?? [];
  const content = raw.slice(marker.length).trimStart();
  const end = offset + raw.length;
  return {
    kind: kindOf(content, heading, item),
    start: end - content.length,
    end,
    indent: indent.length,
    apart,
    quoted: marker.includes(">"),
  };
}

function kindOf(content: string, heading: string | undefined, item: string | undefined): Line["kind"] {
  if (heading !== undefined) return "heading";
  if (item !== undefined) return "item";
  if (content.startsWith("|")) return "row";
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
