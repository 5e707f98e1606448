import { splitSentences } from "@cip-feed/text";
import { type Line, singleSpaced } from "./lines.js";
import { markdownTableAt } from "./tables/markdown-tables.js";
import type { Table } from "./tables/table.js";
import { amountTableAt, spacedTableAt } from "./tables/text-tables.js";

/** A heading, a sentence or a list item. Offsets index the source's text. */
export interface Prose {
  /** A `lead-in` ends in a colon, and heads the paragraph, list or table that follows it. */
  readonly kind: "heading" | "lead-in" | "sentence";
  readonly text: string;
  readonly start: number;
  readonly end: number;
  /** Of a heading, from 1. */
  readonly level?: number;
}

/** What a page is made of. A `break` ends a paragraph or a list. */
export type Part = Prose | { readonly kind: "table"; readonly table: Table } | { readonly kind: "break" };

/** Plain text has no marks for headings, so those that we guess rank below all of Markdown's. */
export const GUESSED_LEVEL = 7;
const MAX_HEADING_LENGTH = 100;
/** Text without stops, such as a transcript, is cut at about the length of a long sentence. */
const PIECE = /\S.{0,600}(?=\s|$)|\S{1,600}/gs;

/** Cuts the lines of a page into headings, sentences and tables. */
export function* partsOf(source: string, lines: readonly Line[]): Generator<Part> {
  let run: Line[] = [];
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] as Line;
    const table = markdownTableAt(lines, at) ?? spacedTableAt(lines, at) ?? amountTableAt(lines, at);
    const part = table ? ({ kind: "table", table } as const) : ownLine(line, run.at(-1), lines[at + 1]);
    if (!part) {
      run.push(line);
      continue;
    }
    yield* sentencesOf(source, run);
    yield part;
    run = [];
    if (table) at = table.to - 1;
  }
  yield* sentencesOf(source, run);
}

/** A line that is no part of the running text round it. */
function ownLine(line: Line, previous: Line | undefined, next: Line | undefined): Part | undefined {
  const { text } = line;
  if (text === "") return { kind: "break" };
  if (text.length > MAX_HEADING_LENGTH || text.startsWith("#")) return undefined;
  if (previous && !/[.!?:]$/.test(previous.text)) return undefined;
  const words = singleSpaced(text.replace(/^[-*+•] |\*\*/g, ""));
  if (/^(?:={3,}|-{3,})$/.test(next?.text ?? "") && /\p{L}/u.test(text)) {
    return { ...line, text: words, kind: "heading", level: next?.text.startsWith("=") ? 1 : 2 };
  }
  if (words.endsWith(":")) return { ...line, text: words, kind: "lead-in" };
  const isCapitals = /\p{Lu}{4}/u.test(text) && !/\p{Ll}|[.,]$/u.test(text) && !/\p{Ll}/u.test(next?.text[0] ?? "");
  // A short line that opens a paragraph was not wrapped, if the next begins with a capital.
  const isShort = !previous && /^\p{Lu}[\p{L} '’&-]{2,38}\p{L}$/u.test(text) && /^\p{Lu}.{40}/u.test(next?.text ?? "");
  const isHeading = isCapitals || isShort || /^\*\*[^*]+[^*.]\*\*$/.test(text);
  return isHeading
    ? { ...line, text: words.replace(/^\d{1,2}\. /, ""), kind: "heading", level: GUESSED_LEVEL }
    : undefined;
}

function* sentencesOf(source: string, run: readonly Line[]): Generator<Prose> {
  const offset = run[0]?.start ?? 0;
  for (const { kind, marker, text, start } of splitSentences(source.slice(offset, run.at(-1)?.end ?? offset))) {
    if (kind === "fence" || !/[\p{L}\p{N}]/u.test(text)) continue;
    const level = kind === "heading" ? marker.replace(/[^#]/g, "").length : undefined;
    for (const { 0: piece, index } of text.matchAll(PIECE)) {
      const from = offset + start + index;
      const prose = { text: singleSpaced(piece), start: from, end: from + piece.length };
      yield level ? { ...prose, kind: "heading", level } : { ...prose, kind: "sentence" };
    }
  }
}
