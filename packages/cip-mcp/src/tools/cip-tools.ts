import { randomUUID } from "node:crypto";
import {
  type CIP,
  type CipResult,
  Conversation,
  type ConversationStore,
  MemoryStore,
  type Runner,
  type RunOptions,
  type ScaffoldRegistry,
  TurnQueue,
} from "@cip/core";
import { omitPrivateFields, splitHandles } from "@cip/core/kit";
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
import { sharedData } from "./shared-data.js";
import { inputSchemaFor, outputSchemaFor, type StandardArguments } from "./standard-schemas.js";
import { ToolError, toToolError } from "./tool-error.js";
import type { ReplyExtension, ToolDefinition, ToolReply, ToolsOptions, TurnReference } from "./tool-options.js";
import { answerReply, rawReply } from "./tool-reply.js";
import { asGiven } from "./tool-schema.js";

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
  /** By server, since a `getData` may have been made for the caller of one request. */
  readonly #tools = new WeakMap<McpServer, Map<string, ToolDefinition>>();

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
    this.#tools.set(server, (this.#tools.get(server) ?? new Map()).set(name, tool));
    return server.registerTool(
      name,
      {
        title,
        description,
        annotations,
        inputSchema: inputSchemaFor(tool.inputSchema),
        outputSchema: this.#outputSchema,
        _meta: this.#extension?.toolMeta,
      },
      (args, context) => this.#handle({ tool, args, context, progress: new Progress(context) }),
    );
  }

  /** Offers each scaffold as a resource, and as a prompt that holds the instructions that the model would get. */
  addScaffolds(server: McpServer, registry: ScaffoldRegistry): void {
    addScaffoldResources(server, registry);
    addScaffoldPrompts(server, registry, this.#runner, this.#options.onError);
  }

  /** Does more work on the data and the `runnerState` of a turn's conversation, and keeps the state that it gives. */
  async amend<Outcome extends Pick<CipResult, "runnerState">>(
    { conversationId: id, tool: name, arguments: given }: TurnReference,
    { server, context }: { readonly server: McpServer; readonly context: ServerContext },
    work: (options: RunOptions) => Promise<Outcome>,
  ): Promise<Outcome> {
    const tool = this.#tools.get(server)?.get(name);
    if (!tool) throw unknownConversation();
    return this.#inConversation(id, context, async (store) => {
      const dataContext = given === undefined ? undefined : await fetchAgain(tool, given, context);
      return new Conversation(this.#runner, { id, store }).amend(
        (options) => work({ ...options, ...this.#dataOf(tool, options) }),
        { dataContext, signal: context.mcpReq.signal },
      );
    });
  }

  async #handle(call: Call): Promise<CallToolResult> {
    try {
      const reply = await (call.args.raw ? this.#raw(call) : this.#answer(call));
      return { ...reply, content: [...reply.content] };
    } catch (error) {
      return await this.#failure(error, call);
    } finally {
      call.progress.stop();
    }
  }

  #answer(call: Call): Promise<ToolReply> {
    const { conversation_id: id } = call.args;
    // Models often fill an optional argument with an empty string.
    if (id) return this.#inConversation(id, call.context, (store) => this.#turn(call, store, id));
    return this.#turn(call, callerStore(this.store, call.context, this.#options.identify), randomUUID());
  }

  /** Runs work on a conversation that this caller has, after the work that was asked for before. */
  async #inConversation<Value>(
    id: string,
    context: ServerContext,
    work: (store: ConversationStore) => Promise<Value>,
  ): Promise<Value> {
    const { signal } = context.mcpReq;
    const store = callerStore(this.store, context, this.#options.identify);
    // The store may hold other records of this caller, under ids of another form.
    if (!UUID.test(id) || !(await store.load(id, { signal }))) throw unknownConversation();
    return this.#turns.run(id, () => work(store), signal);
  }

  async #turn(call: Call, store: ConversationStore, id: string): Promise<ToolReply> {
    const dataContext = await this.#fetch(call);
    const runner = this.#runner;
    const turn: TurnReference = {
      conversationId: id,
      tool: call.tool.name,
      arguments: splitHandles(dataContext).handles === undefined ? undefined : asGiven(call.args),
    };
    let reply!: ToolReply;
    // Fixed data joins, and the reply is made, beneath the conversation: after it loads and before it commits.
    const replying: Runner<Result> = {
      run: async (input, options) => {
        const result = await runner.run(input, { ...options, ...this.#dataOf(call.tool, options) });
        // A turn that failed is not committed, so a conversation that it would have begun does not exist.
        const exists = result.response.finishReason !== "error" || id === call.args.conversation_id;
        const standard = answerReply(result, exists ? id : undefined);
        reply = (await this.#extension?.extend(standard, result, call.context, turn)) ?? standard;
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
    const { dataContext } = this.#dataOf(call.tool, { dataContext: await this.#fetch(call) });
    if (splitHandles(dataContext).handles !== undefined) {
      throw new ToolError(
        "raw_not_allowed",
        "Prepared data and tables of a database have no raw form. Call again without raw.",
      );
    }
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

  #dataOf(
    tool: ToolDefinition,
    { dataContext, dataToken }: RunOptions = {},
  ): Pick<RunOptions, "dataContext" | "dataToken"> {
    return tool.getData || this.#options.data == null ? { dataContext, dataToken } : sharedData(this.#options);
  }

  #runOptions({ tool, args, context }: Call): RunOptions {
    return {
      ...this.#extension?.runOptions,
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

async function fetchAgain(tool: ToolDefinition, given: unknown, context: ServerContext): Promise<unknown> {
  const parsed = await inputSchemaFor(tool.inputSchema)["~standard"].validate(given);
  if (parsed.issues) throw unknownConversation();
  return tool.getData?.(parsed.value, context);
}

function unknownConversation(): ToolError {
  return new ToolError(
    "unknown_conversation",
    "No such conversation; it may have expired. Ask again with no conversation_id.",
  );
}
