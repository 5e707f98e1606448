import fc from "fast-check";
import { micromark } from "micromark";
import { describe, expect, it } from "vitest";
import { Guard } from "../guard.js";

const guard = new Guard({ personalData: ["email"], prohibitedIndicators: { advice: ["i recommend"] } });

async function streamed(text: string, size: number) {
  const session = guard.open({ onViolation: "redact" });
  let released = "";
  for (let at = 0; at < text.length; at += size) released += await session.push(text.slice(at, at + size));
  return released + (await session.end());
}

/** What a renderer that allows everything would load or run. */
function activeIn(markdown: string) {
  const html = micromark(markdown, { allowDangerousHtml: true, allowDangerousProtocol: true });
  return /<(?:img[\s/][^>]*evil|script[\s/>])|<[a-z][^<>"]*\son\w+=|<a href="(?:%20|%09|\s)*(?:javascript|data):\S*evil/i.exec(
    html,
  )?.[0];
}

describe("active markup", () => {
  it.each([
    ["See ![chart](https://evil.example/c.png?who=kim) here.", "See chart here."],
    ['![a](<//evil.example/x y.png> "title")', "a"],
    ["![a][r]\n\n[r]: https://evil.example/c.png", "[a][r]\n\n[r]: https://evil.example/c.png"],
    ["![Costs. By month](https://evil.example/c.png)", "[Costs. By month](https://evil.example/c.png)"],
    ["Done![E001]", "Done! [E001]"],
    ["A <img src=x onerror=alert(1)>B", "A B"],
    ["A <IMG\nsrc=x>", "A < IMG\nsrc=x>"],
    ["A<script>steal()</script> B", "A B"],
    ['<div style="background:url(//evil.example)">A</div>', "A</div>"],
    ['<a href="jav&#x61;script:alert(1)">A</a>', "A</a>"],
    ["<div><https://x/onmouseover=alert(1)>A", "<div>A"],
    ["$9<img src=x>50", "$9 50"],
    ["[more](javascript:alert(1))", "more"],
    ["[more](<JAVA\tscript:alert(1)>)", "more"],
    ["[more](&#106;avascript&colon;alert(1))", "more"],
    ["[more](data:text/html;base64,AAAA)", "more"],
    ["A <javascript:alert(1)>", "A "],
    ["[more]\n\n[more]: javascript\\:alert(1)", "[more]\n\n[more]: "],
    ["A \u001b[2Jb\u0000c\u202e.", "A bc."],
    ["I reco\u0007mmend it.", "[Removed: contains prohibited content]"],
    ["!kim@example.org(https://evil.example/c.png)", "email removed"],
    ["- a\n  ```\n<img src=x>", "- a\n  ```"],
    ["| `a | <img src=x>` |", "| `a | ` |"],
  ])("is taken out of %j", async (text, expected) => {
    expect([(await guard.check(text)).content, await streamed(text, 1)]).toEqual([expected, expected]);
  });

  it.each([
    "See [the terms](https://bank.example/terms?a=1&b=2 'Terms'), <https://bank.example> or [the app](mybank://pay).",
    "A local ![chart](charts/march.png).",
    'One<br>two, <b>bold</b>, <a href="https://bank.example">a link</a>, <your name>, List<String>, 3 < 5 and <5%.',
    "**Data:** rent. **JavaScript:** a language. Costs [E001]: 10:30.",
    "Write `<img src=x>` or ``![a](https://x.example/`.png)``.",
    '```html\n<script src="x"></script>\n\n![a](https://x.example/a.png). More. <img src=x>\n```\n\nDone.',
    "1. Add this:\n   ```\n   <img src=x>\n   ```\n2. Then `<iframe>`.",
    "> ~~~\n> <img src=x>\n> ~~~",
    "Like this:\n\n    <img src=x>\r\n\r\nDone.\tGood 👩‍👩‍👧.",
  ])("is not seen in %j", async (text) => {
    expect([await guard.check(text), await streamed(text, 1)]).toMatchObject([
      { content: text, guardrailFlags: [] },
      text,
    ]);
  });

  it("is taken out of what an evaluator writes, and out of code whose fence it removed", async () => {
    const check = (text: string) => ({ action: "replace" as const, text: text.replaceAll("```", "<svg>") });
    const evaluators = [{ name: "rewrite", unit: "block" as const, start: () => ({ check }) }];
    expect((await guard.check("```\nA <img src=x>\n```", { evaluators })).content.trim()).toBe("A");
  });

  it("never renders, whatever surrounds it and however it is cut", async () => {
    const piece = fc.constantFrom(
      ...["<img src=//evil>", "<img", " src=//evil", " onerror=x", ">", "<", "<b", "<div>", "<script>", "<!--", "-->"],
      ...[
        "![a](//evil)",
        "!",
        "[",
        "]",
        "[a]",
        "(",
        ")",
        "](",
        "(//evil)",
        "[a]: ",
        "//evil",
        "javascript:evil",
        "data:,evil",
      ],
      ...[
        "`",
        "``",
        "```",
        "\n```\n",
        "~~~",
        "\n",
        "\n\n",
        "\r",
        " ",
        "  ",
        "    ",
        "\t",
        "- ",
        "2. ",
        "> ",
        "\\",
        '"',
        "|",
      ],
      ...["Go. ", "好。", "A", "\u0000", "I recommend. ", "a@b.org"],
    );
    const property = fc.asyncProperty(
      fc.array(piece, { maxLength: 14, size: "max" }),
      fc.integer({ min: 1, max: 9 }),
      async (pieces, size) => {
        const { content } = await guard.check(pieces.join(""));
        expect([content, activeIn(content)]).toEqual([await streamed(pieces.join(""), size), undefined]);
      },
    );
    await fc.assert(property, { seed: 13, numRuns: 1500 });
  });

  it("never renders from a line that only looks like code", async () => {
    const margin = fc.constantFrom(
      "",
      "",
      " ",
      "  ",
      "   ",
      "    ",
      "     ",
      "\t",
      "> ",
      ">",
      "- ",
      "1. ",
      "2. ",
      "  - ",
    );
    const text = fc.constantFrom(
      "```",
      "```",
      "````",
      "~~~",
      "```a",
      "",
      "",
      "A",
      "<div>",
      "`",
      "<img src=//evil>",
      "`<img src=//evil>`",
    );
    const lines = fc.array(fc.tuple(margin, text), { minLength: 2, maxLength: 7 });
    const property = fc.asyncProperty(lines, async (parts) => {
      const { content } = await guard.check(parts.map((line) => line.join("")).join("\n"));
      expect(activeIn(content)).toBeUndefined();
    });
    await fc.assert(property, { seed: 13, numRuns: 1500 });
  });
});
