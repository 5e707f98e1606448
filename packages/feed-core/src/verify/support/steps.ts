import { type Cue, PERCENT } from "@cip-feed/text";
import { type Claim, type Operand, type Operation, type Support, supportOf } from "../claim.js";
import { contextOf, fieldWordsOf, isDescribedAs } from "../reading/attachment.js";
import { isPassage } from "../reading/passage-fit.js";
import { isSmallWholeNumber, isTelling } from "./coincidence.js";
import { areAlike, convert, isValue } from "./match.js";
import {
  evidenceLists,
  evidenceOperands,
  factOperand,
  mainOperands,
  questionOperands,
  restsAfter,
  rowOperands,
  statedOperand,
} from "./operands.js";
import { areAddable, atRate, type BinaryOperation, OPERATIONS, type Result, sizeOf } from "./operations.js";

/** Arithmetic that gives a figure. */
export interface Step extends Support {
  /** The words name its operation. */
  readonly isNamed: boolean;
  /** How many of the steps that were tried with it would give any figure as precise as this one by luck. */
  readonly chance: number;
}

/** Among many operands, some two give any small or round number. A step counts if luck would give it once in four times at most. */
export const MAX_CHANCE = 0.25;
/** A few steps are enough for the rules to choose from. */
const MAX_STEPS = 6;
/** A reader takes in this many figures of a sentence at a glance. */
export const FEW = 4;

/** A sentence compares the cells of a few rows at most. */
const MAX_CELLS = 12;

const WHOLE: Operand = { reading: { value: 100, step: 1, unit: PERCENT }, text: "100%", facts: [], per: undefined };

/** Tries steps, keeps those that give a figure, and counts the results near it to tell how much luck that took. */
export class Trial {
  readonly claim: Claim;
  readonly isOfChange: boolean;
  readonly #hits: Omit<Step, "chance">[] = [];
  readonly #nearby = { named: new Set<number>(), unnamed: new Set<number>() };

  constructor(claim: Claim) {
    this.claim = claim;
    this.isOfChange = isDescribedAs(claim, "rise", "fall");
  }

  /** Whether a result is the figure. */
  gives(result: Result | undefined, isNamed: boolean): boolean {
    const [target] = this.claim.targets;
    if (!result || !target || !Number.isFinite(result.value)) return false;
    if (
      result.unit &&
      target.unit &&
      !this.claim.targets.some(({ unit }) => unit?.dimension === result.unit?.dimension || !unit)
    )
      return false;
    const size = Math.abs(
      convert(result.value, target.unit?.dimension === result.unit?.dimension ? result.unit : undefined, target.unit),
    );
    if (size >= target.low / 2 && size <= target.high * 2) this.#nearby[isNamed ? "named" : "unnamed"].add(size);
    // "1,800" may be read as 1.8, but is not taken so to fit a step.
    return this.claim.targets.some(
      (one) => isValue(one, result) && Math.abs(one.value * 999) >= Math.abs(target.value),
    );
  }

  keep(operation: Operation, operands: readonly Operand[], formula: string, isNamed: boolean): void {
    if (this.#hits.length > MAX_STEPS * 4 || (!isNamed && (isEasilyHit(this.claim) || isBound(this.claim, operands))))
      return;
    const facts = [...new Set(operands.flatMap((operand) => operand.facts))];
    this.#hits.push({ operation, operands, formula, facts, isNamed });
  }

  /** The steps that gave the figure, the named ones first. */
  steps(): Step[] {
    const { low = 0, high = 1 } = this.claim.targets[0] ?? {};
    const share = (high - low) / (2 * high - low / 2);
    const [named, unnamed] = [this.#nearby.named.size, this.#nearby.unnamed.size];
    const steps = this.#hits.map((hit) => ({ ...hit, chance: (hit.isNamed ? named - 1 : named + unnamed) * share }));
    return steps.sort((a, b) => Number(b.isNamed) - Number(a.isNamed)).slice(0, MAX_STEPS);
  }
}

/**
 * The single steps that give a figure, in rounds from the plainest: on the figures of its statement, on those near it,
 * and on the values of the evidence that it cites or names.
 */
export function* stepsFor(claim: Claim, neighbours: readonly Claim[]): Generator<readonly Step[]> {
  const stated = neighbours.flatMap((other) => (other === claim ? [] : (statedOperand(other) ?? [])));
  const own = stated.filter((operand) => operand.claim?.statement === claim.statement);
  const near = [...stated.filter((operand) => !own.includes(operand)), ...questionOperands(claim)];
  const runs = runsAround(claim, neighbours, stated);
  // A named step on the statement's own figures is what its writer did, however round the result.
  yield round(
    claim,
    own,
    [],
    runs.filter((run) => run.every((operand) => own.includes(operand))),
  )
    .filter((step) => !passesOver(claim, step, own))
    .map((step) => (step.isNamed && own.length <= FEW ? { ...step, chance: 0 } : step));
  // A value that the answer states keeps its place in the text, which tells what is compared with what.
  const asStated = (operand: Operand): Operand =>
    stated.find(({ facts }) => facts.length === 1 && facts[0] === operand.facts[0]) ?? operand;
  const main = mainOperands(claim, own).map(asStated);
  yield round(claim, [], [], [...runs, ...(claim.statement.wording.allCues.has("other") ? restsAfter(stated) : [])]);
  if (main.length > 0 && main.length <= FEW)
    yield round(claim, main, own.length <= FEW ? own : [], [], main.length > 2 ? areCounterparts : undefined)
      .filter((step) => !passesOver(claim, step, own))
      .map((step) => (step.isNamed ? { ...step, chance: step.chance / 2 } : step));
  const inRows = rowOperands(own);
  if (inRows.length > 0 && inRows.length <= MAX_CELLS)
    yield round(
      claim,
      [...inRows, ...own.flatMap(({ facts: [fact] }) => (fact?.role === "value" && factOperand(fact)) || [])],
      [],
      [],
      areOfOneRow,
    );
  yield round(claim, near, own, []);
  if (claim.statement.grounds.budget.searches-- <= 0) return;
  const isStated = ({ facts: [fact] }: Operand): boolean =>
    own.some(({ facts }) => facts.length === 1 && facts[0] === fact);
  const all = evidenceOperands(claim).map(asStated);
  // With no citation, nothing but its own digits ties a figure to these values. A few digits only excuse it.
  const isTied = claim.statement.cited.length > 0 || isTelling(claim);
  const weighed = (steps: Step[], factor = 1): Step[] =>
    steps
      .filter((step) => !passesOver(claim, step, own))
      .map((step) => ({ ...step, chance: Math.max(step.chance * factor, isTied ? 0 : 1) }));
  yield weighed(round(claim, [], [], evidenceLists(claim)));
  yield weighed(round(claim, all, [], [], areCounterparts));
  const evidence = all.filter((operand) => !isStated(operand));
  // Values that nothing but the numbers ties together are as likely as all the rounds before to fit by luck.
  yield weighed(round(claim, evidence, [...own, ...near.slice(-4)], [], areRelated), 2);
}

// Two values of the evidence go together if they are of one block or of one field.
function areRelated({ facts: [a] }: Operand, { facts: [b] }: Operand, claim: Claim): boolean {
  const { cited } = claim.statement;
  return (
    !a ||
    !b ||
    a.block === b.block ||
    a.field.key === b.field.key ||
    (cited.length > 0 && cited.length <= 3) ||
    (a.field.sense === "total" && b.field.sense === "total")
  );
}

/** Tries each step that has at least one of the `fresh` operands. The others were tried with each other before. */
function round(
  claim: Claim,
  fresh: readonly Operand[],
  tried: readonly Operand[],
  lists: readonly (readonly Operand[])[],
  goTogether?: typeof areRelated,
): Step[] {
  if (fresh.length + lists.length === 0) return [];
  const trial = new Trial(claim);
  // A mean of the evidence is of a whole list, and not of any two of its values, but for a report's years.
  const operations = operationsFor(claim)
    .filter(({ name }) => name !== "mean" || !goTogether || claim.statement.grounds.index.hasPassages)
    .map((operation) => [operation, names(claim, operation.cues)] as const);
  const tryPair = (a: Operand, b: Operand): void => {
    for (const [operation, isNamed] of operations) {
      tryStep(trial, operation, a, b, isNamed);
      if (!operation.isSymmetric) tryStep(trial, operation, b, a, isNamed);
    }
  };
  for (const list of lists) tryList(trial, list);
  for (const [at, a] of fresh.entries()) {
    const per = claim.per ?? (a.per && claim.statement.wording.terms.includes("year") ? 365 : undefined);
    const rated = per ? atRate(a, per) : undefined;
    if (rated && trial.gives(rated.result, true)) trial.keep("rate", [a], rated.formula, true);
    if (a.reading.unit?.dimension === "ratio" && claim.targets[0]?.unit?.dimension === "ratio")
      tryStep(
        trial,
        OPERATIONS[0] as BinaryOperation,
        WHOLE,
        a,
        (a.claim?.statement === claim.statement &&
          claim.figure.kind === "quantity" &&
          claim.figure.form === "digits") ||
          isDescribedAs(claim, "other", "negation", "difference"),
      );
    for (const b of tried) tryPair(b, a);
    for (let next = at + 1; next < fresh.length; next++) {
      const b = fresh[next] as Operand;
      if (!goTogether || goTogether(a, b, claim)) tryPair(a, b);
    }
  }
  return trial.steps();
}

/** The operations that can give a figure of its unit. Percentage points are a difference, and never a change. */
export function operationsFor({ targets }: Claim): BinaryOperation[] {
  const mayBeRatio = targets.some(
    ({ unit }) =>
      unit && ((unit.dimension === "ratio" && !/^(?:pp|points|bps)$/.test(unit.name)) || unit.dimension === "multiple"),
  );
  const mayBeBare = targets.some(({ unit, step }) => !unit && step < 1);
  return OPERATIONS.filter(({ givesRatio }) => !givesRatio || mayBeRatio || mayBeBare);
}

function names(claim: Claim, cues: readonly Cue[]): boolean {
  const { figure, statement, per, targets } = claim;
  // A percentage beside an amount, a fraction and a multiple name a share by themselves.
  const isBeside =
    statement.claims.length > 1 ||
    (figure.kind === "quantity" && figure.form !== "digits") ||
    targets[0]?.unit?.dimension === "multiple";
  const isRatioAsked = contextOf(statement).some(({ allCues }) => allCues.has("quotient"));
  if (cues.includes("share") && !targets[0]?.unit && isRatioAsked) return true;
  if (cues.includes("share") && (isBeside || !targets[0]?.unit)) return targets.some(({ unit }) => unit);
  // "4 kg over the 23 kg allowance".
  const isExcess = /^(?:over|under)$/.test(statement.wording.tokens[figure.to]?.lower ?? "");
  if (cues.includes("above") && isExcess && statement.wording.figures.some(({ from }) => from === figure.to + 2))
    return true;
  if (cues.includes("rise") && figure.kind === "quantity" && figure.signed) return true;

  if (
    cues.includes("product") &&
    (per || targets.some(({ unit }) => unit?.dimension.includes("/") || unit?.dimension === "area"))
  )
    return true;
  return (
    isDescribedAs(claim, ...cues) || (!isEasilyHit(claim) && cues.some((cue) => statement.wording.allCues.has(cue)))
  );
}

// Some step gives any small number. With no citation to narrow the operands, its own clause must name the step.
function isEasilyHit(claim: Claim): boolean {
  return (
    claim.statement.cited.length === 0 && isSmallWholeNumber(claim) && claim.targets[0]?.unit?.dimension !== "duration"
  );
}

function tryStep(trial: Trial, operation: BinaryOperation, a: Operand, b: Operand, isNamed: boolean): void {
  // A value that is stated twice is one operand.
  if (a.facts.length === 1 && b.facts.length === 1 && a.facts[0] === b.facts[0]) return;
  let result = operation.apply(a, b, trial.claim);
  const multiple = operation.givesRatio && trial.claim.targets.find(({ unit }) => unit?.dimension === "multiple");
  if (result && multiple)
    result = operation.name === "share" ? { value: result.value, unit: multiple.unit } : undefined;
  // "A drop of 37%" is a change, or the share of a difference, and no share of one value in another.
  const isChangeSaid =
    operation.name === "share" &&
    !multiple &&
    trial.isOfChange &&
    !(a.claim && supportOf(a.claim)?.operation === "difference") &&
    !a.facts[0]?.field.isChange;
  // An amount over a monthly one can only be a number of months.
  const isLasting = operation.name === "rate" && b.per !== undefined && result?.unit?.dimension === "duration";
  if (operation.name === "formula" && !isNamed) return;
  const isMeant = isLasting || (isNamed && !isChangeSaid);
  const isAdded = operation.name === "sum" || operation.name === "difference" || operation.name === "mean";
  if (trial.gives(result, isMeant) || (isAdded && trial.gives(atOtherScale(result, a), isMeant)))
    trial.keep(operation.name, [a, b], operation.write(a.text, b.text), isMeant);
}

function tryList(trial: Trial, list: readonly Operand[]): void {
  const { claim } = trial;
  const { unit } = (list[0] as Operand).reading;
  const sumOf = (size: (operand: Operand) => number): number =>
    list.reduce((sum, operand) => sum + convert(size(operand), operand.reading.unit, unit), 0);
  const [sum, net] = [sumOf(sizeOf), sumOf(({ reading }) => reading.value)];
  const written = (): string =>
    list.length > 8 ? `sum of ${list.length} values` : list.map(({ text }) => text).join(" + ");
  const isOfText = list.some(({ facts }) => facts.some(({ block }) => isPassage(block)));
  // A figure that introduces a list, or names all the things that it adds up, needs no word for the sum.
  const isSum =
    names(claim, ["sum"]) ||
    claim.statement.sentence.items > 1 ||
    (!isEasilyHit(claim) &&
      (claim.statement.wording.periods.length > 0 ||
        (claim.statement.wording.mentions.length > 1 && !isOfText) ||
        claim.statement.wording.allCues.has("other")));
  if (trial.gives({ value: sum, unit }, isSum) || (Math.abs(net) !== sum && trial.gives({ value: net, unit }, isSum)))
    trial.keep("sum", list, written(), isSum);
  const isMean = names(claim, ["mean"]) || (claim.per !== undefined && !isOfText);
  if (trial.gives({ value: sum / list.length, unit }, isMean))
    trial.keep("mean", list, `(${written()}) ÷ ${list.length}`, isMean);
}

/** The runs of like figures that end just before a figure or start just after it: the terms of a total. */
function runsAround(claim: Claim, neighbours: readonly Claim[], stated: readonly Operand[]): Operand[][] {
  const place = neighbours.indexOf(claim);
  const self: Operand = { reading: claim.targets[0] ?? WHOLE.reading, text: "", facts: [], per: undefined };
  const isInColumn = ({ claim: other }: Operand): boolean =>
    !claim.statement.header || other?.clause.cell === claim.clause.cell || other?.statement === claim.statement;
  const alike = stated.filter((operand) => areAddable(self, operand) && isInColumn(operand));
  const before = alike.filter((operand) => neighbours.indexOf(operand.claim as Claim) < place).reverse();
  const after = alike.slice(before.length);
  return [before, after].flatMap((side) => {
    // In a list whose items have several amounts each, a total is of one field.
    const keys = new Set(side.map(keyOf));
    const lists =
      keys.size > 1 ? [side, ...[...keys].map((key) => side.filter((operand) => keyOf(operand) === key))] : [side];
    return lists.flatMap((list) =>
      list.flatMap((last, at) => {
        // The terms that one sentence lists count together or not at all.
        const next = list[at + 1];
        if (
          at === 0 ||
          (next?.claim?.statement === claim.statement &&
            last.claim?.statement === claim.statement &&
            keyOf(next) === keyOf(last))
        )
          return [];
        return [side === before ? list.slice(0, at + 1).reverse() : list.slice(0, at + 1)];
      }),
    );
  });
}

function keyOf({ facts, claim }: Operand): string | undefined {
  return facts.length === 1 ? facts[0]?.field.key : claim?.verdict?.outcome;
}

// A value goes plainly with its earlier value, its target, its count, its total, and the same field of another block.
function areCounterparts({ facts: [a] }: Operand, { facts: [b] }: Operand): boolean {
  if (!a || !b) return false;
  if (a.block !== b.block) return a.field.key === b.field.key;
  return (
    a.field.sense !== b.field.sense &&
    [a, b].some(
      ({ field }) => field.isCount || field.sense === "previous" || field.sense === "target" || field.sense === "total",
    )
  );
}

// "Just under half" takes in too much for arithmetic that nothing names, and so does any bound on values that go unsaid.
function isBound({ figure }: Claim, operands: readonly Operand[]): boolean {
  if (figure.kind !== "quantity" || !figure.hedge || figure.hedge === "about") return false;
  return figure.form === "fraction" || operands.some(({ claim }) => !claim);
}

/** Whether a step leaves out a figure of its statement: a term of a total, or for an unnamed value of the same block and kind. */
function passesOver(claim: Claim, { operation, operands = [] }: Step, own: readonly Operand[]): boolean {
  const unused = own.flatMap((operand) =>
    operands.includes(operand) || operand.facts.length > 1 ? [] : operand.facts,
  );
  if (
    operation === "sum" &&
    isDescribedAs(claim, "whole") &&
    unused.some(({ field }) => operands.every(({ facts }) => facts[0]?.field === field))
  )
    return true;
  const isMultiple = claim.targets[0]?.unit?.dimension === "multiple";
  if (
    isMultiple &&
    operands.some((one) => !one.claim) &&
    unused.some(({ field }) => operands.some((one) => one.claim && one.facts[0]?.field === field))
  )
    return true;
  const { near } = fieldWordsOf(claim);
  return operands.some(
    ({ facts: [fact], claim: stated }) =>
      fact &&
      !stated &&
      !fact.field.sense?.match(/previous|target/) &&
      ![...fact.field.terms].some((term) => near.has(term) && !unused.some(({ field }) => field.terms.has(term))) &&
      unused.some(
        (other) =>
          other.block === fact.block &&
          other.field !== fact.field &&
          areAlike(other, fact) &&
          !operands.some(({ facts }) => facts[0] === other),
      ),
  );
}

function areOfOneRow({ facts: [a] }: Operand, { facts: [b] }: Operand): boolean {
  return a?.block === b?.block;
}

/** A sum of cells may be given as the table prints it or in full, whichever way the answer gave the cells. */
function atOtherScale(result: Result | undefined, { facts: [cell], reading }: Operand): Result | undefined {
  const scale = cell?.block.provenance.passage?.scale;
  if (!result || !scale) return undefined;
  const isInFull = Math.abs(reading.value) === Math.abs(cell.readings[0]?.value ?? 0);
  return { ...result, value: isInFull ? result.value / scale : result.value * scale };
}
