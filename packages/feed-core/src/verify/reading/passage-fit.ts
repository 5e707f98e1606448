import type { Reading } from "@cip-feed/text";
import type { Claim, Statement } from "../claim.js";
import type { Block, Fact } from "../evidence/model.js";
import { once } from "../memo.js";
import { digitsOf } from "../support/tolerance.js";
import { contextOf } from "./attachment.js";
import { isTerm } from "./calculations.js";
import { type Stretch, wordsIn } from "./clauses.js";
import type { Wording } from "./wording.js";

/** A sentence is about a few passages at most. */
const MAX_PASSAGES = 6;
/** A word that is in more blocks than this tells none from the others. */
const MAX_SHARING = 1024;
/** A number with this many digits is not in a passage by chance. */
const TELLING_DIGITS = 2;

export function isPassage({ provenance }: Block): boolean {
  return provenance.kind === "passage";
}

/** The distinct words of a whole text. Each of its figures asks for them. */
export const allWordsIn = once((text: Wording): readonly string[] => [...new Set(wordsIn(text))]);

/** The passages with figures that share the most telling words with a statement and its context, the best first. */
export const passagesNamedBy = once((statement: Statement): readonly Block[] =>
  statement.grounds.index.hasPassages ? rankPassages(statement).slice(0, MAX_PASSAGES) : [],
);

function rankPassages(statement: Statement): Block[] {
  const { index } = statement.grounds;
  const { ids } = statement.sentence;
  const own = new Set(allWordsIn(statement.wording));
  const scores = new Map<Block, number>();
  for (const term of new Set(contextOf(statement).flatMap((text) => allWordsIn(text)))) {
    const blocks = index.blocksByTerm.get(term) ?? [];
    if (blocks.length > MAX_SHARING) continue;
    const weight = Math.log(1 + index.blocks.length / blocks.length) * (own.has(term) ? 2 : 1);
    for (const block of blocks) {
      if (!isPassage(block) || (ids.size > 0 && !ids.has(block.evidence.id))) continue;
      const amount = block.facts.find(({ field, figure }) => !field.isFrame && figure.kind === "quantity");
      // All the passages under a heading have its words.
      if (amount) scores.set(block, (scores.get(block) ?? 0) + weight * (isInLabel(block, term) ? 2 : 1));
    }
  }
  // A long sentence shares words with anything, and a row's short label only with what is about it.
  const ranked = [...scores].map(([block, score]) => ({ block, fit: score / Math.log(2 + block.terms.size) }));
  return ranked.sort((a, b) => b.fit - a.fit).map(({ block }) => block);
}

function isInLabel({ labels }: Block, term: string): boolean {
  for (const [{ terms }, column] of labels) if (column === "item" && terms.includes(term)) return true;
  return false;
}

/** 2 where a term is in a fact's clause, or its row's label or column's header; 1 elsewhere in its passage or headings. */
export function closeness({ prose, field, block }: Fact, term: string): number {
  const isNear =
    prose && (field.key === "text" || !isPassage(block))
      ? prose.terms.has(term)
      : field.words.has(term) || isInLabel(block, term);
  return isNear ? 2 : Number(block.terms.has(term));
}

/** The words that say what a figure is of, from the nearest outwards. */
export interface Description {
  /** Those of its clause, and of its column's header. */
  readonly own: readonly string[];
  /** Those of the clauses with no amount. */
  readonly loose: readonly string[];
  /** Those of its lead-in or heading, or of the question that it answers. */
  readonly outer: readonly string[];
}

export function descriptionOf(claim: Claim): Description {
  const { statement, clause, figure } = claim;
  const { wording, above, header, isOpening, grounds } = statement;
  // In "up to $5 million after a $250 deductible", only the noun after each figure is surely its own.
  if (sharesClause(claim))
    return { own: wordsIn(wording, { from: figure.to, to: figure.to + 1 }), loose: [], outer: [] };
  const inHeader = (one: Stretch): string[] => (header ? wordsIn(header, one) : []);
  const column = (header?.clauses.filter(({ cell }) => cell === clause.cell) ?? []).flatMap(inHeader);
  const loose = wording.clauses.filter((one) => one !== clause && one.amounts === 0 && one.turn === clause.turn);
  const isFirst = isOpening && wording.clauses.find(({ amounts }) => amounts > 0) === clause;
  return {
    own: [...wordsIn(wording, clause), ...column],
    loose: loose.flatMap((one) => wordsIn(wording, one)),
    outer: [...above, ...(isFirst ? [grounds.question] : [])].flatMap((text) => allWordsIn(text)),
  };
}

function sharesClause({ statement, clause, figure, targets, per }: Claim): boolean {
  return statement.claims.some(
    (other) =>
      other.clause === clause &&
      other.figure !== figure &&
      other.figure.kind === "quantity" &&
      !other.figure.alternative &&
      other.per === per &&
      other.targets[0]?.unit?.dimension === targets[0]?.unit?.dimension,
  );
}

/** Whether a fact has the figure's number and little else of it, as "3 days" has of "three pets". */
export function isCoincidence(claim: Claim, fact: Fact): boolean {
  const { figure, targets, statement } = claim;
  if (!isPassage(fact.block) || figure.kind !== "quantity" || fact.figure.kind !== "quantity") return false;
  if (targets.every((target) => digitsOf(target) >= TELLING_DIGITS) || isSameRange(claim, fact)) return false;
  const said = targets[0]?.unit;
  const known = fact.readings[0]?.unit;
  // "Twice a day" is neither "two tablets" nor "2 hours".
  const isFrequency = figure.period && (!said || said.dimension === "multiple");
  if (isFrequency && (figure.form === "words" || said) && !fact.figure.period && fact.role !== "value") return true;
  if (!known && fact.prose && !fact.block.provenance.passage?.scale && said?.dimension === "ratio") return true;
  if (figure.form === "words" && !said && known?.dimension === "money") return true;
  const shares = (texts: readonly Wording[], least: number): boolean =>
    texts.some((text) => allWordsIn(text).some((term) => closeness(fact, term) >= least));
  if (!said === !known || fact.role === "value") return !isTerm(claim) && !shares(contextOf(statement), 1);
  const isExact = fact.readings.some(({ value }) => targets.some((target) => target.value === value));
  return !isExact || !shares([statement.wording], 2);
}

/** Whether a fact says how often and a figure does not: "four times a day" is neither "four months" nor an age of 4. */
export function isFrequencyOnly({ figure, per, targets }: Claim, { figure: known, readings, block }: Fact): boolean {
  const isMultiple = ({ unit }: Pick<Reading, "unit">): boolean => unit?.dimension === "multiple";
  if (!isPassage(block) || figure.kind !== "quantity" || known.kind !== "quantity" || !known.period) return false;
  return readings.some(isMultiple) && per === undefined && !targets.some(isMultiple);
}

/** Whether a figure and a fact are ends of ranges whose other ends agree too. */
export function isSameRange({ figure }: Claim, { figure: known }: Fact): boolean {
  const [a, b] = [figure, known].map((one) => (one.kind === "quantity" ? one.partner?.readings[0]?.value : undefined));
  return a !== undefined && a === b;
}
