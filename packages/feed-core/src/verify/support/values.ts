import { flatMap } from "@cip-feed/text";
import type { Claim } from "../claim.js";
import { contains, type Days, dateOf, lengthOf, partsOf } from "../days.js";
import type { EvidenceIndex } from "../evidence/evidence-index.js";
import type { Block, Fact } from "../evidence/model.js";
import { once } from "../memo.js";
import { contextOf } from "../reading/attachment.js";
import { isPassage, passagesNamedBy } from "../reading/passage-fit.js";
import type { PeriodMention } from "../reading/periods.js";
import { matches, type Said } from "./match.js";

/** More facts or blocks than this are not told apart by a sentence, and looking at them all would make cost quadratic. */
export const MAX_CANDIDATES = 64;
/** Only this many of the blocks with one name, or of one result, are looked through for the same reason. */
export const MAX_BLOCKS = 1024;

/** The facts of some blocks that a figure states. */
export function factsIn(blocks: readonly Block[], said: Said): Fact[] {
  const found: Fact[] = [];
  for (const { facts } of blocks) for (const fact of facts) if (matches(said, fact)) found.push(fact);
  return found;
}

/** The facts of the whole evidence that a figure states, among the blocks that `accepts` lets through. */
export function factsAnywhere({ lookup }: EvidenceIndex, said: Said, accepts?: (block: Block) => boolean): Fact[] {
  const shelves = lookup.like(said.figure);
  for (const { low, high, unit, value } of said.targets) {
    shelves.push(...lookup.near({ low, high }));
    if (!unit || (unit.factor === 1 && !unit.offset)) continue;
    const ends = [low, high].map((end) => Math.abs(Math.sign(value || 1) * end * unit.factor + unit.offset));
    shelves.push(...lookup.near({ low: Math.min(...ends), high: Math.max(...ends) }));
  }
  const found = new Set<Fact>();
  for (const shelf of shelves) {
    for (const fact of shelf) {
      if ((!accepts || accepts(fact.block)) && matches(said, fact)) found.add(fact);
      if (found.size >= MAX_CANDIDATES) return [...found];
    }
  }
  return [...found];
}

/** The blocks that a statement or its context names, with those that need no name, such as totals. */
export const namedBlocks = once((statement: Claim["statement"]): readonly Block[] => {
  const context = contextOf(statement);
  const periods = flatMap(context, (text) => text.periods);
  const labelled = flatMap(context, ({ mentions }) => flatMap(mentions, ({ labels }) => labels.slice(0, 4)));
  const isInTime = (block: Block): boolean =>
    !isPassage(block) &&
    (!block.isDated || periods.length === 0 || periods.some((period) => covers(period, block.period)));
  const lists = [...new Set(labelled)].map(({ blocks }) => blocks);
  // A calculation takes several rows of a table, but sentences that share a word with a statement are many.
  const found = new Set(passagesNamedBy(statement).filter(({ evidence }, at) => at < 2 || evidence.type !== "quote"));
  // A margin is of the sales at the head of its statement, which the answer need not name.
  const [best] = found;
  const base = best?.provenance.passage?.scale && [
    best.siblings[0],
    best.siblings.find(({ evidence }) => /^total/i.test(evidence.fields.item ?? "")),
  ];
  for (const row of base || []) if (row) found.add(row);
  for (const list of [...lists.slice(0, 8), statement.grounds.index.general]) {
    for (const block of list.slice(0, MAX_BLOCKS).filter(isInTime).slice(0, MAX_CANDIDATES)) found.add(block);
  }
  return [...found];
});

/** The days that a mention may mean, in the years that a block's period touches. */
export function daysNear(mention: PeriodMention, { from, to }: Days): readonly Days[] {
  const first = partsOf(from).year;
  const last = partsOf(to).year;
  return first === last ? mention.daysIn(last) : [...mention.daysIn(last), ...mention.daysIn(first)];
}

/** Whether a block's period lies within the one that is mentioned. */
export function covers(mention: PeriodMention, period: Days | undefined): boolean {
  return (
    period !== undefined &&
    (mention.length !== undefined || daysNear(mention, period).some((days) => contains(days, period)))
  );
}

/** Whether a figure is a month or a year. It frames what is said, and the `period` rule judges it. */
export function isPeriodName({ figure }: Pick<Claim, "figure">): boolean {
  return dateOf(figure)?.readings.every(({ day }) => day === undefined) ?? false;
}

/** Whether a length of time is that of a period, to the nearest whole unit: "six months" for 1 January to 25 June. */
export function isLengthOf(days: number, period: Days, unitDays: number): boolean {
  return Math.abs(lengthOf(period) - days) <= Math.max(unitDays / 2, 0.5);
}

/** Whether a mention is of a block's period and little else. */
export function isJust(mention: PeriodMention, period: Days | undefined): boolean {
  return (
    period !== undefined &&
    daysNear(mention, period).some((days) => contains(days, period) && lengthOf(days) < 2 * lengthOf(period))
  );
}
