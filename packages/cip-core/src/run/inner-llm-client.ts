import { checkConfig } from "../domain/check-config.js";
import type { DomainConfig } from "../domain/domain-config.js";
import { omitPrivateFields } from "../domain/private-fields.js";
import type { CipWarning } from "../errors.js";
import type { ChatMessage, Provider } from "../llm/provider.js";
import type { RunPolicy } from "../policy/run-policy.js";
import { EscalationSet } from "../safety/rules/escalation-set.js";
import { RuleSet } from "../safety/rules/rule-set.js";
import type { Scaffold } from "../scaffold/scaffold.js";
import { checkQuestion } from "../selection/question.js";
import type { RequestTrace } from "../telemetry/request-trace.js";
import { type ClientOptions, connect } from "./connection.js";
import type { Connection, Job } from "./job.js";
import { type AnswerEvent, answer, answerWhole } from "./pipeline.js";
import type { CipResponse, RunOptions } from "./runner.js";

/** What an `InnerLLMClient` is made of. */
export interface InnerLLMClientOptions extends ClientOptions {
  readonly provider: Provider;
  readonly config: DomainConfig;
}

/** A request whose scaffold you selected and whose prompt you built. */
export interface Invocation extends Pick<RunOptions, "dataContext" | "evaluators" | "onViolation" | "signal"> {
  /** The person's message, for escalations. */
  readonly input: string;
  readonly scaffold: Scaffold;
  /** What `ScaffoldEngine.apply` returned, or a prompt of your own. `disclaimers` defaults to the scaffold's. */
  readonly prompt: {
    readonly system: string;
    readonly messages: readonly ChatMessage[];
    readonly disclaimers?: readonly string[];
  };
  /** Gives the temperature and the token limit. */
  readonly policy?: RunPolicy;
}

/** The outcome of an invocation. */
export interface InvocationResult {
  readonly response: CipResponse;
  readonly warnings: readonly CipWarning[];
}

/** The second half of `CIP`, for manual wiring: escalation, the model call, the checks and the footers. */
export class InnerLLMClient {
  readonly #connection: Connection;
  readonly #config: DomainConfig;
  readonly #rules: RuleSet;
  readonly #escalations: EscalationSet;

  constructor(options: InnerLLMClientOptions) {
    checkConfig(options.config);
    this.#connection = connect(options.provider, options);
    this.#config = options.config;
    this.#rules = new RuleSet(options.config);
    this.#escalations = new EscalationSet(options.config.escalations);
  }

  /** Answers as `CIP.run` does. */
  invoke(invocation: Invocation): Promise<InvocationResult> {
    return answerWhole((trace) => this.#plan(invocation, trace), this.#connection);
  }

  /** Answers as `CIP.stream` does. */
  invokeStream(invocation: Invocation): AsyncGenerator<AnswerEvent<InvocationResult>, void> {
    return answer((trace) => this.#plan(invocation, trace), this.#connection, true);
  }

  #plan(invocation: Invocation, trace: RequestTrace): Job<InvocationResult> {
    const { input, scaffold, prompt, policy, dataContext, evaluators, onViolation, signal } = invocation;
    const { system, messages, disclaimers = scaffold.guardrails.disclaimers } = prompt;
    const config = this.#config;
    checkQuestion(input);
    trace.scaffoldId = scaffold.id;
    const escalation = this.#escalations.match(input, dataContext);
    const isAsked = escalation?.mode !== "replace";
    const data = isAsked ? omitPrivateFields(dataContext, config.privateFields) : undefined;
    const task = isAsked
      ? { scaffold, config, rules: this.#rules, policy, system, messages, disclaimers, data }
      : undefined;
    return {
      input,
      escalation,
      task,
      evaluators,
      onViolation,
      signal,
      toResult: (response, warnings) => ({ response, warnings }),
    };
  }
}
