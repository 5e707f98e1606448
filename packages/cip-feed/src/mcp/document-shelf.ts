import { randomUUID } from "node:crypto";
import { CipError, type ConversationStore } from "@cip/core";
import { callerStore, ToolError, type ToolsOptions, type TurnReference } from "@cip/mcp";
import type { VerifyOptions } from "@feed/core";
import type { ServerContext } from "@modelcontextprotocol/server";
import { seal, unseal } from "./seal.js";

const RECORD_VERSION = 1;
/** Each lost commit is another call's win, and a request has fewer calls than this. */
const MAX_ATTEMPTS = 32;

export const DOCUMENT_PREFIX = "feed://documents/";

/** A FEED document that was handed to a caller, with what it takes to judge an answer as its request would. */
export interface ShelvedDocument {
  readonly markdown: string;
  readonly verifyOptions?: VerifyOptions;
  readonly escalationReply?: string;
  readonly disclaimers?: readonly string[];
  readonly scaffoldId?: string;
  /** Set for the evidence of host mode, which grows with each call of the client's model. */
  readonly request?: HostRequest;
}

/** A question that a client's model is answering, and what its calls have used up. */
export interface HostRequest {
  readonly turn: TurnReference;
  readonly calls: number;
  readonly characters: number;
}

type StoredDocument = Omit<ShelvedDocument, "request"> & {
  readonly documentVersion: unknown;
  readonly request?: string;
};

export function unknownDocument(): ToolError {
  return new ToolError(
    "unknown_document",
    "No such document; it may have expired. Ask the question again for a new one.",
  );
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
    await this.#commit(uri, document, 0, context);
    return uri;
  }

  /** Unknown, expired and another caller's are all the same: `undefined`. */
  async get(uri: string, context: ServerContext): Promise<ShelvedDocument | undefined> {
    return (await this.#load(uri, context))?.document;
  }

  /** `change` runs again if another call changed the document first. */
  async update(
    uri: string,
    context: ServerContext,
    change: (document: ShelvedDocument) => ShelvedDocument,
  ): Promise<void> {
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const stored = await this.#load(uri, context);
      if (!stored) throw unknownDocument();
      if (await this.#commit(uri, change(stored.document), stored.revision, context)) return;
    }
    throw new CipError("conversation_conflict", "Other calls kept changing this document.", { retryable: true });
  }

  #commit(uri: string, document: ShelvedDocument, revision: number, context: ServerContext): Promise<boolean> {
    // It names a conversation and may hold a tool's arguments. The store never sees the URI, so it cannot read them.
    const request = document.request && seal(document.request, uri);
    const record = JSON.stringify({ documentVersion: RECORD_VERSION, ...document, request });
    return callerStore(this.#store, context, this.#identify).commit(uri, record, revision, {
      signal: context.mcpReq.signal,
    });
  }

  async #load(
    uri: string,
    context: ServerContext,
  ): Promise<{ document: ShelvedDocument; revision: number } | undefined> {
    if (!uri.startsWith(DOCUMENT_PREFIX)) return undefined;
    const stored = await callerStore(this.#store, context, this.#identify).load(uri, { signal: context.mcpReq.signal });
    if (!stored) return undefined;
    const { documentVersion, request, ...rest } = JSON.parse(stored.state) as StoredDocument;
    if (documentVersion === RECORD_VERSION) {
      const opened = request === undefined ? undefined : (unseal(request, uri) as HostRequest);
      return { document: { ...rest, request: opened }, revision: stored.revision };
    }
    throw new CipError("unknown_state_version", "This document was stored by another version of cip-feed.");
  }
}
