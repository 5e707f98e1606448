import { randomUUID } from "node:crypto";
import { CipError, type ConversationStore } from "@cip/core";
import { callerStore, type ToolsOptions } from "@cip/mcp";
import type { VerifyOptions } from "@feed/core";
import type { ServerContext } from "@modelcontextprotocol/server";

const RECORD_VERSION = 1;

export const DOCUMENT_PREFIX = "feed://documents/";

/** A FEED document that was handed to a caller, with what it takes to judge an answer as its request would. */
export interface ShelvedDocument {
  readonly markdown: string;
  readonly verifyOptions?: VerifyOptions;
  readonly escalationReply?: string;
  readonly disclaimers?: readonly string[];
  readonly scaffoldId?: string;
}

/** Keeps documents in a store, each under an unguessable URI that only its caller can open. */
export class DocumentShelf {
  readonly #store: ConversationStore;
  readonly #identify: ToolsOptions["identify"];

  constructor(store: ConversationStore, identify: ToolsOptions["identify"]) {
    this.#store = store;
    this.#identify = identify;
  }

  /** Resolves to the document's URI. */
  async put(document: ShelvedDocument, context: ServerContext): Promise<string> {
    const uri = DOCUMENT_PREFIX + randomUUID();
    const record = JSON.stringify({ documentVersion: RECORD_VERSION, ...document });
    await callerStore(this.#store, context, this.#identify).commit(uri, record, 0, { signal: context.mcpReq.signal });
    return uri;
  }

  /** Unknown, expired and another caller's are all the same: `undefined`. */
  async get(uri: string, context: ServerContext): Promise<ShelvedDocument | undefined> {
    if (!uri.startsWith(DOCUMENT_PREFIX)) return undefined;
    const stored = await callerStore(this.#store, context, this.#identify).load(uri, { signal: context.mcpReq.signal });
    if (!stored) return undefined;
    const record = JSON.parse(stored.state) as ShelvedDocument & { readonly documentVersion: unknown };
    if (record.documentVersion === RECORD_VERSION) return record;
    throw new CipError("unknown_state_version", "This document was stored by another version of cip-feed.");
  }
}
