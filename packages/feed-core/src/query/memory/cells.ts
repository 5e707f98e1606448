import { formatUnits } from "@cip-feed/text";
import { cellText } from "../../tables/cell-text.js";
import type { Column } from "../../tables/table.js";

/** A value for each row that compares as the row's cell does, or NaN for none. As in a column of numbers. */
export interface Numbers {
  readonly values: Float64Array;
  readonly scale: number;
  readonly wide?: readonly (bigint | undefined)[];
}

/** The exact value of a row that has one, times ten to the scale. */
export function unitsAt({ values, wide }: Numbers, row: number): bigint {
  return wide?.[row] ?? BigInt(values[row] as number);
}

export function digitsAt(numbers: Numbers, row: number): string {
  return Number.isNaN(numbers.values[row]) ? "" : formatUnits(unitsAt(numbers, row), numbers.scale);
}

/** A cell as a scan gives it. One that could not be read is empty. */
export function cellAt(column: Column, row: number): string {
  return "values" in column && Number.isNaN(column.values[row]) ? "" : cellText(column, row);
}
