import Big from "big.js";
import { compareValues } from "../first-few.js";
import { operandText, unitOf } from "../plan/fields.js";
import type { PlannedMeasure } from "../plan/measures.js";
import { type Plan, sizeMeasure } from "../plan/plan-query.js";
import type { Aggregate, ColumnInfo, Group, Operand, QueryTable, Scan } from "../query-table.js";
import { Slices } from "../slices.js";
import { Exclusions } from "./left-out.js";
import { type RankedGroups, Ranking, type RankingRules } from "./ranking.js";

const AGGREGATE_OF = {
  total: "sum",
  lowest: "min",
  highest: "max",
  median: "median",
  distinct: "distinct",
  count: "count",
} as const;

/** The rows of one currency, unit or subject: their head, and the groups or records that are shown of them. */
export interface Part extends RankedGroups {
  readonly head: Group;
  readonly leftOut: string | undefined;
  readonly records: readonly (readonly string[])[];
}

/** What a plan found, before it is put into words. */
export interface QueryResult extends RankingRules {
  /** Largest first. None if no row matched. */
  readonly parts: readonly Part[];
  readonly recordColumns: readonly ColumnInfo[];
}

/** The currency or unit of an operand among the rows that have these keys. */
export function unitIn({ dividers }: Plan, keys: readonly string[], operand: Operand): string | undefined {
  const { unit, units } = unitOf(operand);
  return units && keys.length > 0 ? keys[dividers.indexOf(units)] || undefined : unit;
}

export async function runPlan(table: QueryTable, plan: Plan, signal: AbortSignal | undefined): Promise<QueryResult> {
  const exclusions = new Exclusions(plan);
  const { aggregates, valueIn } = aggregatesOf(plan.measures, exclusions);
  const { columns } = plan.table;
  const recordColumns = [...new Set([...columns, ...columns.flatMap(({ units }) => units ?? [])])];
  const scan: Scan = {
    where: exclusions.where,
    only: exclusions.direction,
    dividers: plan.dividers,
    groupBy: plan.groupBy,
    aggregates,
    headAggregates: exclusions.aggregates,
    ...(plan.measures.length === 0 && {
      records: { orderBy: plan.recordOrder, columns: recordColumns, limit: plan.limit },
    }),
  };
  const { heads, groups, records } = await table.scan(scan, signal);

  const headOf = (keys: readonly string[]): string => keys.slice(0, plan.dividers.length).join("\0");
  const [first] = plan.groupOrder;
  const rankedBy =
    first && "measure" in first.value
      ? { measure: first.value.measure, descending: first.descending }
      : { measure: sizeMeasure(plan.measures), descending: true };
  const found = { plan, recordColumns, rankedBy, valueIn };
  const rankings = new Map(heads.map(({ keys }) => [headOf(keys), new Ranking(found)]));
  const slices = new Slices(signal);
  await slices.each(groups, (group) => rankings.get(headOf(group.keys))?.add(group));

  const largestFirst = heads.toSorted(
    (a, b) => b.count - a.count || compareValues(headOf(a.keys), headOf(b.keys), false),
  );
  const parts: Part[] = [];
  for (const head of largestFirst) {
    parts.push({
      head,
      leftOut: exclusions.words(head.values.slice(aggregates.length), (operand) => unitIn(plan, head.keys, operand)),
      ...(await (rankings.get(headOf(head.keys)) as Ranking).outcome(slices)),
      records: records.filter(({ keys }) => headOf(keys) === headOf(head.keys)).map(({ cells }) => cells),
    });
  }
  return { ...found, parts };
}

/** A mean is worked out here from a sum and a count, so that every table rounds it alike. */
function aggregatesOf(
  measures: readonly PlannedMeasure[],
  exclusions: Exclusions,
): { aggregates: Aggregate[]; valueIn: QueryResult["valueIn"] } {
  const aggregates = new Map<string, Aggregate>();
  const placeOf = (op: Aggregate["op"], measure: PlannedMeasure): number => {
    const [of, only] = [measure.of as Operand, exclusions.only(measure)];
    const name = `${op} ${operandText(of)} ${only === undefined}`;
    return [...aggregates.set(name, { op, of, only }).keys()].indexOf(name);
  };
  const places = new Map<PlannedMeasure, number[]>();
  for (const measure of measures.filter(({ of }) => of)) {
    const ops = measure.op === "average" ? (["sum", "count"] as const) : [AGGREGATE_OF[measure.op]];
    places.set(
      measure,
      ops.map((op) => placeOf(op, measure)),
    );
  }
  const valueIn = ({ count, values }: Group, measure: PlannedMeasure): string => {
    const [value = "", divisor = "0"] = places.get(measure)?.map((at) => values[at]) ?? [String(count)];
    if (measure.op !== "average") return value;
    return divisor === "0" ? "" : new Big(value).div(divisor).toFixed();
  };
  return { aggregates: [...aggregates.values()], valueIn };
}
