import {
  type Provider,
  type Vendor,
  type VendorCall,
  type VendorOptions,
  type VendorRequest,
  type VendorUpdate,
  vendorProvider,
} from "@cip/core";
import type OpenAI from "openai";
import { createClient } from "./client.js";
import { acceptsTemperature, DEFAULT_MODEL, requiredEffort, startsInThought, thinksByDefault } from "./models.js";
import { readChunks, readCompletion } from "./read-reply.js";
import { requestBody } from "./request-body.js";

/** The settings of `openai`. The key defaults to `OPENAI_API_KEY`. */
export type OpenAIOptions = VendorOptions<OpenAI.ChatModel | (string & {})>;

const OPENAI: Vendor = {
  name: "openai",
  keyVariable: "OPENAI_API_KEY",
  defaultModel: DEFAULT_MODEL,
  takesTools: true,
  optionalParameters: {
    reasoning_effort: "effort",
    temperature: "temperature",
    response_format: "jsonSchema",
    reasoning_content: "thinking",
    reasoning_details: "thinking",
    extra_content: "thinking",
    max_completion_tokens: undefined,
    stream_options: undefined,
  },
  acceptsTemperature,
  requiredEffort,
  thinksByDefault,
  connect,
};

/** A provider on OpenAI's Chat Completions API or, with `baseUrl`, on any server that speaks it. */
export function openai(options: OpenAIOptions = {}): Provider {
  return vendorProvider(OPENAI, options);
}

function connect(options: VendorOptions): VendorCall {
  const { completions } = createClient(options).chat;
  return async function* call(request: VendorRequest): AsyncIterable<VendorUpdate> {
    const { stream, signal, rejected } = request;
    const body = requestBody(request);
    const stream_options = rejected.has("stream_options") ? undefined : { include_usage: true };
    if (stream)
      yield* readChunks(
        await completions.create({ ...body, stream, stream_options }, { signal }),
        startsInThought(request.model),
      );
    else yield readCompletion(await completions.create(body, { signal }));
  };
}
