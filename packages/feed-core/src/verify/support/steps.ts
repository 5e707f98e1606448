import { flatMap } from "@cip-feed/text";
import type { Claim, Operand } from "../claim.js";
import { fieldWordsOf, isDescribedAs } from "../reading/attachment.js";
import { isTelling } from "./coincidence.js";
import { areAlike } from "./match.js";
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
import { areAddable } from "./operations.js";
import { round, WHOLE } from "./round.js";
import type { Step } from "./trial.js";
/** A reader takes in this many figures of a sentence at a glance. */
export const FEW = 4;

/** A sentence compares the cells of a few rows at most. */
const MAX_CELLS = 12;

/**
 * The single steps that give a figure, in rounds from the plainest: on the figures of its statement, on those near it,
 * and on the values of the evidence that it cites or names.
 */
export function* stepsFor(claim: Claim, neighbours: readonly Claim[]): Generator<readonly Step[]> {
  const stated = flatMap(neighbours, (other) => (other === claim ? [] : (statedOperand(other) ?? [])));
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
      [...inRows, ...flatMap(own, ({ facts: [fact] }) => (fact?.role === "value" && factOperand(fact)) || [])],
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
function areRelated(first: Operand, second: Operand, claim: Claim): boolean {
  const a = first.facts[0];
  const b = second.facts[0];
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

/** The runs of like figures that end just before a figure or start just after it: the terms of a total. */
function runsAround(claim: Claim, neighbours: readonly Claim[], stated: readonly Operand[]): Operand[][] {
  const place = neighbours.indexOf(claim);
  const self: Operand = {
    reading: claim.targets[0] ?? WHOLE.reading,
    text: "",
    facts: [],
    per: undefined,
    claim: undefined,
  };
  const isInColumn = ({ claim: other }: Operand): boolean =>
    !claim.statement.header || other?.clause.cell === claim.clause.cell || other?.statement === claim.statement;
  const alike = stated.filter((operand) => areAddable(self, operand) && isInColumn(operand));
  const before = alike.filter((operand) => neighbours.indexOf(operand.claim as Claim) < place).reverse();
  const after = alike.slice(before.length);
  return flatMap([before, after], (side) => {
    // In a list whose items have several amounts each, a total is of one field.
    const keys = new Set(side.map(keyOf));
    const lists =
      keys.size > 1 ? [side, ...[...keys].map((key) => side.filter((operand) => keyOf(operand) === key))] : [side];
    return flatMap(lists, (list) =>
      flatMap(list, (last, at) => {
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
function areCounterparts(first: Operand, second: Operand): boolean {
  const a = first.facts[0];
  const b = second.facts[0];
  if (!a || !b) return false;
  if (a.block !== b.block) return a.field.key === b.field.key;
  return (
    a.field.sense !== b.field.sense &&
    [a, b].some(
      ({ field }) => field.isCount || field.sense === "previous" || field.sense === "target" || field.sense === "total",
    )
  );
}

/** Whether a step leaves out a figure of its statement: a term of a total, or for an unnamed value of the same block and kind. */
function passesOver(claim: Claim, { operation, operands = [] }: Step, own: readonly Operand[]): boolean {
  const unused = flatMap(own, (operand) =>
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
