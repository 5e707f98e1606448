import { type Cue, PERCENT } from "@cip-feed/text";
import { type Claim, type Operand, supportOf } from "../claim.js";
import { once } from "../memo.js";
import { contextOf, isDescribedAs } from "../reading/attachment.js";
import { isPassage } from "../reading/passage-fit.js";
import { convert } from "./match.js";
import { atRate, type BinaryOperation, OPERATIONS, type Result, sizeOf } from "./operations.js";
import { isEasilyHit, type Step, Trial } from "./trial.js";

export const WHOLE: Operand = {
  reading: { value: 100, step: 1, unit: PERCENT },
  text: "100%",
  facts: [],
  per: undefined,
  claim: undefined,
};

/** Tries each step that has at least one of the `fresh` operands. The others were tried with each other before. */
export function round(
  claim: Claim,
  fresh: readonly Operand[],
  tried: readonly Operand[],
  lists: readonly (readonly Operand[])[],
  goTogether?: (a: Operand, b: Operand, claim: Claim) => boolean,
): Step[] {
  if (fresh.length + lists.length === 0) return [];
  const trial = new Trial(claim);
  // A mean of the evidence is of a whole list, and not of any two of its values, but for a report's years.
  const operations = operationsFor(claim)
    .filter(({ name }) => name !== "mean" || !goTogether || claim.statement.grounds.index.hasPassages)
    .map((operation) => ({ operation, isNamed: names(claim, operation.cues) }));
  const tryPair = (a: Operand, b: Operand): void => {
    for (const { operation, isNamed } of operations) {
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
export const operationsFor = once(({ targets }: Claim): readonly BinaryOperation[] => {
  const mayBeRatio = targets.some(
    ({ unit }) =>
      unit && ((unit.dimension === "ratio" && !/^(?:pp|points|bps)$/.test(unit.name)) || unit.dimension === "multiple"),
  );
  const mayBeBare = targets.some(({ unit, step }) => !unit && step < 1);
  return OPERATIONS.filter(({ givesRatio }) => !givesRatio || mayBeRatio || mayBeBare);
});

function names(claim: Claim, cues: readonly Cue[]): boolean {
  const { figure, statement, per, targets } = claim;
  // A percentage beside an amount, a fraction and a multiple name a share by themselves.
  const isBeside =
    statement.claims.length > 1 ||
    (figure.kind === "quantity" && figure.form !== "digits") ||
    targets[0]?.unit?.dimension === "multiple";
  const isRatioAsked = (): boolean => contextOf(statement).some(({ allCues }) => allCues.has("quotient"));
  if (cues.includes("share") && !targets[0]?.unit && isRatioAsked()) return true;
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

function tryStep(trial: Trial, operation: BinaryOperation, a: Operand, b: Operand, isNamed: boolean): void {
  // A value that is stated twice is one operand.
  if (a.facts.length === 1 && b.facts.length === 1 && a.facts[0] === b.facts[0]) return;
  if (operation.name === "formula" && !isNamed) return;
  let result = operation.apply(a, b, trial.claim);
  if (!result) return;
  const multiple = operation.givesRatio && trial.claim.targets.find(({ unit }) => unit?.dimension === "multiple");
  if (multiple) result = operation.name === "share" ? { value: result.value, unit: multiple.unit } : undefined;
  // "A drop of 37%" is a change, or the share of a difference, and no share of one value in another.
  const isChangeSaid =
    operation.name === "share" &&
    !multiple &&
    trial.isOfChange &&
    !(a.claim && supportOf(a.claim)?.operation === "difference") &&
    !a.facts[0]?.field.isChange;
  // An amount over a monthly one can only be a number of months.
  const isLasting = operation.name === "rate" && b.per !== undefined && result?.unit?.dimension === "duration";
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
  const sum = sumOf(sizeOf);
  const net = sumOf(({ reading }) => reading.value);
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

/** A sum of cells may be given as the table prints it or in full, whichever way the answer gave the cells. */
function atOtherScale(result: Result | undefined, { facts, reading }: Operand): Result | undefined {
  const cell = facts[0];
  const scale = cell?.block.provenance.passage?.scale;
  if (!result || !scale) return undefined;
  const isInFull = Math.abs(reading.value) === Math.abs(cell.readings[0]?.value ?? 0);
  return { value: isInFull ? result.value / scale : result.value * scale, unit: result.unit };
}
