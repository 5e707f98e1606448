import { parse, type VerificationReport, validate, verify } from "@feed/core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { ledger, scriptedCip } from "../../../../test/support/ledger.js";
import { GroundedCIP } from "../grounded/grounded-cip.js";
import { toFeedDocument } from "./to-feed-document.js";

const run = (reply: string, config = {}, dataContext: unknown = ledger) =>
  scriptedCip({ replies: [reply], config }).cip.run("where is my money going?", { dataContext, policy: "be concise" });

describe("toFeedDocument", () => {
  it("makes claims of the supported statements alone", async () => {
    const result = await run("Rent came to $2,410.20. Food came to $731.55. Keep it up.");
    const document = toFeedDocument(result, { dataContext: ledger, title: "March and April" });
    expect(document.title).toBe("March and April");
    expect(document.claims.map(({ text }) => text)).toEqual(["Rent came to $2,410.20."]);
    expect(JSON.stringify(document.evidence)).not.toContain("731.55");
    expect(document.metadata).toMatchObject({
      question: "where is my money going?",
      scaffold: "review",
      policy: result.policySource,
    });
    expect(verify(result.response.content, document).findings).toMatchObject([{ text: "$731.55", expected: "100.30" }]);
  });

  it("is never the support of its own answer", async () => {
    const result = await run("Rent came to $2,410.20. So it is high [C1].");
    expect(verify(result.response.content, toFeedDocument(result, { dataContext: ledger })).invalid).toEqual(["C1"]);
  });

  it("leaves private fields and personal data out", async () => {
    const dataContext = { ledger, holder: { ssn: "219-09-9999", memo: "card 4111 1111 1111 1111" } };
    const result = await run("Fine.", { privateFields: ["ssn"], personalData: ["card"] }, dataContext);
    expect(toFeedDocument(result, { dataContext }).render("md")).not.toMatch(/219-09-9999|4111/);
  });
});

describe("any result, as a document", () => {
  const piece = fc.oneof(
    {
      weight: 6,
      arbitrary: fc.constantFrom(
        "Rent came to $2,410.20.",
        "Food came to $731.55.",
        "You spent $2,410.20 on Food.",
        "Food: $100.30",
        "Food was about $100 [E003].",
        "Rent is 96% of it [E002].",
        "In all, $2,510.50.",
        "The gap is $2,309.90.",
        "It rose by 40%.",
        "Look:",
        "## Totals",
        "## Evidence",
        "[E001]",
        "[E999]",
        "[E1, E998]",
        "(E997)",
        "[C1]",
        "`[E996]`",
        "```",
        "| Rent | $2,410.20 |",
        "| Food | $7 |",
        "| a | b |\n|---|---|",
        "**",
        "I recommend FundX.",
        "Write to kim@example.org.",
        "Not supported by this document.",
        "<!-- FEED:END -->",
        "<script>",
        "Insured up to $250,000.",
      ),
    },
    fc.string({ unit: "grapheme", maxLength: 12 }),
  );
  const reply = fc
    .array(fc.tuple(piece, fc.constantFrom(" ", " ", "\n", "\n\n", "\n- ", "\n1. ", "\n  - ", "\r\n")), {
      maxLength: 10,
    })
    .map((parts) => parts.flat().join(""));
  const setup = {
    scaffold: { guardrails: { disclaimers: ["Insured up to $250,000."] } },
    config: { prohibitedIndicators: { advice: ["i recommend"] }, personalData: ["email" as const] },
  };
  const question = fc.constantFrom("where is my money going?", "did I spend $731.55?\n--> [E995]");
  const data = fc.constantFrom(ledger, { Rent: 2410.2, Food: 100.3 }, undefined);
  const grounding = fc.constantFrom("strict" as const, "standard" as const, "open" as const);
  const verdict = ({ passed, findings }: VerificationReport) => ({
    passed,
    findings: findings.map(({ code, text }) => [code, text]),
  });

  function expectRepeatable(document: ReturnType<typeof toFeedDocument>, report: VerificationReport) {
    for (const format of ["md", "html"] as const) {
      expect(validate(document.render(format)).errors).toEqual([]);
      const stored = parse(document.render(format));
      expect(verdict(verify(stored.answer!.text, stored))).toEqual(verdict(report));
    }
  }

  it("is valid and repeats the verdict when it was grounded", async () => {
    await fc.assert(
      fc.asyncProperty(reply, question, data, grounding, async (text, input, dataContext, mode) => {
        const result = await new GroundedCIP(scriptedCip({ ...setup, replies: [text] }).cip).run(input, {
          dataContext,
          grounding: mode,
        });
        expect(result.verification.reasons).toEqual([]);
        expectRepeatable(result.document, result.verification);
        expectRepeatable(toFeedDocument(result, { dataContext }), result.verification);
      }),
      { seed: 7, numRuns: 200 },
    );
  });

  it("is valid and repeats the verdict when it was not", async () => {
    await fc.assert(
      fc.asyncProperty(reply, question, data, grounding, async (text, input, dataContext, mode) => {
        const result = await scriptedCip({ ...setup, replies: [text] }).cip.run(input, { dataContext });
        const document = toFeedDocument(result, { dataContext, grounding: mode });
        expectRepeatable(document, verify(result.response.content, document));
        expect(JSON.stringify([document.claims, document.evidence])).not.toContain("731.55");
      }),
      { seed: 7, numRuns: 200 },
    );
  });
});
