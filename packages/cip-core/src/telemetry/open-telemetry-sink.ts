import type { Usage } from "../llm/provider.js";
import type { TelemetryEvent, TelemetrySink } from "./events.js";

type Attributes = Record<string, string | number | boolean | string[] | undefined>;

interface Histogram {
  record(value: number, attributes: Attributes): void;
}

interface Counter {
  add(value: number, attributes: Attributes): void;
}

/** A tracer and a meter of `@opentelemetry/api`, described by shape so that this package need not depend on it. */
export interface OpenTelemetrySinkOptions {
  readonly tracer?: {
    startSpan(
      name: string,
      options: { kind: number; startTime: Date; attributes: Attributes },
    ): { setStatus(status: { code: number }): unknown; end(time: Date): void };
  };
  readonly meter?: {
    createHistogram(name: string, options: { unit: string; advice: { explicitBucketBoundaries: number[] } }): Histogram;
    createCounter(name: string, options: { unit: string }): Counter;
  };
}

type EventOf<Type extends TelemetryEvent["type"]> = Extract<TelemetryEvent, { type: Type }>;

const SPAN_KIND = { internal: 0, client: 2 };
const STATUS_ERROR = 2;
// The bucket boundaries that the GenAI conventions advise.
const SECONDS = Array.from({ length: 14 }, (_, power) => 0.01 * 2 ** power);
const TOKENS = Array.from({ length: 14 }, (_, power) => 4 ** power);

/** Reports spans and metrics in OpenTelemetry's GenAI conventions. Spans are children of the caller's active span. */
export class OpenTelemetrySink implements TelemetrySink {
  readonly #tracer: OpenTelemetrySinkOptions["tracer"];
  readonly #duration: Histogram | undefined;
  readonly #toolDuration: Histogram | undefined;
  readonly #tokens: Readonly<Record<keyof Usage, { readonly total?: Counter; readonly perCall?: Histogram }>>;
  readonly #interventions: Counter | undefined;
  readonly #timeouts: Counter | undefined;

  constructor({ tracer, meter }: OpenTelemetrySinkOptions) {
    const histogram = (name: string, unit: string, explicitBucketBoundaries: number[]): Histogram | undefined =>
      meter?.createHistogram(name, { unit, advice: { explicitBucketBoundaries } });
    this.#tracer = tracer;
    this.#duration = histogram("gen_ai.client.inference.duration", "s", SECONDS);
    this.#toolDuration = histogram("gen_ai.execute_tool.duration", "s", SECONDS);
    const tokens = (kind: string): { total?: Counter; perCall?: Histogram } => ({
      total: meter?.createCounter(`gen_ai.client.inference.usage.${kind}`, { unit: "{token}" }),
      perCall: histogram(`gen_ai.client.inference.operation.${kind}`, "{token}", TOKENS),
    });
    this.#tokens = { inputTokens: tokens("input_tokens"), outputTokens: tokens("output_tokens") };
    this.#interventions = meter?.createCounter("cip.interventions", { unit: "{intervention}" });
    this.#timeouts = meter?.createCounter("cip.timeouts", { unit: "{timeout}" });
  }

  emit(event: TelemetryEvent): void {
    if (event.type === "model_call") this.#modelCall(event);
    else if (event.type === "tool_call") this.#toolCall(event);
    else if (event.type === "timeout") this.#timeouts?.add(1, { "gen_ai.provider.name": event.provider });
    else this.#span(`cip.${event.type}`, SPAN_KIND.internal, event, attributesOf(event));
    if (event.type === "intervention") this.#interventions?.add(1, attributesOf(event));
  }

  #modelCall(event: EventOf<"model_call">): void {
    const { model, requestModel, usage } = event;
    const named = requestModel ?? model;
    const common = defined({
      "gen_ai.operation.name": "chat",
      "gen_ai.provider.name": event.provider,
      "gen_ai.request.model": requestModel,
      "gen_ai.response.model": model,
      "error.type": event.errorCode,
    });
    this.#span(named ? `chat ${named}` : "chat", SPAN_KIND.client, event, {
      ...common,
      "gen_ai.request.max_tokens": event.maxTokens,
      "gen_ai.request.temperature": event.temperature,
      "gen_ai.response.finish_reasons": [
        event.finishReason === "stop" && event.toolCalls > 0 ? "tool_call" : event.finishReason,
      ],
      "gen_ai.usage.input_tokens": usage?.inputTokens,
      "gen_ai.usage.output_tokens": usage?.outputTokens,
      "cip.attempt": event.attempt,
    });
    this.#duration?.record(event.durationMs / 1000, common);
    for (const kind of ["inputTokens", "outputTokens"] as const) {
      if (!usage?.[kind]) continue;
      this.#tokens[kind].total?.add(usage[kind], { ...common, "gen_ai.token.modality": "text" });
      this.#tokens[kind].perCall?.record(usage[kind], common);
    }
  }

  #toolCall(event: EventOf<"tool_call">): void {
    const attributes = defined({
      "gen_ai.operation.name": "execute_tool",
      "gen_ai.tool.name": event.tool,
      "gen_ai.tool.type": "function",
      "error.type": event.errorCode,
    });
    this.#span(`execute_tool ${event.tool}`, SPAN_KIND.internal, event, attributes);
    this.#toolDuration?.record(event.durationMs / 1000, attributes);
  }

  #span(name: string, kind: number, event: TelemetryEvent, attributes: Attributes): void {
    const span = this.#tracer?.startSpan(name, {
      kind,
      startTime: new Date(event.time - ("durationMs" in event ? event.durationMs : 0)),
      attributes: defined({ ...attributes, "cip.request.id": event.requestId }),
    });
    if ("finishReason" in event ? event.finishReason === "error" : attributes["error.type"])
      span?.setStatus({ code: STATUS_ERROR });
    span?.end(new Date(event.time));
  }
}

function attributesOf(event: EventOf<"selection" | "policy" | "intervention" | "request">): Attributes {
  switch (event.type) {
    case "selection":
      return {
        "cip.scaffold.id": event.scaffoldId,
        "cip.selection.mode": event.selectionMode,
        "cip.selection.confidence": event.confidence,
        "cip.selection.ambiguous": event.ambiguous,
      };
    case "policy":
      return { "cip.policy.source": event.source, "cip.policy.unrecognized": event.unrecognized };
    case "intervention":
      return {
        "cip.intervention.kind": event.kind,
        "cip.intervention.rule": event.rule,
        "cip.intervention.action": event.action,
      };
    case "request":
      return {
        "cip.scaffold.id": event.scaffoldId,
        "cip.finish_reason": event.finishReason,
        "error.type": event.errorCode,
      };
  }
}

function defined(attributes: Attributes): Attributes {
  return Object.fromEntries(Object.entries(attributes).filter(([, value]) => value !== undefined));
}
