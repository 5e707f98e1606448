import { EvidenceSession } from "@feed/core";
import { describe, expect, it } from "vitest";
import { readPeriods } from "./periods.js";
import { type Reading, readQuestion } from "./read-question.js";

const TODAY = "2026-06-17";

describe("a period", () => {
  const read = (text: string, dates?: { from: string; to: string }) =>
    readPeriods(text, TODAY, dates)
      .periods.map(({ from, to }) => `${from}..${to}`)
      .join(" ");

  it.each([
    ["in march", "2026-03-01..2026-03-31"],
    ["in november", "2025-11-01..2025-11-30"],
    ["feb 2024", "2024-02-01..2024-02-29"],
    ["march last year", "2025-03-01..2025-03-31"],
    ["on march 14th, 2025", "2025-03-14..2025-03-14"],
    ["3-9 may", "2026-05-03..2026-05-09"],
    ["2026-03", "2026-03-01..2026-03-31"],
    ["from 2026-03-02 to 2026-03-09", "2026-03-02..2026-03-09"],
    ["between january and march", "2026-01-01..2026-03-31"],
    ["from january to march 2025", "2025-01-01..2025-03-31"],
    ["november to february", "2025-11-01..2026-02-28"],
    ["since april", "2026-04-01..2026-06-17"],
    ["q1", "2026-01-01..2026-03-31"],
    ["in 2025", "2025-01-01..2025-12-31"],
    ["yesterday", "2026-06-16..2026-06-16"],
    ["last month", "2026-05-01..2026-05-31"],
    ["the last three weeks", "2026-05-28..2026-06-17"],
    ["this week versus last?", "2026-06-15..2026-06-21 2026-06-08..2026-06-14"],
    ["compare march to april", "2026-03-01..2026-03-31 2026-04-01..2026-04-30"],
    ["the difference between march and may", "2026-03-01..2026-03-31 2026-05-01..2026-05-31"],
    ["march and april 2025", "2025-03-01..2025-03-31 2025-04-01..2025-04-30"],
    ["may i spend $2000 or 1999.50?", ""],
    ["2026-13-45", ""],
  ])("is read from %j", (text, periods) => expect(read(text)).toBe(periods));

  it("is the last such month that the data has", () => {
    expect(read("in march", { from: "2024-01-01", to: "2024-06-30" })).toBe("2024-03-01..2024-03-31");
  });
});

describe("a question", () => {
  const row = (date: string, merchant: string, category: string, amount: number) => ({
    date,
    merchant,
    category,
    amount,
  });
  const data = {
    accounts: [
      { name: "Checking", balance: 900 },
      { name: "Savings", balance: 50 },
    ],
    transactions: [
      row("2026-03-01", "Acme", "Income", 900),
      row("2026-03-02", "Corner Bakery", "Groceries", -4),
      row("2026-03-03", "Uber", "Transport", -9),
      row("2026-04-03", "Uber Eats", "Dining", -19),
      row("2026-04-04", "Uber", "Transport", -8),
      row("2026-04-05", "Corner Bakery", "Groceries", -5),
    ],
  };
  const read = async (question: string, earlier?: Reading) =>
    readQuestion(question, (await EvidenceSession.open({ data, question })).catalogue, TODAY, earlier);
  const march = { from: "2026-03-01", to: "2026-03-31" };

  it.each([
    [
      "how much at the bakery in March?",
      { operation: "total", subjects: [{ column: "merchant", isWhole: false }], periods: [march] },
    ],
    ["What's my income?", { operation: "total", measure: "received", subjects: [] }],
    ["how many times did I pay Uber", { operation: "count", measure: "spent", subjects: [{ value: "Uber" }] }],
    ["Uber versus Uber Eats", { subjects: [{ value: "Uber" }, { value: "Uber Eats" }] }],
    ["average grocery purchase", { operation: "average", subjects: [{ value: "Groceries" }] }],
    ["show my last 5 transactions", { operation: "latest", limit: 5 }],
    ["my biggest expense", { operation: "largest", measure: "spent", group: undefined }],
    ["top 3 merchants", { operation: "largest", group: "merchant", limit: 3 }],
    ["which month did I spend the most?", { operation: "largest", group: "date:month" }],
    ["where is my money going?", { operation: "breakdown", group: "category" }],
    ["spending by month", { operation: "breakdown", group: "date:month" }],
    ["what's my checking balance?", { table: "accounts", measure: "balance", subjects: [{ value: "Checking" }] }],
  ])("is understood: %j", async (question, reading) => {
    expect(await read(question)).toMatchObject({ ...reading, doubts: 0 });
  });

  it.each([
    "what is the capital of France",
    "how much did I spend, not counting Uber?",
    "how much did I spend on gambling?",
    "purchases over $50",
    "how much do I spend on average per month?",
    "how much do I have at Uber?",
    "how much can I spend?",
    "why was March so expensive?",
    "how much did I spend on Uber and groceries?",
  ])("is not fully understood: %j", async (question) => {
    expect((await read(question))?.doubts).not.toBe(0);
  });

  it("keeps of the question before what a follow-up does not change", async () => {
    const first = await read("how many times did I pay Uber in March?");
    const second = await read("and in April?", first);
    expect(second).toMatchObject({
      operation: "count",
      subjects: [{ value: "Uber" }],
      periods: [{ from: "2026-04-01" }],
    });
    expect(await read("what about groceries?", second)).toMatchObject({
      subjects: [{ value: "Groceries" }],
      periods: second?.periods,
    });
    expect(await read("how much did I spend?", second)).toMatchObject({ subjects: [], periods: [] });
  });
});
