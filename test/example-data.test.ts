import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { evidenceFromData, type FeedWarning, validate } from "@feed/core";
import { readData } from "@feed/core/node";
import { describe, expect, it } from "vitest";

const pathOf = (name: string) => fileURLToPath(new URL(`../examples/data/${name}`, import.meta.url));

/** The blocks of an example, which must be read without a warning and give a valid document. */
async function blocksOf(name: string) {
  const warnings: FeedWarning[] = [];
  const onWarning = (warning: FeedWarning) => warnings.push(warning);
  const doc = evidenceFromData(await readData(pathOf(name), { onWarning }), { onWarning });
  expect(warnings).toEqual([]);
  expect(validate(doc.render("md")).errors).toEqual([]);
  return doc.evidence.map(({ fields }) => fields);
}

const totalled = (blocks: object[]) =>
  [...new Set(blocks.flatMap(Object.keys))].filter((key) => key.startsWith("total"));

describe("the example data", () => {
  it("gives the statement's spending in every category", async () => {
    const cents = new Map<string, number>();
    for (const [, category, amount] of readFileSync(pathOf("transactions.csv"), "utf8").matchAll(
      /,(\w+),-([\d.]+),/g,
    )) {
      cents.set(category!, (cents.get(category!) ?? 0) + Number(amount!.replace(".", "")));
    }
    const expected = [...cents]
      .sort((a, b) => b[1] - a[1])
      .map(([category, sum]) => ({ category, total_spent: (sum / 100).toFixed(2) }));
    expect(expected).toHaveLength(12);
    expect((await blocksOf("transactions.csv")).slice(1, 13)).toMatchObject(expected);
  });

  it("summarises each lab test by itself, and totals none", async () => {
    const blocks = await blocksOf("lab-results.csv");
    expect(blocks[1]).toMatchObject({ test: "Glucose", latest_value: "94", highest_value: "104", unit: "mg/dL" });
    expect(totalled(blocks)).toEqual([]);
  });

  it("totals a catalogue's stock, but not its prices, ratings or weights", async () => {
    const blocks = await blocksOf("products.yaml");
    expect(blocks[1]).toMatchObject({ category: "Cooking", total_stock: "177", average_price: "36.47 EUR" });
    expect(totalled(blocks)).toEqual(["total_stock"]);
  });

  it("counts tickets by category and status", async () => {
    const blocks = await blocksOf("support-tickets.jsonl");
    expect(blocks.find(({ share }) => share)).toMatchObject({ category: "Delivery", count: "13" });
    expect(blocks).toContainEqual({ status: "open", count: "9", share: "25%" });
    expect(totalled(blocks)).toEqual([]);
  });

  it("ties each item of a nested reply to its order", async () => {
    const blocks = await blocksOf("orders-api.json");
    expect(blocks[0]).toMatchObject({ total_amount: "1764.70", currency: "EUR", section: "data > account > orders" });
    expect(blocks).toContainEqual(
      expect.objectContaining({ product_name: "Tumbler mug", quantity: "6", part_of: "ORD-5077" }),
    );
  });
});
