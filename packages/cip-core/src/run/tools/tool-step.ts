import { CipError, type CipWarning } from "../../errors.js";
import { throwIfAborted, unlessAborted } from "../../llm/abort.js";
import type { ToolCallPart, ToolResultPart } from "../../llm/provider.js";
import { ToolError } from "../../llm/tool.js";
import { codeOf, type RequestTrace } from "../../telemetry/request-trace.js";
import { TimeLimit } from "../time-limit.js";
import type { Toolbox } from "./toolbox.js";

const MAX_CALLS = 16;

/** What the calls of one step need. */
export interface StepSettings {
  readonly toolbox: Toolbox;
  readonly timeoutMs: number;
  readonly trace: RequestTrace;
  readonly signal: AbortSignal | undefined;
  readonly warnings: CipWarning[];
}

/** A call whose tool has returned or thrown. */
type Outcome = { readonly call: ToolCallPart; readonly durationMs: number } & (
  | { readonly result: unknown }
  | { readonly error: unknown }
);

/** Runs the calls of one reply together, and gives their results in order. */
export async function runToolStep(calls: readonly ToolCallPart[], settings: StepSettings): Promise<ToolResultPart[]> {
  const outcomes = await Promise.all(calls.map((call, index) => run(call, index, settings)));
  const results: ToolResultPart[] = [];
  // One at a time, so that the evidence which results become is numbered alike whichever tool was quicker.
  for (const outcome of outcomes) results.push(await present(outcome, settings));
  return results;
}

/** The name under which a call is reported. One that the model made up could hold anything. */
export function reportedName({ name }: ToolCallPart, toolbox: Toolbox): string {
  return toolbox.has(name) ? name : "unknown";
}

async function run(call: ToolCallPart, index: number, { toolbox, timeoutMs, signal }: StepSettings): Promise<Outcome> {
  if (index >= MAX_CALLS)
    return { call, durationMs: 0, error: new ToolError(`Make at most ${MAX_CALLS} calls at a time.`) };
  const started = performance.now();
  const limit = new TimeLimit(timeoutMs, signal, () => {
    return new CipError("tool_timeout", `The tool "${call.name}" timed out after ${timeoutMs} ms.`, {
      retryable: true,
    });
  });
  const ending = await limit
    .wait(() => toolbox.run(call, { signal: limit.signal }))
    .then(
      (result) => ({ result }),
      (error: unknown) => ({ error }),
    );
  limit.release();
  return { call, durationMs: performance.now() - started, ...ending };
}

async function present(outcome: Outcome, { toolbox, trace, signal, warnings }: StepSettings): Promise<ToolResultPart> {
  const { call, durationMs } = outcome;
  const tool = reportedName(call, toolbox);
  const part = { type: "tool_result", callId: call.id } as const;
  try {
    if ("error" in outcome) throw outcome.error;
    const content = await unlessAborted(toolbox.present(call, outcome.result), signal);
    trace.emit({ type: "tool_call", tool, errorCode: undefined, durationMs });
    return { ...part, content, isError: false };
  } catch (error) {
    const errorCode = error instanceof ToolError ? "invalid_tool_call" : codeOf(error);
    trace.emit({ type: "tool_call", tool, errorCode, durationMs });
    throwIfAborted(signal);
    if (error instanceof ToolError) return { ...part, content: error.message, isError: true };
    if (!toolbox.isCallers(call.name)) throw error;
    // Any other message may hold a key, an address or another person's data.
    warnings.push({
      code: "tool_failed",
      message: `The tool "${tool}" failed (${errorCode}), and the model was told so.`,
    });
    return {
      ...part,
      content: "The tool failed. Do not guess its result; say that it is not available.",
      isError: true,
    };
  }
}
