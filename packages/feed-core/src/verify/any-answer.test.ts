import fc from "fast-check";
import { expect, it } from "vitest";
import { cite, FeedDocument, stripCitations, verify } from "../index.js";

const PIECES =
  `[E001] [E002] [E999] [C1] [E001–E003] (E002) 【E001】 [ ] ( ) | |---| \` \`\`\` ** " “ ” $ € % - – + . , : ; / 。 Source:
  0 1 2 12 31 100 1,205.10 1.205,10 0.5 1e308 9999999999999999999999 2026 2026-02-30 03/04 12:30 25:61 1/0 ½ 万 億 k M km °C mm/s
  one twenty hundred million half third dozen about over under from to than rose fell total average each per month year March Monday
  p.m. Rent Food P-3 amount said top not if respectively constructor __proto__ toString \u0000 \ud83d \uE000 \uE001`.split(
    /\s+/,
  );
const text = fc
  .array(fc.tuple(fc.constantFrom(...PIECES), fc.constantFrom(" ", " ", " ", "", "\n", "\n\n", "\n- ", ". ")), {
    maxLength: 40,
    size: "max",
  })
  .map((parts) => parts.flat().join(""));

function documentWith(key: string, value: string) {
  const doc = new FeedDocument({ title: "March 2026" });
  doc.addEvidence({ type: "calc", fields: { category: "Rent", amount: "1205.10", share: "92.3%", count: 2 } });
  doc.addEvidence({ fields: { category: "Food", amount: 100, previous_amount: 0, date: "2026-03-04" } });
  doc.addEvidence({ fields: { asset: "P-3", [key.trim() || "note"]: value } });
  doc.addClaim({ text: "Rent is high", evidence: ["E001"] });
  return doc;
}

it("judges any answer on any evidence, with spans that index the answer", () => {
  fc.assert(
    fc.property(text, text, fc.constantFrom(...PIECES), text, (answer, question, key, value) => {
      const doc = documentWith(key, value);
      const report = verify(answer, doc, { question });
      const spans = [...report.findings, ...report.statements, ...report.statements.flatMap(({ figures }) => figures)];
      for (const span of spans) expect(answer.slice(span.start, span.end)).toBe(span.text);
      expect(JSON.stringify(report)).not.toMatch(/undefined|NaN|Infinity/);
      expect(verify(answer, doc, { question })).toEqual(report);
    }),
    { seed: 11, numRuns: 200 },
  );
});

it("adds nothing but citations to any answer", () => {
  const doc = documentWith("vibration", "12.4 mm/s");
  const withoutIds = (answer: string) => answer.replace(/\[E00[123](?:, E00[123])*\]|\s/g, "");
  fc.assert(
    fc.property(text, (answer) => {
      expect(withoutIds(cite(answer, doc))).toBe(withoutIds(answer));
      expect(stripCitations(answer).length).toBeLessThanOrEqual(answer.length);
    }),
    { seed: 11, numRuns: 200 },
  );
});

it("refuses an answer of more statements than a small heap holds", () => {
  expect(() => verify("a\n\n".repeat(250_002), documentWith("a", "b"))).toThrow(/250,000 statements/);
});
