import type { PassagePlace } from "../document/provenance.js";
import { pagesOf } from "./lines.js";
import { Outline } from "./outline.js";
import { GUESSED_LEVEL, type Part, partsOf } from "./page-parts.js";
import { type Passage, prosePassage } from "./passage.js";
import { type CheckedSource, checkedSources, type Source } from "./source.js";
import { hasRunOfAmounts } from "./tables/cells.js";
import { rowPassages } from "./tables/row-passages.js";
import { scaleOfCaption } from "./tables/scale.js";

/**
 * Cuts sources into sentences, list items and table rows, each with its source, headings and position.
 *
 * @throws FeedError `invalid_source`, `source_too_large` over 32 MiB of text.
 */
export function passagesOf(sources: readonly Source[]): Passage[] {
  return checkedSources(sources).flatMap((source, index) => [...passagesOfSource(source, index + 1)]);
}

function* passagesOfSource({ text: written, ...names }: CheckedSource, position: number): Generator<Passage> {
  // One character for another, so that offsets still index the source.
  const text = written.replace(/\r(?!\n)/g, "\n").replaceAll("\u00a0", " ");
  const pages = pagesOf(text);
  const outline = new Outline();
  let tableCount = 0;
  for (const [index, lines] of pages.entries()) {
    const page: PassagePlace = { source: position, ...names, ...(pages.length > 1 && { page: index + 1 }) };
    const parts = [...partsOf(text, lines)];
    const scales = captionScales(parts);
    for (const part of parts) {
      const headings = outline.enter(part);
      const place = headings.length > 0 ? { ...page, headings } : page;
      if (part.kind === "table") {
        const name = `s${position}.t${++tableCount}`;
        yield* rowPassages(part.table, { name, place, scale: scales.get(part) });
      } else if (part.kind !== "break") {
        const scale = scales.get(part);
        yield prosePassage(part.text, { ...place, start: part.start, end: part.end, ...(scale && { scale }) });
      }
    }
  }
}

/**
 * The scale of each table of a page, read as one or not: that of the last caption above it, or else of the first one below it.
 * A caption that has served a table reaches no further than the next heading.
 */
function captionScales(parts: readonly Part[]): Map<Part, number> {
  const scales = new Map<Part, number>();
  let scale: number | undefined;
  let hasServed = false;
  let waiting: Part | undefined;
  for (const part of parts) {
    if (part.kind === "break") continue;
    if (part.kind === "table") {
      if (scale) scales.set(part, scale);
      waiting = scale ? undefined : part;
      hasServed = true;
      continue;
    }
    if (part.level && part.level < GUESSED_LEVEL && hasServed) [scale, waiting] = [undefined, undefined];
    const named = scaleOfCaption(part.text);
    if (named && waiting) scales.set(waiting, named);
    if (named) [scale, hasServed, waiting] = [named, waiting !== undefined, undefined];
    if (scale && hasRunOfAmounts(part.text)) scales.set(part, scale);
  }
  return scales;
}
