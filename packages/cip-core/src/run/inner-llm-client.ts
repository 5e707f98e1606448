import { checkConfig } from "../domain/check-config.js";
import type { DomainConfig } from "../domain/domain-config.js";
import { messagesFor, translated } from "../domain/messages.js";
import type { CipWarning } from "../errors.js";
import { checkKnownOptions, type KnownOptions } from "../known-options.js";
import type { ChatMessage, Provider } from "../llm/provider.js";
import type { RunPolicy } from "../policy/run-policy.js";
import { checkSettings } from "../safety/gate/started-evaluator.js";
import type { CipResponse } from "../safety/response.js";
import { EscalationSet } from "../safety/rules/escalation-set.js";
import { RuleSet } from "../safety/rules/rule-set.js";
import type { Scaffold } from "../scaffold/scaffold.js";
import { checkQuestion } from "../selection/question.js";
import type { RequestTrace } from "../telemetry/request-trace.js";
import { CLIENT_OPTIONS, type ClientOptions, connect } from "./connection.js";
import type { Connection, Job, Task } from "./job.js";
import { type AnswerEvent, answer, answerWhole } from "./pipeline.js";
import { RequestData } from "./request-data.js";
import type { RunOptions } from "./runner.js";
import { EscalateTool } from "./tools/escalate-tool.js";
import { checkTools, TOOLS_NOT_OFFERED, Toolbox } from "./tools/toolbox.js";

/** What an `InnerLLMClient` is made of. */
export interface InnerLLMClientOptions extends ClientOptions {
  readonly provider: Provider;
  readonly config: DomainConfig;
}

/** A request whose scaffold you selected and whose prompt you built. */
export interface Invocation
  extends Pick<
    RunOptions,
    "dataContext" | "evaluators" | "onViolation" | "tools" | "maxToolSteps" | "locale" | "signal"
  > {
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

const INVOCATION: KnownOptions<Invocation> = {
  input: true,
  scaffold: true,
  prompt: true,
  policy: true,
  dataContext: true,
  evaluators: true,
  onViolation: true,
  tools: true,
  maxToolSteps: true,
  locale: true,
  signal: true,
};

/** The outcome of an invocation. */
export interface InvocationResult {
  readonly response: CipResponse;
  readonly warnings: readonly CipWarning[];
}

/** The second half of `CIP`, for manual wiring: escalation, the model call, the checks and the footers. */
export class InnerLLMClient {
  readonly #connection: Connection;
  readonly #options: InnerLLMClientOptions;
  readonly #escalate: EscalateTool | undefined;
  readonly #rules: RuleSet;
  readonly #escalations: EscalationSet;

  constructor(options: InnerLLMClientOptions) {
    checkKnownOptions(options, { ...CLIENT_OPTIONS, provider: true, config: true }, "an InnerLLMClient");
    checkConfig(options.config);
    checkTools(options.tools);
    checkSettings(undefined, options.evaluators);
    this.#connection = connect(options.provider, options);
    this.#options = options;
    this.#rules = new RuleSet(options.config);
    this.#escalations = new EscalationSet(options.config.escalations);
    this.#escalate = options.escalateTool === false ? undefined : new EscalateTool(options.config.escalations ?? []);
  }

  /** Answers as `CIP.run` does. */
  invoke(invocation: Invocation): Promise<InvocationResult> {
    return answerWhole((trace) => this.#plan(invocation, trace), this.#connection);
  }

  /** Answers as `CIP.stream` does. */
  invokeStream(invocation: Invocation): AsyncGenerator<AnswerEvent<InvocationResult>, void> {
    // An invocation cannot ask for steps, so there are none.
    return answer((trace) => this.#plan(invocation, trace), this.#connection, true) as AsyncGenerator<
      AnswerEvent<InvocationResult>,
      void
    >;
  }

  #plan(invocation: Invocation, trace: RequestTrace): Job<InvocationResult> {
    checkKnownOptions(invocation, INVOCATION, "an invocation");
    const { input, scaffold, prompt, policy, dataContext, onViolation, locale, signal } = invocation;
    const { system, messages, disclaimers = scaffold.guardrails.disclaimers } = prompt;
    const { config, provider } = this.#options;
    checkQuestion(input);
    checkSettings(onViolation, invocation.evaluators);
    trace.scaffoldId = scaffold.id;
    const texts = messagesFor(config, locale);
    const match = this.#escalations.match(input, dataContext);
    const tools = [...(this.#options.tools ?? []), ...checkTools(invocation.tools)];
    const toolbox = new Toolbox({ tools, escalate: this.#escalate, config, maxSteps: invocation.maxToolSteps });
    const task: Task = {
      scaffold,
      config,
      texts,
      rules: this.#rules,
      policy,
      system,
      messages,
      disclaimers: disclaimers.map((disclaimer) => translated(disclaimer, texts)),
      data: new RequestData(dataContext, config.privateFields),
      toolbox: provider.takesTools ? toolbox : undefined,
      grounder: undefined,
    };
    return {
      input,
      escalation: match && { ...match, reply: translated(match.reply, texts) },
      task: match?.mode === "replace" ? undefined : task,
      evaluators: [...(this.#options.evaluators ?? []), ...(invocation.evaluators ?? [])],
      onViolation,
      signal,
      steps: false,
      withoutTools: async () => ({ ...task, toolbox: undefined }),
      toResult: (response, warnings) => ({
        response,
        warnings: tools.length > 0 && !provider.takesTools ? [...warnings, TOOLS_NOT_OFFERED] : warnings,
      }),
    };
  }
}
