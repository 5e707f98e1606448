import { type EvidenceOptions, evidenceFromData, type FeedDocument, type FeedWarning } from "@feed/core";
import { isDeepFrozen } from "./frozen.js";

/** About 20,000 tokens: room for a hundred records or so beside aggregates that cover every row. */
const PROMPT_BUDGET = { maxBlocks: 400, maxCharacters: 60_000 };

/** A request's data as evidence. It may be shared between requests, so it is only ever copied from. */
export interface DataEvidence {
  readonly document: FeedDocument;
  readonly warnings: readonly FeedWarning[];
}

/** Totals data that cannot change once, however many requests ask about it. An entry goes with its data. */
export class DataEvidenceCache {
  readonly #made = new WeakMap<object, DataEvidence & { readonly settings: string }>();

  /** `publicData` is `dataContext` without its private fields. */
  get(dataContext: unknown, publicData: unknown, options: EvidenceOptions | undefined): DataEvidence {
    const settings = JSON.stringify(options ?? {});
    const known = this.#made.get(dataContext as object);
    if (known?.settings === settings) return known;

    const warnings: FeedWarning[] = [];
    const onWarning = (warning: FeedWarning): number => warnings.push(warning);
    const document = evidenceFromData(publicData, { ...PROMPT_BUDGET, ...options, onWarning });
    if (typeof dataContext === "object" && dataContext !== null && isDeepFrozen(dataContext)) {
      this.#made.set(dataContext, { document, warnings, settings });
    }
    return { document, warnings };
  }
}
