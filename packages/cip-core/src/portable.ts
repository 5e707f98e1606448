// The entry for browsers and edge runtimes. Nothing that it imports needs Node.
export { CIP, type CipOptions } from "./cip.js";
export { Conversation, type ConversationOptions } from "./conversation/conversation.js";
export { MemoryStore, type MemoryStoreOptions } from "./conversation/memory-store.js";
export type { ConversationStore, StoredConversation } from "./conversation/store.js";
export { TurnQueue } from "./conversation/turn-queue.js";
export type { DomainConfig, DomainMessages, FixedTexts } from "./domain/domain-config.js";
export { domainJsonSchema } from "./domain/domain-file.js";
export type { Messages } from "./domain/messages.js";
export { parseDomain } from "./domain/parse-domain.js";
export type { Escalation, PersonalDataKind, SafetyRules } from "./domain/safety-rules.js";
export { CipError, type CipErrorOptions, type CipWarning } from "./errors.js";
export type { Embedder } from "./llm/embedder.js";
export { fallback } from "./llm/fallback.js";
export { MockProvider, type MockProviderOptions, type MockReply } from "./llm/mock-provider.js";
export type {
  ChatMessage,
  FinishReason,
  JsonSchema,
  MessagePart,
  Provider,
  ProviderEvent,
  ProviderFinish,
  ProviderMessage,
  ProviderReply,
  ProviderRequest,
  ProviderWarning,
  TextPart,
  ThinkingPart,
  ToolCallPart,
  ToolDefinition,
  ToolResultPart,
  Usage,
} from "./llm/provider.js";
export { type StandardSchema, type Tool, type ToolContext, ToolError } from "./llm/tool.js";
export type {
  Effort,
  Vendor,
  VendorCall,
  VendorOptions,
  VendorPart,
  VendorRequest,
  VendorUpdate,
} from "./llm/vendor/vendor.js";
export { type EmbeddingVendor, vendorEmbedder } from "./llm/vendor/vendor-embedder.js";
export { vendorProvider } from "./llm/vendor/vendor-provider.js";
export { detectPolicyConflicts, type PolicyConflict } from "./policy/conflicts.js";
export { ConstraintParser, type ParsedPolicy, type ParsePolicyOptions } from "./policy/constraint-parser.js";
export type { PolicySettings } from "./policy/policy-settings.js";
export { BUILTIN_PRESETS, type Preset, PresetRegistry } from "./policy/presets.js";
export type { ParsedConstraint } from "./policy/read-clause.js";
export { RunPolicy } from "./policy/run-policy.js";
export type { AssembledPrompt, PromptRequest } from "./prompt/assemble-prompt.js";
export type { ClientOptions } from "./run/connection.js";
export type { Grounder, GrounderRequest } from "./run/grounder.js";
export {
  InnerLLMClient,
  type InnerLLMClientOptions,
  type Invocation,
  type InvocationResult,
} from "./run/inner-llm-client.js";
export type { CipResult, PreparedRun, Runner, RunOptions, RunPlan, StepEvent, StreamEvent } from "./run/runner.js";
export type { Evaluation, EvaluationContext, Evaluator, OnViolation, TextUnit, Verdict } from "./safety/evaluator.js";
export { Guard, type GuardResult } from "./safety/guard.js";
export type { GuardOptions, GuardSession } from "./safety/guard-session.js";
export type { CipResponse, GuardrailFlag } from "./safety/response.js";
export type { EscalationMatch } from "./safety/rules/escalation-set.js";
export type { StatementCheck, StatementPlace, StatementVerdict } from "./safety/statement-check.js";
export { type ParseScaffoldOptions, parseScaffold } from "./scaffold/parse-scaffold.js";
export type { ScaffoldProblem } from "./scaffold/problem.js";
export { ScaffoldRegistry } from "./scaffold/registry.js";
export type { ContextField, Scaffold } from "./scaffold/scaffold.js";
export { scaffoldJsonSchema } from "./scaffold/scaffold-schema.js";
export { ScaffoldEngine, type ScaffoldEngineOptions } from "./selection/scaffold-engine.js";
export type {
  LayerScores,
  ScaffoldScore,
  Selection,
  SelectionByMeaning,
  SelectionContext,
  SelectionMode,
  SelectionParams,
  SelectionRequest,
} from "./selection/selection.js";
export type { TelemetryEvent, TelemetrySink } from "./telemetry/events.js";
export { LoggerSink } from "./telemetry/logger-sink.js";
export { MemorySink } from "./telemetry/memory-sink.js";
export { OpenTelemetrySink, type OpenTelemetrySinkOptions } from "./telemetry/open-telemetry-sink.js";
