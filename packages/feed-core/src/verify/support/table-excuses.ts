import { PERCENT } from "@cip-feed/text";
import { type Claim, type Operand, type Operation, supportOf, type Target } from "../claim.js";
import { partsOf } from "../days.js";
import { type Block, type Fact, placeOf } from "../evidence/model.js";
import { contextOf, isDescribedAs, periodsOf } from "../reading/attachment.js";
import { calculationsIn } from "../reading/calculations.js";
import { hasCue } from "../reading/clauses.js";
import { isPassage, passagesNamedBy } from "../reading/passage-fit.js";
import { isValue } from "./match.js";
import { factOperand } from "./operands.js";
import { operationsFor } from "./round.js";
import { isGrounded } from "./shown-arithmetic.js";
import { digitsOf, targetOf, within } from "./tolerance.js";
import { MAX_CHANCE, Trial } from "./trial.js";
import { factsAnywhere } from "./values.js";

type Pair = readonly [Operand, Operand];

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
  const rescaled = figure.scale === 1 ? cellAtOtherScale(claim) : undefined;
  if (rescaled) return `may be ${placeOf(rescaled)} in millions or billions, but the statement gives no scale`;
  const { value, unit } = targets[0] ?? {};
  if (value === 0) return "may stand for a cell or a row that the table leaves out";
  const isRatio = figure.scale === 1 && (!unit || unit.dimension === "ratio" || unit.dimension === "multiple");
  if (isRatio && statement.wording.allCues.has("benchmark"))
    return "may be a rule of thumb, which the evidence does not give";
  if (isRatio && isEarlierRatio(claim)) return "may be the same ratio for another period, but its working is not shown";
  if (isRatio && isMeanOfLast(claim, neighbours)) return "is the mean of figures that are not all confirmed";
  if (isRatio && isGapOfRates(claim)) return "is the gap between figures that are not both confirmed";
  // An answer that shows its working has said which rows it means.
  const isShown = calculationsIn(statement).some((one) => one.result === claim && one.isEquation && isGrounded(one));
  const formula = isShown ? undefined : stepOnAnyRow(claim);
  return formula && `may be ${formula}, but the statement does not name that row`;
}

/** A fiscal year that ends in January or February is often named for the year before, in which most of it lies. */
export function fiscalYearExcuse(claim: Claim): string | undefined {
  const { statement } = claim;
  if (!contextOf(statement).some(({ text }) => /\bFY|\bfiscal/i.test(text))) return undefined;
  const said = periodsOf(claim).possible.filter(({ isDay }) => !isDay);
  const cell = factsAnywhere(statement.grounds.index, claim, isPassage).find(
    ({
      field: {
        figures: [header],
      },
    }) => {
      const { year, month = 0, day } = (header?.kind === "date" && header.readings[0]) || {};
      if (!year || !day || month > 2) return false;
      return said.some((one) => one.daysIn(year).some(({ to }) => partsOf(to).year === year - 1));
    },
  );
  return cell && `is the value of ${placeOf(cell)}, whose fiscal year may be named for the year before`;
}

/** A retrieved chunk of a table has often lost its caption. */
function cellWithoutScale({ figure, targets: [target], statement }: Claim): Fact | undefined {
  if (!target || digitsOf(target) < 2) return undefined;
  const targets = SCALES.map((scale) => times(target, 1 / scale));
  const hasNoScale = (block: Block): boolean => isPassage(block) && !block.provenance.passage?.scale;
  return factsAnywhere(statement.grounds.index, { figure, targets }, hasNoScale).find(
    ({ figure: known, role, block, field }) =>
      known.kind === "quantity" &&
      known.scale * field.scale === 1 &&
      (role === "value" || block.facts.length > MAX_IN_SENTENCE),
  );
}

/** Asked for millions, an answer on a table in thousands often leaves the word out. */
function cellAtOtherScale({ figure, targets: [target], statement }: Claim): Fact | undefined {
  if (!target || digitsOf(target) < 3 || (target.unit && target.unit.dimension !== "money")) return undefined;
  const targets = SCALES.slice(1).map((scale) => times(target, scale));
  return factsAnywhere(statement.grounds.index, { figure, targets }, isScaled).find(({ role }) => role === "value");
}

function isScaled({ provenance }: Block): boolean {
  return provenance.passage?.scale !== undefined;
}

function times(target: Target, factor: number): Target {
  return targetOf({ ...target, value: target.value * factor, step: target.step * factor }, undefined, false);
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
  const tryPairs = (wanted: Operation, pairs: readonly Pair[]): void => {
    const operation = operationsFor(claim).find(({ name }) => name === wanted);
    for (const [a, b] of pairs) {
      if (operation && trial.gives(operation.apply(a, b, claim), false))
        trial.keep(wanted, [a, b], operation.write(a.text, b.text), false);
    }
  };
  const unlucky = (): string | undefined => trial.steps().find(({ chance }) => chance <= MAX_CHANCE)?.formula;
  const rows = index.scaledRows.map(cellsOf);
  if (isDescribedAs(claim, "rise", "fall")) {
    const years = rows.flatMap((cells) => cells.slice(1).map((cell, at) => [cells[at] as Operand, cell] as const));
    tryPairs("difference", years);
    tryPairs("change", years);
  } else if (isShareSaid(claim)) {
    const bases = passagesNamedBy(claim.statement).slice(0, MAX_BASES).filter(isScaled).map(cellsOf);
    const sharesOf = (parts: readonly Operand[][]): Pair[] =>
      bases.flatMap((base) => parts.flatMap((cells) => byColumn(cells, base)));
    const stated = new Set(claim.statement.claims.flatMap((other) => supportOf(other)?.fact?.block ?? []));
    tryPairs("share", sharesOf([...stated].map(cellsOf)));
    if (unlucky()) return unlucky();
    tryPairs("share", sharesOf(rows));
    if (unlucky()) return unlucky();
    // A gross margin is what the cost in one row leaves of the sales in the row above.
    tryPairs(
      "change",
      rows.slice(1).flatMap((cells, at) => byColumn(cells, rows[at] ?? [])),
    );
  }
  return unlucky();
}

function isShareSaid({ statement: { wording, previous }, clause }: Claim): boolean {
  return hasCue(wording, { from: 0, to: clause.to }, "share") || !!previous?.allCues.has("share");
}

function byColumn(cells: readonly Operand[], others: readonly Operand[]): Pair[] {
  return cells.slice(0, others.length).map((cell, at) => [cell, others[at] as Operand]);
}

function cellsOf({ facts }: Block): Operand[] {
  return facts.flatMap((fact) => (fact.role === "value" ? (factOperand(fact) ?? []) : [])).slice(0, MAX_YEARS);
}
