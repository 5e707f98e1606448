import Anthropic from "@anthropic-ai/sdk";
import {
  type Provider,
  type Vendor,
  type VendorCall,
  type VendorOptions,
  type VendorRequest,
  type VendorUpdate,
  vendorProvider,
} from "@cip/core";
import { acceptsTemperature, DEFAULT_MODEL, thinksByDefault } from "./models.js";
import { readEvents, readMessage } from "./read-reply.js";
import { requestBody } from "./request-body.js";

/** The settings of `anthropic`. The key defaults to `ANTHROPIC_API_KEY`. */
export type AnthropicOptions = VendorOptions<Anthropic.Model>;

const ANTHROPIC: Vendor = {
  name: "anthropic",
  keyVariable: "ANTHROPIC_API_KEY",
  defaultModel: DEFAULT_MODEL,
  takesTools: true,
  optionalParameters: {
    temperature: "temperature",
    effort: "effort",
    output_config: "jsonSchema",
    // Newer models reject a thinking block if anything before it has changed.
    thinking: "thinking",
    cache_control: undefined,
  },
  acceptsTemperature,
  thinksByDefault,
  connect,
};

/** A provider on Anthropic's Messages API. */
export function anthropic(options: AnthropicOptions = {}): Provider {
  return vendorProvider(ANTHROPIC, options);
}

function connect({ apiKey, baseUrl, timeoutMs, fetch }: VendorOptions): VendorCall {
  const client = new Anthropic({
    // Given no key, the SDK would look for other credentials on the machine and send those.
    ...(apiKey ? { apiKey } : { apiKey: "none", defaultHeaders: { authorization: null } }),
    // A page may call a gateway that holds the key, but must not hold one itself.
    dangerouslyAllowBrowser: !apiKey,
    baseURL: baseUrl,
    fetch,
    timeout: timeoutMs,
    streamIdleTimeout: null,
    maxRetries: 0,
    // The SDK's logs and spans quote what the server sent.
    logLevel: "off",
    openTelemetry: false,
  });
  return async function* call(request: VendorRequest): AsyncIterable<VendorUpdate> {
    const { stream, signal } = request;
    const body = requestBody(request);
    if (stream) yield* readEvents(await client.messages.create({ ...body, stream }, { signal }));
    else yield readMessage(await client.messages.create(body, { signal }));
  };
}
