import { type Section, sectionOf } from "../draft.js";
import type { Field } from "../field-names.js";
import type { EvidenceOptions } from "../options.js";
import { placeFields } from "../record-blocks.js";
import { labelsOf } from "../roles/labels.js";
import { FEW_MEASURES, type Group, type Roles, rolesOf } from "../roles/roles.js";
import { type Series, seriesOf } from "../roles/series.js";
import type { Table, Warn } from "../roles/table.js";
import { breakdown } from "./breakdown.js";
import type { Subject } from "./group-blocks.js";
import { byGroupAndMonth, byMonth, monthsOf } from "./months.js";
import { largest, overview, summary } from "./summaries.js";

/** Every currency has its totals, but only this many series have breakdowns. */
const MOST_LEADS = 12;

/** The aggregates of one list of records, most useful first. */
export function tableSections(table: Table, options: EvidenceOptions, warn: Warn): Section[] {
  const roles = rolesOf(table, options, warn);
  if (!isWorthAggregating(table, roles)) return [];
  const place = placeFields(table.path);
  const leads = roles.leading.flatMap(seriesOf);
  const others = roles.others.map(seriesOf);
  const months = roles.dates && monthsOf(roles.dates);
  const groups = table.kind === "nested" && !options.groups ? [...roles.groups, ownerGroup(table)] : roles.groups;

  const summaries = (priority: Section["priority"], series: readonly Series[], calendar?: Group): Section => ({
    priority,
    size: series.length,
    take: (limit) => series.slice(0, limit).map((one) => summary(one, roles.dates, calendar, place)),
  });
  const subjects = subjectsOf(leads.slice(0, MOST_LEADS), others, place);
  const [main] = subjects as [Subject];
  const [firstGroup, ...otherGroups] = groups;
  const hasRecords = table.kind !== "parts" && table.kind !== "numbers";
  const count = sectionOf(0, hasRecords ? [overview(table.records.length, roles.dates, place)] : []);
  // Other blocks stand between two breakdowns by the same group, so that nobody reads them as one.
  const totals = subjects.flatMap((subject) => [
    ...(subject.lead ? [summaries(0, [subject.lead], months)] : [count, summaries(1, others.flat())]),
    ...(firstGroup ? [breakdown(firstGroup, subject, 1, true)] : []),
  ]);
  const trends = subjects.flatMap((subject) => [
    ...(months && (subject.lead || isTimeline(table, others)) ? [byMonth(months, subject)] : []),
    ...(subject.lead && hasRecords ? [sectionOf(2, largest(subject.lead, table.records, place))] : []),
  ]);
  const further = otherGroups.flatMap((group) =>
    (options.groups ? subjects : [main]).map((subject) => breakdown(group, subject, 2, options.groups !== undefined)),
  );
  return [
    ...totals,
    ...(main.lead ? [count, summaries(2, [...leads.slice(MOST_LEADS), ...others.flat()])] : []),
    ...trends,
    ...further,
    ...(firstGroup && months && main.lead ? byGroupAndMonth(firstGroup, months, main.lead, place) : []),
  ];
}

/** Rows are worth counting by month where they are many events, not readings of several things. */
function isTimeline({ records }: Table, measures: readonly Series[][]): boolean {
  return records.length > 3 && measures.every((series) => series.length <= 1);
}

/** Only a plain list is counted for its own sake; other collections must have something to total. */
function isWorthAggregating({ kind, records, path }: Table, { leading }: Roles): boolean {
  if (records.length === 1) return leading.some(({ money }) => money) || path.length === 0;
  return kind === "list" || leading.length > 0;
}

function ownerGroup({ owners }: Table): Group {
  return { name: "part of", ...labelsOf(owners) };
}

function subjectsOf(leads: readonly Series[], others: readonly Series[][], place: readonly Field[]): Subject[] {
  const undivided = others.flatMap((series) => (series.length === 1 ? series : []));
  // Beside one currency or direction, a figure from all rows would be taken for that part's; a balance has no group.
  const beside = leads.length > 1 || leads[0]?.isSpending ? [] : undivided;
  const extras =
    others.length <= FEW_MEASURES ? beside : beside.filter(({ measure }) => measure.money).slice(0, FEW_MEASURES);
  return leads.length === 0 ? [{ lead: undefined, extras, place }] : leads.map((lead) => ({ lead, extras, place }));
}
