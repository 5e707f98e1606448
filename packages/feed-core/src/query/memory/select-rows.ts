import Big from "big.js";
import type { DateColumn } from "../../tables/table.js";
import { matches } from "../matches.js";
import type { Bound, Test } from "../query-table.js";
import type { OperandReader } from "./operand-reader.js";

/** Copies the rows that pass to the start of `kept`, and gives their number. */
type Filter = (rows: Uint32Array, kept: Uint32Array) => number;

/** Whole numbers from the first to the second, both included. */
type Interval = readonly [low: number, high: number];

/** The rows that pass every test, in their order. */
export async function selectRows(
  reader: OperandReader,
  all: Uint32Array,
  tests: readonly Test[],
): Promise<Uint32Array> {
  if (tests.length === 0) return all;
  const kept = new Uint32Array(all.length);
  let rows = all;
  for (const test of tests) {
    const filter = await filterOf(reader, test, rows);
    let count = 0;
    await reader.slices.over(rows.length, (from, to) => {
      count += filter(rows.subarray(from, to), kept.subarray(count));
    });
    rows = kept.subarray(0, count);
  }
  return rows;
}

async function filterOf(reader: OperandReader, test: Test, rows: Uint32Array): Promise<Filter> {
  const { operand, match, negated = false } = test;
  const column = operand.kind === "field" ? reader.column(operand.column) : undefined;
  if (column && "codes" in column) {
    const labels = await reader.foldedLabels(column);
    const passes = new Uint8Array(labels.length);
    await reader.slices.over(labels.length, (from, to) => {
      for (let code = from; code < to; code++)
        passes[code] = Number(matches(match, labels[code] as string) !== negated);
    });
    return (some, kept) => keepByCode(some, kept, column.codes, passes);
  }
  if (match.kind === "unreadable") return byRow((row) => (column?.unreadable.has(row) ?? false) !== negated);
  if (match.kind === "during") {
    const onWallClock = !match.instants && operand.kind === "field" && !operand.part;
    const { values } = onWallClock ? (column as DateColumn) : await reader.numbers(operand, rows);
    return byValue(
      values,
      match.spans.map(({ start, end }) => [start, end - 1]),
      negated,
    );
  }
  const { values, scale } = await reader.numbers(operand, rows);
  if (match.kind !== "numbers") return byValue(values, [[-Infinity, Infinity]], !negated);
  const intervals = match.ranges.map(({ low, high }): Interval => [nearest(low, scale, 1), nearest(high, scale, -1)]);
  return byValue(values, intervals, negated);
}

/** The scaled whole number that is nearest to a bound on its inner side, which lies in the direction `inward`. */
function nearest(bound: Bound | undefined, scale: number, inward: 1 | -1): number {
  if (!bound) return -inward * Infinity;
  const exact = new Big(`${bound.value}e${scale}`);
  const whole = exact.round(0, Big.roundDown);
  const side = whole.cmp(exact) * inward;
  return whole.plus(side > 0 || (side === 0 && bound.inclusive) ? 0 : inward).toNumber();
}

// The two common filters write each row and then count it or not, since a branch on the data is often mispredicted.

function keepByCode(rows: Uint32Array, kept: Uint32Array, codes: Uint32Array, passes: Uint8Array): number {
  let count = 0;
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at] as number;
    kept[count] = row;
    count += passes[codes[row] as number] as number;
  }
  return count;
}

function keepByValue(
  rows: Uint32Array,
  kept: Uint32Array,
  values: Float64Array,
  [low, high]: Interval,
  flip: number,
): number {
  let count = 0;
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at] as number;
    const value = values[row] as number;
    kept[count] = row;
    count += (+(value >= low) & +(value <= high)) ^ flip;
  }
  return count;
}

function byValue(values: Float64Array, intervals: readonly Interval[], negated: boolean): Filter {
  if (intervals.length === 1)
    return (rows, kept) => keepByValue(rows, kept, values, intervals[0] as Interval, Number(negated));
  const isInside = (value: number): boolean => intervals.some(([low, high]) => value >= low && value <= high);
  return byRow((row) => isInside(values[row] as number) !== negated);
}

function byRow(passes: (row: number) => boolean): Filter {
  return (rows, kept) => {
    const passing = rows.filter(passes);
    kept.set(passing);
    return passing.length;
  };
}
