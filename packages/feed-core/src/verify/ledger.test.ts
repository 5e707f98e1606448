import { describe, expect, it } from "vitest";
import { cite, evidenceFromData, FeedDocument, verify } from "../index.js";

const SPENDING: [string, string, string, number][] = [
  ["01-01", "Rent", "Oak Property", 803.4],
  ["01-04", "Groceries", "Corner Market", 212.35],
  ["01-09", "Food", "Luigi's", 31.2],
  ["01-12", "Transport", "Metro Transit", 64],
  ["01-19", "Groceries", "Fresh Fields", 158.9],
  ["01-22", "Subscriptions", "Streamly", 15.99],
  ["02-01", "Rent", "Oak Property", 803.4],
  ["02-06", "Groceries", "Corner Market", 243.18],
  ["02-11", "Food", "Luigi's", 44.6],
  ["02-14", "Transport", "Shell", 52.75],
  ["02-20", "Groceries", "Fresh Fields", 187.44],
  ["02-22", "Subscriptions", "Streamly", 15.99],
  ["03-01", "Rent", "Oak Property", 803.4],
  ["03-05", "Groceries", "Corner Market", 266.71],
  ["03-10", "Food", "Noodle Bar", 24.5],
  ["03-15", "Transport", "Metro Transit", 64],
  ["03-18", "Groceries", "Fresh Fields", 165.98],
  ["03-21", "Shopping", "Gadget Hut", 349.99],
  ["03-22", "Subscriptions", "Streamly", 15.99],
];
const transactions = [
  ...SPENDING.map(([day, category, merchant, amount]) => ({
    date: `2026-${day}`,
    category,
    merchant,
    amount: -amount,
  })),
  ...["01", "02", "03"].map((month) => ({
    date: `2026-${month}-25`,
    category: "Salary",
    merchant: "Acme",
    amount: 2150,
  })),
];
const doc = new FeedDocument({ title: "Spending" });
for (const block of evidenceFromData({ transactions, savings_balance: 5200 }).evidence) doc.addEvidence(block);
doc.addEvidence({ type: "reference", fields: { text: "An emergency fund should cover 3–6 months of expenses." } });
doc.addEvidence({ type: "reference", fields: { text: "Housing is best kept under 30% of income." } });

const idOf = (fields: Record<string, string>) =>
  doc.evidence.find((block) => Object.entries(fields).every(([key, value]) => block.fields[key] === value))!.id;
const [RENT, FOOD, GROCERIES] = ["Rent", "Food", "Groceries"].map((category) => idOf({ category }));
const errorsOf = (answer: string) => verify(answer, doc).findings.filter(({ severity }) => severity === "error");

// Spent 4,323.77 in all: 1,285.84, 1,347.36 and 1,690.57 by month. Received 6,450.
describe("answers about a ledger, cited by cite()", () => {
  it.each([
    "Rent came to $2,410.20.",
    "You spent $4,323.77 across 19 transactions between January 1 and March 25, 2026.",
    "Rent is your biggest expense at $2,410.20 (55.7%), followed by groceries at $1,234.56 (28.6%).",
    "Rent and groceries together make up about 84% of your spending.",
    "Together, Rent and Groceries came to $3,644.76.",
    "Rent and Food came to $2,410.20 and $100.30, respectively.",
    "Rent and Food came to $2,410.20 and $100.30.",
    "You spent roughly $2,400 on rent, nearly twice as much as on groceries.",
    "Groceries cost $1,134.26 more than Food.",
    "Food, at $100.30, is small next to Rent.",
    "Food is a small part of the $4,323.77 that you spent.",
    "After rent, your largest category is groceries, at $1,234.56.",
    "Excluding rent, you spent $1,913.57.",
    "Apart from Rent, spending averaged about $638 a month.",
    "Your non-rent spending is about $640 per month.",
    "Your spending rose from $1,285.84 in January to $1,690.57 in March, an increase of $404.73 (31%).",
    "March was your most expensive month ($1,690.57), up 25.5% from February.",
    "In March you spent $343.21 more than in February, mostly because of a $349.99 purchase at Gadget Hut on March 21.",
    "Spending climbed each month: $1,285.84 in January, $1,347.36 in February and $1,690.57 in March.",
    "January: $1,285.84; February: $1,347.36; March: $1,690.57.",
    "Groceries went from $371.25 in January to $432.69 in March.",
    "You pay $803.40 a month in rent to Oak Property.",
    "Rent is $803.40 per month, or $9,640.80 a year.",
    "Groceries average about $412 a month.",
    "Your average grocery trip cost $205.76.",
    "Streamly charges you $15.99 every month, which adds up to $191.88 a year.",
    "You earned $6,450 and spent $4,323.77, leaving $2,126.23, a savings rate of 33%.",
    "Your income is $2,150 a month, and rent takes about 37% of it.",
    "Rent takes 37% of your income, above the 30% guideline.",
    "On average you spend $1,441.26 a month.",
    "An emergency fund should cover 3–6 months of expenses.",
    "Aim for three to six months of expenses in savings.",
    "At $1,441.26 a month, 3–6 months of expenses is about $4,300–$8,650.",
    "Your $5,200 in savings covers about 3.6 months of expenses.",
    "Over the last 3 months you made 6 grocery purchases totalling $1,234.56.",
    "Your top 3 categories were Rent ($2,410.20), Groceries ($1,234.56) and Shopping ($349.99).",
    "The other categories (Transport, Food and Subscriptions) add up to just $329.02.",
    "You spent $722.24 at Corner Market and $512.32 at Fresh Fields.",
    "More than half of your spending (56%) goes to rent.",

    "In Q1 2026, transport cost you $180.75.",
    "Here is where your money went:\n\n1. **Rent** — $2,410.20 (55.7%)\n2. **Groceries** — $1,234.56 (28.6%)\n3. **Shopping** — $349.99 (8.1%)\n4. **Everything else** — $329.02 (7.6%)",
    "Your March spending:\n- Rent: $803.40\n- Groceries: $432.69\n- Shopping: $349.99\n- Total: $1,690.57",
    "| Category | Spent | Share |\n|---|---:|---:|\n| Rent | $2,410.20 | 55.7% |\n| Groceries | $1,234.56 | 28.6% |\n| **Total** | **$3,644.76** | **84.3%** |",
    "| | Jan | Feb | Mar |\n|---|---|---|---|\n| Groceries | $371.25 | $430.62 | $432.69 |\n| Food | $31.20 | $44.60 | $24.50 |",
  ])("passes %j", (answer) => {
    const { passed, reasons } = verify(cite(answer, doc), doc);
    expect(passed, reasons.join(" ")).toBe(true);
  });

  it.each([
    ["Food came to $731.55.", "100.30"],
    [`Food came to $731.55 [${FOOD}].`, "100.30"],
    ["You spent $2,410.20 on Food.", "100.30"],
    [`You spent $2,410.20 on Food [${FOOD}].`, "100.30"],
    [`You spent $2,410.20 on Food [${RENT}].`, "100.30"],
    ["You spent $4,323.77 on Food.", "100.30"],
    ["Food came to $44.60 in total.", "100.30"],
    ["Rent came to $100.30 and Food to $2,410.20.", "2410.20"],
    ["In March you spent $1,347.36.", "1690.57"],
    ["Groceries were $430.62 in March.", "432.69"],
    ["You spent $512.32 at Corner Market.", "722.24"],
    ["Rent makes up 28.6% of your spending.", "55.74%"],
    ["You earned $4,323.77.", "6450.00"],
    [`- Groceries: $1,234.57 (28.6%) [${GROCERIES}]`, "1234.56"],
    [`- Groceries: $1,234.56 (28.7%) [${GROCERIES}]`, "28.55%"],
    ["| | Jan | Feb |\n|---|---|---|\n| Groceries | $430.62 | $371.25 |", "371.25"],
  ])("fails %j, naming %s", (answer, expected) => {
    expect(errorsOf(cite(answer, doc)).find(({ code }) => code !== "no_citation")?.expected).toBe(expected);
  });

  it.each([
    "Your spending fell from $1,285.84 in January to $1,690.57 in March.",
    "March spending was $1,690.57, down 25.5% from February.",
    "Groceries cost $1,134.26 less than Food.",
    "Together, Rent and Groceries came to $3,744.76.",
    "Rent came to $2,410.20. You also pay $85 a month for a gym.",
    "An emergency fund should cover 9–12 months of expenses.",
    "You bought something at Gadget Hut for $349.99 on March 12.",
  ])("fails %j", (answer) => {
    expect(errorsOf(cite(answer, doc)).filter(({ code }) => code !== "no_citation")).not.toEqual([]);
  });

  it("neither confirms nor fails what follows from a figure that the answer supposes", () => {
    const { findings } = verify(`If you cut groceries by 10%, you would save about $123 [${GROCERIES}].`, doc);
    expect(findings.map(({ code }) => code)).toEqual(["uncertain_figure", "uncertain_figure"]);
  });

  it("catches every figure of a breakdown that is off by its last digit", () => {
    const blocks = doc.evidence.filter(({ fields }) => fields.category && fields.share && fields.total_spent);
    const lines = blocks.map(
      ({ id, fields }) => `- ${fields.category}: $${fields.total_spent} (${fields.share}) [${id}]`,
    );
    const answer = `Your spending by category:\n\n${lines.join("\n")}`;
    expect(errorsOf(answer)).toEqual([]);
    for (const { 0: right, index } of answer.matchAll(/\d+\.\d\d%?/g)) {
      for (const change of [-0.01, 0.01, 1]) {
        const wrong = (Number.parseFloat(right) + change).toFixed(2) + (right.endsWith("%") ? "%" : "");
        const errors = errorsOf(answer.slice(0, index) + wrong + answer.slice(index + right.length));
        expect(
          errors.map(({ expected }) => expected),
          wrong,
        ).toEqual([right]);
      }
    }
  });
});

describe("cite", () => {
  it.each([
    ["Rent came to $2,410.20.", `Rent came to $2,410.20 [${RENT}].`],
    [
      "Hello!  Rent came to **$2,410.20**!\r\n\r\nAnything else?",
      `Hello!  Rent came to **$2,410.20** [${RENT}]!\r\n\r\nAnything else?`,
    ],
    ["- Food: $100.30", `- Food: $100.30 [${FOOD}]`],
    ["| A | B |\n|-|-|\n| Food | $100.30 |", `| A | B |\n|-|-|\n| Food | $100.30 [${FOOD}] |`],
    [`Food came to $100.30 [${RENT}].`, `Food came to $100.30 [${RENT}][${FOOD}].`],
  ])("cites %j", (answer, cited) => {
    expect(cite(answer, doc)).toBe(cited);
    expect(cite(cited, doc)).toBe(cited);
  });

  it.each([
    "You spent $2,410.20 on Food.",
    "Food came to $731.55.",
    `Rent came to $2,410.20. That is a lot. [${RENT}]`,
  ])("leaves %j alone", (answer) => expect(cite(answer, doc)).toBe(answer));
});
