import { CUES, type Cue, phraseAt, type ReadText, readFigures } from "@cip-feed/text";
import type { EvidenceIndex } from "../facts/evidence-index.js";
import { termsOf } from "../facts/terms.js";
import { CITATION } from "../text/mask.js";
import { findMentions, type Mention } from "./mentions.js";

/** A statement, or a piece of a very long one, read for its figures and the words around them. */
export interface Passage extends ReadText {
  /** Where its text starts in the answer. */
  readonly offset: number;
  readonly terms: readonly (string | undefined)[];
  /** The cues of each token. Those inside a figure have none. */
  readonly cues: readonly (readonly Cue[])[];
  readonly allCues: ReadonlySet<Cue>;
  /** The clause that each token is in. In a table row, a cell is a clause. */
  readonly clauses: readonly number[];
  readonly mentions: readonly Mention[];
}

const NO_CUES: readonly Cue[] = [];

/** Reads a stretch of the masked answer. */
export function readPassage(text: string, offset: number, isRow: boolean, index: EvidenceIndex): Passage {
  const read = readFigures(text, index.conventions);
  const terms = termsOf(read);
  const cues = cuesOf(read);
  const allCues = new Set<Cue>();
  const clauses: number[] = [];
  let clause = 0;
  for (const { text } of read.tokens) {
    const own = cues[clauses.length] ?? NO_CUES;
    if (own.length > 0) for (const cue of own) allCues.add(cue);
    const breaks = isRow
      ? text === "|" && clauses.length > 0
      : text[0] === CITATION || (own.length > 0 && (own.includes("clause") || own.includes("turn")));
    if (breaks) clause++;
    clauses.push(clause);
  }
  const { tokens, figures, conventions } = read;
  const mentions = findMentions({ tokens, figures, terms, cues }, index);
  return { text: read.text, tokens, figures, conventions, offset, terms, cues, allCues, clauses, mentions };
}

function cuesOf({ tokens, figures }: ReadText): (readonly Cue[])[] {
  const cues = new Array<readonly Cue[]>(tokens.length).fill(NO_CUES);
  for (let at = 0; at < tokens.length; ) {
    const match = phraseAt(CUES, tokens, at);
    if (match) cues.fill(match.values, at, match.next);
    at = match?.next ?? at + 1;
  }
  for (const figure of figures) {
    cues.fill(NO_CUES, figure.from, figure.to);
    if (
      figure.kind === "quantity" &&
      figure.partner?.from === figure.to + 1 &&
      /^[aà]$/.test(tokens[figure.to]?.lower ?? "") &&
      /^d[ae]$/.test(tokens[figure.from - 1]?.lower ?? "")
    ) {
      // "De" and "a" are "from" and "to" only around two figures.
      [cues[figure.from - 1], cues[figure.to]] = [["from"], ["to"]];
    }
    // The dash of a range parts no clauses.
    if (figure.kind === "quantity" && figure.partner?.from === figure.to + 1 && tokens[figure.to]?.text === "–")
      cues[figure.to] = NO_CUES;
  }
  return cues;
}

/** Whether any token from `from` up to `to` has one of the cues. */
export function hasCue({ cues }: Pick<Passage, "cues">, from: number, to: number, ...wanted: Cue[]): boolean {
  for (let at = Math.max(0, from); at < Math.min(to, cues.length); at++) {
    const own = cues[at] ?? NO_CUES;
    if (own.length > 0) for (const cue of wanted) if (own.includes(cue)) return true;
  }
  return false;
}

/** The tokens `[from, to)` of the clause that a token is in. */
export function clauseAround({ clauses }: Passage, at: number): [number, number] {
  const clause = clauses[at] ?? 0;
  return [clauses.indexOf(clause), clauses.lastIndexOf(clause) + 1];
}

/** Whether all the tokens from `from` up to `to` are among `words`. */
export function onlyWords({ tokens }: Passage, from: number, to: number, words: ReadonlySet<string>): boolean {
  for (let at = from; at < to; at++) if (!words.has(tokens[at]?.lower ?? "")) return false;
  return true;
}
