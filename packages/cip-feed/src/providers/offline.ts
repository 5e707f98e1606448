import { CipError, type Provider, type ProviderEvent, type ProviderReply, type ProviderRequest } from "@cip/core";
import { parse } from "@feed/core";
import { templateAnswer } from "./template-answer.js";

const NOTICE = "No model was used: this answer was filled in from the evidence by template.";
const NO_EVIDENCE =
  "No model was used, and there is no evidence to answer from. Give some data, or use a model's provider.";

/** A provider that needs no key and no network: it answers by template from the FEED document in the prompt. */
export function offline(): Provider {
  return {
    name: "offline",
    async generate(request): Promise<ProviderReply> {
      return reply(request);
    },
    async *stream(request): AsyncGenerator<ProviderEvent> {
      const { text, ...finish } = reply(request);
      yield { type: "text", text };
      yield { type: "finish", ...finish };
    },
  };
}

function reply({ messages, jsonSchema, signal }: ProviderRequest): ProviderReply {
  if (signal?.aborted) throw new CipError("aborted", "The request was aborted.", { cause: signal.reason });
  if (jsonSchema)
    throw new CipError("unsupported_request", "The offline provider cannot write JSON. Use anthropic or openai.");

  // A retry adds turns after the one that holds the evidence.
  const message = messages.findLast(({ role, content }) => role === "user" && content.includes("\n<!-- FEED:END -->"));
  const text = message ? answerFrom(message.content) : NO_EVIDENCE;
  return { text, model: "offline", finishReason: "stop", usage: { inputTokens: 0, outputTokens: 0 }, warnings: [] };
}

function answerFrom(prompt: string): string {
  // The last document is the data's: the question comes before it, and may quote markers.
  const start = prompt.lastIndexOf("\n<!-- FEED:DOC ");
  const end = prompt.indexOf("\n<!-- FEED:END -->", start);
  if (start < 0 || end < 0) return NO_EVIDENCE;
  const { evidence } = parse(prompt.slice(start, prompt.indexOf("-->", end) + "-->".length));
  return evidence.length > 0 ? `${NOTICE}\n\n${templateAnswer(prompt.slice(0, start), evidence)}` : NO_EVIDENCE;
}
