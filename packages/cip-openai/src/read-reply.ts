import type { FinishReason, VendorPart, VendorUpdate } from "@cip/core";
import type OpenAI from "openai";
import type { Thinking } from "./thinking.js";

/** A whole message or a streamed piece of one, with what compatible servers add and leave out. */
interface Delta extends Omit<Thinking, "extra_content"> {
  /** Mistral's reasoning models give a list of parts. */
  readonly content?: string | null | readonly { readonly type: string; readonly text?: string }[];
  readonly reasoning?: string | null;
  readonly refusal?: string | null;
  readonly tool_calls?: readonly CallDelta[] | null;
}

interface CallDelta {
  readonly index?: number;
  readonly id?: string;
  readonly function?: { readonly name?: string; readonly arguments?: unknown };
  readonly extra_content?: unknown;
}

interface Call {
  readonly index: number | undefined;
  readonly id: string | undefined;
  name: string;
  arguments: unknown;
}

/** With the spellings of compatible servers. Any other, such as "abort", leaves the reply without an end. */
const FINISH_REASONS: readonly (readonly [RegExp, FinishReason])[] = [
  [/^(?:stop|tool_calls|function_call|eos|eos_token|end_turn|stop_sequence)$/i, "stop"],
  [/^(?:length|model_length|max_tokens)$/i, "length"],
  [/^(?:content_filter|refusal|safety|recitation|sensitive)/i, "refusal"],
];

export function readCompletion(completion: OpenAI.ChatCompletion): VendorUpdate {
  // A gateway may answer 200 with an error, which has the shape of the SDK's own.
  if ("error" in completion && completion.error) throw completion;
  const {
    choices: [choice],
    model,
    usage,
  } = completion;
  // A choice that was filtered has a reason and no message.
  const isFiltered = finishReasonOf(choice?.finish_reason) === "refusal";
  if (!choice || !(choice.message || isFiltered)) throw new TypeError("A completion with no message is no reply.");
  const message = new Message();
  const text = message.add(choice.message ?? {});
  return { text, model, ...message.end(choice.finish_reason || "stop"), ...readUsage(usage) };
}

/** `startsInThought` holds the text back until it is clear whether it is thinking that lacks its opening tag. */
export async function* readChunks(
  chunks: AsyncIterable<OpenAI.ChatCompletionChunk>,
  startsInThought: boolean,
): AsyncIterable<VendorUpdate> {
  const message = new Message();
  let reason: string | undefined;
  let isHolding = startsInThought;
  for await (const { choices, model, usage } of chunks) {
    // Compatible servers leave out `choices` beside usage, and `delta` beside the finish reason.
    const choice = choices?.[0];
    const delta: Delta = choice?.delta ?? {};
    reason = choice?.finish_reason || reason;
    let text = message.add(delta);
    if (isHolding) {
      const hasClosed = text.includes(">") && message.text.includes("</think>");
      const isThinking = hasClosed || finishReasonOf(reason) === "length";
      isHolding = !(isThinking || reason || delta.reasoning || delta.reasoning_content);
      text = isHolding ? "" : (isThinking ? "<think>" : "") + message.text;
    }
    yield { text, model, ...readUsage(usage) };
  }
  if (reason) yield message.end(reason);
}

/** Puts a message together from its pieces. */
class Message {
  text = "";
  #isRefused = false;
  readonly #thinking: Thinking = {};
  readonly #calls: Call[] = [];

  /** Returns the piece's text. */
  add({ content, refusal, tool_calls, reasoning_content, reasoning_details }: Delta): string {
    const thinking = this.#thinking;
    this.#isRefused ||= Boolean(refusal);
    if (reasoning_content) thinking.reasoning_content = (thinking.reasoning_content ?? "") + reasoning_content;
    for (const detail of reasoning_details ?? []) {
      thinking.reasoning_details ??= [];
      thinking.reasoning_details.push(detail);
    }
    for (const call of tool_calls ?? []) this.#addCall(call);
    const text = typeof content === "string" ? content : (content ?? []).map(textOf).join("");
    this.text += text;
    return text;
  }

  end(reason: string): VendorUpdate {
    const parts: VendorPart[] = [];
    if (Object.keys(this.#thinking).length > 0)
      parts.push({ type: "thinking", provider: "openai", block: this.#thinking });
    if (this.text) parts.push({ type: "text", text: this.text });
    for (const call of this.#calls) parts.push({ type: "tool_call", ...call });
    return { parts, finishReason: this.#isRefused ? "refusal" : finishReasonOf(reason) };
  }

  #addCall({ index, id, function: { name, arguments: piece } = {}, extra_content }: CallDelta): void {
    let call = this.#calls.findLast((other) => other.index === index);
    // Some servers give every call the same index, or none. A new id then tells them apart, or else a name.
    if (!call || (id ? id !== call.id : name && call.name)) {
      call = { index, id, name: "", arguments: "" };
      this.#calls.push(call);
    }
    call.name ||= name ?? "";
    call.arguments = typeof piece === "string" ? call.arguments + piece : (piece ?? call.arguments);
    if (extra_content && id) this.#thinking.extra_content = { ...this.#thinking.extra_content, [id]: extra_content };
  }
}

function textOf({ type, text = "" }: { readonly type: string; readonly text?: string }): string {
  return type === "text" ? text : "";
}

function finishReasonOf(reason: string | undefined): FinishReason | undefined {
  return FINISH_REASONS.find(([spelling]) => spelling.test(reason ?? ""))?.[1];
}

function readUsage(usage: OpenAI.CompletionUsage | null | undefined): VendorUpdate {
  return { inputTokens: usage?.prompt_tokens, outputTokens: usage?.completion_tokens };
}
