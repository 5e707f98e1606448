import type { Usage } from "../llm/provider.js";
import type { CipResponse, GuardrailFlag } from "../run/runner.js";
import type { SelectionMode } from "../selection/selection.js";

/** What happened. No event holds a consumer's text or data. */
export type TelemetryDetail =
  | {
      readonly type: "selection";
      readonly scaffoldId: string;
      readonly selectionMode: SelectionMode;
      readonly confidence: number;
      readonly ambiguous: boolean;
      readonly durationMs: number;
    }
  | { readonly type: "policy"; readonly source: string | undefined; readonly unrecognized: number }
  | {
      /** One call of a provider, however it ended. */
      readonly type: "model_call";
      readonly provider: string;
      readonly model: string | undefined;
      /** 1 for the first reply, 2 for a retry. */
      readonly attempt: number;
      readonly streamed: boolean;
      readonly maxTokens: number;
      readonly temperature: number | undefined;
      /** Unset when the reply was cut off before the provider told. */
      readonly usage: Usage | undefined;
      readonly finishReason: "stop" | "length" | "refusal" | "cancelled" | "error";
      readonly errorCode: string | undefined;
      readonly durationMs: number;
    }
  | { readonly type: "timeout"; readonly provider: string; readonly timeoutMs: number }
  | ({ readonly type: "intervention" } & Omit<GuardrailFlag, "reason">)
  | {
      /** The last event of a request. */
      readonly type: "request";
      readonly scaffoldId: string | undefined;
      readonly finishReason: CipResponse["finishReason"] | "cancelled";
      readonly errorCode: string | undefined;
      readonly usage: Usage | undefined;
      readonly durationMs: number;
    };

/** An event of one request. */
export type TelemetryEvent = TelemetryDetail & {
  /** The same for all events of a request. */
  readonly requestId: string;
  /** Milliseconds since the epoch. */
  readonly time: number;
};

/** Receives events as they happen. A sink that throws or rejects breaks nothing. */
export interface TelemetrySink {
  emit(event: TelemetryEvent): void;
}
