import { type ConversationStore, MemoryStore } from "@cip/core";
import { CipTools, type ToolDefinition, type ToolsOptions } from "@cip/mcp";
import type { McpServer, RegisteredTool } from "@modelcontextprotocol/server";
import type { z } from "zod";
import type { GroundedCIP } from "../grounded/grounded-cip.js";
import type { GroundedResult } from "../grounded/grounded-result.js";
import { addDocumentResource } from "./document-resource.js";
import { DocumentShelf } from "./document-shelf.js";
import { groundedReply } from "./grounded-reply.js";
import { hostReply } from "./host-reply.js";
import { type HostResult, hostRunner } from "./host-runner.js";
import { VerifyTool } from "./verify-tool.js";

const DOCUMENTS_IN_MEMORY = { maxConversations: 2000, maxBytes: 64 * 2 ** 20 };

/** What all the grounded tools of a server share. */
export interface GroundedToolsOptions extends ToolsOptions {
  /** Where FEED documents are kept. Default: `store` if one is given, else bounded memory of their own. */
  readonly documentStore?: ConversationStore;
}

/**
 * `CipTools` for grounded answers. A server's first tool brings `verify_answer` and the FEED documents with it.
 * Make one for the life of the process.
 */
export class GroundedTools {
  readonly #grounded: GroundedCIP;
  readonly #options: ToolsOptions;
  readonly #shelf: DocumentShelf;
  readonly #answering: CipTools<GroundedResult>;
  readonly #hosted: CipTools<HostResult>;
  readonly #verifyTool: VerifyTool;
  readonly #equipped = new WeakSet<McpServer>();

  constructor(grounded: GroundedCIP, options: GroundedToolsOptions = {}) {
    this.#grounded = grounded;
    this.#options = options;
    this.#shelf = new DocumentShelf(
      options.documentStore ?? options.store ?? new MemoryStore(DOCUMENTS_IN_MEMORY),
      options.identify,
    );
    this.#answering = new CipTools(grounded, { ...options, extension: groundedReply(this.#shelf) });
    const { store } = this.#answering;
    this.#hosted = new CipTools(hostRunner(grounded), { ...options, store, extension: hostReply(this.#shelf) });
    this.#verifyTool = new VerifyTool(grounded, this.#shelf, options);
  }

  /** Adds a tool whose answer is checked against the rules and the data before the caller gets it. */
  addTool<Input extends z.ZodObject>(server: McpServer, definition: ToolDefinition<Input>): RegisteredTool {
    return this.#equip(server, this.#answering.addTool(server, definition));
  }

  /**
   * Adds a tool of host mode: it calls no model, and returns the instructions and the evidence for the client's own.
   * It advises and cannot enforce, since the client decides what the person sees.
   */
  addHostTool<Input extends z.ZodObject>(server: McpServer, definition: ToolDefinition<Input>): RegisteredTool {
    return this.#equip(server, this.#hosted.addTool(server, definition));
  }

  /** Offers each scaffold as a resource and as a prompt. */
  addScaffolds(server: McpServer): void {
    this.#answering.addScaffolds(server, this.#grounded.cip.registry);
  }

  #equip(server: McpServer, tool: RegisteredTool): RegisteredTool {
    if (this.#equipped.has(server)) return tool;
    this.#equipped.add(server);
    this.#verifyTool.addTo(server);
    addDocumentResource(server, this.#shelf, this.#options.onError);
    return tool;
  }
}
