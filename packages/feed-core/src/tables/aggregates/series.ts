import { divide, formatUnits, withoutLastZeros } from "@cip-feed/text";
import type { Measure } from "../../document/provenance.js";
import { formatAmount } from "../cell-text.js";
import { rowsWhere, sumOf } from "../cells/store.js";
import { type Field, inLowerCase, wordsOf } from "../field-names.js";
import { rowsLeftOut } from "../left-out.js";
import type { Steps } from "../steps.js";
import { FLOWS, type Ledger, type NumberColumn, type Table, type TextColumn } from "../table.js";

/** The group of the rows that have no label. */
export const NO_LABEL = "(none)";

/** Values that may be aggregated together: one measure, in one currency or unit, moving one way. */
export interface Series extends Part {
  readonly column: NumberColumn;
  /** What its keys call it: `spent`, `received`, or the column's name. */
  readonly name: string;
  /** Which values it holds, in words. */
  readonly source: string;
  /** -1 where its values are shown without their minus. */
  readonly sign: 1 | -1;
  /** For money out, the money that came in, in the same currency. */
  readonly opposite?: Series;
}

interface Part {
  readonly rows: Uint32Array;
  /** The rows that its totals go without. */
  readonly leftOut: Uint32Array;
  readonly unit?: string;
  /** What it is a measurement of, or the account that it is the balance of. */
  readonly subject?: readonly [column: TextColumn, label: string];
}

/** Divides a column by subject and by currency or unit. The part with the most rows comes first. */
export function* seriesOf(table: Table, column: NumberColumn): Steps<Series[]> {
  const { values } = column;
  const states = column.money && column.additive ? table.flow?.codes : undefined;
  const isKeptApart = (row: number): boolean => /^(?:failed|pending)$/.test(FLOWS[states?.[row] ?? 0] as string);
  const rows = rowsWhere(table.rowCount, (row) => !Number.isNaN(values[row]) && !(states && isKeptApart(row)));
  yield;
  let parts: Part[] = [{ rows, leftOut: rowsLeftOut(table, column), unit: column.unit }];
  yield;
  const { subjects, units } = column;
  if (subjects) parts = parts.flatMap((part) => divided(part, subjects, (label) => ({ subject: [subjects, label] })));
  if (units) parts = parts.flatMap((part) => divided(part, units, (unit) => ({ unit })));
  const [name, source] = [inLowerCase(column.field), column.label];
  return parts
    .filter((part) => part.rows.length > 0 || (column.additive && part.leftOut.length > 0))
    .sort((a, b) => b.rows.length - a.rows.length)
    .flatMap((part): Series[] => {
      const whole: Series = { ...part, column, name, source, sign: 1 };
      if (!column.signsApart) return [whole];
      const [positive, negative] = ([1, -1] as const).map((sign): Series => {
        const side = sign === 1 ? "positive" : "negative";
        const own = part.rows.filter((row) => (values[row] as number) * sign > 0);
        return { ...whole, name: `${side} ${name}`, source: `${side} ${source}`, rows: own, sign };
      }) as [Series, Series];
      return withOpposite(positive, negative);
    });
}

/** Money out and then money in, for each currency. */
export function* seriesOfLedger(table: Table, { spent, received, rule }: Ledger): Steps<Series[]> {
  const out = (yield* seriesOf(table, spent)).map((series) => ({ ...series, source: rule.out }));
  const into = (yield* seriesOf(table, received)).map((series) => ({ ...series, source: rule.in }));
  const currencies = [...new Set([...out, ...into].map(({ unit }) => unit))].map((unit) => {
    const [first, second] = [out, into].map((side) => side.find((series) => series.unit === unit));
    // A total of nothing is given only where no other block would say what was left out.
    return first && second ? withOpposite(first, second) : [(first ?? second) as Series];
  });
  const size = (series: readonly Series[]): number => series.reduce((sum, { rows }) => sum + rows.length, 0);
  return currencies.sort((a, b) => size(b) - size(a)).flat();
}

function withOpposite(first: Series, second: Series): Series[] {
  if (second.rows.length === 0) return [first];
  return first.rows.length === 0 && first.leftOut.length === 0 ? [second] : [{ ...first, opposite: second }, second];
}

function divided(part: Part, { codes, labels }: TextColumn, about: (label: string) => Partial<Part>): Part[] {
  const groups = new Map<number, [rows: number[], leftOut: number[]]>();
  [part.rows, part.leftOut].forEach((rows, side) => {
    for (const row of rows) {
      const code = codes[row] as number;
      if (!groups.has(code)) groups.set(code, [[], []]);
      groups.get(code)?.[side]?.push(row);
    }
  });
  return Array.from(groups, ([code, [rows, leftOut]]) => ({
    ...part,
    ...((code !== 0 || groups.size > 1) && about(labels[code] || NO_LABEL)),
    rows: Uint32Array.from(rows),
    leftOut: Uint32Array.from(leftOut),
  }));
}

/** The fields that say what a series is a measurement of. */
export function subjectFields({ subject }: Series): Field[] {
  return subject ? [[inLowerCase(subject[0].field), subject[1]]] : [];
}

/** The field that gives its currency or unit. */
export function unitFields({ column, unit }: Series): Field[] {
  return unit === undefined ? [] : [[column.money ? "currency" : "unit", unit]];
}

/** What a figure of a series is, for a block's provenance. */
export function measureOf(op: string, { column, unit }: Series, per?: string): Measure {
  return { op, of: column.name, ...(unit !== undefined && unit !== NO_LABEL && { unit }), ...(per && { per }) };
}

export function totalOf({ column, rows, sign }: Series): bigint {
  return sumOf(column, rows) * BigInt(sign);
}

/** The field for a total. A column named "line total" is not totalled twice in words. */
export function totalField(series: Series, units: bigint): Field {
  return [keyFor("total", series), formatValue(series, units), measureOf("total", series)];
}

export function formatValue({ column, unit }: Series, units: bigint): string {
  return formatAmount(column, units, unit);
}

/** One value of a series. Unless it is money, it gets no decimals that it did not have. */
export function formatReading(series: Series, units: bigint): string {
  return series.column.money ? formatValue(series, units) : withoutLastZeros(formatValue(series, units));
}

/** A mean to the cent, or for other measures to one more decimal than the data has and at least two. */
export function formatMean({ column }: Series, total: bigint, count: number): string {
  const scale = Math.max(2, column.money ? column.scale : column.scale + 1);
  const text = formatUnits(divide(total * 10n ** BigInt(scale - column.scale), BigInt(count)), scale);
  return column.money ? text : withoutLastZeros(text);
}

/** The key of an aggregate, such as `average spent`. */
export function keyFor(aggregate: string, { name }: Series): string {
  return wordsOf(name).includes(aggregate) ? name : `${aggregate} ${name}`;
}
