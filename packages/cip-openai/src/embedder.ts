import { type Embedder, type EmbeddingVendor, type VendorOptions, vendorEmbedder } from "@cip/core";
import type OpenAI from "openai";
import { createClient } from "./client.js";

/** The settings of `openaiEmbedder`. The key defaults to `OPENAI_API_KEY`. */
export type OpenAIEmbedderOptions = Omit<VendorOptions<OpenAI.EmbeddingModel | (string & {})>, "effort">;

const OPENAI_EMBEDDINGS: EmbeddingVendor = {
  name: "openai",
  keyVariable: "OPENAI_API_KEY",
  defaultModel: "text-embedding-3-small",
  // OpenAI takes 2,048, but compatible servers take as few as this.
  batchSize: 32,
  connect(options) {
    const { embeddings } = createClient(options);
    return async (texts, signal) => {
      // Left to itself the SDK asks for base64, which not every compatible server gives.
      const body = { model: options.model, input: [...texts], encoding_format: "float" as const };
      const { data } = await embeddings.create(body, { signal });
      return data.sort((a, b) => a.index - b.index).map(({ embedding }) => embedding);
    };
  },
};

/** An embedder on OpenAI's Embeddings API or, with `baseUrl`, on any server that speaks it. */
export function openaiEmbedder(options: OpenAIEmbedderOptions = {}): Embedder {
  return vendorEmbedder(OPENAI_EMBEDDINGS, options);
}
