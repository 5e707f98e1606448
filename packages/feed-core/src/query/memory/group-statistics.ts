import type { Slices } from "../slices.js";
import type { Numbers } from "./cells.js";
import type { Grouping } from "./grouping.js";

/** How many values each group has, their sum, and its extremes with their rows. One pass finds them all. */
export class GroupStatistics {
  readonly counts: Uint32Array;
  readonly lowestRows: Uint32Array;
  readonly highestRows: Uint32Array;
  readonly numbers: Numbers;
  readonly #sums: Float64Array;
  readonly #wideSums: bigint[] | undefined;
  readonly #lowest: Float64Array;
  readonly #highest: Float64Array;

  constructor(numbers: Numbers, groups: number) {
    this.numbers = numbers;
    this.counts = new Uint32Array(groups);
    this.lowestRows = new Uint32Array(groups);
    this.highestRows = new Uint32Array(groups);
    this.#sums = new Float64Array(groups);
    this.#wideSums = numbers.wide && new Array<bigint>(groups).fill(0n);
    this.#lowest = new Float64Array(groups).fill(Infinity);
    this.#highest = new Float64Array(groups).fill(-Infinity);
  }

  /** Times ten to the scale. */
  sumOf(group: number): bigint {
    return this.#wideSums?.[group] ?? BigInt(this.#sums[group] as number);
  }

  addRows(rows: Uint32Array, groupOf: Uint32Array | undefined): void {
    const { counts, lowestRows, highestRows } = this;
    const { values, wide } = this.numbers;
    const [sums, lowest, highest, wideSums] = [this.#sums, this.#lowest, this.#highest, this.#wideSums];
    for (let at = 0; at < rows.length; at++) {
      const row = rows[at] as number;
      const value = values[row] as number;
      if (Number.isNaN(value)) continue;
      const group = groupOf ? (groupOf[row] as number) : 0;
      (counts[group] as number)++;
      (sums[group] as number) += value;
      if (value < (lowest[group] as number)) {
        lowest[group] = value;
        lowestRows[group] = row;
      }
      if (value > (highest[group] as number)) {
        highest[group] = value;
        highestRows[group] = row;
      }
    }
    if (wide && wideSums) for (const row of rows) (wideSums[groupOf?.[row] ?? 0] as bigint) += wide[row] ?? 0n;
  }

  /** The statistics of larger groups, each made of some of these, without another pass over the rows. */
  async rolledUp(own: Grouping, larger: Grouping, slices: Slices): Promise<GroupStatistics> {
    const whole = new GroupStatistics(this.numbers, larger.firstRows.length);
    await slices.over(own.firstRows.length, (from, to) => {
      for (let part = from; part < to; part++)
        whole.#addPart(larger.groupOf?.[own.firstRows[part] as number] ?? 0, this, part);
    });
    return whole;
  }

  #addPart(group: number, parts: GroupStatistics, part: number): void {
    (this.counts[group] as number) += parts.counts[part] as number;
    (this.#sums[group] as number) += parts.#sums[part] as number;
    if (this.#wideSums) (this.#wideSums[group] as bigint) += parts.sumOf(part);
    if ((parts.#lowest[part] as number) < (this.#lowest[group] as number)) {
      this.#lowest[group] = parts.#lowest[part] as number;
      this.lowestRows[group] = parts.lowestRows[part] as number;
    }
    if ((parts.#highest[part] as number) > (this.#highest[group] as number)) {
      this.#highest[group] = parts.#highest[part] as number;
      this.highestRows[group] = parts.highestRows[part] as number;
    }
  }
}
