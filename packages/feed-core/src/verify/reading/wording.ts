import { type Cue, type ReadText, readFigures } from "@cip-feed/text";
import type { EvidenceIndex } from "../evidence/evidence-index.js";
import type { HasMemo } from "../memo.js";
import { termsOf } from "../vocabulary.js";
import { type Clauses, NO_CUES, readClauses } from "./clauses.js";
import { findMentions, isProperName, type Mention } from "./mentions.js";
import { findPeriods, type PeriodMention, type Present } from "./periods.js";

/** A statement or a question, read for its figures and for the words around them. */
export interface Wording extends ReadText, Clauses, HasMemo {
  /** By token. */
  readonly terms: readonly (string | undefined)[];
  readonly allCues: ReadonlySet<Cue>;
  readonly mentions: readonly Mention[];
  readonly periods: readonly PeriodMention[];
}

export function readWording(
  written: string,
  isRow: boolean,
  index: EvidenceIndex,
  present: Present | undefined,
): Wording {
  const read = readFigures(written, index.conventions);
  const { text, tokens, figures, conventions } = read;
  const { cues, clauses, clauseOf } = readClauses(read, isRow);
  const allCues = new Set<Cue>();

  const mentions: readonly Mention[] = [];
  const periods: readonly PeriodMention[] = [];
  const wording = {
    text,
    tokens,
    figures,
    conventions,
    cues,
    clauses,
    clauseOf,
    terms: termsOf(read),
    allCues,
    mentions,
    periods,
    memo: new Map(),
  };
  wording.mentions = findMentions(wording, index);
  // The words of "Best Buy" or "Daily Foods" say nothing about a figure.
  const names = wording.mentions.filter((mention) => isProperName(mention, tokens));
  for (const { from, to } of names) cues.fill(NO_CUES, from, to);
  for (const own of cues) for (const cue of own) allCues.add(cue);
  wording.periods = findPeriods(wording, present).filter(
    (period) => !names.some(({ from, to }) => from <= period.from && period.to <= to),
  );
  return wording;
}
