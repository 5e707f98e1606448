import { unescapeText } from "../../document/escapes.js";
import { NOTICE_OPENING } from "../../document/vocabulary.js";
import type { PairReader, Paragraph, Syntax } from "./syntax.js";

const PREVIEW = /<span class="preview"[^<>]*>[^<]*<\/span>/g;
const TAG = /<\/?[a-zA-Z!][^<>]*>/g;
const PROSE_ELEMENT = /<(h[1-6]|p|aside|blockquote|li|tr|pre|style|script)(?=[\s>])([^<>]*)>/gi;
const ROW = /<tr(?=[\s>])[^<>]*>/gi;
const DECISION = /<p class=["']decision["']>/;
const COMMENT = /<!--(.*?)(?:-->|$)/gs;

/** Whether a text is a whole HTML page, as opposed to Markdown. */
export function isHtmlPage(text: string): boolean {
  return /^\s*<(?:!doctype html|html|head|body)[\s>]/i.test(text.slice(0, 4096).replace(/<!--[^<]*-->/g, ""));
}

/** FEED as HTML, from this library or the Python one. What a reader of the page sees is what is read. */
export const htmlSyntax: Syntax = {
  isHtml: true,
  paragraphs,
  meta(body: string, reader: PairReader): void {
    for (const { 1: line = "", index } of body.matchAll(COMMENT)) {
      const colon = line.indexOf(":");
      if (colon < 0) reader.ignored(line.trim(), index);
      else reader.pair(line.slice(0, colon).trim(), line.slice(colon + 1).trim(), index);
    }
  },
  fields(body: string, reader: PairReader): void {
    const starts = Array.from(body.matchAll(ROW), ({ index }) => index);
    for (const [position, start] of starts.entries()) {
      const row = body.slice(start, starts[position + 1]);
      const cell = row.search(/<\/t[hd]>\s*<td[\s>]/i);
      if (cell < 0) reader.ignored(textOf(row), start);
      else reader.pair(textOf(row.slice(0, cell)), textOf(row.slice(cell)), start);
    }
  },
  claim(body: string): { text: string; decision?: string } {
    const at = body.search(DECISION);
    if (at < 0) return { text: textOf(body) };
    return { text: textOf(body.slice(0, at)), decision: textOf(body.slice(at)).replace(/^Decision:\s*/, "") };
  },
};

function textOf(html: string): string {
  if (!html.includes("<")) return html.trim();
  return html
    .replace(PREVIEW, "")
    .replace(/<br ?\/?>/gi, "\n")
    .replace(TAG, "")
    .trim();
}

function* paragraphs(prose: string, offset: number): Generator<Paragraph> {
  const unclosed = new Set<string>();
  const openings = new RegExp(PROSE_ELEMENT);
  for (let opening = openings.exec(prose); opening; opening = openings.exec(prose)) {
    const [, name = "", attributes = ""] = opening;
    const start = openings.lastIndex;
    let end = unclosed.has(name) ? -1 : prose.indexOf(`</${name}>`, start);
    if (end < 0) {
      unclosed.add(name);
      end = Math.min(prose.indexOf("<", start) >>> 0, prose.length);
    }
    openings.lastIndex = end;
    const element = name.toLowerCase();
    const text = textOf(prose.slice(start, end).replace(/<\/t[hd]>\s*(?=<t[hd])/gi, " | "));
    if (text !== "" && element !== "style" && element !== "script")
      yield classify(element, attributes, text, offset + opening.index);
  }
}

function classify(element: string, attributes: string, text: string, offset: number): Paragraph {
  const level = Number(/^h(\d)$/.exec(element)?.[1] ?? 0);
  const prefix = level > 0 ? `${"#".repeat(level)} ` : element === "li" ? "- " : "";
  const source = `${prefix}${unescapeText(text).replace(/<(?=[A-Za-z/!?])/g, "&lt;")}\n\n`;
  if (level > 0) return { kind: level === 1 ? "h1" : level === 2 ? "h2" : "h3", text, source, offset };
  if (attributes.includes("feed-tldr"))
    return { kind: "summary", text: text.replace(/^TL;DR\.\s*/, ""), source, offset };
  if (attributes.includes("feed-meta")) return { kind: "byline", text, source, offset };
  return { kind: text.startsWith(NOTICE_OPENING) ? "notice" : "text", text, source, offset };
}
