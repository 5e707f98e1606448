import { CipError } from "@cip/core";
import { ClientClosedError, createClient } from "redis";

interface SendOptions {
  abortSignal: AbortSignal;
}

interface SingleClient {
  sendCommand(args: string[], options: SendOptions): Promise<unknown>;
}

interface ClusterClient {
  getSlotRandomNode(slot: number): unknown;
  sendCommand(key: string, isReadonly: boolean, args: string[], options: SendOptions): Promise<unknown>;
}

interface SentinelClient {
  getMasterNode(): unknown;
  sendCommand(isReadonly: boolean, args: string[], options: SendOptions): Promise<unknown>;
}

/** What the store uses of a client from `createClient`, `createClientPool`, `createCluster` or `createSentinel`. */
export type RedisClient = SingleClient | ClusterClient | SentinelClient;

/** Sends a command to the primary that holds a key. */
export type Send = (...args: string[]) => Promise<unknown>;

/** The way to Redis. */
export interface Connection {
  /** Runs commands on one key. They may be run twice, if the first server turned out to be a replica. */
  run<Reply>(key: string, abortSignal: AbortSignal, commands: (send: Send) => Promise<Reply>): Promise<Reply>;
  /** Says that the client did not answer in time. */
  suspect(): void;
  close(): void;
}

/** The caller's client, which the caller connects and closes. A cluster or Sentinel client follows a failover itself. */
export function borrowedConnection(client: RedisClient): Connection {
  return {
    run: (key, abortSignal, commands) =>
      commands((...args) => {
        if ("getSlotRandomNode" in client) return client.sendCommand(key, false, args, { abortSignal });
        if ("getMasterNode" in client) return client.sendCommand(false, args, { abortSignal });
        return client.sendCommand(args, { abortSignal });
      }),
    suspect(): void {},
    close(): void {},
  };
}

/**
 * Connects on demand. With no reconnecting in the background, a call fails at once while Redis is down, and the
 * first call after it is back works.
 */
export function ownedConnection(url: string, timeoutMs: number): Connection {
  let client = newClient(url, timeoutMs);
  let connecting: Promise<OwnedClient> | undefined;
  const open = (): Promise<OwnedClient> => {
    if (connecting && client.isOpen) return connecting;
    if (connecting) client = newClient(url, timeoutMs);
    connecting = client.connect();
    return connecting;
  };
  return {
    async run<Reply>(_key: string, abortSignal: AbortSignal, commands: (send: Send) => Promise<Reply>): Promise<Reply> {
      const runOn = (opened: OwnedClient): Promise<Reply> =>
        commands((...args) => opened.sendCommand(args, { abortSignal }));
      const first = await open();
      try {
        return await runOn(first);
      } catch (error) {
        // After a failover the address leads to the new primary, while this socket still leads to the old one.
        if (!isReadOnly(error) && !(error instanceof ClientClosedError)) throw error;
        if (first.isOpen) first.close().catch(() => {});
        return runOn(await open());
      }
    },
    // After a failover or a dropped route, the old socket may never answer or close.
    suspect: (): void => client.destroy(),
    close: (): void => client.destroy(),
  };
}

/** Redis 6 puts the word inside the error of a script, and later versions first. */
export function isReadOnly(error: unknown): boolean {
  return error instanceof Error && /^READONLY\b|-READONLY\b/.test(error.message);
}

interface OwnedClient extends SingleClient {
  readonly isOpen: boolean;
  connect(): Promise<OwnedClient>;
  /** Waits for the replies that are due. */
  close(): Promise<void>;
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
