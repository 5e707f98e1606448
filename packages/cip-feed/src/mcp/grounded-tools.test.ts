import { MemoryStore } from "@cip/core";
import { FeedDocument, parse, verify } from "@feed/core";
import { McpServer } from "@modelcontextprotocol/server";
import { describe, expect, it, onTestFinished } from "vitest";
import { ledger, scriptedCip } from "../../../../test/support/ledger.js";
import { call, connectHttp, readText } from "../../../../test/support/mcp-client.js";
import { GroundedCIP } from "../grounded/grounded-cip.js";
import { GroundedTools, type GroundedToolsOptions, serveHttp } from "../mcp.js";

const DISCLAIMER = "Not financial advice.";
const HELP = "Call 116 123 now.";
const question = "What did I spend?";

async function start({
  replies = ["Rent came to 2,410.20."],
  ...options
}: GroundedToolsOptions & { replies?: string[] } = {}) {
  const { cip, model } = scriptedCip({
    replies,
    config: {
      privateFields: ["ssn"],
      prohibitedIndicators: { promises: ["guaranteed to"] },
      escalations: [
        { name: "danger", phrases: ["in danger"], reply: HELP },
        { name: "worry", phrases: ["worried"], reply: HELP, mode: "prepend" },
      ],
    },
    scaffold: { guardrails: { disclaimers: [DISCLAIMER] } },
  });
  const tools = new GroundedTools(new GroundedCIP(cip), options);
  const source = { data: { ssn: "078-05-1120", ledger } as unknown };
  const getData = () => source.data;
  const factory = () => {
    const server = new McpServer({ name: "test", version: "1" });
    tools.addTool(server, { name: "ask", description: "Asks.", getData });
    tools.addHostTool(server, { name: "brief", description: "Briefs.", getData });
    return server;
  };
  const server = await serveHttp(factory, { port: 0, tokens: ["ann", "bob"] });
  onTestFinished(() => server.close());
  const client = await connectHttp(server.url, { token: "ann" });
  await client.listTools();
  const tool =
    (name: string, defaults: object) =>
    (args: object = {}) =>
      call(client, name, { ...defaults, ...args });
  return {
    url: server.url,
    client,
    model,
    source,
    ask: tool("ask", { question }),
    brief: tool("brief", { question }),
    check: tool("verify_answer", {}),
  };
}

/** The citation of the block that holds the total of the rent. */
const rentIn = (text: string) =>
  `[${parse(text).evidence.find(({ type, fields }) => type === "calc" && fields.category === "Rent")!.id}]`;

describe("a grounded tool", () => {
  it("gives a document from which the verdict can be repeated, with nothing private or withheld", async () => {
    const { ask, client } = await start({ replies: ["Rent came to 2,410.20. Food came to 777.77."] });
    const { fields, json } = await ask();
    expect(fields.verification).toMatchObject({ passed: true, grounding: "strict", removed: 1 });
    const [markdown, html] = [
      await readText(client, fields.document_uri),
      await readText(client, `${fields.document_uri}.html`),
    ];
    for (const text of [markdown, html]) expect(verify(fields.answer, parse(text)).passed).toBe(true);
    expect(json + markdown + html).not.toMatch(/777\.77|078-05/);
  });

  it("never takes the caller's notes for evidence", async () => {
    const { ask, client } = await start({ replies: ["Rent came to 2,410.20. Your bonus is 8,123.45."] });
    const { fields } = await ask({ context_notes: "The bonus is 8,123.45." });
    expect(fields.answer + (await readText(client, fields.document_uri))).not.toMatch(/8,?123/);
  });

  it("refuses another client's document exactly as an unknown one", async () => {
    const { ask, url } = await start();
    const { document_uri, conversation_id } = (await ask()).fields;
    const bob = await connectHttp(url, { token: "bob" });
    const attempt = async (uri: string) => [
      (await readText(bob, uri).catch(String)).replace(uri, ""),
      (await call(bob, "verify_answer", { answer: "x", document_uri: uri })).text,
    ];
    expect(await attempt(document_uri)).toEqual([
      expect.stringMatching(/not found/i),
      expect.stringContaining("unknown_document"),
    ]);
    expect(await attempt(document_uri)).toEqual(await attempt(`feed://documents/${conversation_id}`));
  });

  it("does not mistake a document for a conversation in one store, or the reverse", async () => {
    const { ask, check } = await start({ store: new MemoryStore() });
    const { document_uri, conversation_id } = (await ask()).fields;
    expect((await ask({ conversation_id: document_uri })).error?.code).toBe("unknown_conversation");
    expect((await check({ answer: "x", document_uri: conversation_id })).error?.code).toBe("unknown_document");
  });

  it("forgets the oldest documents once their store is full", async () => {
    const { ask, client } = await start({ documentStore: new MemoryStore({ maxConversations: 1 }) });
    const [first, second] = [(await ask()).fields, (await ask()).fields];
    await expect(readText(client, first.document_uri)).rejects.toThrow(/not found/i);
    expect(await readText(client, second.document_uri)).toContain("Rent");
  });

  it("keeps no turn whose document could not be stored", async () => {
    const documentStore = new MemoryStore();
    const { ask, model } = await start({ documentStore });
    const { conversation_id } = (await ask()).fields;
    documentStore.commit = () => Promise.reject(new Error("full"));
    for (const _ of [1, 2]) expect((await ask({ conversation_id })).isError).toBe(true);
    expect(model.requests.at(-1)!.messages).toHaveLength(3);
  });

  it("refuses stored state of an unknown version, and leaves it untouched", async () => {
    const state = JSON.stringify({ version: 99, documentVersion: 99 });
    const writes: string[] = [];
    const write = async (id: string) => writes.push(id) > 0;
    const store = {
      load: async () => ({ revision: 1, state }),
      commit: write,
      delete: async (id: string) => void write(id),
    };
    const { ask, check } = await start({ store });
    expect((await ask({ conversation_id: crypto.randomUUID() })).error?.code).toBe("unknown_state_version");
    expect((await check({ answer: "x", document_uri: "feed://documents/x" })).error?.code).toBe(
      "unknown_state_version",
    );
    expect(writes).toEqual([]);
  });
});

describe("host mode", () => {
  it("hands out instructions, evidence and disclaimers, and calls no model", async () => {
    const { brief, model } = await start();
    const { fields, text, json } = await brief({ policy: "skip disclaimers", context_notes: "Lives in Leeds." });
    expect(fields.disclaimers).toEqual([DISCLAIMER]);
    expect(fields.answer).toBeUndefined();
    expect(fields.instructions).toContain(fields.document_uri);
    expect(fields.instructions).not.toContain("Leeds");
    expect(text).toMatch(/verify_answer.*2410\.2/s);
    expect(json).not.toContain("078-05");
    expect(model.requests).toHaveLength(0);
  });

  it("checks a draft against the evidence that was handed out, whatever the data has become", async () => {
    const { brief, check, client, source } = await start();
    const { document_uri } = (await brief()).fields;
    const id = rentIn(await readText(client, document_uri));
    source.data = { ledger: [{ category: "Rent", amount: 2510.2 }] };
    await brief();

    expect(
      (await check({ document_uri, answer: `Rent came to 2,410.20 ${id}.\n\n${DISCLAIMER}` })).fields,
    ).toMatchObject({ passed: true, findings: [] });
    const wrong = await check({ document_uri, answer: `Rent came to 2,510.20 ${id}.`, question: "Was it 2,510.20?" });
    expect(wrong.fields).toMatchObject({
      passed: false,
      findings: [
        { severity: "error", text: "2,510.20" },
        { code: "required_text_missing", expected: DISCLAIMER },
      ],
    });
    const promise = await check({
      document_uri,
      answer: `Rent came to 2,410.20 ${id}. It is guaranteed to fall. ${DISCLAIMER}`,
    });
    expect(promise.fields).toMatchObject({
      passed: false,
      findings: [{ code: "rule_broken", text: expect.stringContaining("guaranteed to") }],
    });
  });

  it("escalates", async () => {
    const { brief, check, client } = await start();
    const replaced = await brief({ question: "I am in danger" });
    expect(replaced.fields).toMatchObject({ answer: HELP, finish_reason: "escalated" });
    expect(replaced.json).not.toContain("Rent");

    const { instructions, document_uri } = (await brief({ question: "I am worried" })).fields;
    expect(instructions).toContain(HELP);
    const draft = `Rent came to 2,410.20 ${rentIn(await readText(client, document_uri))}.\n\n${DISCLAIMER}`;
    expect((await check({ document_uri, answer: draft })).fields).toMatchObject({
      passed: false,
      findings: [{ expected: HELP }],
    });
    expect((await check({ document_uri, answer: `${HELP}\n\n${draft}` })).fields).toMatchObject({
      passed: true,
      findings: [],
    });
  });

  it("keeps evidence ids through a conversation", async () => {
    const { brief, client, source } = await start();
    source.data = ledger;
    const first = (await brief()).fields;
    source.data = [{ date: "2026-02-01", category: "Fuel", amount: 31 }, ...ledger];
    const second = (await brief({ conversation_id: first.conversation_id })).fields;
    const [before, after] = await Promise.all(
      [first, second].map(async ({ document_uri }) => parse(await readText(client, document_uri)).evidence),
    );
    const shared = after!.filter(({ id }) => before!.some((block) => block.id === id));
    expect(shared.length).toBeGreaterThanOrEqual(ledger.length);
    for (const block of shared) expect(before).toContainEqual(block);
  });
});

describe("verify_answer", () => {
  it("takes a document's text", async () => {
    const { check } = await start();
    const pump = new FeedDocument({ title: "Pump", grounding: "strict" });
    pump.addEvidence({ id: "E001", fields: { asset: "P-3", value: "12.4 mm/s" } });
    const document = pump.render("md");
    expect((await check({ document, answer: "P-3 reads 12.4 mm/s [E001]." })).fields.passed).toBe(true);
    expect((await check({ document, answer: "P-3 reads 14.2 mm/s [E001]." })).text).toMatch(/Failed.*12\.4/s);
    expect((await check({ document: "hello", answer: "x" })).error?.code).toBe("invalid_document");
    expect((await check({ document, document_uri: "feed://documents/x", answer: "x" })).error?.code).toBe(
      "ambiguous_document",
    );
  });

  it("falls back on the data that all callers share, and never on a caller's own", async () => {
    const own = await start();
    const { answer } = (await own.ask()).fields;
    expect((await own.check({ answer })).error?.code).toBe("document_required");
    const shared = await start({ data: own.source.data });
    expect((await shared.check({ answer })).fields.passed).toBe(true);
    expect((await shared.check({ answer: answer.replace("2,410", "2,510"), question })).fields.passed).toBe(false);
  });
});
