import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parse } from "cip-feed";
import { describe, expect, it, onTestFinished } from "vitest";
import { call, connectHttp, readText, spawnHttp } from "./support/mcp-client.js";
import { type RecordedRequest, startModelServer } from "./support/model-server.js";
import { hasRedis, startRedis } from "./support/redis-server.js";
import { root } from "./support/workspace.js";

const cip = join(root, "packages/cip-feed/bin/cip.js");
const ANSWER = "Rent came to 950.";

/** The numbered questions that a model was shown, the current one last. */
const turnsIn = ({ body }: RecordedRequest): string[] => JSON.stringify(body.messages).match(/Turn-\w+/g) ?? [];

/** Two processes of one server, on one Redis and one scripted model. */
async function start(server: (redisUrl: string, modelUrl: string) => string[]) {
  const [redis, model] = await Promise.all([startRedis(), startModelServer(ANSWER)]);
  onTestFinished(async () => void (await Promise.all([redis.close(), model.close()])));
  const replica = async () => {
    const process = await spawnHttp(server(redis.url, model.openaiUrl), { CIP_MCP_TOKEN: "ann,bob" });
    const client = await connectHttp(process.url, { token: "ann" });
    const ask = (turn: string, rest: object = {}) =>
      call(client, "ask", { question: `Turn-${turn}: my spending?`, ...rest });
    return { ...process, client, ask };
  };
  const [a, b] = await Promise.all([replica(), replica()]);
  return { redis, model, a, b };
}

function cipMcp(redisUrl: string, modelUrl: string): string[] {
  const folder = mkdtempSync(join(tmpdir(), "cip-replica-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "data.csv"), "category,amount\nRent,950\nFood,120.5\n");
  const model = ["--provider", "openai", "--base-url", modelUrl, "--model", "test"];
  return [cip, "mcp", "--http", "0", "--redis", redisUrl, "--data", join(folder, "data.csv"), ...model];
}

describe.skipIf(!hasRedis)("two replicas on one Redis", () => {
  it("keep a conversation's history, data and evidence ids as it and a host's calls alternate", async () => {
    const { a, b, model } = await start((...urls) => [join(root, "test/support/mcp-replica.mjs"), ...urls]);
    const [rent, food] = [
      { category: "Rent", amount: 950 },
      { category: "Food", amount: 120.5 },
    ];
    const first = (await a.ask("a", { rows: [rent, food] })).fields;
    const { conversation_id } = first;
    const second = (await b.ask("b", { conversation_id })).fields;
    const third = (await a.ask("c", { conversation_id, rows: [{ category: "Fuel", amount: 31 }, food, rent] })).fields;
    const fourth = (await b.ask("d", { conversation_id })).fields;
    expect(turnsIn(model.requests.at(-1)!)).toEqual(["Turn-a", "Turn-b", "Turn-c", "Turn-d"]);

    const evidence = async (uri: string) =>
      parse(await readText(b.client, uri)).evidence.map(({ id, fields }) => ({ id, fields }));
    const [one, two, three, four] = await Promise.all(
      [first, second, third, fourth].map(({ document_uri }) => evidence(document_uri)),
    );
    expect(two).toEqual(one);
    expect(four).toEqual(three);
    const rentRecord = one!.find(({ fields }) => fields.category === "Rent" && fields.amount === "950");
    expect(rentRecord).toBeDefined();
    for (const block of three!) expect(one!.find(({ id }) => id === block.id) ?? block).toEqual(block);
    expect(three).toContainEqual(rentRecord);

    const { document_uri } = (await call(a.client, "prepare_answer", { question: "And?", conversation_id })).fields;
    const results = await Promise.all(
      ["Rent", "Food", "Fuel", "Travel"].map((value, index) =>
        call((index % 2 ? a : b).client, "query", {
          document_uri,
          where: [{ field: "category", op: "eq", value }],
          measures: ["sum(amount)"],
        }),
      ),
    );
    const ids = results.map(({ text }) => /E\d+/.exec(text)?.[0]);
    expect(new Set(ids).size).toBe(4);
    const answer = `Rent came to {{${ids[0]}.total_amount}}. Food came to {{${ids[1]}.total_amount}}.`;
    expect((await call(b.client, "verify_answer", { document_uri, answer })).fields.plain_answer).toMatch(
      /^Rent came to 950(\.00)?\. Food came to 120\.50\./,
    );
  });

  it("share documents, with their owner alone", async () => {
    const { a, b } = await start(cipMcp);
    const { answer, document_uri, conversation_id } = (await a.ask("a")).fields;
    expect((await call(b.client, "verify_answer", { answer, document_uri })).fields.passed).toBe(true);
    const bob = await connectHttp(b.url, { token: "bob" });
    await expect(readText(bob, document_uri)).rejects.toThrow(/not found/i);
    expect((await call(bob, "ask", { question: "And?", conversation_id })).error?.code).toBe("unknown_conversation");
  });

  it("lose and double nothing of simultaneous turns", async () => {
    const { a, b, model } = await start(cipMcp);
    const { conversation_id } = (await a.ask("first")).fields;
    model.script({ text: ANSWER, delayMs: 20 });
    const names = [..."abcdefghijkl"];
    const results = await Promise.all(names.map((name, index) => (index % 2 ? a : b).ask(name, { conversation_id })));
    expect(results.filter(({ isError }) => isError)).toEqual([]);
    expect(model.requests.length).toBeGreaterThan(names.length);

    await b.ask("last", { conversation_id });
    expect(turnsIn(model.requests.at(-1)!).sort()).toEqual(
      ["first", ...names, "last"].map((name) => `Turn-${name}`).sort(),
    );
  });

  it("leave a conversation as it was when one is killed mid-turn", async () => {
    const { a, b, model } = await start(cipMcp);
    model.script(ANSWER, { fault: "stall" }, ANSWER);
    const { conversation_id } = (await a.ask("kept")).fields;
    const lost = expect(a.ask("lost", { conversation_id })).rejects.toThrow();
    await expect.poll(() => model.requests.length, { timeout: 10_000 }).toBe(2);
    a.child.kill("SIGKILL");
    await Promise.all([once(a.child, "exit"), lost]);

    expect((await b.ask("next", { conversation_id })).isError).toBe(false);
    expect(turnsIn(model.requests.at(-1)!)).toEqual(["Turn-kept", "Turn-next"]);
  });

  it("say to retry while Redis is down, without calling the model, and recover", async () => {
    const { a, b, redis, model } = await start(cipMcp);
    const { conversation_id, document_uri } = (await a.ask("before")).fields;
    await redis.stop();
    for (const result of [await a.ask("down", { conversation_id }), await b.ask("down")]) {
      expect(result.error).toEqual({ code: "store_unavailable", retryable: true });
      expect(result.text).toContain("retry");
      expect(result.json).not.toContain("127.0.0.1");
    }
    await expect(readText(a.client, document_uri)).rejects.toThrow(/retry/);
    expect(model.requests).toHaveLength(1);

    await redis.start();
    for (const [name, replica] of Object.entries({ a, b })) {
      await expect
        .poll(async () => (await replica.ask(name, { conversation_id })).isError, { timeout: 20_000 })
        .toBe(false);
    }
    expect(turnsIn(model.requests.at(-1)!)).toEqual(["Turn-before", "Turn-a", "Turn-b"]);
  });
});
