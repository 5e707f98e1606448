import type { Labels } from "../roles/labels.js";
import type { Series } from "../roles/series.js";

/** The total and the number of rows of each label, by its code. */
export interface Tally {
  readonly totals: readonly bigint[];
  readonly counts: Uint32Array;
}

/** Sums a series by label. Without a series, every row counts as one. */
export function tally({ names, codes }: Labels, series: Pick<Series, "rows" | "values"> | undefined): Tally {
  const counts = new Uint32Array(names.length);
  if (!series) {
    for (const code of codes) counts[code] = (counts[code] as number) + 1;
    return { counts, totals: Array.from(counts, BigInt) };
  }
  const totals = new Array<bigint>(names.length).fill(0n);
  const { rows, values } = series;
  for (let at = 0; at < rows.length; at++) {
    const code = codes[rows[at] as number] as number;
    totals[code] = (totals[code] as bigint) + (values[at] as bigint);
    counts[code] = (counts[code] as number) + 1;
  }
  return { totals, counts };
}

/** The total and the number of rows of some labels together. */
export function tallied({ totals, counts }: Tally, codes: readonly number[]): { total: bigint; count: number } {
  let total = 0n;
  let count = 0;
  for (const code of codes) {
    total += totals[code] as bigint;
    count += counts[code] as number;
  }
  return { total, count };
}

/** The codes of the labels that have rows. */
export function usedCodes({ counts }: Tally): number[] {
  return [...counts.keys()].filter((code) => counts[code]);
}

/** The codes of the labels that have rows, largest total first, and equal totals by name. */
export function largestFirst(sums: Tally, { names }: Labels): number[] {
  return usedCodes(sums).sort((a, b) => {
    const [first, second] = [sums.totals[a] as bigint, sums.totals[b] as bigint];
    if (first !== second) return first > second ? -1 : 1;
    return (names[a] as string) < (names[b] as string) ? -1 : 1;
  });
}
