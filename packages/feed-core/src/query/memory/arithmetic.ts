import { divide } from "@cip-feed/text";
import { type FieldOperand, type Operand, QUOTIENT_DECIMALS, type RowFunction } from "../query-table.js";
import type { Slices } from "../slices.js";
import { type Numbers, unitsAt } from "./cells.js";

/** Arithmetic that is ready to run on any row. Its values are whole numbers, times ten to the `scale`. */
interface Formula {
  readonly scale: number;
  readonly at: (row: number) => bigint | undefined;
}

type NumbersOfField = (field: FieldOperand) => Promise<Numbers>;

/** Works arithmetic out exactly, for the given rows alone. */
export async function workOut(
  operand: Operand,
  { rows, rowCount, slices }: { rows: Uint32Array; rowCount: number; slices: Slices },
  numbersOf: NumbersOfField,
): Promise<Numbers> {
  const { scale, at } = await formulaOf(operand, numbersOf);
  const values = new Float64Array(rowCount);
  const wide = new Array<bigint | undefined>(rowCount);
  await slices.over(rows.length, (from, to) => {
    for (const row of rows.subarray(from, to)) {
      wide[row] = at(row);
      values[row] = Number(wide[row]);
    }
  });
  return { values, wide, scale };
}

async function formulaOf(operand: Operand, numbersOf: NumbersOfField): Promise<Formula> {
  if (operand.kind === "field") {
    const numbers = await numbersOf(operand);
    return {
      scale: numbers.scale,
      at: (row) => (Number.isNaN(numbers.values[row]) ? undefined : unitsAt(numbers, row)),
    };
  }
  if (operand.kind === "number") {
    const units = BigInt(operand.digits.replace(".", ""));
    return { scale: operand.digits.split(".")[1]?.length ?? 0, at: () => units };
  }
  if (operand.kind === "function") return applied(operand.name, await formulaOf(operand.of, numbersOf));
  const [left, right] = [await formulaOf(operand.left, numbersOf), await formulaOf(operand.right, numbersOf)];
  const { scale, apply } = operationOf(operand.operator, left.scale, right.scale);
  const at = (row: number): bigint | undefined => {
    const a = left.at(row);
    const b = right.at(row);
    if (a !== undefined && b !== undefined) return apply(a, b);
    return operand.emptyIsZero && (a ?? b) !== undefined ? apply(a ?? 0n, b ?? 0n) : undefined;
  };
  return { scale, at };
}

function applied(name: RowFunction, { scale, at }: Formula): Formula {
  const one = 10n ** BigInt(scale);
  // Division of big integers drops the remainder, which has the dividend's sign.
  const apply = {
    abs: (units: bigint) => (units < 0n ? -units : units),
    ceil: (units: bigint) => units / one + BigInt(units % one > 0n),
    floor: (units: bigint) => units / one - BigInt(units % one < 0n),
    round: (units: bigint) => divide(units, one),
  }[name];
  const valueAt = (row: number): bigint | undefined => {
    const units = at(row);
    return units === undefined ? undefined : apply(units);
  };
  return { scale: name === "abs" ? scale : 0, at: valueAt };
}

function operationOf(
  operator: "+" | "-" | "*" | "/",
  leftScale: number,
  rightScale: number,
): { scale: number; apply: (a: bigint, b: bigint) => bigint | undefined } {
  const power = (digits: number): bigint => 10n ** BigInt(digits);
  if (operator === "*") return { scale: leftScale + rightScale, apply: (a, b) => a * b };
  if (operator === "/") {
    const [up, down] = [power(QUOTIENT_DECIMALS + rightScale), power(leftScale)];
    const apply = (a: bigint, b: bigint): bigint | undefined =>
      b === 0n ? undefined : b < 0n ? divide(-a * up, -b * down) : divide(a * up, b * down);
    return { scale: QUOTIENT_DECIMALS, apply };
  }
  const scale = Math.max(leftScale, rightScale);
  const [leftFactor, rightFactor] = [
    power(scale - leftScale),
    power(scale - rightScale) * (operator === "-" ? -1n : 1n),
  ];
  return { scale, apply: (a, b) => a * leftFactor + b * rightFactor };
}
