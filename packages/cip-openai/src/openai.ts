import {
  type Provider,
  type Vendor,
  type VendorCall,
  type VendorOptions,
  type VendorRequest,
  type VendorUpdate,
  vendorProvider,
} from "@cip/core";
import OpenAI from "openai";
import { acceptsTemperature, DEFAULT_MODEL } from "./models.js";
import { readChunks, readCompletion } from "./read-reply.js";
import { requestBody } from "./request-body.js";

/** The settings of `openai`. The key defaults to `OPENAI_API_KEY`. */
export type OpenAIOptions = VendorOptions<OpenAI.ChatModel | (string & {})>;

const OPENAI: Vendor = {
  name: "openai",
  keyVariable: "OPENAI_API_KEY",
  defaultModel: DEFAULT_MODEL,
  optionalParameters: {
    temperature: "temperature",
    response_format: "jsonSchema",
    max_completion_tokens: undefined,
    stream_options: undefined,
  },
  acceptsTemperature,
  connect,
};

/** A provider on OpenAI's Chat Completions API or, with `baseUrl`, on any server that speaks it. */
export function openai(options: OpenAIOptions = {}): Provider {
  return vendorProvider(OPENAI, options);
}

function connect({ apiKey, baseUrl, timeoutMs, fetch }: VendorOptions): VendorCall {
  const client = new OpenAI({
    // The SDK insists on a key, even for a server that takes none.
    ...(apiKey ? { apiKey } : { apiKey: "none", defaultHeaders: { authorization: null } }),
    baseURL: baseUrl,
    fetch,
    timeout: timeoutMs,
    maxRetries: 0,
    // The SDK's logs quote what the server sent.
    logLevel: "off",
  });
  const { completions } = client.chat;
  return async function* call(request: VendorRequest): AsyncIterable<VendorUpdate> {
    const { stream, signal, rejected } = request;
    const body = requestBody(request);
    const stream_options = rejected.has("stream_options") ? undefined : { include_usage: true };
    if (stream) yield* readChunks(await completions.create({ ...body, stream, stream_options }, { signal }));
    else yield readCompletion(await completions.create(body, { signal }));
  };
}
