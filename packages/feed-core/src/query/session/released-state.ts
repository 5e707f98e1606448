import { PrivateNames } from "@cip-feed/text";
import type { EvidenceInput } from "../../feed-document.js";
import { fingerprint } from "../fingerprint.js";
import { contentsOf, numberOf } from "./block-register.js";
import { type ReleasedState, type SessionState, STATE_VERSION } from "./session-state.js";

/** What version 0.1.0 showed a model at most, and so gave ids to. */
export const RELEASED_BUDGET = { maxBlocks: 400, maxCharacters: 60_000 };

async function releasedFingerprint(value: unknown, isPrivate: (key: string) => boolean = () => false): Promise<string> {
  const json = JSON.stringify(value ?? null, (key, item: unknown) =>
    isPrivate(key) ? undefined : typeof item === "bigint" ? String(item) : item,
  );
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(json)));
  return btoa(String.fromCharCode(...digest.subarray(0, 12)))
    .replaceAll("+", "-")
    .replaceAll("/", "_");
}

/** What a state of version 0.1.0 is compared with. */
export interface Present {
  /** The blocks that the data and the scaffold give now. */
  readonly blocks: readonly EvidenceInput[];
  readonly data: unknown;
  readonly privateFields: readonly string[];
  readonly dataFingerprint: string;
}

/** Carries a stored conversation on: a block that it had keeps its id, and none of its ids goes to another block. */
export async function fromReleasedState(
  { ids, supplied }: ReleasedState,
  present: Present,
): Promise<{ state: SessionState; formerBlocks: EvidenceInput[] }> {
  const { blocks, data, privateFields, dataFingerprint } = present;
  const prints = await Promise.all(blocks.map(({ type, fields, note }) => releasedFingerprint([type, fields, note])));
  const contents = contentsOf(blocks);
  const copies = new Map<string, number>();
  const kept = prints.flatMap((print, at) => {
    const copy = copies.get(print) ?? 0;
    copies.set(print, copy + 1);
    const id = ids[`${print}.${copy}`];
    return id === undefined
      ? []
      : [{ id, block: blocks[at] as EvidenceInput, key: fingerprint(contents[at] as string) }];
  });
  const names = new PrivateNames(privateFields);
  const isSameData =
    supplied && supplied.dataFingerprint === (await releasedFingerprint(data, (key) => names.has(key)));
  const state: SessionState = {
    version: STATE_VERSION,
    next: Math.max(0, ...Object.values(ids).map(numberOf)) + 1,
    ids: Object.fromEntries(kept.map(({ key, id }) => [key, id])),
    results: [],
    ...(isSameData && { supplied: { markdown: supplied.markdown, dataFingerprint } }),
  };
  return { state, formerBlocks: kept.map(({ block }) => block) };
}
