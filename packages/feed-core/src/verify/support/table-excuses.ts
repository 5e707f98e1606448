import { type Claim, type Operand, supportOf } from "../claim.js";
import type { Block, Fact } from "../evidence/model.js";
import { isDescribedAs } from "../reading/attachment.js";
import { isPassage } from "../reading/passage-fit.js";
import { factOperand } from "./operands.js";
import { MAX_CHANCE, operationsFor, Trial } from "./steps.js";
import { digitsOf, targetOf } from "./tolerance.js";
import { factsAnywhere } from "./values.js";

const SCALES = [1e3, 1e6, 1e9];
/** A passage with more figures than a sentence has is a table whose rows ran together. */
const MAX_IN_SENTENCE = 8;
/** The financial statements of a report have about this many rows. Among more, anything fits by luck. */
const MAX_ROWS = 300;
/** A statement shows up to three years. */
const MAX_YEARS = 3;

/** Why a figure of an answer on a report's tables may be right, though nothing confirms it. */
export function tableExcuse(claim: Claim): string | undefined {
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
  const formula = changeInAnyRow(claim);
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

/** An answer calls a row what it likes: "SG&A", "capex", "the top line". */
function changeInAnyRow(claim: Claim): string | undefined {
  const { index, budget } = claim.statement.grounds;
  if (!isDescribedAs(claim, "rise", "fall") || index.scaledRows.length > MAX_ROWS || budget.searches-- <= 0)
    return undefined;
  const trial = new Trial(claim);
  const operations = operationsFor(claim).filter(({ name }) => name === "difference" || name === "change");
  for (const { facts } of index.scaledRows) {
    const cells = facts.flatMap((fact) => (fact.role === "value" ? (factOperand(fact) ?? []) : []));
    for (const [at, b] of cells.slice(1, MAX_YEARS).entries()) {
      const a = cells[at] as Operand;
      for (const { name, apply, write } of operations)
        if (trial.gives(apply(a, b, claim), false)) trial.keep(name, [a, b], write(a.text, b.text), false);
    }
  }
  return trial.steps().find(({ chance }) => chance <= MAX_CHANCE)?.formula;
}
