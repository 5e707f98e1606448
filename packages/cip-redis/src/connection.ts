import { CipError } from "@cip/core";
import { createClient } from "redis";

/** The part of a `redis` client, as `createClient` or `createClientPool` makes it, that the store uses. */
export interface RedisClient {
  sendCommand(args: string[], options: { abortSignal: AbortSignal }): Promise<unknown>;
}

/** Where a store gets its client. */
export interface Connection {
  open(): Promise<RedisClient>;
  /** Says that the client did not answer in time. */
  suspect(): void;
  close(): void;
}

/** The caller's client, which the caller connects and closes. */
export function borrowedConnection(client: RedisClient): Connection {
  return { open: async (): Promise<RedisClient> => client, suspect(): void {}, close(): void {} };
}

/**
 * Connects on demand. With no reconnecting in the background, a call fails at once while Redis is down, and the
 * first call after it is back works.
 */
export function ownedConnection(url: string, timeoutMs: number): Connection {
  let client = newClient(url, timeoutMs);
  let connecting: Promise<RedisClient> | undefined;
  return {
    open(): Promise<RedisClient> {
      if (connecting && client.isOpen) return connecting;
      if (connecting) {
        client.destroy();
        client = newClient(url, timeoutMs);
      }
      connecting = client.connect();
      return connecting;
    },
    // After a failover or a dropped route, the old socket may never answer or close.
    suspect: (): void => client.destroy(),
    close: (): void => client.destroy(),
  };
}

interface OwnedClient extends RedisClient {
  readonly isOpen: boolean;
  connect(): Promise<RedisClient>;
  destroy(): void;
}

function newClient(url: string, connectTimeout: number): OwnedClient {
  try {
    const client = createClient({ url, socket: { reconnectStrategy: false, connectTimeout } });
    // Each failure also reaches the call that it spoils; unheard, the event would end the process.
    return client.on("error", (): void => {});
  } catch {
    // The parser's error quotes the URL, password and all.
    throw new CipError("invalid_option", "The Redis URL must look like redis://[user:password@]host[:port][/db].");
  }
}
