import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { FeedError } from "../../errors.js";
import { FeedDocument } from "../../feed-document.js";
import { calculate } from "./calculate.js";
import { evaluateFormula } from "./evaluate-formula.js";
import { sourcesOf } from "./term.js";

const document = new FeedDocument({ title: "Loan" });
for (const fields of [
  { balance: "14250.37", apr_percent: "6.9", payment: "412.5", due: "2026-01-31", currency: "USD", count: "1" },
  { a: "0.1", b: "0.2", debt: "-379.49", "unit price": "$1,200.50", name: "Rent", month: "2026-11", share: "46.28%" },
  { balance: "228.71", currency: "EUR" },
  { text: "The foreign transaction fee is 3.5% of the amount." },
])
  document.addEvidence({ fields });
const context = { document, question: "What if I add $150, or 5% for 8 years, by 25 December?", today: "2026-06-30" };

function result(formula: string) {
  const { value } = evaluateFormula(formula, context);
  return value.type === "number" ? value.number.round(4).toFixed() : value.text;
}

describe("a formula", () => {
  it.each([
    ["E002.a + E002.b", "0.3"],
    ["E2.A - E002.b * 3", "-0.5"],
    ["E002.a * 2 ^ 3 ^ 2", "51.2"],
    ["E002.b × 10 ÷ 4", "0.5"],
    ["E002.unit price", "1200.5"],
    ['E002["unit price"] / 12', "100.0417"],
    ["abs(E002.debt)", "379.49"],
    ["ceil(E002.debt)", "-379"],
    ["floor(E002.debt)", "-380"],
    ["round(E001.payment)", "413"],
    ["round(E001.balance, -2)", "14300"],
    ["max(0, E002.debt)", "0"],
    ["100 - E002.share", "53.72"],
    ["round(E001.payment / E001.payment * 100)", "100"],
    ["E001.payment + 150", "562.5"],
    ["150 * 3.5 / 100", "5.25"],
    ["E001.balance * (1 + 0.05) ^ 8", "21054.2867"],
    ["ceil(nper(E001.apr_percent / 1200, E001.payment, E001.balance))", "39"],
    ["pmt(E001.apr_percent / 1200, 8 * 12, E001.balance)", "193.5771"],
    ["pmt(0, 12, E001.payment)", "34.375"],
    ["fv(0.05, 8, 150, 0)", "1432.3663"],
    ["days(E001.due, today)", "150"],
    ['days(today, "2026-12-25")', "178"],
    ['days(today, "2026-12-31")', "184"],
    ["add_days(today, 1)", "2026-07-01"],
    ["add_months(E001.due, 1)", "2026-02-28"],
    ["add_months(E002.month, 2)", "2027-01"],
    ["max(E001.due, today)", "2026-06-30"],
    ["E002.name", "Rent"],
  ])("%s gives %s", (formula, expected) => expect(result(formula)).toBe(expected));

  it.each([
    "412.87",
    "412.5",
    "150 * 1",
    "400 + 12.87",
    "round(412.87)",
    "150 * 2.7525",
    "E001.balance + 35",
    "E001.balance + 100",
    "E001.balance * 0 + 1",
    "E001.count * 412.87",
    "E001.balance / E001.balance * 412.87",
    "E001.balance - E001.balance + 412.87",
    "max(E001.payment, 731.55)",
    "pmt(0.004, 12, E001.balance)",
    "add_days(today, 45)",
    '"2026-12-25"',
    'days(today, "2027-03-04")',
  ])("%s brings in a made-up figure, and is refused", (formula) => {
    expect(() => result(formula)).toThrow(/neither the question nor the evidence|confirms nothing/);
  });

  it.each([
    ["E009.total", "There is no block E009"],
    ["E003.total", "It has: balance, currency"],
    ["E001.constructor", "has no field"],
    ["E001.balance + E003.balance", "USD and EUR cannot be added"],
    ["E001.balance / (E001.count - 1)", "divides by zero"],
    ["today - E001.due", "use days(from, to)"],
    ["E002.name * 2", "E002.name is no number"],
    ["nper(0.05, 150, E001.balance)", "never repaid"],
    ["pmt(E001.apr_percent, 12, E001.balance)", "a fraction for each period"],
    ["-E002.a ^ 2", "ambiguous"],
    ["E001.balance ^ 999", "too large"],
    ["process.exit(1)", "is no function"],
    ["E001.balance > 1 ? 1 : 2", "A formula has fields"],
    ["(".repeat(5000), "at most 2000 characters"],
  ])("%s is explained", (formula, message) => expect(() => result(formula)).toThrow(message));

  it("names each field that it rests on once", () => {
    expect(sourcesOf(evaluateFormula("(E2.a + E002.b) / E002.a", context))).toEqual([
      { id: "E002", field: "a" },
      { id: "E002", field: "b" },
    ]);
  });

  it("gives a value or a FeedError, whatever is written", () => {
    const piece = fc.constantFrom(
      ..."E001.balance E002.debt E001.due E002.month E002.name today 0 1 12 9e99 .5 + - * / ^ ( ) ( ) , [ ] ' \" . ! ? :".split(
        " ",
      ),
      ..."abs( round( ceil( min( days( add_days( add_months( nper( pmt( fv( __proto__".split(" "),
    );
    const wellFormed = fc.letrec<{ term: string }>((tie) => ({
      term: fc.oneof(
        { depthSize: "medium" },
        fc.constantFrom("E001.balance", "E002.debt", "E002.a", "E001.due", "12", "0"),
        fc.tuple(tie("term"), fc.constantFrom(..."+-*/^"), tie("term")).map((parts) => `(${parts.join(" ")})`),
        fc
          .tuple(
            fc.constantFrom("round", "add_days", "add_months", "fv", "nper"),
            fc.array(tie("term"), { maxLength: 3 }),
          )
          .map(([name, operands]) => `${name}(${operands})`),
      ),
    })).term;
    const pieces = fc.array(piece, { maxLength: 14 }).map((parts) => parts.join(""));
    fc.assert(
      fc.property(fc.oneof(pieces, wellFormed, fc.string()), (formula) => {
        try {
          expect(result(formula).length).toBeLessThan(60);
        } catch (error) {
          expect(error).toBeInstanceOf(FeedError);
        }
      }),
      { seed: 17, numRuns: 3000 },
    );
  });
});

describe("calculate", () => {
  it("gives a field for each formula, and one may use another", () => {
    const formulas = { yearly: "E001.payment * 12", daily: "yearly / 365", next: "add_months(E001.due, 1)" };
    const { fields, provenance } = calculate(formulas, context);
    expect(fields).toEqual({ yearly: "4950", daily: "13.561644", next: "2026-02-28" });
    expect(provenance).toMatchObject({ kind: "calculation", formulas, measures: { daily: { unit: "USD" } } });
  });

  it("names the formula at fault, and launders no figure", () => {
    expect(() => calculate({ fine: "E002.a", fee: "731.55" }, context)).toThrow(/^fee: 731.55 is in neither/);
  });
});
