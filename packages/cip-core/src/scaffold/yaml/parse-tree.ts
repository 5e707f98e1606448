import { Document, isAlias, isMap, isNode, isSeq, type Node, type Scalar, type YAMLMap } from "yaml";
import { CipError } from "../../errors.js";
import type { ProblemList } from "../problem.js";
import { MAX_DEPTH, MAX_FILE_BYTES, TOO_DEEP, TOO_LARGE } from "./limits.js";
import { type ParsedText, parseText, QUOTE_IT } from "./parse-text.js";
import { type Entry, type ScalarTree, type Tree, toText } from "./tree.js";

/** A word processor's quotes, which YAML takes for part of the text. */
const CURLY_QUOTED = /^“([^“”]*)”$|^‘([^‘’]*)’$/;

/** Reads YAML text, or an object in its place. Gives nothing where it cannot be read. */
export function parseTree(source: unknown, problems: ProblemList): Tree | undefined {
  try {
    const parsed = typeof source === "string" ? parseText(source) : undefined;
    return new TreeBuilder(parsed, problems).build((parsed ?? new Document(source)).contents, 0);
  } catch (error) {
    if (error instanceof CipError) problems.error(error.code, error.message, error.line);
    else problems.error("invalid_yaml", `This cannot be read as YAML: ${(error as Error).message}.`);
    return undefined;
  }
}

/** Resolves aliases and merges, counting what they would expand to, so that a bomb is refused at its line. */
class TreeBuilder {
  /** Unset for an object, which has no lines. */
  readonly #source: ParsedText | undefined;
  readonly #problems: ProblemList;
  readonly #anchors = new Map<string, { tree: Tree; size: number; height: number }>();
  #size = 0;
  /** The greatest depth within the node that is being built. */
  #deepest = 0;

  constructor(source: ParsedText | undefined, problems: ProblemList) {
    this.#source = source;
    this.#problems = problems;
  }

  build(node: unknown, depth: number): Tree {
    if (!isNode(node)) return { kind: "scalar", text: "", value: null, line: this.#source && 1 };
    const line = this.#source?.lines.linePos(node.range?.[0] ?? 0).line;
    if (isAlias(node)) return this.#resolve(node.source, line, depth);
    const [sizeBefore, deepestBefore] = [this.#size++, this.#deepest];
    this.#deepest = 0;
    this.#reach(depth, line);
    const tree = this.#content(node, line, depth);
    if (this.#size > 2 * MAX_FILE_BYTES) throw new CipError("file_too_large", TOO_LARGE, { line });
    if (node.anchor)
      this.#anchors.set(node.anchor, { tree, size: this.#size - sizeBefore, height: this.#deepest - depth });
    this.#reach(deepestBefore, line);
    // An object gets anchors only because it uses a value twice.
    return node.anchor && this.#source ? { ...tree, anchored: true } : tree;
  }

  #reach(depth: number, line: number | undefined): void {
    if (depth > MAX_DEPTH) throw new CipError("invalid_yaml", TOO_DEEP, { line });
    this.#deepest = Math.max(this.#deepest, depth);
  }

  #content(node: Node, line: number | undefined, depth: number): Tree {
    if (isSeq(node)) return { kind: "list", line, items: node.items.map((item) => this.build(item, depth + 1)) };
    if (isMap(node)) return { kind: "map", line, entries: this.#entries(node, depth) };
    return this.#scalar(node as Scalar, line);
  }

  #scalar(node: Scalar, line: number | undefined): ScalarTree {
    const { value, source, type, tag } = node;
    if (tag && !tag.startsWith("tag:yaml.org")) {
      throw new CipError("invalid_yaml", `"${tag}" is a YAML tag, and tags are not supported. ${QUOTE_IT}`, { line });
    }
    const text = typeof value === "string" ? value : value === null ? "" : (source ?? String(value));
    this.#size += text.length;
    if (type !== "PLAIN") return { kind: "scalar", line, text, value };
    this.#warnOfSurprises(node, text, line);
    return { kind: "scalar", line, text: text.replace(CURLY_QUOTED, "$1$2"), value };
  }

  /** Text without quotes can be valid YAML, and still not what its author sees. */
  #warnOfSurprises({ comment, range }: Scalar, text: string, line: number | undefined): void {
    const reads = `so this reads "${text.slice(0, 80)}"`;
    if (
      text &&
      /^[^\s#]/.test(comment ?? "") &&
      /^[ \t]+#/.test(this.#source?.text.slice(range?.[1], range?.[2]) ?? "")
    )
      this.#problems.warn("text_cut_short", `"#" starts a comment, ${reads}. Put the text in quotes.`, line);
    if (/\n +- /.test(this.#source?.text.slice(range?.[0], range?.[1]) ?? ""))
      this.#problems.warn("joined_items", `The next "-" is indented further, ${reads}. Line the items up.`, line);
  }

  #entries(map: YAMLMap, depth: number): Entry[] {
    const entries = new Map<string, Entry>();
    const merged: Tree[] = [];
    for (const pair of map.items) {
      const name = this.build(pair.key, depth + 1);
      const entry = { key: toText(name), line: name.line, value: this.build(pair.value, depth + 1) };
      if (entries.has(entry.key)) {
        this.#problems.error(
          "duplicate_key",
          `"${entry.key}" is given twice, so one would be lost. Join the two.`,
          entry.line,
        );
      }
      if (entry.key === "<<") merged.push(entry.value);
      else entries.set(entry.key, entry);
    }
    for (const base of merged.flatMap((tree) => (tree.kind === "list" ? tree.items : tree))) {
      if (base.kind !== "map") throw new CipError("invalid_yaml", '"<<" merges mappings only.', { line: base.line });
      for (const entry of base.entries) if (!entries.has(entry.key)) entries.set(entry.key, entry);
    }
    return [...entries.values()];
  }

  #resolve(name: string, line: number | undefined, depth: number): Tree {
    const anchor = this.#anchors.get(name);
    if (!anchor) {
      const message = `The alias *${name} has no finished anchor before it. Put a text that starts with "*" in quotes.`;
      throw new CipError("invalid_yaml", this.#source ? message : "The object refers to itself.", { line });
    }
    this.#reach(depth + anchor.height, line);
    this.#size += anchor.size;
    if (this.#size <= MAX_FILE_BYTES) return anchor.tree;
    throw new CipError("file_too_large", "The aliases here expand to more than 1 MiB. Use fewer of them.", { line });
  }
}
