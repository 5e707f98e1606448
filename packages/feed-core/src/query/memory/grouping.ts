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

/** A grouping that is being made. `seen` has a combination's group plus one, so that zero means "not yet". */
interface Subdivision {
  readonly groupOf: Uint32Array;
  readonly firstRows: number[];
  readonly seen: Uint32Array | Map<number, number>;
}

export function oneGroup(rows: Uint32Array): Grouping {
  return { firstRows: [...rows.subarray(0, 1)] };
}

/** Divides each group further by one more key. */
export async function subdivide(outer: Grouping, key: Codes, rows: Uint32Array, slices: Slices): Promise<Grouping> {
  const combinations = outer.firstRows.length * key.size;
  const seen = combinations <= DENSE_COMBINATIONS ? new Uint32Array(combinations) : new Map<number, number>();
  const inner: Subdivision = { groupOf: new Uint32Array(key.codes.length), firstRows: [], seen };
  await slices.over(rows.length, (from, to) => assign(rows.subarray(from, to), outer.groupOf, key, inner));
  return { groupOf: inner.groupOf, firstRows: inner.firstRows };
}

function assign(
  rows: Uint32Array,
  outerOf: Uint32Array | undefined,
  { codes, size }: Codes,
  { groupOf, firstRows, seen }: Subdivision,
): void {
  const isDense = seen instanceof Uint32Array;
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at] as number;
    const combination = (outerOf ? (outerOf[row] as number) * size : 0) + (codes[row] as number);
    let number = isDense ? (seen[combination] as number) : (seen.get(combination) ?? 0);
    if (number === 0) {
      number = firstRows.push(row);
      if (isDense) seen[combination] = number;
      else seen.set(combination, number);
    }
    groupOf[row] = number - 1;
  }
}

/** How many of some rows each group has. */
export async function sizesOf(
  { groupOf, firstRows }: Grouping,
  rows: Uint32Array,
  slices: Slices,
): Promise<Uint32Array> {
  const sizes = new Uint32Array(firstRows.length);
  if (!groupOf) return sizes.fill(rows.length);
  await slices.over(rows.length, (from, to) => addSizes(rows.subarray(from, to), groupOf, sizes));
  return sizes;
}

function addSizes(rows: Uint32Array, groupOf: Uint32Array, sizes: Uint32Array): void {
  for (let at = 0; at < rows.length; at++) (sizes[groupOf[rows[at] as number] as number] as number)++;
}
