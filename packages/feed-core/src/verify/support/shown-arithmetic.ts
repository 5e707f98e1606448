import { flatMap } from "@cip-feed/text";
import { type Claim, type Support, supportOf, type Target } from "../claim.js";
import {
  type Calculation,
  calculationsIn,
  type Expression,
  isTerm,
  partsOf,
  termsOf,
} from "../reading/calculations.js";
import { isTelling } from "./coincidence.js";
import { statedOperand } from "./operands.js";
import { targetOf, within } from "./tolerance.js";

/** The hundred of a percentage, the numbers of the calendar and the steps between scales need no evidence. */
const CONSTANTS: ReadonlySet<number> = new Set([0, 1, 2, 3, 4, 7, 12, 24, 30, 52, 60, 100, 360, 365, 1e3, 1e6, 1e9]);
const SIGN_BEFORE = /(?:[×÷^]\(?|\s[*/x]|\) ?[-+*/x]|\}\{|\b(?:divid|multipl)\w+(?: \w+){0,3} by) ?$/i;
const SIGN_AFTER = /^ ?(?:[×÷]|[*/x] |[-+] ?[(\\])/;
/** The parts of a longer calculation are not looked through, which would cost the square of its length. */
const MAX_CARRIED_TERMS = 12;
/** Models divide in their heads, and a quotient that is this close has its first three digits about right. */
const CLOSE = 0.003;

/** A term's size: as it is `written`, as it is `printed` without "million", or at the scale of its `table`. */
type Size = "written" | "printed" | "table";

/**
 * The calculation that gives a figure, if its terms are all confirmed or constants. Working goes on over several lines,
 * so it may stand before the figure's statement, and a term may be the value of one of its parts.
 */
export function shownSupport(claim: Claim, neighbours: readonly Claim[]): Support | undefined {
  const calculation = calculationsFor(claim, neighbours).find((one) => isGrounded(one) && leadsTo(one, claim));
  if (!calculation) return undefined;
  const terms = calculation.terms.filter((term) => !isConstantOf(term, calculation) || term.targets[0]?.unit);
  const operands = terms.flatMap((term) => statedOperand(term) ?? []);
  const facts = [...new Set(operands.flatMap((operand) => operand.facts))];
  return { operation: "formula", formula: calculation.formula, operands, facts };
}

/**
 * The support of a result that the answer worked out before and says again, perhaps rounded or at another scale.
 * A term may also repeat a value without its scale or percent sign: "1,736.8" after "$1,736.8 million".
 */
export function restatedSupport(claim: Claim, neighbours: readonly Claim[]): Support | undefined {
  const isWorkedOut = (other: Claim): boolean => supportOf(other)?.operands !== undefined;
  const earlier =
    restated(claim, neighbours, isWorkedOut) ?? shortened(claim, neighbours, (other) => !!supportOf(other));
  return earlier && supportOf(earlier);
}

/** Why a figure that is not confirmed may be right: it rests on a figure that drew a warning, or is all but exact. */
export function shownExcuse(claim: Claim, neighbours: readonly Claim[]): string | undefined {
  const isExcused = ({ verdict }: Claim): boolean =>
    verdict?.outcome === "unconfirmed" && verdict.doubt.code === "uncertain_figure";
  for (const calculation of calculationsFor(claim, neighbours)) {
    const { terms, formula } = calculation;
    if (!terms.every((term) => statedOperand(term) || isConstantOf(term, calculation) || isExcused(term))) continue;
    if (leadsTo(calculation, claim)) return `is ${formula}, but not all of those figures are confirmed`;
    if (calculation.result === claim && isClose(calculation, claim)) return `is only close to ${formula}`;
  }
  const isRepeated =
    isTelling(claim) && (restated(claim, neighbours, isExcused) ?? shortened(claim, neighbours, isExcused));
  return isRepeated ? "repeats a figure that is not confirmed" : undefined;
}

/** Whether a figure is a constant of a calculation, an exponent, or the count that a mean divides by. */
export function isConstant(claim: Claim): boolean {
  return calculationsIn(claim.statement).some((calculation) => isConstantOf(claim, calculation)) || isInFormula(claim);
}

// A formula in words: "DPO = 365 × payables / COGS", "divide by 1,000".
function isInFormula({ figure, statement: { wording }, targets: [target] }: Claim): boolean {
  if (!target || !CONSTANTS.has(target.value) || target.unit?.dimension === "money") return false;
  const { text } = wording;
  const [before, after] = [
    text.slice(Math.max(0, figure.start - 40), figure.start),
    // "365 ×" is read as one figure, with its sign.
    text.slice(figure.start, figure.end + 8).replace(/^[\d.,]+%?/, ""),
  ];
  return SIGN_BEFORE.test(before) || SIGN_AFTER.test(after) || (text.includes("=") && /^ [-+] /.test(after));
}

export function isGrounded(calculation: Calculation): boolean {
  const { terms } = calculation;
  return terms.every((term) => statedOperand(term) || isConstantOf(term, calculation)) && terms.some(statedOperand);
}

/** Whether a figure is the value of an expression. */
export function gives(expression: Expression, claim: Claim): boolean {
  return valuesFor(expression, claim).some((value) => resultTargets(claim).some((target) => within(target, value)));
}

/** Whether a figure is a quotient that is cut off, or wrong only in its last digits. */
export function isClose({ expression }: Calculation, claim: Claim): boolean {
  const [target] = claim.targets;
  if (!target || !partsOf(expression).some((part) => "operator" in part && "/^".includes(part.operator))) return false;
  const margin = Math.max(target.step < 1 ? target.step : 0, Math.abs(target.value) * CLOSE);
  return valuesFor(expression, claim).some((value) => Math.abs(value - Math.abs(target.value)) <= margin);
}

export function evaluate(expression: Expression, size: Size = "written", areBracketsMinus = false): number {
  if ("term" in expression)
    return areBracketsMinus && expression.isBracketed
      ? -Math.abs(sizeOf(expression.term, size))
      : sizeOf(expression.term, size);
  const { operator, left, right } = expression;
  const a = left ? evaluate(left, size, areBracketsMinus) : 0;
  const b = evaluate(right, size, areBracketsMinus);
  return { "+": a + b, "-": a - b, "*": a * b, "/": a / b, "^": a ** b }[operator];
}

function calculationsFor(claim: Claim, neighbours: readonly Claim[]): Calculation[] {
  const before = mayBeCarried(claim) ? neighbours.slice(0, neighbours.indexOf(claim)).reverse() : [];
  const statements = new Set([claim, ...before].map(({ statement }) => statement));
  const near = new Set(neighbours);
  return flatMap([...statements], calculationsIn).filter(
    ({ terms }) =>
      !terms.includes(claim) && (claim.statement.claims.length <= near.size || terms.some((term) => near.has(term))),
  );
}

// A small whole number on another line is as likely to be something else.
function mayBeCarried(claim: Claim): boolean {
  const target = claim.targets[0];
  return claim.figure.kind === "quantity" && !!target && (target.step < 1 || !!target.unit || isTelling(claim));
}

function leadsTo({ expression, terms }: Calculation, claim: Claim): boolean {
  const parts =
    terms.length <= MAX_CARRIED_TERMS && isTerm(claim)
      ? partsOf(expression).filter((part) => "operator" in part)
      : [expression];
  return parts.some((part) => gives(part, claim));
}

/** An earlier figure of some kind that a figure says again. */
function restated(claim: Claim, neighbours: readonly Claim[], isOfKind: (other: Claim) => boolean): Claim | undefined {
  if (!mayBeCarried(claim)) return undefined;
  const unit = claim.targets[0]?.unit;
  return neighbours.slice(0, neighbours.indexOf(claim)).find((term) => {
    const other = term.targets[0]?.unit;
    const isAlike = !unit || !other || unit.dimension === other.dimension;
    return (
      isOfKind(term) && isAlike && term.per === (claim.per ?? term.per) && gives({ term, isBracketed: false }, claim)
    );
  });
}

/** An earlier figure of some kind whose digits a term repeats. */
function shortened(claim: Claim, neighbours: readonly Claim[], isOfKind: (other: Claim) => boolean): Claim | undefined {
  const [target] = claim.targets;
  if (!target || !isTelling(claim) || !isTerm(claim)) return undefined;
  return neighbours.slice(0, neighbours.indexOf(claim)).find((other) => {
    const [full] = other.targets;
    if (!full || other.figure.kind !== "quantity" || !isOfKind(other)) return false;
    const isShorter = other.figure.scale > 1 || full.unit?.dimension === "ratio";
    const isAlike = !target.unit || target.unit === full.unit;
    return isShorter && isAlike && Math.abs(full.value / other.figure.scale - target.value) < target.step / 1000;
  });
}

const constants = new WeakMap<Calculation, ReadonlySet<Claim>>();

function isConstantOf(claim: Claim, calculation: Calculation): boolean {
  const known = constants.get(calculation) ?? constantsIn(calculation);
  constants.set(calculation, known);
  return known.has(claim);
}

function constantsIn({ terms, expression }: Calculation): Set<Claim> {
  const placed = partsOf(expression).flatMap((part) => {
    if ("term" in part || !part.left || !"/^".includes(part.operator)) return [];
    const count = termsOf(part.left).length;
    return termsOf(part.right).filter(({ targets }) => part.operator === "^" || targets[0]?.value === count);
  });
  const plain = terms.filter(({ targets }) => CONSTANTS.has(targets[0]?.value ?? Number.NaN));
  return new Set(
    [...plain, ...placed].filter(({ targets: [one] }) => one?.unit?.dimension !== "money" || one.value === 0),
  );
}

/** The magnitudes that an expression may have, in the unit of the figure that is to be its value. */
function valuesFor(expression: Expression, { figure, targets }: Claim): number[] {
  const terms = termsOf(expression);
  const at = (size: Size): number[] => [false, true].map((minus) => Math.abs(evaluate(expression, size, minus)));
  const scale = figure.kind === "quantity" ? figure.scale : 1;
  // The result's scale is its own to give only if its terms have none or that one, or it is divided down to that scale.
  const isScaleFree =
    terms.every((term) => sizeOf(term, "table") === sizeOf(term, "printed")) ||
    terms.some((term) => tableScaleOf(term) === scale) ||
    terms.some(({ targets: [one] }) => one && one.value >= 1000 && CONSTANTS.has(one.value));
  const values = [...at("written"), ...at("table"), ...at("printed").map((value) => value * (isScaleFree ? scale : 1))];
  const factor = targets[0]?.unit?.factor ?? 1;
  return [...values, ...(scale === 1 ? at("printed") : []), ...values.map((value) => value / factor)];
}

function resultTargets({ figure, targets }: Claim): readonly Target[] {
  // "7.997" may be read as 7,997, but is not taken so to fit.
  const likely = targets.filter(({ value }) => Math.abs(Math.log10(value / (targets[0]?.value ?? 1)) || 0) < 2.9);
  // "Up to $540 (3 × $180)" is a limit that is worked out, and no hedge on the result.
  return figure.kind === "quantity" && figure.limit ? likely.map((one) => targetOf(one, undefined, false)) : likely;
}

function sizeOf(term: Claim, size: Size): number {
  const { value = 0, unit } = term.targets[0] ?? {};
  const scale = term.figure.kind === "quantity" ? term.figure.scale : 1;
  const factor = unit?.dimension === "ratio" || unit?.dimension === "money" ? unit.factor : 1;
  if (size === "printed") return (value / scale) * (unit?.dimension === "ratio" ? factor : 1);
  const isUnscaled =
    size === "table" &&
    scale === 1 &&
    unit?.dimension !== "ratio" &&
    tableScaleOf(term) !== 1 &&
    !calculationsIn(term.statement).some((one) => isConstantOf(term, one));
  return value * factor * (isUnscaled ? tableScaleOf(term) : 1);
}

function tableScaleOf(term: Claim): number {
  const support = supportOf(term);
  const [fact] = support?.facts ?? [];
  const scale = fact?.block.provenance.passage?.scale;
  // A cell in thousands may have been put into millions.
  const factor = Math.abs((support?.fact?.readings[0]?.value ?? 0) / (term.targets[0]?.value ?? 1));
  if (scale && factor > 900 * scale) return 1000 ** Math.round(Math.log10(factor) / 3);
  return scale ?? fact?.field.scale ?? 1;
}
