import { readFileSync } from "node:fs";
import type { Provider } from "@cip/core";
import { readData } from "@feed/core/node";
import { describe, expect, it } from "vitest";
import { ledger, scriptedCip } from "../../../../test/support/ledger.js";
import { root } from "../../../../test/support/workspace.js";
import { GroundedCIP } from "../grounded/grounded-cip.js";
import type { GroundedResult } from "../grounded/grounded-result.js";
import { offline } from "./offline.js";

const { cip } = scriptedCip({ provider: offline() });
const grounded = new GroundedCIP(cip, { now: "2026-06-30" });
const bank = await readData(`${root}/examples/data/transactions.csv`);
const labs = await readData(`${root}/examples/data/lab-results.csv`);

/** Its own words pass the gate at the first try. */
function textOf({ plainContent, verification, response }: GroundedResult) {
  expect([verification.reasons, response.guardrailFlags]).toEqual([[], []]);
  expect(plainContent).toContain("No model was used");
  return plainContent.split("\n\nNo model was used")[0];
}

const ask = async (question: string, dataContext: unknown, options = {}) =>
  textOf(await grounded.run(question, { dataContext, ...options }));

describe("the offline provider", () => {
  it("takes the name of the rows from the data's title", async () => {
    const rows = [{ status: "open" }, { status: "open" }, { status: "solved" }];
    const titled = (question: string, title: string) => ask(question, rows, { evidence: { title } });
    expect(await titled("how many tickets?", "support-tickets-2026")).toMatch(/\b3\b/);
    expect(await titled("how many open support tickets?", "support-tickets")).toMatch(/\b2\b/);
    expect(await titled("how many refunds?", "support-tickets")).toContain("I cannot answer");
    expect(await titled("how many refunds?", "tickets-and-refunds")).toContain("I cannot answer");
  });

  it.each([
    ["how much at the coffee shop in March?", "You spent $59.85 on Coffee in March 2026."],
    [
      "how much at Larkfield?",
      'You spent $1,501.64 for any merchant that contains "Larkfield" from January 1, 2026 to June 30, 2026.',
    ],
    ["how much did I earn in April", "You received $4,522.70 in April 2026."],
    ["how many transactions last month", "I found 53 transactions in May 2026."],
    ["how many merchants in April", "The number of different merchants in April 2026 is"],
    ["groceries and dining in June", "Together that is $936.21."],
    ["top 3 merchants in April", "largest first:\n\n- Quillmere Property Management: $1,450.00"],
    ["my first payment for rent", "January 1, 2026: $1,450.00"],
    ["how much did I make in April", "You received $4,522.70 in April 2026."],
    ["Thanks!", "You're welcome."],
    ["average rent payment", "is $1,450.00."],
    ["did I spend more on dining or groceries?", "The difference is $2,925.97."],
    ["spending by month", "- March 2026: $3,800.28\n"],
    ["which month did I spend the most?", ":\n\n- March 2026: $3,800.28"],
    ["my largest travel expense", "- Gullwing Bay Inn, May"],
    ["my latest payment to Brightfen Power", "June 6, 2026: $76.09"],
    ["how much did I spend in August 2025?", "I found no payments in August 2025."],
    ["where is my money going?", "By category:\n\n- Rent: $8,700.00 (41.36%)\n"],
    ["where is my money going?", "You received $27,315.70 from January 1, 2026 to June 30, 2026."],
  ])("answers %j", async (question, part) => expect(await ask(question, bank)).toContain(part));

  it.each([
    "what is the capital of France",
    "how much did I spend, apart from rent?",
    "how much can I spend?",
    "how much on gambling?",
    "is my spending down?",
    "am I spending less on dining",
    "how much did I pay the bank",
    "how much do I spend on coffee each time",
    "how much do I spend on average per month?",
  ])("says that it cannot answer %j, and what it can", async (question) =>
    expect(await ask(question, bank)).toMatch(/^I cannot answer that\.\D*a breakdown by category\D*$/),
  );

  it("keeps a comparison in a follow-up", async () => {
    const chat = grounded.conversation();
    await chat.say("rent or groceries", { dataContext: bank });
    expect(textOf(await chat.say("and in May?"))).toContain("The difference is $825.39.");
  });

  it("follows up", async () => {
    const chat = grounded.conversation();
    await chat.say("how much did I spend on coffee in March?", { dataContext: bank });
    expect(textOf(await chat.say("and in April?"))).toBe("You spent $47.35 on Coffee in April 2026.");
    expect(textOf(await chat.say("what about groceries?"))).toBe("You spent $641.86 on Groceries in April 2026.");
  });

  it("calls the tools, and reads nothing from its prompt", async () => {
    const [inner, calls] = [offline(), [] as unknown[]];
    const provider: Provider = {
      ...inner,
      async generate(request) {
        const reply = await inner.generate({
          ...request,
          system: "",
          messages: request.messages.map((message) => ({ ...message, content: "" })),
        });
        calls.push(...(reply.parts ?? []));
        return reply;
      },
    };
    const result = await new GroundedCIP(scriptedCip({ provider }).cip).run("total for food", { dataContext: ledger });
    expect([result.plainContent, calls]).toEqual([
      expect.stringContaining("100.30"),
      [expect.objectContaining({ name: "query" })],
    ]);
  });

  it("reads test results, plain values and documents", async () => {
    expect(await ask("what is my latest glucose?", labs)).toContain("May 18, 2026: value 94 mg/dL");
    expect(await ask("what is the exit fee?", { tariff: { name: "Fixed", exit_fee: 75 } })).toBe(
      "- Fixed, exit fee: 75",
    );
    const sources = [readFileSync(`${root}/eval/cases/questions/terms.md`, "utf8")];
    expect(await ask("what is the overdraft fee?", undefined, { sources })).toContain("$34 per item");
  });

  it("keeps currencies apart", async () => {
    const rows = ["EUR", "CHF"].flatMap((currency) => ledger.map((row) => ({ ...row, currency })));
    const answer = await ask("where does it go?", rows);
    for (const part of ["Rent: €2,410.20", "Rent: 2,410.20 CHF"]) expect(answer).toContain(part);
  });

  it.each([
    "Food [E999]",
    "<b>Food</b>",
    "Food\n\n# Eat",
    "7-Eleven",
    "401(k)",
    "Dr. No. Inc",
    "食品",
    "1. Aid",
    "a|b",
    "{{E001.count}}",
  ])("gives the total of the category %j", async (category) => {
    const rows = ledger.map((row) => (row.category === "Food" ? { ...row, category } : row));
    const answer = await ask("where does it go?", rows);
    expect(answer).toMatch(/^- .+: 100\.30 \(4%\)$/m);
    expect(answer).not.toMatch(/(?<!\\)<|^#/m);
  });

  it("says so when it has no evidence", async () => {
    expect((await cip.run("hello")).response.content).toMatch(/No model was used.*no evidence/);
  });
});
