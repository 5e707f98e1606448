import { randomUUID } from "node:crypto";
import { createRequire } from "node:module";
import { inspect } from "node:util";
import { Conversation, type ConversationStore, MemoryStore } from "@cip/core";
import { type RedisStoreOptions, redisStore } from "@cip/redis";
import { afterAll, describe, expect, it, onTestFinished } from "vitest";
import { echoRunner } from "./support/echo-runner.js";
import { hasRedis, startRedis } from "./support/redis-server.js";

const redis = hasRedis ? await startRedis({ password: "PASS/word" }) : undefined;
afterAll(() => redis?.close());

function onRedis(options: RedisStoreOptions = {}) {
  const store = redisStore({ url: redis!.url, keyPrefix: `${randomUUID()}:`, timeoutMs: 10_000, ...options });
  onTestFinished(() => store.close());
  return store;
}

function contract(open: (options?: { maxBytes: number }) => ConversationStore) {
  it("commits only on the current revision, and deletes", async () => {
    const store = open();
    expect(await store.load("__proto__")).toBeUndefined();
    const landed = [];
    for (const base of [1, 0, 0, 1, 1]) landed.push(await store.commit("__proto__", `🏠${landed.length}`, base));
    expect(landed).toEqual([false, true, false, true, false]);
    expect(await store.load("__proto__")).toEqual({ revision: 2, state: "🏠3" });
    await store.delete("__proto__");
    expect(await store.load("__proto__")).toBeUndefined();
  });

  it("lands each of 20 simultaneous turns from separate replicas once", async () => {
    const store = open();
    const replica = () => new Conversation(echoRunner(), { store, id: "x" });
    const inputs = Array.from({ length: 20 }, (_, n) => `q${n}`);
    await Promise.all(inputs.map((input) => replica().say(input)));
    const chat = replica();
    await chat.refresh();
    expect(chat.history.map(({ content }) => content).sort()).toEqual(inputs.flatMap((q) => [q, `re: ${q}`]).sort());
  });

  it("refuses a state that is too large, and keeps the old one", async () => {
    const store = open({ maxBytes: 100 });
    await store.commit("x", "old", 0);
    await expect(store.commit("x", "é".repeat(60), 1)).rejects.toMatchObject({ code: "conversation_too_large" });
    expect((await store.load("x"))?.state).toBe("old");
  });
}

describe("MemoryStore", () => {
  contract((options) => new MemoryStore(options));

  it.each([{ maxConversations: 2 }, { maxBytes: 10 }])("drops the least recently used past %j", async (bounds) => {
    const store = new MemoryStore(bounds);
    for (const id of ["a", "b"]) await store.commit(id, "1234", 0);
    await store.load("a");
    await store.commit("c", "1234", 0);
    expect([await store.load("a"), await store.load("b")]).toEqual([{ revision: 1, state: "1234" }, undefined]);
  });
});

describe.skipIf(!hasRedis)("redisStore", () => {
  const unavailable = { code: "store_unavailable", retryable: true };
  async function ownClient() {
    const { createClient } = createRequire(new URL("../packages/cip-redis/", import.meta.url))("redis");
    const client = await createClient({ url: redis!.url }).connect();
    onTestFinished(() => client.destroy());
    return client;
  }
  contract(onRedis);

  it("writes an expiring key under its prefix through the caller's client, which it leaves open", async () => {
    const client = await ownClient();
    const store = onRedis({ url: undefined, client, keyPrefix: "mine:", ttlSeconds: 600 });
    await store.commit("x", "a", 0);
    await store.close();
    expect(await client.ttl("mine:x")).toBeGreaterThan(500);
    await expect(store.load("x")).rejects.toMatchObject({ code: "store_closed" });
  });

  it("fails retryably while Redis is down, and works once it is back", async () => {
    const store = onRedis();
    await store.commit("x", "a", 0);
    await redis!.stop();
    await expect(store.load("x")).rejects.toMatchObject(unavailable);
    await expect(store.commit("x", "b", 1)).rejects.toMatchObject(unavailable);
    await redis!.start();
    expect(await store.load("x")).toEqual({ revision: 1, state: "a" });
  });

  it("fails retryably while Redis hangs, and works once it wakes", async () => {
    const store = onRedis({ timeoutMs: 1000 });
    await store.commit("x", "a", 0);
    redis!.freeze();
    const errors = [await store.commit("x", "b", 1).catch((e) => e), await store.load("x").catch((e) => e)];
    redis!.thaw();
    expect(errors).toMatchObject([unavailable, unavailable]);
    expect(await store.load("x")).toEqual({ revision: 1, state: "a" });
  });

  it("does not apply late a commit that it reported as failed", async () => {
    const real = await ownClient();
    const sendCommand = (args: string[]) => {
      if (args.includes("late")) redis!.freeze();
      return real.sendCommand(args);
    };
    const store = onRedis({ url: undefined, client: { sendCommand }, timeoutMs: 1000 });
    await expect(store.commit("x", "late", 0).finally(redis!.thaw)).rejects.toMatchObject(unavailable);
    expect(await store.load("x")).toBeUndefined();
  });

  it.each([
    ["PASS%2F", "PASS-wrong", "store_misconfigured"],
    ["redis:", "http:", "invalid_option"],
    ["%2F", "/", "invalid_option"],
  ])("keeps the password out of the error when %s is typed %s", async (right, wrong, code) => {
    const error = await (async () => onRedis({ url: redis!.url.replace(right, wrong) }).load("x"))().catch((e) => e);
    expect(error.code).toBe(code);
    expect(inspect(error, { depth: null, showHidden: true })).not.toContain("PASS");
  });
});
