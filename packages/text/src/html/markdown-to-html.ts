import { parser, Table } from "@lezer/markdown";

type Node = ReturnType<typeof parser.parse>["topNode"];

/** How Markdown becomes HTML. */
export interface HtmlOptions {
  /** Gives the HTML of a stretch of the source, which it must escape. Stretches are asked for in order. */
  write(start: number, end: number): string;
  /** Whether links work. Raw HTML and images always stay text. */
  readonly links: boolean;
  /** The level of the highest heading. */
  readonly topHeading: number;
}

/** The parser's time grows faster than its input on some texts, so longer ones are shown as they were typed. */
export const LONGEST_FORMATTED = 20_000;

const TAGS: Readonly<Record<string, string>> = {
  Paragraph: "p",
  Emphasis: "em",
  StrongEmphasis: "strong",
  InlineCode: "code",
};
const CONTAINERS: Readonly<Record<string, string>> = { Blockquote: "blockquote", BulletList: "ul", ListItem: "li" };
const SAFE_ADDRESS = /^(?:https?:|mailto:|tel:|[^:]*$)/i;

/** Markdown as HTML that loads and runs nothing. */
export function markdownToHtml(markdown: string, options: HtmlOptions): string {
  const typed = (): string => `<p class="typed">${options.write(0, markdown.length)}</p>`;
  if (markdown.length > LONGEST_FORMATTED) return typed();
  const remove = ["HTMLBlock", "HTMLTag", "Image", "LinkReference", ...(options.links ? [] : ["Link"])];
  try {
    return new HtmlWriter(markdown, options).blocks(parser.configure([Table, { remove }]).parse(markdown).topNode);
  } catch (error) {
    // Deep nesting ends the stack.
    if (error instanceof RangeError) return typed();
    throw error;
  }
}

function childrenOf(node: Node): Node[] {
  const children: Node[] = [];
  for (let child = node.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

class HtmlWriter {
  readonly #source: string;
  readonly #options: HtmlOptions;

  constructor(source: string, options: HtmlOptions) {
    this.#source = source;
    this.#options = options;
  }

  blocks(parent: Node): string {
    return childrenOf(parent)
      .map((child) => this.#node(child))
      .join("");
  }

  #node(node: Node): string {
    const { name, from, to } = node;
    const { write, topHeading } = this.#options;
    const level = /Heading(\d)$/.exec(name)?.[1];
    const tag = level ? `h${Math.min(6, Math.max(topHeading, Number(level)))}` : TAGS[name];
    if (tag) return `<${tag}>${this.#inline(node)}</${tag}>`;
    if (CONTAINERS[name]) return `<${CONTAINERS[name]}>${this.blocks(node)}</${CONTAINERS[name]}>`;
    switch (name) {
      case "OrderedList":
        return `<ol start="${Number.parseInt(this.#text(node), 10)}">${this.blocks(node)}</ol>`;
      case "FencedCode":
      case "CodeBlock":
        return `<pre><code>${node.getChildren("CodeText").reduce((code, line) => code + write(line.from, line.to), "")}</code></pre>`;
      case "Table":
        return this.#table(node);
      case "Link":
      case "Autolink":
        return this.#link(node);
      case "HorizontalRule":
        return "<hr>";
      case "HardBreak":
        return "\n";
      case "Escape":
        return write(from + 1, to);
      case "Entity":
        return this.#text(node);
      default:
        return name.endsWith("Mark") ? "" : write(from, to);
    }
  }

  #text({ from, to }: Node): string {
    return this.#source.slice(from, to);
  }

  #inline(node: Node, from: number = node.from, to: number = node.to): string {
    let html = "";
    let at = from;
    for (const child of this.#markupIn(node).filter((inner) => inner.from >= from && inner.to <= to)) {
      html += this.#options.write(at, child.from) + this.#node(child);
      at = child.to;
    }
    return html + this.#options.write(at, to);
  }

  /** The parser takes any square brackets for a link. Those that are none stay in one piece with the text around them. */
  #markupIn(node: Node): Node[] {
    return childrenOf(node).flatMap((child) => {
      if (/^(?:Link|Autolink)$/.test(child.name)) return this.#addressOf(child) ? child : this.#markupIn(child);
      return /^(?:Link[A-Z]|URL)/.test(child.name) ? [] : child;
    });
  }

  #addressOf(link: Node): string | undefined {
    const url = link.getChildren("URL").at(-1);
    const address = url && this.#text(url).replace(/^<|>$/g, "");
    return address && this.#options.links && SAFE_ADDRESS.test(address) ? address : undefined;
  }

  #link(node: Node): string {
    const [open, close] = node.getChildren("LinkMark");
    const address = this.#addressOf(node) ?? "";
    const href = address.replace(/["<>&\s]/g, (character) =>
      character === "&" ? "&amp;" : encodeURIComponent(character),
    );
    return `<a href="${href}" rel="noreferrer">${this.#inline(node, open?.to, close?.from)}</a>`;
  }

  #table(node: Node): string {
    const rule = node.getChild("TableDelimiter");
    const isRight = (rule ? (this.#text(rule).match(/:?-+:?/g) ?? []) : []).map((dashes) => /^-+:$/.test(dashes));
    const row = (line: Node, tag: string): string => {
      const cells = this.#cells(line).map(
        (cell, index) => `<${tag}${isRight[index] ? ' align="right"' : ""}>${cell}</${tag}>`,
      );
      return `<tr>${cells.join("")}</tr>`;
    };
    const head = node.getChildren("TableHeader").map((line) => row(line, "th"));
    const body = node.getChildren("TableRow").map((line) => row(line, "td"));
    return `<div class="wide" role="group" aria-label="Table" tabindex="0"><table><thead>${head.join("")}</thead><tbody>${body.join("")}</tbody></table></div>`;
  }

  /** An empty cell has no node: it is two bars in a row. */
  #cells(row: Node): string[] {
    return childrenOf(row).flatMap((child) => {
      if (child.name === "TableCell") return this.#inline(child);
      return child.prevSibling?.name === "TableDelimiter" ? "" : [];
    });
  }
}
