import { type Fence, fenceFinder } from "@cip-feed/text";
import type { Problems } from "./problems.js";

/** A `<!-- FEED:… -->` comment. `end` is exclusive. */
export interface Marker {
  readonly kind: string;
  readonly closing: boolean;
  readonly start: number;
  readonly end: number;
  readonly attributes: Attributes;
}

/** The attributes that the format knows. Others are ignored. */
export type Attributes = Partial<Record<(typeof ATTRIBUTE_NAMES)[number], string>>;

const ATTRIBUTE_NAMES = [
  "id",
  "type",
  "confidence",
  "evidence",
  "decision",
  "escaped",
  "version",
  "grounding",
  "before",
  "source",
  "provenance",
] as const;
const NO_ATTRIBUTES: Attributes = {};

// Nearly all markers of a large document are these two, as a library wrote them.
const USUAL_OPENING = /<!-- FEED:EVIDENCE id="(\w+)" type="(\w+)" confidence="(\w+)" -->/y;
const USUAL_CLOSING = /<!-- \/FEED:EVIDENCE -->/y;

const OPENING = /<!--\s*(\/?)FEED:([A-Za-z]+)/y;
const ENDING = /-->|<!--/g;
const ATTRIBUTE = /(?<![\w-])([\w-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|[“”]([^“”]*)[“”]|([^\s"']+))/g;

/** Finds the markers of a text in one pass. One in a code fence or a code span is text. */
export class MarkerScanner {
  readonly #text: string;
  readonly #problems: Problems;
  readonly #fenceAt: (offset: number) => Fence | undefined;
  #at = 0;

  constructor(text: string, hasFences: boolean, problems: Problems) {
    this.#text = text;
    this.#problems = problems;
    this.#fenceAt = fenceFinder(hasFences ? text : "");
  }

  next(): Marker | undefined {
    for (;;) {
      const start = this.#text.indexOf("<", this.#at);
      if (start < 0) return undefined;
      const fence = this.#fenceAt(start);
      const marker = fence ? undefined : this.#markerAt(start);
      this.#at = marker?.end ?? fence?.end ?? start + 1;
      if (marker) return marker;
      if (fence?.closed === false && this.#text.includes("FEED:", start)) {
        const message = "This code fence is never closed, so the markers after it are text. Close it.";
        this.#problems.error("unclosed_fence", message, fence.start);
      }
    }
  }

  #markerAt(start: number): Marker | undefined {
    const text = this.#text;
    if (text[start - 1] === "`") return undefined;
    USUAL_CLOSING.lastIndex = USUAL_OPENING.lastIndex = start;
    if (USUAL_CLOSING.test(text)) {
      return { kind: "EVIDENCE", closing: true, start, end: USUAL_CLOSING.lastIndex, attributes: NO_ATTRIBUTES };
    }
    const usual = USUAL_OPENING.exec(text);
    if (!usual) return this.#anyMarkerAt(start);
    const attributes = { id: usual[1], type: usual[2], confidence: usual[3] };
    return { kind: "EVIDENCE", closing: false, start, end: USUAL_OPENING.lastIndex, attributes };
  }

  #anyMarkerAt(start: number): Marker | undefined {
    OPENING.lastIndex = start;
    const opening = OPENING.exec(this.#text);
    if (!opening) return undefined;
    ENDING.lastIndex = OPENING.lastIndex;
    const ending = ENDING.exec(this.#text);
    if (ending?.[0] !== "-->") {
      this.#problems.error("unclosed_marker", "This marker does not end with -->. Was the file cut short?", start);
      return undefined;
    }
    const attributes = readAttributes(this.#text.slice(OPENING.lastIndex, ending.index));
    return {
      kind: (opening[2] as string).toUpperCase(),
      closing: opening[1] === "/",
      start,
      end: ENDING.lastIndex,
      attributes,
    };
  }
}

function readAttributes(written: string): Attributes {
  const attributes: Attributes = {};
  if (written.length <= 1) return attributes;
  for (const [, name = "", double, single, curly, bare] of written.matchAll(ATTRIBUTE)) {
    const known = ATTRIBUTE_NAMES.find((candidate) => candidate === name.toLowerCase());
    if (known) attributes[known] ??= double ?? single ?? curly ?? bare;
  }
  return attributes;
}
