import type { Evidence } from "../../document/model.js";
import { NO_VALUE, readCondition } from "../plan/conditions.js";
import { findField } from "../plan/fields.js";
import { planQuery } from "../plan/plan-query.js";
import { readInput } from "../plan/read-input.js";
import type { QueryCondition } from "../query-input.js";
import type { QueryTable, TableInfo } from "../query-table.js";
import { resultBlocks } from "../result/result-blocks.js";
import { runPlan } from "../result/run-plan.js";

/** The newest records that a head or a group was worked out from. `head` is the head of its query, if it is of one. */
export async function rowsBehind(
  block: Evidence,
  head: Evidence | undefined,
  table: QueryTable,
  { limit, timeZone, signal }: { readonly limit: number; readonly timeZone?: string; readonly signal?: AbortSignal },
): Promise<Readonly<Record<string, string>>[]> {
  const { info } = table;
  const where = head ? filterOfQuery(block, head, info) : filterOfOverview(block, info);
  if (!where) return [];
  const plan = planQuery(info, { where, order_by: info.date ? [`-${info.date.name}`] : [], limit }, timeZone);
  // A column of currencies need not be one that a query can name.
  const ofUnit = Object.values(block.provenance?.measures ?? {}).flatMap(({ of, unit }) => {
    const column = info.columns.find(({ name }) => name === of)?.units;
    if (!column || !unit || unit === "%") return [];
    return readCondition(
      column.name,
      { kind: "field", column },
      { field: column.name, op: "eq", value: unit },
      timeZone,
    );
  });
  const result = await runPlan(table, { ...plan, where: [...plan.where, ...ofUnit.slice(0, 1)] }, signal);
  return resultBlocks(result)
    .slice(1)
    .map(({ fields }) => fields);
}

function equalTo(field: string, value: string): QueryCondition {
  return value === NO_VALUE ? { field, op: "empty" } : { field, op: "eq", value };
}

function filterOfQuery({ fields, provenance }: Evidence, head: Evidence, table: TableInfo): QueryCondition[] {
  const { where = [], group_by: groups = [] } = readInput(head.provenance?.call?.input);
  const subjects = table.columns.flatMap(({ subjects: column }) => (column && fields[column.name] ? column.name : []));
  const keys = [...(provenance?.kind === "group" ? groups : []), ...new Set(subjects)];
  return [...where, ...keys.map((field) => equalTo(field, fields[findField(table, field)?.part ?? field] ?? NO_VALUE))];
}

/** Nothing for the block that stands for all the groups that are not shown. */
function filterOfOverview({ provenance }: Evidence, table: TableInfo): QueryCondition[] | undefined {
  const { kind, subject = {}, period, measures = {} } = provenance ?? {};
  const names = Object.entries(subject).map(([field, [value = NO_VALUE]]) => equalTo(field, value));
  const isMonth = kind === "group" && period?.from.slice(0, 7) === period?.to.slice(0, 7) && period !== undefined;
  if (kind === "group" && names.length === 0 && !isMonth) return undefined;
  const measured = Object.values(measures).find(({ of }) => table.columns.some(({ name }) => name === of))?.of;
  return [
    ...names,
    ...(isMonth && table.date
      ? [{ field: table.date.name, op: "between", value: [period.from, period.to] } as const]
      : []),
    ...(measured ? [{ field: measured, op: "not_empty" } as const] : []),
  ];
}
