import { MAX_BLOCKS } from "../../document/limits.js";
import type { Evidence } from "../../document/model.js";
import type { EvidenceInput, FeedDocument } from "../../feed-document.js";
import { fingerprint } from "../fingerprint.js";

/** How many ids of blocks that are gone a conversation remembers, in case those blocks come back. */
const REMEMBERED_IDS = 500;

/** The ids that a conversation has given. */
export interface KnownIds {
  /** The number that the next new block gets. */
  readonly next: number;
  /** By the fingerprint of each block's content, oldest first. */
  readonly ids: Readonly<Record<string, string>>;
}

/** What makes each of some blocks the same block in another call or turn. Two equal records are two facts. */
export function contentsOf(blocks: readonly EvidenceInput[]): string[] {
  const copies = new Map<string, number>();
  return blocks.map(({ type, fields, provenance }) => {
    const content = JSON.stringify([type, fields, provenance?.result, provenance?.formulas, provenance?.passage]);
    copies.set(content, (copies.get(content) ?? 0) + 1);
    return `${content}${copies.get(content)}`;
  });
}

/**
 * Adds blocks to a document. Each gets the id that it had in earlier turns, and a new block one that no other has had,
 * so that a citation in the history never comes to mean something else.
 */
export class BlockRegister {
  /** Whether a block was left out because the document has all the blocks that the format allows. */
  isFull = false;
  readonly #document: FeedDocument;
  readonly #byContent = new Map<string, Evidence>();
  readonly #ids: Map<string, string>;
  readonly #inUse: Set<number>;
  readonly #reserved = new Set<number>();
  #next: number;

  constructor(document: FeedDocument, { next, ids }: KnownIds) {
    this.#document = document;
    this.#inUse = new Set(document.evidence.map(({ id }) => numberOf(id)));
    this.#ids = new Map(Object.entries(ids));
    this.#next = next;
  }

  /** Gives the blocks with their ids. One that the document has is not added again. */
  add(blocks: readonly EvidenceInput[]): Evidence[] {
    const contents = contentsOf(blocks);
    return blocks.flatMap(
      (block, at) => this.#byContent.get(contents[at] as string) ?? this.#addNew(block, contents[at] as string),
    );
  }

  /** Whether the ids that some blocks had are still free for them. */
  canRestore(blocks: readonly Evidence[]): boolean {
    const contents = contentsOf(blocks);
    return blocks.every(
      ({ id }, at) => !this.#inUse.has(numberOf(id)) || this.#byContent.get(contents[at] as string)?.id === id,
    );
  }

  /** Keeps ids from new blocks, as long as there are others. */
  reserve(ids: readonly string[]): void {
    for (const id of ids) this.#reserved.add(numberOf(id));
  }

  has(id: string): boolean {
    return this.#inUse.has(numberOf(id));
  }

  known(): KnownIds {
    const kept = [...this.#ids].slice(-Math.max(REMEMBERED_IDS, this.#byContent.size));
    return { next: this.#next, ids: Object.fromEntries(kept) };
  }

  #addNew(block: EvidenceInput, content: string): Evidence[] {
    this.isFull ||= this.#document.evidence.length >= MAX_BLOCKS;
    if (this.isFull) return [];
    const key = fingerprint(content);
    const earlier = block.id ?? this.#ids.get(key);
    const added = this.#document.addEvidence({ ...block, id: earlier && !this.has(earlier) ? earlier : this.#newId() });
    this.#inUse.add(numberOf(added.id));
    this.#byContent.set(content, added);
    this.#ids.delete(key);
    this.#ids.set(key, added.id);
    return [added];
  }

  /** After the format's last id the numbers start again, where the oldest are. */
  #newId(): string {
    const take = (): number => ((this.#next++ - 1) % MAX_BLOCKS) + 1;
    let number = take();
    while (this.#inUse.has(number) || (this.#reserved.has(number) && this.#next <= MAX_BLOCKS)) number = take();
    const id = `E${String(number).padStart(3, "0")}`;
    if (this.#next > MAX_BLOCKS) for (const [key, held] of this.#ids) if (held === id) this.#ids.delete(key);
    return id;
  }
}

export function numberOf(id: string): number {
  return Number(id.slice(1));
}
