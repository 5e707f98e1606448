import type { GuardrailFlag, SafetyRules } from "@cip/core";
import { generateText, streamText, wrapLanguageModel } from "ai";
import { MockLanguageModelV3 } from "ai/test";
import { describe, expect, it } from "vitest";
import { ENDINGS } from "./endings.js";
import { type GuardMiddlewareOptions, guardMiddleware } from "./guard-middleware.js";
import type { Content, StreamPart } from "./sdk-types.js";

const RULES: SafetyRules = {
  prohibitedIndicators: { advice: ["i recommend"] },
  personalData: ["email"],
  redactionMessage: "[X]",
  escalations: [
    { name: "emergency", phrases: ["chest pain"], reply: "Call 112." },
    { name: "fraud", phrases: ["stolen"], reply: "Call your bank.", mode: "prepend" },
  ],
};
const ENDING = { finishReason: { unified: "stop", raw: "stop" }, usage: ENDINGS.escalated.usage } as const;
const FINISH: StreamPart = { type: "finish", ...ENDING };
const REPLY = "Ask kim@example.org. I recommend FundX. Food rose.";

function textParts(text: string, id = "t"): StreamPart[] {
  const deltas = [...text].map((delta): StreamPart => ({ type: "text-delta", id, delta }));
  return [{ type: "text-start", id }, ...deltas, { type: "text-end", id }];
}

function setUp(script: { content?: Content[]; parts?: StreamPart[]; fails?: true }, options?: GuardMiddlewareOptions) {
  const source = { cancelled: false };
  const inner = new MockLanguageModelV3({
    doGenerate: async () => {
      if (script.fails) throw new Error("down");
      return { ...ENDING, content: script.content ?? [], warnings: [], response: { body: script.content } };
    },
    doStream: async () => {
      if (script.fails) throw new Error("down");
      const parts = [...(script.parts ?? [])];
      const stream = new ReadableStream<StreamPart>({
        pull: (output) => (parts.length > 0 ? output.enqueue(parts.shift()!) : output.close()),
        cancel: () => void Object.assign(source, { cancelled: true }),
      });
      return { stream };
    },
  });
  return { inner, source, model: wrapLanguageModel({ model: inner, middleware: guardMiddleware(RULES, options) }) };
}

async function streamed(model: ReturnType<typeof setUp>["model"], prompt = "hi") {
  const result = streamText({ model, prompt, onError: () => undefined });
  let text = "";
  for await (const delta of result.textStream) text += delta;
  return { text, result };
}

describe("generateText", () => {
  it("redacts, masks and reports, and keeps no raw copy", async () => {
    const flags: GuardrailFlag[] = [];
    const { model } = setUp({ content: [{ type: "text", text: REPLY }] }, { onFlag: (flag) => flags.push(flag) });
    const result = await generateText({ model, prompt: "hi" });
    expect(result.text).toBe("Ask [email removed]. [X] Food rose.");
    expect(flags.map(({ rule }) => rule)).toEqual(["email", "advice"]);
    expect(JSON.stringify(result.steps)).not.toContain("FundX");
  });

  it("finds a phrase that runs across text parts", async () => {
    const { model } = setUp({ content: ["Fine. I rec", "ommend FundX."].map((text) => ({ type: "text", text })) });
    expect((await generateText({ model, prompt: "hi" })).text).toBe("Fine. [X]");
  });

  it("drops the tool calls after a halt", async () => {
    const call: Content = { type: "tool-call", toolCallId: "1", toolName: "buy", input: "{}" };
    const { model } = setUp({ content: [{ type: "text", text: REPLY }, call] }, { onViolation: "halt" });
    const { toolCalls, finishReason } = await generateText({ model, prompt: "hi" });
    expect([toolCalls, finishReason]).toEqual([[], "content-filter"]);
  });
});

describe("streamText", () => {
  it("halts at the offence and cancels the model's stream", async () => {
    const { model, source } = setUp({ parts: [...textParts(REPLY.repeat(40)), FINISH] });
    const { text, result } = await streamed(model);
    expect(text).toBe("Ask [email removed]. [X]");
    expect(await result.finishReason).toBe("content-filter");
    await expect.poll(() => source.cancelled).toBe(true);
  });

  it.each<[string, StreamPart[]]>([
    ["finishes", [FINISH]],
    ["fails", [{ type: "error", error: new Error("down") }]],
    ["just ends", []],
  ])("keeps urgent advice that follows the halt, in a stream that %s", async (_, ending) => {
    const { text, result } = await streamed(setUp({ parts: [...textParts(`${REPLY} Call 911.`), ...ending] }).model);
    expect(text).toMatch(/^Ask \[email removed]\. \[X]\n\n.*emergency/);
    expect(await result.finishReason).toBe("content-filter");
  });

  it("redacts across text parts and goes on", async () => {
    const parts = [...textParts("Fine. I rec", "a"), ...textParts("ommend FundX. Bye.", "b"), FINISH];
    const { text, result } = await streamed(setUp({ parts }, { onViolation: "redact" }).model);
    expect([text, await result.text, await result.finishReason]).toEqual(["Fine. [X] Bye.", text, "stop"]);
  });

  it.each<[string, StreamPart[]]>([
    ["an error", [{ type: "error", error: new Error("down") }, FINISH]],
    ["an end with no finish", []],
  ])("holds back the sentence that %s cut off", async (_, ending) => {
    const { model } = setUp({ parts: [...textParts("Fine. As for FundX, I"), ...ending] });
    expect((await streamed(model)).text).toBe("Fine.");
  });
});

it("drops the sentence that the token limit cut off, and says so", async () => {
  const finishReason = { unified: "length", raw: "length" } as const;
  const { model } = setUp({
    parts: [...textParts("Fine. It is safe to stop"), { type: "finish", ...ENDING, finishReason }],
  });
  expect((await streamed(model)).text).toBe("Fine.\n\n[This answer was cut short.]");
});

describe("escalations", () => {
  it("answer with no model call", async () => {
    const { model, inner } = setUp({ fails: true });
    expect((await generateText({ model, prompt: "I have chest pain" })).text).toBe("Call 112.");
    expect((await streamed(model, "I have chest pain")).text).toBe("Call 112.");
    expect([inner.doGenerateCalls, inner.doStreamCalls]).toEqual([[], []]);
  });

  it("come first, also when the model fails", async () => {
    const { model } = setUp({ content: [{ type: "text", text: "Sorry." }], parts: [...textParts("Sorry."), FINISH] });
    expect((await generateText({ model, prompt: "card stolen" })).text).toBe("Call your bank.\n\nSorry.");
    expect((await streamed(model, "card stolen")).text).toBe("Call your bank.\n\nSorry.");
    const broken = setUp({ fails: true }).model;
    expect((await generateText({ model: broken, prompt: "card stolen" })).text).toBe("Call your bank.");
    expect((await streamed(broken, "card stolen")).text.trim()).toBe("Call your bank.");
  });
});
