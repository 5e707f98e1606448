import fc from "fast-check";
import { describe, expect, it } from "vitest";
import type { FeedWarning } from "../../errors.js";
import { evidenceFromData } from "../evidence-from-data.js";
import type { EvidenceOptions } from "../options.js";

const calcs = (data: unknown, options?: EvidenceOptions) =>
  evidenceFromData(data, options)
    .evidence.filter(({ type }) => type === "calc")
    .map(({ fields }) => fields);

/** The breakdown by `group`, as [label, total or count] pairs. */
const split = (data: unknown, key: string, options?: EvidenceOptions, group = "category") =>
  calcs(data, options)
    .filter((fields) => fields.share && fields[group] && fields[key])
    .map((fields) => [fields[group], fields[key]]);

const keysOf = (data: unknown) => calcs(data).flatMap(Object.keys);

const LEDGER = [
  { date: "2026-02-01", category: "Rent", amount: -1205.1 },
  { date: "2026-02-14", category: "Food", amount: -60.1 },
  { date: "2026-02-28", category: "Income", amount: 3000 },
  { date: "2026-03-01", category: "Rent", amount: -1205.1 },
  { date: "2026-03-14", category: "Food", amount: -40.2 },
];
const SPENDING = [
  ["Rent", "2410.20"],
  ["Food", "100.30"],
];

describe("money in and out", () => {
  const ways: Record<string, (row: (typeof LEDGER)[number]) => object> = {
    "negative amounts": (row) => row,
    "positive amounts": (row) => ({ ...row, amount: -row.amount }),
    "text with a currency sign": (row) => ({
      ...row,
      amount: row.amount.toLocaleString("en-US", { style: "currency", currency: "USD" }),
    }),
    "a debit column": ({ amount, ...row }) => ({
      ...row,
      debit: amount < 0 ? -amount : null,
      credit: amount > 0 ? amount : null,
    }),
    "a negative debit column": ({ amount, ...row }) => ({
      ...row,
      "Paid out": Math.min(amount, 0),
      "Paid in": Math.max(amount, 0),
    }),
    "a type column": (row) => ({ ...row, amount: Math.abs(row.amount), type: row.amount < 0 ? "DEBIT" : "CREDIT" }),
    "a column of S and H": (row) => ({ ...row, amount: Math.abs(row.amount), "S/H": row.amount < 0 ? "S" : "H" }),
    "a mark on credits alone": (row) => ({ ...row, amount: `${Math.abs(row.amount)}${row.amount > 0 ? " CR" : ""}` }),
    "no sign but a category": (row) => ({ ...row, amount: Math.abs(row.amount) }),
  };
  it.each(Object.entries(ways))("finds spending written as %s", (_, write) => {
    const data = LEDGER.map(write);
    expect(calcs(data)[0]).toMatchObject({ total_spent: "2510.50", net: "489.50", count: "4" });
    expect(calcs(data).find((fields) => fields.share)).toMatchObject({ category: "Rent", share: "96%" });
    expect(split(data, "total_spent")).toEqual(SPENDING);
    expect(split(data, "total_received")).toEqual([["Income", "3000.00"]]);
  });

  it("names no direction where nothing tells it, until the caller does", () => {
    const data = [
      { category: "A", amount: 5 },
      { category: "B", amount: 7 },
      { category: "B", amount: -2 },
    ];
    expect(split(data, "total_positive_amount")).toEqual([
      ["B", "7.00"],
      ["A", "5.00"],
    ]);
    expect(split(data, "total_spent", { spending: "negative" })).toEqual([["B", "2.00"]]);
    expect(calcs(data, { spending: "positive" })[1]).toMatchObject({
      category: "B",
      total_spent: "7.00",
      net_spent: "5.00",
    });
  });

  it("does not take a way of paying for a direction", () => {
    const data = [
      { category: "A", amount: 5, payment_method: "credit" },
      { category: "A", amount: 7, payment_method: "debit" },
    ];
    expect(split(data, "total_amount")).toEqual([["A", "12.00"]]);
  });

  it("does not take a size or a grade for a direction", () => {
    const data = ["C", "D", "C"].map((grade) => ({ grade, category: "A", amount: 4 }));
    expect(split(data, "total_amount")).toEqual([["A", "12.00"]]);
  });

  it("follows marks past a reversal, and reports a row that is neither out nor in", () => {
    const rows = [
      ["Expense", 50],
      ["Expense", 30],
      ["Expense", -10],
      ["Income", 600],
      ["Transfer", 99],
    ];
    const warnings: FeedWarning[] = [];
    const totals = calcs(
      rows.map(([type, amount]) => ({ type, amount })),
      { onWarning: (warning) => warnings.push(warning) },
    );
    expect(totals[0]).toMatchObject({ total_spent: "80.00", net: "530.00" });
    expect(warnings).toEqual([{ code: "unmarked_amount", message: expect.stringContaining("record 5") }]);
  });

  it("keeps the signs apart under names that it does not know", () => {
    const data = LEDGER.map(({ date, amount }) => ({ tarehe: date, mpokeaji: "Duka", kiasi: -amount }));
    expect(calcs(data)[0]).toMatchObject({ total_positive_kiasi: "2510.5" });
    expect(calcs(data, { spending: "positive" })[0]).toMatchObject({ total_spent: "2510.50" });
  });

  it("never adds currencies together", () => {
    const inColumn = [
      { amount: 1, currency: "EUR" },
      { amount: 2, currency: "eur" },
      { amount: 500, currency: "JPY" },
    ];
    const inParent = [
      { currency: "EUR", entries: [{ amount: 1 }, { amount: 2 }] },
      { currency: "JPY", entries: [{ amount: 500 }] },
    ];
    for (const data of [inColumn, inParent, [{ amount: "€1" }, { amount: "2 EUR" }, { amount: "JPY 500" }]]) {
      const totals = calcs(data).filter((fields) => fields.average_amount);
      expect(totals.map((fields) => [fields.currency, fields.total_amount])).toEqual([
        ["EUR", "3.00"],
        ["JPY", "500"],
      ]);
    }
  });

  const paid = (key: string, ...currencies: string[]) => currencies.map((currency) => ({ [key]: 2, currency }));
  it.each<[string, object[], string[]]>([
    ["signs in a column", paid("amount", "$", "$", "€", "€", "£", "£"), ["4.00 $", "4.00 EUR", "4.00 GBP"]],
    ["signs in the cells", ["$1", "$2", "¥5", "¥6"].map((amount) => ({ amount })), ["3.00 $", "11 ¥"]],
    ["one code in several spellings", paid("amount", "USD", "USD.", "ＵＳＤ", " usd"), ["8.00 USD"]],
    ["several dollars under one sign", paid("amount ($)", "USD", "USD", "CAD", "CAD"), ["4.00 USD", "4.00 CAD"]],
    ["amounts that were converted", paid("amount ($)", "USD", "EUR"), ["4.00 $"]],
  ])("totals each currency once, given %s", (_name, data, expected) => {
    const totals = calcs(data).filter((fields) => Object.keys(fields)[1]?.startsWith("average"));
    expect(totals.map((fields) => `${Object.values(fields)[0]} ${fields.currency}`)).toEqual(expected);
  });
});

describe("sums", () => {
  it("are exact", () => {
    expect(calcs([{ hours: 0.1 }, { hours: 0.2 }])[0]?.total_hours).toBe("0.3");
    expect(calcs([{ amount: 0.1 + 0.2 }, { amount: 1 }])[0]?.total_amount).toBe("1.30");
    expect(calcs([{ bytes: 2n ** 64n }, { bytes: 1 }])[0]?.total_bytes).toBe("18446744073709551617");
    expect(calcs([{ mass: 1e21 }, { mass: 1e-7 }])[0]?.total_mass).toBe("1000000000000000000000.0000001");
  });

  it("cover every row under any budget", () => {
    const rows = fc.array(fc.tuple(fc.nat(40), fc.integer({ min: 1, max: 1e12 })), { minLength: 2, maxLength: 80 });
    const cents = (text: string) => BigInt(text.replace(".", ""));
    const property = fc.property(rows, fc.integer({ min: 5, max: 60 }), (pairs, maxBlocks) => {
      const data = pairs.map(([group, amount]) => ({ category: `c${group}`, amount: amount / 100 }));
      const whole = pairs.reduce((sum, [, amount]) => sum + BigInt(amount), 0n);
      expect(cents(calcs(data, { maxBlocks })[0]!.total_amount!)).toBe(whole);
      expect(split(data, "total_amount", { maxBlocks }).reduce((sum, [, total]) => sum + cents(total!), 0n)).toBe(
        whole,
      );
    });
    fc.assert(property, { seed: 1 });
  });

  it("report the values that they go without", () => {
    const warnings: FeedWarning[] = [];
    const data = [...LEDGER, { ...LEDGER[0], amount: "about 12" }, { ...LEDGER[0], amount: null }];
    const doc = evidenceFromData(data, { onWarning: (warning) => warnings.push(warning) });
    expect(warnings.map(({ code, message }) => [code, /record \d+/.exec(message)?.[0]])).toEqual([
      ["value_left_out", "record 6"],
      ["missing_amount", "record 7"],
    ]);
    expect(doc.summary).toContain("could not be read");
  });
});

describe("breakdowns", () => {
  it("give each month its change", () => {
    const march = calcs(LEDGER).find((fields) => fields.month === "2026-03" && fields.share);
    expect(march).toMatchObject({ total_spent: "1245.30", change: "-19.90", percent_change: "-1.57%" });
  });

  it("unite labels that differ in case or spacing, and keep rows without one", () => {
    const data = ["Café", "Café", " cafe\u0301", null].map((category) => ({ category, amount: 1 }));
    expect(split(data, "total_amount")).toEqual([
      ["Café", "3.00"],
      ["(none)", "1.00"],
    ]);
  });

  it("go by name where there is no category", () => {
    const data = LEDGER.map(({ category, ...row }) => ({ ...row, description: category }));
    expect(split(data, "total_spent", {}, "description")).toEqual(SPENDING);
  });

  it("are made of an object of parts, but not of one of measures", () => {
    expect(split({ Rent: 2410.2, Food: 100.3 }, "total_amount")).toEqual(SPENDING);
    expect(split({ spending_by_category: { Food: 100.3, Rent: 2410.2 } }, "total_spending")).toEqual(SPENDING);
    expect(split({ rent: 2410.2, phone: 30 }, "total_amount")).toEqual([
      ["rent", "2410.20"],
      ["phone", "30.00"],
    ]);
    expect(calcs({ budget: { Rent: 1, Food: 2, Fun: 3 }, transactions: LEDGER.slice(0, 2) })[0]).toHaveProperty(
      "total_spent",
    );
    expect(calcs({ income: 5000, expenses: 3200 })).toEqual([]);
    expect(calcs({ Height: 180, Weight: 80 })).toEqual([]);
  });

  it("follow the fields that the caller names", () => {
    const data = [
      { zip: 1, year: 2020, Age: 30 },
      { zip: 1, year: 2021, Age: 40 },
    ];
    expect(split(data, "total_age", { measures: ["age"], groups: ["zip"] }, "zip")).toEqual([["1", "70"]]);
    expect(() => evidenceFromData(data, { measures: ["agee"] })).toThrow(/no list.*"agee".*zip, year, Age/i);
  });

  it("leave out months that could be days, and say which option settles it", () => {
    const data = [
      { date: "03/04/2026", amount: 1 },
      { date: "04/05/2026", amount: 2 },
    ];
    const warnings: FeedWarning[] = [];
    expect(split(data, "total_amount", { onWarning: (warning) => warnings.push(warning) }, "month")).toEqual([]);
    expect(warnings).toEqual([{ code: "ambiguous_date", message: expect.stringContaining("--locale") }]);
    expect(split(data, "total_amount", { locale: "en-GB" }, "month")).toEqual([
      ["2026-04", "1.00"],
      ["2026-05", "2.00"],
    ]);
  });
});

describe("measures", () => {
  it("are no ids, years or postcodes", () => {
    const data = [1, 2, 3].map((n) => ({
      id: n,
      orderId: n,
      year: 2020 + n,
      built: 1990 + n,
      zip: 10115 + n,
      "Account No.": n,
      pages: n,
    }));
    expect(keysOf(data).filter((key) => /^(total|average)/.test(key))).toEqual(["total_pages", "average_pages"]);
  });

  it("have no total where they are levels", () => {
    const data = [1, 2, 3].map((n) => ({
      date: `2026-01-0${n}`,
      temperature: n,
      rating: n,
      balance: 10 - n,
      growth: `${n}%`,
    }));
    expect(keysOf(data).filter((key) => key.startsWith("total"))).toEqual([]);
    expect(calcs(data).find((fields) => fields.latest_balance)).toMatchObject({
      latest_balance: "7.00",
      latest_date: "2026-01-03",
    });
  });

  it("list the largest records", () => {
    expect(calcs(LEDGER).find((fields) => fields.rank === "largest")).toMatchObject({
      spent: "1205.10",
      date: "2026-02-01",
    });
  });
});
