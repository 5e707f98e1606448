import type { Usage } from "../llm/provider.js";
import type { CipResponse, GuardrailFlag } from "../safety/response.js";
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
      /** The model that was asked for. */
      readonly requestModel: string | undefined;
      /** The model that answered. */
      readonly model: string | undefined;
      /** 1 for the first answer with its tool steps and repairs, 2 for a retry. */
      readonly attempt: number;
      readonly streamed: boolean;
      readonly maxTokens: number;
      /** As it was sent. Unset when none was, or when the call ended before the provider told. */
      readonly temperature: number | undefined;
      /** Unset when the reply was cut off before the provider told. */
      readonly usage: Usage | undefined;
      readonly finishReason: "stop" | "length" | "refusal" | "cancelled" | "error";
      /** How many tools the reply calls. */
      readonly toolCalls: number;
      readonly errorCode: string | undefined;
      readonly durationMs: number;
    }
  | {
      /** One call of a tool, however it ended. */
      readonly type: "tool_call";
      readonly tool: string;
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
