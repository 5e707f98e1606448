import type { Measure } from "../../document/provenance.js";
import { shortened } from "../../document/quote.js";
import { setOwn } from "../../document/records.js";
import type { ColumnInfo } from "../query-table.js";
import { writeNumber } from "./numbers.js";

const LONGEST_CELL = 2000;

/** The fields of one block, with what each number is. */
export class BlockFields {
  readonly values: Record<string, string> = {};
  readonly measures: Record<string, Measure> = {};

  /** Leaves an empty value out. A key that is taken by another value gets a number. */
  set(name: string, value: string | number | undefined, measure?: Measure): void {
    const text = shortened(String(value ?? ""), LONGEST_CELL);
    let key = name;
    for (let copy = 2; Object.hasOwn(this.values, key) && this.values[key] !== text; copy++) key = `${name}_${copy}`;
    if (text === "") return;
    setOwn(this.values, key, text);
    if (measure) setOwn(this.measures, key, measure);
  }

  /** `currency` and `unit`, where the block's numbers agree on one. */
  setUnits(units: readonly { readonly money?: boolean; readonly unit: string | undefined }[]): void {
    for (const key of ["currency", "unit"]) {
      const own = new Set(
        units.flatMap(({ money = false, unit }) => (unit && money === (key === "currency") ? unit : [])),
      );
      if (own.size === 1 && !Object.hasOwn(this.values, key)) this.set(key, [...own][0]);
    }
  }
}

/** A record's cells as fields. */
export function recordFields(columns: readonly ColumnInfo[], cellOf: (column: ColumnInfo) => string): BlockFields {
  const fields = new BlockFields();
  const units: { money?: boolean; unit: string | undefined }[] = [];
  for (const column of columns) {
    const cell = cellOf(column);
    if (column.type !== "number" || !/^-?\d+(\.\d+)?$/.test(cell)) {
      fields.set(column.name, cell);
      continue;
    }
    const unit = column.units ? cellOf(column.units) : column.unit;
    units.push({ money: column.money, unit });
    fields.set(column.name, writeNumber(cell, column, unit), { op: "value", of: column.name, ...(unit && { unit }) });
  }
  fields.setUnits(units);
  return fields;
}
