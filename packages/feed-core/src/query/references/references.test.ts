import { describe, expect, it } from "vitest";
import { FeedDocument } from "../../feed-document.js";
import { EvidenceSession } from "../session/evidence-session.js";
import { checkReference } from "./check-reference.js";
import { receiptOf } from "./receipt.js";
import { resolveReferences } from "./resolve-references.js";

const document = new FeedDocument({ title: "Bank" });
document.addEvidence({
  fields: { total_spent: "1552.1", count: "20", currency: "USD", share: "46.28%", average_kwh: "0.29283" },
  provenance: {
    kind: "head",
    subject: { merchant: ["Corner Bakery"] },
    period: { from: "2026-03-01", to: "2026-03-31" },
    where: [
      { field: "merchant", op: "eq", value: "corner bakery" },
      { field: "date", op: "between", value: ["2026-03-01", "2026-03-31"] },
    ],
    measures: { average_kwh: { op: "average", unit: "kWh" } },
  },
});
document.addEvidence({
  fields: {
    name: "Card",
    balance: "-379.49",
    due: "2026-07-05",
    month: "2026-03",
    year: "2026",
    gravity: "1.025",
    fee: "31.00",
  },
});
document.addEvidence({
  fields: { memo: "{{E001.count}} [E002] | <img src=x>\nnext", dose: "5.4 mg", hint: "{{name}}" },
});
document.addEvidence({
  fields: { text: "A wire costs $25.", source: "terms.md" },
  provenance: { kind: "passage", passage: { source: 1 } },
});
const context = { document, question: "How much did I spend at the bakery?" };

describe("a reference", () => {
  it.each([
    ["You spent ${{E001.total_spent}} in {{ E001.count }} visits.", "You spent $1,552.10 in 20 visits [E001]."],
    ["About ${{round(E001.total_spent)}} [E001].", "About $1,552 [E001]."],
    ["That is {{E001.share}}% or {{E001.share}}!", "That is 46.28% or 46.28% [E001]!"],
    ["It is ${{E002.balance}}. It is -${{E002.balance}}.", "It is -$379.49 [E002]. It is -$379.49 [E002]."],
    ["Take {{E003.dose}} mg, that is {{E003.dose}}.", "Take 5.4 mg, that is 5.4 mg [E003]."],
    ["It is {{E001.average_kwh}} kWh and {{E002.gravity}}.", "It is 0.29 kWh and 1.025 [E001, E002]."],
    ["It is {{E002.fee}}, or {{E002.fee + 1}}.", "It is 31.00, or 32.00 [E002]."],
    ["It is due on {{E002.due}}, for {{E002.month}}.", "It is due on July 5, 2026, for March 2026 [E002]."],
    ["In {{E002.year}}:\n\n- ${{E001.total_spent / 20}}", "In 2026 [E002]:\n\n- $77.61 [E001]"],
    ["| Bakery | ${{E001.total_spent}} | x |", "| Bakery | $1,552.10 [E001] | x |"],
    [
      "Die Summe ist {{E001.total_spent}} $ und am {{E002.due}} fällig.",
      "Die Summe ist 1.552,10 $ und am 5. Juli 2026 fällig [E001, E002].",
    ],
    ["It says {{E003.memo}}", "It says {{E001.count}} \\[E\u2060002\\] \\| \\<img src=x> next [E003]"],
  ])("%s", (written, shown) => {
    const { text, references, problems } = resolveReferences(written, context);
    expect([text, problems]).toEqual([shown, []]);
    expect(references).toHaveLength(written.split("{{").length - 1);
    for (const reference of references) expect(checkReference(text, reference, context).fault).toBeUndefined();
  });

  it("follows the reader's locale", () => {
    const { text } = resolveReferences("It is due on {{E002.due}}.", { ...context, locale: "en-GB" });
    expect(text).toBe("It is due on 5 July 2026 [E002].");
  });

  it("that is a plain number is a typed figure, and braces from the data are text", () => {
    expect(resolveReferences("${{412.87}} for {{name}}", context)).toEqual({
      text: "$412.87 for {{name}}",
      references: [],
      problems: [],
    });
  });

  it.each(["{{E001.missing}}", "{{400 + 12.87}}", "{{E001.count", "{{E001.count}", "{E001.count}", "{{}}"])(
    "%s is a problem",
    (written) => {
      const { text, problems } = resolveReferences(`{{E001.count}} and ${written}`, context);
      expect(problems.map(({ start, end }) => text.slice(start, end))).toEqual([written]);
    },
  );

  it.each([
    ["$1,552.10", "$1,525.10"],
    ["$1,552.10", "$15,521.0"],
    ["-$379.49", " $379.49"],
  ])("fails its check once %s is edited to %s", (before, after) => {
    const { text, references } = resolveReferences("It is ${{E001.total_spent}} or ${{E002.balance}}.", context);
    const faults = references.map(
      (reference) =>
        checkReference(
          text.replace(before, () => after),
          reference,
          context,
        ).fault,
    );
    expect(faults.filter(Boolean)).toHaveLength(1);
  });
});

describe("a receipt", () => {
  const spent = { id: "E001", field: "total_spent" };
  it.each([
    [{ sources: [spent] }, "Money out at Corner Bakery, 1–31 March 2026, 20 rows"],
    [{ sources: [{ id: "E002", field: "balance" }], formula: "abs(E002.balance)" }, "Balance for Card"],
    [{ sources: [{ id: "E004", field: "text" }] }, "“A wire costs $25.” (terms.md)"],
    [
      { sources: [spent], formula: "E001.total_spent / 12" },
      "Worked out as 1552.1 ÷ 12\n1552.1: Money out at Corner Bakery, 1–31 March 2026, 20 rows",
    ],
  ])("of %j", (figure, words) => expect(receiptOf(figure, document)).toBe(words));

  it("names the table where two have the field, and what the rows of a group share", async () => {
    const rows = (fields) => Array.from({ length: 40 }, (_, row) => ({ charge_gbp: 1.25, ...fields(row) }));
    const data = { calls: rows((row) => ({ roaming: row < 4 })), texts: rows(() => ({})) };
    const session = await EvidenceSession.open({ data });
    await session.query({ table: "texts", measures: ["sum(charge_gbp)"] });
    const { rows: groups } = await session.query({ group_by: ["roaming"], measures: ["sum(charge_gbp)"] });
    const of = (field) => receiptOf({ sources: [{ id: groups[1].id, field }] }, session.document);
    expect(of("total_charge_gbp")).toBe("Total charge (GBP) in calls, roaming is true, 4 rows");
    expect(of("count")).toBe("Number of rows in calls, roaming is true");
  });

  it("says once what a query searched for", async () => {
    const session = await EvidenceSession.open({
      data: [
        { shop: "Corner Bakery", loaves: 2 },
        { shop: "Deli", loaves: 1 },
      ],
    });
    await session.query({ where: [{ field: "shop", op: "contains", value: "bakery" }], measures: ["sum(loaves)"] });
    expect(receiptOf({ sources: [{ id: "E001", field: "total_loaves" }] }, session.document)).toBe(
      "Total loaves, shop contains bakery, 1 row",
    );
  });

  it.each([
    ["round((E001.total_spent - 2) / (E001.count * 2), 1)", "(1552.1 − 2) ÷ (20 × 2), rounded"],
    ["E001.total_spent - (E001.count - 1) * 2", "1552.1 − (20 − 1) × 2"],
    ["add_months(E002.due, E001.count - 1)", "2026-07-05 + (20 − 1) months"],
  ])("writes %s out, also where calculate ran it", (formula, words) => {
    const calculation = {
      id: "E009",
      fields: { x: "1" },
      provenance: { kind: "calculation", formulas: { x: formula } },
    };
    const evidence = [...document.evidence, calculation];
    const [first, ...operands] = receiptOf({ sources: [{ id: "E009", field: "x" }] }, { evidence }).split("\n");
    expect(first).toBe(`Worked out as ${words}`);
    expect(operands).toContain("20: Number of rows at Corner Bakery, 1–31 March 2026");
  });

  it("can be written in another language", () => {
    const words = { spent: "Ausgaben", at: "bei", rows: "Buchungen" };
    expect(receiptOf({ sources: [spent] }, document, { locale: "de", words })).toBe(
      "Ausgaben bei Corner Bakery, 1.–31. März 2026, 20 Buchungen",
    );
  });
});
