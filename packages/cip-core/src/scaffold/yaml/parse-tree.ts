import {
  Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  type Node,
  parseAllDocuments,
  type Scalar,
  type YAMLError,
  type YAMLMap,
} from "yaml";
import { CipError } from "../../errors.js";
import type { ProblemList } from "../problem.js";
import { type Entry, type Tree, toText } from "./tree.js";

export const MAX_FILE_BYTES: number = 1024 * 1024;
export const TOO_LARGE = "This is larger than 1 MiB, the limit for a scaffold or domain file. Split or shorten it.";
const MAX_DEPTH = 64;

const QUOTE_IT = 'Check the indentation, and put a text in quotes if it holds ": " or starts with a symbol.';
const SYNTAX_ADVICE: Readonly<Record<string, string>> = {
  TAB_AS_INDENT: "Indent with spaces.",
  BAD_DQ_ESCAPE: "Use single quotes around a text that holds a backslash.",
  RESOURCE_EXHAUSTION: `Nest no more than ${MAX_DEPTH} deep.`,
};

/** Reads YAML text, or an object in its place. Gives nothing where it reports an error. */
export function parseTree(source: unknown, problems: ProblemList): Tree | undefined {
  try {
    return typeof source === "string" ? fromText(source, problems) : fromObject(source, problems);
  } catch (error) {
    if (error instanceof CipError) problems.error(error.code, error.message, error.line);
    else problems.error("invalid_yaml", `This cannot be read as YAML: ${(error as Error).message}.`);
    return undefined;
  }
}

function fromObject(source: unknown, problems: ProblemList): Tree {
  return new TreeBuilder(undefined, problems).build(new Document(source).contents, 0);
}

function fromText(text: string, problems: ProblemList): Tree {
  if (Buffer.byteLength(text) > MAX_FILE_BYTES) throw new CipError("file_too_large", TOO_LARGE, { line: 1 });
  const lines = new LineCounter();
  // The library's own check for repeated keys is quadratic.
  const options = { lineCounter: lines, uniqueKeys: false, prettyErrors: false, merge: false };
  const documents = parseAllDocuments(text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n"), options);
  const [error] = documents.flatMap(({ errors }) => errors);
  if (error) throw syntaxError(error, lines);
  const [first, second] = documents.filter(({ contents }) => !isScalar(contents) || contents.value !== null);
  if (second) {
    const { line } = lines.linePos(second.range[0]);
    throw new CipError(
      "invalid_yaml",
      'A second document starts here. Remove the "---" or give it a file of its own.',
      { line },
    );
  }
  return new TreeBuilder(lines, problems).build(first?.contents, 0);
}

function syntaxError({ code, message, pos }: YAMLError, lines: LineCounter): CipError {
  const advice = SYNTAX_ADVICE[code] ?? QUOTE_IT;
  return new CipError("invalid_yaml", `${message.slice(0, 200)}. ${advice}`, { line: lines.linePos(pos[0]).line });
}

/** Resolves aliases and merges, counting what they would expand to, so that a bomb is refused at its line. */
class TreeBuilder {
  readonly #lines: LineCounter | undefined;
  readonly #problems: ProblemList;
  readonly #anchors = new Map<string, { tree: Tree; size: number }>();
  #size = 0;

  constructor(lines: LineCounter | undefined, problems: ProblemList) {
    this.#lines = lines;
    this.#problems = problems;
  }

  build(node: unknown, depth: number): Tree {
    if (!isNode(node)) return { kind: "scalar", text: "", value: null, line: this.#lines && 1 };
    const line = this.#lineOf(node);
    if (depth > MAX_DEPTH) throw new CipError("invalid_yaml", `This is nested more than ${MAX_DEPTH} deep.`, { line });
    if (isAlias(node)) return this.#resolve(node.source, line);
    const before = this.#size++;
    const tree = this.#content(node, line, depth);
    if (this.#size > 2 * MAX_FILE_BYTES) throw new CipError("file_too_large", TOO_LARGE, { line });
    if (!node.anchor) return tree;
    this.#anchors.set(node.anchor, { tree, size: this.#size - before });
    return { ...tree, anchored: true };
  }

  #content(node: Node, line: number | undefined, depth: number): Tree {
    if (isSeq(node)) return { kind: "list", line, items: node.items.map((item) => this.build(item, depth + 1)) };
    if (isMap(node)) return { kind: "map", line, entries: this.#entries(node, depth) };
    const { value, source, comment, type, tag } = node as Scalar;
    const text = typeof value === "string" ? value : value === null ? "" : (source ?? String(value));
    if (type === "PLAIN" && text && /^[^\s#]/.test(comment ?? "")) {
      this.#problems.warn(
        "text_cut_short",
        `"#" starts a comment, so this reads "${text}". Put the text in quotes.`,
        line,
      );
    }
    if (tag && !tag.startsWith("tag:yaml.org")) {
      throw new CipError("invalid_yaml", `"${tag}" is a YAML tag, and tags are not supported. ${QUOTE_IT}`, { line });
    }
    this.#size += text.length;
    return { kind: "scalar", line, text, value };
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

  #resolve(name: string, line: number | undefined): Tree {
    const anchor = this.#anchors.get(name);
    if (!anchor) {
      const message = `The alias *${name} has no finished anchor before it. Put a text that starts with "*" in quotes.`;
      throw new CipError("invalid_yaml", this.#lines ? message : "The object refers to itself.", { line });
    }
    this.#size += anchor.size;
    if (this.#size <= MAX_FILE_BYTES) return anchor.tree;
    throw new CipError("file_too_large", "The aliases here expand to more than 1 MiB. Use fewer of them.", { line });
  }

  #lineOf(node: Node): number | undefined {
    return this.#lines?.linePos(node.range?.[0] ?? 0).line;
  }
}
