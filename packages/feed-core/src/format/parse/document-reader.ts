import { unescapeText } from "../../document/escapes.js";
import { describeMalformedId } from "../../document/id-register.js";
import { isTooLarge, MAX_BLOCKS, TOO_LARGE, TOO_MANY_BLOCKS } from "../../document/limits.js";
import type { Claim, Evidence, FeedContent } from "../../document/model.js";
import { quote } from "../../document/quote.js";
import { ID_PATTERNS } from "../../document/vocabulary.js";
import { readClaim, readEvidence } from "./blocks.js";
import { type HeadSources, isPartEscaped, readHead } from "./head.js";
import { htmlSyntax, isHtmlPage } from "./html-syntax.js";
import { markdownSyntax } from "./markdown-syntax.js";
import { type Marker, MarkerScanner } from "./markers.js";
import { Outline } from "./outline.js";
import type { Problems } from "./problems.js";
import type { Syntax } from "./syntax.js";

/** All that could be read of a text, with the offset at which each part of it starts. */
export interface Reading {
  readonly content: FeedContent;
  readonly offsets: Readonly<Record<"claims" | "findings" | "evidence", readonly number[]>>;
  readonly hasNotice: boolean;
  readonly hasEnd: boolean;
}

const BLOCK_KINDS: ReadonlySet<string> = new Set(["EVIDENCE", "CLAIM", "META", "SECTION", "VIEW"]);
const NO_HEADER = 'This is not a FEED document: it has no <!-- FEED:DOC version="0.2" --> marker';

/**
 * Reads a text in one pass and goes on after a problem, so that all of them can be reported.
 * Gives nothing for a text that is no FEED document at all, or is over a limit.
 */
export function readDocument(text: string, problems: Problems): Reading | undefined {
  if (!isTooLarge(text)) return new DocumentReader(text, problems).read();
  problems.error("document_too_large", TOO_LARGE, 0);
  return undefined;
}

class DocumentReader {
  readonly #text: string;
  readonly #problems: Problems;
  readonly #syntax: Syntax;
  readonly #outline: Outline;
  readonly #claims: Claim[] = [];
  readonly #evidence: Evidence[] = [];
  readonly #offsets = { claims: [] as number[], evidence: [] as number[] };
  readonly #ids = new Set<string>();
  readonly #usualKeys: string[] = [];
  #header: Marker | undefined;
  #meta: HeadSources["meta"];
  #hasEnd = false;

  constructor(text: string, problems: Problems) {
    this.#text = text;
    this.#problems = problems;
    this.#syntax = isHtmlPage(text) ? htmlSyntax : markdownSyntax;
    this.#outline = new Outline(this.#syntax.isHtml);
  }

  read(): Reading | undefined {
    const scanner = new MarkerScanner(this.#text, !this.#syntax.isHtml, this.#problems);
    let open: Marker | undefined;
    let readTo = 0;
    for (let marker = scanner.next(); marker; marker = scanner.next()) {
      if (open) this.#close(open, marker);
      else this.#readProse(readTo, marker.start);
      if (marker.closing && !open)
        this.#error("mismatched_block", `This closes a ${marker.kind} block that was never opened.`, marker);
      open = !marker.closing && BLOCK_KINDS.has(marker.kind) ? marker : undefined;
      if (!marker.closing && !open) this.#readLoneMarker(marker);
      readTo = marker.end;
      if (this.#claims.length > MAX_BLOCKS || this.#evidence.length > MAX_BLOCKS) {
        this.#error("too_many_blocks", TOO_MANY_BLOCKS, marker);
        return undefined;
      }
    }
    if (!this.#header) this.#problems.error("no_header", this.#describeNoHeader(), 0);
    if (!this.#header && readTo === 0) return undefined;
    if (open) this.#close(open, undefined);
    else this.#readProse(readTo, this.#text.length);
    return this.#finish();
  }

  #describeNoHeader(): string {
    if (this.#text.trim() === "") return `${NO_HEADER}. It is empty.`;
    return this.#text.includes("<!-- FEED:DOC") ? `${NO_HEADER} outside a code fence.` : `${NO_HEADER}.`;
  }

  #readProse(start: number, end: number): void {
    const prose = this.#text.slice(start, end);
    if (prose === "\n\n") return;
    for (const paragraph of this.#syntax.paragraphs(prose, start)) this.#outline.add(paragraph);
  }

  #readLoneMarker(marker: Marker): void {
    if (marker.kind === "END") this.#hasEnd = true;
    else if (marker.kind !== "DOC")
      this.#problems.warning("unknown_marker", `The marker ${quote(marker.kind)} is ignored.`, marker.start);
    else if (this.#header)
      this.#error("duplicate_header", "This is a second DOC marker. Keep one document in a file.", marker);
    else this.#header = marker;
  }

  /** Reads a block up to the next marker, whether or not that is the one that should close it. */
  #close(open: Marker, next: Marker | undefined): void {
    if (!next?.closing) {
      const cause = next ? "before the next marker" : "before the text ends. Was the file cut short?";
      this.#error("unclosed_block", `This block has no <!-- /FEED:${open.kind} --> ${cause}${next ? "." : ""}`, open);
    } else if (next.kind !== open.kind) {
      this.#error("mismatched_block", `This closes ${next.kind}, but the open block is ${open.kind}.`, next);
    }
    const body = this.#text.slice(open.end, next?.start);
    if (open.kind === "EVIDENCE") {
      this.#offsets.evidence.push(open.start);
      this.#evidence.push(
        readEvidence(this.#admit(open, "E"), open, body, this.#syntax, this.#problems, this.#usualKeys),
      );
    } else if (open.kind === "CLAIM") {
      this.#offsets.claims.push(open.start);
      this.#claims.push(readClaim(this.#admit(open, "C"), open, body, this.#syntax));
    } else if (open.kind === "SECTION") {
      const { before = "end", source = body.trim(), escaped } = open.attributes;
      const plain = (text: string): string => (escaped === "true" ? unescapeText(text) : text);
      this.#outline.addSection(plain(before), plain(source));
    } else if (open.kind === "META") {
      if (this.#meta) this.#error("duplicate_header", "This is a second META block. Merge it with the first.", open);
      this.#meta ??= { body, offset: open.end };
    }
  }

  #admit(marker: Marker, letter: "E" | "C"): string {
    const id = marker.attributes.id?.trim() ?? "";
    const known = this.#ids.size;
    this.#ids.add(id);
    if (!ID_PATTERNS[letter].test(id)) this.#error("malformed_id", describeMalformedId(id, letter), marker);
    else if (this.#ids.size === known)
      this.#error("duplicate_id", `${id} is already in use. Give each block its own id.`, marker);
    this.#outline.reachBlock(id, letter === "E");
    return id;
  }

  #finish(): Reading {
    const [outline, header] = [this.#outline, this.#header];
    outline.reach("end");
    const head = readHead({ header, meta: this.#meta, shown: outline.head }, this.#syntax, this.#problems);
    for (const [index, { id, evidence }] of this.#claims.entries()) {
      for (const cited of evidence.filter((item) => !item.startsWith("E") || !this.#ids.has(item))) {
        const message = `${id} rests on ${quote(cited)}, which is not among the evidence.`;
        this.#problems.error("missing_evidence", message, this.#offsets.claims[index] as number);
      }
    }
    const isEscaped = this.#syntax.isHtml || isPartEscaped(header, "findings");
    const findings = outline.findings.map(({ text }) => (isEscaped ? unescapeText(text) : text));
    return {
      content: { ...head, claims: this.#claims, findings, evidence: this.#evidence, sections: outline.sections },
      offsets: { ...this.#offsets, findings: outline.findings.map(({ offset }) => offset) },
      hasNotice: outline.head.notice !== undefined,
      hasEnd: this.#hasEnd,
    };
  }

  #error(code: string, message: string, marker: Marker): void {
    this.#problems.error(code, message, marker.start);
  }
}
