import type { Slices } from "../slices.js";
import type { Codes } from "./operand-reader.js";

/** Up to this many possible combinations are looked up in an array, which is several times as fast as a Map. */
const DENSE_COMBINATIONS = 1 << 21;

/** Rows sorted into groups, which are numbered in the order of their first rows. */
export interface Grouping {
  /** Each row's group, by row. Without it, all rows are one group. */
  readonly groupOf?: Uint32Array;
  readonly firstRows: readonly number[];
}

export function oneGroup(rows: Uint32Array): Grouping {
  return { firstRows: [...rows.subarray(0, 1)] };
}

/** Divides each group further by one more key. */
export async function subdivide(
  outer: Grouping,
  { codes, size }: Codes,
  rows: Uint32Array,
  slices: Slices,
): Promise<Grouping> {
  const outerOf = outer.groupOf;
  const groupOf = new Uint32Array(codes.length);
  const firstRows: number[] = [];
  const combinations = outer.firstRows.length * size;
  // Both hold a group's number plus one, so that zero means "not seen".
  const dense = combinations <= DENSE_COMBINATIONS ? new Uint32Array(combinations) : undefined;
  const sparse = new Map<number, number>();
  await slices.over(rows.length, (from, to) => {
    for (let at = from; at < to; at++) {
      const row = rows[at] as number;
      const combination = (outerOf ? (outerOf[row] as number) * size : 0) + (codes[row] as number);
      let seen = dense ? (dense[combination] as number) : (sparse.get(combination) ?? 0);
      if (seen === 0) {
        seen = firstRows.push(row);
        if (dense) dense[combination] = seen;
        else sparse.set(combination, seen);
      }
      groupOf[row] = seen - 1;
    }
  });
  return { groupOf, firstRows };
}
