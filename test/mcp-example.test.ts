import { join } from "node:path";
import { parse } from "cip-feed";
import { describe, expect, it, onTestFinished } from "vitest";
import { call, connectHttp, connectStdio, PROTOCOLS, readText, spawnHttp } from "./support/mcp-client.js";
import { startModelServer } from "./support/model-server.js";
import { root } from "./support/workspace.js";

const example = join(root, "examples/mcp-server.mjs");
const args = { question: "Where is my money going?", month: "april" };
const ways = ["stdio", "http"].flatMap((transport) => PROTOCOLS.map((protocol) => ({ transport, protocol })));

describe.each(ways)("the example server over $transport, protocol $protocol", ({ transport, protocol }) => {
  async function start() {
    const model = await startModelServer();
    onTestFinished(() => model.close());
    const env = { OPENAI_API_KEY: "test", OPENAI_BASE_URL: model.openaiUrl };
    const client =
      transport === "stdio"
        ? await connectStdio([example], { protocol, env })
        : await connectHttp((await spawnHttp([example, "0"], env)).url, { protocol });
    return { client, model };
  }

  it("serves tools, structured content, progress, resources and prompts", async () => {
    const { client, model } = await start();
    expect(client.getNegotiatedProtocolVersion()).toBe(protocol);
    expect((await client.listTools()).tools.map(({ name }) => name)).toEqual([
      "ask_spending",
      "verify_answer",
      "prepare_answer",
      "query",
      "calculate",
    ]);

    model.script({ text: "Travel came to 410. Groceries came to 987.65.", delayMs: 50 });
    const steps: unknown[] = [];
    const { fields, json } = await call(client, "ask_spending", args, {
      onprogress: ({ message }) => steps.push(message),
    });
    expect(fields).toMatchObject({ scaffold_id: "spending_review", verification: { passed: true, removed: 1 } });
    expect(fields.plain_answer).toContain("Travel came to 410.");
    expect(json).not.toContain("987.65");
    expect(steps).toEqual(["Fetching data", "Answering"]);

    expect(parse(await readText(client, fields.document_uri)).answer?.text).toBe(fields.answer);
    expect((await client.listResources()).resources.map(({ name }) => name)).toContain("spending_review");
    const prompt = await client.getPrompt({ name: "spending_review", arguments: { question: args.question } });
    expect(JSON.stringify(prompt.messages)).toContain("money coach");
  });

  it("cancels the model's request, and keeps nothing of that turn", async () => {
    const { client, model } = await start();
    model.script("Travel came to 410.", { fault: "stall" }, "Rent came to 950.");
    const { conversation_id } = (await call(client, "ask_spending", args)).fields;
    const stop = new AbortController();
    const pending = call(
      client,
      "ask_spending",
      { ...args, question: "Never mind.", conversation_id },
      { signal: stop.signal },
    );
    await expect.poll(() => model.requests.length, { timeout: 10_000 }).toBe(2);
    stop.abort();
    await expect(pending).rejects.toThrow();
    await expect.poll(() => model.requests[1]!.closedByClient, { timeout: 10_000 }).toBe(true);

    await call(client, "ask_spending", { ...args, conversation_id });
    expect(JSON.stringify(model.requests[2]!.body)).not.toContain("Never mind.");
  });
});
