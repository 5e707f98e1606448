import type { ServerResponse } from "node:http";
import type { FetchLikeMcpHandler } from "@modelcontextprotocol/node";
import { isJSONRPCNotification, isJSONRPCRequest } from "@modelcontextprotocol/server";

/** How long after a call ended a cancellation that was meant for it may still arrive. */
const LATE_MS = 2000;

/**
 * Clients of the 2025 protocols cancel with a second request that holds only the first one's id, which a stateless
 * server cannot place. This ends the call where it is the only recent one of that caller with that id.
 */
export class LegacyCancellation {
  readonly #handler: FetchLikeMcpHandler;
  /** A call that has just ended keeps its place, without its response. */
  readonly #calls = new Map<string, Set<{ response?: ServerResponse }>>();

  constructor(handler: FetchLikeMcpHandler) {
    this.#handler = handler;
  }

  /** The handler for the one request that `response` answers. */
  handlerFor(response: ServerResponse): FetchLikeMcpHandler {
    return {
      fetch: async (request, options) => {
        // What is not JSON is left for the SDK to refuse.
        const body: unknown = await request
          .clone()
          .json()
          .catch(() => undefined);
        const key = (id: unknown): string => JSON.stringify([options?.authInfo?.clientId, id]);
        if (isJSONRPCRequest(body)) this.#track(key(body.id), response);
        else if (isJSONRPCNotification(body) && body.method === "notifications/cancelled") {
          this.#cancel(key(body.params?.requestId));
        }
        return this.#handler.fetch(request, { ...options, parsedBody: body });
      },
    };
  }

  #track(key: string, response: ServerResponse): void {
    if (response.destroyed) return;
    const call: { response?: ServerResponse } = { response };
    const calls = this.#calls.get(key) ?? new Set();
    this.#calls.set(key, calls.add(call));
    response.once("close", () => {
      call.response = undefined;
      setTimeout(() => this.#forget(key, call), LATE_MS).unref();
    });
  }

  #forget(key: string, call: object): void {
    const calls = this.#calls.get(key);
    calls?.delete(call);
    if (calls?.size === 0) this.#calls.delete(key);
  }

  #cancel(key: string): void {
    const calls = this.#calls.get(key);
    // The SDK aborts a call whose connection closes.
    if (calls?.size === 1) for (const { response } of calls) response?.destroy();
  }
}
