import { splitHandles } from "../domain/data-handles.js";
import type { DomainConfig } from "../domain/domain-config.js";
import { type Messages, messagesFor, translated } from "../domain/messages.js";
import { CipError, type CipWarning } from "../errors.js";
import { throwIfAborted, unlessAborted } from "../llm/abort.js";
import type { Tool } from "../llm/tool.js";
import type { PresetRegistry } from "../policy/presets.js";
import { resolvePolicy } from "../policy/resolve-policy.js";
import type { RunPolicy } from "../policy/run-policy.js";
import { assemblePrompt } from "../prompt/assemble-prompt.js";
import { type EscalationMatch, EscalationSet } from "../safety/rules/escalation-set.js";
import { RuleSet } from "../safety/rules/rule-set.js";
import type { Scaffold } from "../scaffold/scaffold.js";
import { checkQuestion } from "../selection/question.js";
import type { ScaffoldEngine } from "../selection/scaffold-engine.js";
import { codeOf, type RequestTrace } from "../telemetry/request-trace.js";
import { checkRunOptions } from "./check-run-options.js";
import type { Task } from "./job.js";
import { RequestData } from "./request-data.js";
import type { RunOptions, RunPlan } from "./runner.js";
import { EscalateTool } from "./tools/escalate-tool.js";
import { checkTools, TOOLS_NOT_OFFERED, Toolbox } from "./tools/toolbox.js";

const WHEN_ON_HANDLE: CipWarning = {
  code: "escalation_without_rows",
  message:
    'An escalation\'s "when" gets prepared data and database tables as they are, not their rows. Pass what it tests under another key.',
};

/** What a planner is made of. */
export interface PlannerSettings {
  readonly engine: ScaffoldEngine;
  /** Holds the escalations and private fields of all `domains`. */
  readonly config: DomainConfig;
  readonly domains: Iterable<DomainConfig>;
  readonly presets: PresetRegistry | undefined;
  readonly tools: readonly Tool[];
  readonly escalateTool: boolean;
}

/** All that is settled before a model is called. */
export interface PlannedRequest {
  readonly plan: RunPlan;
  readonly escalation: EscalationMatch | undefined;
  readonly task: Task | undefined;
  withoutTools(): Promise<Task>;
}

/** A plan that is being filled in, so that what is known survives a step that fails. */
type OpenPlan = { -readonly [Key in keyof RunPlan]: RunPlan[Key] } & { warnings: CipWarning[] };

/** What is compiled once for each domain. */
interface Compiled {
  readonly rules: RuleSet;
  readonly escalate: EscalateTool | undefined;
}

/** Takes a request through escalation, policy and selection to its prompt. */
export class RequestPlanner {
  readonly #settings: PlannerSettings;
  readonly #escalations: EscalationSet;
  readonly #testsData: boolean;
  readonly #compiled = new Map<DomainConfig, Compiled>();

  /** Every rule is compiled here, at start-up. */
  constructor(settings: PlannerSettings) {
    this.#settings = settings;
    this.#escalations = new EscalationSet(settings.config.escalations);
    this.#testsData = settings.config.escalations?.some(({ when }) => when) ?? false;
    for (const domain of [settings.engine.configFor(), ...settings.domains]) this.#compile(domain);
  }

  async plan(input: string, options: RunOptions, takesTools: boolean, trace: RequestTrace): Promise<PlannedRequest> {
    checkQuestion(input);
    const match = this.#escalations.match(input, options.dataContext);
    const { privateFields = [], personalData = [] } = this.#settings.config;
    const plan: OpenPlan = {
      input,
      scaffoldId: undefined,
      selectionMode: undefined,
      selectionScores: [],
      policySource: undefined,
      unrecognizedConstraints: [],
      privateFields,
      ...(personalData.length > 0 && { personalData }),
      warnings: this.#testsData && splitHandles(options.dataContext).handles ? [WHEN_ON_HANDLE] : [],
    };
    let build: ((takesTools: boolean) => Promise<Task>) | undefined;
    let task: Task | undefined;
    try {
      checkRunOptions(options);
      const policy = this.#readPolicy(options, plan, trace);
      const scaffold = await this.#select(options, policy, match?.mode === "replace", plan, trace);
      build = (withTools: boolean): Promise<Task> => this.#buildTask(options, policy, scaffold, withTools, plan);
      if (match?.mode !== "replace") task = await build(takesTools);
    } catch (error) {
      // Nothing that is wrong with a request may keep an escalation from the person.
      if (!match) throw error;
      throwIfAborted(options.signal);
      const message = error instanceof CipError ? error.message : "The prompt could not be built.";
      plan.warnings.push({ code: codeOf(error), message });
    }
    const escalation = match && { ...match, reply: this.#translated(match.reply, options.locale) };
    return { plan, escalation, task, withoutTools: () => build?.(false) as Promise<Task> };
  }

  /** An escalation may be any domain's, so each is asked. */
  #translated(reply: string, locale: string | undefined): string {
    const tag = typeof locale === "string" ? locale : undefined;
    return [...this.#compiled.keys()].reduce((text, config) => translated(text, messagesFor(config, tag)), reply);
  }

  #readPolicy(options: RunOptions, plan: OpenPlan, trace: RequestTrace): RunPolicy {
    const { policy, unrecognized, warnings } = resolvePolicy(options.policy, this.#settings.presets);
    plan.policySource = policy.source || undefined;
    plan.unrecognizedConstraints = unrecognized;
    plan.warnings.push(...warnings);
    if (options.policy !== undefined) {
      trace.emit({ type: "policy", source: plan.policySource, unrecognized: unrecognized.length });
    }
    return policy;
  }

  async #select(
    options: RunOptions,
    policy: RunPolicy,
    isEscalated: boolean,
    plan: OpenPlan,
    trace: RequestTrace,
  ): Promise<Scaffold> {
    const started = performance.now();
    const { engine } = this.#settings;
    const { toolName, scaffoldId, selection: params, signal } = options;
    const request = { userInput: plan.input, toolName, scaffoldId, policy, params };
    // An escalation that answers alone does not wait for an embedder.
    const selection = isEscalated
      ? { ...engine.selectExplained(request), warnings: [] }
      : await engine.selectByMeaning({ ...request, signal });
    plan.warnings.push(...selection.warnings);
    const { scaffold, selectionMode, confidence, ambiguous } = selection;
    plan.scaffoldId = scaffold.id;
    plan.selectionMode = selectionMode;
    plan.selectionScores = selection.scores;
    trace.scaffoldId = scaffold.id;
    const durationMs = performance.now() - started;
    trace.emit({ type: "selection", scaffoldId: scaffold.id, selectionMode, confidence, ambiguous, durationMs });
    return scaffold;
  }

  async #buildTask(
    options: RunOptions,
    policy: RunPolicy,
    selected: Scaffold,
    takesTools: boolean,
    plan: OpenPlan,
  ): Promise<Task> {
    const { input } = plan;
    const { signal, locale, maxToolSteps: maxSteps } = options;
    const config = this.#settings.engine.configFor(selected.id);
    const { rules, escalate } = this.#compile(config);
    const texts = messagesFor(config, locale);
    const scaffold = withTranslatedDisclaimers(selected, texts);
    const tools = [...this.#settings.tools, ...checkTools(options.tools)];
    const request = { input, scaffold, config, messages: texts, takesTools, signal };
    const grounder = await unlessAborted(options.grounder?.(request), signal);
    const prompt = assemblePrompt({ ...options, scaffold, userInput: input, policy }, config, grounder);

    const warnings = [...prompt.warnings, ...(tools.length > 0 && !takesTools ? [TOOLS_NOT_OFFERED] : [])];
    plan.warnings.push(...warnings.filter(({ message }) => !plan.warnings.some((each) => each.message === message)));
    const { system, messages, disclaimers } = prompt;
    const data = new RequestData(options.dataContext, config.privateFields);
    const toolbox = takesTools ? new Toolbox({ tools, grounder, escalate, config, maxSteps }) : undefined;
    return { scaffold, config, texts, rules, policy, system, messages, disclaimers, data, toolbox, grounder };
  }

  #compile(config: DomainConfig): Compiled {
    const { escalateTool, config: united } = this.#settings;
    const compiled = this.#compiled.get(config) ?? {
      rules: new RuleSet(config),
      escalate: escalateTool
        ? new EscalateTool([...(config.escalations ?? []), ...(united.escalations ?? [])])
        : undefined,
    };
    this.#compiled.set(config, compiled);
    return compiled;
  }
}

function withTranslatedDisclaimers(scaffold: Scaffold, texts: Messages): Scaffold {
  const { guardrails } = scaffold;
  const disclaimers = guardrails.disclaimers.map((disclaimer) => translated(disclaimer, texts));
  const isSame = disclaimers.every((disclaimer, index) => disclaimer === guardrails.disclaimers[index]);
  return isSame ? scaffold : { ...scaffold, guardrails: { ...guardrails, disclaimers } };
}
