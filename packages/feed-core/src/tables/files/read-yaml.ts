import { toNumeric } from "@cip-feed/text";
import { Composer, CST, type Document, Lexer, Parser, visit } from "yaml";
import { FeedError } from "../../errors.js";
import { MAX_DEPTH, tooDeep, toPlain } from "../shape/plain-data.js";
import { heapLimit } from "./limits.js";
import type { Reading } from "./options.js";

/** Eight MiB of ordinary records have a little fewer. */
const MAX_TOKENS = 2_000_000;
/** The heap that the parser may take for one, as measured on the costliest shapes. */
const BYTES_PER_TOKEN = 1_000;

/** Reads YAML. Several documents in one file are a list of records. */
export function readYaml(text: string, { name }: Reading): unknown {
  // The parser's own test for repeated keys takes quadratic time.
  const documents = new Composer({ merge: true, uniqueKeys: false, logLevel: "error" }).compose(tokensOf(text, name));
  const values = Array.from(documents, (document) => {
    const [error] = document.errors;
    if (!error) return toData(document, name);
    const line = text.slice(0, error.pos[0]).split("\n").length;
    const isPasted = /[:-]\u00a0|^ *\u00a0/.test(text.split("\n", line).at(-1) ?? "");
    const advice = isPasted ? " Replace the no-break spaces in that line with plain ones." : "";
    throw new FeedError("invalid_data", `${name} is not valid YAML at line ${line}: ${error.message}.${advice}`, {
      line,
    });
  });
  const filled = values.filter((value) => value !== null);
  return toPlain(filled.length === 1 ? filled[0] : filled);
}

/** The library reads on through any nesting and any number of faults, until memory runs out. */
function* tokensOf(text: string, name: string): Generator<CST.Token> {
  const parser = new Parser();
  const most = Math.min(MAX_TOKENS, Math.floor(heapLimit() / BYTES_PER_TOKEN));
  let tokens = 0;
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) {
      yield token;
      if (token.type === "error") return;
    }
    // The stack also holds the document and the value that is being read.
    if (parser.stack.length > MAX_DEPTH + 2) throw tooDeep();
    if (lexeme === CST.SCALAR) continue;
    // Spaces and line ends are kept too, but as smaller things.
    tokens += lexeme.trim() ? 1 : 0.1;
    if (tokens <= most) continue;
    const advice = most < MAX_TOKENS ? ", or raise --max-old-space-size in NODE_OPTIONS" : "";
    const message = `${name} has more than the limit of ${most.toLocaleString("en-US")} keys, values and marks for YAML. Save it as JSON or CSV${advice}.`;
    throw new FeedError("data_too_large", message);
  }
  yield* parser.end();
}

function toData(document: Document, name: string): unknown {
  try {
    visit(document, {
      Map: (_, { items }): void => {
        const keys = items.map(({ key }) => String(key));
        if (new Set(keys).size < keys.length) throw new Error("A key is repeated within one mapping");
      },
      Scalar: (_, node): void => {
        if (typeof node.value === "number" && node.source) node.value = exactly(node.value, node.source);
      },
    });
    return document.toJS();
  } catch (cause) {
    throw new FeedError("invalid_data", `${name} is not usable YAML: ${(cause as Error).message}.`, { cause });
  }
}

/** A postcode keeps its leading zero, a long number its digits, and `.nan`, which JSON lacks, its spelling. */
function exactly(value: number, source: string): number | string {
  if (!Number.isFinite(value) || /^0\d+$/.test(source)) return source;
  return /^-?\d+(?:\.\d+)?$/.test(source) ? toNumeric(source) : value;
}
