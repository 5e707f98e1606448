import type { DomainConfig } from "../domain/domain-config.js";
import { CipError, type CipWarning } from "../errors.js";
import { resolvePolicy } from "../policy/resolve-policy.js";
import type { RunPolicy } from "../policy/run-policy.js";
import { type EscalationMatch, EscalationSet } from "../safety/rules/escalation-set.js";
import { RuleSet } from "../safety/rules/rule-set.js";
import type { Scaffold } from "../scaffold/scaffold.js";
import { checkQuestion } from "../selection/question.js";
import type { ScaffoldEngine } from "../selection/scaffold-engine.js";
import { codeOf, type RequestTrace } from "../telemetry/request-trace.js";
import type { Task } from "./job.js";
import type { RunOptions, RunPlan } from "./runner.js";

/** All that is settled before a model is called. */
export interface PlannedRequest {
  readonly plan: RunPlan;
  readonly escalation: EscalationMatch | undefined;
  readonly task: Task | undefined;
}

/** A plan that is being filled in, so that what is known survives a step that fails. */
type OpenPlan = { -readonly [Key in keyof RunPlan]: RunPlan[Key] } & { warnings: CipWarning[] };

/** Takes a request through escalation, policy and selection to its prompt. */
export class RequestPlanner {
  readonly #engine: ScaffoldEngine;
  readonly #escalations: EscalationSet;
  readonly #privateFields: readonly string[];
  readonly #rules = new Map<DomainConfig, RuleSet>();

  /** `config` holds the escalations and private fields of all `domains`. Every rule is compiled here, at start-up. */
  constructor(engine: ScaffoldEngine, config: DomainConfig, domains: Iterable<DomainConfig>) {
    this.#engine = engine;
    this.#escalations = new EscalationSet(config.escalations);
    this.#privateFields = config.privateFields ?? [];
    for (const domain of [engine.configFor(), ...domains]) this.#rulesOf(domain);
  }

  plan(input: string, options: RunOptions, trace: RequestTrace): PlannedRequest {
    checkQuestion(input);
    const escalation = this.#escalations.match(input, options.dataContext);
    const plan: OpenPlan = {
      input,
      scaffoldId: undefined,
      selectionMode: undefined,
      selectionScores: [],
      policySource: undefined,
      unrecognizedConstraints: [],
      privateFields: this.#privateFields,
      warnings: [],
    };
    try {
      const policy = readPolicy(options, plan, trace);
      const scaffold = this.#select(options, policy, plan, trace);
      const task = escalation?.mode === "replace" ? undefined : this.#buildTask(options, policy, scaffold, plan);
      return { plan, escalation, task };
    } catch (error) {
      // Nothing that is wrong with a request may keep an escalation from the person.
      if (!escalation) throw error;
      const message = error instanceof CipError ? error.message : "The prompt could not be built.";
      plan.warnings.push({ code: codeOf(error), message });
      return { plan, escalation, task: undefined };
    }
  }

  #select(options: RunOptions, policy: RunPolicy, plan: OpenPlan, trace: RequestTrace): Scaffold {
    const started = performance.now();
    const { toolName, scaffoldId, selection: params } = options;
    const selection = this.#engine.selectExplained({ userInput: plan.input, toolName, scaffoldId, policy, params });
    const { scaffold, selectionMode, confidence, ambiguous } = selection;
    plan.scaffoldId = scaffold.id;
    plan.selectionMode = selectionMode;
    plan.selectionScores = selection.scores;
    trace.scaffoldId = scaffold.id;
    const durationMs = performance.now() - started;
    trace.emit({ type: "selection", scaffoldId: scaffold.id, selectionMode, confidence, ambiguous, durationMs });
    return scaffold;
  }

  #buildTask(options: RunOptions, policy: RunPolicy, scaffold: Scaffold, plan: OpenPlan): Task {
    const { dataContext, dataText, crossDomainContext, instructions, chatHistory, allowRelaxation } = options;
    const request = { dataContext, dataText, crossDomainContext, instructions, chatHistory, allowRelaxation };
    const { system, messages, disclaimers, data, warnings } = this.#engine.apply({
      ...request,
      scaffold,
      userInput: plan.input,
      policy,
    });
    plan.warnings.push(...warnings);
    const config = this.#engine.configFor(scaffold.id);
    return { scaffold, config, rules: this.#rulesOf(config), policy, system, messages, disclaimers, data };
  }

  #rulesOf(config: DomainConfig): RuleSet {
    const rules = this.#rules.get(config) ?? new RuleSet(config);
    this.#rules.set(config, rules);
    return rules;
  }
}

function readPolicy(options: RunOptions, plan: OpenPlan, trace: RequestTrace): RunPolicy {
  const { policy, unrecognized, warnings } = resolvePolicy(options.policy);
  plan.policySource = policy.source || undefined;
  plan.unrecognizedConstraints = unrecognized;
  plan.warnings = [...warnings];
  if (options.policy !== undefined)
    trace.emit({ type: "policy", source: plan.policySource, unrecognized: unrecognized.length });
  return policy;
}
