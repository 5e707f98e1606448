import { setImmediate } from "node:timers/promises";
import type { CipResult, RunOptions, StreamEvent } from "@cip/core";

/** A runner that answers "re: INPUT", fails on "fail", and records the options of each run. */
export function echoRunner(overrides: Partial<CipResult["response"]> = {}) {
  const calls: RunOptions[] = [];
  async function run(input: string, options: RunOptions = {}): Promise<CipResult> {
    calls.push(options);
    await setImmediate();
    if (input === "fail") throw new Error("failed");
    return {
      input,
      scaffoldId: `for ${input}`,
      selectionMode: "scored",
      selectionScores: [],
      policySource: undefined,
      unrecognizedConstraints: [],
      privateFields: ["pin"],
      warnings: [],
      runnerState: { after: input },
      response: {
        content: `re: ${input}`,
        addedTexts: [],
        guardrailFlags: [],
        contextExports: { last: input },
        usage: { inputTokens: 0, outputTokens: 0 },
        model: "echo",
        finishReason: "stop",
        ...overrides,
      },
    };
  }
  async function* stream(input: string, options?: RunOptions): AsyncIterable<StreamEvent> {
    const result = await run(input, options);
    yield { type: "chunk", text: result.response.content };
    yield { type: "final", result };
  }
  return { calls, run, stream };
}
