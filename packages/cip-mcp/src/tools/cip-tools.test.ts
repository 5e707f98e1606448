import { CipError, fallback, MockProvider, type Runner } from "@cip/core";
import { McpServer } from "@modelcontextprotocol/server";
import { describe, expect, it, onTestFinished } from "vitest";
import { z } from "zod";
import { scriptedCip } from "../../../../test/support/ledger.js";
import { call, connectHttp, readText } from "../../../../test/support/mcp-client.js";
import { CipTools, serveHttp, type ToolDefinition, ToolError, type ToolsOptions } from "../index.js";

const DISCLAIMER = "Not financial advice.";
const HELP = "Please call a help line now.";
const data = { balance: 120, owner: { ssn: "078-05-1120" } };
const question = "How am I doing?";

interface Setup extends ToolsOptions {
  tool?: Partial<ToolDefinition>;
  replies?: (string | Error)[];
  /** What a first provider fails with, before the scripted one is asked. */
  failing?: Error;
  scaffold?: object;
  wrap?: (runner: Runner) => Runner;
}

async function start({
  tool,
  replies = ["You are fine."],
  failing,
  scaffold,
  wrap = (runner) => runner,
  ...options
}: Setup = {}) {
  const model = new MockProvider({ replies });
  const { cip } = scriptedCip({
    provider: failing ? fallback([new MockProvider({ replies: [failing] }), model]) : model,
    config: {
      privateFields: ["ssn"],
      escalations: [
        { name: "danger", phrases: ["in danger"], reply: HELP },
        { name: "worry", phrases: ["worried"], reply: HELP, mode: "prepend" },
      ],
    },
    scaffold: { guardrails: { disclaimers: [DISCLAIMER], prohibited_actions: ["Picking stocks"] }, ...scaffold },
  });
  const tools = new CipTools(wrap(cip), options);
  const factory = () => {
    const server = new McpServer({ name: "test", version: "1" });
    tools.addTool(server, { name: "ask", description: "Asks.", getData: () => data, ...tool });
    tools.addScaffolds(server, cip.registry);
    return server;
  };
  const server = await serveHttp(factory, { port: 0, tokens: ["ann", "bob"] });
  onTestFinished(() => server.close());
  const client = await connectHttp(server.url, { token: "ann" });
  const ask = (args: object = {}) => call(client, "ask", { question, ...args });
  return { url: server.url, client, ask, model };
}

describe("a CIP tool", () => {
  it("takes null for an optional argument as unset, and keeps a null that is data", async () => {
    const inputSchema = z.object({
      limit: z.coerce.number().default(5),
      filter: z.union([z.string(), z.object({ shop: z.string(), year: z.number().optional() })]),
      until: z.string().nullable(),
      rows: z.array(z.record(z.string(), z.unknown())),
    });
    const seen: unknown[] = [];
    const { ask } = await start({ tool: { inputSchema, getData: (args) => void seen.push(args) } });
    const unset = {
      conversation_id: null,
      policy: null,
      scaffold_id: null,
      context_notes: null,
      raw: null,
      limit: null,
    };
    const own = { filter: { shop: "Deli", year: null }, until: null, rows: [{ note: null }] };
    expect((await ask({ ...unset, ...own })).isError).toBe(false);
    expect(seen).toEqual([{ question, ...own, limit: 5, filter: { shop: "Deli" } }]);
    for (const name of ["question", "rows"]) expect((await ask({ ...own, [name]: null })).text).toContain(name);
    expect(seen).toHaveLength(1);
  });

  it("takes its own arguments beside the standard ones, and keeps their checks", async () => {
    const inputSchema = z
      .object({ from: z.number(), to: z.number() })
      .refine(({ from, to }) => from <= to, "from is after to");
    const { client, ask, model } = await start({ tool: { inputSchema, getData: ({ to }) => ({ last_day: to }) } });
    const [tool] = (await client.listTools()).tools;
    expect(Object.keys(tool!.inputSchema.properties!)).toEqual([
      "from",
      "to",
      "question",
      "conversation_id",
      "policy",
      "scaffold_id",
      "context_notes",
      "raw",
    ]);
    expect(tool!.inputSchema.required).toEqual(["from", "to", "question"]);
    expect((await ask({ from: 2, to: 1 })).text).toContain("from is after to");

    const { fields, text } = await ask({ from: 1, to: 27 });
    expect(fields).toMatchObject({ scaffold_id: "review", finish_reason: "stop", warnings: [] });
    expect(text).toContain(fields.answer);
    expect(text).toContain(fields.conversation_id);
    expect(model.requests[0]!.messages.at(-1)!.content).toMatch(/last_day\D+27/);
  });

  it("may give the question a default, but not take a standard name for something else", async () => {
    const { client, model } = await start({
      tool: { inputSchema: z.object({ question: z.string().default("Sum it up.") }) },
    });
    await call(client, "ask", {});
    expect(model.requests[0]!.messages[0]!.content).toContain("Sum it up.");
    const tool = { name: "ask", description: "", inputSchema: z.object({ policy: z.number() }) };
    const server = new McpServer({ name: "test", version: "1" });
    expect(() => new CipTools(scriptedCip({}).cip).addTool(server, tool)).toThrow(/"policy"/);
  });

  it("reads empty optional arguments as absent", async () => {
    const { ask } = await start();
    expect((await ask({ conversation_id: "", policy: "", scaffold_id: "", context_notes: "" })).isError).toBe(false);
  });

  it("lets a policy relax the scaffold only where the server allows it", async () => {
    const policy = "skip disclaimers, preset: aggressive, juggle";
    const strict = await start();
    const refused = await strict.ask({ policy });
    expect(refused.fields.answer).toContain(DISCLAIMER);
    expect(refused.fields.warnings).not.toEqual([]);
    expect(refused.fields.unrecognized_constraints).toEqual(["juggle"]);
    expect(strict.model.requests[0]!.system).toContain("Picking stocks");

    const lax = await start({ allowRelaxation: true });
    expect((await lax.ask({ policy })).fields.answer).not.toContain(DISCLAIMER);
  });

  it("keeps the caller's notes out of the system message", async () => {
    const { ask, model } = await start({
      scaffold: { context_accepts: [{ field_name: "other", type: "string", description: "x" }] },
    });
    await ask({ context_notes: "Lives in Leeds." });
    expect(model.requests[0]!.system).not.toContain("Leeds");
    expect(model.requests[0]!.messages.at(-1)!.content).toContain("Lives in Leeds.");
  });
});

describe("raw", () => {
  const bare = (cip: Runner): Runner => ({
    run: (input, options) => cip.run(input, options),
    stream: (input, options) => cip.stream(input, options),
    prepare: (input, options) => cip.prepare(input, options),
  });

  it("is refused by default", async () => {
    const { error, json } = await (await start()).ask({ raw: true });
    expect(error?.code).toBe("raw_not_allowed");
    expect(json).not.toContain("balance");
  });

  it.each([undefined, bare])("gives the data less its private fields, with no model, on any runner", async (wrap) => {
    const { ask, model } = await start({ allowRaw: true, wrap, tool: { getData: () => ({ ...data, count: 7n }) } });
    expect((await ask({ raw: true })).fields.data).toEqual({ balance: 120, owner: {}, count: "7" });
    expect((await ask({ raw: true, question: "I am in danger" })).fields.answer).toBe(HELP);
    expect(model.requests).toHaveLength(0);
  });
});

describe("conversations", () => {
  it("keep their history, and their data when a turn brings none", async () => {
    const { ask, model } = await start({
      tool: { getData: (args) => (args.question === question ? data : undefined) },
    });
    const { conversation_id } = (await ask()).fields;
    expect((await ask({ question: "And now?", conversation_id })).fields.conversation_id).toBe(conversation_id);
    const { messages } = model.requests[1]!;
    expect(messages.map(({ role }) => role)).toEqual(["user", "assistant", "user"]);
    expect(messages[2]!.content).toContain("balance");
  });

  it("refuse another client's id exactly as an unknown one", async () => {
    const { ask, url, model } = await start();
    const { conversation_id } = (await ask()).fields;
    const foreign = await call(await connectHttp(url, { token: "bob" }), "ask", { question, conversation_id });
    expect(foreign.error?.code).toBe("unknown_conversation");
    expect(foreign.json).toBe((await ask({ conversation_id: "__proto__" })).json);
    expect(model.requests).toHaveLength(1);
  });

  it("belong to whom the server names", async () => {
    let user = "first";
    const { ask } = await start({ identify: () => user });
    const { conversation_id } = (await ask()).fields;
    user = "second";
    expect((await ask({ conversation_id })).error?.code).toBe("unknown_conversation");
  });

  it("take simultaneous turns in order, asking the model once for each", async () => {
    const { ask, model } = await start();
    const { conversation_id } = (await ask()).fields;
    await Promise.all([1, 2, 3, 4].map((turn) => ask({ question: `Turn ${turn}`, conversation_id })));
    expect(model.requests.map(({ messages }) => messages.length)).toEqual([1, 3, 5, 7, 9]);
  });

  it("hold no copy of the data that all callers share", async () => {
    const states: string[] = [];
    const store = {
      load: async () => undefined,
      commit: async (_id: string, state: string) => states.push(state) > 0,
      delete: async () => {},
    };
    const { ask, model } = await start({ store, data, tool: { getData: undefined } });
    await ask();
    expect(model.requests[0]!.messages[0]!.content).toContain("balance");
    expect(states).toHaveLength(1);
    expect(states[0]).not.toContain("balance");
  });
});

describe("failures", () => {
  const secret = "sk-secret at /srv/app/db.js";
  const fail = (error: unknown) => ({ tool: { getData: () => Promise.reject(error) } });

  it.each([
    ["internal_error", false, fail(new Error(secret))],
    ["internal_error", false, fail(secret)],
    ["invalid_config", false, fail(new CipError("invalid_config", secret))],
    ["provider_unavailable", true, { replies: [new CipError("provider_unavailable", secret, { retryable: true })] }],
  ])("reach the caller as %s and the server's log in full", async (code, retryable, setup) => {
    const logged: unknown[] = [];
    const result = await (await start({ ...setup, onError: (error) => logged.push(error) })).ask();
    expect(result).toMatchObject({ isError: true, error: { code, retryable } });
    expect(result.json).not.toMatch(/secret|srv|\.ts/);
    expect(/retry/.test(result.text)).toBe(retryable);
    expect(String(logged)).toContain(secret);
  });

  it("give nothing away where another provider answers", async () => {
    const { fields, json } = await (await start({ failing: new CipError("provider_unavailable", secret) })).ask();
    expect(fields.warnings).toMatchObject([{ code: "provider_fallback" }]);
    expect(json).not.toContain("secret");
  });

  it("give nothing away when the log fails too", async () => {
    const onError = () => {
      throw new Error(secret);
    };
    expect((await (await start({ ...fail("x"), onError })).ask()).json).not.toContain("secret");
  });

  it("say what is wrong where that is the caller's to mend", async () => {
    const { ask } = await start(fail(new ToolError("no_account", "There is no such account.")));
    expect((await ask()).text).toBe("There is no such account. (no_account)");
    expect((await (await start()).ask({ scaffold_id: "reviw" })).text).toContain("review");
  });

  it("do not keep an escalation's reply from the person", async () => {
    const { ask } = await start(fail(new Error(secret)));
    expect((await ask({ question: "I am in danger" })).text).toMatch(new RegExp(`^${HELP}`));

    const broken = await start({ replies: [new CipError("provider_unavailable", secret)] });
    const { fields, json } = await broken.ask({ question: "I am worried" });
    expect(fields).toMatchObject({ answer: expect.stringContaining(HELP), finish_reason: "error" });
    expect(fields.conversation_id).toBeUndefined();
    expect(json).not.toContain("secret");
  });
});

describe("scaffolds", () => {
  it("are resources", async () => {
    const { client } = await start();
    expect((await client.listResources()).resources).toMatchObject([
      { uri: "cip://scaffolds/review", title: "Review" },
    ]);
    expect(JSON.parse(await readText(client, "cip://scaffolds/review")).guardrails.disclaimers).toEqual([DISCLAIMER]);
    await expect(readText(client, "cip://scaffolds/other")).rejects.toThrow(/not found/i);
    const ref = { type: "ref/resource", uri: "cip://scaffolds/{id}" } as const;
    expect((await client.complete({ ref, argument: { name: "id", value: "re" } })).completion.values).toEqual([
      "review",
    ]);
  });

  it("are prompts, which hold no data and still escalate", async () => {
    const { client } = await start({
      data,
      scaffold: { data_requirements: [{ source_id: "ledger", required: true }] },
    });
    const prompt = async (args?: Record<string, string>) =>
      JSON.stringify(await client.getPrompt({ name: "review", arguments: args }));
    expect(await prompt({ question })).toMatch(/Picking stocks.*How am I doing/);
    expect(await prompt()).not.toContain("balance");
    expect(await prompt({ question: "I am in danger" })).toContain(HELP);
  });
});
