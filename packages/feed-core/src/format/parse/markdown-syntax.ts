import { fenceFinder } from "@cip-feed/text";
import { NOTICE_OPENING } from "../../document/vocabulary.js";
import type { PairReader, Paragraph, Syntax } from "./syntax.js";

const HEADING = /^ {0,3}(#{1,6})(?:[ \t\u00a0]|$)/;
const NOTICE = new RegExp(`^[>\\s*_]*${NOTICE_OPENING}`);
const SUMMARY = /^\*\*TL;DR[.:]?\*\*:?/;
const ASIDE = /^(?:-{3,}$|<!--)/;
const DECISION = /(?:^|\n)[ \t]*[-*] \*\*Decision:\*\*/;
const USUAL_LABEL = /\n\*\*\[E\d+\]\*\*\n/y;
const LABEL_OR_BULLET = /^(?:\*\*\[E\d+\]\*\*|\[E\d+\]$|[-*+] )\s*/;

/** FEED as Markdown. */
export const markdownSyntax: Syntax = {
  isHtml: false,
  paragraphs,
  meta: readLines,
  fields: readLines,
  claim(body: string): { text: string; decision?: string } {
    const line = DECISION.exec(body);
    if (!line) return { text: body.trim() };
    return { text: body.slice(0, line.index).trim(), decision: body.slice(line.index + line[0].length).trim() };
  },
};

function indexOrEnd(text: string, sought: string, from: number): number {
  const end = text.indexOf(sought, from);
  return end < 0 ? text.length : end;
}

function readLines(body: string, reader: PairReader): void {
  let colon = -1;
  USUAL_LABEL.lastIndex = 0;
  USUAL_LABEL.test(body);
  for (let start = USUAL_LABEL.lastIndex, end = 0; start < body.length; start = end + 1) {
    end = indexOrEnd(body, "\n", start);
    if (colon < start) colon = indexOrEnd(body, ":", start);
    // A line that opens with a letter has no label, bullet or indent to take off.
    if (colon < end && body.charCodeAt(start) >= 97) {
      reader.pair(body.slice(start, colon).trim(), body.slice(colon + 1, end).trim(), start);
    } else if (end > start) {
      readDecoratedLine(body.slice(start, end), start, reader);
    }
  }
}

function readDecoratedLine(written: string, offset: number, reader: PairReader): void {
  const line = written.trim().replace(LABEL_OR_BULLET, "");
  if (line === "") return;
  const colon = line.indexOf(":");
  if (colon < 0) reader.ignored(line, offset);
  else reader.pair(line.slice(0, colon).trim(), line.slice(colon + 1).trim(), offset);
}

/** Splits at blank lines and around headings, but never inside a code fence. */
function* paragraphs(prose: string, offset: number): Generator<Paragraph> {
  const fenceAt = fenceFinder(prose);
  let opened = -1;
  let ended = true;
  for (let start = 0, end = 0; start < prose.length; start = end + 1) {
    end = fenceAt(start)?.end ?? indexOrEnd(prose, "\n", start);
    const line = prose.slice(start, end);
    const isBlank = line.trim() === "";
    const isHeading = HEADING.test(line);
    if (!isBlank && (ended || isHeading)) {
      if (opened >= 0) yield classify(prose.slice(opened, start), offset + opened);
      opened = start;
    }
    ended = isBlank || isHeading;
  }
  if (opened >= 0) yield classify(prose.slice(opened), offset + opened);
}

function classify(source: string, offset: number): Paragraph {
  const text = source.trim();
  const heading = HEADING.exec(source);
  if (heading) {
    const level = (heading[1] as string).length;
    return { kind: level === 1 ? "h1" : level === 2 ? "h2" : "h3", text: text.slice(level).trim(), source, offset };
  }
  if (SUMMARY.test(text)) return { kind: "summary", text: text.replace(SUMMARY, "").trim(), source, offset };
  return { kind: NOTICE.test(text) ? "notice" : ASIDE.test(text) ? "aside" : "text", text, source, offset };
}
