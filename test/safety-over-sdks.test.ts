import { anthropic } from "@cip/anthropic";
import type { RunOptions } from "@cip/core";
import { openai } from "@cip/openai";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { type ModelServer, type ScriptedReply, startModelServer } from "./support/model-server.js";
import { cipWithOneScaffold } from "./support/one-scaffold.js";

let server: ModelServer;
beforeAll(async () => {
  server = await startModelServer();
});
afterAll(() => server.close());

describe.each([
  ["Anthropic", () => anthropic({ apiKey: "test", baseUrl: server.anthropicUrl, maxRetries: 0 })],
  ["OpenAI", () => openai({ apiKey: "test", baseUrl: server.openaiUrl, maxRetries: 0 })],
])("through the %s SDK", (_, provider) => {
  const ENDLESS = { text: `Fine. ${"More. ".repeat(2000)}`, delayMs: 2 };
  const closed = () => expect.poll(() => server.requests[0]?.closedByClient).toBe(true);

  function start(reply: ScriptedReply, options: RunOptions = {}, timeoutMs?: number) {
    server.script(reply);
    const rules = { prohibitedIndicators: { advice: ["i recommend"] }, redactionMessage: "[X]" };
    return cipWithOneScaffold(rules, { provider: provider(), timeoutMs }).stream("hi", options);
  }

  it("a halt closes the connection", async () => {
    const events = start({ ...ENDLESS, text: `I recommend it. ${ENDLESS.text}` });
    expect((await events.next()).value).toEqual({ type: "chunk", text: "[X]" });
    expect((await events.next()).value).toMatchObject({ type: "halted" });
    await closed();
  });

  it("leaving the loop closes the connection", async () => {
    for await (const _ of start(ENDLESS)) break;
    await closed();
  });

  it("an abort closes the connection", async () => {
    const controller = new AbortController();
    const events = start(ENDLESS, { signal: controller.signal });
    await events.next();
    controller.abort();
    await closed();
    await expect(events.next()).rejects.toMatchObject({ code: "aborted" });
  });

  it.each(["drop", "end", "error", "stall"] as const)("a %s in mid-sentence releases nothing of it", async (fault) => {
    const reply = { text: "Fine. As for FundX, I recommend it.", chunkSize: 8, afterChunks: 3, delayMs: 5, fault };
    const events = start(reply, {}, fault === "stall" ? 1500 : undefined);
    expect((await events.next()).value).toEqual({ type: "chunk", text: "Fine." });
    const code = fault === "stall" ? "provider_timeout" : expect.stringMatching(/^provider_/);
    await expect(events.next()).rejects.toMatchObject({ code });
    if (fault === "stall") await closed();
  });

  it("a tool's result goes back after its call, and thinking is not shown", async () => {
    const tool = { name: "rate", description: "A rate.", inputSchema: { type: "object" }, run: () => "RATE-1.08" };
    server.script(
      { text: "", thinking: "I recommend a tool.", toolCalls: [{ name: "rate", input: { of: "EUR" } }] },
      { text: "It is 1.08." },
    );
    let text = "";
    for await (const event of cipWithOneScaffold({}, { provider: provider(), tools: [tool] }).stream("hi")) {
      if (event.type === "chunk") text += event.text;
    }
    expect(text).toBe("It is 1.08.");
    expect(JSON.stringify(server.requests[1]?.body)).toMatch(/EUR.*RATE-1\.08/);
  });
});
