import { readFileSync } from "node:fs";
import { ConstraintParser, RunPolicy } from "@cip/core";
import { expect, it } from "vitest";

const cases = readFileSync(new URL("cases/policy.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

// A setting that a case leaves out must be unset, and `unrecognized: null` allows any count.
it.each(cases)("reads the policy $text", ({ text, policy, unrecognized }) => {
  const read = ConstraintParser.parse(text);
  const skipDisclaimers = read.policy.skipDisclaimers || undefined;
  expect({ ...read.policy, skipDisclaimers, source: undefined }).toEqual({ ...new RunPolicy(policy) });
  if (unrecognized !== null) expect(read.unrecognized).toHaveLength(unrecognized);
});
