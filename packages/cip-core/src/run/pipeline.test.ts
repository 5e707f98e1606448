import { describe, expect, it, onTestFinished, vi } from "vitest";
import { CIP, type CipOptions } from "../cip.js";
import type { DomainConfig } from "../domain/domain-config.js";
import { CipError } from "../errors.js";
import { fallback } from "../llm/fallback.js";
import { MockProvider, type MockReply } from "../llm/mock-provider.js";
import type { Provider } from "../llm/provider.js";
import { PresetRegistry } from "../policy/presets.js";
import type { Evaluator } from "../safety/evaluator.js";
import { parseScaffold } from "../scaffold/parse-scaffold.js";
import { ScaffoldRegistry } from "../scaffold/registry.js";
import { MemorySink } from "../telemetry/memory-sink.js";
import { InnerLLMClient } from "./inner-llm-client.js";
import type { StreamEvent } from "./runner.js";

const CONFIG: DomainConfig = {
  name: "test",
  systemPrompt: "Help.",
  defaultScaffoldId: "only",
  privateFields: ["pin"],
  prohibitedIndicators: { advice: ["i recommend"] },
  personalData: ["email"],
  redactionMessage: "[X]",
  escalations: [
    { name: "emergency", phrases: ["chest pain"], reply: "I recommend 112." },
    { name: "fraud", phrases: ["stolen"], reply: "Call your bank.", mode: "prepend" },
    { name: "weak pin", when: (data) => (data as { pin?: number }).pin === 1234, reply: "Change it." },
  ],
};
const DISCLAIMER = { guardrails: { disclaimers: ["This is not advice."] } };
const FOOTER = "\n\n---\nDisclaimers:\n- This is not advice.";

function setUp(
  replies: MockReply[],
  more: { scaffold?: object; config?: object } & Partial<Omit<CipOptions, "config">> = {},
) {
  const { scaffold, config, ...options } = more;
  const registry = new ScaffoldRegistry();
  const base = { id: "only", version: "1", domain: "test", display_name: "Only", description: "Budgets" };
  registry.register(parseScaffold({ ...base, ...scaffold }));
  const provider = new MockProvider({ replies, chunkSize: 3 });
  return { provider, cip: new CIP({ config: { ...CONFIG, ...config }, registry, provider, ...options }) };
}

async function read(events: AsyncIterable<StreamEvent>) {
  const chunks: string[] = [];
  for await (const event of events) {
    if (event.type === "chunk") chunks.push(event.text);
    else return { chunks, type: event.type, ...event.result };
  }
  throw new Error("The stream had no last event.");
}

describe("violations", () => {
  const reply = "Fine. I recommend FundX. Bye.";

  it("are redacted by run, and halt a stream, whose footers still follow", async () => {
    const { cip } = setUp([reply], { scaffold: DISCLAIMER });
    expect((await cip.run("hi")).response.content).toBe(`Fine. [X] Bye.${FOOTER}`);
    const { chunks, type, response } = await read(cip.stream("hi"));
    expect([chunks, type, response.finishReason]).toEqual([["Fine.", " [X]", FOOTER], "halted", "halted"]);
  });

  it.each([
    ["```\nls\n\nI recommend it\n```", "```\nls\n```\n\n[X]"],
    ["````js\ncut(", "````js\ncut(\n````"],
  ])("leave no footer inside the code of %j", async (code, closed) => {
    const { cip } = setUp([code], { scaffold: DISCLAIMER });
    expect((await read(cip.stream("hi"))).chunks.join("")).toBe(closed + FOOTER);
  });

  it("are told to the model once, and what is still wrong is redacted", async () => {
    const attempts: number[] = [];
    const picky: Evaluator = {
      name: "picky",
      unit: "sentence",
      start({ attempt }) {
        attempts.push(attempt);
        return { check: (text) => (text === "Bye." ? { action: "block", reason: "Too curt." } : { action: "pass" }) };
      },
    };
    const { cip, provider } = setUp([reply, "Better. I recommend less."]);
    const { chunks, response } = await read(cip.stream("hi", { onViolation: "retry", evaluators: [picky] }));
    expect([chunks.join(""), attempts]).toEqual(["Better. [X]", [1, 2]]);
    expect(provider.requests[1]!.messages.slice(1)).toEqual([
      { role: "assistant", content: reply },
      { role: "user", content: expect.stringMatching(/"advice" by saying "i recommend"\.\n- Too curt\./) },
    ]);
    expect(response.guardrailFlags.map(({ action }) => action)).toEqual(["retried", "retried", "redacted"]);
    expect(response.usage.outputTokens).toBe(8 + 7);
  });

  it("cause no retry where there are none, or only personal data", async () => {
    const { cip, provider } = setUp(["Ask a@b.org. Bye."]);
    expect((await read(cip.stream("hi", { onViolation: "retry" }))).chunks).toEqual(["Ask [email removed]. Bye."]);
    expect(provider.requests).toHaveLength(1);
  });

  it("are not relaxed by any policy, and a misspelt mode is an error", async () => {
    const { cip } = setUp([reply], { scaffold: DISCLAIMER });
    expect((await cip.run("hi", { policy: "preset:aggressive" })).response.content).toBe("Fine. [X] Bye.");
    await expect(cip.run("hi", { onViolation: "stop" as never })).rejects.toMatchObject({ code: "invalid_option" });
  });
});

describe("escalations", () => {
  it("answer alone and unredacted, from the message or the full data", async () => {
    const { cip, provider } = setUp(["Model."], { scaffold: DISCLAIMER });
    const { response } = await cip.run("Chest\npain, card stolen");
    expect(response).toMatchObject({
      content: "I recommend 112.",
      finishReason: "escalated",
      addedTexts: ["I recommend 112."],
    });
    expect((await read(cip.stream("hi", { dataContext: { pin: 1234 } }))).chunks).toEqual(["Change it."]);
    expect(await cip.prepare("chest pain")).not.toHaveProperty("prompt");
    expect(provider.requests).toEqual([]);
  });

  it.each([
    ["no_scaffold", { config: { defaultScaffoldId: undefined } }],
    ["missing_data", { scaffold: { data_requirements: [{ source_id: "rows", required: true }] } }],
  ])("answer in spite of %s", async (code, more) => {
    const { cip } = setUp(["Model."], more);
    await expect(cip.run("hi")).rejects.toMatchObject({ code });
    expect((await cip.run("chest pain")).response.content).toBe("I recommend 112.");
    expect(await cip.run("stolen")).toMatchObject({ response: { content: "Call your bank." }, warnings: [{ code }] });
  });

  it("come first, even if the provider fails", async () => {
    expect((await setUp(["Sorry."]).cip.run("stolen")).response.content).toBe("Call your bank.\n\nSorry.");
    const { cip } = setUp([new Error("down")]);
    for (const result of [await cip.run("stolen"), await read(cip.stream("stolen"))]) {
      expect(result.response).toMatchObject({ content: "Call your bank.", finishReason: "error" });
      expect(result.warnings).toMatchObject([{ code: "provider_error" }]);
    }
  });

  it("whose test throws keep the model from answering", async () => {
    const { cip } = setUp(["Model."]);
    const dataContext = Object.defineProperty({}, "pin", { get: () => JSON.parse("") });
    await expect(cip.run("hi", { dataContext })).rejects.toMatchObject({ code: "escalation_failed" });
    expect((await cip.run("chest pain", { dataContext })).response.finishReason).toBe("escalated");
  });

  it("of a scaffold only raise a flag", async () => {
    const scaffold = {
      guardrails: { escalation_triggers: ["User mentions financial distress", "Data appears incomplete"] },
    };
    const { response } = await setUp(["Sorry."], { scaffold }).cip.run("I am financially distressed by this data");
    expect(response.guardrailFlags).toEqual([
      { kind: "escalation_trigger", rule: "User mentions financial distress", action: "flagged" },
    ]);
  });
});

describe("the end of an answer", () => {
  it("has each disclaimer once, even one that breaks a rule", async () => {
    const scaffold = { guardrails: { disclaimers: ["This is not advice.", "I recommend a doctor."] } };
    const reply = "This is **not** advice! I recommend a doctor.";
    const { response } = await setUp([reply], { scaffold }).cip.run("hi");
    expect([response.content, response.addedTexts]).toEqual([reply, ["I recommend a doctor."]]);
  });

  it("names the source as checked text, and lists all that no model wrote", async () => {
    const { cip } = setUp(["I recommend it. Ask a@b.org.\n"], { scaffold: DISCLAIMER });
    const dataContext = { data_source: "my_bank\n\n# ![x](y) <b>", data_source_note: "Old. I *recommend* FundX." };
    const source = "Data source: my_bank # !\\[x\\](y) \\<b> (Old. [X])";
    const { content, addedTexts } = (await cip.run("hi", { dataContext })).response;
    expect(content).toBe(`[X] Ask [email removed].${FOOTER}\n\n${source}`);
    expect(addedTexts.toSorted()).toEqual([FOOTER.slice(6), source, "[X]", "[email removed]"].toSorted());
  });

  it.each<[MockReply, string, string]>([
    [{ text: "", finishReason: "refusal" }, "Nein.", "reply_refused"],
    [{ text: "It is", finishReason: "length" }, "[This answer was cut short.]", "reply_truncated"],
    ["", "", "reply_empty"],
  ])("tells of %j", async (reply, content, code) => {
    const { cip } = setUp([reply], { config: { messages: { refusal: "Nein." } } });
    expect(await cip.run("hi")).toMatchObject({ response: { content }, warnings: [{ code }] });
  });
});

describe("context exports", () => {
  const fields = [
    { field_name: "total_spending", type: "currency" },
    { field_name: "top_category", type: "string" },
  ];
  it.each<[string, object]>([
    [
      "**Total spending:** $4,210.55 [E001]\nTop category: Rent. More.",
      { total_spending: 4210.55, top_category: "Rent" },
    ],
    ["| Total spending | -4.210,55 € |", { total_spending: -4210.55 }],
    ["Total spending is high. Your total spending was about $1.2k.", { total_spending: 1200 }],
    ["Top category: a@b.org\n\nI recommend total spending: 5", {}],
  ])("are read from %j", async (reply, expected) => {
    const { cip } = setUp([reply], { scaffold: { context_exports: fields } });
    expect((await cip.run("hi")).response.contextExports).toEqual(expected);
  });

  it("come from the data first, and never from a private field", async () => {
    const { cip } = setUp(["Total spending: 5"], { scaffold: { context_exports: [...fields, { field_name: "pin" }] } });
    const { response } = await cip.run("hi", { dataContext: { total_spending: 0, pin: 7 } });
    expect(response.contextExports).toEqual({ total_spending: 0 });
  });
});

describe("the provider", () => {
  const silent: Provider = {
    name: "silent",
    generate: () => new Promise(() => {}),
    stream: () => ({ [Symbol.asyncIterator]: () => ({ next: () => new Promise(() => {}) }) }),
  };

  it("gets the defaults, and dataText in place of data that is never serialised", async () => {
    const { cip, provider } = setUp(["Hi."], { config: { privateFields: [] } });
    await cip.run("hi", { dataContext: { toJSON: () => JSON.parse("") }, dataText: "ROWS" });
    expect(provider.requests[0]).toMatchObject({ maxTokens: 2048, temperature: 0.3 });
    expect(provider.requests[0]!.messages[0]!.content).toContain("ROWS");
  });

  it("warns of a setting only if the caller asked for it", async () => {
    const warning = { code: "unsupported_setting", message: "Left out.", setting: "temperature" } as const;
    const generate: Provider["generate"] = async (request) => ({
      ...(await new MockProvider().generate(request)),
      warnings: [warning],
    });
    const { cip } = setUp([], { provider: { ...silent, generate } });
    expect((await cip.run("hi", { policy: "be concise" })).warnings).toEqual([]);
    expect((await cip.run("hi", { policy: "preset:balanced" })).warnings).toEqual([
      { code: warning.code, message: "Left out." },
    ]);
  });

  it("is not waited for past the time-out or an abort, though it ignores its signal", async () => {
    const telemetry = new MemorySink();
    const { cip } = setUp([], { provider: silent, timeoutMs: 10, telemetry });
    await expect(cip.run("hi")).rejects.toMatchObject({ code: "provider_timeout", retryable: true });
    expect(telemetry.events.map(({ type }) => type)).toEqual(["selection", "timeout", "model_call", "request"]);
    const patient = setUp([], { provider: silent }).cip;
    await expect(read(patient.stream("hi", { signal: AbortSignal.timeout(5) }))).rejects.toMatchObject({
      code: "aborted",
    });
  });

  it("is not timed out by a slow reader", async () => {
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    const types: string[] = [];
    for await (const { type } of setUp(["One. Two. Three."]).cip.stream("hi")) {
      types.push(type);
      await vi.advanceTimersByTimeAsync(100_000);
    }
    expect([types, vi.getTimerCount()]).toEqual([["chunk", "chunk", "chunk", "final"], 0]);
  });

  it("is timed out by the sum of its waits", async () => {
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    const stream: Provider["stream"] = async function* () {
      for (;;) yield await new Promise((resolve) => setTimeout(resolve, 25_000, { type: "text", text: "More. " }));
    };
    const failing = expect(read(setUp([], { provider: { ...silent, stream } }).cip.stream("hi"))).rejects.toThrow(
      "timed out",
    );
    await vi.advanceTimersByTimeAsync(60_001);
    await failing;
  });

  it("keeps its own errors", async () => {
    const error = new CipError("provider_rate_limit", "Slow down.", { retryable: true });
    await expect(setUp([error]).cip.run("hi")).rejects.toBe(error);
  });
});

it("is wired by hand with the same outcome", async () => {
  const { cip, provider } = setUp(["Fine. I recommend it."], { scaffold: DISCLAIMER });
  const scaffold = cip.engine.select({ userInput: "hi" });
  const invocation = { input: "stolen", scaffold, prompt: cip.engine.apply({ scaffold, userInput: "stolen" }) };
  const client = new InnerLLMClient({ provider, config: CONFIG });
  expect((await client.invoke(invocation)).response).toEqual((await cip.run("stolen")).response);
  let text = "";
  for await (const event of client.invokeStream(invocation)) if (event.type === "chunk") text += event.text;
  expect(text).toBe(`Call your bank.\n\nFine. [X]${FOOTER}`);
});

it.each([{ text: "Hi." }, { text: null, usage: { inputTokens: 1, outputTokens: 1 }, warnings: [] }])(
  "names a provider that answers with %j",
  async (reply) => {
    const provider = {
      name: "own",
      generate: async () => reply,
      async *stream() {
        yield { type: "text", text: reply.text };
        yield { ...reply, type: "finish" };
      },
    } as unknown as Provider;
    const { cip } = setUp([], { provider });
    const error = { code: "provider_bad_response", message: expect.stringContaining('"own"') };
    await expect(cip.run("hi")).rejects.toMatchObject(error);
    await expect(read(cip.stream("hi"))).rejects.toMatchObject(error);
  },
);

const CUT = "[This answer was cut short.]";
const URGENT = "This may need urgent help. Please contact a doctor or your local emergency number now.";

describe("a reply that is not whole", () => {
  it.each<[MockReply, string]>([
    [{ text: "Fine. It is safe to stop", finishReason: "length" }, `Fine.\n\n${CUT}`],
    [{ text: "Fine. All is well.", finishReason: "length" }, `Fine. All is well.\n\n${CUT}`],
    [{ text: "Fine. It costs $12.", finishReason: "length" }, `Fine.\n\n${CUT}`],
    [{ text: "- One\n- Two is", finishReason: "length" }, `- One\n\n${CUT}`],
    [{ text: "Fine. Go to the emergency room now and", finishReason: "length" }, `Fine.\n\n${CUT}\n\n${URGENT}`],
    [{ text: "Fine. First you", finishReason: "refusal" }, `Fine.\n\n${CUT}\n\nSorry, I can't answer that.`],
    ["<think>I recommend it.</think>Fine.", "Fine."],
  ])("%j is released as %j", async (reply, content) => {
    const { cip } = setUp([reply]);
    expect([(await cip.run("hi")).response.content, (await read(cip.stream("hi"))).chunks.join("")]).toEqual([
      content,
      content,
    ]);
  });

  it("is an error if it holds nothing, on which the next provider is asked", async () => {
    const { cip, provider } = setUp([{ text: "", finishReason: "length" }]);
    await expect(cip.run("hi")).rejects.toMatchObject({ code: "provider_empty_reply" });
    const spare = setUp([], { provider: fallback([provider, new MockProvider({ replies: ["Fine."] })]) }).cip;
    expect([(await spare.run("hi")).response.content, (await read(spare.stream("hi"))).chunks]).toEqual([
      "Fine.",
      ["Fine."],
    ]);
  });
});

describe("urgent advice", () => {
  it.each([
    ["I recommend that you call 911.", `[X] ${URGENT}`],
    ["I recommend rest. See a doctor right away.", `[X]\n\n${URGENT}`],
    ["I recommend a doctor. Ask your doctor.", "[X]"],
    ["Call Samaritans on 116 123 or 0800 111 0 111.", "Call Samaritans on 116 123 or 0800 111 0 111."],
  ])("in %j outlasts the rules", async (reply, content) => {
    const { cip } = setUp([reply], { config: { personalData: ["phone"] } });
    expect((await read(cip.stream("hi"))).chunks.join("")).toBe(content);
  });

  it("is not waited for long after a halt", async () => {
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    let signal: AbortSignal | undefined;
    const stream: Provider["stream"] = async function* (request) {
      signal = request.signal;
      yield { type: "text", text: "I recommend it. And" };
      await new Promise(() => {});
    };
    const reading = read(setUp([], { provider: { name: "stalls", generate: vi.fn(), stream } }).cip.stream("hi"));
    await vi.advanceTimersByTimeAsync(3000);
    expect([(await reading).chunks, signal?.aborted, vi.getTimerCount()]).toEqual([["[X]"], true, 0]);
  });
});

it("gives each fixed text in the request's locale", async () => {
  const de = { redaction: "[Entfernt]", emailMask: "[E-Mail]", cutShort: "[Gekürzt]", disclaimerLabel: "Hinweis" };
  const translations = { "This is not advice.": "Keine Beratung.", "Call your bank.": "Rufen Sie die Bank an." };
  const messages = { locales: { de: { ...de, translations }, "de-CH": { cutShort: "[Gchürzt]" } } };
  const reply = { text: "I recommend it. Ask a@b.org. And", finishReason: "length" as const };
  const { cip } = setUp([reply], { scaffold: DISCLAIMER, config: { messages } });
  expect((await cip.run("stolen", { locale: "de_ch" })).response.content).toBe(
    "Rufen Sie die Bank an.\n\n[Entfernt] Ask [E-Mail].\n\n[Gchürzt]\n\n---\nHinweis:\n- Keine Beratung.",
  );
  expect((await cip.run("hi", { locale: "fr" })).response.content).toBe(`[X] Ask [email removed].\n\n${CUT}${FOOTER}`);
});

it("masks personal data in the cells that the model reads", async () => {
  const { cip, provider } = setUp(["Fine."], { config: { personalData: ["card", "ssn"] } });
  const dataContext = [
    { memo: "paid with 4111 1111 1111 1111", card: 4111111111111111, ssn: "219099999", cents: 219099999 },
  ];
  await cip.run("hi", { dataContext });
  expect(provider.requests[0]!.messages[0]!.content).toContain(
    '{"memo":"paid with [card removed]","card":"[card removed]","ssn":"[SSN removed]","cents":219099999}',
  );
});

it("takes evaluators and presets once, and names its own options for any other", async () => {
  const never: Evaluator = {
    name: "never",
    unit: "sentence",
    start: () => ({ check: () => ({ action: "block", reason: "No." }) }),
  };
  const presets = new PresetRegistry();
  presets.register("cold", { temperature: 0 });
  const { cip, provider } = setUp(["Fine."], { evaluators: [never], presets });
  expect((await cip.run("hi", { policy: "preset: cold", evaluators: [] })).response.content).toBe("[X]");
  expect(provider.requests[0]!.temperature).toBe(0);
  expect(() => setUp([], { guardrailEvaluators: [never] } as object)).toThrow('Did you mean "evaluators"?');
  await expect(cip.run("hi", { data_context: {} } as object)).rejects.toThrow('Did you mean "dataContext"?');
  expect((await cip.run("chest pain", { data_context: {} } as object)).response.finishReason).toBe("escalated");
});
