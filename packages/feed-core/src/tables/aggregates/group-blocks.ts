import { percent } from "@cip-feed/text";
import { counted } from "../../document/counted.js";
import type { Draft } from "../draft.js";
import type { Field } from "../field-names.js";
import type { Group } from "../roles/roles.js";
import { formatMean, formatValue, keyFor, type Series, sumOf } from "../roles/series.js";
import { type Tally, tallied, tally } from "./tally.js";

/** What a breakdown shows of each group. */
export interface Subject {
  /** The series that is shared out. Without one, rows are counted. */
  readonly lead: Series | undefined;
  /** Further series, whose total or mean each group shows too. */
  readonly extras: readonly Series[];
  /** The fields that say where in the data the rows are. */
  readonly place: readonly Field[];
}

/** A subject summed by one group. */
export interface GroupBlocks {
  readonly sums: Tally;
  /** The block of one label, or of several together. */
  readonly block: (label: string, codes: readonly number[], more?: readonly Field[]) => Draft;
}

/** Sums a subject by group, and makes blocks of the form: group, total or count, share, the rest. */
export function groupBlocks(group: Group, { lead, extras, place }: Subject): GroupBlocks {
  const sums = tally(group, lead);
  const whole = sumOf(sums.totals);
  // A share of a whole that has negative parts would mislead.
  const shared = whole > 0n && sums.totals.every((total) => total >= 0n);
  const opposite = lead?.opposite && tally(group, lead.opposite);
  const extraSums = extras.map((series) => ({ series, sums: tally(group, series) }));

  const block = (label: string, codes: readonly number[], more: readonly Field[] = []): Draft => {
    const { total, count } = tallied(sums, codes);
    const fields: Field[] = [
      [group.name, label],
      lead ? [keyFor("total", lead), formatValue(lead, total)] : ["count", `${count}`],
    ];
    if (shared) fields.push(["share", percent(total, whole)]);
    if (lead) fields.push(["count", `${count}`]);
    const returned = opposite ? tallied(opposite, codes).total : 0n;
    if (lead && returned > 0n && returned <= total && group.name !== "month") {
      fields.push([keyFor("net", lead), formatValue(lead, total - returned)]);
    }
    fields.push(...more, ...extraSums.flatMap((extra) => extraField(extra.series, tallied(extra.sums, codes))));
    const note = lead ? `Sum of ${lead.source} over ${counted(count, "row")}` : `Count of ${counted(count, "row")}`;
    return { type: "calc", fields: [...fields, ...(lead?.qualifiers ?? []), ...place], note };
  };
  return { sums, block };
}

function extraField(series: Series, { total, count }: { total: bigint; count: number }): Field[] {
  if (count === 0) return [];
  const unit = series.qualifiers.map(([, label]) => ` ${label}`).join("");
  if (series.measure.additive) return [[keyFor("total", series), formatValue(series, total) + unit]];
  return [[keyFor("average", series), formatMean(series, total, count) + unit]];
}
