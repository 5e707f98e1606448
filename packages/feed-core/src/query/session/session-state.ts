import type { Evidence } from "../../document/model.js";
import { isRecord } from "../../document/shapes.js";
import { FeedError } from "../../errors.js";
import type { KnownIds } from "./block-register.js";

export const STATE_VERSION = 2;
/** The newest results are kept, up to this many characters of JSON. A model can ask for an older one again. */
const KEPT_CHARACTERS = 60_000;

/** The blocks of one call. `tool` is `overview` for what was shown of data that the conversation cannot store. */
export interface KeptResult {
  readonly tool: string;
  /** Tells a user's tool from one of ours with the same name. */
  readonly isOwnTool?: true;
  readonly input?: unknown;
  readonly blocks: readonly Evidence[];
}

/** What grounding keeps from one turn of a conversation to the next. It holds no rows, and no answer of a model. */
export interface SessionState extends KnownIds {
  readonly version: typeof STATE_VERSION;
  readonly today?: string;
  /** Oldest first. */
  readonly results: readonly KeptResult[];
  /** A document that the caller supplied, as Markdown. It stays until the data differs from `dataFingerprint`. */
  readonly supplied?: { readonly markdown: string; readonly dataFingerprint: string };
}

/** The state of version 0.1.0. Its fingerprints are SHA-256. */
export interface ReleasedState {
  readonly version: 1;
  readonly ids: Readonly<Record<string, string>>;
  readonly supplied?: SessionState["supplied"];
}

/** A state of an unknown version is refused, since its ids could be misread. */
export function readState(stored: unknown): SessionState | ReleasedState {
  if (stored === undefined || stored === null) return { version: STATE_VERSION, next: 1, ids: {}, results: [] };
  if (isRecord(stored) && isRecord(stored.ids)) {
    const isCurrent =
      stored.version === STATE_VERSION && Array.isArray(stored.results) && Number.isInteger(stored.next);
    if (isCurrent || stored.version === 1) return stored as unknown as SessionState | ReleasedState;
  }
  throw new FeedError(
    "unknown_state_version",
    "This conversation's evidence ids were stored by another version of cip-feed. Upgrade, or start a new conversation.",
  );
}

/** The newest of some results that a state has room for. Of two calls that are the same, the later counts. */
export function resultsToKeep(results: readonly KeptResult[]): KeptResult[] {
  const seen = new Set<string>();
  let left = KEPT_CHARACTERS;
  const kept = results.toReversed().filter((result) => {
    const call = JSON.stringify([result.tool, result.input]);
    const size = JSON.stringify(result).length;
    if (seen.has(call) || size > left || result.blocks.length === 0) return false;
    seen.add(call);
    left -= size;
    return true;
  });
  return kept.reverse();
}
