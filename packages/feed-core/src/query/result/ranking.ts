import { instantOf } from "../calendar.js";
import { compareValues, FirstFew } from "../first-few.js";
import { foldText } from "../fold-text.js";
import { matches } from "../matches.js";
import { typeOf } from "../plan/fields.js";
import type { PlannedMeasure } from "../plan/measures.js";
import { comparedAs, type GroupValue, type Plan } from "../plan/plan-query.js";
import type { Group, Operand } from "../query-table.js";
import type { Slices } from "../slices.js";

/** A value as it is put in order. NaN is an empty one. */
export function sortKeyOf(value: string, operand: Operand): number | string {
  if (value === "") return Number.NaN;
  const type = typeOf(operand);
  return type === "text" ? foldText(value) : type === "date" ? instantOf(value) : Number(value);
}

/** What groups are tested and ordered by. */
export interface RankingRules {
  readonly plan: Plan;
  readonly rankedBy: { readonly measure: PlannedMeasure; readonly descending: boolean };
  /** A measure's exact value in a head or a group, or `""`. */
  readonly valueIn: (group: Group, measure: PlannedMeasure) => string;
}

/** The groups of one head that are shown. */
export interface RankedGroups {
  /** How many groups passed `having`. */
  readonly groupCount: number;
  readonly groups: readonly { readonly group: Group; readonly rank: number | undefined }[];
  /** Whether the groups' first measure has both signs, so that a share of it would mean nothing. */
  readonly hasMixedSigns: boolean;
}

interface Entry {
  readonly group: Group;
  readonly sortKeys: readonly (number | string)[];
  readonly size: number | string;
}

/** Applies `having`, `order_by` and `limit` to the groups of one head, as they come. */
export class Ranking {
  readonly #rules: RankingRules;
  readonly #first: FirstFew<Entry>;
  readonly #sizes: (number | string)[] = [];
  readonly #signs = new Set<number>();

  constructor(rules: RankingRules) {
    const { limit, groupOrder } = rules.plan;
    this.#rules = rules;
    this.#first = new FirstFew(limit, (a, b) => {
      for (const [at, { descending }] of groupOrder.entries()) {
        const order = compareValues(a.sortKeys[at] as number, b.sortKeys[at] as number, descending);
        if (order !== 0) return order;
      }
      return 0;
    });
  }

  add(group: Group): void {
    const { plan, rankedBy } = this.#rules;
    // A mean takes an exact division, and one measure is often the sign, the size and the order.
    const known = new Map<object, number | string>();
    const sortKey = (value: GroupValue): number | string => {
      const of = "measure" in value ? value.measure : value.field;
      if (!known.has(of)) known.set(of, sortKeyOf(this.#read(group, value), comparedAs(value)));
      return known.get(of) as number | string;
    };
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
  async outcome(slices: Slices): Promise<RankedGroups> {
    const { descending } = this.#rules.rankedBy;
    const groups: RankedGroups["groups"][number][] = [];
    for (const { group, size } of this.#first.items()) {
      let rank = 1;
      await slices.over(this.#sizes.length, (from, to) => {
        for (const other of this.#sizes.slice(from, to)) rank += Number(descending ? other > size : other < size);
      });
      groups.push({ group, rank: Number.isNaN(size) ? undefined : rank });
    }
    return {
      groups,
      groupCount: this.#sizes.length,
      hasMixedSigns: this.#signs.has(1) && this.#signs.has(-1),
    };
  }

  #read(group: Group, value: GroupValue): string {
    const { plan, valueIn } = this.#rules;
    if ("measure" in value) return valueIn(group, value.measure);
    return group.keys[plan.dividers.length + plan.groupBy.indexOf(value.field)] as string;
  }
}
