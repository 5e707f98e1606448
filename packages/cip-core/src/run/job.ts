import type { DomainConfig } from "../domain/domain-config.js";
import type { Messages } from "../domain/messages.js";
import type { CipWarning } from "../errors.js";
import type { Provider, ProviderMessage } from "../llm/provider.js";
import type { RunPolicy } from "../policy/run-policy.js";
import type { Evaluator, OnViolation } from "../safety/evaluator.js";
import type { CipResponse } from "../safety/response.js";
import type { EscalationMatch } from "../safety/rules/escalation-set.js";
import type { RuleSet } from "../safety/rules/rule-set.js";
import type { Scaffold } from "../scaffold/scaffold.js";
import type { TelemetrySink } from "../telemetry/events.js";
import type { Grounder } from "./grounder.js";
import type { RequestData } from "./request-data.js";
import type { Toolbox } from "./tools/toolbox.js";

/** How models are called, the same for every request. */
export interface Connection {
  readonly provider: Provider;
  readonly timeoutMs: number;
  readonly telemetry: TelemetrySink | undefined;
}

/** What the model is asked, and what its reply is held against. */
export interface Task {
  readonly scaffold: Scaffold;
  readonly config: DomainConfig;
  /** The domain's fixed texts, in the request's locale. */
  readonly texts: Messages;
  readonly rules: RuleSet;
  readonly policy: RunPolicy | undefined;
  readonly system: string;
  readonly messages: readonly ProviderMessage[];
  readonly disclaimers: readonly string[];
  readonly data: RequestData;
  /** Unset when the provider takes no tools. */
  readonly toolbox: Toolbox | undefined;
  readonly grounder: Grounder | undefined;
}

/** A request that is ready to be answered. */
export interface Job<Result> {
  readonly input: string;
  readonly escalation: EscalationMatch | undefined;
  /** Unset when the escalation answers alone. */
  readonly task: Task | undefined;
  readonly evaluators: readonly Evaluator[];
  readonly onViolation: OnViolation | undefined;
  readonly signal: AbortSignal | undefined;
  /** Whether the caller asked for `step` events. */
  readonly steps: boolean;
  /** The task anew, for a provider that turned out to reject tools. */
  withoutTools(): Promise<Task>;
  toResult(response: CipResponse, warnings: readonly CipWarning[]): Result;
}
