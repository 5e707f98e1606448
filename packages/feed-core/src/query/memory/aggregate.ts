import { formatUnits } from "@cip-feed/text";
import type { Aggregate, Operand } from "../query-table.js";
import type { Slices } from "../slices.js";
import { type Numbers, unitsAt } from "./cells.js";
import { type Grouping, subdivide } from "./grouping.js";
import type { OperandReader } from "./operand-reader.js";
import { selectRows } from "./select-rows.js";

/** An aggregate's value for each group, as a scan gives it. */
export type GroupValues = (group: number) => string;

/** Some rows, and the groups that they are in. */
interface Grouped extends Grouping {
  readonly rows: Uint32Array;
  readonly slices: Slices;
}

/** Works out one aggregate of rows that have passed its `only`. */
export async function aggregate(
  reader: OperandReader,
  { op, of }: Aggregate,
  rows: Uint32Array,
  grouping: Grouping,
): Promise<GroupValues> {
  const grouped = { ...grouping, rows, slices: reader.slices };
  if (!of) return count(grouped);
  if (op === "sum") return sum(grouped, await reader.numbers(of, rows));
  if (op === "min" || op === "max") return extreme(reader, grouped, of, op === "min" ? -1 : 1);

  const filled = {
    ...grouped,
    rows: await selectRows(reader, rows, [{ operand: of, match: { kind: "empty" }, negated: true }]),
  };
  if (op === "count") return count(filled);
  if (op === "median") return median(filled, await reader.numbers(of, filled.rows));
  const { firstRows } = await subdivide(grouping, await reader.codes(of, filled.rows), filled.rows, reader.slices);
  return count({ ...grouped, rows: Uint32Array.from(firstRows) });
}

async function countsOf({ rows, groupOf, firstRows, slices }: Grouped): Promise<Uint32Array> {
  const counts = new Uint32Array(firstRows.length);
  if (!groupOf) return counts.fill(rows.length);
  await slices.over(rows.length, (from, to) => {
    for (let at = from; at < to; at++) (counts[groupOf[rows[at] as number] as number] as number)++;
  });
  return counts;
}

async function count(grouped: Grouped): Promise<GroupValues> {
  const counts = await countsOf(grouped);
  return (group) => String(counts[group]);
}

async function sum(
  { rows, groupOf, firstRows, slices }: Grouped,
  { values, wide, scale }: Numbers,
): Promise<GroupValues> {
  if (wide) {
    const sums = new Array<bigint>(firstRows.length).fill(0n);
    await slices.over(rows.length, (from, to) => {
      for (const row of rows.subarray(from, to)) (sums[groupOf?.[row] ?? 0] as bigint) += wide[row] ?? 0n;
    });
    return (group) => formatUnits(sums[group] as bigint, scale);
  }
  const sums = new Float64Array(firstRows.length);
  await slices.over(rows.length, (from, to) => {
    for (let at = from; at < to; at++) {
      const row = rows[at] as number;
      (sums[groupOf ? (groupOf[row] as number) : 0] as number) += values[row] || 0;
    }
  });
  return (group) => formatUnits(BigInt(sums[group] as number), scale);
}

async function extreme(reader: OperandReader, grouped: Grouped, of: Operand, sign: 1 | -1): Promise<GroupValues> {
  const { rows, groupOf, firstRows, slices } = grouped;
  const { values } = await reader.numbers(of, rows);
  const best = new Float64Array(firstRows.length).fill(-Infinity);
  const bestRows = new Int32Array(firstRows.length).fill(-1);
  await slices.over(rows.length, (from, to) => {
    for (let at = from; at < to; at++) {
      const row = rows[at] as number;
      const group = groupOf ? (groupOf[row] as number) : 0;
      const value = sign * (values[row] as number);
      if (!(value > (best[group] as number))) continue;
      best[group] = value;
      bestRows[group] = row;
    }
  });
  const textAt = await reader.texts(of, Uint32Array.from(bestRows.filter((row) => row >= 0)));
  return (group) => (bestRows[group] === -1 ? "" : textAt(bestRows[group] as number));
}

/** Lays each group's values side by side, to sort them when their median is asked for. */
async function median(grouped: Grouped, numbers: Numbers): Promise<GroupValues> {
  const { rows, groupOf, slices } = grouped;
  const counts = await countsOf(grouped);
  let total = 0;
  const ends = counts.map((length) => {
    total += length;
    return total - length;
  });
  const rowsByGroup = new Uint32Array(rows.length);
  await slices.over(rows.length, (from, to) => {
    for (const row of rows.subarray(from, to)) rowsByGroup[(ends[groupOf?.[row] ?? 0] as number)++] = row;
  });
  return (group) => {
    const [end, length] = [ends[group] as number, counts[group] as number];
    if (length === 0) return "";
    const own = rowsByGroup.subarray(end - length, end);
    const sorted = new Float64Array(own).map((row) => numbers.values[row] as number).sort();
    const unitsOfPlace = (place: number): bigint =>
      unitsAt(numbers, own.find((row) => numbers.values[row] === sorted[place]) as number);
    return formatUnits((unitsOfPlace((length - 1) >> 1) + unitsOfPlace(length >> 1)) * 5n, numbers.scale + 1);
  };
}
