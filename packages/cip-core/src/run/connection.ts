import { CipError } from "../errors.js";
import type { KnownOptions } from "../known-options.js";
import type { Provider } from "../llm/provider.js";
import type { Tool } from "../llm/tool.js";
import type { Evaluator } from "../safety/evaluator.js";
import type { TelemetrySink } from "../telemetry/events.js";
import type { Connection } from "./job.js";

/** The settings that hold for every request. */
export interface ClientOptions {
  /** How long one call of the model or of a tool may be waited for in all. A slow reader does not count. Default 60,000. */
  readonly timeoutMs?: number;
  readonly telemetry?: TelemetrySink;
  /** Checks of your own for every answer. Those of a request are added to them. */
  readonly evaluators?: readonly Evaluator[];
  /** Functions that the model may call in every request. */
  readonly tools?: readonly Tool[];
  /** `false` leaves escalations to the rules alone, and does not offer the model the tool `escalate`. */
  readonly escalateTool?: boolean;
}

export const CLIENT_OPTIONS: KnownOptions<ClientOptions> = {
  timeoutMs: true,
  telemetry: true,
  evaluators: true,
  tools: true,
  escalateTool: true,
};

const DEFAULT_TIMEOUT_MS = 60_000;

export function connect(provider: Provider, { timeoutMs = DEFAULT_TIMEOUT_MS, telemetry }: ClientOptions): Connection {
  if (typeof provider?.generate !== "function" || typeof provider.stream !== "function") {
    throw new CipError(
      "invalid_option",
      "provider must have generate and stream, as anthropic() or a MockProvider does.",
    );
  }
  if (!(timeoutMs > 0)) throw new CipError("invalid_option", `timeoutMs must be above 0, not ${timeoutMs}.`);
  if (telemetry !== undefined && typeof telemetry?.emit !== "function") {
    throw new CipError("invalid_option", "telemetry must be a sink, which is an object with an emit method.");
  }
  return { provider, timeoutMs, telemetry };
}
