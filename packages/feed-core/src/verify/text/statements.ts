import type { Citation } from "../report.js";
import { type IdResolver, readCitations } from "./citations.js";
import { maskSourceCode } from "./code.js";
import { maskExempt } from "./exempt.js";
import { type Line, readLines } from "./layout.js";
import { CITATION, fill, maskAddresses, maskInlineCode } from "./mask.js";
import { maskMath } from "./math.js";
import { splitStatements } from "./sentences.js";

/** A sentence, list item or table row, before it is judged. */
export interface Sentence {
  readonly start: number;
  readonly end: number;
  readonly line: Line;
  readonly marks: readonly Citation[];
}

/** An answer, cut into statements. */
export interface AnswerText {
  /** The answer with all that holds no figures overwritten. It has the same length. */
  readonly masked: string;
  readonly sentences: readonly Sentence[];
  readonly citations: readonly Citation[];

  /** It has exempt text and nothing else. */
  readonly allExempt: boolean;
}

const CONTENT = /[^\s*_>#.。()"“”•-]/;

/** Cuts an answer into statements and finds the citations of each. */
export function readStatements(answer: string, resolver: IdResolver, exempt: readonly string[]): AnswerText {
  const written = maskExempt(answer, exempt);
  const prose = maskSourceCode(written);
  const citations = readCitations(maskInlineCode(prose), resolver);
  const masked = maskMath(maskAddresses(fill(prose, citations, CITATION)));
  const sentences: Sentence[] = [];
  let next = 0;
  for (const line of readLines(masked)) {
    for (const { start, end } of line.kind === "paragraph" || line.kind === "item"
      ? splitStatements(masked, line)
      : [line]) {
      const first = next;
      while ((citations[next]?.start ?? end) < end) next++;
      if (CONTENT.test(masked.slice(start, end)))
        sentences.push({ start, end, line, marks: citations.slice(first, next) });
    }
  }
  return { masked, sentences, citations, allExempt: written !== answer && !CONTENT.test(written) };
}
