import { NodeHtmlMarkdown, type TranslatorConfigFactory, type TranslatorConfigObject } from "node-html-markdown";
import { FeedError } from "../../errors.js";
import { singleSpaced } from "../lines.js";
import type { NamedSource } from "../source.js";

type Element = Parameters<TranslatorConfigFactory>[0]["node"];

const MAX_LENGTH = 8 * 2 ** 20;
const MAX_SPAN = 50;
const UNREAD = ["script", "style", "noscript", "template", "svg", "img", "nav", "title"];
const NO_ESCAPE = [/(?!)/g, ""] as const;
const TEXT_NODE = 3;

const TRANSLATORS: TranslatorConfigObject = {
  a: (): object => ({}),
  sup: ({ node }) => ({ content: superscript(node), recurse: false }),
  // A table that holds tables or headings lays out a page.
  table: ({ node }) =>
    node.querySelector("table, h1, h2, h3")
      ? { surroundingNewlines: 2 }
      : { content: tableText(node), surroundingNewlines: 2, recurse: false, preserveIfEmpty: true },
};

/** A page as Markdown, without its scripts, pictures, menus and link addresses. */
export function readHtml(html: string): NamedSource {
  if (html.length > MAX_LENGTH) throw new FeedError("file_too_large", "its HTML is over the limit of 8 MiB. Split it.");
  const converter = new NodeHtmlMarkdown(
    { ignore: UNREAD, globalEscape: NO_ESCAPE, lineStartEscape: NO_ESCAPE, bulletMarker: "-" },
    TRANSLATORS,
  );
  const text = converter.translate(html.replace(/^\s*<!doctype[^>]*>/i, ""));
  const title = /<title[^<>]*>([^<]{1,300})</i.exec(html)?.[1] ?? /^# (.{1,200})$/m.exec(text)?.[1];
  return { text, title: title && singleSpaced(converter.translate(title)) };
}

/** A footnote's number must not become a digit of the figure before it. */
function superscript(node: Element): string {
  const text = singleSpaced(node.textContent ?? "");
  if (!/\d/.test(text)) return text;
  const isPower = /^[23]$/.test(text) && /(?:\b|\d)(?:[ckm]?m|ft|in)$/.test(node.previousSibling?.textContent ?? "");
  return isPower ? (text === "2" ? "²" : "³") : `[^${text.replace(/[()[\]]/g, "")}]`;
}

/** Markdown has no spans, so a cell is repeated in each column and row that it spans. */
function tableText(table: Element): string {
  const rows = [...table.querySelectorAll("tr")] as Element[];
  const grid = rows.map((): string[] => []);
  for (const [top, row] of rows.entries()) {
    let left = 0;
    for (const cell of [...row.querySelectorAll("td, th")] as Element[]) {
      while (grid[top]?.[left] !== undefined) left++;
      const text = singleSpaced(textOf(cell)).replaceAll("|", "\\|");
      const width = spanOf(cell, "colspan");
      for (const cells of grid.slice(top, top + spanOf(cell, "rowspan"))) {
        // A label that spans the table heads the rows below it, and is no value of any column.
        for (let step = 0; step < width; step++) cells[left + step] = left === 0 && step > 0 ? "" : text;
      }
    }
  }
  const lines = grid.filter((cells) => cells.some(Boolean)).map((cells) => `| ${cells.join(" | ")} |`);
  const caption = table.querySelector("caption") as Element | null;
  const [head = "", ...body] = lines;
  const rule = head && `|${" --- |".repeat(grid[0]?.length || 1)}`;
  return [caption ? `${singleSpaced(textOf(caption))}\n` : "", head, rule, ...body].filter(Boolean).join("\n");
}

function spanOf(cell: Element, attribute: string): number {
  return Math.min(MAX_SPAN, Math.max(1, Number.parseInt(cell.getAttribute(attribute) ?? "", 10) || 1));
}

function textOf(node: Element): string {
  if (node.nodeType === TEXT_NODE) return node.textContent ?? "";
  const tag = node.tagName?.toLowerCase() ?? "";
  if (UNREAD.includes(tag)) return "";
  if (tag === "sup") return superscript(node);
  const text = ([...node.childNodes] as Element[]).map(textOf).join("");
  if (/^(?:s|del|strike)$/.test(tag)) return `~~${text}~~`;
  return /^(?:br|p|div|li)$/.test(tag) ? ` ${text} ` : text;
}
