import { Conversation, type ConversationOptions } from "./conversation/conversation.js";
import type { DomainConfig } from "./domain/domain-config.js";
import { uniteConfigs } from "./domain/unite-configs.js";
import type { CipWarning } from "./errors.js";
import { checkKnownOptions, type KnownOptions } from "./known-options.js";
import { throwIfAborted } from "./llm/abort.js";
import type { Embedder } from "./llm/embedder.js";
import type { Provider } from "./llm/provider.js";
import type { PresetRegistry } from "./policy/presets.js";
import { CLIENT_OPTIONS, type ClientOptions, connect } from "./run/connection.js";
import type { Connection, Job } from "./run/job.js";
import { answer, answerWhole } from "./run/pipeline.js";
import { RequestPlanner } from "./run/request-planner.js";
import type { CipResult, PreparedRun, Runner, RunOptions, StepEvent, StreamEvent } from "./run/runner.js";
import { checkTools } from "./run/tools/toolbox.js";
import { type CellMask, personalDataMask } from "./safety/data-mask.js";
import type { Evaluator } from "./safety/evaluator.js";
import { checkSettings } from "./safety/gate/started-evaluator.js";
import type { ScaffoldRegistry } from "./scaffold/registry.js";
import { ScaffoldEngine } from "./selection/scaffold-engine.js";
import { RequestTrace } from "./telemetry/request-trace.js";

/** What a `CIP` is made of. The result of `loadDomainDirectory` gives all but the provider. */
export interface CipOptions extends ClientOptions {
  readonly config: DomainConfig;
  readonly registry: ScaffoldRegistry;
  readonly provider: Provider;
  /** By scaffold id, the config that holds in place of `config`. */
  readonly domains?: ReadonlyMap<string, DomainConfig>;
  /** What loading the files warned of. */
  readonly warnings?: readonly CipWarning[];
  /** The presets that a policy in words may name. Default: the built-in ones. */
  readonly presets?: PresetRegistry;
  /** Lets selection find a scaffold that says the same as the question in other words. */
  readonly embedder?: Embedder;
}

const CIP_OPTIONS: KnownOptions<CipOptions> = {
  ...CLIENT_OPTIONS,
  config: true,
  registry: true,
  provider: true,
  domains: true,
  warnings: true,
  presets: true,
  embedder: true,
};

/** Picks a scaffold for each question, asks a model, and releases only what met the rules. One serves all requests. */
export class CIP implements Runner {
  readonly config: DomainConfig;
  readonly registry: ScaffoldRegistry;
  readonly engine: ScaffoldEngine;
  /** The data keys that never reach a provider, a log, a store or a document. */
  readonly privateFields: readonly string[];
  /** What loading the scaffolds and domain files warned of. */
  readonly warnings: readonly CipWarning[];
  /** Masks in a cell of data what any of the domains masks in answers. The name of its column helps to tell. */
  readonly maskPersonalData: CellMask;
  readonly #evaluators: readonly Evaluator[];
  readonly #planner: RequestPlanner;
  readonly #connection: Connection;

  /** Compiles every rule. One that cannot work is an `invalid_config` error that names it. */
  constructor(options: CipOptions) {
    checkKnownOptions(options, CIP_OPTIONS, "a CIP");
    const { config, registry, domains, presets, warnings = [], evaluators = [], escalateTool = true } = options;
    checkSettings(undefined, evaluators);
    this.engine = new ScaffoldEngine(registry, { config, domains, embedder: options.embedder });
    const others = [...new Set(domains?.values())];
    const united = others.reduce(
      (all, { escalations, privateFields, personalData }) =>
        uniteConfigs(all, { escalations, privateFields, personalData }),
      config,
    );
    this.config = config;
    this.registry = registry;
    this.privateFields = united.privateFields ?? [];
    this.warnings = warnings;
    this.maskPersonalData = personalDataMask(united);
    this.#evaluators = evaluators;
    const tools = checkTools(options.tools);
    this.#planner = new RequestPlanner({
      engine: this.engine,
      config: united,
      domains: others,
      presets,
      tools,
      escalateTool,
    });
    this.#connection = connect(options.provider, options);
  }

  /** Answers a question. By default an offending sentence is redacted. */
  run(input: string, options: RunOptions = {}): Promise<CipResult> {
    return answerWhole((trace) => this.#plan(input, options, trace), this.#connection);
  }

  /** Releases the answer as its parts pass. By default an offending sentence ends it. Leaving the loop cancels the call. */
  stream(input: string, options: RunOptions & { readonly steps: true }): AsyncGenerator<StreamEvent | StepEvent, void>;
  stream(input: string, options?: RunOptions): AsyncGenerator<StreamEvent, void>;
  stream(input: string, options: RunOptions = {}): AsyncGenerator<StreamEvent | StepEvent, void> {
    return answer((trace) => this.#plan(input, options, trace), this.#connection, true);
  }

  /** Does all that comes before the model, and returns the prompt. */
  async prepare(input: string, options: RunOptions = {}): Promise<PreparedRun> {
    throwIfAborted(options.signal);
    const { plan, task, escalation } = await this.#planner.plan(
      input,
      options,
      this.#takesTools,
      new RequestTrace(undefined),
    );
    return {
      ...plan,
      ...(task && { prompt: { system: task.system, messages: task.messages } }),
      ...(task?.toolbox && { tools: task.toolbox.definitions }),
      ...(escalation && { escalationReply: escalation.reply }),
      disclaimers: task?.disclaimers ?? [],
    };
  }

  /** Starts or resumes a conversation, which keeps history, data and exports from turn to turn. */
  conversation(options: ConversationOptions = {}): Conversation {
    return new Conversation(this, {
      maskText: this.maskPersonalData,
      ...options,
      privateFields: [...this.privateFields, ...(options.privateFields ?? [])],
    });
  }

  get #takesTools(): boolean {
    return this.#connection.provider.takesTools === true;
  }

  async #plan(input: string, options: RunOptions, trace: RequestTrace): Promise<Job<CipResult>> {
    const { evaluators = [], onViolation, signal, steps = false } = options;
    checkSettings(onViolation, evaluators);
    const { plan, ...planned } = await this.#planner.plan(input, options, this.#takesTools, trace);
    const toResult: Job<CipResult>["toResult"] = (response, warnings) => ({
      ...plan,
      response,
      warnings: [...plan.warnings, ...warnings],
    });
    return {
      ...planned,
      input,
      evaluators: [...this.#evaluators, ...evaluators],
      onViolation,
      signal,
      steps,
      toResult,
    };
  }
}
