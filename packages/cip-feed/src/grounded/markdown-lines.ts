import { stripCitations } from "@feed/core";

const PREFIX = /^([ \t>]*)(?:(#{1,6}[ \t]+)|((?:[-*+•]|(\d{1,9})[.)])[ \t]+))?/;
const TABLE_RULE = /^(?=.*\|)(?=.*-)[-|: \t\r]+$/;
const LEAD_IN = /[:：][*_\s]{0,8}$/;

/** A line of a Markdown block, with its place in the block's structure. Removal edits it in place. */
export interface Line {
  readonly index: number;
  /** `rule` is the line of dashes under a table's header. */
  kind: "blank" | "heading" | "item" | "row" | "rule" | "text";
  /** Indentation and the heading's or list's marker. */
  prefix: string;
  body: string;
  /** Where `body` starts in the block, and how long it was. */
  readonly bodyStart: number;
  readonly length: number;
  readonly isLeadIn: boolean;
  /** The list item that it stands under, or its table's header. */
  parent?: Line;
  /** Shared by the items of one numbered list. */
  list?: { readonly first: number };
  dropped: boolean;
}

/** Splits a block into lines and finds which belongs to which. */
export function readLines(block: string): Line[] {
  const texts = block.split("\n");
  const lines: Line[] = [];
  const openItems: { line: Line; indent: number }[] = [];
  let header: Line | undefined;
  let offset = 0;

  for (const [index, text] of texts.entries()) {
    const [prefix = "", indent = "", heading, marker, number] = PREFIX.exec(text) ?? [];
    const body = text.slice(prefix.length);
    const kind = heading ? "heading" : marker ? "item" : body.trim() === "" ? "blank" : "text";
    const isLeadIn = LEAD_IN.test(stripCitations(body));
    const bodyStart = offset + prefix.length;
    const line: Line = { index, kind, prefix, body, bodyStart, length: body.length, isLeadIn, dropped: false };
    const continues = kind === "text" && lines.at(-1)?.kind !== "blank";
    lines.push(line);
    offset += text.length + 1;

    if (header && text.includes("|")) {
      Object.assign(line, { kind: TABLE_RULE.test(text) ? "rule" : "row", parent: header });
      continue;
    }
    header = text.includes("|") && TABLE_RULE.test(texts[index + 1] ?? "") ? line : undefined;
    if (header) line.kind = "row";
    if (kind === "blank") continue;

    let sibling: Line | undefined;
    while (!continues && (openItems.at(-1)?.indent ?? -1) >= indent.length) sibling = openItems.pop()?.line;
    line.parent = openItems.at(-1)?.line;
    if (number) line.list = sibling?.list ?? { first: Number(number) };
    if (line.kind === "item") openItems.push({ line, indent: indent.length });
  }
  return lines;
}
