import { Conversation, type ConversationOptions } from "./conversation/conversation.js";
import { checkConfig } from "./domain/check-config.js";
import type { DomainConfig } from "./domain/domain-config.js";
import { type DomainDirectory, loadDomainDirectory } from "./domain/load-domain-directory.js";
import { uniteConfigs } from "./domain/unite-configs.js";
import type { CipWarning } from "./errors.js";
import { throwIfAborted } from "./llm/abort.js";
import type { Provider } from "./llm/provider.js";
import { type ClientOptions, connect } from "./run/connection.js";
import type { Connection, Job } from "./run/job.js";
import { answer, answerWhole } from "./run/pipeline.js";
import { RequestPlanner } from "./run/request-planner.js";
import type { CipResult, PreparedRun, Runner, RunOptions, StreamEvent } from "./run/runner.js";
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
}

/** The options of `CIP.fromDirectory`. */
export interface DirectoryOptions extends ClientOptions {
  /** Settings that win over the folder's, and rules that add to its own. */
  readonly config?: Partial<DomainConfig>;
}

/** Picks a scaffold for each question, asks a model, and releases only what met the rules. One serves all requests. */
export class CIP implements Runner {
  readonly config: DomainConfig;
  readonly registry: ScaffoldRegistry;
  readonly engine: ScaffoldEngine;
  /** The data keys that never reach a provider, a log, a store or a document. */
  readonly privateFields: readonly string[];
  /** What loading the scaffolds and domain files warned of. */
  readonly warnings: readonly CipWarning[];
  readonly #planner: RequestPlanner;
  readonly #connection: Connection;

  /** Compiles every rule. One that cannot work is an `invalid_config` error that names it. */
  constructor(options: CipOptions) {
    const { config, registry, domains, warnings = [] } = options;
    this.engine = new ScaffoldEngine(registry, { config, domains });
    const others = [...new Set(domains?.values())];
    const united = others.reduce(
      (all, { escalations, privateFields }) => uniteConfigs(all, { escalations, privateFields }),
      config,
    );
    this.config = config;
    this.registry = registry;
    this.privateFields = united.privateFields ?? [];
    this.warnings = warnings;
    this.#planner = new RequestPlanner(this.engine, united, others);
    this.#connection = connect(options.provider, options);
  }

  /** Loads a folder's scaffolds, and unites the rules of any `_domain.yaml` in it with `config`. */
  static async fromConfig(
    config: DomainConfig,
    directory: string,
    provider: Provider,
    options: ClientOptions = {},
  ): Promise<CIP> {
    return new CIP({ ...options, ...(await loadDomainDirectory(directory, config)), provider });
  }

  /** Loads a folder of one domain or several, each with the config in its `_domain.yaml`. */
  static async fromDirectory(directory: string, provider: Provider, options: DirectoryOptions = {}): Promise<CIP> {
    const folder = await loadDomainDirectory(directory);
    return new CIP({ ...options, ...(options.config ? overridden(folder, options.config) : folder), provider });
  }

  /** Answers a question. By default an offending sentence is redacted. */
  run(input: string, options: RunOptions = {}): Promise<CipResult> {
    return answerWhole((trace) => this.#plan(input, options, trace), this.#connection);
  }

  /** Releases the answer as its parts pass. By default an offending sentence ends it. Leaving the loop cancels the call. */
  stream(input: string, options: RunOptions = {}): AsyncGenerator<StreamEvent, void> {
    return answer((trace) => this.#plan(input, options, trace), this.#connection, true);
  }

  /** Does all that comes before the model, and returns the prompt. */
  async prepare(input: string, options: RunOptions = {}): Promise<PreparedRun> {
    throwIfAborted(options.signal);
    const { plan, task, escalation } = this.#planner.plan(input, options, new RequestTrace(undefined));
    return {
      ...plan,
      ...(task && { prompt: { system: task.system, messages: task.messages } }),
      ...(escalation && { escalationReply: escalation.reply }),
      disclaimers: task?.disclaimers ?? [],
    };
  }

  /** Starts or resumes a conversation, which keeps history, data and exports from turn to turn. */
  conversation(options: ConversationOptions = {}): Conversation {
    return new Conversation(this, {
      ...options,
      privateFields: [...this.privateFields, ...(options.privateFields ?? [])],
    });
  }

  #plan(input: string, options: RunOptions, trace: RequestTrace): Job<CipResult> {
    const { evaluators, onViolation, signal } = options;
    const { plan, task, escalation } = this.#planner.plan(input, options, trace);
    const toResult: Job<CipResult>["toResult"] = (response, warnings) => ({
      ...plan,
      response,
      warnings: [...plan.warnings, ...warnings],
    });
    return { input, task, escalation, evaluators, onViolation, signal, toResult };
  }
}

/** The folder with these settings laid over each of its configs. Scaffolds that shared a config still do. */
function overridden(folder: DomainDirectory, settings: Partial<DomainConfig>): DomainDirectory {
  checkConfig({ name: "", systemPrompt: "", ...settings });
  // Selecting by id throws the error that lists the known ones.
  const scaffoldId = settings.defaultScaffoldId;
  if (scaffoldId !== undefined) new ScaffoldEngine(folder.registry, folder).select({ userInput: "", scaffoldId });
  const united = new Map([...folder.domains.values()].map((config) => [config, uniteConfigs(config, settings)]));
  const domains = new Map([...folder.domains].map(([id, config]) => [id, united.get(config) ?? config]));
  return { ...folder, config: uniteConfigs(folder.config, settings), domains };
}
