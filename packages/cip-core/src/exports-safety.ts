export { CIP, type CipOptions, type DirectoryOptions } from "./cip.js";
export type { ClientOptions } from "./run/connection.js";
export {
  InnerLLMClient,
  type InnerLLMClientOptions,
  type Invocation,
  type InvocationResult,
} from "./run/inner-llm-client.js";
export { Guard, type GuardResult } from "./safety/guard.js";
export type { GuardOptions, GuardSession } from "./safety/guard-session.js";
export type { EscalationMatch } from "./safety/rules/escalation-set.js";
export type { TelemetryEvent, TelemetrySink } from "./telemetry/events.js";
export { LoggerSink } from "./telemetry/logger-sink.js";
export { MemorySink } from "./telemetry/memory-sink.js";
export { OpenTelemetrySink, type OpenTelemetrySinkOptions } from "./telemetry/open-telemetry-sink.js";
