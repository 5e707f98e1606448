import type { CipResponse, CipResult, Runner, RunOptions } from "@cip/core";
import type { GroundedCIP } from "../grounded/grounded-cip.js";
import type { GroundedPreparedRun } from "../grounded/grounded-result.js";

/** Stands in the conversation's history for an answer that the server never saw. */
const ANSWERED_ELSEWHERE = "(The client's own model answered this.)";

/** A turn of host mode: all that a model needs, and no model's answer. */
export type HostResult = CipResult & GroundedPreparedRun;

/** A runner that stops before the model, so that host mode has conversations, stable ids and escalations too. */
export function hostRunner(
  grounded: GroundedCIP,
): Runner<HostResult> & Pick<GroundedCIP, "privateFields" | "maskPersonalData"> {
  const run = async (input: string, options?: RunOptions): Promise<HostResult> => {
    const prepared = await grounded.prepare(input, { ...options, dataToken: options?.dataToken, takesTools: true });
    return { ...prepared, response: responseFor(prepared) };
  };
  return {
    privateFields: grounded.privateFields,
    maskPersonalData: grounded.maskPersonalData,
    run,
    prepare: (input, options) => grounded.prepare(input, options),
    async *stream(input, options) {
      const result = await run(input, options);
      yield { type: "chunk", text: result.response.content };
      yield { type: "final", result };
    },
  };
}

function responseFor({ prompt, escalationReply }: GroundedPreparedRun): CipResponse {
  const content = (prompt ? undefined : escalationReply) ?? ANSWERED_ELSEWHERE;
  return {
    content,
    addedTexts: [content],
    guardrailFlags: [],
    contextExports: {},
    usage: { inputTokens: 0, outputTokens: 0 },
    model: undefined,
    finishReason: prompt ? "stop" : "escalated",
  };
}
