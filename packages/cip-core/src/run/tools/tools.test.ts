import { describe, expect, it, vi } from "vitest";
import * as z from "zod";
import { scaffoldOf } from "../../../../../test/support/scaffolds.js";
import { CIP, type CipOptions } from "../../cip.js";
import { CipError } from "../../errors.js";
import { fallback } from "../../llm/fallback.js";
import { MockProvider, type MockReply } from "../../llm/mock-provider.js";
import type { Provider, ProviderRequest } from "../../llm/provider.js";
import { type Tool, ToolError } from "../../llm/tool.js";
import { ScaffoldRegistry } from "../../scaffold/registry.js";
import { MemorySink } from "../../telemetry/memory-sink.js";

const CITY = { type: "object", properties: { city: { type: "string" } }, required: ["city"] };
const weather = (run: Tool["run"], inputSchema: Tool["inputSchema"] = CITY): Tool => ({
  name: "weather",
  description: "Today's weather.",
  inputSchema,
  run,
});
const calls = (...inputs: unknown[]) => ({ toolCalls: inputs.map((input) => ({ name: "weather", input })) });
const OSLO = calls({ city: "Oslo" });
const ESCALATIONS = [
  { name: "emergency", description: "Someone may be in danger.", reply: "Call 112." },
  { name: "fraud", phrases: ["stolen"], reply: "Call your bank.", mode: "prepend" as const },
  { name: "overdrawn", when: () => false, reply: "Pay in." },
];

function setUp(
  replies: MockReply[],
  { config, ...options }: Omit<Partial<CipOptions>, "config"> & { config?: object } = {},
) {
  const registry = new ScaffoldRegistry();
  registry.register(scaffoldOf("only"));
  const provider = new MockProvider({ replies, chunkSize: 3 });
  const rules = {
    privateFields: ["pin"],
    personalData: ["email" as const],
    prohibitedIndicators: { advice: ["i recommend"] },
  };
  const domain = {
    name: "test",
    systemPrompt: "Help.",
    defaultScaffoldId: "only",
    redactionMessage: "[X]",
    ...rules,
    ...config,
  };
  return { provider, cip: new CIP({ config: domain, registry, provider, ...options }) };
}

const resultsIn = (request?: ProviderRequest) =>
  request?.messages.at(-1)?.parts?.filter((part) => part.type === "tool_result");

describe("a tool", () => {
  it("is run with the others of its step, and its result is data", async () => {
    const started: string[] = [];
    const run = async ({ city }: { city: string }) => {
      started.push(city);
      await vi.waitFor(() => expect(started).toHaveLength(2), { interval: 1 });
      return { city, pin: 1234, owner: "kim@example.org" };
    };
    const telemetry = new MemorySink();
    const { cip, provider } = setUp([calls({ city: "Oslo" }, { city: "Rome" }), "Sunny."], {
      tools: [weather(run)],
      telemetry,
    });
    const { response } = await cip.run("hi");
    expect(response.content).toBe("Sunny.");
    expect(provider.requests[0]!.tools).toEqual([
      { name: "weather", description: "Today's weather.", inputSchema: CITY },
    ]);
    expect(resultsIn(provider.requests[1])!.map(({ content }) => JSON.parse(content))).toEqual([
      { city: "Oslo", owner: "[email removed]" },
      { city: "Rome", owner: "[email removed]" },
    ]);
    const usages = telemetry.events.flatMap((event) => (event.type === "model_call" ? [event.usage!.inputTokens] : []));
    expect(response.usage.inputTokens).toBe(usages[0]! + usages[1]!);
    expect(telemetry.events.filter(({ type }) => type === "tool_call")).toMatchObject([
      { tool: "weather" },
      { tool: "weather" },
    ]);
  });

  it.each<[string, Tool["inputSchema"]]>([
    ["JSON Schema", CITY],
    ["JSON Schema that only requires", { type: "object", required: ["city"] }],
    ["zod", z.object({ city: z.string() })],
    ["JSON Schema from zod", z.toJSONSchema(z.object({ city: z.string() }))],
  ])("is not run on input that does not fit its %s", async (_, schema) => {
    const run = vi.fn(() => "ok");
    const { cip, provider } = setUp([calls({}, "Oslo", { city: "Oslo" }), "Done."]);
    await cip.run("hi", { tools: [weather(run, schema)] });
    expect(run.mock.calls).toEqual([[{ city: "Oslo" }, { signal: expect.any(AbortSignal) }]]);
    expect(provider.requests[0]!.tools![0]!.inputSchema).toMatchObject({ type: "object", required: ["city"] });
    expect(resultsIn(provider.requests[1])).toMatchObject([
      { isError: true, content: expect.stringContaining("city") },
      { isError: true },
      { isError: false, content: "ok" },
    ]);
  });

  it("that fails, hangs or does not exist leaks nothing and fails no request", async () => {
    const telemetry = new MemorySink();
    const run = ({ city }: { city: string }) => {
      if (city === "Oslo") throw new Error("postgres://SECRET");
      if (city === "Rome") throw new ToolError("Name the country too.");
      return new Promise(() => {});
    };
    const step = {
      toolCalls: [...calls({ city: "Oslo" }, { city: "Rome" }, { city: "Bern" }).toolCalls, { name: "nope" }],
    };
    const { cip, provider } = setUp([step, "Sorry."], { tools: [weather(run)], timeoutMs: 200, telemetry });
    const result = await cip.run("hi");
    expect(resultsIn(provider.requests[1])!.map(({ content, isError }) => isError && content.slice(0, 16))).toEqual([
      "The tool failed.",
      "Name the country",
      "The tool failed.",
      "There is no such",
    ]);
    expect(result.warnings.map(({ code }) => code)).toEqual(["tool_failed", "tool_failed"]);
    expect(JSON.stringify([provider.requests, result, telemetry.events])).not.toContain("SECRET");
  });

  it("is cancelled with the request", async () => {
    const controller = new AbortController();
    let given: AbortSignal | undefined;
    const tool = weather((_, { signal }) => {
      given = signal;
      controller.abort();
      return new Promise(() => {});
    });
    await expect(setUp([OSLO]).cip.run("hi", { tools: [tool], signal: controller.signal })).rejects.toMatchObject({
      code: "aborted",
    });
    expect(given!.aborted).toBe(true);
  });

  it("is called a bounded number of times", async () => {
    const run = vi.fn(() => "ok");
    const { cip, provider } = setUp([OSLO], { tools: [weather(run)] });
    expect(await cip.run("hi", { maxToolSteps: 2 })).toMatchObject({
      response: { content: "Sorry, I can't answer that." },
      warnings: [{ code: "tool_limit" }],
    });
    expect([run.mock.calls.length, provider.requests.map(({ toolChoice }) => toolChoice)]).toEqual([
      2,
      [undefined, undefined, "none"],
    ]);
  });

  it("comes with text that meets the gate, and is reported only on request", async () => {
    for (const steps of [false, true]) {
      const { cip } = setUp([{ ...OSLO, text: "Looking. I recommend it." }, "Looking. Sunny."], {
        tools: [weather(() => "ok")],
      });
      const seen: string[] = [];
      for await (const event of cip.stream("hi", { onViolation: "redact", steps: steps as true })) {
        if (event.type === "chunk" || event.type === "step")
          seen.push(event.type === "chunk" ? event.text : event.status);
      }
      expect(seen).toEqual(["Looking.", " [X]", ...(steps ? ["started", "done"] : []), " Sunny."]);
    }
  });

  it.each([[{ name: "a b" }], [{ run: undefined }], [{ inputSchema: z.string() }], [{ inputSchema: undefined }]])(
    "with %j is refused",
    (fault) => {
      expect(() => setUp([], { tools: [{ ...weather(() => 1), ...fault } as Tool] })).toThrow(
        expect.objectContaining({ code: "invalid_option" }),
      );
    },
  );
});

describe("a provider without tools", () => {
  const inner = () => new MockProvider({ replies: ["Plain."] });
  const without = (mock: MockProvider): Provider => ({
    name: "own",
    generate: (request) => mock.generate(request),
    stream: (request) => mock.stream(request),
  });
  const rejecting = (mock: MockProvider): Provider => ({
    ...without(mock),
    takesTools: true,
    generate: async (request) =>
      request.tools ? Promise.reject(new CipError("tools_unsupported", "No.")) : mock.generate(request),
  });
  const spare = (mock: MockProvider) => fallback([new MockProvider({ replies: [new Error("down")] }), without(mock)]);

  it.each([without, rejecting, spare])("answers without them, and the caller is told", async (wrap) => {
    const mock = inner();
    const result = await setUp([], { provider: wrap(mock), tools: [weather(() => 1)] }).cip.run("hi");
    expect([result.response.content, result.warnings[0]?.code]).toEqual(["Plain.", "tools_not_offered"]);
    expect(mock.requests.map(({ tools }) => tools)).toEqual([undefined]);
  });
});

describe("the tool escalate", () => {
  const config = { escalations: ESCALATIONS };
  const raise = (name: string, text?: string) => ({ text, toolCalls: [{ name: "escalate", input: { name } }] });

  it("is described from the escalations that concern the message, unless it is switched off", async () => {
    const [tool] = (await setUp([], { config }).cip.prepare("hi")).tools!;
    expect(tool!.description).toContain('- emergency: Someone may be in danger.\n- fraud: messages like "stolen"');
    expect(tool!.inputSchema).toMatchObject({ properties: { name: { enum: ["emergency", "fraud"] } } });
    expect((await setUp([], { config, escalateTool: false }).cip.prepare("hi")).tools).toEqual([]);
  });

  it.each<[MockReply[], string, string]>([
    [[raise("emergency", "Let me see.")], "Call 112.", "escalated"],
    [[raise("emergency", "Oh no. Let me see.")], "Oh no.\n\nCall 112.", "escalated"],
    [[raise("fraud"), "Your card is frozen."], "Call your bank.\n\nYour card is frozen.", "stop"],
    [[raise("fraud"), new Error("down")], "Call your bank.", "error"],
    [[raise("overdrawn"), "Fine."], "Fine.", "stop"],
  ])("turns %j into %j", async (replies, content, finishReason) => {
    expect((await setUp(replies, { config }).cip.run("hi")).response).toMatchObject({ content, finishReason });
    let chunks = "";
    for await (const event of setUp(replies, { config }).cip.stream("hi"))
      if (event.type === "chunk") chunks += event.text;
    expect(chunks).toBe(content);
  });
});
