/** A conversation as a store keeps it. */
export interface StoredConversation {
  /** How many commits it has had, from 1. */
  readonly revision: number;
  /** Versioned JSON text. A store does not look inside. */
  readonly state: string;
}

/** Keeps conversations between turns. When it is out of reach it throws a retryable `store_unavailable`. */
export interface ConversationStore {
  load(id: string, options?: { readonly signal?: AbortSignal }): Promise<StoredConversation | undefined>;
  /**
   * Writes `state` if the conversation is still at `baseRevision` (0 for a new one), atomically.
   * Resolves to false, and writes nothing, if another commit came first.
   */
  commit(
    id: string,
    state: string,
    baseRevision: number,
    options?: { readonly signal?: AbortSignal },
  ): Promise<boolean>;
  delete(id: string, options?: { readonly signal?: AbortSignal }): Promise<void>;
}
