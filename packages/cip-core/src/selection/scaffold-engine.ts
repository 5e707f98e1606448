import { checkConfig } from "../domain/check-config.js";
import type { DomainConfig } from "../domain/domain-config.js";
import { resolvePolicy } from "../policy/resolve-policy.js";
import { type AssembledPrompt, assemblePrompt, type PromptRequest } from "../prompt/assemble-prompt.js";
import type { ScaffoldRegistry } from "../scaffold/registry.js";
import type { Scaffold } from "../scaffold/scaffold.js";
import { choose } from "./cascade.js";
import { explain } from "./explain.js";
import { resolveTuning, type Tuning } from "./params.js";
import { checkQuestion } from "./question.js";
import type { Selection, SelectionRequest } from "./selection.js";

/** The domains that an engine works in. What `loadDomainDirectory` returns will do. */
export interface ScaffoldEngineOptions {
  readonly config: DomainConfig;
  /** By scaffold id, a config that holds in place of `config`. */
  readonly domains?: ReadonlyMap<string, DomainConfig>;
}

/** Selects a scaffold for a question, and builds the prompt from it. It keeps nothing of a request. */
export class ScaffoldEngine {
  readonly #registry: ScaffoldRegistry;
  readonly #config: DomainConfig;
  readonly #domains: ReadonlyMap<string, DomainConfig>;

  constructor(registry: ScaffoldRegistry, { config, domains = new Map() }: ScaffoldEngineOptions) {
    for (const each of new Set([config, ...domains.values()])) checkConfig(each);
    this.#registry = registry;
    this.#config = config;
    this.#domains = domains;
  }

  /** The config that holds for a scaffold's answers. */
  configFor(scaffoldId?: string): DomainConfig {
    return (scaffoldId !== undefined && this.#domains.get(scaffoldId)) || this.#config;
  }

  /** The scaffold for a request: by id, else by tool, else by the question's words, else the default. */
  select(request: SelectionRequest): Scaffold {
    return choose(this.#registry, request, tuningOf(request), this.#config.defaultScaffoldId).scaffold;
  }

  /** The same choice as `select`, with its scores and reasons. */
  selectExplained(request: SelectionRequest): Selection {
    const tuning = tuningOf(request);
    const choice = choose(this.#registry, request, tuning, this.#config.defaultScaffoldId);
    return { explanation: explain(choice, tuning), ...choice };
  }

  /** Builds the prompt, leaving out private fields. Data that the scaffold requires and that is missing is an error. */
  apply(request: PromptRequest): AssembledPrompt {
    checkQuestion(request.userInput);
    return assemblePrompt(request, this.configFor(request.scaffold.id));
  }
}

function tuningOf({ params, policy }: SelectionRequest): Tuning {
  return resolveTuning(params, resolvePolicy(policy).policy.scaffoldSelectionBias);
}
