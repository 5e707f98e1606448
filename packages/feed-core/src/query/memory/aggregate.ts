import { formatUnits } from "@cip-feed/text";
import { operandText } from "../plan/fields.js";
import type { Aggregate, Operand, Test } from "../query-table.js";
import { type Numbers, unitsAt } from "./cells.js";
import { GroupStatistics } from "./group-statistics.js";
import { type Grouping, sizesOf, subdivide } from "./grouping.js";
import type { OperandReader } from "./operand-reader.js";
import { selectRows } from "./select-rows.js";

/** An aggregate's value for each group, as a scan gives it. */
export type GroupValues = (group: number) => string;

/** The rows that pass an aggregate's `only`, and their statistics, by operand. */
interface Selection {
  readonly rows: Uint32Array;
  readonly statistics: Map<string, GroupStatistics>;
}

/** Works out aggregates of some grouped rows. Those of the same operand share one pass. */
export class Aggregator {
  readonly #reader: OperandReader;
  readonly #rows: Uint32Array;
  readonly #grouping: Grouping;
  readonly #selections = new Map<readonly Test[] | undefined, Selection>();

  constructor(reader: OperandReader, rows: Uint32Array, grouping: Grouping) {
    this.#reader = reader;
    this.#rows = rows;
    this.#grouping = grouping;
  }

  /** `grouping` is this one's own, or one whose groups are each made of some of its own. */
  async valuesOf(aggregates: readonly Aggregate[], grouping: Grouping): Promise<GroupValues[]> {
    const values: GroupValues[] = [];
    for (const aggregate of aggregates) values.push(await this.#valuesOf(aggregate, grouping));
    return values;
  }

  async #valuesOf({ op, of, only }: Aggregate, grouping: Grouping): Promise<GroupValues> {
    const reader = this.#reader;
    const selection = this.#selections.get(only) ?? {
      rows: await selectRows(reader, this.#rows, only ?? []),
      statistics: new Map(),
    };
    this.#selections.set(only, selection);
    if (!of) return this.#count(selection.rows, grouping);
    const isText = of.kind === "field" && "codes" in reader.column(of.column);
    if (op === "distinct" || op === "median" || (op === "count" && isText)) {
      const filled = await selectRows(reader, selection.rows, [
        { operand: of, match: { kind: "empty" }, negated: true },
      ]);
      if (op === "count") return this.#count(filled, grouping);
      if (op === "median") return this.#median(filled, grouping, await reader.numbers(of, filled));
      const { firstRows } = await subdivide(grouping, await reader.codes(of, filled), filled, reader.slices);
      return this.#count(Uint32Array.from(firstRows), grouping);
    }
    const own = await this.#statisticsOf(selection, of);
    const found = grouping === this.#grouping ? own : await own.rolledUp(this.#grouping, grouping, reader.slices);
    if (op === "count") return (group) => String(found.counts[group]);
    if (op === "sum") return (group) => formatUnits(found.sumOf(group), found.numbers.scale);
    const rows = op === "min" ? found.lowestRows : found.highestRows;
    const textAt = await reader.texts(of, rows);
    return (group) => (found.counts[group] === 0 ? "" : textAt(rows[group] as number));
  }

  async #statisticsOf({ rows, statistics }: Selection, of: Operand): Promise<GroupStatistics> {
    const known = statistics.get(operandText(of));
    if (known) return known;
    const { groupOf, firstRows } = this.#grouping;
    const found = new GroupStatistics(await this.#reader.numbers(of, rows), firstRows.length);
    await this.#reader.slices.over(rows.length, (from, to) => found.addRows(rows.subarray(from, to), groupOf));
    statistics.set(operandText(of), found);
    return found;
  }

  async #count(rows: Uint32Array, grouping: Grouping): Promise<GroupValues> {
    const sizes = await sizesOf(grouping, rows, this.#reader.slices);
    return (group) => String(sizes[group]);
  }

  /** Lays each group's rows side by side, to sort their values when its median is asked for. */
  async #median(rows: Uint32Array, grouping: Grouping, numbers: Numbers): Promise<GroupValues> {
    const { slices } = this.#reader;
    const sizes = await sizesOf(grouping, rows, slices);
    let total = 0;
    const ends = sizes.map((size) => {
      total += size;
      return total - size;
    });
    const rowsByGroup = new Uint32Array(rows.length);
    const valuesByGroup = new Float64Array(rows.length);
    await slices.over(rows.length, (from, to) => {
      for (const row of rows.subarray(from, to)) {
        const place = (ends[grouping.groupOf?.[row] ?? 0] as number)++;
        rowsByGroup[place] = row;
        valuesByGroup[place] = numbers.values[row] as number;
      }
    });
    return (group) => {
      const [end, size] = [ends[group] as number, sizes[group] as number];
      if (size === 0) return "";
      const values = valuesByGroup.subarray(end - size, end);
      const sorted = values.toSorted();
      const unitsOf = (place: number): bigint =>
        unitsAt(numbers, rowsByGroup[end - size + values.indexOf(sorted[place] as number)] as number);
      return formatUnits((unitsOf((size - 1) >> 1) + unitsOf(size >> 1)) * 5n, numbers.scale + 1);
    };
  }
}
