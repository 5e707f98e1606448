import { MAX_BLOCKS } from "../../document/limits.js";
import { countsOf, type Decimals, type Labels, rowsWhere, sumOf } from "../cells/store.js";
import { labelOf } from "./scope.js";
import type { Series } from "./series.js";

/** The total and the number of rows of each label, by its code. */
export interface LabelTotals {
  readonly totals: Decimals;
  readonly counts: Uint32Array;
}

/** Sums a series by label. Without a series, every row counts as one. */
export function totalsByLabel(group: Labels, series: Series | undefined): LabelTotals {
  if (!series) {
    const counts = countsOf(group);
    return { counts, totals: { values: Float64Array.from(counts), scale: 0 } };
  }
  const { rows, sign, column } = series;
  const counts = new Uint32Array(group.labels.length);
  const values = new Float64Array(counts.length);
  const wide = column.wide && new Array<bigint>(counts.length).fill(0n);
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at] as number;
    const code = group.codes[row] as number;
    values[code] = (values[code] as number) + sign * (column.values[row] as number);
    counts[code] = (counts[code] as number) + 1;
    if (wide) wide[code] = (wide[code] as bigint) + BigInt(sign) * (column.wide?.[row] ?? 0n);
  }
  return { totals: { values, wide, scale: column.scale }, counts };
}

/** The total and the number of rows of some labels together. */
export function totalOfLabels(
  { totals, counts }: LabelTotals,
  codes: readonly number[],
): { total: bigint; count: number } {
  return { total: sumOf(totals, codes), count: codes.reduce((sum, code) => sum + (counts[code] as number), 0) };
}

/** The codes of the labels that have rows. */
export function usedCodes({ counts }: LabelTotals): number[] {
  return Array.from(rowsWhere(counts.length, (code) => counts[code] !== 0));
}

/** The same, largest total first and equal totals by name, as far as a document could show them. */
export function largestFirst(sums: LabelTotals, group: Labels): number[] {
  const { values } = sums.totals;
  const used = usedCodes(sums);
  const total = (code: number): number => values[code] as number;
  const least =
    Float64Array.from(used, total)
      .sort()
      .at(-MAX_BLOCKS - 1) ?? -Infinity;
  const larger = used.filter((code) => total(code) > least);
  larger.sort((a, b) => total(b) - total(a) || (labelOf(group, a) < labelOf(group, b) ? -1 : 1));
  const tied = used.filter((code) => total(code) === least);
  return larger.concat(
    tied,
    used.filter((code) => total(code) < least),
  );
}
