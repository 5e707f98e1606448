import { describe, expect, it } from "vitest";
import { boilerReport, HOSTILE_TEXTS } from "../../../test/support/feed-documents.js";
import { FeedDocument } from "./feed-document.js";
import { parse } from "./format/parse/parse.js";

const fields = { a: "1" };

describe("FeedDocument", () => {
  it.each<[string, (doc: FeedDocument) => unknown]>([
    ["malformed_id", (doc) => doc.addEvidence({ id: "E12345", fields })],
    ["malformed_id", (doc) => doc.addClaim({ id: "E004", text: "x" })],
    ["duplicate_id", (doc) => doc.addEvidence({ id: "E001", fields })],
    ["duplicate_id", (doc) => doc.addClaim({ id: "C1", text: "x" })],
    ["no_fields", (doc) => doc.addEvidence({ fields: {} })],
    ["missing_evidence", (doc) => doc.addClaim({ text: "x", evidence: ["E009"] })],
    ["unknown_type", (doc) => doc.addEvidence({ type: '" -->' as never, fields })],
    ["invalid_argument", (doc) => doc.addEvidence({ fields: { a: Number.NaN } })],
    ["invalid_argument", (doc) => doc.addEvidence({ fields: { a: {} as never } })],
    ["unknown_format", (doc) => doc.render("pdf" as never)],
    ["unknown_grounding", () => new FeedDocument({ title: "x", grounding: "loose" as never })],
    ["invalid_answer", () => new FeedDocument({ title: "x", answer: { text: "x" } as never })],
  ])("refuses with %s and stays as it was", (code, act) => {
    const doc = boilerReport();
    expect(() => act(doc)).toThrow(expect.objectContaining({ code }));
    expect(doc).toEqual(boilerReport());
  });

  it("answers to the Python library's names", () => {
    const doc = boilerReport();
    expect([doc.toMarkdown(), doc.render("markdown")]).toEqual([doc.render("md"), doc.render("md")]);
    expect(doc.toHtml()).toBe(doc.render("html"));
    expect(FeedDocument.fromMarkdown(doc.toMarkdown())).toEqual(doc);
    doc.addEvidence({ fields: { self: "/orders/1" } });
    expect(doc.validate()).toMatchObject({
      ok: true,
      warnings: expect.arrayContaining([expect.objectContaining({ message: expect.stringContaining("self") })]),
    });
  });

  it.each(["md", "html"] as const)("keeps provenance, gaps and the verifier's version in %s", (format) => {
    const answer = { text: "[gap]", options: {}, claims: [], gaps: [{ start: 0, end: 5 }], checkedBy: "0.2.0" };
    const doc = boilerReport({ answer });
    doc.addEvidence({
      fields,
      provenance: { kind: "group", subject: { name: [...HOSTILE_TEXTS, `'"\\--> &amp; ---`] } },
    });
    expect(parse(doc.render(format))).toEqual(doc);
    expect(doc.answer).toEqual(answer);
  });

  it("gives the next free id", () => {
    const doc = new FeedDocument({ title: "Ids" });
    const add = (id?: string) => doc.addEvidence({ id, fields }).id;
    expect([add(), add("E7"), add(), add("E9999"), add()]).toEqual(["E001", "E7", "E008", "E9999", "E002"]);
  });

  it("keeps every digit of a number, with no exponent", () => {
    const block = boilerReport().addEvidence({
      fields: { a: 1234567.891234, b: 1e21, c: 1.25e-7, d: 2n ** 70n, e: false },
    });
    expect(Object.values(block.fields)).toEqual([
      "1234567.891234",
      `1${"0".repeat(21)}`,
      "0.000000125",
      "1180591620717411303424",
      "false",
    ]);
  });

  it("holds 9,999 blocks and no more", () => {
    const doc = new FeedDocument({ title: "Full" });
    for (let count = 0; count < 9999; count++) doc.addEvidence({ fields });
    expect(() => doc.addEvidence({ fields })).toThrow(expect.objectContaining({ code: "too_many_blocks" }));
  });

  it("writes no file that it could not read", () => {
    const doc = boilerReport({ summary: "x".repeat(17 * 2 ** 20) });
    expect(() => doc.render("md")).toThrow(expect.objectContaining({ code: "document_too_large" }));
  });
});
