import type { VendorOptions } from "@cip/core";
import OpenAI, { type APIError } from "openai";

/** The SDK keeps only a body's `error`. Mistral and older vLLM have no such key, and their reason would be lost. */
class Client extends OpenAI {
  protected override makeStatusError(
    status: number,
    body: object,
    message: string | undefined,
    headers: Headers,
  ): APIError {
    return super.makeStatusError(status, { error: Object(body).error ?? body }, message, headers);
  }
}

export function createClient({ apiKey, baseUrl, timeoutMs, fetch }: VendorOptions): OpenAI {
  return new Client({
    // The SDK insists on a key, even for a server that takes none.
    ...(apiKey ? { apiKey } : { apiKey: "none", defaultHeaders: { authorization: null } }),
    // A page may call a gateway that holds the key, but must not hold one itself.
    dangerouslyAllowBrowser: !apiKey,
    baseURL: baseUrl,
    fetch,
    timeout: timeoutMs,
    maxRetries: 0,
    // The SDK's logs quote what the server sent.
    logLevel: "off",
  });
}
