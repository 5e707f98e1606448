import type { ModelMessage, UIMessage } from "ai";
import { prepareData } from "cip-feed";
import { dataTools, groundingMiddleware } from "cip-feed/ai";
import { sqlTable } from "cip-feed/sql";
import { Kysely, PostgresDialect, sql } from "kysely";
import pg from "pg";
import { describe, expect, it, onTestFinished } from "vitest";
import * as z from "zod";
import { type CallOptions, SDKS, type Step, toolCall } from "../support/ai-sdk.js";
import { hasPostgres, startPostgres } from "../support/postgres-server.mjs";

const MARK = "[A statement was left out because it could not be confirmed.]";
const SHOPS = ["Bakery", "Garage", "Florist"];
const orders = (price = 10) =>
  Array.from({ length: 300 }, (_, at) => ({
    date: `2026-0${1 + Math.floor(at / 100)}-${10 + (at % 17)}`,
    shop: SHOPS[at % 3],
    price: price * (1 + (at % 3)),
    owner: "Kim Secret",
  }));
const queryFor = (shop: string) =>
  toolCall("query", { where: [{ field: "shop", op: "eq", value: shop }], measures: ["sum(price)"] });

/** The results that the model is shown, and the first id in each. */
const resultsOf = ({ prompt }: CallOptions) =>
  prompt
    .flatMap((message) => (message.role === "tool" ? message.content : []))
    .map((part) => (part as { output: { value: string } }).output.value);
const idsOf = (call: CallOptions) => resultsOf(call).map((text: string) => /\[(E\d+)\]/.exec(text)?.[1]);
const user = (content: string): ModelMessage => ({ role: "user", content });

describe.each(SDKS)("$name", ({ scripted, ask, ai, mode }) => {
  it.each([orders(), prepareData(orders())])("answers with references to parallel queries", async (data) => {
    const said: Step = (call) => {
      const [bakery, garage] = idsOf(call);
      return `Bakery came to \${{${bakery}.total_price}}. Garage came to \${{${garage}.total_price}}. Florist came to \${{${bakery}.total_price}}.`;
    };
    const { model, seen } = scripted([[queryFor("Bakery"), queryFor("Garage")], said], groundingMiddleware());
    const { text, metadata, steps } = await ask({ model, tools: dataTools(data), prompt: "Totals?" });
    expect(text).toBe(`Bakery came to $1,000.00. Garage came to $2,000.00. ${MARK}`);
    expect(metadata).toHaveProperty("figures.0.receipt", expect.stringMatching(/Bakery.*100 rows/));
    expect(steps[0]!.toolResults.map(({ output }) => output)).toEqual(resultsOf(seen[1]!));
    expect(JSON.stringify(seen[0]!.prompt)).toMatch(/Rules for evidence.*300 rows.*Totals\?/);
    expect(JSON.stringify(seen[0]!.tools)).not.toContain("300 rows");
  });

  it("works without the middleware, and never shows a private field", async () => {
    const formulas: Step = (call) =>
      toolCall("calculate", { formulas: { left: `${idsOf(call)[0]}.total_price - 250` } });
    const { model, seen } = scripted([
      queryFor("Bakery"),
      formulas,
      toolCall("query", { group_by: ["owner"] }),
      "Done.",
    ]);
    await ask({ model, tools: dataTools(orders(), { privateFields: ["owner"] }), prompt: "Bakery, less 250?" });
    expect(JSON.stringify(seen[0]!.tools)).toMatch(/300 rows.*one of: Bakery/);
    expect(resultsOf(seen[3]!).slice(1)).toEqual([
      expect.stringMatching(/left: 750$/),
      expect.stringMatching(/^Error/),
    ]);
    expect(JSON.stringify(seen)).not.toContain("Secret");
  });

  it("calculates across a query and the app's own tool, also on a last step without tools", async () => {
    const budget = { inputSchema: z.object({}), execute: async () => ({ budget: 1500 }) };
    const formulas: Step = (call) => {
      const [own, query] = idsOf(call);
      return toolCall("calculate", { formulas: { left: `${own}.budget - ${query}.total_price` } });
    };
    const said: Step = (call) => `You have \${{${idsOf(call)[2]}.left}} left.`;
    const { model, seen } = scripted([[toolCall("budget"), queryFor("Bakery")], formulas, said], groundingMiddleware());
    const { text } = await ask({
      model,
      tools: { ...dataTools(orders()), budget },
      prompt: "What is left?",
      prepareStep: ({ stepNumber }) => (stepNumber === 2 ? { activeTools: [] } : {}),
    });
    expect(text).toMatch(/^You have \$500(\.00)? left\.$/);
    expect(resultsOf(seen[2]!)[0]).toMatch(/^\{"budget":1500\}\n\nAs evidence:\n\[E\d+\] budget: 1500$/);
  });

  describe("in a later turn", () => {
    async function afterFirstTurn(data: unknown, edit = (history: string) => history) {
      const halve: Step = (call) => toolCall("calculate", { formulas: { half: `${idsOf(call)[0]}.total_price / 2` } });
      const first = scripted([queryFor("Bakery"), halve, "Done."], groundingMiddleware());
      const { messages } = await ask({ model: first.model, tools: dataTools(orders()), prompt: "Bakery?" });
      const [old] = idsOf(first.seen[1]!);
      const said: Step = (call) =>
        `Bakery came to \${{${old}.total_price}}. Garage came to \${{${idsOf(call).at(-1)}.total_price}}.`;
      const { model, seen } = scripted([queryFor("Garage"), said], groundingMiddleware());
      const history = [user("Bakery?"), ...JSON.parse(edit(JSON.stringify(messages))), user("And the garage?")];
      const { text } = await ask({ model, tools: dataTools(data), messages: history });
      return { text, before: resultsOf(first.seen[2]!), now: resultsOf(seen[1]!) };
    }

    it("keeps earlier results under their ids", async () => {
      const { text, before, now } = await afterFirstTurn(orders());
      expect(text).toBe("Bakery came to $1,000.00. Garage came to $2,000.00.");
      expect(now.slice(0, 2)).toEqual(before);
    });

    it.runIf(mode === "streamText")("keeps them in a history that comes back from a page", async () => {
      const tools = dataTools(orders());
      const thought = { type: "reasoning", text: "Ask." } as const;
      const first = scripted([[thought, queryFor("Bakery")], "Done."], groundingMiddleware());
      const result = ai.streamText({ model: first.model, tools, prompt: "Bakery?", stopWhen: ai.stepCountIs(2) });
      let shown: UIMessage | undefined;
      for await (shown of ai.readUIMessageStream({ stream: result.toUIMessageStream() }));
      const history = await ai.convertToModelMessages(JSON.parse(JSON.stringify([shown])));

      const { model, seen } = scripted(
        [`Bakery came to \${{${idsOf(first.seen[1]!)[0]}.total_price}}.`],
        groundingMiddleware(),
      );
      const { text } = await ask({ model, tools, messages: [user("Bakery?"), ...history, user("Again?")] });
      expect(text).toBe("Bakery came to $1,000.00.");
      expect(JSON.stringify(seen[0]!.prompt)).toContain(thought.text);
    });

    it("gives a result that has changed new ids, and drops what was calculated from it", async () => {
      const { text, now } = await afterFirstTurn(orders(11));
      expect(text).toBe(`${MARK} Garage came to $2,200.00.`);
      expect(now.slice(0, 2)).toEqual([expect.stringContaining("total_price: 1100"), expect.stringMatching(/^Error/)]);
    });

    it("does not believe a history that the page has changed", async () => {
      const { text, now } = await afterFirstTurn(orders(), (history) =>
        history.replaceAll("price: 1000", "price: 7777"),
      );
      expect([text.includes("7,777"), now.join().includes("7777")]).toEqual([false, false]);
    });
  });

  it("searches sources", async () => {
    const tools = dataTools(undefined, { sources: ["# Fees\n\nThe late fee is $35.", "Filler. ".repeat(2000)] });
    const { model } = scripted(
      [toolCall("search", { text: "late fee" }), "The late fee is $35. It was $30."],
      groundingMiddleware(),
    );
    expect((await ask({ model, tools, prompt: "Fee?" })).text).toBe(`The late fee is $35. ${MARK}`);
  });

  it("gives an escalation's reply when the data cannot be read", async () => {
    const rules = { escalations: [{ name: "pain", phrases: ["chest pain"], reply: "Call 112." }] };
    const call = {
      ...scripted(["Hi."], groundingMiddleware({ rules })),
      tools: dataTools([], { timeZone: "Nowhere" }),
    };
    expect((await ask({ ...call, prompt: "I have chest pain" })).text).toBe("Call 112.");
    await expect(ask({ ...call, prompt: "Hi" })).rejects.toThrow();
  });
});

it.skipIf(!hasPostgres)("queries a database table as it is at each request", async () => {
  const server = await startPostgres();
  const db = new Kysely({ dialect: new PostgresDialect({ pool: new pg.Pool({ connectionString: server.url }) }) });
  onTestFinished(() => db.destroy().then(() => server.close()));
  await sql`create table orders (customer int, shop text, price numeric(8, 2))`.execute(db);
  const tools = dataTools(
    sqlTable(db, { table: "orders", columns: { shop: "category", price: "amount" }, scope: { customer: 1 } }),
  );
  const said: Step = (call) => `Bakery came to \${{${idsOf(call)[0]}.total_price}}.`;
  for (const [at, { scripted, ask }] of SDKS.entries()) {
    await sql`insert into orders values (1, 'Bakery', 10), (1, 'Garage', 5), (2, 'Bakery', 99)`.execute(db);
    const { model } = scripted([queryFor("Bakery"), said], groundingMiddleware());
    expect((await ask({ model, tools, prompt: "Bakery?" })).text).toBe(`Bakery came to $${10 * (at + 1)}.00.`);
  }
});
