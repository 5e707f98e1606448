import { createHash } from "node:crypto";
import { CipError } from "@cip/core";

const STATE_VERSION = 1;

/** What grounding keeps from one turn of a conversation to the next. It holds nothing that a model said. */
export interface GroundingState {
  readonly version: typeof STATE_VERSION;
  /** The id that each block was given, by its fingerprint, oldest first. */
  readonly ids: Readonly<Record<string, string>>;
  /** A document that the caller supplied, as Markdown. It stays until the data differs from `dataFingerprint`. */
  readonly supplied?: { readonly markdown: string; readonly dataFingerprint: string };
}

/** Reads a result's `runnerState`. One of another version is refused, since its ids could be misread. */
export function readGroundingState(stored: unknown): GroundingState {
  if (stored === undefined || stored === null) return { version: STATE_VERSION, ids: {} };
  if ((stored as Partial<GroundingState>).version === STATE_VERSION) return stored as GroundingState;
  throw new CipError(
    "unknown_state_version",
    "This conversation's evidence ids were stored by another version of cip-feed. Upgrade, or start a new conversation.",
  );
}

/** A short name for a JSON value, the same before and after the value was stored. */
export function fingerprint(value: unknown): string {
  const json = JSON.stringify(value ?? null, (_key, item: unknown) => (typeof item === "bigint" ? String(item) : item));
  return createHash("sha256").update(json).digest("base64url").slice(0, 16);
}
