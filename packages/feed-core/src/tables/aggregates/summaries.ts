import { counted } from "../../document/counted.js";
import type { Draft } from "../draft.js";
import { type Field, hasWord } from "../field-names.js";
import { recordFields } from "../record-blocks.js";
import type { Group, Roles } from "../roles/roles.js";
import { formatMean, formatReading, formatValue, keyFor, type Series, sumOf } from "../roles/series.js";
import type { FlatRecord } from "../shape/outline.js";
import { BALANCE } from "../vocabulary.js";

const RANKS = ["largest", "second largest", "third largest", "fourth largest", "fifth largest"];
const FIELDS_OF_LARGEST = 12;

/** How many records a list has, and the time that they span. */
export function overview(count: number, dates: Roles["dates"], place: readonly Field[]): Draft {
  let first: string | undefined;
  let last: string | undefined;
  for (const date of dates ?? []) {
    if (date === undefined) continue;
    if (first === undefined || date < first) first = date;
    if (last === undefined || date > last) last = date;
  }
  const span: Field[] =
    first && last
      ? [
          ["first date", first.slice(0, 10)],
          ["last date", last.slice(0, 10)],
        ]
      : [];
  return {
    type: "calc",
    fields: [["record count", `${count}`], ...span, ...place],
    note: `Count of all ${counted(count, "row")}`,
  };
}

/** The total, mean and extremes of a series. A level has its latest value in place of a total. */
export function summary(
  series: Series,
  dates: Roles["dates"],
  months: Group | undefined,
  place: readonly Field[],
): Draft {
  const { values, measure, opposite } = series;
  const total = sumOf(values);
  const { lowest, highest } = extremesOf(values);
  const fields: Field[] = measure.additive
    ? [[keyFor("total", series), formatValue(series, total)]]
    : latest(series, dates);
  fields.push(
    [keyFor("average", series), formatMean(series, total, values.length)],
    [keyFor("lowest", series), formatReading(series, lowest)],
    [keyFor("highest", series), formatReading(series, highest)],
    ["count", `${values.length}`],
  );
  let note = `${measure.additive ? "Sum, mean" : "Mean"} and extremes of ${series.source} over ${counted(values.length, "row")}`;
  if (months && measure.additive && !months.names.some((name) => name.startsWith("("))) {
    const spanned = monthsSpanned(months);
    fields.push([keyFor("monthly average", series), formatMean(series, total, spanned)]);
    note += ` in ${spanned} calendar months`;
  }
  if (opposite) {
    const [into, out] = series.isSpending ? [sumOf(opposite.values), total] : [total, sumOf(opposite.values)];
    fields.push(["net", formatValue(series, into - out)]);
    note += `; net is ${series.isSpending ? "money in less money out" : "the sum of both signs"}`;
  }
  const subject = series.qualifiers.filter(([name]) => name !== "currency" && name !== "unit");
  const unit = series.qualifiers.slice(subject.length);
  return { type: "calc", fields: [...subject, ...fields, ...unit, ...place], note };
}

function extremesOf(values: readonly bigint[]): { lowest: bigint; highest: bigint } {
  let lowest = values[0] as bigint;
  let highest = lowest;
  for (const value of values) {
    if (value < lowest) lowest = value;
    else if (value > highest) highest = value;
  }
  return { lowest, highest };
}

function monthsSpanned({ names }: Group): number {
  const numbers = names.map((name) => Number(name.slice(0, 4)) * 12 + Number(name.slice(5)));
  return numbers.reduce((a, b) => Math.max(a, b)) - numbers.reduce((a, b) => Math.min(a, b)) + 1;
}

function latest(series: Series, dates: Roles["dates"]): Field[] {
  // The last of some unrelated ratings or prices says nothing; that of a balance or a test does.
  if (!series.measure.dividers.some(({ name }) => name !== "currency") && !hasWord(series.measure.words, BALANCE))
    return [];
  const dated = series.rows.map((row) => dates?.[row] ?? "");
  // Within one day, the order of the list tells which row is the later.
  const newestFirst = (dated[0] as string) > (dated.at(-1) as string);
  let best = 0;
  dated.forEach((date, at) => {
    if (date > (dated[best] as string) || (date === dated[best] && !newestFirst)) best = at;
  });
  if (dated.every((date) => date === dated[best])) return [];
  const value = formatReading(series, series.values[best] as bigint);
  return [
    [keyFor("latest", series), value],
    ["latest date", (dated[best] as string).slice(0, 10)],
  ];
}

/** The largest records of a series, which a tight budget might otherwise leave out. */
export function largest(series: Series, records: readonly FlatRecord[], place: readonly Field[]): Draft[] {
  const { values, rows } = series;
  const wanted = Math.min(RANKS.length, Math.floor(values.length / 2));
  const top: number[] = [];
  for (let at = 0; at < values.length && wanted > 0; at++) {
    const value = values[at] as bigint;
    if (top.length === wanted && value <= (values[top[wanted - 1] as number] as bigint)) continue;
    const position = top.findIndex((other) => value > (values[other] as bigint));
    top.splice(position < 0 ? top.length : position, 0, at);
    top.length = Math.min(top.length, wanted);
  }
  return top.map((at, rank) => {
    const own = recordFields(records[rows[at] as number] as FlatRecord).filter(
      ([name]) => name !== series.measure.source,
    );
    const ranked: Field[] = [
      ["rank", RANKS[rank] as string],
      [series.name, formatReading(series, values[at] as bigint)],
    ];
    const note = `Ranked by ${series.source} among ${counted(values.length, "row")}`;
    return { type: "calc", fields: [...ranked, ...own.slice(0, FIELDS_OF_LARGEST), ...place], note };
  });
}
