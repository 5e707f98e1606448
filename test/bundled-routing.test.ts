import { readFileSync } from "node:fs";
import { join } from "node:path";
import { CIP, MockProvider } from "@cip/core";
import { expect, it } from "vitest";
import { root } from "./support/workspace.js";

const cases: { text: string; intent: string | null }[] = readFileSync(
  join(root, "examples/routing-cases.jsonl"),
  "utf8",
)
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const open = (domain = "") =>
  CIP.fromDirectory(join(root, "scaffolds", domain), new MockProvider({ replies: ["Noted."] }));
const everything = await open();

it("has example questions for every scaffold, none of them a signal", () => {
  const scaffolds = everything.registry.all();
  const signals = new Set(
    scaffolds.flatMap(({ applicability }) => applicability.intentSignals.map((signal) => signal.toLowerCase())),
  );
  expect(cases.filter(({ text }) => signals.has(text.toLowerCase().replace(/\?$/, "")))).toEqual([]);
  expect(new Set(cases.map(({ intent }) => intent ?? "general_question"))).toEqual(
    new Set(scaffolds.map(({ id }) => id)),
  );
});

it.each(["personal_finance", "health_wellness", "customer_support"])("routes within %s alone", async (domain) => {
  const { engine, registry, config } = await open(domain);
  const own = cases.filter(({ intent }) => intent === null || registry.get(intent));
  const right = own.filter(
    ({ text, intent }) => engine.select({ userInput: text }).id === (intent ?? config.defaultScaffoldId),
  );
  expect(right.length / own.length).toBeGreaterThanOrEqual(0.9);
});

it.each(["", "personal_finance"])("sends the main question to a spending review in scaffolds/%s", async (domain) => {
  const cip = await open(domain);
  expect((await cip.run("where is my money going?")).scaffoldId).toBe("spending_review");
});

it("answers every example question from any data, and raises nothing", async () => {
  for (const { text } of cases) {
    const { response } = await everything.run(text, { dataContext: [{ region: "North", units: 4 }] });
    expect(response.content, text).toMatch(/^Noted\./);
    expect(
      response.guardrailFlags.filter(({ kind }) => kind !== "disclaimer"),
      text,
    ).toEqual([]);
  }
});
