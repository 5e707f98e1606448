import { expect, it } from "vitest";
import { detectPolicyConflicts } from "./conflicts.js";

it.each([
  ["be brief, no length limit", "maxLengthGuidance", ["be brief", "no length limit"]],
  ["be creative and be precise", "temperature", ["be creative", "be precise"]],
  ["keep disclaimers, preset: aggressive", "skipDisclaimers", ["preset: aggressive", "keep disclaimers"]],
  ["must include Fees; never include fees", "extraMustInclude", ["must include Fees", "never include fees"]],
  ["under 900 words, max 100 tokens", "maxTokens", ["under 900 words", "max 100 tokens"]],
])("names the clauses of %j", (text, setting, clauses) => {
  expect(detectPolicyConflicts(text)).toMatchObject([{ setting, clauses }]);
});

it.each([
  "preset: precise, temperature 0.2",
  "be brief, under 100 words",
  "be brief, at most two sentences",
  "be brief, be concise",
])("sees no conflict in %j", (text) => expect(detectPolicyConflicts(text)).toEqual([]));

it("names the settings of a policy that is an object", () => {
  expect(detectPolicyConflicts({ extraMustInclude: ["fees"], extraNeverInclude: ["fees"] })).toMatchObject([
    { clauses: ["extraMustInclude", "extraNeverInclude"] },
  ]);
});
