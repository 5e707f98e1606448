import { describe, expect, it } from "vitest";
import { boilerReport } from "../../../../test/support/feed-documents.js";
import { FeedDocument } from "../feed-document.js";
import { validate } from "./validate.js";

const markdown = boilerReport().render("md");
const lineOf = (text: string, needle: string) => text.slice(0, text.indexOf(needle)).split("\n").length;
const codes = (issues: readonly { code: string }[]) => issues.map(({ code }) => code);

describe("validate", () => {
  it("finds nothing in a good document, in any form", () => {
    for (const input of [markdown, boilerReport().render("html"), boilerReport()]) {
      expect(validate(input)).toEqual({ ok: true, errors: [], warnings: [] });
    }
  });

  it.each(["", " \n", "Just some notes.", `\`\`\`\n${markdown}\`\`\``])(
    "gives one error for what is no document",
    (text) => {
      expect(validate(text)).toMatchObject({ ok: false, errors: [{ code: "no_header", line: 1 }], warnings: [] });
    },
  );

  it.each<[string, string | RegExp, string, string]>([
    ["unknown_grounding", 'grounding="strict"', 'grounding="loose"', "loose"],
    ["unknown_version", '"0.2"', '"9"', "version"],
    ["no_notice", /^>.*\n/gm, "", "FEED:DOC"],
    ["no_title", /^(# |title:).*\n/gm, "", "FEED:DOC"],
    ["malformed_id", 'id="E003"', 'id="three"', "three"],
    ["duplicate_id", 'id="E003"', 'id="E001" again', "again"],
    ["unclosed_block", "<!-- /FEED:EVIDENCE -->", "", 'id="E001"'],
    ["unclosed_block", /price:.*/s, "pri", 'id="E003"'],
    ["unclosed_marker", /id="E003".*/s, 'id="E0', 'EVIDENCE id="E0\0'],
    ["mismatched_block", "/FEED:CLAIM -->", "/FEED:META x -->", "META x"],
    ["mismatched_block", "## Findings", "<!-- /FEED:CLAIM stray -->", "stray"],
    ["no_fields", /work:.*\nprice:.*\n/, "", 'id="E003"'],
    ["missing_evidence", 'evidence="E001"', 'evidence="E001,E009"', "E009"],
    ["missing_evidence", "°C [E002]", "°C [E002, E009]", "E009"],
    ["duplicate_header", "<!-- FEED:END -->", '<!-- FEED:DOC grounding="open" -->', '"open"'],
    ["unclosed_fence", "<!-- FEED:END", "```\n<!-- FEED:END", "```"],
    ["invalid_answer", "grounding: strict", "recorded_answer: 7", "recorded"],
  ])("reports the error %s with its line", (code, from, to, needle) => {
    const text = markdown.replace(from, to);
    expect(validate(text).errors).toMatchObject([{ code, line: lineOf(`${text}\0`, needle) }]);
  });

  it.each<[string, string | RegExp, string]>([
    ["unknown_type", 'type="quote"', 'type="hunch"'],
    ["unknown_confidence", '"high"', '"certain"'],
    ["unsupported_claim", / evidence="E001"|(?<=limit\.) \[E001\]/g, ""],
    ["no_claims", /## Claims.*(?=## Evidence)/s, ""],
    ["long_value", "Descaling", "x".repeat(241)],
    ["ignored_line", "work: Descaling", "work Descaling"],
    ["duplicate_key", "work:", "price:"],
    ["unportable_key", "work:", "work done:"],
    ["unportable_key", "work:", "type:"],
    ["head_mismatch", "# Boiler", "# Heater"],
    ["head_mismatch", "grounding: strict", "grounding: open"],
    ["unknown_marker", "## Evidence", "<!-- FEED:CHART -->\n## Evidence"],
    ["no_end", "<!-- FEED:END -->", ""],
    ["figure_mismatch", "reads 214 °C", "reads 241 °C"],
    ["figure_mismatch", "is over its limit", "reads 241 °C"],
  ])("warns of %s", (code, from, to) => {
    expect(validate(markdown.replace(from, to))).toMatchObject({ ok: true, warnings: [{ code }] });
  });

  it("reports all problems at once, in order", () => {
    const text = markdown.replace('"0.2"', '"9"').replace("[E002].", "[E008].").replace('id="E003"', 'id="E001"');
    expect(codes(validate(text).errors)).toEqual(["unknown_version", "missing_evidence", "duplicate_id"]);
  });

  it("gives no lines for a document", () => {
    const doc = new FeedDocument({ title: "Bare" });
    doc.addFinding("See [E001].");
    expect(validate(doc).errors).toEqual([{ code: "missing_evidence", message: expect.stringContaining("E001") }]);
    expect(codes(validate(doc).warnings)).toEqual(["no_evidence"]);
  });

  it("stops at the limits", () => {
    expect(codes(validate("é".repeat(17 * 2 ** 20)).errors)).toEqual(["document_too_large"]);
    expect(validate(markdown + '<!-- FEED:CLAIM id="C1" -->\n'.repeat(20_000)).errors.at(-1)!.code).toBe(
      "too_many_blocks",
    );
    expect(validate(markdown + "<!-- FEED:X ".repeat(60_000)).errors).toHaveLength(50_001);
  });
});
