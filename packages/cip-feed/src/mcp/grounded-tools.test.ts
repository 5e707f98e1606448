import { MemoryStore, type MockReply } from "@cip/core";
import { checkAgainstData, FeedDocument, parse, prepareData, verify } from "@feed/core";
import { McpServer } from "@modelcontextprotocol/server";
import { describe, expect, it, onTestFinished } from "vitest";
import { z } from "zod";
import { ledger, scriptedCip } from "../../../../test/support/ledger.js";
import { call, connectHttp, readText } from "../../../../test/support/mcp-client.js";
import { GroundedCIP } from "../grounded/grounded-cip.js";
import { GroundedTools, type GroundedToolsOptions, serveHttp } from "../mcp.js";

const DISCLAIMER = "Not financial advice.";
const HELP = "Call 116 123 now.";
const question = "What did I spend?";
const inputSchema = z.object({ account: z.string().transform(BigInt).optional() });

/** Too many for a model to be shown whole. Shop 7 has 10 rows, which total 1,870. */
const purchases = Array.from({ length: 400 }, (_, at) => ({
  date: `2026-0${1 + (at % 6)}-${10 + (at % 17)}`,
  shop: `Shop ${at % 40}`,
  note: `receipt-${at}`,
  amount: at,
}));
const atShop = (number: number) => ({
  where: [{ field: "shop", op: "eq", value: `Shop ${number}` }],
  measures: ["sum(amount)"],
});
const idsIn = (text: string) => [...text.matchAll(/^\[(E\d+)\]/gm)].map(([, id]) => id!);

/** A store that also keeps all that was ever written to it. */
function watchedStore() {
  const store = new MemoryStore();
  const written: string[] = [];
  const commit = store.commit.bind(store);
  store.commit = (id, state, revision) => {
    written.push(state);
    return commit(id, state, revision);
  };
  return { store, written };
}

async function start({
  replies = ["Rent came to 2,410.20."],
  sources,
  ...options
}: GroundedToolsOptions & { replies?: MockReply[]; sources?: string[] } = {}) {
  const { cip, model } = scriptedCip({
    replies,
    config: {
      privateFields: ["ssn"],
      personalData: ["email"],
      prohibitedIndicators: { promises: ["guaranteed to"] },
      escalations: [
        { name: "danger", phrases: ["in danger"], reply: HELP },
        { name: "worry", phrases: ["worried"], reply: HELP, mode: "prepend" },
      ],
    },
    scaffold: { guardrails: { disclaimers: [DISCLAIMER] } },
  });
  const tools = new GroundedTools(new GroundedCIP(cip, { sources }), options);
  const source = { data: { ssn: "078-05-1120", ledger } as unknown };
  const fetched: unknown[] = [];
  const getData = ({ account }: { account?: unknown }) => fetched.push(account) && source.data;
  const factory = () => {
    const server = new McpServer({ name: "test", version: "1" });
    tools.addTool(server, { name: "ask", description: "Asks.", inputSchema, getData });
    tools.addHostTool(server, { name: "brief", description: "Briefs.", inputSchema, getData });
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
    fetched,
    query: tool("query", {}),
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

  it.each([
    [false, ["receipt-58"]],
    [true, ["receipt-57", "receipt-58", "receipt-59"]],
  ])("with allowRaw %s, serves the records %j of the three that the model saw", async (allowRaw, served) => {
    const toolCalls = [{ name: "query", input: { where: [{ field: "amount", op: "between", value: [57, 59] }] } }];
    const { ask, client, source } = await start({
      allowRaw,
      replies: [{ toolCalls }, "One purchase at Shop 18 was for 58."],
    });
    source.data = purchases;
    const { fields, json } = await ask({ question: "Which stands out?" });
    expect(fields.verification).toMatchObject({ passed: true, removed: 0 });
    const markdown = await readText(client, fields.document_uri);
    const seen = [...new Set((markdown + json).match(/receipt-\d+/g))];
    expect(seen).toEqual(allowRaw ? expect.arrayContaining(served) : served);
    const document = parse(markdown);
    expect(document.validate().errors).toEqual([]);
    expect(verify(fields.answer, document).passed).toBe(true);
    expect((await checkAgainstData(document, purchases)).mismatches).toEqual([]);
  });

  it("serves no evidence with an answer that cites none", async () => {
    const { ask, client } = await start({ replies: ["Hello."] });
    expect(parse(await readText(client, (await ask()).fields.document_uri)).evidence).toEqual([]);
  });

  it.each(["ask", "brief"] as const)("stores no personal data of a cell, through %s", async (tool) => {
    const { store, written } = watchedStore();
    const server = await start({ store });
    server.source.data = ledger.map((row) => ({ ...row, note: "paid by ann@example.com" }));
    expect((await server[tool]()).isError).toBe(false);
    expect(written.join()).toContain("paid by");
    expect(written.join()).not.toContain("ann@example.com");
  });

  it("stores the evidence of prepared data and not its rows, and gives no raw form of it", async () => {
    const { store, written } = watchedStore();
    const { ask, source } = await start({ store, allowRaw: true });
    source.data = prepareData(purchases);
    expect((await ask()).isError).toBe(false);
    expect(new Set(written.join().match(/receipt-\d+/g)).size).toBeLessThan(20);
    expect((await ask({ raw: true })).error?.code).toBe("raw_not_allowed");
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

  it("lists search only where there are sources", async () => {
    const names = async ({ client }: Awaited<ReturnType<typeof start>>) =>
      (await client.listTools()).tools.map(({ name }) => name).sort();
    expect(await names(await start())).toEqual(["ask", "brief", "calculate", "query", "verify_answer"]);
    const withTerms = await start({
      sources: ["# Fees\n\nA late payment costs €25.\n\n# Cards\n\nA new card costs €8."],
    });
    expect(await names(withTerms)).toContain("search");
    const { document_uri } = (await withTerms.brief()).fields;
    const [id] = idsIn((await call(withTerms.client, "search", { document_uri, text: "late payment" })).text);
    const passed = async (fee: number) =>
      (await withTerms.check({ document_uri, answer: `A late payment costs €${fee} [${id}].` })).fields.passed;
    expect([await passed(25), await passed(52)]).toEqual([true, false]);
  });

  it("answers queries and formulas, and returns the text to show with a document to repeat the check", async () => {
    const { brief, query, check, client, source } = await start();
    source.data = purchases;
    const { document_uri } = (await brief({ question: "Tell me more." })).fields;
    const [head] = idsIn((await query({ document_uri, ...atShop(7), table: null, limit: null })).text);
    const half = await call(client, "calculate", { document_uri, formulas: { half: `${head}.total_amount / 2` } });
    expect(half.text).toContain("half: 935");

    const draft = `You spent {{${head}.total_amount}} at Shop 7. Your part of that is {{${idsIn(half.text)[0]}.half}}.`;
    const { fields, text } = await check({ document_uri, answer: draft });
    expect(fields.passed).toBe(true);
    expect(fields.plain_answer).toBe(`You spent 1,870.00 at Shop 7. Your part of that is 935.\n\n---\n${DISCLAIMER}`);
    expect(text).toContain(fields.answer);
    const document = parse(await readText(client, fields.answer_uri));
    expect(document.evidence).toHaveLength(2);
    expect(verify(fields.answer, document).passed).toBe(true);
    expect(await checkAgainstData(document, purchases)).toMatchObject({ checked: 2, mismatches: [] });
    expect((await check({ document_uri, answer: fields.answer })).fields).toMatchObject({
      passed: true,
      answer: fields.answer,
    });
  });

  it("leaves a mark in the text for what fails, and says where in the draft that is", async () => {
    const { brief, check, client } = await start();
    const { document_uri } = (await brief()).fields;
    const rent = rentIn(await readText(client, document_uri)).slice(1, -1);
    const answer = `Rent came to {{${rent}.total_amount}}. Food came to 777.77. Fuel was {{E999.total}}. ${DISCLAIMER}`;
    const { fields, json } = await check({ document_uri, answer });
    expect(fields.passed).toBe(false);
    expect(fields.findings.map(({ start, end }: { start: number; end: number }) => answer.slice(start, end))).toEqual([
      "777.77",
      "{{E999.total}}",
    ]);
    expect(fields.answer).toContain("2,410.20");
    expect(fields.answer + fields.plain_answer).not.toMatch(/777|\{\{/);
    expect(json).not.toMatch(/answer_uri|cip\/answer/);
  });

  it("tells the reader once what a total leaves out", async () => {
    const { brief, query, check, source } = await start();
    source.data = [
      { date: "2026-03-01", category: "Rent", amount: -950 },
      { date: "2026-03-02", category: "Transfer", amount: -200 },
      { date: "2026-03-25", category: "Salary", amount: 2000 },
    ];
    const { document_uri } = (await brief()).fields;
    const [id] = idsIn((await query({ document_uri, measures: ["sum(spent)"] })).text);
    const { answer } = (await check({ document_uri, answer: `You spent {{${id}.total_spent}}.` })).fields;
    for (const text of [answer, (await check({ document_uri, answer })).fields.answer])
      expect(text.match(/1 transfer/g)).toHaveLength(1);
  });

  it("keeps the results of calls that are made together, and their ids in the next turn", async () => {
    const { brief, query, client, source } = await start();
    source.data = purchases;
    const { document_uri, conversation_id } = (await brief()).fields;
    const lines = await Promise.all(
      [1, 2, 3, 4].map(async (shop) => (await query({ document_uri, ...atShop(shop) })).text),
    );
    const ids = lines.flatMap(idsIn);
    expect(new Set(ids).size).toBe(4);
    expect(parse(await readText(client, document_uri)).evidence.map(({ id }) => id)).toEqual(
      expect.arrayContaining(ids),
    );
    expect((await query({ document_uri, ...atShop(1) })).text).toBe(lines[0]);
    const next = (await brief({ question: "And then?", conversation_id })).fields;
    for (const line of lines) expect(next.request).toContain(line);
  });

  it("asks getData again for data that no store holds, and keeps its arguments from the store", async () => {
    const { store, written } = watchedStore();
    const { brief, query, source, fetched } = await start({ store });
    source.data = prepareData(purchases);
    const { document_uri, conversation_id } = (await brief({ account: "4455667788" })).fields;
    expect((await query({ document_uri, ...atShop(7) })).text).toContain("total_amount: 1870");
    expect(fetched).toEqual([4455667788n, 4455667788n]);
    expect(written.join()).not.toMatch(new RegExp(`4455667788|${conversation_id}`));
  });

  it("lets no query reach another client's evidence, a closed document or a private field", async () => {
    const { ask, brief, query, url, source } = await start();
    source.data = ledger.map((row) => ({ ...row, ssn: "078-05-1120" }));
    const { document_uri } = (await brief()).fields;
    const bob = await connectHttp(url, { token: "bob" });
    expect((await call(bob, "query", { document_uri })).error?.code).toBe("unknown_document");
    expect((await query({ document_uri: (await ask()).fields.document_uri })).error?.code).toBe("not_prepared");
    expect((await query({ document_uri })).json).not.toContain("078-05");
    expect(await query({ document_uri, group_by: ["ssn"] })).toMatchObject({
      isError: true,
      text: expect.stringContaining("category"),
    });
  });

  it("bounds the calls for one question", async () => {
    const { brief, query } = await start();
    const { document_uri } = (await brief()).fields;
    for (let count = 0; count < 24; count++) expect((await query({ document_uri, limit: 1 })).text).toMatch(/^\[E/);
    expect((await query({ document_uri, limit: 1 })).text).toContain("No more calls");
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
      answer: `${HELP}\n\n${draft}`,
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
    for (const block of shared)
      expect(before).toContainEqual(expect.objectContaining({ id: block.id, fields: block.fields }));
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
    expect((await shared.check({ answer, document_uri: null, question: null })).fields.passed).toBe(true);
    expect((await shared.check({ answer: "Rent came to 2,410.20 [E077]." })).fields.answer).toMatch(
      /^Rent came to 2,410.20 \[E00\d\]/,
    );
    expect((await shared.check({ answer: "It is {{E001.amount}}." })).error?.code).toBe("document_required");
    expect((await shared.check({ answer: answer.replace("2,410", "2,510"), question })).fields.passed).toBe(false);
  });
});
