import { LRUCache } from "lru-cache";
import { CipError } from "../errors.js";
import { wholeNumber } from "../llm/whole-number.js";
import type { ConversationStore, StoredConversation } from "./store.js";

/** The bounds of a `MemoryStore`. Past either, the conversation that was used longest ago is dropped. */
export interface MemoryStoreOptions {
  /** Default 10,000. */
  readonly maxConversations?: number;
  /** Of all ids and states together, as UTF-8. Default 256 MiB. */
  readonly maxBytes?: number;
}

/** Keeps conversations in this process, within a bound on their number and their size. */
export class MemoryStore implements ConversationStore {
  readonly #conversations: LRUCache<string, StoredConversation>;

  constructor({ maxConversations = 10_000, maxBytes = 256 * 2 ** 20 }: MemoryStoreOptions = {}) {
    this.#conversations = new LRUCache({
      max: wholeNumber("maxConversations", maxConversations, 1),
      maxSize: wholeNumber("maxBytes", maxBytes, 1),
    });
  }

  async load(id: string): Promise<StoredConversation | undefined> {
    return this.#conversations.get(id);
  }

  async commit(id: string, state: string, baseRevision: number): Promise<boolean> {
    if ((this.#conversations.peek(id)?.revision ?? 0) !== baseRevision) return false;
    const size = utf8Length(id) + utf8Length(state);
    const { maxSize } = this.#conversations;
    if (size > maxSize) {
      throw new CipError(
        "conversation_too_large",
        `The conversation takes ${size} bytes and its store holds ${maxSize}. Give it less data, or raise maxBytes.`,
      );
    }
    this.#conversations.set(id, { revision: baseRevision + 1, state }, { size: Math.max(size, 1) });
    return true;
  }

  async delete(id: string): Promise<void> {
    this.#conversations.delete(id);
  }
}

function utf8Length(text: string): number {
  return /\P{ASCII}/u.test(text) ? new TextEncoder().encode(text).length : text.length;
}
