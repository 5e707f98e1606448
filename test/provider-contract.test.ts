import { getEventListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { inspect } from "node:util";
import { anthropic } from "@cip/anthropic";
import {
  CipError,
  type FinishReason,
  fallback,
  MockProvider,
  type Provider,
  type ProviderMessage,
  type ProviderReply,
  type ProviderRequest,
  type VendorOptions,
} from "@cip/core";
import { openai, openaiEmbedder } from "@cip/openai";
import { afterAll, afterEach, describe, expect, it, vi } from "vitest";
import { type ScriptedReply, startModelServer } from "./support/model-server.js";
import { REDACTED_THINKING, SIGNATURE } from "./support/model-wire.js";

const KEY = "sk-test-SECRETKEY123";
const QUESTION = "my rent is PRIVATEWORDS";
const REQUEST: ProviderRequest = { system: "Be kind.", messages: [{ role: "user", content: QUESTION }], maxTokens: 64 };
const TEXT = "Rent is €1,200 a month 🏠, which is 40% of your income.";
const ECHO = `${KEY} ${QUESTION}`;
const SCHEMA = { type: "object", properties: { a: { type: "number" } }, required: ["a"], additionalProperties: false };

const WITH_TOOLS: ProviderRequest = {
  ...REQUEST,
  tools: [{ name: "total", description: "Adds up.", inputSchema: SCHEMA }],
};

const server = await startModelServer();
afterAll(() => server.close());
afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

const VENDORS = [
  { name: "anthropic", make: anthropic, baseUrl: server.anthropicUrl, warm: "claude-haiku-4-5", cold: "claude-opus-5" },
  { name: "openai", make: openai, baseUrl: server.openaiUrl, warm: "gpt-4.1", cold: "o3" },
];

async function streamed(provider: Provider, request: ProviderRequest): Promise<ProviderReply> {
  const events = [];
  for await (const event of provider.stream(request)) events.push(event);
  const last = events.pop();
  if (last?.type !== "finish") throw new Error("The stream did not end with a finish event.");
  const { type: _, ...finish } = last;
  return { ...finish, text: events.map((event) => (event.type === "text" ? event.text : "<finish>")).join("") };
}

const METHODS = [
  { method: "generate", ask: (provider: Provider, request = REQUEST) => provider.generate(request) },
  { method: "stream", ask: (provider: Provider, request = REQUEST) => streamed(provider, request) },
];

/** The error that a call fails with, which must hold neither the key nor the consumer's words. */
async function failure(call: Promise<unknown>): Promise<CipError> {
  const error = await call.then(
    () => expect.unreachable("The call succeeded."),
    (thrown) => thrown,
  );
  expect(error).toBeInstanceOf(CipError);
  expect(inspect(error, { depth: null, showHidden: true, getters: true })).not.toMatch(/SECRETKEY|PRIVATEWORDS/);
  return error;
}

/** The request that follows a reply's tool calls, of which the second failed. */
function withResults({ text, parts = [] }: ProviderReply): ProviderRequest {
  const results = parts
    .filter((part) => part.type === "tool_call")
    .map(({ id }, at) => ({
      type: "tool_result" as const,
      callId: id,
      content: `result ${at + 1}`,
      isError: at === 1,
    }));
  const step: ProviderMessage[] = [
    { role: "assistant", content: text, parts },
    { role: "user", content: "", parts: results },
  ];
  return { ...WITH_TOOLS, messages: [...REQUEST.messages, ...step] };
}

const mock = (text: string, finishReason: FinishReason) => new MockProvider({ replies: [{ text, finishReason }] });
const EVERY_PROVIDER = [
  { name: "mock", replying: mock },
  {
    name: "fallback",
    replying: (text: string, finish: FinishReason) =>
      fallback([new MockProvider({ replies: [new Error("down")] }), mock(text, finish)]),
  },
  ...VENDORS.map(({ name, make, baseUrl }) => ({
    name,
    replying(text: string, finish: FinishReason) {
      server.script({ text, finish });
      return make({ apiKey: KEY, baseUrl });
    },
  })),
];

describe.each(EVERY_PROVIDER)("every provider: $name", ({ replying }) => {
  describe.each(METHODS)("$method", ({ ask }) => {
    it.each([
      [TEXT, "stop"],
      [TEXT, "length"],
      ["", "stop"],
      ["", "refusal"],
    ] as const)("gives %j ending in %s, with usage", async (text, finishReason) => {
      const reply = await ask(replying(text, finishReason));
      expect(reply).toMatchObject({ text, finishReason, model: expect.stringMatching(/\w/) });
      expect(reply.usage.inputTokens).toBeGreaterThan(0);
    });

    it("refuses a call that is already aborted", async () => {
      const call = ask(replying(TEXT, "stop"), { ...REQUEST, signal: AbortSignal.abort() });
      expect(await failure(call)).toMatchObject({ code: "aborted", retryable: false });
    });

    it("leaves no listener on the caller's signal", async () => {
      const { signal } = new AbortController();
      await ask(replying(TEXT, "stop"), { ...REQUEST, signal });
      expect(getEventListeners(signal, "abort")).toEqual([]);
    });
  });

  it("fails a stream that is aborted between two reads", async () => {
    const controller = new AbortController();
    const events = replying(TEXT, "stop")
      .stream({ ...REQUEST, signal: controller.signal })
      [Symbol.asyncIterator]();
    await events.next();
    controller.abort();
    expect((await failure(events.next())).code).toBe("aborted");
  });
});

const ANTHROPIC_STEP = {
  tools: [{ name: "total", description: "Adds up.", input_schema: SCHEMA }],
  tool_choice: { type: "none" },
  messages: [
    { role: "user" },
    {
      role: "assistant",
      content: [
        { type: "thinking", thinking: "Two totals are needed.", signature: SIGNATURE },
        REDACTED_THINKING,
        { type: "text", text: "Looking." },
        { type: "tool_use", id: "call_1", name: "total", input: { a: 1 } },
        { type: "tool_use", id: "call_2", name: "total", input: {} },
      ],
    },
    {
      role: "user",
      content: [
        { type: "tool_result", tool_use_id: "call_1", content: "result 1", is_error: false },
        { type: "tool_result", tool_use_id: "call_2", is_error: true, cache_control: { type: "ephemeral" } },
      ],
    },
  ],
};

const OPENAI_STEP = {
  tools: [{ type: "function", function: { name: "total", description: "Adds up.", parameters: SCHEMA } }],
  tool_choice: "none",
  messages: [
    { role: "system" },
    { role: "user" },
    {
      role: "assistant",
      content: "Looking.",
      reasoning_content: "Two totals are needed.",
      tool_calls: [
        { id: "call_1", type: "function", function: { name: "total", arguments: expect.stringContaining('"a":1') } },
        { id: "call_2", type: "function", function: { name: "total", arguments: "{}" } },
      ],
    },
    { role: "tool", tool_call_id: "call_1", content: "result 1" },
    { role: "tool", tool_call_id: "call_2", content: "result 2" },
  ],
};

describe.each(VENDORS)("$name on its SDK", ({ name, make, baseUrl, warm, cold }) => {
  const keyVariable = `${name.toUpperCase()}_API_KEY`;
  const provider = (options: VendorOptions = {}) => make({ apiKey: KEY, baseUrl, maxRetries: 0, ...options });
  const sent = (index = 0) => server.requests[index]!.body;
  const hungUp = () => expect.poll(() => server.requests[0]?.closedByClient, { timeout: 10_000 }).toBe(true);

  describe.each(METHODS)("$method", ({ ask, method }) => {
    it("sends the key, prompt and history to the base URL, and reads the usage", async () => {
      server.script(TEXT);
      const history = [
        { role: "user", content: "hi" },
        { role: "assistant", content: "hello" },
      ] as const;
      const messages = [...history, { role: "assistant", content: " " } as const, ...REQUEST.messages];
      const reply = await ask(provider({ model: warm }), { ...REQUEST, messages, temperature: 0 });
      const usage = { inputTokens: 11, outputTokens: 7 };
      expect(reply).toEqual({
        text: TEXT,
        model: warm,
        finishReason: "stop",
        usage,
        warnings: [],
        sent: { model: warm, maxTokens: 64, temperature: 0 },
      });
      expect(JSON.stringify(server.requests[0]!.headers)).toContain(KEY);
      expect(JSON.stringify(sent())).toContain("Be kind.");
      expect(sent().messages.slice(-3)).toEqual([...history, ...REQUEST.messages]);
      expect(sent()).toMatchObject({
        temperature: 0,
        [name === "openai" ? "max_completion_tokens" : "max_tokens"]: 64,
      });
    });

    it.each([
      [400, "", "provider_bad_request", false],
      [400, "prompt is too long", "provider_input_too_long", false],
      [400, "maximum context length is 8192", "provider_input_too_long", false],
      [401, "", "provider_auth", false],
      [404, "", "provider_not_found", false],
      [429, "", "provider_rate_limit", true],
      [429, "insufficient_quota", "provider_quota", false],
      [402, "Insufficient credits", "provider_quota", false],
      [500, "", "provider_unavailable", true],
      [529, "", "provider_unavailable", true],
    ])("turns %i %j into %s, whatever the server echoes", async (status, words, code, retryable) => {
      const error = { message: `${words} ${ECHO}`, type: ECHO, code: "SECRETKEY", param: ECHO };
      server.script({ status, error, headers: { "x-request-id": ECHO, "request-id": ECHO } });
      expect(await failure(ask(provider()))).toMatchObject({ code, status, retryable });
      expect(server.requests).toHaveLength(1);
    });

    it.each<ScriptedReply>([
      { rawBody: `<html>${ECHO}</html>`, headers: { "content-type": "text/html" } },
      { rawBody: `data: {${ECHO}\n\nevent: message_start\ndata: {${ECHO}\n\n` },
      { rawBody: "{}" },
      { rawBody: '{"choices":[]}' },
      { rawBody: "" },
    ])("reports a body that is no reply, and prints nothing: %j", async (reply) => {
      const printed = vi.spyOn(console, "error");
      server.script(reply);
      expect((await failure(ask(provider()))).code).toBe("provider_bad_response");
      expect(printed).not.toHaveBeenCalled();
    });

    it.each(["drop", "end", "error"] as const)("fails retryably when a reply is cut: %s", async (fault) => {
      server.script({ text: TEXT, fault, afterChunks: 2, error: { message: ECHO } });
      expect((await failure(ask(provider()))).retryable).toBe(true);
    });

    it("retries what may pass, as often as it was told", async () => {
      const busy = { status: 429, headers: { "retry-after": "0" } };
      server.script(busy, { ...busy, status: 500 }, TEXT);
      expect((await ask(provider({ maxRetries: undefined }))).text).toBe(TEXT);
      server.script(busy);
      expect((await failure(ask(provider({ maxRetries: 1 })))).status).toBe(429);
      expect(server.requests).toHaveLength(2);
    });

    it.each([{ status: 401 }, { status: 429, headers: { "retry-after": "3600" } }])(
      "does not retry %j",
      async (reply) => {
        server.script(reply);
        await failure(ask(provider({ maxRetries: 2 })));
        expect(server.requests).toHaveLength(1);
      },
    );

    it.each([undefined, 2])("times out and hangs up on a stall after %s pieces", async (afterChunks) => {
      server.script({ text: TEXT, fault: "stall", afterChunks });
      const error = await failure(ask(provider({ timeoutMs: 400, maxRetries: 2 })));
      expect(error).toMatchObject({ code: "provider_timeout", retryable: true });
      await hungUp();
    });

    it.each<ScriptedReply>([
      { fault: "stall" },
      { text: TEXT, fault: "stall", afterChunks: 2 },
      { status: 429, headers: { "retry-after": "9" } },
    ])("ends its wait on abort: %j", async (reply) => {
      server.script(reply);
      const controller = new AbortController();
      const failed = failure(ask(provider({ maxRetries: 2 }), { ...REQUEST, signal: controller.signal }));
      await expect.poll(() => server.requests, { timeout: 10_000 }).toHaveLength(1);
      controller.abort();
      expect((await failed).code).toBe("aborted");
      if (reply.fault) await hungUp();
    });

    it("leaves out a temperature that the model is known to reject", async () => {
      server.script(TEXT);
      const { warnings } = await ask(provider({ model: cold }), { ...REQUEST, temperature: 0.3 });
      expect(sent()).not.toHaveProperty("temperature");
      expect(warnings).toMatchObject([{ code: "unsupported_setting", setting: "temperature" }]);
    });

    it("asks again without a temperature that an unknown model rejects", async () => {
      const rejection = { status: 400, error: { message: "`temperature` is not supported." } };
      server.script(({ body }) => ("temperature" in body ? rejection : TEXT));
      const reply = await ask(provider({ model: "house-model" }), { ...REQUEST, temperature: 0.3 });
      expect(reply).toMatchObject({ text: TEXT, warnings: [{ setting: "temperature" }] });
    });

    it("gives up on a server that names every parameter in every rejection", async () => {
      server.script(({ body }) => ({ status: 400, error: { message: JSON.stringify(body) } }));
      const request = { ...REQUEST, temperature: 0.3, jsonSchema: { name: "a", schema: SCHEMA } };
      expect((await failure(ask(provider({ model: warm }), request))).code).toBe("provider_bad_request");
      expect(server.requests.length).toBeLessThanOrEqual(5);
    });

    it("asks for JSON by schema, and by instruction where the schema is rejected", async () => {
      server.script({ status: 400, error: { message: "Invalid response_format or output_config" } }, '{"a":1}');
      const reply = await ask(provider(), { ...REQUEST, jsonSchema: { name: "an answer", schema: SCHEMA } });
      expect(sent(0).output_config?.format ?? sent(0).response_format).toEqual(
        name === "openai"
          ? { type: "json_schema", json_schema: { name: "an_answer", schema: SCHEMA, strict: true } }
          : { type: "json_schema", schema: SCHEMA },
      );
      expect(JSON.stringify(sent(1))).toMatch(/^(?!.*json_schema).*fitting this JSON Schema/);
      expect(reply).toMatchObject({ text: '{"a":1}', warnings: [{ setting: "jsonSchema" }] });
    });

    it("takes a large maxTokens, and says so when the model does not", async () => {
      server.script(TEXT, { status: 400, error: { message: "max_tokens: 64000 > 32000, which is the maximum" } });
      const request = { ...REQUEST, maxTokens: 64_000 };
      expect((await ask(provider(), request)).text).toBe(TEXT);
      expect(sent().stream).toBe(true);
      expect((await failure(ask(provider(), request))).message).toContain("maxTokens");
    });

    it("serves a compatible server that takes no key and reports no usage", async () => {
      vi.stubEnv(keyVariable, undefined);
      server.script({ text: TEXT, usage: null });
      const reply = await ask(make({ baseUrl }));
      const usage = { inputTokens: 0, outputTokens: 0 };
      expect(reply).toMatchObject({ text: TEXT, usage, warnings: [{ code: "usage_missing" }] });
      expect(Object.keys(server.requests[0]!.headers).join()).not.toMatch(/authorization|x-api-key/);
      expect(sent().stream ?? false).toBe(method === "stream");
    });

    it("gives parallel tool calls whole, and passes them back with their thinking", async () => {
      const inputs = [{ a: 1, note: 'a "café" 🏠' }, {}];
      const toolCalls = inputs.map((input) => ({ name: "total", input }));
      server.script({ thinking: "Two totals are needed.", text: "Looking.", toolCalls }, TEXT);
      const reply = await ask(provider(), WITH_TOOLS);
      expect(reply).toMatchObject({ text: "Looking.", finishReason: "stop" });
      expect(reply.parts!.slice(-2)).toEqual(
        toolCalls.map((call, at) => ({ type: "tool_call", id: `call_${at + 1}`, ...call })),
      );

      const last = await ask(provider(), { ...withResults(reply), toolChoice: "none" });
      expect([last.text, last.parts]).toEqual([TEXT, undefined]);
      expect(sent(0)).not.toHaveProperty("tool_choice");
      expect(sent(1)).toMatchObject(name === "openai" ? OPENAI_STEP : ANTHROPIC_STEP);
    });

    it.each(['{"a": 1', "not json", "[1]", "null"])("marks the arguments %j as malformed", async (input) => {
      server.script({
        toolCalls: [
          { name: "total", input },
          { name: "total", input: "" },
        ],
      });
      expect((await ask(provider(), WITH_TOOLS)).parts).toEqual([
        { type: "tool_call", id: "call_1", name: "total", input: {}, malformed: true },
        { type: "tool_call", id: "call_2", name: "total", input: {} },
      ]);
    });

    it("does not trust a call that the token limit ended", async () => {
      server.script({ toolCalls: [{ name: "total", input: {} }], finish: "length" });
      expect((await ask(provider(), WITH_TOOLS)).parts).toMatchObject([{ malformed: true }]);
    });

    it("leaves out another vendor's thinking, and its own once that is rejected", async () => {
      server.script({ thinking: "Hm.", toolCalls: [{ name: "total", input: {} }] });
      const request = withResults(await ask(provider(), WITH_TOOLS));
      const rejection = { status: 400, error: { message: "Invalid `thinking` block or reasoning_content" } };
      server.script(({ body }) => (JSON.stringify(body).includes("Hm.") ? rejection : TEXT));
      const other = VENDORS.find((vendor) => vendor.name !== name)!;
      await ask(other.make({ apiKey: KEY, baseUrl: other.baseUrl }), request);
      expect(server.requests).toHaveLength(1);
      expect((await ask(provider(), request)).text).toBe(TEXT);
      expect(server.requests).toHaveLength(3);
    });

    it.each([
      [400, "library/gemma2:latest does not support tools"],
      [400, '"auto" tool choice requires --enable-auto-tool-choice and --tool-call-parser to be set'],
      [400, "Unrecognized request argument supplied: tools"],
      [404, "No endpoints found that support tool use."],
      [500, "tools param requires --jinja flag"],
    ])("stops taking tools after %i %j", async (status, message) => {
      server.script({ status, error: { message } });
      const model = provider({ maxRetries: 2 });
      expect(model.takesTools).toBe(true);
      expect((await failure(ask(model, WITH_TOOLS))).code).toBe("tools_unsupported");
      expect([model.takesTools, server.requests.length]).toEqual([false, 1]);
    });

    it("keeps taking tools when one tool's schema is at fault", async () => {
      server.script({ status: 400, error: { message: "tools.0.input_schema: oneOf is not supported" } });
      const model = provider();
      expect((await failure(ask(model, WITH_TOOLS))).code).toBe("provider_bad_request");
      expect(model.takesTools).toBe(true);
    });

    it("adds room for thinking to the token limit, by the effort", async () => {
      server.script(TEXT);
      await ask(provider({ model: cold }));
      await ask(provider({ model: cold, effort: "low" }));
      expect([0, 1].map((at) => sent(at).max_tokens ?? sent(at).max_completion_tokens)).toEqual([64 + 8192, 64 + 4096]);
      expect([0, 1].map((at) => sent(at).reasoning_effort ?? sent(at).output_config?.effort)).toEqual([
        undefined,
        "low",
      ]);
    });

    it("asks again without an effort that the model rejects", async () => {
      server.script({ status: 400, error: { message: "Unsupported: reasoning_effort" } }, TEXT);
      const reply = await ask(provider({ model: warm, effort: "high" }));
      expect(reply).toMatchObject({ text: TEXT, sent: { maxTokens: 64 }, warnings: [{ code: "unsupported_setting" }] });
    });

    it.each([{ thinking: "Let me see." }, { text: "<think>Let me see." }])(
      "fails on a reply that is all thinking, so that a fallback answers: %j",
      async (reply) => {
        server.script({ ...reply, finish: "length" });
        expect((await failure(ask(provider()))).code).toBe("provider_empty_reply");
        expect((await ask(fallback([provider(), mock(TEXT, "stop")]))).text).toBe(TEXT);
      },
    );

    it("takes <think> out of the text, however it is split", async () => {
      server.script({ text: `<think>Is it 2 < 3?</think>\n\n${TEXT}`, chunkSize: 3 });
      expect((await ask(provider())).text).toBe(TEXT);
    });

    it.each(["abort", "error", "something_new"])(
      "does not take the finish reason %j for complete",
      async (finishWord) => {
        server.script({ text: TEXT, finishWord });
        expect(await failure(ask(provider()))).toMatchObject({ code: "provider_cut_off", retryable: true });
      },
    );

    it.each([
      [
        400,
        { message: "You have reached your specified workspace API usage limits." },
        "provider_quota",
        "spend limit",
      ],
      [429, { details: { error_code: "enforced_spend_limit_reached" } }, "provider_quota", "spend limit"],
      [402, { message: "This request requires more credits" }, "provider_quota", "credit"],
      [400, { code: "content_filter" }, "provider_content_filter", "content filter"],
      [403, { message: "The model requires moderation" }, "provider_content_filter", "content filter"],
      [403, { message: "Forbidden" }, "provider_auth", "key"],
    ])("gives the right advice for %i %j, and does not retry", async (status, error, code, advice) => {
      server.script({ status, error: { message: ECHO, ...error } });
      const failed = await failure(ask(provider({ maxRetries: 2 })));
      expect(failed).toMatchObject({ code, retryable: false, message: expect.stringContaining(advice) });
      expect(server.requests).toHaveLength(1);
    });

    it("says that a server which is gone could not be reached", async () => {
      const gone = await startModelServer();
      await gone.close();
      const error = await failure(ask(provider({ baseUrl: gone.openaiUrl })));
      expect(error).toMatchObject({ code: "provider_unreachable", retryable: true });
      expect(error.message).toContain("ECONNREFUSED");
    });
  });

  it.each(["drop", "end"] as const)("never repeats a stream whose text has begun: %s", async (fault) => {
    server.script({ text: TEXT, fault, afterChunks: 2 }, TEXT);
    expect((await failure(streamed(provider({ maxRetries: 2 }), REQUEST))).code).toBe("provider_cut_off");
    expect(server.requests).toHaveLength(1);
  });

  it("hangs up when the reader leaves", async () => {
    server.script({ text: TEXT, fault: "stall", afterChunks: 2 });
    for await (const _ of provider().stream(REQUEST)) break;
    await hungUp();
  });

  it("does not count a slow reader against the time-out", async () => {
    server.script({ text: "slow", chunkSize: 4 });
    const types = [];
    for await (const { type } of provider({ timeoutMs: 1000 }).stream(REQUEST)) {
      types.push(type);
      if (type === "text") await sleep(1200);
    }
    expect(types).toEqual(["text", "finish"]);
  });

  it("calls through the caller's fetch, with the key from the environment", async () => {
    vi.stubEnv(keyVariable, ` ${KEY}\n`);
    server.script(TEXT);
    const spy = vi.fn(fetch);
    await make({ baseUrl, fetch: spy }).generate(REQUEST);
    expect(spy).toHaveBeenCalledOnce();
    expect(JSON.stringify(server.requests[0]!.headers)).toContain(`${KEY}"`);
  });

  it.each([undefined, "", " "])("names the variable when the key is %j", (value) => {
    vi.stubEnv(keyVariable, value);
    expect(() => make()).toThrow(expect.objectContaining({ code: "missing_api_key" }));
    expect(() => make()).toThrow(keyVariable);
  });

  it.each<VendorOptions>([
    { apiKey: `${KEY}\nmore` },
    { baseUrl: "localhost:11434" },
    { baseUrl: baseUrl.replace("//", `//me:${KEY}@`) },
    { timeoutMs: 0 },
    { maxRetries: -1 },
    { effort: "hard" as never },
    { baseURL: baseUrl } as never,
  ])("refuses bad option %# at construction", async (options) => {
    expect((await failure((async () => provider(options))())).code).toBe("invalid_option");
  });

  it("does not show its key when it is logged", () => {
    expect(inspect(provider(), { depth: null, showHidden: true })).not.toContain(KEY);
  });
});

describe("what one vendor alone does", () => {
  it("falls back to max_tokens and drops stream_options for an older compatible server", async () => {
    server.script(({ body }) => {
      const unknown = ["max_completion_tokens", "stream_options"].find((parameter) => parameter in body);
      return unknown ? { status: 422, error: { message: `Unknown field ${unknown}` } } : TEXT;
    });
    expect((await streamed(openai({ apiKey: KEY, baseUrl: server.openaiUrl }), REQUEST)).text).toBe(TEXT);
    expect(server.requests.at(-1)!.body.max_tokens).toBe(64);
  });

  it("does not ask OpenAI for strict mode on a schema with an optional property", async () => {
    server.script("{}");
    const jsonSchema = { name: "a", schema: { ...SCHEMA, properties: { a: { ...SCHEMA, required: [] } } } };
    await openai({ apiKey: KEY, baseUrl: server.openaiUrl }).generate({ ...REQUEST, jsonSchema });
    expect(server.requests[0]!.body.response_format.json_schema.strict).toBe(false);
  });

  it("marks Anthropic's system message for caching, counts cached tokens and skips thinking", async () => {
    const usage = { input_tokens: 3, cache_read_input_tokens: 900, cache_creation_input_tokens: 20, output_tokens: 5 };
    const content = [
      { type: "thinking", thinking: "Hm." },
      { type: "text", text: "Yes." },
    ];
    server.script({ rawBody: JSON.stringify({ model: "m", content, stop_reason: "end_turn", usage }) });
    const reply = await anthropic({ apiKey: KEY, baseUrl: server.anthropicUrl }).generate(REQUEST);
    expect(reply).toMatchObject({ text: "Yes.", usage: { inputTokens: 923, outputTokens: 5 } });
    expect(server.requests[0]!.body.system[0].cache_control).toEqual({ type: "ephemeral" });
  });
});

it("marks the data of a message for Anthropic's cache, and not the question after it", async () => {
  server.script(TEXT);
  const messages = [{ role: "user", content: "Data. Question?", stableLength: 6 }] as const;
  await anthropic({ apiKey: KEY, baseUrl: server.anthropicUrl }).generate({ ...REQUEST, messages });
  expect(server.requests[0]!.body.messages[0].content).toEqual([
    { type: "text", text: "Data. ", cache_control: { type: "ephemeral" } },
    { type: "text", text: "Question?" },
  ]);
});

describe("OpenAI and compatible servers", () => {
  const provider = (options: VendorOptions = {}) => openai({ apiKey: KEY, baseUrl: server.openaiUrl, ...options });
  const sent = (key: string) => server.requests.map(({ body }) => body[key]);

  describe.each(METHODS)("$method", ({ ask, method }) => {
    const replyOf = (choice: object): ScriptedReply => {
      const body = JSON.stringify({ choices: [choice] });
      return { rawBody: method === "stream" ? `data: ${body}\n\n` : body };
    };
    const field = method === "stream" ? "delta" : "message";

    it.each(["content_filter", "content_filter: RECITATION"])(
      "reads %j with no message as a refusal",
      async (reason) => {
        server.script(replyOf({ finish_reason: reason }));
        expect(await ask(provider())).toMatchObject({ text: "", finishReason: "refusal" });
        expect(server.requests).toHaveLength(1);
      },
    );

    it("drops thinking that has only its closing tag, and keeps a reply that has neither", async () => {
      server.script({ text: `So the user asks.</think>\n${TEXT}`, chunkSize: 3 }, TEXT);
      const model = provider({ model: "deepseek-ai/DeepSeek-R1-Distill-Qwen-7B" });
      expect([(await ask(model)).text, (await ask(model)).text]).toEqual([TEXT, TEXT]);
    });

    it("reads content that is a list of parts", async () => {
      const content = [
        { type: "thinking", thinking: [] },
        { type: "text", text: TEXT },
      ];
      server.script(replyOf({ [field]: { content }, finish_reason: "stop" }));
      expect((await ask(provider())).text).toBe(TEXT);
    });

    it("tells apart calls with no index or id, and passes a call's signature back", async () => {
      const extra_content = { google: { thought_signature: SIGNATURE } };
      const tool_calls = [
        { id: "a", function: { name: "total", arguments: '{"a":1}' }, extra_content },
        { function: { name: "total", arguments: { a: 2 } } },
      ];
      server.script(replyOf({ [field]: { tool_calls }, finish_reason: "stop" }), TEXT);
      await ask(provider(), withResults(await ask(provider(), WITH_TOOLS)));
      expect(sent("messages")[1][2].tool_calls).toMatchObject([
        { id: "a", function: { arguments: '{"a":1}' }, extra_content },
        { id: expect.stringMatching(/^call_/), function: { arguments: '{"a":2}' } },
      ]);
    });

    it("reads an error that comes with status 200", async () => {
      const body = JSON.stringify({ error: { code: 402, message: ECHO } });
      server.script({ rawBody: method === "stream" ? `data: ${body}\n\n` : body });
      expect((await failure(ask(provider()))).code).toBe("provider_quota");
    });
  });

  it("sends max_tokens to a model that is not OpenAI's, unless the server asks for the other name", async () => {
    server.script({ status: 400, error: { message: "Use 'max_completion_tokens' instead." } }, TEXT);
    await provider({ model: "llama3.2" }).generate(REQUEST);
    expect([sent("max_tokens"), sent("max_completion_tokens")]).toEqual([
      [64, undefined],
      [undefined, 64],
    ]);
  });

  it("reads a rejection that has no error key, and remembers it", async () => {
    const detail = [{ type: "extra_forbidden", loc: ["body", "max_completion_tokens"] }];
    server.script({ status: 422, rawBody: JSON.stringify({ object: "error", message: { detail } }) }, TEXT);
    const model = provider();
    await model.generate(REQUEST);
    await model.generate(REQUEST);
    expect(sent("max_tokens")).toEqual([undefined, 64, 64]);
  });

  it("sends gpt-5.4 a temperature unless it is told to think", async () => {
    server.script(TEXT);
    for (const effort of [undefined, "none", "low"] as const)
      await provider({ effort }).generate({ ...REQUEST, temperature: 0.3 });
    expect(sent("temperature")).toEqual([0.3, 0.3, undefined]);
  });

  it("keeps the tools of a model that takes them only without thinking", async () => {
    const message = "Function tools with reasoning_effort are not supported. Set reasoning_effort to 'none'.";
    server.script(({ body }) => (body.reasoning_effort === "none" ? TEXT : { status: 400, error: { message } }));
    const { warnings } = await provider({ model: "gpt-5.6-terra", effort: "low" }).generate(WITH_TOOLS);
    expect(warnings).toMatchObject([{ code: "unsupported_setting" }]);
    expect(sent("reasoning_effort")).toEqual(["low", "none"]);
    expect(sent("tools")[1]).toHaveLength(1);
  });
});

describe("openaiEmbedder", () => {
  const embedder = (options = {}) => openaiEmbedder({ apiKey: KEY, baseUrl: server.openaiUrl, ...options });

  it("gives the vectors of many texts in order, through a rate limit", async () => {
    server.script({ status: 429, headers: { "retry-after": "0" } }, ({ body }) => {
      const data = body.input.map((text: string, index: number) => ({ index, embedding: [Number(text), 1] }));
      return { rawBody: JSON.stringify({ data: data.reverse() }) };
    });
    const numbers = Array.from({ length: 70 }, (_, at) => at);
    expect(await embedder().embed(numbers.map(String))).toEqual(numbers.map((number) => [number, 1]));
    expect(server.requests[0]).toMatchObject({ path: "/v1/embeddings", body: { model: "text-embedding-3-small" } });
  });

  it.each<[ScriptedReply, string]>([
    [{ status: 401, error: { message: ECHO } }, "provider_auth"],
    [{ rawBody: '{"data":[]}' }, "provider_bad_response"],
    [{ fault: "stall" }, "provider_timeout"],
  ])("fails on %j with %s", async (reply, code) => {
    server.script(reply);
    const timeoutMs = reply.fault ? 200 : undefined;
    expect((await failure(embedder({ maxRetries: 0, timeoutMs }).embed([QUESTION]))).code).toBe(code);
  });
});
