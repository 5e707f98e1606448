import { describe, expect, it } from "vitest";
import { FeedDocument, verify } from "../index.js";

const doc = new FeedDocument({ title: "Spending" });
doc.addEvidence({ fields: { category: "Rent", amount_usd: "2410.20", payments: 3 } });
doc.addEvidence({ fields: { category: "Food", amount_usd: "1234.56", previous_usd: "1102.75", payments: 4 } });

const figuresOf = (answer: string) => verify(answer, doc).statements.flatMap(({ figures }) => figures);

describe("figures that are worked out", () => {
  it("gives the statement's own step as the formula", () => {
    const last = figuresOf("Food cost $1,234.56, up from $1,102.75, which is about 12% more [E002].").at(-1);
    expect(last).toMatchObject({ status: "derived", formula: "($1,234.56 − $1,102.75) ÷ $1,102.75" });
  });

  it("adds up the answer's list, and fails another total", () => {
    const list = "- Rent: $2,410.20 [E001]\n- Food: $1,234.56 [E002]\n\nIn total that is";
    expect(figuresOf(`${list} $3,644.76 [E001, E002].`).at(-1)).toMatchObject({ formula: "$2,410.20 + $1,234.56" });
    expect(verify(`${list} $3,644.67 [E001, E002].`, doc).passed).toBe(false);
  });

  it.each([
    "Your total spending for the whole period was $3,644.76 [E003].",
    "In total, across every one of your categories, you spent $3,644.76 [E003].",
  ])("fails the sum of a partial list that is given as the evidence's total: %s", (claim) => {
    const ledger = new FeedDocument({ title: "Spending" });
    ledger.addEvidence({ type: "calc", fields: { category: "Rent", total_amount: "2410.20" } });
    ledger.addEvidence({ type: "calc", fields: { category: "Food", total_amount: "1234.56" } });
    ledger.addEvidence({ type: "calc", fields: { total_amount: "3686.26" } });
    const { findings } = verify(`- Rent: $2,410.20 [E001]\n- Food: $1,234.56 [E002]\n\n${claim}`, ledger);
    expect(findings).toMatchObject([{ code: "wrong_value", text: "$3,644.76", expected: "3686.26" }]);
  });

  it('takes the "one" of "one of them" for no figure, and that of "one more" for a difference', () => {
    expect(figuresOf("Only one of them grew [E001, E002].")).toEqual([]);
    expect(figuresOf("Food had 4 payments and Rent 3, so Food had one more [E001, E002].").at(-1)).toMatchObject({
      text: "one",
      status: "derived",
    });
  });

  it("applies a fraction to the figure before it", () => {
    const figures = figuresOf("Rent was $2,410.20 [E001]. Half of that is $1,205.10 [E001].");
    expect(figures.map(({ status }) => status)).toEqual(["supported", "given", "derived"]);
  });

  it("stops searching the evidence for operands after 300 unexplained figures", () => {
    const difference = "\n\nEach rent payment was $803.40 [E001].";
    const noise = (count: number) => "The fee was $987,654.32 [E001].\n\n".repeat(count);
    expect(figuresOf(noise(50) + difference).at(-1)?.status).toBe("derived");
    expect(figuresOf(noise(300) + difference).at(-1)?.status).toBe("failed");
  });
});
