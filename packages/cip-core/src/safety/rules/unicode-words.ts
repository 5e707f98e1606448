import { UNSPACED } from "@cip-feed/text";
import { type CompiledPatterns, type RegexEngine, re2js, type Span, withoutQuoting } from "./regex-engine.js";

// RE2's `\b` and `\w` know only ASCII, and it has no lookaround with which to rebuild them. So a text with other
// letters is spelt out in cells of three characters: a mark, the character, and CELL_END. The mark is an ASCII letter
// where a word starts or ends, and a space elsewhere, so `\b` between two cells holds just where it should. The
// pattern is rewritten to take a whole cell for each character.

const CELL_END = "\u0001";
const WORD_CHARACTERS = String.raw`_\pL\pN\pM`;
const NON_ASCII_LETTER = /(?![\0-\x7f])[\p{L}\p{N}\p{M}]/u;
const WORD_CHARACTER = /[_\p{L}\p{N}\p{M}]/u;
/** In these scripts a word may start or end at any character. */
const STANDS_ALONE = new RegExp(String.raw`[${UNSPACED}\p{sc=Hangul}]`, "u");

/** RE2 syntax that takes no character: groups, flags, repeats, and all anchors but the end of the text. */
const OPERATOR = String.raw`\(\?(?:P?<\w+>|[a-zA-Z-]*[:)])|[()|*+?^]|\{\d+(?:,\d*)?\}|\\[bBA]`;
const CLASS = String.raw`\[\^?\]?(?:\[:\^?\w+:\]|\\.|[^\]\\])*\]`;
const ESCAPE = String.raw`\\(?:[pPx]\{[^}]*\}|[pP].|x..|[0-7]{1,3}|.)`;
const TOKEN = new RegExp(`(${OPERATOR})|${CLASS}|${ESCAPE}|.`, "gsu");

/** Gives an engine a `\b`, `\B`, `\w` and `\W` that know every script. ASCII text is matched as the engine would. */
export function withUnicodeWords(engine: RegexEngine): RegexEngine {
  return (patterns) => {
    const ascii = engine(patterns);
    const affected = patterns.flatMap((pattern, index) => (dependsOnWords(pattern) ? index : []));
    if (affected.length === 0) return ascii;
    let compiled: CompiledPatterns | undefined;
    // Native RE2 has a limit on size, which these longer patterns could pass in the middle of a request.
    const inCells = (): CompiledPatterns =>
      (compiled ??= re2js(affected.map((at) => forCells(patterns[at] as string))));
    return {
      matching(text: string): readonly number[] {
        if (!NON_ASCII_LETTER.test(text)) return ascii.matching(text);
        const others = affected.length < patterns.length ? ascii.matching(text) : [];
        const found = inCells().matching(toCells(text));
        return [...others.filter((index) => !affected.includes(index)), ...found.map((at) => affected[at] as number)];
      },
      *spans(index: number, text: string): Generator<Span> {
        if (!affected.includes(index) || !NON_ASCII_LETTER.test(text)) return yield* ascii.spans(index, text);
        const cells = toCells(text);
        const offsets = offsetsInText(cells);
        for (const { start, end } of inCells().spans(affected.indexOf(index), cells))
          yield { start: offsets[start] as number, end: offsets[end] as number };
      },
    };
  };
}

/** With the flag `m`, `^` and `$` look for line breaks, which cells would hide. */
function dependsOnWords(pattern: string): boolean {
  return /\\[bBwW]/.test(pattern) && !/\(\?[isU]*m/.test(pattern);
}

function forCells(pattern: string): string {
  return withoutQuoting(pattern).replace(TOKEN, (token, operator?: string) => {
    if (operator) return token;
    if (token === "$" || token === "\\z") return "(?:w?$)";
    return `(?:[w ]${withUnicodeClasses(token)}${CELL_END})`;
  });
}

function withUnicodeClasses(token: string): string {
  if (token === "\\w") return `[${WORD_CHARACTERS}]`;
  if (token === "\\W") return `[^${WORD_CHARACTERS}]`;
  return token.replace(/\\./gs, (escaped) => (escaped === "\\w" ? WORD_CHARACTERS : escaped));
}

function toCells(text: string): string {
  let cells = "";
  let previous = " ";
  for (const character of text.replaceAll(CELL_END, " ")) {
    cells += (isBoundary(previous, character) ? "w" : " ") + character + CELL_END;
    previous = character;
  }
  return isBoundary(previous, " ") ? `${cells}w` : cells;
}

function isBoundary(before: string, after: string): boolean {
  const [endsWord, startsWord] = [WORD_CHARACTER.test(before), WORD_CHARACTER.test(after)];
  return endsWord !== startsWord || (startsWord && (STANDS_ALONE.test(before) || STANDS_ALONE.test(after)));
}

/** For each offset in the cells, the offset in the text at which its cell starts. */
function offsetsInText(cells: string): number[] {
  const offsets: number[] = [];
  let offset = 0;
  for (const cell of cells.split(CELL_END)) {
    offsets.push(...Array(cell.length + 1).fill(offset));
    offset += cell.length - 1;
  }
  return offsets;
}
