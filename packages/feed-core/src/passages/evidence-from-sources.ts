import type { Grounding } from "../document/grounding.js";
import { MAX_BLOCKS } from "../document/limits.js";
import { quote } from "../document/quote.js";
import { FeedError } from "../errors.js";
import { FeedDocument } from "../feed-document.js";
import { joinedToFit } from "./join-passages.js";
import type { Passage } from "./passage.js";
import { PassageIndex } from "./passage-index.js";
import { passagesOf } from "./passages-of.js";
import type { Source } from "./source.js";

/** Settings of `evidenceFromSources`. */
export interface SourcesOptions {
  /** Default: the title of a single source, or `"Sources"`. */
  readonly title?: string;
  readonly author?: string;
  readonly created?: string;
  /** Default `"strict"`. */
  readonly grounding?: Grounding;
  /**
   * The answer that is to be checked. Where the sources have more than 9,999 passages, those that share its words and
   * figures are kept. Without it, neighbouring passages are joined until they fit.
   */
  readonly about?: string;
}

const OPTIONS: readonly string[] = ["title", "author", "created", "grounding", "about"];

/**
 * Makes a document of sources, with a block for each sentence, list item and table row. It calls no model.
 *
 * @throws FeedError `invalid_source`, `source_too_large` over 32 MiB of text, `invalid_option`.
 */
export function evidenceFromSources(sources: readonly Source[], options: SourcesOptions = {}): FeedDocument {
  const unknown = Object.keys(options).find((name) => !OPTIONS.includes(name));
  if (unknown) throw new FeedError("invalid_option", `Unknown option ${quote(unknown)}. Use: ${OPTIONS.join(", ")}.`);
  const { about, ...head } = options;
  const passages = passagesOf(sources);
  const ownTitle = sources.length === 1 ? passages[0]?.provenance.passage.title : undefined;
  const document = new FeedDocument({ ...head, title: head.title ?? ownTitle ?? "Sources" });
  for (const passage of withinLimit(passages, about)) document.addEvidence(passage);
  return document;
}

function withinLimit(passages: readonly Passage[], about: string | undefined): readonly Passage[] {
  if (passages.length <= MAX_BLOCKS) return passages;
  if (about === undefined) return joinedToFit(passages, MAX_BLOCKS);
  // One passage of each source stays, so that a citation of it still names something.
  const firsts = passages.filter(
    ({ provenance }, index) => provenance.passage.source !== passages[index - 1]?.provenance.passage.source,
  );
  const best = new PassageIndex(passages).search(about, Math.max(MAX_BLOCKS - firsts.length, MAX_BLOCKS >> 1));
  const kept = new Set([...new Set([...best, ...firsts])].slice(0, MAX_BLOCKS));
  return passages.filter((passage) => kept.has(passage));
}
