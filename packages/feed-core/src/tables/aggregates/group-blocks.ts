import { percent } from "@cip-feed/text";
import { counted } from "../../document/counted.js";
import type { Draft } from "../draft.js";
import type { Field } from "../field-names.js";
import { type LabelTotals, totalOfLabels, totalsByLabel, usedCodes } from "./label-totals.js";
import { type Group, leftOutFields, provenanceOf, type Scope } from "./scope.js";
import {
  formatMean,
  formatValue,
  keyFor,
  measureOf,
  type Series,
  subjectFields,
  totalField,
  unitFields,
} from "./series.js";

/** What a breakdown shows of each group. */
export interface Subject extends Scope {
  /** The series that is shared out. Without one, rows are counted. */
  readonly lead: Series | undefined;
  /** Further series, whose total or mean each group shows too. */
  readonly extras: readonly Series[];
}

/** A subject summed by one group. */
export interface GroupBlocks {
  readonly sums: LabelTotals;
  /** The block of one label, or of several together. Its second field is the total or the count. */
  readonly block: (label: string, codes: readonly number[], more?: readonly Field[]) => Draft;
}

export function countField(count: number): Field {
  return ["count", `${count}`, { op: "count" }];
}

/** The rows that a series leaves out, by the code of their label. */
export function leftOutByCode({ codes }: Pick<Group, "codes">, series: Series | undefined): Map<number, number[]> {
  const rows = new Map<number, number[]>();
  for (const row of series?.leftOut ?? []) {
    if (!rows.get(codes[row] as number)?.push(row)) rows.set(codes[row] as number, [row]);
  }
  return rows;
}

/** Sums a subject by group, and makes blocks of the form: group, total or count, share, the rest. */
export function groupBlocks(group: Group, subject: Subject): GroupBlocks {
  const { lead, extras, place } = subject;
  const sums = totalsByLabel(group, lead);
  const whole = totalOfLabels(sums, usedCodes(sums)).total;
  // A share of a whole that has negative parts would mislead.
  const shared = whole > 0n && sums.totals.values.every((total) => total >= 0);
  const opposite = lead?.opposite && totalsByLabel(group, lead.opposite);
  const extraSums = extras.map((series) => ({ series, sums: totalsByLabel(group, series) }));
  const leftOut = leftOutByCode(group, lead);

  const block = (label: string, codes: readonly number[], more: readonly Field[] = []): Draft => {
    const { total, count } = totalOfLabels(sums, codes);
    const fields: Field[] = [[group.title, label], lead ? totalField(lead, total) : countField(count)];
    if (shared) fields.push(["share", percent(total, whole), { op: "share", of: lead?.column.name, unit: "%" }]);
    if (lead) fields.push(countField(count));
    const returned = opposite ? totalOfLabels(opposite, codes).total : 0n;
    if (lead && returned > 0n && returned <= total && group.name !== "month") {
      fields.push([
        keyFor("net", lead),
        formatValue(lead, total - returned),
        { ...measureOf("total", lead), of: `net ${lead.column.name}` },
      ]);
    }
    fields.push(...more, ...extraSums.flatMap((extra) => extraField(extra.series, totalOfLabels(extra.sums, codes))));
    if (lead) fields.push(...subjectFields(lead), ...unitFields(lead));
    if (leftOut.size > 0) {
      fields.push(...leftOutFields(subject, lead, Uint32Array.from(codes.flatMap((code) => leftOut.get(code) ?? []))));
    }
    const note = lead ? `Sum of ${lead.source} over ${counted(count, "row")}` : `Count of ${counted(count, "row")}`;
    const names = codes.length === 1 && group.name !== "month" ? { [group.name]: label } : {};
    const provenance = provenanceOf("group", subject, lead, group.name, names);
    return { type: "calc", fields: [...fields, ...place], note, provenance };
  };
  return { sums, block };
}

function extraField(series: Series, { total, count }: { total: bigint; count: number }): Field[] {
  if (count === 0) return [];
  const unit = [...subjectFields(series), ...unitFields(series)].map(([, label]) => ` ${label}`).join("");
  const [key, value, measure] = series.column.additive
    ? totalField(series, total)
    : [keyFor("average", series), formatMean(series, total, count), measureOf("average", series)];
  return [[key, value + unit, measure]];
}
