import type { LanguageModelMiddleware } from "ai";
import { base64Of, textOfBase64 } from "./base64.js";
import {
  type Content,
  type GenerateResult,
  NAMESPACE,
  type Prompt,
  type StreamPart,
  type StreamResult,
  type WrappingMiddleware,
} from "./sdk-types.js";

type Metadata = GenerateResult["providerMetadata"];

/**
 * A model's reasoning holds figures that nobody checked, and the SDK sends it to the page by default. Providers need it
 * back word for word, though. So its text is emptied, and rides in the part's metadata until the next call.
 */
export function hidingReasoning(inner: WrappingMiddleware): LanguageModelMiddleware {
  return {
    specificationVersion: "v3",
    transformParams: async ({ params }) => ({ ...params, prompt: restored(params.prompt) }),
    async wrapGenerate(call): Promise<GenerateResult> {
      const result = await inner.wrapGenerate(call);
      return { ...result, content: hidden(result.content) };
    },
    async wrapStream(call): Promise<StreamResult> {
      const { stream, ...rest } = await inner.wrapStream(call);
      return { ...rest, stream: stream.pipeThrough(hiding()) };
    },
  };
}

function stowed(text: string, metadata: Metadata): Metadata {
  return { ...metadata, [NAMESPACE]: { reasoning: base64Of(text) } };
}

function hidden(content: readonly Content[]): Content[] {
  return content.map((part) =>
    part.type === "reasoning" && part.text !== ""
      ? { ...part, text: "", providerMetadata: stowed(part.text, part.providerMetadata) }
      : part,
  );
}

function hiding(): TransformStream<StreamPart, StreamPart> {
  const open = new Map<string, { readonly text: string; readonly metadata: Metadata }>();
  return new TransformStream({
    transform(part, output): void {
      if (part.type !== "reasoning-start" && part.type !== "reasoning-delta" && part.type !== "reasoning-end") {
        output.enqueue(part);
        return;
      }
      const before = part.type === "reasoning-start" ? undefined : open.get(part.id);
      const text = (before?.text ?? "") + (part.type === "reasoning-delta" ? part.delta : "");
      // The SDK keeps only the last metadata of a part.
      const metadata = part.providerMetadata ?? before?.metadata;
      open.set(part.id, { text, metadata });
      if (part.type === "reasoning-start") output.enqueue(part);
      if (part.type === "reasoning-end")
        output.enqueue({ ...part, providerMetadata: text ? stowed(text, metadata) : metadata });
    },
  });
}

function restored(prompt: Prompt): Prompt {
  return prompt.map((message) => {
    if (message.role !== "assistant") return message;
    const content = message.content.map((part) => {
      const { [NAMESPACE]: own, ...providerOptions } = part.providerOptions ?? {};
      if (part.type !== "reasoning" || typeof own?.reasoning !== "string") return part;
      return { ...part, text: textOfBase64(own.reasoning) ?? "", providerOptions };
    });
    return { ...message, content };
  });
}
