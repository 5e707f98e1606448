import { describe, expect, it } from "vitest";
import { readNumber } from "./read-number.js";

describe("readNumber", () => {
  it.each([
    ["$1,234.50", 1234.5, "$"],
    ["-$1,234.50", -1234.5, "$"],
    ["$-12.50", -12.5, "$"],
    ["($12.00)", -12, "$"],
    ["$ (12.50)", -12.5, "$"],
    ["$12.50 CAD", 12.5, "CAD"],
    ["1.205,10 €", 1205.1, "EUR"],
    ["EUR -1 205,10", -1205.1, "EUR"],
    ["1\u202f205,10", 1205.1, undefined],
    ["CHF 1’205.10", 1205.1, "CHF"],
    ["Fr. 12.-", 12, "CHF"],
    ["12,- €", 12, "EUR"],
    ["₹1,23,456.75", 123456.75, "INR"],
    ["12.50-", -12.5, undefined],
    ["−12.50", -12.5, undefined],
    ["+12.50", 12.5, undefined],
    ["12.50 DR", -12.5, undefined],
    ["12.50 D", -12.5, undefined],
    ["12.50 C", 12.5, undefined],
    ["R$ -12,00", -12, "BRL"],
    ["+000000012,50", 12.5, undefined],
    ["1 234,56- Ft", -1234.56, "HUF"],
    ["40 GEL", 40, "GEL"],
    ["12 miles", 12, "miles"],
    ["12.50 dr", -12.5, undefined],
    ["12.50(Dr)", -12.5, undefined],
    ["DR 1,205.10", -1205.1, undefined],
    ["-00001205.10", -1205.1, undefined],
    ["kr. -1.205,10", -1205.1, "kr"],
    ["12,50 Euro", 12.5, "EUR"],
    ["12,50 H", 12.5, undefined],
    ["１２．５", 12.5, undefined],
    [".5", 0.5, undefined],
    ["1.45E+03", 1450, undefined],
    ["5.4 mmol/L", 5.4, "mmol/L"],
    ["82 m²", 82, "m2"],
    ["12.5%", 12.5, "%"],
    ["12345678901234567890.10", "12345678901234567890.1", undefined],
  ])("reads %s", (cell, value, unit) => {
    const number = readNumber(cell)!;
    expect([number.withPoint ?? number.withComma, number.unit]).toEqual([value, unit]);
  });

  it("keeps both readings of 1,234", () => {
    expect(readNumber("1,234")).toMatchObject({ withPoint: 1234, withComma: 1.234 });
  });

  it.each([
    "007",
    "CR 12",
    "12 High Street",
    "L-204",
    "12A",
    "TOP 5",
    "1.2.3",
    "1,23,4",
    "555-0100",
    "<0.5",
    "about 12",
    "(12",
    "--5",
    "1.2k",
    "",
  ])("does not take %j for a number", (cell) => expect(readNumber(cell)).toBeUndefined());
});
