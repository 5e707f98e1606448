import Big from "big.js";
import type { DateColumn } from "../../tables/table.js";
import { matches } from "../matches.js";
import type { Bound, Test } from "../query-table.js";
import type { OperandReader } from "./operand-reader.js";

/** Copies the rows that pass, of those at `from` to `to`, to `kept` from place `count` on. Gives the new count. */
type Filter = (rows: Uint32Array, from: number, to: number, kept: Uint32Array, count: number) => number;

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
      count = filter(rows, from, to, kept, count);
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
    return byCode(column.codes, passes);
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

function byCode(codes: Uint32Array, passes: Uint8Array): Filter {
  return (rows, from, to, kept, count) => {
    for (let at = from; at < to; at++) {
      const row = rows[at] as number;
      kept[count] = row;
      count += passes[codes[row] as number] as number;
    }
    return count;
  };
}

function byValue(values: Float64Array, intervals: readonly Interval[], negated: boolean): Filter {
  if (intervals.length !== 1) {
    const isInside = (value: number): boolean => intervals.some(([low, high]) => value >= low && value <= high);
    return byRow((row) => isInside(values[row] as number) !== negated);
  }
  const [low, high] = intervals[0] as Interval;
  const flip = Number(negated);
  return (rows, from, to, kept, count) => {
    for (let at = from; at < to; at++) {
      const row = rows[at] as number;
      const value = values[row] as number;
      kept[count] = row;
      count += (+(value >= low) & +(value <= high)) ^ flip;
    }
    return count;
  };
}

function byRow(passes: (row: number) => boolean): Filter {
  return (rows, from, to, kept, count) => {
    for (const row of rows.subarray(from, to)) if (passes(row)) kept[count++] = row;
    return count;
  };
}
