import Big from "big.js";
import { instantOf } from "../calendar.js";
import { compareValues, FirstFew } from "../first-few.js";
import { foldText } from "../fold-text.js";
import { matches } from "../matches.js";
import { operandText, typeOf, unitOf } from "../plan/fields.js";
import type { PlannedMeasure } from "../plan/measures.js";
import { comparedAs, type GroupValue, type Plan, sizeMeasure } from "../plan/plan-query.js";
import type { Aggregate, ColumnInfo, Group, Operand, QueryTable, Scan } from "../query-table.js";
import { Slices } from "../slices.js";
import { Exclusions } from "./left-out.js";

const AGGREGATE_OF = {
  total: "sum",
  lowest: "min",
  highest: "max",
  median: "median",
  distinct: "distinct",
  count: "count",
} as const;

/** The rows of one currency, unit or subject: their head, and the groups or records that are shown of them. */
export interface Part {
  readonly head: Group;
  readonly leftOut: string | undefined;
  /** How many groups passed `having`. */
  readonly groupCount: number;
  readonly groups: readonly { readonly group: Group; readonly rank: number | undefined }[];
  /** Whether the groups' first measure has both signs, so that a share of it would mean nothing. */
  readonly hasMixedSigns: boolean;
  readonly records: readonly (readonly string[])[];
}

/** What a plan found, before it is put into words. */
export interface QueryResult {
  readonly plan: Plan;
  /** Largest first. None if no row matched. */
  readonly parts: readonly Part[];
  readonly recordColumns: readonly ColumnInfo[];
  readonly rankedBy: { readonly measure: PlannedMeasure; readonly descending: boolean };
  /** A measure's exact value in a head or a group, or `""`. */
  readonly valueIn: (group: Group, measure: PlannedMeasure) => string;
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
  await new Slices(signal).each(groups, (group) => rankings.get(headOf(group.keys))?.add(group));

  const largestFirst = heads.toSorted(
    (a, b) => b.count - a.count || compareValues(headOf(a.keys), headOf(b.keys), false),
  );
  const parts = largestFirst.map((head) => ({
    head,
    leftOut: exclusions.words(head.values.slice(aggregates.length), (operand) => unitIn(plan, head.keys, operand)),
    ...(rankings.get(headOf(head.keys)) as Ranking).outcome(),
    records: records.filter(({ keys }) => headOf(keys) === headOf(head.keys)).map(({ cells }) => cells),
  }));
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

/** A value as it is put in order. NaN is an empty one. */
export function sortKeyOf(value: string, operand: Operand): number | string {
  if (value === "") return Number.NaN;
  const type = typeOf(operand);
  return type === "text" ? foldText(value) : type === "date" ? instantOf(value) : Number(value);
}

interface Entry {
  readonly group: Group;
  readonly sortKeys: readonly (number | string)[];
  readonly size: number | string;
}

/** Applies `having`, `order_by` and `limit` to the groups of one head, as they come. */
class Ranking {
  readonly #result: Omit<QueryResult, "parts">;
  readonly #first: FirstFew<Entry>;
  readonly #sizes: (number | string)[] = [];
  readonly #signs = new Set<number>();

  constructor(result: Omit<QueryResult, "parts">) {
    const { limit, groupOrder } = result.plan;
    this.#result = result;
    this.#first = new FirstFew(limit, (a, b) => {
      for (const [at, { descending }] of groupOrder.entries()) {
        const order = compareValues(a.sortKeys[at] as number, b.sortKeys[at] as number, descending);
        if (order !== 0) return order;
      }
      return 0;
    });
  }

  add(group: Group): void {
    const { plan, rankedBy } = this.#result;
    const sortKey = (value: GroupValue): number | string => sortKeyOf(this.#read(group, value), comparedAs(value));
    this.#signs.add(Math.sign(Number(sortKey({ measure: plan.measures[0] as PlannedMeasure }))));
    for (const { test, value } of plan.having) {
      const text = this.#read(group, value);
      const compared = typeOf(test.operand) === "text" ? foldText(text) : text;
      if (matches(test.match, compared) === (test.negated ?? false)) return;
    }
    const size = sortKey({ measure: rankedBy.measure });
    this.#sizes.push(size);
    this.#first.add({ group, size, sortKeys: plan.groupOrder.map(({ value }) => sortKey(value)) });
  }

  /** Groups that are level share a rank. */
  outcome(): Pick<Part, "groups" | "groupCount" | "hasMixedSigns"> {
    const { descending } = this.#result.rankedBy;
    const rankOf = (size: number | string): number | undefined =>
      Number.isNaN(size)
        ? undefined
        : this.#sizes.reduce<number>((rank, other) => rank + Number(descending ? other > size : other < size), 1);
    return {
      groups: this.#first.items().map(({ group, size }) => ({ group, rank: rankOf(size) })),
      groupCount: this.#sizes.length,
      hasMixedSigns: this.#signs.has(1) && this.#signs.has(-1),
    };
  }

  #read(group: Group, value: GroupValue): string {
    const { plan, valueIn } = this.#result;
    if ("measure" in value) return valueIn(group, value.measure);
    return group.keys[plan.dividers.length + plan.groupBy.indexOf(value.field)] as string;
  }
}
