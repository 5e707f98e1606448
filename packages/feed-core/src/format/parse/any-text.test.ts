import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { FeedError } from "../../errors.js";
import { validate } from "../../validate/validate.js";
import { parse } from "./parse.js";

const stored = (extension: string) =>
  readFileSync(new URL(`../../../../../test/fixtures/feed-0.2.${extension}`, import.meta.url), "utf8");
// Without the style sheet, most damage falls on what is read.
const WHOLE = { md: stored("md"), html: stored("html").replace(/<style>.*?<\/style>/s, "") };

const MARKERS = ["DOC", "META", "CLAIM", "EVIDENCE", "SECTION", "VIEW", "END"].flatMap((kind) => [
  `<!-- FEED:${kind} -->`,
  `<!-- /FEED:${kind} -->`,
]);
const MARKUP = ["<", "<!--", "-->", '"', "`", "\n```\n", "\n\n", "\r", ":", "\n# ", "\n## Findings\n", "<p>", "</td>"];
const VALUES = ["&#0;", "&#32;", "&#xD800;", "&constructor;", "\0", "\u2028", "[E9]", "null", "\n__proto__: 1\n"];
const ATTRIBUTES = [' escaped="true"', ' before="__proto__"', ' evidence=""', ' id="E001"'];

const spliced = fc
  .tuple(fc.constantFrom(WHOLE.md, WHOLE.html), fc.nat(WHOLE.html.length), fc.nat(600))
  .map(([text, from, length]) => text.slice(from % text.length, (from % text.length) + length));
const edit = fc.record({
  at: fc.noBias(fc.nat(1000)),
  cut: fc.oneof({ arbitrary: fc.nat(3), weight: 12 }, { arbitrary: fc.nat(300), weight: 6 }, fc.constant(Infinity)),
  put: fc.oneof(fc.constantFrom("", ...MARKERS), fc.constantFrom(...MARKUP, ...VALUES, ...ATTRIBUTES), spliced),
  shift: fc.nat(20),
});

it.each(["md", "html"] as const)("reads or refuses %s that was changed, cut and spliced anywhere", (format) => {
  const outcomes = new Set<string>();
  fc.assert(
    fc.property(fc.array(edit, { minLength: 1, maxLength: 4 }), (edits) => {
      const text = edits.reduce((old, { at, shift, cut, put }) => {
        const start = Math.floor((old.length * at) / 1000) + shift;
        return old.slice(0, start) + put + old.slice(start + cut);
      }, WHOLE[format]);
      const { errors } = validate(text);
      let doc: ReturnType<typeof parse>;
      try {
        doc = parse(text);
      } catch (error) {
        if (!(error instanceof FeedError)) throw error;
        expect(errors).toContainEqual(expect.objectContaining({ code: error.code, line: error.line }));
        outcomes.add("refused");
        return;
      }
      for (const to of ["md", "html"] as const) expect(parse(doc.render(to)).toJSON()).toEqual(doc.toJSON());
      outcomes.add("read");
    }),
    { seed: 7, numRuns: Number(process.env.RUNS ?? 300) },
  );
  expect(outcomes).toEqual(new Set(["read", "refused"]));
});
