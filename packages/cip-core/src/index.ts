export type { ConversationStore, StoredConversation } from "./conversation/store.js";
export type { DomainConfig, DomainMessages } from "./domain/domain-config.js";
export { CipError, type CipErrorOptions, type CipWarning } from "./errors.js";
export * from "./exports-providers.js";
export * from "./exports-safety.js";
export * from "./exports-scaffolds.js";
export type {
  ChatMessage,
  FinishReason,
  Provider,
  ProviderEvent,
  ProviderFinish,
  ProviderReply,
  ProviderRequest,
  ProviderWarning,
  Usage,
} from "./llm/provider.js";
export type {
  CipResponse,
  CipResult,
  GuardrailFlag,
  PreparedRun,
  Runner,
  RunOptions,
  RunPlan,
  StreamEvent,
} from "./run/runner.js";
export type { Evaluation, EvaluationContext, Evaluator, OnViolation, TextUnit, Verdict } from "./safety/evaluator.js";
export type { Escalation, PersonalDataKind, SafetyRules } from "./safety/rules.js";
export type { ContextField, Scaffold } from "./scaffold/scaffold.js";
