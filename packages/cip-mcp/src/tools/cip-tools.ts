import { randomUUID } from "node:crypto";
import {
  type CIP,
  type CipResult,
  Conversation,
  type ConversationStore,
  MemoryStore,
  omitPrivateFields,
  type Runner,
  type RunOptions,
  type ScaffoldRegistry,
  TurnQueue,
} from "@cip/core";
import type {
  CallToolResult,
  McpServer,
  RegisteredTool,
  ServerContext,
  StandardSchemaWithJSON,
} from "@modelcontextprotocol/server";
import type { z } from "zod";
import { addScaffoldPrompts } from "../scaffolds/scaffold-prompts.js";
import { addScaffoldResources } from "../scaffolds/scaffold-resources.js";
import { callerStore } from "./caller-store.js";
import { Progress } from "./progress.js";
import { ToolError, toToolError } from "./tool-error.js";
import type { ReplyExtension, ToolDefinition, ToolReply, ToolsOptions } from "./tool-options.js";
import { answerReply, rawReply } from "./tool-reply.js";
import { inputSchemaFor, outputSchemaFor, type StandardArguments } from "./tool-schemas.js";

const CONVERSATIONS_IN_MEMORY = { maxConversations: 5000, maxBytes: 64 * 2 ** 20 };

const UUID = /^[\da-f-]{36}$/;

interface Call {
  readonly tool: ToolDefinition;
  readonly args: StandardArguments;
  readonly context: ServerContext;
  readonly progress: Progress;
}

/**
 * Adds tools that answer through a runner to an `McpServer`. Make one for the life of the process: over HTTP a
 * server lasts for one request, and this is what remembers conversations.
 */
export class CipTools<Result extends CipResult = CipResult> {
  /** Where the conversations are. Give it to another `CipTools` to share them. */
  readonly store: ConversationStore;
  readonly #runner: Runner<Result> & Partial<Pick<CIP, "privateFields" | "maskPersonalData">>;
  readonly #options: ToolsOptions;
  readonly #extension: ReplyExtension<Result> | undefined;
  readonly #outputSchema: StandardSchemaWithJSON;
  readonly #turns = new TurnQueue();

  constructor(runner: Runner<Result>, options: ToolsOptions & { readonly extension?: ReplyExtension<Result> } = {}) {
    this.#runner = runner;
    this.#options = options;
    this.#extension = options.extension;
    this.store = options.store ?? new MemoryStore(CONVERSATIONS_IN_MEMORY);
    this.#outputSchema = outputSchemaFor(options.extension?.outputShape);
  }

  /** Adds a tool that fetches its data, answers the question and returns the checked answer. */
  addTool<Input extends z.ZodObject>(server: McpServer, definition: ToolDefinition<Input>): RegisteredTool {
    const tool = definition as ToolDefinition;
    const { name, title, description, annotations = { readOnlyHint: true } } = tool;
    return server.registerTool(
      name,
      {
        title,
        description,
        annotations,
        inputSchema: inputSchemaFor(tool.inputSchema),
        outputSchema: this.#outputSchema,
      },
      (args, context) => this.#handle({ tool, args, context, progress: new Progress(context) }),
    );
  }

  /** Offers each scaffold as a resource, and as a prompt that holds the instructions that the model would get. */
  addScaffolds(server: McpServer, registry: ScaffoldRegistry): void {
    addScaffoldResources(server, registry);
    addScaffoldPrompts(server, registry, this.#runner, this.#options.onError);
  }

  async #handle(call: Call): Promise<CallToolResult> {
    try {
      const { content, structuredContent } = await (call.args.raw ? this.#raw(call) : this.#answer(call));
      return { content: [...content], structuredContent };
    } catch (error) {
      return await this.#failure(error, call);
    } finally {
      call.progress.stop();
    }
  }

  async #answer(call: Call): Promise<ToolReply> {
    const { conversation_id: id } = call.args;
    const store = callerStore(this.store, call.context, this.#options.identify);
    // Models often fill an optional argument with an empty string.
    if (!id) return this.#turn(call, store, randomUUID());
    // The store may hold other records of this caller, under ids of another form.
    if (UUID.test(id) && (await store.load(id, { signal: call.context.mcpReq.signal }))) {
      return this.#turns.run(id, () => this.#turn(call, store, id), call.context.mcpReq.signal);
    }
    throw new ToolError(
      "unknown_conversation",
      "No such conversation; it may have expired. Omit conversation_id to start anew.",
    );
  }

  async #turn(call: Call, store: ConversationStore, id: string): Promise<ToolReply> {
    const dataContext = await this.#fetch(call);
    const runner = this.#runner;
    let reply!: ToolReply;
    // Fixed data joins, and the reply is made, beneath the conversation: after it loads and before it commits.
    const replying: Runner<Result> = {
      run: async (input, options) => {
        const result = await runner.run(input, { ...options, dataContext: this.#dataOf(call, options?.dataContext) });
        // A turn that failed is not committed, so a conversation that it would have begun does not exist.
        const exists = result.response.finishReason !== "error" || id === call.args.conversation_id;
        const standard = answerReply(result, exists ? id : undefined);
        reply = (await this.#extension?.extend(standard, result, call.context)) ?? standard;
        return result;
      },
      stream: (input, options) => runner.stream(input, options),
      prepare: (input, options) => runner.prepare(input, options),
    };
    const { maxHistoryTurns } = this.#options;
    const conversation = new Conversation(replying, {
      id,
      store,
      maxHistoryTurns,
      privateFields: runner.privateFields,
      maskText: runner.maskPersonalData,
    });
    call.progress.step("Answering");
    await conversation.say(call.args.question, { ...this.#runOptions(call), dataContext });
    return reply;
  }

  async #raw(call: Call): Promise<ToolReply> {
    if (!this.#options.allowRaw)
      throw new ToolError("raw_not_allowed", "This server gives no raw data. Call again without raw.");
    const dataContext = this.#dataOf(call, await this.#fetch(call));
    const { privateFields } =
      this.#runner.privateFields === undefined
        ? await this.#runner.prepare(call.args.question, { ...this.#runOptions(call), dataContext })
        : { privateFields: this.#runner.privateFields };
    return rawReply(omitPrivateFields(dataContext, privateFields), await this.#escalationReply(call, dataContext));
  }

  async #failure(error: unknown, call: Call): Promise<CallToolResult> {
    if (call.context.mcpReq.signal.aborted) return toToolError(error);
    const result = toToolError(error, this.#options.onError);
    // A person in danger gets the fixed reply even while the data or the store is out of reach.
    const text = await this.#escalationReply(call, undefined);
    return text === undefined ? result : { ...result, content: [{ type: "text", text }, ...result.content] };
  }

  #escalationReply({ args, tool }: Call, dataContext: unknown): Promise<string | undefined> {
    return this.#runner.prepare(args.question, { toolName: tool.name, dataContext }).then(
      ({ escalationReply }) => escalationReply,
      () => undefined,
    );
  }

  async #fetch({ tool, args, context, progress }: Call): Promise<unknown> {
    context.mcpReq.signal.throwIfAborted();
    if (!tool.getData) return undefined;
    progress.step("Fetching data");
    return tool.getData(args, context);
  }

  #dataOf({ tool }: Call, fetched: unknown): unknown {
    return tool.getData ? fetched : (this.#options.data ?? fetched);
  }

  #runOptions({ tool, args, context }: Call): RunOptions {
    return {
      ...tool.runOptions,
      toolName: tool.name,
      scaffoldId: args.scaffold_id || tool.runOptions?.scaffoldId,
      policy: [this.#options.policy, args.policy].filter(Boolean).join("\n") || undefined,
      allowRelaxation: this.#options.allowRelaxation ? undefined : false,
      // The caller's text goes where context goes: in the user message, apart from the question and the data.
      crossDomainContext: args.context_notes ? { caller_notes: args.context_notes } : undefined,
      signal: context.mcpReq.signal,
    };
  }
}
