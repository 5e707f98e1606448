import { PERCENT } from "@cip-feed/text";
import { type Claim, type Operand, type Operation, supportOf } from "../claim.js";
import type { Block, Fact } from "../evidence/model.js";
import { isDescribedAs } from "../reading/attachment.js";
import { hasCue } from "../reading/clauses.js";
import { isPassage, passagesNamedBy } from "../reading/passage-fit.js";
import { isValue } from "./match.js";
import { factOperand } from "./operands.js";
import { operationsFor } from "./round.js";
import { digitsOf, targetOf, within } from "./tolerance.js";
import { MAX_CHANCE, Trial } from "./trial.js";
import { factsAnywhere } from "./values.js";

const SCALES = [1e3, 1e6, 1e9];
/** A passage with more figures than a sentence has is a table whose rows ran together. */
const MAX_IN_SENTENCE = 8;
/** The financial statements of a report have about this many rows. Among more, anything fits by luck. */
const MAX_ROWS = 300;
/** A statement shows up to three years. */
const MAX_YEARS = 3;
/** "Revenue" names a total, its parts and their cost. */
const MAX_BASES = 3;

/** Why a figure of an answer on a report's tables may be right, though nothing confirms it. */
export function tableExcuse(claim: Claim, neighbours: readonly Claim[]): string | undefined {
  const { figure, targets, statement } = claim;
  const { index } = statement.grounds;
  if (figure.kind !== "quantity" || !index.hasPassages) return undefined;
  const cell = figure.scale > 1 ? cellWithoutScale(claim) : undefined;
  if (cell) return `is in ${cell.block.evidence.id}, but the source gives no scale for it`;
  if (index.scaledRows.length === 0) return undefined;
  const { value, unit } = targets[0] ?? {};
  if (value === 0) return "may stand for a cell or a row that the table leaves out";
  const isRatio = figure.scale === 1 && (!unit || unit.dimension === "ratio" || unit.dimension === "multiple");
  if (isRatio && statement.wording.allCues.has("benchmark"))
    return "may be a rule of thumb, which the evidence does not give";
  if (isRatio && isEarlierRatio(claim)) return "may be the same ratio for another period, but its working is not shown";
  if (isRatio && isMeanOfLast(claim, neighbours)) return "is the mean of figures that are not all confirmed";
  if (isRatio && isGapOfRates(claim)) return "is the gap between figures that are not both confirmed";
  const formula = stepOnAnyRow(claim);
  return formula && `may be ${formula}, but the statement does not name that row`;
}

/** A retrieved chunk of a table has often lost its caption. */
function cellWithoutScale({ figure, targets: [target], statement }: Claim): Fact | undefined {
  if (!target || digitsOf(target) < 2) return undefined;
  const targets = SCALES.map((scale) =>
    targetOf({ ...target, value: target.value / scale, step: target.step / scale }, undefined, false),
  );
  const hasNoScale = (block: Block): boolean => isPassage(block) && !block.provenance.passage?.scale;
  return factsAnywhere(statement.grounds.index, { figure, targets }, hasNoScale).find(
    ({ figure: known, role, block, field }) =>
      known.kind === "quantity" &&
      known.scale * field.scale === 1 &&
      (role === "value" || block.facts.length > MAX_IN_SENTENCE),
  );
}

// "The ratio is 1.19, down from 1.62."
function isEarlierRatio(claim: Claim): boolean {
  const { statement, targets } = claim;
  const isWorkedOut = (other: Claim): boolean =>
    supportOf(other)?.operands !== undefined &&
    other.targets[0]?.unit === targets[0]?.unit &&
    other.figure.from < claim.figure.from;
  return isDescribedAs(claim, "from", "than") && statement.claims.some(isWorkedOut);
}

function isMeanOfLast(claim: Claim, neighbours: readonly Claim[]): boolean {
  const [target] = claim.targets;
  if (!target?.unit || !claim.statement.wording.allCues.has("mean")) return false;
  const last = neighbours
    .slice(0, neighbours.indexOf(claim))
    .flatMap(({ targets: [other] }) => (other && other.unit === target.unit ? other.value : []))
    .slice(-MAX_YEARS);
  return last.length > 1 && within(target, Math.abs(last.reduce((sum, value) => sum + value) / last.length));
}

// "By 40 basis points, from 16.7% to 17.1%."
function isGapOfRates({ statement, figure, targets }: Claim): boolean {
  const [first, second] = statement.claims
    .filter((other) => other.figure !== figure && other.targets[0]?.unit === PERCENT)
    .map(({ targets: [one] }) => one?.value ?? 0);
  if (first === undefined || second === undefined) return false;
  return targets.some(
    (one) => one.unit && one.unit !== PERCENT && isValue(one, { value: first - second, unit: PERCENT }),
  );
}

/** A row's change, or its share of a row that is named. An answer calls a row what it likes: "SG&A", "capex". */
function stepOnAnyRow(claim: Claim): string | undefined {
  const { index, budget } = claim.statement.grounds;
  if (index.scaledRows.length > MAX_ROWS || budget.searches-- <= 0) return undefined;
  const trial = new Trial(claim);
  const tryPairs = (wanted: Operation, pairs: readonly (readonly [Operand, Operand])[]): void => {
    const operation = operationsFor(claim).find(({ name }) => name === wanted);
    for (const [a, b] of pairs) {
      if (operation && trial.gives(operation.apply(a, b, claim), false))
        trial.keep(wanted, [a, b], operation.write(a.text, b.text), false);
    }
  };
  const rows = index.scaledRows.map(cellsOf);
  if (isDescribedAs(claim, "rise", "fall")) {
    const years = rows.flatMap((cells) => cells.slice(1).map((cell, at) => [cells[at] as Operand, cell] as const));
    tryPairs("difference", years);
    tryPairs("change", years);
  } else if (hasCue(claim.statement.wording, { from: 0, to: claim.clause.to }, "share")) {
    const bases = passagesNamedBy(claim.statement)
      .slice(0, MAX_BASES)
      .filter(({ provenance }) => provenance.passage?.scale);
    for (const base of bases.map(cellsOf))
      tryPairs(
        "share",
        rows.flatMap((cells) => cells.slice(0, base.length).map((cell, at) => [cell, base[at] as Operand] as const)),
      );
  }
  return trial.steps().find(({ chance }) => chance <= MAX_CHANCE)?.formula;
}

function cellsOf({ facts }: Block): Operand[] {
  return facts.flatMap((fact) => (fact.role === "value" ? (factOperand(fact) ?? []) : [])).slice(0, MAX_YEARS);
}
