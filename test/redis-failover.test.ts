import { once } from "node:events";
import { createRequire } from "node:module";
import { type AddressInfo, connect, createServer } from "node:net";
import { Conversation } from "@cip/core";
import { type RedisStoreOptions, redisStore } from "@cip/redis";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { echoRunner } from "./support/echo-runner.js";
import { freePort, hasRedis, type RedisServer, startRedis } from "./support/redis-server.js";

const redis = createRequire(new URL("../packages/cip-redis/", import.meta.url))("redis");
const until = <Value>(check: () => Promise<Value>) => vi.waitFor(check, { timeout: 30_000, interval: 100 });

async function opened(client: ReturnType<typeof redis.createClient>) {
  await client.on("error", () => {}).connect();
  onTestFinished(() => client.destroy());
  return client;
}

async function server(config = "repl-diskless-sync-delay 0") {
  const started = await startRedis({ config });
  onTestFinished(() => started.close());
  const client = await opened(redis.createClient({ url: started.url, RESP: 2 }));
  return { ...started, send: (...args: unknown[]) => client.sendCommand(args.map(String)) };
}

async function primaryAndReplica() {
  const [primary, replica] = [await server(), await server()];
  await replica.send("REPLICAOF", "127.0.0.1", primary.port);
  await until(async () => expect(await replica.send("INFO", "replication")).toContain("master_link_status:up"));
  return [primary, replica] as const;
}

/** One address whose new connections go wherever it points now, as a DNS name's do. */
async function oneAddress(first: RedisServer) {
  let target = first;
  const proxy = createServer((socket) => {
    const upstream = connect(target.port, "127.0.0.1").on("error", () => socket.destroy());
    socket.on("error", () => upstream.destroy());
    socket.pipe(upstream).pipe(socket);
  }).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  onTestFinished(() => void proxy.close());
  const pointAt = (next: RedisServer) => {
    target = next;
  };
  return { url: `redis://127.0.0.1:${(proxy.address() as AddressInfo).port}`, pointAt };
}

function storeOn(options: RedisStoreOptions) {
  const store = redisStore({ timeoutMs: 10_000, ...options });
  onTestFinished(() => store.close());
  return store;
}

describe.skipIf(!hasRedis)("a conversation on Redis", () => {
  it("goes on after the servers behind one address swap roles, and pays for no turn that cannot be kept", async () => {
    const [first, second] = await primaryAndReplica();
    const address = await oneAddress(first);
    const runner = echoRunner();
    const run = vi.spyOn(runner, "run");
    const store = storeOn({ url: address.url });
    const chat = new Conversation(runner, { store, id: "x" });
    await chat.say("one");
    await until(async () => expect(await second.send("EXISTS", "cip:conversation:x")).toBe(1));

    await second.send("REPLICAOF", "NO", "ONE");
    await first.send("REPLICAOF", "127.0.0.1", second.port);
    await expect(chat.say("lost")).rejects.toMatchObject({ code: "store_unavailable", retryable: true });
    await expect(store.load("new")).rejects.toMatchObject({ code: "store_unavailable" });
    expect(run).toHaveBeenCalledTimes(1);

    address.pointAt(second);
    const others = Array.from({ length: 10 }, (_, n) => store.commit(`other ${n}`, "state", 0));
    await chat.say("two");
    expect(await Promise.all(others)).not.toContain(false);
    expect(chat.history.map(({ content }) => content)).toEqual(["one", "re: one", "two", "re: two"]);
  });

  it("follows the primary that Sentinel names", async () => {
    const [first, second] = await primaryAndReplica();
    const sentinel = await server(`sentinel monitor main 127.0.0.1 ${first.port} 1\n`);
    const sentinelRootNodes = [{ host: "127.0.0.1", port: sentinel.port }];
    const store = storeOn({ client: await opened(redis.createSentinel({ name: "main", sentinelRootNodes })) });
    await store.commit("x", "one", 0);
    await until(async () => expect(await second.send("EXISTS", "cip:conversation:x")).toBe(1));

    await until(() => sentinel.send("SENTINEL", "FAILOVER", "main"));
    await until(async () => expect((await second.send("ROLE"))[0]).toBe("master"));
    await first.close();
    expect(await until(() => store.commit("x", "two", 1))).toBe(true);
    expect(await second.send("HGET", "cip:conversation:x", "state")).toBe("two");
  });

  it("is spread over a cluster, and follows a failover there", async () => {
    const nodes = [];
    for (let n = 0; n < 3; n++) {
      const bus = await freePort();
      nodes.push({ ...(await server(`cluster-enabled yes\ncluster-port ${bus}\nrepl-diskless-sync-delay 0`)), bus });
    }
    const [low, high, spare] = [nodes[0]!, nodes[1]!, nodes[2]!];
    await low.send("CLUSTER", "ADDSLOTSRANGE", 0, 8191);
    await high.send("CLUSTER", "ADDSLOTSRANGE", 8192, 16383);
    for (const node of [high, spare]) await low.send("CLUSTER", "MEET", "127.0.0.1", node.port, node.bus);
    await until(async () => spare.send("CLUSTER", "REPLICATE", await low.send("CLUSTER", "MYID")));
    for (const node of nodes) await until(async () => expect(await node.send("CLUSTER", "INFO")).toContain("state:ok"));

    const store = storeOn({ client: await opened(redis.createCluster({ rootNodes: [{ url: low.url }] })) });
    const ids = Array.from({ length: 20 }, (_, n) => `id ${n}`);
    for (const id of ids) await store.commit(id, "one", 0);
    const sizes = [await low.send("DBSIZE"), await high.send("DBSIZE")];
    expect(Math.min(...sizes)).toBeGreaterThan(0);
    const single = storeOn({ url: low.url });
    await expect(Promise.all(ids.map((id) => single.load(id)))).rejects.toThrow("createCluster");

    await until(async () => expect(await spare.send("DBSIZE")).toBe(sizes[0]));
    await until(async () => {
      await spare.send("CLUSTER", "FAILOVER").catch(() => {});
      expect((await low.send("ROLE"))[0]).toBe("slave");
    });
    for (const id of ids) expect(await until(() => store.commit(id, "two", 1))).toBe(true);
    expect(await store.load("id 0")).toEqual({ revision: 2, state: "two" });
  });
});
