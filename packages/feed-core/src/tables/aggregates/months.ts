import { percent } from "@cip-feed/text";
import { counted } from "../../document/counted.js";
import type { Draft, Section } from "../draft.js";
import type { Field } from "../field-names.js";
import { labelsOf, NO_LABEL } from "../roles/labels.js";
import type { Group } from "../roles/roles.js";
import { formatValue, keyFor, type Series } from "../roles/series.js";
import { groupBlocks, type Subject } from "./group-blocks.js";
import { largestFirst, type Tally, tally, usedCodes } from "./tally.js";

/** More pairs of group and month than this would drown the rest. */
const MOST_PAIRS = 600;

/** Rows grouped by the month of their date, if they fall in more than one. */
export function monthsOf(dates: readonly (string | undefined)[]): Group | undefined {
  const labels = labelsOf(dates.map((date) => date?.slice(0, 7)));
  return labels.names.filter((name) => name !== NO_LABEL).length > 1 ? { name: "month", ...labels } : undefined;
}

/** One block a month in order of time, with its change. Months that find no room share a first block. */
export function byMonth(months: Group, subject: Subject): Section {
  const { sums, block } = groupBlocks(months, subject);
  const order = inOrderOfTime(sums, months);
  const codeOf = new Map(order.map((code) => [months.names[code], code]));
  const monthBlock = (code: number): Draft => {
    const month = months.names[code] as string;
    const before = sums.totals[codeOf.get(monthBefore(month)) ?? -1];
    const draft = block(month, [code], changeFields(subject.lead, sums.totals[code] as bigint, before));
    return before === undefined ? draft : { ...draft, note: `${draft.note}; the change is from the month before` };
  };
  return {
    priority: 2,
    size: order.length,
    take: (limit) => {
      if (order.length <= limit) return order.map(monthBlock);
      const cut = order.length - limit + 1;
      return limit < 2 ? [] : [block("(all earlier)", order.slice(0, cut)), ...order.slice(cut).map(monthBlock)];
    },
  };
}

/** The total of each group in each month, for the largest groups that have room for all their months. */
export function byGroupAndMonth(group: Group, months: Group, lead: Series, place: readonly Field[]): Section[] {
  const width = months.names.length;
  if (group.names.length * width > MOST_PAIRS || group.names.length < 2) return [];
  const codes = group.codes.map((code, row) => code * width + (months.codes[row] as number));
  const pairs = tally({ names: new Array(group.names.length * width), codes }, lead);
  const calendar = inOrderOfTime(tally(months, lead), months);
  const runs = largestFirst(tally(group, lead), group).map((code) =>
    calendar.flatMap((month): Draft[] => {
      const count = pairs.counts[code * width + month] as number;
      const fields: Field[] = [
        [group.name, group.names[code] as string],
        ["month", months.names[month] as string],
        [keyFor("total", lead), formatValue(lead, pairs.totals[code * width + month] as bigint)],
      ];
      const note = `Sum of ${lead.source} over ${counted(count, "row")}`;
      return count === 0 ? [] : [{ type: "calc", fields: [...fields, ...lead.qualifiers, ...place], note }];
    }),
  );
  const take = (limit: number): Draft[] => {
    const drafts: Draft[] = [];
    for (const run of runs) if (drafts.length + run.length <= limit) drafts.push(...run);
    return drafts;
  };
  return [{ priority: 2, size: runs.flat().length, take }];
}

function inOrderOfTime(sums: Tally, { names }: Group): number[] {
  return usedCodes(sums).sort((a, b) => ((names[a] as string) < (names[b] as string) ? -1 : 1));
}

function monthBefore(month: string): string {
  const [year = 0, number = 0] = month.split("-").map(Number);
  return number === 1 ? `${year - 1}-12` : `${year}-${String(number - 1).padStart(2, "0")}`;
}

function changeFields(lead: Series | undefined, total: bigint, before: bigint | undefined): Field[] {
  if (before === undefined) return [];
  const change = total - before;
  const plus = change > 0n ? "+" : "";
  const amount: Field = ["change", plus + (lead ? formatValue(lead, change) : change)];
  return before > 0n ? [amount, ["percent change", plus + percent(change, before)]] : [amount];
}
