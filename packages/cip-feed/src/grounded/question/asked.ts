import type { EvidenceSession } from "@feed/core";
import type { Part } from "./queries-for.js";
import type { Reading } from "./read-question.js";

/** A question as code read it, with the evidence that can answer it. */
export interface Asked {
  readonly question: string;
  readonly reading: Reading | undefined;
  readonly parts: readonly Part[];
  readonly session: EvidenceSession;
}

/** A symbol keeps the session out of a request that is logged as JSON. */
const ASKED = Symbol.for("cip-feed.asked");

/** The `context` of a provider's request. */
export function contextFor(asked: Asked): unknown {
  return { [ASKED]: asked };
}

/** What `contextFor` was given, or nothing where the request is not a grounded one. */
export function askedIn(context: unknown): Asked | undefined {
  return (context as { [ASKED]?: Asked } | undefined)?.[ASKED];
}
