import { percent } from "@cip-feed/text";
import { counted } from "../../document/counted.js";
import type { Period } from "../../document/provenance.js";
import { isoDay } from "../cell-text.js";
import { unitsAt } from "../cells/store.js";
import { type Draft, type Section, withProvenance } from "../draft.js";
import type { Field } from "../field-names.js";
import type { DateColumn } from "../table.js";
import { groupBlocks, leftOutByCode, type Subject } from "./group-blocks.js";
import { type LabelTotals, largestFirst, totalsByLabel, usedCodes } from "./label-totals.js";
import { type Group, labelOf, leftOutFields, provenanceOf } from "./scope.js";
import { formatValue, measureOf, type Series, subjectFields, totalField, unitFields } from "./series.js";

/** More pairs of group and month than this would drown the rest. */
const MOST_PAIRS = 600;
const DAY_MS = 86_400_000;

/** Rows grouped by the month of their date, if they fall in more than one. */
export function monthsOf({ values }: DateColumn): Group | undefined {
  const months = new Map([["", 0]]);
  const days = new Map<number, number>([[Number.NaN, 0]]);
  const codes = new Uint32Array(values.length);
  for (let row = 0; row < values.length; row++) {
    const day = Math.floor((values[row] as number) / DAY_MS);
    if (!days.has(day)) {
      const month = isoDay(day * DAY_MS).slice(0, 7);
      if (!months.has(month)) months.set(month, months.size);
      days.set(day, months.get(month) as number);
    }
    codes[row] = days.get(day) as number;
  }
  return months.size > 2 ? { name: "month", title: "month", labels: [...months.keys()], codes } : undefined;
}

/** From the first day of one month to the last day of another. */
export function periodOf(first: string, last: string = first): Period | undefined {
  if (!first || !last) return undefined;
  return { from: `${first}-01`, to: isoDay(Date.UTC(Number(last.slice(0, 4)), Number(last.slice(5, 7)), 0)) };
}

/** One block a month in order of time, with its change. Months that find no room share a first block. */
export function byMonth(months: Group, subject: Subject, topic: Section["topic"]): Section {
  const { sums, block } = groupBlocks(months, subject);
  const order = inOrderOfTime(sums, months);
  const codeOf = new Map(order.map((code) => [months.labels[code], code]));
  const monthBlock = (code: number, complete: boolean): Draft => {
    const month = months.labels[code] as string;
    const before = codeOf.get(monthBefore(month));
    const change =
      before === undefined ? [] : changeFields(subject.lead, unitsAt(sums.totals, code), unitsAt(sums.totals, before));
    const draft = withProvenance(block(labelOf(months, code), [code], change), { period: periodOf(month), complete });
    if (before === undefined) return draft;
    const isPartial = (subject.period?.to ?? "") < `${month}-25`;
    const caution = isPartial ? ", and the data ends before this one does" : "";
    return { ...draft, note: `${draft.note}; the change is from the month before${caution}` };
  };
  return {
    topic,
    size: order.length,
    take: (limit) => {
      if (order.length <= limit) return order.map((code) => monthBlock(code, true));
      if (limit < 2) return [];
      const earlier = order.slice(0, order.length - limit + 1);
      const period = periodOf(months.labels[earlier[0] ?? 0] ?? "", months.labels[earlier.at(-1) ?? 0]);
      const merged = withProvenance(block("(all earlier)", earlier), { period, complete: false });
      return [merged, ...order.slice(earlier.length).map((code) => monthBlock(code, false))];
    },
  };
}

/** The total of each group in each month, for the largest groups that have room for all their months. */
export function byGroupAndMonth(group: Group, months: Group, subject: Subject, lead: Series): Section[] {
  const width = months.labels.length;
  if ((group.labels.length - 1) * (width - 1) > MOST_PAIRS || group.labels.length < 3) return [];
  const codes = group.codes.map((code, row) => code * width + (months.codes[row] as number));
  const pairs = totalsByLabel({ labels: new Array(group.labels.length * width), codes }, lead);
  const leftOut = leftOutByCode({ codes }, lead);
  const calendar = inOrderOfTime(totalsByLabel(months, lead), months);
  const pairBlock = (code: number, month: number): Draft[] => {
    const pair = code * width + month;
    const count = pairs.counts[pair] as number;
    if (count === 0) return [];
    const fields: Field[] = [
      [group.title, labelOf(group, code)],
      ["month", labelOf(months, month)],
      totalField(lead, unitsAt(pairs.totals, pair)),
      ...subjectFields(lead),
      ...unitFields(lead),
      ...leftOutFields(subject, lead, Uint32Array.from(leftOut.get(pair) ?? [])),
      ...subject.place,
    ];
    const about = provenanceOf("group", subject, lead, `${group.name},month`, { [group.name]: labelOf(group, code) });
    const provenance = { ...about, period: periodOf(months.labels[month] as string) };
    return [{ type: "calc", fields, note: `Sum of ${lead.source} over ${counted(count, "row")}`, provenance }];
  };
  const runs = largestFirst(totalsByLabel(group, lead), group).map((code) =>
    calendar.flatMap((month) => pairBlock(code, month)),
  );
  const size = runs.flat().length;
  const take = (limit: number): Draft[] => {
    const drafts: Draft[] = [];
    for (const run of runs) if (drafts.length + run.length <= limit) drafts.push(...run);
    return drafts.map((draft) => withProvenance(draft, { complete: drafts.length === size }));
  };
  return [{ topic: "detail", size, take }];
}

function inOrderOfTime(sums: LabelTotals, { labels }: Group): number[] {
  return usedCodes(sums).sort((a, b) => ((labels[a] as string) < (labels[b] as string) ? -1 : 1));
}

function monthBefore(month: string): string {
  const [year = 0, number = 0] = month.split("-").map(Number);
  return number === 1 ? `${year - 1}-12` : `${year}-${String(number - 1).padStart(2, "0")}`;
}

function changeFields(lead: Series | undefined, total: bigint, before: bigint): Field[] {
  const change = total - before;
  const plus = change > 0n ? "+" : "";
  const measure = lead ? measureOf("change", lead) : { op: "change" };
  const amount: Field = ["change", plus + (lead ? formatValue(lead, change) : change), measure];
  return before > 0n
    ? [amount, ["percent change", plus + percent(change, before), { ...measure, unit: "%" }]]
    : [amount];
}
