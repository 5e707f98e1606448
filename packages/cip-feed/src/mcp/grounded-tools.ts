import { type ConversationStore, MemoryStore } from "@cip/core";
import { CipTools, type ToolDefinition, type ToolsOptions } from "@cip/mcp";
import type { McpServer, RegisteredTool } from "@modelcontextprotocol/server";
import type { z } from "zod";
import type { GroundedCIP } from "../grounded/grounded-cip.js";
import type { GroundedResult } from "../grounded/grounded-result.js";
import { addAnswerView } from "./answer-view.js";
import { addDocumentResource } from "./document-resource.js";
import { DocumentShelf } from "./document-shelf.js";
import { EvidenceTools } from "./evidence-tools.js";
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
 * `CipTools` for grounded answers. A server's first tool brings `verify_answer`, the FEED documents and the view with it.
 * Make one for the life of the process.
 */
export class GroundedTools {
  readonly #grounded: GroundedCIP;
  readonly #options: ToolsOptions;
  readonly #shelf: DocumentShelf;
  readonly #answering: CipTools<GroundedResult>;
  readonly #hosted: CipTools<HostResult>;
  readonly #verifyTool: VerifyTool;
  readonly #evidenceTools: EvidenceTools;
  readonly #equipped = new WeakSet<McpServer>();
  readonly #equippedForHosts = new WeakSet<McpServer>();

  constructor(grounded: GroundedCIP, options: GroundedToolsOptions = {}) {
    this.#grounded = grounded;
    this.#options = options;
    this.#shelf = new DocumentShelf(
      options.documentStore ?? options.store ?? new MemoryStore(DOCUMENTS_IN_MEMORY),
      options.identify,
    );
    this.#answering = new CipTools(grounded, {
      ...options,
      extension: groundedReply(this.#shelf, options.allowRaw === true),
    });
    const { store } = this.#answering;
    this.#hosted = new CipTools(hostRunner(grounded), { ...options, store, extension: hostReply(this.#shelf) });
    this.#verifyTool = new VerifyTool(grounded, this.#shelf, options);
    this.#evidenceTools = new EvidenceTools(grounded, this.#hosted, this.#shelf, options.onError);
  }

  /** Adds a tool whose answer is checked against the rules and the data before the caller gets it. */
  addTool<Input extends z.ZodObject>(server: McpServer, definition: ToolDefinition<Input>): RegisteredTool {
    return this.#equip(server, this.#answering.addTool(server, definition));
  }

  /**
   * Adds a tool of host mode: it calls no model, and returns the instructions and the evidence for the client's own.
   * A server's first brings `query`, `calculate` and, where there are sources, `search`.
   * It advises and cannot enforce, since the client decides what the person sees.
   */
  addHostTool<Input extends z.ZodObject>(server: McpServer, definition: ToolDefinition<Input>): RegisteredTool {
    const tool = this.#hosted.addTool(server, definition);
    if (!this.#equippedForHosts.has(server)) this.#evidenceTools.addTo(server);
    this.#equippedForHosts.add(server);
    return this.#equip(server, tool);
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
    addAnswerView(server, this.#options.onError);
    return tool;
  }
}
