import { createHash } from "node:crypto";
import type { ConversationStore } from "@cip/core";
import type { ServerContext } from "@modelcontextprotocol/server";

/** Names whoever made a request. Callers with the same name, or with none, can use each other's ids. */
export type IdentifyCaller = (context: ServerContext) => string | undefined;

const authenticatedClient: IdentifyCaller = (context) => context.http?.authInfo?.clientId;

/**
 * The part of a store that belongs to one caller. Keys are hashes of caller and id, so another caller's id is
 * simply not found, and a copy of the store gives away no id.
 */
export function callerStore(
  store: ConversationStore,
  context: ServerContext,
  identify: IdentifyCaller = authenticatedClient,
): ConversationStore {
  const caller = identify(context) ?? null;
  const key = (id: string): string =>
    createHash("sha256")
      .update(JSON.stringify([caller, id]))
      .digest("base64url");
  return {
    load: (id, options) => store.load(key(id), options),
    commit: (id, state, baseRevision, options) => store.commit(key(id), state, baseRevision, options),
    delete: (id, options) => store.delete(key(id), options),
  };
}
