import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { describe, expect, it } from "vitest";
import { FeedDocument } from "../../index.js";
import { verifyByRules } from "../verify.js";
import { RULES } from "./index.js";
import type { Examples, Rule } from "./rule.js";

function check({ evidence, options }: Examples, answer: string, rules: readonly Rule[]) {
  const doc = new FeedDocument({ title: "Example" });
  for (const block of evidence)
    doc.addEvidence(typeof block.fields === "object" ? (block as never) : { fields: block as never });
  return verifyByRules(answer, doc, { requireCitations: false, ...options }, rules);
}

describe.each(RULES.map((rule) => [rule.name, rule] as const))("the rule %s", (name, rule) => {
  const all = (kind: "valid" | "invalid") =>
    rule.examples.flatMap((examples) => examples[kind].map((answer) => [answer, examples] as const));

  it.each(all("valid"))("lets through %j", (answer, examples) => {
    expect(check(examples, answer, RULES).findings.map(({ message }) => message)).toEqual([]);
  });

  it.each(all("invalid"))("objects to %j", (answer, examples) => {
    const { findings } = check(examples, answer, RULES);
    expect(
      [...new Set(findings.map((finding) => finding.rule))],
      findings.map(({ message }) => message).join(" "),
    ).toEqual([name]);
  });

  it("is needed: without it, no rule objects to one of its examples", () => {
    const others = RULES.filter((other) => other !== rule);
    const outcomes = all("invalid").map(([answer, examples]) =>
      check(examples, answer, others).statements.flatMap(({ figures }) => figures.map(({ outcome }) => outcome)),
    );
    expect(outcomes.some((own) => !own.includes("contradicted"))).toBe(true);
  });
});

it("lists the rules in the docs (run with -u to write them)", async () => {
  const page = fileURLToPath(new URL("../../../../../docs/verifier.md", import.meta.url));
  const cells = [["Rule", "Objects to"], ...RULES.map(({ name, objectsTo }) => [`\`${name}\``, objectsTo])];
  // Padded as the formatter pads a table.
  const widths = [0, 1].map((column) => Math.max(...cells.map((row) => row[column]!.length)));
  const ruler = widths.map((width) => "-".repeat(width));
  const rows = cells
    .toSpliced(1, 0, ruler)
    .map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column]!)).join(" | ")} |\n`)
    .join("");
  const table = /^\| Rule +\| Objects to.*\n(?:\|.*\n)*/m;
  const text = readFileSync(page, "utf8");
  expect(text).toMatch(table);
  await expect(text.replace(table, () => rows)).toMatchFileSnapshot(page);
});
