import { checkConfig } from "../domain/check-config.js";
import type { DomainConfig } from "../domain/domain-config.js";
import { CipError } from "../errors.js";
import { throwIfAborted } from "../llm/abort.js";
import type { Embedder } from "../llm/embedder.js";
import { resolvePolicy } from "../policy/resolve-policy.js";
import { type AssembledPrompt, assemblePrompt, type PromptRequest } from "../prompt/assemble-prompt.js";
import type { ScaffoldRegistry } from "../scaffold/registry.js";
import type { Scaffold } from "../scaffold/scaffold.js";
import { choose, needsScores } from "./cascade.js";
import { explain } from "./explain.js";
import { Meanings } from "./meanings.js";
import { withoutNegatedTopics } from "./negation.js";
import { resolveTuning, type Tuning } from "./params.js";
import { checkQuestion } from "./question.js";
import type { Selection, SelectionByMeaning, SelectionRequest } from "./selection.js";
import { isFunctionWord, splitWords } from "./words.js";

/** The domains that an engine works in. What `loadDomainDirectory` returns will do. */
export interface ScaffoldEngineOptions {
  readonly config: DomainConfig;
  /** By scaffold id, a config that holds in place of `config`. */
  readonly domains?: ReadonlyMap<string, DomainConfig>;
  /** Lets `selectByMeaning` find a scaffold that says the same in other words. */
  readonly embedder?: Embedder;
}

/** Selects a scaffold for a question, and builds the prompt from it. It keeps nothing of a request. */
export class ScaffoldEngine {
  readonly #registry: ScaffoldRegistry;
  readonly #config: DomainConfig;
  readonly #domains: ReadonlyMap<string, DomainConfig>;
  readonly #meanings: Meanings | undefined;

  constructor(registry: ScaffoldRegistry, { config, domains = new Map(), embedder }: ScaffoldEngineOptions) {
    for (const each of new Set([config, ...domains.values()])) checkConfig(each);
    this.#registry = registry;
    this.#config = config;
    this.#domains = domains;
    this.#meanings = embedder === undefined ? undefined : new Meanings(embedder);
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
    return this.#selectWith(request, undefined);
  }

  /** Like `selectExplained`, but blends the words' score with the embedder's, if there is one and it answers. */
  async selectByMeaning(request: SelectionRequest & { readonly signal?: AbortSignal }): Promise<SelectionByMeaning> {
    const { userInput = "", signal } = request;
    checkQuestion(userInput);
    let meanings: number[] | undefined;
    try {
      if (needsScores(this.#registry, request)) meanings = await this.#meaningsOf(userInput, signal);
    } catch (error) {
      throwIfAborted(signal);
      // Only a CipError's message is known to be free of keys and of the question.
      const reason = error instanceof CipError ? ` ${error.message}` : "";
      const message = `The embedder failed, so the scaffold was chosen by words alone.${reason}`;
      return { ...this.selectExplained(request), warnings: [{ code: "embedder_failed", message }] };
    }
    return { ...this.#selectWith(request, meanings), warnings: [] };
  }

  /** Builds the prompt, leaving out private fields. Data that the scaffold requires and that is missing is an error. */
  apply(request: PromptRequest): AssembledPrompt {
    checkQuestion(request.userInput);
    return assemblePrompt(request, this.configFor(request.scaffold.id));
  }

  #selectWith(request: SelectionRequest, meanings: readonly number[] | undefined): Selection {
    const tuning = tuningOf(request);
    const choice = choose(this.#registry, request, tuning, this.#config.defaultScaffoldId, meanings);
    return { explanation: explain(choice, tuning), ...choice };
  }

  async #meaningsOf(question: string, signal: AbortSignal | undefined): Promise<number[] | undefined> {
    if (!this.#meanings) return undefined;
    // An embedder puts "I do not want a refund" close to refunds.
    const topic = withoutNegatedTopics(question);
    if (splitWords(topic).every(isFunctionWord)) return undefined;
    const scaffolds = this.#registry.all();
    const meanings = await this.#meanings.similarities(topic, scaffolds, signal);
    // A scaffold that was registered in the meantime has no score yet.
    return scaffolds === this.#registry.all() ? meanings : this.#meaningsOf(question, signal);
  }
}

function tuningOf({ params, policy }: SelectionRequest): Tuning {
  return resolveTuning(params, resolvePolicy(policy).policy.scaffoldSelectionBias);
}
