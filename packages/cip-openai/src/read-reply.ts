import type { FinishReason, VendorUpdate } from "@cip/core";
import type OpenAI from "openai";

export function readCompletion({ choices: [choice], model, usage }: OpenAI.ChatCompletion): VendorUpdate {
  if (!choice) throw new TypeError("A completion with no choices is no reply.");
  const { content, refusal } = choice.message;
  const reason = finishReason(choice.finish_reason ?? "stop", Boolean(refusal));
  return { text: content ?? "", model, finishReason: reason, ...readUsage(usage) };
}

export async function* readChunks(chunks: AsyncIterable<OpenAI.ChatCompletionChunk>): AsyncIterable<VendorUpdate> {
  let refused = false;
  for await (const { choices, model, usage } of chunks) {
    // Compatible servers leave out `choices` beside usage, and `delta` beside the finish reason.
    const choice = choices?.[0];
    refused ||= Boolean(choice?.delta?.refusal);
    const reason = choice?.finish_reason ? finishReason(choice.finish_reason, refused) : undefined;
    yield { text: choice?.delta?.content ?? "", model, finishReason: reason, ...readUsage(usage) };
  }
}

/** A gateway says "error" when the model behind it broke off, which leaves the reply without an end. */
function finishReason(reason: string, refused: boolean): FinishReason | undefined {
  if (refused || reason === "content_filter") return "refusal";
  if (reason === "error") return undefined;
  return reason === "length" ? "length" : "stop";
}

function readUsage(usage: OpenAI.CompletionUsage | null | undefined): VendorUpdate {
  return { inputTokens: usage?.prompt_tokens, outputTokens: usage?.completion_tokens };
}
