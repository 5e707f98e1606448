import type { CipResult, ConversationStore, RunOptions } from "@cip/core";
import type { ContentBlock, ServerContext, ToolAnnotations } from "@modelcontextprotocol/server";
import type { z } from "zod";
import type { IdentifyCaller } from "./caller-store.js";

/** What all the tools of a server share. */
export interface ToolsOptions {
  /** Data that is the same for every caller, for tools with no `getData`. It is not copied into conversations. */
  readonly data?: unknown;
  /** Promises that `data` never changes, so that it is read once and not for each call. Default false. */
  readonly readOnce?: boolean;
  /** Where conversations are kept. Default: bounded memory. Replicas need a shared store. */
  readonly store?: ConversationStore;
  readonly maxHistoryTurns?: number;
  /** A policy in plain English for every call. A caller's goes on top of it; `allowRelaxation` governs both. */
  readonly policy?: string;
  /** Lets a caller's `policy` drop a scaffold's disclaimers and prohibited actions, if the domain does. Default false. */
  readonly allowRelaxation?: boolean;
  /** Lets a caller ask for the data, less its private fields, with `raw`. Default false. */
  readonly allowRaw?: boolean;
  /** Whom conversations belong to. Default: the authenticated `clientId`. Under OAuth, name the user instead. */
  readonly identify?: IdentifyCaller;
  /** Gets each failure in full, for the server's log. The caller gets a message that gives nothing away. */
  readonly onError?: (error: unknown) => void;
}

/** One tool. Beside its own arguments it takes `question`, `conversation_id`, `policy`, and so on. */
export interface ToolDefinition<Input extends z.ZodObject = z.ZodObject> {
  /** Scaffolds that list this name under `applicability.tools` are chosen first. */
  readonly name: string;
  readonly title?: string;
  readonly description: string;
  /** Make it once, outside the function that builds a server: it is compiled at first use. */
  readonly inputSchema?: Input;
  /** Fetches the data on each turn. Return `undefined` to go on with the data of the conversation's last turn. */
  readonly getData?: (args: z.output<Input> & { readonly question: string }, context: ServerContext) => unknown;
  /** Settings for every run of this tool. A caller's `scaffold_id` replaces `scaffoldId`. */
  readonly runOptions?: Pick<RunOptions, "scaffoldId" | "selection" | "instructions" | "evaluators" | "onViolation">;
  /** Default: read-only. */
  readonly annotations?: ToolAnnotations;
}

/** A tool's result: text for a model to read, and the same as fields. */
export interface ToolReply {
  readonly content: readonly ContentBlock[];
  readonly structuredContent: Readonly<Record<string, unknown>>;
  /** For the client's own code. Hosts do not show it to their model. */
  readonly _meta?: Record<string, unknown>;
}

/** What it takes to come back to a turn, on any replica. It is JSON. */
export interface TurnReference {
  readonly conversationId: string;
  readonly tool: string;
  /** Set where `getData` gave prepared data or a database's table, which no store holds, and must be asked again. */
  readonly arguments?: unknown;
}

/** Adds what a particular runner's results hold to the tools' replies. */
export interface ReplyExtension<Result extends CipResult> {
  /** The added fields of the structured content. Make them optional: a `raw` reply has none. */
  readonly outputShape: z.ZodRawShape;
  /** The `_meta` of each tool. */
  readonly toolMeta?: Record<string, unknown>;
  /** Options of this runner's own, for every run. */
  readonly runOptions?: object;
  /** Runs before the turn is committed, so a failure here leaves the conversation as it was. */
  extend(reply: ToolReply, result: Result, context: ServerContext, turn: TurnReference): ToolReply | Promise<ToolReply>;
}
