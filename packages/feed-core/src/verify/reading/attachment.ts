import { type Cue, flatMap } from "@cip-feed/text";
import type { Claim } from "../claim.js";
import type { Block, Field } from "../evidence/model.js";
import { once } from "../memo.js";
import { fieldTermOf } from "../vocabulary.js";
import { areLinked, type Clause, clauseAround, hasCue, type Stretch } from "./clauses.js";
import { isIn, type Mention, type Named } from "./mentions.js";
import type { PeriodMention } from "./periods.js";
import type { Wording } from "./wording.js";

/** The names or periods that a figure is said to be of. */
export interface Attached<T> {
  /** Those of its own clause; in a table, of its cell, its row's label and its column's header. */
  readonly own: readonly T[];
  /** If it has none: those of the clauses before it, or else of its lead-in, its heading or the question. */
  readonly inherited: readonly T[];
  /** All that it might be of. One of these that agrees with the evidence outweighs those that do not. */
  readonly possible: readonly T[];
}

const NOTHING: Attached<never> = { own: [], inherited: [], possible: [] };

/** Works out which of the things that `pick` finds in a text belong to a figure. */
export function attach<T extends Named>(
  claim: Claim,
  pick: (wording: Wording) => readonly T[],
  carriesOver: (item: T, home: Clause) => boolean,
): Attached<T> {
  const { statement, clause, figure } = claim;
  const { wording, header } = statement;
  const isRow = statement.sentence.line.kind === "row";
  const own = header ? pick(header).filter(({ from }) => clauseAround(header, from).cell === clause.cell) : [];
  const loose: T[] = [];
  const possible: T[] = [];
  let earlier: T[] = [];
  for (const item of pick(wording)) {
    const home = clauseAround(wording, item.from);
    if (item.role === "excluded" || (item.role === "baseline" && item.from > figure.from)) continue;
    // In "rent ($800)", the brackets belong to the name before them.
    const isBracketed =
      home.to === clause.from &&
      item.to >= home.to - 1 &&
      wording.tokens[clause.from]?.text === "(" &&
      !wording.cues[clause.to]?.includes("than") &&
      !wording.figures.some(({ kind, from }) => kind === "quantity" && from >= item.to && from < home.to);
    if (home === clause || isBracketed || (isRow && home.cell === 0)) own.push(item);
    else if (item.role === "baseline" || home.turn !== clause.turn) {
      if (home.amounts === 0) possible.push(item);
    } else if (home.amounts === 0) (hasOwnBracket(wording, home) ? possible : loose).push(item);
    else if (wording.allCues.has("respectively")) possible.push(item);
    else if (item.from < figure.from && carriesOver(item, home))
      earlier = [...earlier.filter(({ from }) => from >= home.from), item];
  }
  const near = [...loose, ...earlier];
  const inherited = own.length > 0 ? [] : near.length > 0 ? near : fromContext(claim, pick);
  possible.push(...own, ...loose, ...inherited);
  return possible.length === 0 ? NOTHING : { own, inherited, possible };
}

function fromContext<T extends Named>({ statement }: Claim, pick: (wording: Wording) => readonly T[]): readonly T[] {
  const { wording, above, previous, isOpening, grounds } = statement;
  const isSameSubject = previous && wording.allCues.has("pronoun");
  for (const text of [...(isSameSubject ? [previous] : []), ...above, ...(isOpening ? [grounds.question] : [])]) {
    const items = pick(text).filter(({ role }) => role !== "excluded");
    if (items.length > 0) return items;
  }
  return [];
}

export const subjectsOf = once(
  (claim: Claim): Attached<Mention> =>
    attach(
      claim,
      ({ mentions }) => mentions,
      () => true,
    ),
);

export const periodsOf = once((claim: Claim): Attached<PeriodMention> => {
  // A period frames the rest of its sentence if it comes before the first amount, or if the sentence has no other.
  const { periods, figures } = claim.statement.wording;
  const isFrame = (period: PeriodMention, home: Clause): boolean =>
    (periods.length === 1 && !period.isDay) ||
    !figures.some(({ kind, from }) => kind === "quantity" && from >= home.from && from < period.from) ||
    home.to === claim.clause.from;
  const attached = attach(claim, (text) => text.periods, isFrame);
  // The sentence before is nearer than a lead-in, though it need not be about the same time.
  const before = attached.own.length > 0 ? [] : (claim.statement.previous?.periods ?? []);
  return before.length > 0 && attached.inherited.length > 0
    ? { ...attached, possible: [...attached.possible, ...before] }
    : attached;
});

/** A statement and all the texts that it leans on, the nearest first. */
export const contextOf = once(({ wording, header, above, previous, grounds }: Claim["statement"]): readonly Wording[] =>
  [wording, header, previous, ...above, grounds.question].filter((text) => text !== undefined),
);

/** Whether the statement, what introduces it or the question names what a block is about. */
export function namesBlock({ statement }: Claim, block: Block): boolean {
  if (block.subjectColumns.length === 0) return true;
  return contextOf(statement).some(({ mentions }) => mentions.some((mention) => isIn(mention, block)));
}

/** The stretches of text that describe a figure: its clause, and in a table its row's label and its column's header. */
function descriptionsOf({
  statement: { wording, header, sentence },
  clause,
}: Claim): { text: Wording; clause: Clause }[] {
  if (sentence.line.kind !== "row") return [{ text: wording, clause }];
  const inRow = wording.clauses.filter(({ cell }) => cell === 0 || cell === clause.cell);
  const inHeader = header?.clauses.filter(({ cell }) => cell === clause.cell) ?? [];
  return [
    ...inRow.map((one) => ({ text: wording, clause: one })),
    ...inHeader.map((one) => ({ text: header as Wording, clause: one })),
  ];
}

const cuesOf = once((claim: Claim): readonly Cue[] =>
  flatMap(descriptionsOf(claim), ({ text, clause }) =>
    flatMap(text.cues.slice(clause.from, clause.to), (cues) => cues),
  ),
);

/** Whether the words that describe a figure have one of the cues. */
export function isDescribedAs(claim: Claim, ...cues: Cue[]): boolean {
  const own = cuesOf(claim);
  return cues.some((cue) => own.includes(cue));
}

/** Whether one of the cues describes a figure, or stands where it may: in a clause with no amount, a lead-in or the question. */
export function mayBeDescribedAs(claim: Claim, ...cues: Cue[]): boolean {
  const { wording, above, grounds } = claim.statement;
  return (
    isDescribedAs(claim, ...cues) ||
    wording.clauses.some(
      (clause) => clause.amounts === 0 && clause.from < claim.figure.to + 2 && hasCue(wording, clause, ...cues),
    ) ||
    [...above, grounds.question].some(({ allCues }) => cues.some((cue) => allCues.has(cue)))
  );
}

/** The terms of a stretch of text, as fields are named by them. */
export function fieldTermsIn({ terms }: Wording, { from, to }: Stretch): string[] {
  return terms
    .slice(Math.max(0, from), to)
    .filter((term) => term !== undefined)
    .map(fieldTermOf);
}

/** The words that may say which field a figure is of. */
export interface FieldWords {
  /** Those tied to it: the nouns of "19 transactions", and the subject of "the deductible is $5". */
  readonly tied: ReadonlySet<string>;
  readonly nouns: readonly string[];
  /** All those that describe it. */
  readonly near: ReadonlySet<string>;
}

const MAX_NAME_TOKENS = 3;

export const fieldWordsOf = once((claim: Claim): FieldWords => {
  const { statement, figure, clause } = claim;
  const { wording } = statement;
  const near = flatMap(descriptionsOf(claim), (one) => fieldTermsIn(one.text, one.clause));
  // The "points" of "38 points" is read as a unit, and is a noun too.
  const nouns =
    figure.kind !== "quantity"
      ? []
      : fieldTermsIn(wording, {
          from: figure.from + 1,
          to: endOfName(wording, Math.max(figure.to, figure.partner?.to ?? 0), clause),
        });
  let from = figure.from;
  while (from > clause.from && areLinked(wording, { from: from - 2, to: from - 1 }, figure)) from--;
  const before = fieldTermsIn(wording, { from: startOfName(wording, from, clause), to: figure.from });
  const tied = statement.sentence.line.kind === "row" ? near : [...nouns, ...before];
  return { tied: new Set(tied), nouns, near: new Set(near) };
});

function isNameWord({ terms, tokens, cues, figures }: Wording, at: number): boolean {
  if (terms[at] === undefined || tokens[at]?.kind !== "word") return false;
  const isRelation = cues[at]?.some((cue) => cue === "above" || cue === "below" || cue === "except" || cue === "than");
  return (
    !isRelation && !figures.some(({ kind, from, to }) => from <= at && at < to && (kind !== "date" || to > from + 1))
  );
}

function endOfName(wording: Wording, from: number, clause: Clause): number {
  const start = wording.tokens[from]?.text === "-" ? from + 1 : from;
  let to = start;
  while (to < Math.min(clause.to, start + MAX_NAME_TOKENS) && isNameWord(wording, to)) to++;
  return to;
}

function startOfName(wording: Wording, to: number, clause: Clause): number {
  let from = to;
  while (from > Math.max(clause.from, to - MAX_NAME_TOKENS) && isNameWord(wording, from - 1)) from--;
  // In "19 transactions for $5", the noun is the earlier figure's.
  return wording.figures.some((figure) => figure.kind === "quantity" && figure.to === from) ? to : from;
}

/** Whether all the words of one of a field's names are among the terms. */
export function namesField(terms: ReadonlySet<string>, field: Field): boolean {
  return field.names.some((name) => name.every((term) => terms.has(term)));
}

/** Whether a figure's clause speaks of nothing but the block and its fields, so that it needs a subject from elsewhere. */
export function isBare({ statement: { wording, grounds }, clause }: Claim, block: Block): boolean {
  if (hasCue(wording, clause, "other", "than")) return false;
  for (let at = clause.from; at < clause.to; at++) {
    const term = wording.terms[at];
    if (term === undefined || wording.cues[at]?.length || !isNameWord(wording, at)) continue;
    if (!block.terms.has(term) && !grounds.index.fieldTerms.has(fieldTermOf(term))) return false;
  }
  return true;
}

/** Whether the noun after a figure names a field of the evidence, as that of "three refills" may. */
export function isOfNamedField({ figure, statement: { wording, grounds } }: Claim): boolean {
  const noun = wording.terms[figure.from + (wording.tokens[figure.from + 1]?.text === "-" ? 2 : 1)];
  return noun !== undefined && grounds.index.fieldTerms.has(fieldTermOf(noun));
}

// In "Maths (78), English (66)", English is taken.
function hasOwnBracket(wording: Wording, { to }: Clause): boolean {
  return wording.tokens[to]?.text === "(" && clauseAround(wording, to).amounts > 0;
}
