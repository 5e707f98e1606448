import { type Check, factOf, type Operand } from "../context/check.js";
import { blocksNamed, factsOf, subjectsOf } from "../context/surroundings.js";
import type { Block, Fact } from "../facts/fact.js";
import type { Reading } from "../figures/figure.js";
import { matchingReading } from "../match/match.js";

/** How far-fetched each source of operands is. */
const COST = { statement: 0, question: 0.5, cited: 1, paragraph: 1, nearby: 1.5, citedNearby: 2, document: 3 } as const;
const MAX_BLOCKS = 12;
const MAX_FACTS = 40;
/** Only in a document this small may any fact be an operand. */
const SMALL_DOCUMENT = 120;

/** The figures of the answer and the facts that a figure may have been worked out from, with the cost of each. */
export interface Materials {
  readonly checks: readonly (readonly [Check, number])[];
  readonly facts: ReadonlyMap<Fact, number>;
  /** The blocks that the statement cites or names. */
  readonly blocks: readonly Block[];
}

/** Gathers what is near a figure. `neighbours` are the figures around it in the answer. */
export function materialsFor(check: Check, neighbours: readonly Check[]): Materials {
  const { scope, grounds, sentence } = check.setting;
  const checks = neighbours
    .filter((other) => other !== check && isSettled(other))
    .map((other) => [other, distance(check, other)] as const);
  const named = blocksNamed(subjectsOf(check), 3).filter(
    (block) => !sentence.firm || grounds.cited.has(block.evidence.id),
  );
  const own = check.setting.checks.flatMap((other) => factOf(other)?.block ?? []);
  const blocks = [...new Set([...scope.slice(0, MAX_BLOCKS), ...own, ...named])].slice(0, MAX_BLOCKS);
  const facts = new Map<Fact, number>();
  const add = (from: readonly Fact[], cost: number): void => {
    for (const fact of from)
      if (!facts.has(fact) && facts.size < 3 * MAX_FACTS) facts.set(fact, cost + (fact.isValue ? 0 : 0.5));
  };
  add(factsOf(blocks), COST.cited);
  add(
    factsOf([...new Set(checks.flatMap(([other]) => factOf(other)?.block ?? []))].slice(0, MAX_BLOCKS)),
    COST.citedNearby,
  );
  const { index } = grounds;
  // The first blocks of a large document hold its totals.
  add(index.facts.length <= SMALL_DOCUMENT ? index.facts : index.facts.slice(0, 16), COST.document);
  return { checks, facts, blocks };
}

function isSettled({ verdict }: Check): boolean {
  return (
    verdict !== undefined &&
    (verdict.kind !== "problem" || verdict.code === "uncertain_figure" || verdict.code === "narrative_figure")
  );
}

function distance({ setting }: Check, other: Check): number {
  const [here, there] = [setting.sentence, other.setting.sentence];
  if (here === there) return COST.statement;
  return here.line === there.line || here.leadIn === there || there.leadIn === here ? COST.paragraph : COST.nearby;
}

/** The quantities among the materials and in the question, the nearest first. */
export function operandsOf({ checks, facts }: Materials, check: Check): Operand[] {
  const stated = checks.flatMap(([other, cost]) => statedOperands(other, cost));
  const taken = new Map(
    stated.flatMap((operand) =>
      operand.check && factOf(operand.check) ? [[operand.facts[0], operand.cost] as const] : [],
    ),
  );
  const { question } = check.setting.grounds;
  const asked = question.figures.slice(0, 8).flatMap((figure) => {
    const [reading] = figure.kind === "quantity" ? figure.readings : [];
    const text = question.text.slice(figure.start, figure.end);
    return reading ? [{ reading, text, cost: COST.question, facts: [], check: undefined }] : [];
  });
  const known = [...facts].flatMap(([fact, cost]) => ((taken.get(fact) ?? 9) <= cost ? [] : factOperands(fact, cost)));
  return [...stated, ...asked, ...known].sort((a, b) => a.cost - b.cost).slice(0, MAX_FACTS + 16);
}

/** A fact as an operand, in each reading that makes a difference. */
export function factOperands(fact: Fact, cost: number): Operand[] {
  const [first] = fact.readings;
  if (!first) return [];
  const isGrouped = /^\d{1,3}\.\d{3}\D/.test(fact.text);
  const others = fact.readings.filter((reading) => reading !== first && (isGrouped || (reading.unit && !first.unit)));
  return [first, ...others.slice(0, 1)].map((reading) => ({
    reading,
    text: fact.text,
    cost,
    facts: [fact],
    check: undefined,
  }));
}

/** A figure of the answer as an operand: exactly, and as it was rounded. */
export function statedOperands(check: Check, cost: number): Operand[] {
  const { figure, verdict, targets, setting } = check;
  if (figure.kind !== "quantity" || figure.form === "ordinal") return [];
  const fact = factOf(check);
  const exact = verdict?.kind === "derived" ? verdict.derivation.reading : fact && matchingReading(targets, fact);
  const written = closest(targets, exact);
  if (!written) return [];
  const facts = verdict?.kind === "derived" ? verdict.facts : [];
  const operand = {
    text: setting.passage.text.slice(figure.start, figure.end),
    cost,
    facts: fact ? [fact] : facts,
    check,
  };
  if (!exact) return [{ ...operand, reading: written }];
  const reading = exact.unit ? exact : { ...exact, unit: written.unit };
  const isRounded = Math.abs(Math.abs(baseOf(reading) / baseOf(written)) - 1) > 1e-9;
  return isRounded
    ? [
        { ...operand, reading },
        { ...operand, reading: written, cost: cost + 0.5 },
      ]
    : [{ ...operand, reading }];
}

function closest(readings: readonly Reading[], exact: Reading | undefined): Reading | undefined {
  if (!exact || readings.length < 2) return readings[0];
  const gap = (reading: Reading): number =>
    Math.abs(Math.abs(exact.unit ? baseOf(reading) : reading.value) - Math.abs(baseOf(exact)));
  return readings.reduce((best, reading) => (gap(reading) < gap(best) ? reading : best));
}

/** A reading in the base unit of its dimension. */
export function baseOf({ value, unit }: Reading): number {
  return value * (unit?.factor ?? 1);
}
