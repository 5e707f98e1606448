import type { LanguageModelMiddleware } from "ai";
import { groundingMiddleware, guardMiddleware } from "cip-feed/ai";
import { describe, expect, it } from "vitest";
import * as z from "zod";
import { SDKS, type Step, toolCall } from "../support/ai-sdk.js";

const MARK = "[A statement was left out because it could not be confirmed.]";
const RULES = {
  prohibitedIndicators: { advice: ["i recommend"] },
  personalData: ["email" as const],
  redactionMessage: '["X"]',
  escalations: [
    { name: "emergency", phrases: ["chest pain"], reply: "Call 112." },
    { name: "fraud", phrases: ["stolen"], reply: "Call your bank.", mode: "prepend" as const },
  ],
};
const COSTS = [
  { category: "Rent", amount: 950 },
  { category: "Food", amount: 122.63 },
];
const tools = { costs: { inputSchema: z.object({}), execute: async () => COSTS } };

describe.each(SDKS)("$name", ({ scripted, ask, ai, mode }) => {
  async function objectOf(
    schema: z.ZodType,
    said: Step[],
    middleware: LanguageModelMiddleware,
    prompt = "Costs?",
    script = {},
  ) {
    const { model } = scripted(said, middleware, script);
    return (await ask({ model, tools, prompt, output: ai.Output.object({ schema }) })).output();
  }
  const grounded = (schema: z.ZodType, value: unknown, options = {}) =>
    objectOf(schema, [toolCall("costs"), JSON.stringify(value, null, 1)], groundingMiddleware(options));

  it("applies the rules to each string, and keeps the JSON whole", async () => {
    const schema = z.object({ tips: z.array(z.string()), count: z.number(), done: z.boolean() });
    const said =
      '{"tips":["Save.\\nI rec\\u006fmmend \\"FundX\\". Bye.","Ask kim@example.org"],"count":2e0,"done":true}';
    expect(await objectOf(schema, [said], guardMiddleware(RULES), "Hi", { chunk: 1 })).toEqual({
      tips: ['Save.\n["X"] Bye.', "Ask [email removed]"],
      count: 2,
      done: true,
    });
  });

  it("holds strings and numbers to the evidence, under the names beside them", async () => {
    const item = z.object({ amount: z.number().nullable(), name: z.string(), shown: z.string() });
    const items = [
      { amount: 122.63, name: "Food", shown: "$122.63" },
      { amount: 122.63, name: "Rent", shown: "$731.55" },
    ];
    const schema = z.object({ answer: z.string(), items: z.array(item) });
    expect(await grounded(schema, { answer: "Rent is ${{E002.total_amount}}. Fuel is $731.55.", items })).toEqual({
      answer: `Rent is $950.00. ${MARK}`,
      items: [items[0], { amount: null, name: "Rent", shown: MARK }],
    });
  });

  it("leaves the app's own values, but checks keys that the model made up", async () => {
    const schema = z.object({
      stars: z.literal([4, 5]),
      plan: z.enum(["$20 a month"]),
      confidence: z.number(),
      other: z.number().nullable(),
      notes: z.record(z.string(), z.boolean()),
    });
    const own = { stars: 4, plan: "$20 a month", confidence: 0.8 };
    const said = { ...own, other: 5, notes: { fine: true, "You owe $731.55": true } };
    const expected = { ...own, other: null, notes: { fine: true, [MARK]: true } };
    expect(await grounded(schema, said, { uncheckedKeys: ["confidence"] })).toEqual(expected);
  });

  it("lets no value make code of the next", async () => {
    const value = { code: "```python\nprint()", answer: "You owe $731.55." };
    expect(await grounded(z.looseObject({}), value)).toEqual({ ...value, answer: MARK });
  });

  it("reads a number as JSON writes it, whatever the locale", async () => {
    const value = { category: "Food", amount: 122.63 };
    expect(await grounded(z.looseObject({}), value, { locale: "de" })).toEqual(value);
  });

  it.each([
    ['{"total":731.55}', "stop"],
    ["It is $731.55.", "stop"],
    ['{"a":"b"} So, $731.55.', "stop"],
    ['{"a":"It is $731.55', "length"],
    ['{"total":731.55', "length"],
    ["731.55", "stop"],
  ])("fails on %s without giving its figure away", async (said, ending) => {
    const asked = objectOf(z.object({ total: z.number() }), [said], groundingMiddleware(), "Hi", { ending });
    const error = await asked.catch((thrown) => thrown);
    expect(error).toMatchObject({ name: "AI_NoObjectGeneratedError" });
    expect(JSON.stringify(error)).not.toContain("731");
  });

  it("checks the text that version 7 selects for parsing", async () => {
    const said = '{"answer":"It is $731.55."}';
    const script = { extra: { structuredOutputText: said } };
    const output = await objectOf(z.object({ answer: z.string() }), [said], groundingMiddleware(), "Hi", script);
    expect(output).toEqual({ answer: MARK });
  });

  describe.each([guardMiddleware(RULES), groundingMiddleware({ rules: RULES })])("an escalation", (middleware) => {
    const schema = z.object({
      kind: z.enum(["info", "alert"]),
      title: z.string(),
      answer: z.string(),
      total: z.number().nullable(),
      tags: z.array(z.string()),
    });
    const least = { kind: "info", title: "", total: null, tags: [] };

    it("answers in the schema, with no model", async () => {
      expect(await objectOf(schema, [], middleware, "chest pain")).toEqual({ ...least, answer: "Call 112." });
      const nested = z.object({ steps: z.array(z.object({ say: z.string(), done: z.boolean() })) });
      expect(await objectOf(nested, [], middleware, "chest pain")).toEqual({
        steps: [{ say: "Call 112.", done: false }],
      });
    });

    it("comes first in the last step's object, also when the model fails", async () => {
      const said = JSON.stringify({ ...least, answer: "Sorry." });
      const output = await objectOf(schema, [toolCall("costs"), said], middleware, "stolen");
      expect(output).toEqual({ ...least, answer: "Call your bank.\n\nSorry." });
      expect(await objectOf(schema, [], middleware, "stolen")).toEqual({ ...least, answer: "Call your bank." });
    });

    it("is the error's text where the schema has no place for it", async () => {
      await expect(objectOf(z.object({ ok: z.boolean() }), [], middleware, "chest pain")).rejects.toMatchObject({
        text: "Call 112.",
      });
    });
  });

  it("serves generateObject and streamObject, which gets each value when it has passed", async () => {
    const { model } = scripted(['{"a":"Hello.","b":"It is $731.55."}'], groundingMiddleware());
    const call = { model, schema: z.object({ a: z.string(), b: z.string() }), prompt: "Hi" };
    const whole = { a: "Hello.", b: MARK };
    if (mode === "generateText") return expect((await ai.generateObject(call)).object).toEqual(whole);
    const partial = [];
    for await (const object of ai.streamObject(call).partialObjectStream) partial.push(object);
    expect(partial).toEqual([{}, { a: "Hello." }, whole]);
  });
});
