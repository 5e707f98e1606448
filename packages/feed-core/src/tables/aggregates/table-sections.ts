import { type Section, sectionOf } from "../draft.js";
import { inLowerCase } from "../field-names.js";
import type { PreparedList } from "../prepared-data.js";
import { placeFields } from "../record-blocks.js";
import { FEW_MEASURES } from "../roles/understand-table.js";
import type { Steps } from "../steps.js";
import type { NumberColumn, Table } from "../table.js";
import { breakdown } from "./breakdown.js";
import type { Subject } from "./group-blocks.js";
import { byGroupAndMonth, byMonth, monthsOf } from "./months.js";
import type { Group, Scope } from "./scope.js";
import { type Series, seriesOf, seriesOfLedger } from "./series.js";
import { largest, recordCount, spanOf, summary } from "./summaries.js";

/** Every currency has its totals, but only this many series have breakdowns. */
const MOST_LEADS = 12;

/** The aggregates of one list of records, most useful first. */
export function* tableSections(list: PreparedList, table: Table): Steps<Section[]> {
  if (!isWorthAggregating(list, table)) return [];
  const { ledger, date } = table;
  const scope: Scope = { table, place: placeFields(list.path), period: date && spanOf(date) };
  const allOf = function* (columns: readonly NumberColumn[]): Steps<Series[][]> {
    const series: Series[][] = [];
    for (const column of columns) series.push(yield* seriesOf(table, column));
    return series;
  };
  const flows = ledger ? yield* seriesOfLedger(table, ledger) : [];
  const leads = [...flows, ...(yield* allOf(table.measures.slice(ledger ? 2 : 0))).flat()];
  const others = yield* allOf(list.others);
  const months = date && monthsOf(date);
  const [firstGroup, ...otherGroups] = table.groups.map(
    (column): Group => ({ ...column, title: inLowerCase(column.field) }),
  );
  const subjects = subjectsOf(leads.slice(0, MOST_LEADS), others, scope);
  const [main] = subjects as [Subject];
  const hasRecords = list.kind !== "parts" && list.kind !== "numbers";
  const count = sectionOf("totals", hasRecords ? [recordCount(scope)] : []);

  const sections: Section[] = [];
  const add = function* (...made: Section[]): Steps<void> {
    sections.push(...made);
    yield;
  };
  const summaries = function* (topic: Section["topic"], all: readonly Series[], calendar?: Group): Steps<void> {
    const drafts = [];
    for (const series of all) {
      drafts.push(summary(series, scope, calendar));
      yield;
    }
    sections.push(sectionOf(topic, drafts));
  };
  // Other blocks stand between two breakdowns by the same group, so that nobody reads them as one.
  for (const subject of subjects) {
    if (!subject.lead) yield* add(count);
    yield* subject.lead ? summaries("totals", [subject.lead], months) : summaries("levels", others.flat());
    if (firstGroup) yield* add(breakdown(firstGroup, subject, subject === main ? "lead" : "breakdown", true));
  }
  if (main.lead) {
    yield* add(count);
    yield* summaries("others", [...leads.slice(MOST_LEADS), ...others.flat()]);
  }
  for (const subject of subjects) {
    if (months && (subject.lead || isTimeline(table, others)))
      yield* add(byMonth(months, subject, subject === main ? "months" : "detail"));
    if (subject.lead && hasRecords) yield* add(sectionOf("detail", largest(subject.lead, scope)));
  }
  for (const group of otherGroups) {
    for (const subject of list.namedGroups ? subjects : [main])
      yield* add(breakdown(group, subject, "detail", list.namedGroups));
  }
  if (firstGroup && months && main.lead) yield* add(...byGroupAndMonth(firstGroup, months, main, main.lead));
  return sections;
}

/** Rows are worth counting by month where they are many events, not readings of several things. */
function isTimeline({ rowCount }: Table, measures: readonly Series[][]): boolean {
  return rowCount > 3 && measures.every((series) => series.length <= 1);
}

/** Only a plain list is counted for its own sake; other collections must have something to total. */
function isWorthAggregating({ kind, path }: PreparedList, { rowCount, measures }: Table): boolean {
  if (rowCount === 1) return measures.some(({ money }) => money) || path.length === 0;
  return kind === "list" || measures.length > 0;
}

function subjectsOf(leads: readonly Series[], others: readonly Series[][], scope: Scope): Subject[] {
  const undivided = others.flatMap((series) => (series.length === 1 ? series : []));
  // Beside one currency or direction, a figure from all rows would be taken for that part's; a balance has no group.
  const beside = leads.length > 1 || scope.table.ledger ? [] : undivided;
  const extras =
    others.length <= FEW_MEASURES ? beside : beside.filter(({ column }) => column.money).slice(0, FEW_MEASURES);
  return (leads.length === 0 ? [undefined] : leads).map((lead) => ({ ...scope, lead, extras }));
}
