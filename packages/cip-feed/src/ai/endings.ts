import type { GenerateResult } from "./sdk-types.js";

type Ending = Pick<GenerateResult, "finishReason" | "usage">;

function usageOf(tokens: number | undefined): Ending["usage"] {
  return {
    inputTokens: { total: tokens, noCache: tokens, cacheRead: tokens, cacheWrite: tokens },
    outputTokens: { total: tokens, text: tokens, reasoning: tokens },
  };
}

/** How a call ends that the model did not see through. */
export const ENDINGS: Readonly<Record<"halted" | "escalated" | "failed", Ending>> = {
  halted: { finishReason: { unified: "content-filter", raw: "halted" }, usage: usageOf(undefined) },
  escalated: { finishReason: { unified: "stop", raw: "escalated" }, usage: usageOf(0) },
  failed: { finishReason: { unified: "error", raw: undefined }, usage: usageOf(undefined) },
};
