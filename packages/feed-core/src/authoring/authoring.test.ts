import { describe, expect, it } from "vitest";
import type { FeedWarning } from "../errors.js";
import { validate } from "../validate/validate.js";
import { build } from "./build.js";
import { AUTHORING_PROMPT } from "./prompt.js";
import { FEED_JSON_SCHEMA } from "./schema.js";
import { type TagRequest, tag } from "./tag.js";

const draft = {
  title: "Rent",
  summary: "",
  evidence: [{ id: "E001", type: "data", confidence: "high", fields: [{ key: "rent", value: "$1,450" }], note: "" }],
  claims: [{ id: "C1", text: "The rent is $1,450.", evidence: ["E001"], decision: "" }],
  findings: ["The rent is $1,450 [E001]."],
};
const json = JSON.stringify(draft, null, 2);

describe("build", () => {
  it("takes a value, its text, or a reply with a code fence", () => {
    expect(validate(build(draft))).toEqual({ ok: true, errors: [], warnings: [] });
    for (const text of [json, `\ufeff${json}`, `Here it is:\r\n\`\`\`json\r\n${json}\r\n\`\`\`\r\nAnything else?`]) {
      expect(build(text)).toEqual(build(draft));
    }
  });

  it("takes grounding from the caller alone", () => {
    expect(build({ ...draft, grounding: "open" }).grounding).toBe("strict");
    expect(build(draft, { grounding: "standard", title: "Mine" })).toMatchObject({
      grounding: "standard",
      title: "Mine",
    });
  });

  it("takes fields as an object, with every digit that was written", () => {
    const { evidence } = build(
      '{"title":"x","evidence":[{"fields":{"a":12345678901234567890,"b":1.50,"c":"\\"7","__proto__":true}}]}',
    );
    expect(Object.entries(evidence[0]!.fields)).toEqual([
      ["a", "12345678901234567890"],
      ["b", "1.50"],
      ["c", '"7'],
      ["__proto__", "true"],
    ]);
  });

  it("skips and renames what would not be valid, and says so", () => {
    const warnings: FeedWarning[] = [];
    const fields = ["id", "due date", "due_date"].map((key) => ({ key, value: "x" }));
    const doc = build(
      {
        title: "Mended",
        evidence: [
          { id: "E001", type: "fact", fields },
          { id: "E002", fields: [] },
        ],
        claims: [{ text: "So.", evidence: ["E1", "E002"] }],
        findings: ["One [E001, E002]. Two [E009]."],
      },
      { onWarning: (warning) => warnings.push(warning) },
    );
    expect(Object.keys(doc.evidence[0]!.fields)).toEqual(["record_id", "due_date", "due_date_2"]);
    expect([doc.claims[0]!.evidence, doc.findings]).toEqual([["E001"], ["One [E001]. Two."]]);
    expect(warnings.map(({ code }) => code).join()).toBe(
      "key_renamed,key_renamed,key_renamed,unknown_type,no_fields,missing_evidence,missing_evidence,missing_evidence",
    );
    expect(validate(doc)).toEqual({ ok: true, errors: [], warnings: [] });
  });

  it.each([
    [json.slice(0, 120), /cut short/],
    [json.replace('"Rent",', '"Rent"'), /^Line 3/],
    [{ evidence: [{ fields: { a: [1] } }] }, /evidence\[0\]\.fields\[0\]\.value must be a string, number or boolean/],
    [{ title: "x" }, /evidence must be an array/],
    [null, /the whole must be an object/],
  ])("says what is wrong with bad input", (input, message) => {
    expect(() => build(input)).toThrow(message);
  });
});

it("has a schema in which everything is required and nothing else is allowed", () => {
  const objects: { properties: object; required: string[]; additionalProperties: boolean }[] = [];
  JSON.stringify(FEED_JSON_SCHEMA, (_key, value) => {
    if (value?.type === "object") objects.push(value);
    return value;
  });
  expect(objects).toHaveLength(4);
  for (const { properties, required, additionalProperties } of objects) {
    expect([required, additionalProperties]).toEqual([Object.keys(properties), false]);
    for (const name of required) expect(AUTHORING_PROMPT).toContain(`"${name}"`);
  }
});

describe("tag", () => {
  it("asks with the prompt and schema, and accepts figures that the text holds", async () => {
    const requests: TagRequest[] = [];
    const generate = (request: TagRequest) => (requests.push(request) ? json : "");
    expect(await tag("Rent is $1450 a month.", { generate })).toEqual({
      document: build(draft),
      missingFigures: [],
      warnings: [],
    });
    expect(requests).toMatchObject([
      { system: AUTHORING_PROMPT, prompt: "Rent is $1450 a month.", schema: FEED_JSON_SCHEMA },
    ]);
  });

  it("reports a figure that the text lacks", async () => {
    const { missingFigures, warnings } = await tag("Rent is $1,540 a month.", { generate: () => json });
    expect(missingFigures).toEqual([{ id: "E001", field: "rent", text: "$1,450" }]);
    expect(warnings).toMatchObject([{ code: "figure_not_in_source" }]);
  });

  it("refuses an empty text, an aborted call and a reply that is no document", async () => {
    const generate = () => "I cannot help with that.";
    await expect(tag(" ", { generate })).rejects.toMatchObject({ code: "empty_source" });
    await expect(tag("x", { generate, signal: AbortSignal.abort() })).rejects.toMatchObject({ name: "AbortError" });
    await expect(tag("x", { generate })).rejects.toMatchObject({ code: "invalid_reply" });
  });
});
