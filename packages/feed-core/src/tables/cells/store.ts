import { type Numeric, scaleOf, toUnits } from "@cip-feed/text";
import { inSlices, type Steps } from "../steps.js";
import type { DateColumn, NumberColumn, TextColumn } from "../table.js";
import { type Cell, isBlank } from "./cell.js";

/** Exact decimals, one a row. */
export type Decimals = Pick<NumberColumn, "values" | "scale" | "wide">;

/** The distinct labels of a column, and which of them each row has. */
export type Labels = Pick<TextColumn, "codes" | "labels">;

/** Below this, a value times a power of ten rounds to the whole number that was meant. */
const SAFELY_SCALED = 1e14;
const LARGEST_POWER = 1e100;
/** A column with more labels than this names its records, and groups nothing. */
const MOST_FOLDED = 50_000;
const REMEMBERED_DATES = 20_000;
const TIMESTAMP = /^(.{10})T(\d\d):(\d\d)(?::([\d.]+))?(?:(Z)|([+-])(\d\d):?(\d\d)?)?$/;

/** Numbers as whole multiples of their smallest decimal, in which sums are exact. */
export function* storeNumbers(numbers: readonly (Numeric | undefined)[]): Steps<Decimals> {
  let scale = 0;
  yield* inSlices(numbers.length, (from, to) => {
    for (let row = from; row < to; row++) scale = Math.max(scale, scaleOf(numbers[row] ?? 0));
  });
  // Neither the power nor a value may become infinite. `wide` is exact at any scale.
  const power = Math.min(10 ** scale, LARGEST_POWER);
  const values = new Float64Array(numbers.length);
  let [largest, sum] = [0, 0];
  yield* inSlices(numbers.length, (from, to) => {
    for (let row = from; row < to; row++) {
      const scaled = Math.max(-Number.MAX_VALUE, Math.min(Number.MAX_VALUE, Number(numbers[row]) * power));
      const value = power < LARGEST_POWER ? Math.round(scaled) : scaled;
      values[row] = value;
      if (!value) continue;
      largest = Math.max(largest, Math.abs(value));
      sum += Math.abs(value);
    }
  });
  if (power < LARGEST_POWER && largest < SAFELY_SCALED && sum <= Number.MAX_SAFE_INTEGER) return { values, scale };
  const wide = new Array<bigint | undefined>(numbers.length);
  yield* inSlices(numbers.length, (from, to) => {
    for (let row = from; row < to; row++) {
      const number = numbers[row];
      wide[row] = number === undefined ? undefined : toUnits(number, scale);
    }
  });
  return { values, scale, wide };
}

/** The exact value of a row that has one, times ten to the scale. */
export function unitsAt({ values, wide }: Decimals, row: number): bigint {
  return wide?.[row] ?? BigInt(values[row] as number);
}

/** The exact sum of some rows that have values. */
export function sumOf({ values, wide }: Decimals, rows: ArrayLike<number>, unsigned = false): bigint {
  let [sum, wideSum] = [0, 0n];
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at] as number;
    if (wide) wideSum += (wide[row] ?? 0n) * (unsigned && (values[row] as number) < 0 ? -1n : 1n);
    else sum += unsigned ? Math.abs(values[row] as number) : (values[row] as number);
  }
  return wideSum + BigInt(sum);
}

/** ISO dates as milliseconds on the clock of whoever wrote them. */
export function* storeDates(
  dates: readonly (string | undefined)[],
): Steps<Pick<DateColumn, "type" | "values" | "offsets" | "monthly">> {
  const values = new Float64Array(dates.length).fill(Number.NaN);
  const days = new Map<string, number>();
  const dayOf = (day: string): number => {
    const time = days.get(day) ?? Date.parse(day);
    if (days.size < REMEMBERED_DATES) days.set(day, time);
    return time;
  };
  let offsets: Float32Array | undefined;
  let longest = 0;
  yield* inSlices(dates.length, (from, to) => {
    for (let row = from; row < to; row++) {
      const date = dates[row];
      if (date === undefined) continue;
      longest = Math.max(longest, date.length);
      const parts = date.length > 10 ? TIMESTAMP.exec(date) : null;
      values[row] = dayOf(date.slice(0, 10));
      if (!parts) continue;
      const [, , hour, minute, second = 0, utc, sign, zoneHour = 0, zoneMinute = 0] = parts;
      values[row] =
        (values[row] as number) + Math.floor(((Number(hour) * 60 + Number(minute)) * 60 + Number(second)) * 1000);
      if (!utc && !sign) continue;
      offsets ??= new Float32Array(dates.length).fill(Number.NaN);
      offsets[row] = (sign === "-" ? -1 : 1) * (Number(zoneHour) * 60 + Number(zoneMinute));
    }
  });
  return { type: longest > 10 ? "timestamp" : "date", values, offsets, monthly: longest === 7 };
}

/** Labels that differ only in case, spacing, typography or a final full stop are one label. */
export function folded(label: string): string {
  const plain = label.normalize("NFKC").replace(/[‘’]/g, "'").replace(/[–—]/g, "-");
  return plain.toLowerCase().replace(/\s+/g, " ").replace(/\.$/, "");
}

/** Cells as a dictionary of their texts. A dash for nothing is empty; a currency sign alone names the currency. */
export function* storeTexts(cells: readonly Cell[]): Steps<Labels> {
  const known = new Map<Cell, number>();
  const labels = [""];
  const codes = new Uint32Array(cells.length);
  yield* inSlices(cells.length, (from, to) => {
    for (let row = from; row < to; row++) {
      const cell = cells[row];
      let code = known.get(cell);
      if (code === undefined) {
        const label = String(cell ?? "").trim();
        code = isBlank(label) && !/^\p{Sc}$/u.test(label) ? 0 : labels.push(label) - 1;
        known.set(cell, code);
      }
      codes[row] = code;
    }
  });
  return { codes, labels };
}

/** Unites the labels that `fold` makes alike, under their most frequent spelling. */
export function* united({ codes, labels }: Labels, fold: (label: string) => string): Steps<Labels> {
  if (labels.length > MOST_FOLDED) return { codes, labels };
  const uses = countsOf({ codes, labels });
  const groups = new Map<string, { readonly code: number; best: number }>([["", { code: 0, best: 0 }]]);
  const recoded = new Uint32Array(labels.length);
  yield* inSlices(labels.length, (from, to) => {
    for (let code = Math.max(from, 1); code < to; code++) {
      const key = fold(labels[code] as string) || (labels[code] as string);
      const group = groups.get(key) ?? { code: groups.size, best: code };
      if ((uses[code] as number) > (uses[group.best] as number)) group.best = code;
      groups.set(key, group);
      recoded[code] = group.code;
    }
  });
  return {
    codes: groups.size === labels.length ? codes : codes.map((code) => recoded[code] as number),
    labels: Array.from(groups.values(), ({ best }) => (labels[best] as string).normalize("NFC")),
  };
}

/** How many rows have each label. */
export function countsOf({ codes, labels }: Labels): Uint32Array {
  const counts = new Uint32Array(labels.length);
  for (let row = 0; row < codes.length; row++) {
    const code = codes[row] as number;
    counts[code] = (counts[code] as number) + 1;
  }
  return counts;
}

/** The rows, of the first `count`, that pass a test. */
export function rowsWhere(count: number, test: (row: number) => boolean): Uint32Array {
  const rows = new Uint32Array(count);
  let found = 0;
  for (let row = 0; row < count; row++) if (test(row)) rows[found++] = row;
  return rows.slice(0, found);
}
