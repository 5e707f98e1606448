import type { Reading } from "@cip-feed/text";
import { flatMap } from "@cip-feed/text";
import { gripOf } from "../bind/grip.js";
import { blocksMeant } from "../bind/identity.js";
import { type Check, factOf, type Operand } from "../context/check.js";
import { holds } from "../context/mentions.js";
import { factsOf, subjectsOf } from "../context/surroundings.js";
import type { Block, Fact } from "../facts/fact.js";
import { GENERIC_TERMS } from "../facts/fields.js";
import { matchingReading } from "../match/match.js";
import { byCost } from "./by-cost.js";

/** How far-fetched each source of operands is. */
const COST = {
  statement: 0,
  question: 0.5,
  named: 0.5,
  subject: 0.75,
  cited: 1,
  paragraph: 0.75,
  nearby: 1.5,
  citedNearby: 2,
  document: 3,
} as const;
const MAX_BLOCKS = 12;
const MAX_FACTS = 40;
/** Only in a document this small may any fact be an operand. */
const SMALL_DOCUMENT = 120;

/** A figure of the answer that another may have been worked out from. */
export interface Stated {
  readonly check: Check;
  readonly cost: number;
  /** None for a date or the like. */
  readonly operands: readonly Operand[];
}

/** The figures of the answer and the facts that a figure may have been worked out from, with the cost of each. */
export interface Materials {
  readonly stated: readonly Stated[];
  readonly facts: ReadonlyMap<Fact, number>;
  /** The blocks that the statement cites or names. */
  readonly blocks: readonly Block[];
}

/** Operands that belong together, and the cost of adding them up. */
export type Group = readonly [operands: readonly Operand[], cost: number];

/** Gathers the facts near a figure, beside the `stated` figures around it. */
export function materialsFor(check: Check, stated: readonly Stated[]): Materials {
  const { scope, grounds, sentence } = check.setting;
  const named = blocksMeant(
    check,
    subjectsOf(check).filter(({ strong }) => strong),
    3,
  ).filter((block) => !sentence.firm || grounds.cited.has(block.evidence.id));
  const own = flatMap(check.setting.checks, (other) => factOf(other)?.block ?? []);
  const blocks = [...new Set([...scope.slice(0, MAX_BLOCKS), ...own, ...named])].slice(0, MAX_BLOCKS);
  const facts = new Map<Fact, number>();
  const add = (from: readonly Fact[], cost: number): void => {
    for (const fact of from)
      if (!facts.has(fact) && facts.size < 3 * MAX_FACTS) facts.set(fact, cost + namePenalty(fact));
  };
  const firm = subjectsOf(check).filter((mention) => gripOf(check, mention) === "firm");
  const about = blocks.filter((block) => firm.length > 0 && firm.every((mention) => holds(mention, block)));
  const isNamed = ({ field, isValue }: Fact): boolean =>
    isValue && field.names.some((name) => name.every((term) => check.setting.passage.terms.includes(term)));
  const { index } = grounds;
  const fields = flatMap(
    check.setting.passage.terms,
    (term) => (term && !GENERIC_TERMS.has(term) && index.fieldsByTerm.get(term)?.slice(0, 1)) || [],
  );
  const rates = flatMap(
    check.setting.passage.terms,
    (term) =>
      (term &&
        index.fieldsByTerm
          .get(term)
          ?.slice(0, 8)
          .find(({ period }) => period)) ||
      [],
  );
  const totals = [
    ...flatMap(named.slice(0, 1), ({ facts }) => facts.filter(({ isValue }) => isValue).slice(0, 1)),
    ...flatMap([...fields, ...rates], ({ values }) => values.slice(0, 1)),
  ];
  if (blocks.length <= 3) add(factsOf(blocks).filter(isNamed), COST.named);
  add(
    totals.filter(({ block }) => block.evidence.type === "calc" && block.position < MAX_FACTS),
    COST.named,
  );
  if (about.length === 1 && blocks.length > 1) add(factsOf(about), COST.subject);
  add(factsOf(blocks), COST.cited);
  add(
    factsOf([...new Set(flatMap(stated, ({ check: other }) => factOf(other)?.block ?? []))].slice(0, MAX_BLOCKS)),
    COST.citedNearby,
  );
  add(
    flatMap(fields, ({ values }) => values.slice(0, 1)),
    COST.citedNearby,
  );
  // The first blocks of a large document hold its totals.
  add(index.facts.length <= SMALL_DOCUMENT ? index.facts : index.facts.slice(0, 16), COST.document);
  return { stated, facts, blocks };
}

/** The neighbours of a figure that it may be worked out from. */
export function statedNear(check: Check, neighbours: readonly Check[]): Stated[] {
  return neighbours
    .filter((other) => other !== check && isSettled(other) && !restsOn(other, check))
    .map((other) => {
      const cost = distance(check, other) + namePenalty(factOf(other)) + doubtPenalty(other);
      return { check: other, cost, operands: statedOperands(other, cost) };
    });
}

function isSettled({ verdict }: Check): boolean {
  return (
    verdict !== undefined &&
    (verdict.kind !== "problem" || verdict.code === "uncertain_figure" || verdict.code === "narrative_figure")
  );
}

function restsOn({ verdict }: Check, check: Check, depth = 3): boolean {
  if (verdict?.kind !== "derived" || depth === 0) return false;
  return verdict.derivation.operands.some(
    (operand) => operand.check && (operand.check === check || restsOn(operand.check, check, depth - 1)),
  );
}

// The number in "18 Larkspur Row" is no amount, though that in "30-year fixed" may be.
function namePenalty(fact: Fact | undefined): number {
  if (!fact || fact.isValue || fact.figure.kind !== "quantity") return 0;
  return fact.block.labels.has(fact.field) && !fact.readings[0]?.unit ? 2 : 0.5;
}

function doubtPenalty({ verdict, setting, figure, targets }: Check): number {
  if (figure.kind === "quantity" && figure.form === "words" && !targets[0]?.unit) return 0.5;
  return (verdict?.kind === "problem" &&
    !setting.passage.allCues.has("condition") &&
    !setting.passage.allCues.has("modal")) ||
    (verdict?.kind === "derived" && verdict.derivation.cost > 2.5)
    ? 1
    : 0;
}

function distance({ setting }: Check, other: Check): number {
  const [here, there] = [setting.sentence, other.setting.sentence];
  if (here === there) return COST.statement;
  return here.line === there.line || here.leadIn === there || there.leadIn === here ? COST.paragraph : COST.nearby;
}

/** The quantities among the materials and in the question, the nearest first. */
export function operandsOf(materials: Materials, check: Check): Operand[] {
  const stated = flatMap(materials.stated, ({ operands }) => operands);
  const taken = new Map<Fact | undefined, number>();
  for (const {
    check: source,
    facts: [fact],
    cost,
  } of stated) {
    if (source && factOf(source)?.figure.kind === "quantity") taken.set(fact, cost);
  }
  const { question } = check.setting.grounds;
  const asked = flatMap(question.figures.slice(0, 8), (figure) => {
    const [reading] = figure.kind === "quantity" ? figure.readings : [];
    const text = question.text.slice(figure.start, figure.end);
    return reading ? [{ reading, text, cost: COST.question, facts: [], check: undefined }] : [];
  });
  const operands = stated.concat(asked);
  for (const [fact, cost] of materials.facts) {
    if ((taken.get(fact) ?? 9) > cost) for (const operand of factOperands(fact, cost)) operands.push(operand);
  }
  return byCost(operands).slice(0, MAX_FACTS + 16);
}

/** A fact as an operand, in each reading that makes a difference. */
export function factOperands(fact: Fact, cost: number): Operand[] {
  if (fact.figure.kind === "time" && /time|duration|pace/i.test(fact.field.key)) {
    return fact.figure.durations.map((reading) => factOperand(fact, reading, cost));
  }
  const first = fact.readings[0];
  if (!first) return [];
  const other = fact.readings.find(
    (reading) => reading !== first && (isGrouped(fact) || (reading.unit && !first.unit)),
  );
  return other ? [factOperand(fact, first, cost), factOperand(fact, other, cost)] : [factOperand(fact, first, cost)];
}

function factOperand(fact: Fact, reading: Reading, cost: number): Operand {
  const text = reading.unit?.name === "%" && !fact.text.includes("%") ? `${fact.text}%` : fact.text;
  return { reading, text, cost, facts: [fact], check: undefined };
}

// A figure of the answer is an operand exactly, and as it was rounded.
function statedOperands(check: Check, cost: number): Operand[] {
  const { figure, verdict, targets, setting } = check;
  if (figure.kind !== "quantity" || figure.form === "ordinal") return [];
  const fact = factOf(check);
  const exact = verdict?.kind === "derived" ? verdict.derivation.reading : fact && matchingReading(targets, fact);
  const written = closest(targets, exact);
  if (!written) return [];
  const facts = fact ? [fact] : verdict?.kind === "derived" ? verdict.facts : [];
  const text = setting.passage.text.slice(figure.start, figure.end);
  const operand = (reading: Reading, extra = 0): Operand => ({ reading, text, cost: cost + extra, facts, check });
  if (!exact) return [operand(written)];
  if (fact && isGrouped(fact)) return factOperands(fact, cost).map(({ reading }) => operand(reading));
  const reading = exact.unit ? exact : { value: exact.value, step: exact.step, unit: written.unit };
  const isRounded = Math.abs(Math.abs(baseOf(reading) / baseOf(written)) - 1) > 1e-9;
  return isRounded ? [operand(reading), operand(written, 0.5)] : [operand(reading)];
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

// "8.460 kWh" may be eight thousand.
function isGrouped({ text }: Fact): boolean {
  return /^[1-9]\d{0,2}\.\d{3}\D/.test(text);
}
