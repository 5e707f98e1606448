import {
  CipError,
  type MessagePart,
  type Provider,
  type ProviderEvent,
  type ProviderReply,
  type ProviderRequest,
} from "@cip/core";
import { askedIn } from "../grounded/question/asked.js";
import { planFor } from "./offline/plan.js";

const NOTICE = "No model was used: code read the question and worded this answer.";
const NO_EVIDENCE =
  "No model was used, and there is no evidence to answer from. Give some data, or use a model's provider.";

/**
 * A provider that needs no key and no network. It answers the plain questions that it fully understands, with the
 * same tools and references as a model, and otherwise says what it can answer.
 */
export function offline(): Provider {
  return {
    name: "offline",
    model: "offline",
    takesTools: true,
    generate: reply,
    async *stream(request): AsyncGenerator<ProviderEvent> {
      const { text, ...finish } = await reply(request);
      if (text !== "") yield { type: "text", text };
      yield { type: "finish", ...finish };
    },
  };
}

async function reply({
  messages,
  tools = [],
  toolChoice,
  context,
  jsonSchema,
  signal,
}: ProviderRequest): Promise<ProviderReply> {
  if (signal?.aborted) throw new CipError("aborted", "The request was aborted.", { cause: signal.reason });
  if (jsonSchema)
    throw new CipError("unsupported_request", "The offline provider cannot write JSON. Use anthropic or openai.");

  const finish = {
    model: "offline",
    finishReason: "stop",
    usage: { inputTokens: 0, outputTokens: 0 },
    warnings: [],
  } as const;
  const asked = askedIn(context);
  const plan = asked && planFor(asked);
  if (!plan) return { ...finish, text: NO_EVIDENCE };

  const parts = plan.calls
    .filter((call) => tools.some(({ name }) => name === call.name))
    .map((call, index): MessagePart => ({ type: "tool_call", id: `call_${index + 1}`, ...call }));
  const hasCalled = toolChoice === "none" || messages.some((message) => message.parts !== undefined);
  if (parts.length > 0 && !hasCalled) return { ...finish, text: "", parts };
  return { ...finish, text: `${await plan.answer()}\n\n${NOTICE}` };
}
