import { type DataCheck, evidenceFromData, evidenceFromSources, type FeedDocument, type Source } from "@feed/core";
import { MAX_BLOCKS } from "@feed/core/kit";
import type { LoadedData } from "../kit/data-options.js";
import { warn } from "../kit/warn.js";

/** What an answer is checked against. */
export interface Evidence {
  readonly doc: FeedDocument;
  /** It was made here of sources or data, so the answer's writer never saw its ids. */
  readonly isMade: boolean;
  /** How the document compares with the data that it was made of, where both were given. */
  readonly dataCheck?: DataCheck;
}

/** What a user has in place of a document. */
export interface Material {
  readonly sources?: readonly Source[];
  readonly data?: LoadedData;
}

/** A document of sources, data or both. `about` is the answer, where there is only one. */
export function evidenceOf({ sources, data }: Material, about?: string): Evidence {
  const passages = sources && evidenceFromSources(sources, { about });
  if (!data) return { doc: passages as FeedDocument, isMade: true };
  const maxBlocks = Math.max(1, MAX_BLOCKS - (passages?.evidence.length ?? 0));
  const doc = evidenceFromData(data.data, { ...data.evidenceOptions, maxBlocks, onWarning: warn });
  for (const { id, ...passage } of passages?.evidence ?? []) doc.addEvidence(passage);
  return { doc, isMade: true };
}
