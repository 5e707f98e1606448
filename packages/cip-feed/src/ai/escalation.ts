import type { EscalationMatch, Guard, GuardOptions } from "@cip/core";
import { ENDINGS } from "./endings.js";
import { jsonWithReply } from "./json/json-reply.js";
import { type CallOptions, type GenerateResult, NAMESPACE, type StreamPart, type StreamResult } from "./sdk-types.js";

const ID = "escalation";
const OWN_REPLY = { [NAMESPACE]: { escalation: true } };

/** Whether a text is an escalation's reply, which a second middleware of ours must leave as it is. */
export function isOwnReply({ providerMetadata }: Pick<GenerateResult, "providerMetadata">): boolean {
  return providerMetadata?.[NAMESPACE]?.escalation === true;
}

/**
 * Looks at what the person has just said. In text, the first step of a tool loop gives the reply. In JSON only the
 * last step's output is parsed, so every step is ready to.
 */
export function escalationFor(
  { prompt, responseFormat }: CallOptions,
  guard: Guard,
  onFlag: GuardOptions["onFlag"],
): EscalationMatch | undefined {
  const asked = prompt.slice(0, prompt.findLastIndex(({ role }) => role === "user") + 1);
  const isLaterStep = prompt.slice(asked.length).some(({ role }) => role !== "system");
  if (isLaterStep && responseFormat?.type !== "json") return undefined;
  const parts = asked
    .slice(asked.findLastIndex(({ role }) => role === "assistant" || role === "tool") + 1)
    .flatMap((message) => (message.role === "user" && !message.providerOptions?.[NAMESPACE] ? message.content : []));
  const escalation = guard.escalation(parts.map((part) => (part.type === "text" ? part.text : "")).join("\n"));
  if (!isLaterStep)
    for (const rule of escalation?.names ?? []) onFlag?.({ kind: "escalation", rule, action: "escalated" });
  return escalation;
}

/** The reply where the model gives nothing. */
function replyAlone(reply: string, { responseFormat }: CallOptions): string {
  return responseFormat?.type === "json" ? jsonWithReply("", reply, responseFormat.schema) : reply;
}

export async function generateAfter(
  { reply, mode }: EscalationMatch,
  generate: () => Promise<GenerateResult>,
  params: CallOptions,
): Promise<GenerateResult> {
  const { responseFormat: format, abortSignal } = params;
  const alone = { type: "text", text: replyAlone(reply, params), providerMetadata: OWN_REPLY } as const;
  if (mode === "replace") return { ...ENDINGS.escalated, content: [alone], warnings: [] };
  try {
    const result = await generate();
    const { content } = result;
    if (format?.type !== "json") return { ...result, content: [{ ...alone, text: `${reply}\n\n` }, ...content] };
    const json = content.map((part) => (part.type === "text" ? part.text : "")).join("");
    const text = jsonWithReply(json, reply, format.schema);
    return { ...result, content: [...content.filter(({ type }) => type !== "text"), { type: "text", text }] };
  } catch (error) {
    if (abortSignal?.aborted) throw error;
    const message = "The model failed, so the escalation's reply stands alone.";
    return { ...ENDINGS.failed, content: [alone], warnings: [{ type: "other", message }] };
  }
}

export function streamAfter(
  { reply, mode }: EscalationMatch,
  start: () => Promise<StreamResult>,
  params: CallOptions,
): ReadableStream<StreamPart> {
  const { responseFormat: format, abortSignal } = params;
  if (mode === "replace") {
    const parts: StreamPart[] = [
      ...textParts(replyAlone(reply, params), OWN_REPLY),
      { type: "finish", ...ENDINGS.escalated },
    ];
    return new ReadableStream({
      start(output): void {
        for (const part of parts) output.enqueue(part);
        output.close();
      },
    });
  }
  if (format?.type !== "json") return modelAfter(textParts(`${reply}\n\n`, OWN_REPLY), start, abortSignal);
  const withReply = (json: string): string => jsonWithReply(json, reply, format.schema);
  return modelAfter([], start, abortSignal).pipeThrough(rewritingText(withReply));
}

function textParts(delta: string, providerMetadata?: GenerateResult["providerMetadata"]): StreamPart[] {
  const own = { id: ID, providerMetadata };
  return [
    { type: "text-start", ...own },
    { type: "text-delta", ...own, delta },
    { type: "text-end", ...own },
  ];
}

/** The first parts go out at once, before the model has answered or failed. */
function modelAfter(
  first: readonly StreamPart[],
  start: () => Promise<StreamResult>,
  signal: AbortSignal | undefined,
): ReadableStream<StreamPart> {
  let model: Promise<ReadableStreamDefaultReader<StreamPart>> | undefined;
  return new ReadableStream({
    start(output): void {
      for (const part of first) output.enqueue(part);
    },
    async pull(output): Promise<void> {
      try {
        model ??= start().then(({ stream }) => stream.getReader());
        const { done, value } = await (await model).read();
        if (!done) return output.enqueue(value);
      } catch (error) {
        if (signal?.aborted) throw error;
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

/** Holds the text of a stream to its end, and gives it rewritten. An error waits too, since it may end the reading. */
function rewritingText(rewrite: (text: string) => string): TransformStream<StreamPart, StreamPart> {
  let text = "";
  const last: StreamPart[] = [];
  return new TransformStream({
    transform(part, output): void {
      if (part.type === "text-delta") text += part.delta;
      else if (part.type === "finish" || part.type === "error") last.push(part);
      else if (part.type !== "text-start" && part.type !== "text-end") output.enqueue(part);
    },
    flush(output): void {
      for (const part of [...textParts(rewrite(text)), ...last]) output.enqueue(part);
    },
  });
}
