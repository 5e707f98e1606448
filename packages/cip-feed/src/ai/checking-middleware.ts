import type { Guard, GuardOptions } from "@cip/core";
import type { CallCheck } from "./call-check.js";
import { checkContent } from "./check-content.js";
import { PartChecker } from "./check-parts.js";
import { escalationFor, generateAfter, streamAfter } from "./escalation.js";
import type { CallOptions, GenerateResult, StreamResult, WrappingMiddleware } from "./sdk-types.js";

/** A model call that is about to be made. */
export interface Call {
  readonly params: CallOptions;
  readonly isStream: boolean;
  readonly modelId: string;
  /** An escalation's reply that will stand before the model's text. */
  readonly reply: string | undefined;
}

/** Escalations before the model, and checks on what it writes. All that belongs to a call is made by `begin`. */
export function checkingMiddleware(
  guard: Guard,
  onFlag: GuardOptions["onFlag"],
  begin: (call: Call) => CallCheck | Promise<CallCheck>,
): WrappingMiddleware {
  return {
    specificationVersion: "v3",
    async wrapGenerate({ model, params }): Promise<GenerateResult> {
      const escalation = escalationFor(params, guard, onFlag);
      const checked = async (): Promise<GenerateResult> => {
        const call = await begin({ params, isStream: false, modelId: model.modelId, reply: escalation?.reply });
        return checkContent(await model.doGenerate(call.params), call);
      };
      return escalation ? generateAfter(escalation, checked, params) : checked();
    },
    async wrapStream({ model, params }): Promise<StreamResult> {
      const escalation = escalationFor(params, guard, onFlag);
      const checked = async (): Promise<StreamResult> => {
        const call = await begin({ params, isStream: true, modelId: model.modelId, reply: escalation?.reply });
        const { stream, ...rest } = await model.doStream(call.params);
        return { ...rest, stream: stream.pipeThrough(new TransformStream(new PartChecker(call))) };
      };
      return escalation ? { stream: streamAfter(escalation, checked, params) } : checked();
    },
  };
}
