import type { Column, DateColumn, TextColumn } from "../../tables/table.js";
import { DAY, type DatePart, isoDay, isStretch, partOf } from "../calendar.js";
import { compareValues } from "../first-few.js";
import { foldText } from "../fold-text.js";
import type { ColumnInfo, FieldOperand, Operand } from "../query-table.js";
import type { Slices } from "../slices.js";
import { workOut } from "./arithmetic.js";
import { cellAt, digitsAt, type Numbers } from "./cells.js";

/** A number below `size` for each row, the same for rows with the same value. Zero is an empty cell. */
export interface Codes {
  readonly codes: Uint32Array;
  readonly size: number;
}

/** What was worked out from a column for one query serves the next, and goes when the column goes. */
const derived = new WeakMap<Column, Map<string, unknown>>();

async function once<Value>(column: Column, name: string, derive: () => Promise<Value>): Promise<Value> {
  const known = derived.get(column) ?? new Map<string, unknown>();
  derived.set(column, known);
  // The value is kept, not the promise, which would carry one request's abort over to another.
  if (!known.has(name)) known.set(name, await derive());
  return known.get(name) as Value;
}

/** Gives the operands of one scan as typed arrays. */
export class OperandReader {
  readonly rowCount: number;
  readonly slices: Slices;
  readonly #columns: ReadonlyMap<ColumnInfo, Column>;

  constructor(columns: ReadonlyMap<ColumnInfo, Column>, rowCount: number, slices: Slices) {
    this.#columns = columns;
    this.rowCount = rowCount;
    this.slices = slices;
  }

  column(info: ColumnInfo): Column {
    return this.#columns.get(info) as Column;
  }

  /** Values that are in the operand's order. Those of arithmetic are worked out for `rows` alone. */
  async numbers(operand: Operand, rows: Uint32Array): Promise<Numbers> {
    const { rowCount, slices } = this;
    if (operand.kind === "field") return this.#fieldNumbers(operand);
    return workOut(operand, { rows, rowCount, slices }, (field) => this.#fieldNumbers(field));
  }

  async codes(operand: Operand, rows: Uint32Array): Promise<Codes> {
    if (operand.kind !== "field") return this.#encode(await this.numbers(operand, rows));
    const column = this.column(operand.column);
    if ("codes" in column) return { codes: column.codes, size: column.labels.length };
    return once(column, `codes:${operand.part}`, async () => this.#encode(await this.#fieldNumbers(operand)));
  }

  /** A function from a row to its value, as a scan gives it. */
  async texts(operand: Operand, rows: Uint32Array): Promise<(row: number) => string> {
    if (operand.kind === "field" && !operand.part) {
      const column = this.column(operand.column);
      return (row) => cellAt(column, row);
    }
    const numbers = await this.numbers(operand, rows);
    if (operand.kind !== "field" || !isStretch(operand.part)) return (row) => digitsAt(numbers, row);
    return (row) => (Number.isNaN(numbers.values[row]) ? "" : isoDay(numbers.values[row] as number));
  }

  foldedLabels(column: TextColumn): Promise<readonly string[]> {
    return once(column, "folded", async () => {
      const folded: string[] = [];
      await this.slices.each(column.labels, (label) => folded.push(foldText(label)));
      return folded;
    });
  }

  async #fieldNumbers({ column: info, part }: FieldOperand): Promise<Numbers> {
    const column = this.column(info);
    if (column.type === "number") return column;
    if ("codes" in column) return once(column, "order", () => this.#alphabetical(column));
    if (part) return once(column, part, () => this.#part(column, part));
    const { values, offsets } = column;
    if (!offsets) return { values, scale: 0 };
    return once(column, "instants", () => this.#byRow((row) => (values[row] as number) - (offsets[row] || 0) * 60_000));
  }

  async #alphabetical(column: TextColumn): Promise<Numbers> {
    const folded = await this.foldedLabels(column);
    const codes = await this.slices.order(folded.length, (a, b) =>
      compareValues(folded[a] as string, folded[b] as string, false),
    );
    const places = new Float64Array(folded.length);
    let [place, previous] = [0, ""];
    await this.slices.each(codes, (code) => {
      const label = folded[code] as string;
      if (label !== previous) place++;
      previous = label;
      places[code] = label === "" ? Number.NaN : place;
    });
    return this.#byRow((row) => places[column.codes[row] as number] as number);
  }

  #part({ values }: DateColumn, part: DatePart): Promise<Numbers> {
    if (part === "hour") return this.#byRow((row) => partOf(values[row] as number, part));
    const byDay = new Map<number, number>();
    return this.#byRow((row) => {
      const day = Math.floor((values[row] as number) / DAY);
      if (!byDay.has(day)) byDay.set(day, partOf(day * DAY, part));
      return byDay.get(day) as number;
    });
  }

  async #byRow(valueAt: (row: number) => number): Promise<Numbers> {
    const values = new Float64Array(this.rowCount);
    await this.slices.over(this.rowCount, (from, to) => {
      for (let row = from; row < to; row++) values[row] = valueAt(row);
    });
    return { values, scale: 0 };
  }

  async #encode({ values, wide }: Numbers): Promise<Codes> {
    const codes = new Uint32Array(this.rowCount);
    const known = new Map<number | bigint, number>([[Number.NaN, 0]]);
    await this.slices.over(this.rowCount, (from, to) => {
      for (let row = from; row < to; row++) {
        const value = wide?.[row] ?? (values[row] as number);
        const code = known.get(value) ?? known.size;
        if (code === known.size) known.set(value, code);
        codes[row] = code;
      }
    });
    return { codes, size: known.size };
  }
}
