import type { FeedContent } from "../../document/model.js";
import { idNumber } from "../text/citations.js";

/** The ids that an answer may cite. */
export interface IdIndex {
  /** Each id under its own spelling and under its unpadded one. */
  readonly spellings: ReadonlyMap<string, string>;
  /** The evidence that each claim stands for. */
  readonly claims: ReadonlyMap<string, readonly string[]>;
  readonly evidence: readonly string[];
  readonly positions: ReadonlyMap<string, number>;
}

const cache = new WeakMap<FeedContent, { size: number; index: IdIndex }>();

/** Indexes a document's ids, once. Claims that were taken from its recorded answer do not count. */
export function indexIds(doc: FeedContent): IdIndex {
  const size = doc.evidence.length + doc.claims.length;
  const known = cache.get(doc);
  if (known?.size === size) return known.index;
  const fromAnswer = new Set(doc.answer?.claims);
  const claims = new Map(doc.claims.filter(({ id }) => !fromAnswer.has(id)).map((claim) => [claim.id, claim.evidence]));
  const evidence = doc.evidence.map(({ id }) => id);
  const ids = [...evidence, ...claims.keys()];
  const spellings = new Map([...ids.map((id) => [unpadded(id), id] as const), ...ids.map((id) => [id, id] as const)]);
  const index = { spellings, claims, evidence, positions: new Map(evidence.map((id, position) => [id, position])) };
  cache.set(doc, { size, index });
  return index;
}

/** The document's spelling of an id. */
export function resolveId(index: IdIndex, id: string): string | undefined {
  return index.spellings.get(id) ?? index.spellings.get(unpadded(id));
}

/** The evidence that a cited id stands for: itself, a claim's evidence, or none. */
export function evidenceOf(index: IdIndex, id: string): readonly string[] {
  return index.claims.get(id) ?? (index.positions.has(id) ? [id] : []);
}

/** The evidence ids that are not among `cited`. It copies the stretches between them, which is quick for 9,999. */
export function idsApartFrom(index: IdIndex, cited: ReadonlySet<string>): string[] {
  const gaps = [...cited].flatMap((id) => index.positions.get(id) ?? []).sort((a, b) => b - a);
  if (gaps.length > 16) return index.evidence.filter((id) => !cited.has(id));
  const rest = index.evidence.slice();
  for (const position of gaps) rest.splice(position, 1);
  return rest;
}

function unpadded(id: string): string {
  return id.charAt(0).toUpperCase() + idNumber(id);
}
