import { type Decimals, unitsAt } from "../cells/store.js";
import type { OpenNumbers, OpenTexts } from "../roles/open-table.js";
import type { NumberColumn } from "../table.js";

/** -1 for money out and 1 for money in; or, of amounts, their sign. */
export type Direction = 1 | -1;

/** A column, and what its values are multiplied by: one factor, or one for each row. 0 stands for unknown. */
export interface Term {
  readonly column: OpenNumbers;
  readonly factor: Direction | Int8Array;
}

/** One way to read how much each row moved: a sum of terms. */
export interface Movement {
  readonly terms: readonly [Term, ...Term[]];
  /**
   * - `signed`: one column, as it is written.
   * - `marked`: one column, with the direction that `marks` or the balance gives each row.
   * - `pair`: a column for each direction, the first counted as negative.
   */
  readonly form: "signed" | "marked" | "pair";
  readonly marks?: OpenTexts;
  /** A fee on top of the terms. */
  readonly fee?: Term;
}

/** The sign that most of the values have. */
export function usualSign(values: Float64Array): Direction {
  return values.reduce((sum, value) => sum + (Math.sign(value) || 0), 0) < 0 ? -1 : 1;
}

export function hasNegatives({ values }: Pick<Decimals, "values">): boolean {
  return values.some((value) => value < 0);
}

/** The terms of a movement, with its fee. */
export function termsOf({ terms, fee }: Movement): Term[] {
  return fee ? [...terms, fee] : [...terms];
}

/** The exact sum of some terms in each of the first `count` rows. It is empty where all of them are. */
export function combine(terms: readonly { column: NumberColumn; factor: Term["factor"] }[], count: number): Decimals {
  const scale = Math.max(...terms.map(({ column }) => column.scale));
  const values = new Float64Array(count).fill(Number.NaN);
  let magnitudes = 0;
  for (const { column, factor } of terms) {
    const power = 10 ** (scale - column.scale);
    for (let row = 0; row < count; row++) {
      const value = (column.values[row] as number) * power;
      if (Number.isNaN(value)) continue;
      values[row] = (values[row] || 0) + value * factorAt(factor, row);
      magnitudes += Math.abs(value);
    }
  }
  if (magnitudes <= Number.MAX_SAFE_INTEGER && !terms.some(({ column }) => column.wide)) return { values, scale };
  const exactly = (row: number): bigint =>
    terms
      .filter(({ column }) => !Number.isNaN(column.values[row]))
      .map(
        ({ column, factor }) =>
          unitsAt(column, row) * BigInt(factorAt(factor, row)) * 10n ** BigInt(scale - column.scale),
      )
      .reduce((sum, units) => sum + units);
  return { values, scale, wide: Array.from(values, (value, row) => (Number.isNaN(value) ? undefined : exactly(row))) };
}

function factorAt(factor: Term["factor"], row: number): number {
  return typeof factor === "number" ? factor : (factor[row] as number);
}

/** The same terms with every sign turned round. */
export function reversed(movement: Movement): Movement {
  const turn = ({ column, factor }: Term): Term => ({
    column,
    factor: typeof factor === "number" ? (-factor as Direction) : factor.map((sign) => -sign),
  });
  const [first, ...rest] = movement.terms;
  return { ...movement, terms: [turn(first), ...rest.map(turn)], fee: movement.fee && turn(movement.fee) };
}

/** The first `count` values of two columns, in the same smallest unit. */
export function aligned(a: Decimals, b: Decimals, count: number): [Float64Array, Float64Array] {
  const scale = Math.max(a.scale, b.scale);
  const scaled = ({ values, scale: own }: Decimals): Float64Array =>
    own === scale ? values.subarray(0, count) : values.subarray(0, count).map((value) => value * 10 ** (scale - own));
  return [scaled(a), scaled(b)];
}
