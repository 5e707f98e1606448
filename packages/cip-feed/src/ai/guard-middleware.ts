import { type EscalationMatch, Guard, type GuardOptions, type SafetyRules } from "@cip/core";
import type { LanguageModelMiddleware } from "ai";
import { ENDINGS } from "./endings.js";
import { guardContent } from "./guard-content.js";
import { PartGuard } from "./guard-parts.js";
import type { CallOptions, GenerateResult, StreamPart, StreamResult } from "./sdk-types.js";

/** The settings of the middleware. The signal is that of each call. */
export type GuardMiddlewareOptions = Omit<GuardOptions, "signal">;

/** Middleware for the AI SDK's `wrapLanguageModel`: escalations before the model, and the checks on its text. */
export function guardMiddleware(rules: SafetyRules, options: GuardMiddlewareOptions = {}): LanguageModelMiddleware {
  const guard = new Guard(rules);
  return {
    specificationVersion: "v3",
    async wrapGenerate({ doGenerate, params }): Promise<GenerateResult> {
      const escalation = escalationFor(params, guard, options);
      const checked = async (): Promise<GenerateResult> =>
        guardContent(await doGenerate(), guard, { ...options, signal: params.abortSignal });
      return escalation ? generateAfter(escalation, checked, params) : checked();
    },
    async wrapStream({ doStream, params }): Promise<StreamResult> {
      const escalation = escalationFor(params, guard, options);
      const checked = async (): Promise<StreamResult> => {
        const { stream, ...rest } = await doStream();
        const parts = new PartGuard(guard, { ...options, signal: params.abortSignal });
        return { ...rest, stream: stream.pipeThrough(new TransformStream(parts)) };
      };
      return escalation ? { stream: streamAfter(escalation, checked, params) } : checked();
    },
  };
}

/** Looks at what the person has just said. A later step of a tool loop ends in a tool's result, and escalates nothing. */
function escalationFor(
  { prompt }: CallOptions,
  guard: Guard,
  { onFlag }: GuardMiddlewareOptions,
): EscalationMatch | undefined {
  const turn = prompt.slice(prompt.findLastIndex(({ role }) => role === "assistant" || role === "tool") + 1);
  const parts = turn.flatMap((message) => (message.role === "user" ? message.content : []));
  const escalation = guard.escalation(parts.map((part) => (part.type === "text" ? part.text : "")).join("\n"));
  for (const rule of escalation?.names ?? []) onFlag?.({ kind: "escalation", rule, action: "escalated" });
  return escalation;
}

async function generateAfter(
  { reply, mode }: EscalationMatch,
  generate: () => Promise<GenerateResult>,
  { abortSignal }: CallOptions,
): Promise<GenerateResult> {
  const content = [{ type: "text", text: reply } as const];
  if (mode === "replace") return { ...ENDINGS.escalated, content, warnings: [] };
  try {
    const result = await generate();
    return { ...result, content: [{ type: "text", text: `${reply}\n\n` }, ...result.content] };
  } catch (error) {
    if (abortSignal?.aborted) throw error;
    const message = "The model failed, so the escalation's reply stands alone.";
    return { ...ENDINGS.failed, content, warnings: [{ type: "other", message }] };
  }
}

/** The reply goes out at once, before the model has answered or failed. */
function streamAfter(
  { reply, mode }: EscalationMatch,
  start: () => Promise<StreamResult>,
  { abortSignal }: CallOptions,
): ReadableStream<StreamPart> {
  const id = "escalation";
  let model: Promise<ReadableStreamDefaultReader<StreamPart>> | undefined;
  return new ReadableStream({
    start(output): void {
      output.enqueue({ type: "text-start", id });
      output.enqueue({ type: "text-delta", id, delta: mode === "replace" ? reply : `${reply}\n\n` });
      output.enqueue({ type: "text-end", id });
      if (mode === "prepend") return;
      output.enqueue({ type: "finish", ...ENDINGS.escalated });
      output.close();
    },
    async pull(output): Promise<void> {
      try {
        model ??= start().then(({ stream }) => stream.getReader());
        const { done, value } = await (await model).read();
        if (!done) return output.enqueue(value);
      } catch (error) {
        if (abortSignal?.aborted) throw error;
        output.enqueue({ type: "error", error });
        output.enqueue({ type: "finish", ...ENDINGS.failed });
      }
      output.close();
    },
    async cancel(reason): Promise<void> {
      await model?.then((reader) => reader.cancel(reason)).catch(() => undefined);
    },
  });
}
