import { CipError } from "../errors.js";
import type { CipResponse, GuardrailFlag } from "../safety/response.js";
import type { TelemetryDetail, TelemetrySink } from "./events.js";

/** Sends one request's events to a sink, if there is one. */
export class RequestTrace {
  scaffoldId: string | undefined;
  readonly #sink: TelemetrySink | undefined;
  readonly #requestId: string;
  readonly #started = performance.now();
  #ended = false;

  constructor(sink: TelemetrySink | undefined) {
    this.#sink = sink;
    this.#requestId = sink ? crypto.randomUUID() : "";
  }

  emit(detail: TelemetryDetail): void {
    if (!this.#sink) return;
    try {
      const outcome: unknown = this.#sink.emit({ ...detail, requestId: this.#requestId, time: Date.now() });
      if (outcome instanceof Promise) outcome.catch(() => undefined);
    } catch {
      // Telemetry must never cost a consumer their answer.
    }
  }

  /** An evaluator's reason may quote the reply, so it stays out. */
  interventions(flags: readonly GuardrailFlag[]): void {
    for (const { reason: _reason, ...flag } of flags) this.emit({ type: "intervention", ...flag });
  }

  /** Sends the last event. Only the first call counts; one with neither a response nor an error is a reader who left. */
  end({ response, error }: { readonly response?: CipResponse; readonly error?: unknown } = {}): void {
    if (this.#ended) return;
    this.#ended = true;
    const errorCode = error === undefined ? undefined : codeOf(error);
    this.emit({
      type: "request",
      scaffoldId: this.scaffoldId,
      finishReason:
        response?.finishReason ?? (errorCode === undefined || errorCode === "aborted" ? "cancelled" : "error"),
      errorCode,
      usage: response?.usage,
      durationMs: performance.now() - this.#started,
    });
  }
}

/** The code under which an error is counted. */
export function codeOf(error: unknown): string {
  return error instanceof CipError ? error.code : "unexpected_error";
}
