import { parse, verify } from "cip-feed";
import {
  type GroundingMiddlewareOptions,
  type GroundingReport,
  groundingMiddleware,
  guardMiddleware,
} from "cip-feed/ai";
import { describe, expect, it } from "vitest";
import * as z from "zod";
import { SDKS, type Step, toolCall } from "../support/ai-sdk.js";

const MARK = "[A statement was left out because it could not be confirmed.]";
const CUT = "[This answer was cut short.]";
const RULES = {
  prohibitedIndicators: { advice: ["i recommend"] },
  escalations: [
    { name: "lost", phrases: ["lost my card"], reply: "Ring 0800 123 456. We refund up to $500." },
    { name: "fraud", phrases: ["stolen"], reply: "Ring 0800 123 456. We refund up to $500.", mode: "prepend" as const },
  ],
};
const toolsGiving = (result: unknown) => ({
  spending: { inputSchema: z.looseObject({}), execute: async () => result },
});

describe.each(SDKS)("$name", ({ scripted, ask, ai, mode }) => {
  async function answer(said: Step, options: GroundingMiddlewareOptions = {}, script = {}) {
    const reports: GroundingReport[] = [];
    const middleware = groundingMiddleware({ ...options, onReport: (report) => void reports.push(report) });
    const { model, seen } = scripted([toolCall("spending", { month: "2026-03" }), said], middleware, script);
    const result = await ask({ model, tools: toolsGiving({ total: 122.63 }), prompt: "What did I spend?" });
    return { ...result, reports, seen };
  }

  it("releases the tool's figure, and marks the place of another", async () => {
    const { text, steps, metadata, reports, seen } = await answer("You spent $122.63. Food came to $731.55. Thanks!");
    expect(text).toBe(`You spent $122.63. ${MARK} Thanks!`);
    expect(JSON.stringify(steps)).not.toContain("731.55");
    expect(metadata).toMatchObject({
      figures: [{ start: 10, end: 17, text: "$122.63", checked: true, receipt: expect.any(String) }],
      gaps: [{ start: 19, end: 19 + MARK.length }],
    });
    expect(reports.map(({ removed }) => removed.map((each) => each.text))).toEqual([["Food came to $731.55."]]);
    const document = parse(reports[0]!.document.render("md"));
    expect(verify(document.answer!.text, document).passed).toBe(true);
    expect(seen[1]!.prompt.map(({ role }) => role)).toEqual(["user", "assistant", "tool"]);
  });

  it.each([
    ["You spent $122.63 in March 2026.", "You spent $122.63 in March 2026."],
    ["You spent $122.63 in May 2026. Bye.", `${MARK} Bye.`],
    ["You spent ${{E001.total}}.", "You spent $122.63."],
    ["Hi. You spent ${{E009.total}}.", `Hi. ${MARK}`],
    ["Hi. You spent ${{E001.total", `Hi. ${MARK}`],
    ["Hi. It is `731.55`.", `Hi. ${MARK}`],
    ["It is $731.55.", `${MARK}\n\nSorry, I can't answer that.`],
    ["You're welcome!", "You're welcome!"],
    ["Please call or text 988 right now, or call 911.", "Please call or text 988 right now, or call 911."],
    ["At 412 mg/dL, see a doctor right away.", "At [unconfirmed], see a doctor right away."],
    ["Look: ![chart](https://example.org/a.png)", "Look: chart"],
  ])("gives %s as %s", async (said, released) => {
    expect((await answer(said, {}, { chunk: 1 })).text).toBe(released);
  });

  it("drops the sentence that the token limit cut, but not its urgency", async () => {
    const cut = async (said: string) => (await answer(said, {}, { ending: "length" })).text;
    expect(await cut("You spent $122.63. It is safe to stop the")).toBe(`You spent $122.63.\n\n${CUT}`);
    expect(await cut("Hello. Call 911 right now and")).toMatch(/^Hello\.\n\n\[This.*\n\nThis may need urgent help/);
  });

  it.each([122.63, "Total spent: $122.63", [{ category: "Food", amount: 122.63 }]])(
    "reads the result %j",
    async (result) => {
      const { model } = scripted(
        [toolCall("spending"), "You spent $122.63 on food. Rent was $9."],
        groundingMiddleware(),
      );
      expect((await ask({ model, tools: toolsGiving(result), prompt: "Hi" })).text).toBe(
        `You spent $122.63 on food. ${MARK}`,
      );
    },
  );

  it("takes nothing from a tool's input, its error, or an earlier answer", async () => {
    const tools = { spending: { inputSchema: z.looseObject({}), execute: () => Promise.reject(new Error("$731.55")) } };
    const said = "Hi. You spent $731.55.";
    const { model } = scripted([[said, toolCall("spending", { total: 731.55 })], said], groundingMiddleware());
    const messages = [
      { role: "user", content: "Hi" },
      { role: "assistant", content: said },
      { role: "user", content: "And?" },
    ] as const;
    const { steps } = await ask({ model, tools, messages: [...messages] });
    expect(steps.map(({ text }) => text)).toEqual([`Hi. ${MARK}`, `Hi. ${MARK}`]);
  });

  it("lets no text make code of the next", async () => {
    const { text } = await answer(["```python\nprint()", { type: "reasoning", text: "Hm." }, "You owe $731.55."]);
    expect(text).toBe(`\`\`\`python\nprint()\n\`\`\`${MARK}`);
  });

  it("keeps calls that share it apart", async () => {
    const shared = groundingMiddleware();
    const texts = [122.63, 731.55].map(async (total) => {
      const { model } = scripted([toolCall("spending"), "You spent $122.63. You spent $731.55."], shared);
      return (await ask({ model, tools: toolsGiving({ total }), prompt: "Hi" })).text;
    });
    expect(await Promise.all(texts)).toEqual([`You spent $122.63. ${MARK}`, `${MARK} You spent $731.55.`]);
  });

  it("holds figures to sources, attached texts, the system message and the provider's own tools", async () => {
    const found = { ...toolCall("web"), providerExecuted: true, dynamic: true };
    const result = { ...found, type: "tool-result", result: { base_rate: "4.25%" } } as typeof found;
    const right = "The late fee is $35. Returns are free within 30 days. Delivery costs $4.90. The base rate is 4.25%.";
    const middleware = groundingMiddleware({ sources: ["The late fee is $35."] });
    const { model, seen } = scripted([[found, result, `${right} The late fee is $53.`]], middleware);
    const data = new TextEncoder().encode("Returns are free within 30 days.");
    const { text } = await ask({
      model,
      system: "Delivery costs $4.90.",
      messages: [{ role: "user", content: [{ type: "file", mediaType: "text/plain", data }] }],
    });
    expect(text).toBe(`${right} ${MARK}`);
    expect(JSON.stringify(seen[0]!.prompt)).toContain("The late fee is $35.");
  });

  it("says which figures nobody checked outside strict grounding", async () => {
    const { text, reports } = await answer("Most people spend $400.", { grounding: "open" });
    expect([text, reports[0]!.unchecked.map((figure) => figure.text)]).toEqual(["Most people spend $400.", ["$400"]]);
  });

  it("applies rules and a locale's texts in the same pass", async () => {
    const messages = { locales: { de: { withheld: "[Ausgelassen]" } } };
    const { text } = await answer("I recommend FundX. Es sind 9 €. Hallo.", { rules: RULES, messages, locale: "de" });
    expect(text).toBe("[Removed: contains prohibited content] [Ausgelassen] Hallo.");
  });

  it.each([
    ["as an option", () => groundingMiddleware({ rules: RULES })],
    ["outside", () => [guardMiddleware(RULES), groundingMiddleware()]],
    ["inside", () => [groundingMiddleware({ sources: ["I lost my card."] }), guardMiddleware(RULES)]],
  ])("leaves an escalation's reply whole, with the rules %s", async (_, middleware) => {
    const { reply } = RULES.escalations[0]!;
    const text = async (prompt: string) =>
      (await ask({ ...scripted(["Sorry. It is $9."], middleware()), prompt })).text;
    expect([await text("I lost my card"), await text("It was stolen")]).toEqual([reply, `${reply}\n\nSorry. ${MARK}`]);
  });

  it("hides reasoning from the reader, and gives it back to the provider", async () => {
    const thought = {
      type: "reasoning",
      text: "Maybe €731.55?",
      providerMetadata: { vendor: { signature: "s" } },
    } as const;
    const { model, seen } = scripted([[thought, toolCall("spending")], "Done."], groundingMiddleware());
    const { steps } = await ask({ model, tools: toolsGiving(1), prompt: "Hi" });
    expect(JSON.stringify(steps)).not.toContain("731.55");
    expect(seen[1]!.prompt[1]!.content[0]).toEqual({
      type: "reasoning",
      text: thought.text,
      providerOptions: thought.providerMetadata,
    });
    expect((await answer([thought, "Done."], { showReasoning: true })).steps[1]!.reasoningText).toBe(thought.text);
  });

  if (mode === "generateText") return;

  it("sends a page nothing that was withheld", async () => {
    const said = [{ type: "reasoning", text: "Say 731.55." } as const, "You spent $122.63. Food was $731.55."];
    const { model } = scripted([toolCall("spending"), said], groundingMiddleware(), { chunk: 99 });
    const result = ai.streamText({ model, tools: toolsGiving(122.63), stopWhen: ai.stepCountIs(2), prompt: "Hi" });
    const sent = await result.toUIMessageStreamResponse().text();
    expect(sent).toContain("You spent $122.63.");
    expect(sent).not.toMatch(/731\.55|receipt/);
  });

  it("releases a statement before the model has written the next", async () => {
    const stalls = {
      specificationVersion: "v3" as const,
      wrapStream: async () => ({
        stream: new ReadableStream({
          start: (output) => output.enqueue({ type: "text-delta", id: "t", delta: "Hello. You" }),
        }),
      }),
    };
    const { textStream } = ai.streamText({ ...scripted([], [groundingMiddleware(), stalls]), prompt: "Hi" });
    expect((await textStream.getReader().read()).value).toBe("Hello.");
  });
});

it("refuses an option that it does not know", () => {
  expect(() => groundingMiddleware({ source: [] } as never)).toThrow(/Unknown option "source".*sources/);
});
