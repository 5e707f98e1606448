import { describe, expect, it } from "vitest";
import { evidenceFromSources, verify } from "../index.js";

const REPORT = `Statements of Operations
(in millions, except per share data)
2024 2023
Net sales $ 19,229 $ 18,355
Cost of sales 11,232 10,795
Selling, general and administrative 3,049 3,197
Other income (expense) (13) 26
Inventories 2,766 2,408`;

const POLICY = `Do not store above 25 °C. A lost key costs £18 to replace, and a lost fob £42.
Urgent repairs are done within 3 days. Routine repairs are done within 28 days.
Pets are allowed, with a maximum of two per flat. Each household can buy up to 6 books a year.
We inspect twice a year. A permit costs £95, and electric cars get a 40% discount.
Sales reached 4.3 million units in 2023, compared with 3.9 million in 2022.`;

function lastFigure(answer: string, source: string) {
  const report = verify(answer, evidenceFromSources([source]), { requireCitations: false });
  return { passed: report.passed, ...report.statements.flatMap(({ figures }) => figures).at(-1) };
}

describe("working on a report's figures", () => {
  it.each([
    ["Growth is (19,229-18,355)/18,355 = ", "4.76%", "4.16%"],
    [String.raw`\[ \text{Growth} = \frac{19{,}229 - 18{,}355}{18{,}355} \times 100 \approx `, "4.76\\%", "4.16\\%"],
    ["Days = 365 * ((2,766 + 2,408) / 2) / 11,232\n= 944,255 / 11,232\n= ", "84.07", "87.04"],
    ["CAGR = (19,229 / 18,355)^(1/2) - 1 = ", "2.35%", "2.75%"],
    ["Other income was 26 + (-13) = ", "13", "39"],
    ["Cost of sales of $11,232 million / net sales of $19,229 million = ", "58.4%", "58.8%"],
    ["Other income was 26 + (13) = ", "13", "17"],
    ["Gross profit = 19,229 - 11,232 = 7,997\n\nThat is ", "$7.997 billion", "$7.997 million"],
    ["Margin = 7,997 / 19,229 = 0.4159, where 19,229 - 11,232 = 7,997.\n\nSo it is ", "41.6%", "47.6%"],
    [
      "Sales were $19.229 billion and costs $11.232 billion.\n\nSo 19.229 - 11.232 = ",
      "$7.997 billion",
      "$7.797 billion",
    ],
    ["11,232 / 19,229 = 58.41%\n\n10,795 / 18,355 = 58.81%\n\n(58.41 + 58.81) / 2 = ", "58.61", "59.61"],
  ])("%j gives %s and not %s", (working, right, wrong) => {
    expect(lastFigure(working + right, REPORT)).toMatchObject({ passed: true, outcome: "confirmed" });
    expect(lastFigure(working + wrong, REPORT)).toMatchObject({ passed: false, status: "failed" });
  });

  it("takes no range for a change and the amount that it led to", () => {
    const passes = (change: string) => lastFigure(`Net sales rose ${change} to $19.2 billion.`, REPORT).passed;
    expect(["4.8%", "8.4%"].map(passes)).toEqual([true, false]);
  });

  it("asks no evidence for the constants of a formula in words", () => {
    expect(lastFigure("Days = 365 * (opening + closing stock) / 2 / cost, divided by 1,000.", REPORT).passed).toBe(
      true,
    );
  });

  it("warns where a fiscal year that ends in January is named for the year before", () => {
    const sales = "(In millions)\nJanuary 29, 2022 January 30, 2021 February 1, 2020\nNet sales 6,597 5,399 5,740";
    const outcomeIn = (year: string) => lastFigure(`In ${year}, net sales were $6,597 million.`, sales).outcome;
    expect(["FY2021", "FY2022", "FY2020"].map(outcomeIn)).toEqual(["unconfirmed", "confirmed", "contradicted"]);
  });

  it("reads no thousands separator as a decimal point to make a figure fit", () => {
    expect(lastFigure("Inventories grew 2.8%.", REPORT).outcome).not.toBe("confirmed");
    expect(lastFigure("A lost key costs £18,000.", POLICY).passed).toBe(false);
  });

  it("reads cells that run together at the caption's scale", () => {
    const flows = "(Millions)\n20242023\nDepreciation501.3 494.7\nDividends paid(946.4)(895.8)";
    expect(lastFigure("In 2024, dividends paid were $946.4 million.", flows).outcome).toBe("confirmed");
    expect(lastFigure("In 2024, dividends paid were $895.8 million.", flows).outcome).toBe("contradicted");
  });

  it.each([
    ["a scale that the source does not give", "Net sales were $19,229 million.", REPORT.replace(/\(in .*/, "")],
    ["a quotient that is all but exact", "Turnover = 11,232 / 2,766 = 4.07", REPORT],
    ["the change in a row that goes by another name", "SG&A fell by $148 million.", REPORT],
    ["a gross margin without its working", "The gross margin was 41.2%.", REPORT],
    ["a cell at a scale that is not said", "Net sales were 19.23.", REPORT],
    ["a rule of thumb", "A ratio of 1.7 is generally considered healthy.", REPORT],
  ])("warns of %s, and does not confirm it", (_, answer, source) => {
    expect(lastFigure(answer, source)).toMatchObject({ passed: true, outcome: "unconfirmed", status: "uncertain" });
  });
});

describe("answers on prose", () => {
  it.each([
    ["Keep it at no more than 25 °C.", "Keep it at no less than 25 °C."],
    ["Replacing a fob costs £42.", "Replacing a fob costs £18."],
    ["Urgent repairs take up to 3 days.", "Urgent repairs take up to 28 days."],
    ["You may keep up to two pets.", "You may keep up to three pets."],
    ["You can buy six books per year.", "You can buy six books per month."],
    ["We inspect twice a year.", "We inspect twice a month."],
    ["With the 40% discount a permit is £57, not £95.", "With the 40% discount a permit is £67, not £95."],
    ["About 4.3 million units were sold in 2023.", "About 3.9 million units were sold in 2023."],
    ["Two keys cost up to £36 (2 × £18).", "Two keys cost up to £38 (2 × £18)."],
    [
      "A key is £18 and a fob £42, so the total is at most £60.",
      "A key is £18 and a fob £42, so the total is at most £64.",
    ],
    ["Urgent repairs take 2-3 days.", "Urgent repairs take 2-3 weeks."],
  ])("passes %j and fails %j", (right, wrong) => {
    const source = `${POLICY} Allow 2 days for urgent parts.`;
    expect([right, wrong].map((answer) => lastFigure(answer, source).passed)).toEqual([true, false]);
  });

  it.each([
    [
      "| Charge | Metered |\n|---|---|\n| Drainage (per year) | £44 |",
      "Drainage is £44 a year.",
      "Drainage is £44 a month.",
    ],
    [
      "Use it four times a day. Throw it away four weeks after opening.",
      "Throw it away after four weeks.",
      "Throw it away after four months.",
    ],
  ])("on %j passes %j and fails %j", (source, right, wrong) => {
    expect([right, wrong].map((answer) => lastFigure(answer, source).passed)).toEqual([true, false]);
  });

  it("finds a quotation that runs over several sentences", () => {
    const quoted = 'The guide says "Urgent repairs are done within 3 days. Routine repairs are done within 28 days."';
    expect(lastFigure(quoted, POLICY).passed).toBe(true);
  });
});
