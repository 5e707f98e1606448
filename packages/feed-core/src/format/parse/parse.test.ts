import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { boilerReport } from "../../../../../test/support/feed-documents.js";
import { FeedError } from "../../errors.js";
import { validate } from "../../validate/validate.js";
import { parse } from "./parse.js";

const doc = boilerReport();
const markdown = doc.render("md");

describe("parse", () => {
  it.each<[string, (text: string) => string]>([
    ["a byte order mark and CRLF", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
    ["single quotes", (text) => text.replace(/="([^"]*)"/g, "='$1'")],
    ["curly quotes", (text) => text.replace(/="([^"]*)"/g, "=“$1”")],
    ["capitals in a value", (text) => text.replace('"high"', '"High"').replace('"strict"', '"STRICT"')],
    ["markers without spaces", (text) => text.replaceAll("<!-- ", "<!--").replaceAll(" -->", "-->")],
    ["trailing spaces", (text) => text.replaceAll("\n", "  \n")],
    ["no-break spaces in headings", (text) => text.replace(/^##.*/gm, (line) => line.replaceAll(" ", "\u00a0"))],
    ["fields as bullets", (text) => text.replace(/^(asset|limit):/gm, "- $1:")],
    ["no blank lines", (text) => text.replace(/\n\n(?=<!--|#)/g, "\n")],
    ["citations in a claim's text alone", (text) => text.replace(' evidence="E001"', "")],
    ["a decision in the marker alone", (text) => text.replace(/- \*\*Decision.*\n/, "")],
    ["title and summary outside META", (text) => text.replace(/^(title|summary):.*\n/gm, "")],
  ])("reads a file with %s as the clean one", (_name, change) => {
    expect(change(markdown)).not.toBe(markdown);
    expect(parse(change(markdown))).toEqual(doc);
  });

  it("keeps references, backslashes, spaced keys and repeated keys of another writer's file", () => {
    const { fields } = parse(markdown.replace("work: Descaling", "work done: A &amp; B&#10;C:\\new\nprice: 3"))
      .evidence[2]!;
    expect(fields).toEqual({ "work done": "A &amp; B&#10;C:\\new", price: "3", price_2: "$1,240.50" });
  });

  it("joins a block's notes, less the empty ones", () => {
    const read = parse(markdown.replace("work: Descaling", "note:\nnote: a\nnote:\nnote: b\nnote: \nwork: Descaling"));
    expect(read.evidence[2]!.note).toBe("a\nb");
  });

  it("takes a marker in a code fence or span for text", () => {
    const example =
      '## How to add a block\n\nEnd with `<!-- FEED:END -->`.\n\n```\n<!-- FEED:EVIDENCE id="E001" -->\n\na: 1\n```';
    const read = parse(markdown.replace("## Evidence", `${example}\n\n## Evidence`));
    expect(read.toJSON()).toEqual({ ...doc.toJSON(), sections: { evidence: example } });
    expect(parse(read.render("md"))).toEqual(read);
  });

  it("keeps what a person added, in its place, through both formats", () => {
    const edited = markdown
      .replace("## Claims", "## Scope\nBoth boilers.\n\n- flue\n- burner\n\n## Claims")
      .replace("## Findings\n\n", "## Findings\n\n### Heat\n\n")
      .replace('<!-- FEED:EVIDENCE id="E003"', 'Prices follow.\n\n<!-- FEED:EVIDENCE id="E003"')
      .replace("<!-- FEED:END", "## Appendix\n\n| a | b |\n|---|---|\n| 1 | 2 |\n\n<!-- FEED:END");
    expect(parse(edited).findings).toEqual(doc.findings);
    expect(parse(parse(edited).render("html")).render("md")).toBe(edited);
  });

  it("reads a page by what it shows", () => {
    const edited = doc
      .render("html")
      .replace(">$1,240.50</td>", ">&euro;99</td>")
      .replace("<!-- FEED:END", "<h2>Contact</h2><p>Room <b>4</b></p><!-- FEED:END");
    expect(parse(edited).evidence[2]!.fields.price).toBe("€99");
    expect(parse(edited).sections).toEqual({ end: "## Contact\n\nRoom 4" });
  });

  it("names the line of what it cannot read", () => {
    const line = markdown.split("\n").findIndex((text) => text.includes('id="E002"')) + 1;
    expect(() => parse(markdown.replace('id="E002"', 'id="E001"'))).toThrow(
      expect.objectContaining({ code: "duplicate_id", line }),
    );
  });

  it("gives a document that can be added to", () => {
    const read = parse(markdown);
    expect(read.addEvidence({ fields: { a: 1 } }).id).toBe("E004");
    expect(() => read.addClaim({ id: "C1", text: "x" })).toThrow(/already/);
  });

  it.each(["md", "html"] as const)(
    "throws only a FeedError for damaged %s, and only where validate finds an error",
    (format) => {
      const whole = boilerReport({ answer: { text: "214 °C [E001]", options: {}, claims: [] } }).render(format);
      const offset = fc.nat(3000).map((back) => Math.max(0, whole.length - back));
      const insert = fc.constantFrom(
        "",
        "<",
        "-->",
        "<!--",
        "\n```\n",
        '"',
        "\n",
        ":",
        "<!-- FEED:CLAIM -->",
        "<!-- /FEED:META -->",
      );
      fc.assert(
        fc.property(offset, fc.nat(200), insert, (at, length, text) => {
          const damaged = whole.slice(0, at) + text + whole.slice(at + length);
          const { ok } = validate(damaged);
          let read: ReturnType<typeof parse>;
          try {
            read = parse(damaged);
          } catch (error) {
            expect([error instanceof FeedError, ok]).toEqual([true, false]);
            return;
          }
          expect(parse(read.render("md"))).toEqual(read);
        }),
        { seed: 5, numRuns: Number(process.env.RUNS ?? 500) },
      );
    },
  );
});
