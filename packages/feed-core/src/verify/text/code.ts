import { type Fence, findFences, wordSet } from "@cip-feed/text";

// A list of the languages that are code, so that a fence with any other mark, or none, is read.
const PROGRAMMING_LANGUAGES =
  wordSet(`asm awk bash bat c c# c++ clojure cmake cobol cpp cs csharp css dart dax dockerfile
  elixir erlang fish fortran fsharp go golang graphql groovy haskell hcl java javascript js jsx julia kotlin kt lisp lua
  makefile matlab mjs mysql objc ocaml perl php plsql postgresql powershell prolog ps1 py python python3 r rb regex rs ruby
  rust scala scheme scss sh shell solidity sql sqlite swift terraform ts tsql tsx typescript vb vba zig zsh`);
const LANGUAGE = /^ *[a-z][a-z+#-]*\d{0,2}\s*$/i;
const AMOUNT = /[$€£¥₹] ?\d[\d,.]*\d|\d ?[€£]|\d%/;
const PUNCTUATION_OF_CODE = /[=;(){}"'#]|\/\/|--/;
const CSV_COMMA = /"[^"\n]*"|,(?! )/g;

/**
 * Blanks the source code of a text and the marks that open and close its fences, and leaves the rest of its fences to
 * be read. The text keeps its length.
 */
export function maskSourceCode(text: string): string {
  let masked = "";
  let at = 0;
  for (const fence of findFences(text, "nested")) {
    const { start, end, body } = fence;
    masked +=
      text.slice(at, start) + readableInfo(text.slice(start, body.start), fence).padStart(body.start - start, "\n");
    masked += readableBody(text.slice(body.start, body.end), fence) + "\n".repeat(end - body.end);
    at = end;
  }
  return masked + text.slice(at);
}

/** What follows a fence's marks, unless it only names a language, or the options of source code such as `{1,3}`. */
function readableInfo(line: string, { margin, run, language }: Fence): string {
  const info = line.slice(margin.length + run.length);
  if (PROGRAMMING_LANGUAGES.has(language)) return AMOUNT.test(info) ? info : "";
  return LANGUAGE.test(info) ? "" : info;
}

function readableBody(body: string, { language, closed }: Fence): string {
  // "900,100" is two cells.
  if (language === "csv") return body.replace(CSV_COMMA, (found) => (found === "," ? "|" : found));
  // A fence that is never closed hides nothing: the rest of the answer would go unchecked.
  if (!closed || !PROGRAMMING_LANGUAGES.has(language)) return body;
  // "Food  $9,999.99" is no code, whatever its fence is called.
  const isData = (line: string): boolean => !PUNCTUATION_OF_CODE.test(line) && AMOUNT.test(line);
  return body.replace(/[^\r\n]+/g, (line) => (isData(line) ? line : "\n".repeat(line.length)));
}
