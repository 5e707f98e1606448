import fc from "fast-check";
import { micromark } from "micromark";
import { describe, expect, it } from "vitest";
import { boilerReport, HOSTILE_TEXTS } from "../../../../../test/support/feed-documents.js";
import { FeedDocument } from "../../feed-document.js";
import { parse } from "../parse/parse.js";

const PIECES = [
  ...HOSTILE_TEXTS,
  ...[
    "\n",
    "\n",
    "\n\n",
    "\r\n",
    "\r",
    " ",
    "\t",
    "\0",
    "\x85",
    "\u2028",
    "\ufeff",
    "\ud800",
    "\udc00",
    "\u00a0",
    "😀",
    "万",
  ],
  ...[
    "&",
    "&amp;",
    "&#10;",
    "&lt",
    ";",
    "<",
    ">",
    "-->",
    "--!>",
    "<!--",
    "--",
    '"',
    "'",
    ":",
    "\\n",
    "!",
    "[",
    "]",
    "(",
    "`",
    "|",
    "=",
    "-",
    "*",
  ],
  ...[
    "```",
    "~~~",
    "# ",
    "## ",
    "### ",
    "## Evidence",
    "## Findings",
    "---",
    "> ",
    "- ",
    "- **Decision:** ",
    "Decision:",
    "**TL;DR.** ",
    "TL;DR.",
  ],
  ...[
    "[E001]",
    "**[E001]**",
    "[E001, E002]",
    "[E001]: x",
    "AI INGESTION NOTICE",
    "<!-- FEED:END -->",
    "<!-- /FEED:SECTION -->",
    " · ",
    "<html>",
  ],
  ...[
    "note",
    "id",
    "title",
    "Title",
    "grounding",
    "recorded_answer",
    "__proto__",
    "constructor",
    "7",
    "word",
    'escaped="true"',
  ],
];
const text = fc.oneof(
  { weight: 5, arbitrary: fc.array(fc.constantFrom(...PIECES), { maxLength: 5 }).map((pieces) => pieces.join("")) },
  fc.string({ unit: "binary", maxLength: 8 }),
  fc.string({ maxLength: 12 }),
);
const record = (minLength: number, key = text) =>
  fc.array(fc.tuple(key, text), { minLength, maxLength: 3 }).map(Object.fromEntries);
const place = fc.oneof(
  { weight: 9, arbitrary: fc.constantFrom("claims", "findings", "evidence", "end", "C1", "F1", "F2", "E001", "E002") },
  text,
);

const documents = (sections: fc.Arbitrary<Record<string, string>>) =>
  fc
    .record({
      head: fc.record({
        title: text,
        author: text,
        created: text,
        summary: text,
        grounding: fc.constantFrom("strict" as const, "standard" as const, "open" as const),
        metadata: record(0),
        sections,
        answer: fc.option(
          fc.record({
            text,
            options: fc.record({ question: text, exempt: fc.array(text, { maxLength: 2 }) }),
            claims: fc.constant(["C1"]),
          }),
          { nil: undefined, freq: 2 },
        ),
      }),
      evidence: fc.array(fc.record({ fields: record(1), note: text }), { maxLength: 3 }),
      claims: fc.array(fc.record({ text, decision: text, cites: fc.nat(2) }), { maxLength: 2 }),
      findings: fc.array(text, { maxLength: 3 }),
    })
    .map(({ head, evidence, claims, findings }) => {
      const doc = new FeedDocument(head);
      const ids = evidence.map((block) => doc.addEvidence(block).id);
      for (const { cites, ...claim } of claims) doc.addClaim({ ...claim, evidence: ids.slice(0, cites) });
      for (const finding of findings) doc.addFinding(finding);
      return doc;
    });
const anyDocument = documents(record(0, place));
const runs = { seed: 3, numRuns: Number(process.env.RUNS ?? 400) };

describe.each(["md", "html"] as const)("%s", (format) => {
  it("gives back any document, through a UTF-8 file and with no warning", () => {
    fc.assert(
      fc.property(anyDocument, (doc) => {
        const warnings: unknown[] = [];
        const read = parse(Buffer.from(doc.render(format)).toString(), {
          onWarning: (warning) => warnings.push(warning),
        });
        expect(read).toEqual(doc);
        expect(read.toJSON()).toEqual(doc.toJSON());
        expect(warnings).toEqual([]);
      }),
      runs,
    );
  });

  it("holds no marker but its own, wherever one is searched for", () => {
    fc.assert(
      fc.property(anyDocument, (doc) => {
        const count = (kind: string) =>
          doc.render(format).match(new RegExp(`<!--\\s*/?FEED:${kind}`, "g"))?.length ?? 0;
        expect(["DOC", "END", "META", "CLAIM", "EVIDENCE"].map(count)).toEqual([
          1,
          1,
          2,
          2 * doc.claims.length,
          2 * doc.evidence.length,
        ]);
      }),
      { ...runs, numRuns: runs.numRuns / 4 },
    );
  });
});

describe("Markdown", () => {
  it("turns no text into a tag, link, image or heading, even where raw HTML is allowed", () => {
    fc.assert(
      fc.property(documents(fc.constant({})), (doc) => {
        const html = micromark(doc.render("md"), { allowDangerousHtml: true }).replace(/<!-- \/?FEED:.*?-->/g, "");
        expect(html).not.toMatch(/<(script|img|a|html|!--)[\s>]/);
        expect(html.match(/<h2>/g)?.length ?? 0).toBe(
          [doc.claims, doc.findings, doc.evidence].filter((part) => part.length > 0).length,
        );
      }),
      runs,
    );
  });

  it("keeps to the rules of the Python parser: quoted attributes, and a line for each field", () => {
    fc.assert(
      fc.property(anyDocument, (doc) => {
        const markdown = doc.render("md");
        for (const [, attributes] of markdown.matchAll(/<!-- FEED:[A-Z]+(.*?)-->/gs))
          expect(attributes).toMatch(/^( [a-z]+="[^"\n]*")* $/);
        const bodies = [...markdown.matchAll(/<!-- FEED:EVIDENCE.*?-->\n(.*?)\n<!-- \/FEED:EVIDENCE/gs)];
        // biome-ignore lint/suspicious/noControlCharactersInRegex: these are the line ends of Python's splitlines
        const lines = bodies.map(([, body]) => body!.split(/[\n\r\v\f\x1c-\x1e\x85\u2028\u2029]/).length);
        expect(lines).toEqual(doc.evidence.map(({ fields, note }) => 1 + Object.keys(fields).length + (note ? 1 : 0)));
      }),
      runs,
    );
  });

  it("escapes nothing in ordinary text, and only the block that needs it", () => {
    const doc = boilerReport();
    doc.addEvidence({ fields: { path: "C:\\new", firm: "Smith &amp; Sons", range: "< 5 and > 2", said: '"no"' } });
    expect(doc.render("md")).not.toContain("escaped");
    expect(doc.render("md")).toContain('path: C:\\new\nfirm: Smith &amp; Sons\nrange: < 5 and > 2\nsaid: "no"');
    doc.addEvidence({ fields: { address: "1 High St\nLeeds" } });
    expect(doc.render("md").match(/escaped=/g)).toHaveLength(1);
    expect(doc.render("md")).toContain('escaped="true" -->\n**[E005]**\naddress: 1 High St&#10;Leeds');
  });
});
