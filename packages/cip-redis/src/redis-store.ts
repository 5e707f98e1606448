import { CipError, type ConversationStore, type StoredConversation } from "@cip/core";
import { borrowedConnection, type Connection, ownedConnection, type RedisClient, type Send } from "./connection.js";
import { aborted, storeError, tooLarge, unavailable } from "./store-error.js";

/** The settings of `redisStore`. Give `url` or `client`. */
export interface RedisStoreOptions {
  /** `redis://` or `rediss://`. The store connects when it is first used. */
  readonly url?: string;
  /** A connected client of your own, also for a cluster or Sentinel. It stays yours to close. */
  readonly client?: RedisClient;
  /** Default "cip:conversation:". */
  readonly keyPrefix?: string;
  /** How long a conversation is kept after its last turn. Default one day. */
  readonly ttlSeconds?: number;
  /** The longest that one call may take. Default 2,000. */
  readonly timeoutMs?: number;
  /** The largest state of one conversation, which must travel within `timeoutMs`. Default 32 MiB. */
  readonly maxBytes?: number;
}

/** A conversation store that holds a connection. */
export interface RedisStore extends ConversationStore {
  /** Lets the calls under way finish, then closes the connection if the store opened it. */
  close(): Promise<void>;
}

interface CallOptions {
  readonly signal?: AbortSignal;
}

/** Leaves a quarter of the time-out for the answer to come back. */
const COMMIT_SHARE = 0.75;

// Writing the revision back changes nothing, and neither does expiring a key that is not there. But a replica refuses
// both, so a turn that could not be kept fails before a model call is paid for.
const LOAD_SCRIPT = `
local stored = redis.call("HMGET", KEYS[1], "revision", "state")
if stored[1] then redis.call("HSET", KEYS[1], "revision", stored[1]) else redis.call("EXPIRE", KEYS[1], ARGV[1]) end
return stored`;

// A Redis that hung would otherwise apply, on waking, a commit that was already reported as failed.
const COMMIT_SCRIPT = `
local state, base, ttl, deadline = ARGV[1], tonumber(ARGV[2]), ARGV[3], tonumber(ARGV[4])
local now = redis.call("TIME")
if now[1] * 1000 + now[2] / 1000 > deadline then return -1 end
if tonumber(redis.call("HGET", KEYS[1], "revision") or 0) ~= base then return 0 end
redis.call("HSET", KEYS[1], "revision", base + 1, "state", state)
redis.call("EXPIRE", KEYS[1], ttl)
return 1`;

/** Keeps conversations in Redis, so that several replicas can share them. */
export function redisStore(options: RedisStoreOptions): RedisStore {
  return new StoreOnRedis(options);
}

class StoreOnRedis implements RedisStore {
  readonly #connection: Connection;
  readonly #keyPrefix: string;
  readonly #ttlSeconds: number;
  readonly #timeoutMs: number;
  readonly #maxBytes: number;
  readonly #underWay = new Set<Promise<unknown>>();
  #closed = false;

  constructor({ url, client, ...options }: RedisStoreOptions) {
    this.#keyPrefix = options.keyPrefix ?? "cip:conversation:";
    this.#ttlSeconds = positive("ttlSeconds", options.ttlSeconds ?? 86_400);
    this.#timeoutMs = positive("timeoutMs", options.timeoutMs ?? 2000);
    this.#maxBytes = positive("maxBytes", options.maxBytes ?? 32 * 2 ** 20);
    if (url && !client) this.#connection = ownedConnection(url, this.#timeoutMs);
    else if (client && !url) this.#connection = borrowedConnection(client);
    else throw new CipError("invalid_option", "redisStore takes either { url } or { client }.");
  }

  async load(id: string, options?: CallOptions): Promise<StoredConversation | undefined> {
    const reply = await this.#call(
      id,
      (send, key) => send("EVAL", LOAD_SCRIPT, "1", key, `${this.#ttlSeconds}`),
      options,
    );
    const [revision, state] = reply as unknown[];
    return !revision ? undefined : { revision: Number(String(revision)), state: String(state) };
  }

  async commit(id: string, state: string, baseRevision: number, options?: CallOptions): Promise<boolean> {
    const size = Buffer.byteLength(state);
    if (size > this.#maxBytes) throw tooLarge(size, this.#maxBytes);
    const giveUpAt = performance.now() + this.#timeoutMs * COMMIT_SHARE;
    const outcome = await this.#call(
      id,
      async (send, key) => {
        // The deadline is set by Redis's clock, which need not agree with ours.
        const [seconds, microseconds] = (await send("TIME")) as unknown[];
        const deadline = Number(seconds) * 1000 + Number(microseconds) / 1000 + giveUpAt - performance.now();
        const values = [state, baseRevision, this.#ttlSeconds, deadline].map(String);
        return Number(await send("EVAL", COMMIT_SCRIPT, "1", key, ...values));
      },
      options,
    );
    if (outcome < 0) throw this.#tooSlow();
    return outcome === 1;
  }

  async delete(id: string, options?: CallOptions): Promise<void> {
    await this.#call(id, (send, key) => send("DEL", key), options);
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.allSettled(this.#underWay);
    this.#connection.close();
  }

  async #call<Reply>(
    id: string,
    commands: (send: Send, key: string) => Promise<Reply>,
    { signal }: CallOptions = {},
  ): Promise<Reply> {
    if (this.#closed) throw new CipError("store_closed", "The Redis store was closed.");
    if (signal?.aborted) throw aborted(signal);
    const key = this.#keyPrefix + id;
    const call = this.#withinTimeout(key, (send) => commands(send, key), signal);
    this.#underWay.add(call);
    try {
      return await call;
    } catch (error) {
      throw signal?.aborted ? aborted(signal) : storeError(error);
    } finally {
      this.#underWay.delete(call);
    }
  }

  // The client's own time-out and signal cover only a command that it has not yet written.
  #withinTimeout<Reply>(
    key: string,
    commands: (send: Send) => Promise<Reply>,
    signal: AbortSignal | undefined,
  ): Promise<Reply> {
    const unsent = new AbortController();
    let timer: NodeJS.Timeout;
    let giveUp: () => void;
    return new Promise<Reply>((resolve, reject) => {
      giveUp = (): void => {
        reject(this.#tooSlow());
        unsent.abort();
      };
      timer = setTimeout(() => {
        giveUp();
        this.#connection.suspect();
      }, this.#timeoutMs);
      signal?.addEventListener("abort", giveUp);
      this.#connection.run(key, unsent.signal, commands).then(resolve, reject);
    }).finally(() => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", giveUp);
    });
  }

  #tooSlow(): CipError {
    return unavailable(`no answer from Redis within ${this.#timeoutMs} ms`);
  }
}

function positive(option: string, value: number): number {
  if (Number.isInteger(value) && value > 0 && value < 2 ** 31) return value;
  throw new CipError("invalid_option", `${option} must be a whole number from 1 to ${2 ** 31 - 1}, not ${value}.`);
}
