import { Composer, CST, isScalar, Lexer, LineCounter, Parser, type YAMLError } from "yaml";
import { CipError } from "../../errors.js";
import { MAX_DEPTH, MAX_FILE_BYTES, MAX_TOKENS, TOO_DEEP, TOO_LARGE, TOO_MANY_TOKENS } from "./limits.js";

/** The one document of a YAML text. */
export interface ParsedText {
  readonly contents: unknown;
  /** The text that the nodes' ranges refer to. */
  readonly text: string;
  readonly lines: LineCounter;
}

export const QUOTE_IT = 'Check the indentation, and put a text in quotes if it holds ": " or starts with a symbol.';
const SYNTAX_ADVICE: Readonly<Record<string, string>> = {
  TAB_AS_INDENT: "Indent with spaces.",
  BAD_DQ_ESCAPE: "Use single quotes around a text that holds a backslash.",
};
/** The start of a line, where text that was copied from a web page has no-break spaces for YAML's own. */
const LINE_SYNTAX = /^(?:[ \u00a0]|-(?=[ \u00a0])){0,200}(?:\w{1,64}:[ \u00a0]{1,200})?/gm;

/** Parses YAML text, and throws its first fault with the line. */
export function parseText(source: string): ParsedText {
  if (new TextEncoder().encode(source).length > MAX_FILE_BYTES)
    throw new CipError("file_too_large", TOO_LARGE, { line: 1 });
  const text = source
    .replace(/^\uFEFF/, "")
    .replace(/\r\n?/g, "\n")
    .replace(LINE_SYNTAX, (syntax) => syntax.replaceAll("\u00a0", " "));
  const lines = new LineCounter();
  const parsed = { contents: undefined as unknown, text, lines };
  // The library's own check for repeated keys is quadratic.
  for (const { errors, contents, range } of new Composer({ uniqueKeys: false }).compose(tokensOf(text, lines))) {
    if (errors[0]) throw syntaxError(errors[0], parsed);
    if (isScalar(contents) && contents.value === null) continue;
    if (parsed.contents) {
      const message = 'A second document starts here. Remove the "---" or give it a file of its own.';
      throw new CipError("invalid_yaml", message, { line: lines.linePos(range[0]).line });
    }
    parsed.contents = contents;
  }
  return parsed;
}

/** The library reads on through any nesting and any number of faults, for which a megabyte can take a gigabyte. */
function* tokensOf(text: string, lines: LineCounter): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);
  let tokens = 0;
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) {
      yield token;
      if (token.type === "error") return;
    }
    // The stack also holds the document and the value that is being read.
    const line = lines.lineStarts.length;
    if (parser.stack.length > MAX_DEPTH + 2) throw new CipError("invalid_yaml", TOO_DEEP, { line });
    if (lexeme !== CST.SCALAR && lexeme.trim() && ++tokens > MAX_TOKENS)
      throw new CipError("file_too_large", TOO_MANY_TOKENS, { line });
  }
  yield* parser.end();
}

function syntaxError({ code, message, pos }: YAMLError, { text, lines }: ParsedText): CipError {
  const problem = text.trimStart().startsWith("```")
    ? "This is a Markdown code block. Remove the lines that start with ```."
    : `${message.slice(0, 200)}. ${SYNTAX_ADVICE[code] ?? QUOTE_IT}`;
  return new CipError("invalid_yaml", problem, { line: lines.linePos(pos[0]).line });
}
