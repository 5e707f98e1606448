import { expect, it } from "vitest";
import { markdownToHtml } from "./markdown-to-html.js";
import { markedWriter } from "./marks.js";

const html = (text: string, links = true) =>
  markdownToHtml(text, { write: markedWriter(text, []), links, topHeading: 2 });

it.each([
  ["# A **b** _c_ `<d>` \\* &amp;", "<h2> A <strong>b</strong> <em>c</em> <code>&lt;d&gt;</code> * &amp;</h2>"],
  ["3. a\n4. b", '<ol start="3"><li><p>a</p></li><li><p>b</p></li></ol>'],
  ["> a\n\n---\n```js\n<b>\n```", "<blockquote><p>a</p></blockquote><hr><pre><code>&lt;b&gt;</code></pre>"],
  ["[E002][E003] and [x]", "<p>[E002][E003] and [x]</p>"],
  ['[a](https://example.com/?a="&b)', '<p><a href="https://example.com/?a=%22&amp;b" rel="noreferrer">a</a></p>'],
  ["[a](javascript:x) <img src=x>", "<p>[a](javascript:x) &lt;img src=x&gt;</p>"],
  ["[a](java&#115;cript&colon;x)", '<p><a href="java&amp;#115;cript&amp;colon;x" rel="noreferrer">a</a></p>'],
])("%j", (markdown, expected) => expect(html(markdown)).toBe(expected));

it("keeps a table's empty cells and alignment", () => {
  expect(html("| a | b |\n|---|--:|\n| | 2 |")).toContain('<tr><td></td><td align="right">2</td></tr>');
});

it("leaves links as text where they are not wanted", () => {
  expect(html("[a](https://example.com)", false)).toBe("<p>[a](https://example.com)</p>");
});

it("loses no text that is nested deeper than the stack", () => {
  expect(html(`${">".repeat(15_000)} deep`)).toContain("deep");
});
