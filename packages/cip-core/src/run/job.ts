import type { DomainConfig } from "../domain/domain-config.js";
import type { CipWarning } from "../errors.js";
import type { ChatMessage, Provider } from "../llm/provider.js";
import type { RunPolicy } from "../policy/run-policy.js";
import type { Evaluator, OnViolation } from "../safety/evaluator.js";
import type { EscalationMatch } from "../safety/rules/escalation-set.js";
import type { RuleSet } from "../safety/rules/rule-set.js";
import type { Scaffold } from "../scaffold/scaffold.js";
import type { TelemetrySink } from "../telemetry/events.js";
import type { CipResponse } from "./runner.js";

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
  readonly rules: RuleSet;
  readonly policy: RunPolicy | undefined;
  readonly system: string;
  readonly messages: readonly ChatMessage[];
  readonly disclaimers: readonly string[];
  /** Without its private fields. */
  readonly data: unknown;
}

/** A request that is ready to be answered. */
export interface Job<Result> {
  readonly input: string;
  readonly escalation: EscalationMatch | undefined;
  /** Unset when the escalation answers alone. */
  readonly task: Task | undefined;
  readonly evaluators: readonly Evaluator[] | undefined;
  readonly onViolation: OnViolation | undefined;
  readonly signal: AbortSignal | undefined;
  toResult(response: CipResponse, warnings: readonly CipWarning[]): Result;
}
