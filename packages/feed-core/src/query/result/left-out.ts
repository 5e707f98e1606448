import { type LeftOut, leftOutWords } from "../../tables/left-out.js";
import { columnsOf, unitOf } from "../plan/fields.js";
import type { PlannedMeasure } from "../plan/measures.js";
import type { Plan } from "../plan/plan-query.js";
import type { Aggregate, ColumnInfo, Match, Operand, Test } from "../query-table.js";
import { writeNumber } from "./numbers.js";

const ZERO = { value: "0", inclusive: false };
const SIDES = { out: { high: ZERO }, in: { low: ZERO } };

function testOn(column: ColumnInfo, match: Match, negated = false): Test {
  return { operand: { kind: "field", column }, match, negated };
}

/** The rows that a query's money totals go without, and how a scan counts them. */
export class Exclusions {
  /** The query's tests, less `direction`. */
  readonly where: readonly Test[];
  /** `flow eq out` or `flow eq in`. It is applied last, or it would hide the transfers that went the same way. */
  readonly direction: readonly Test[];
  readonly aggregates: Aggregate[] = [];
  readonly #plan: Plan;
  readonly #settled: readonly Test[] | undefined;
  readonly #parts: { reason: LeftOut["reason"]; at: number; amount?: Operand }[] = [];

  constructor(plan: Plan) {
    const { table, groupBy, measures } = plan;
    const tests = plan.where.map(({ test }) => test);
    const isOnFlow = ({ operand }: Test): boolean => operand.kind === "field" && operand.column === table.flow;
    this.#plan = plan;
    this.direction = tests.filter((test) => isOnFlow(test) && sideOf(test) !== undefined);
    this.where = tests.filter((test) => !this.direction.includes(test));

    // A query that names the status, or one row by its id, wants those rows whatever became of them.
    const named = [...this.where.map(({ operand }) => operand), ...groupBy].flatMap(columnsOf);
    const wantsAll = named.some((column) => column === table.flow || column.role === "status" || column.role === "id");
    const unsettled = ["failed", "pending"].filter((flow) => table.flow?.labels?.includes(flow));
    const skips = table.flow && unsettled.length > 0 && !wantsAll;
    this.#settled = skips ? [testOn(table.flow, { kind: "equals", texts: unsettled }, true)] : undefined;

    const totals = measures.filter((measure) => isOfAmounts(measure)).map(({ of }) => of as Operand);
    this.#countFlows(totals);
    const columns = measures.flatMap(({ op, of }) => (of && op !== "count" && op !== "distinct" ? columnsOf(of) : []));
    for (const column of new Set(columns.map((own) => (this.#ledgerSide(own) ? (table.ledger?.signed ?? own) : own)))) {
      if (column.hasUnreadableCells) this.#count("unreadable", [testOn(column, { kind: "unreadable" })]);
    }
  }

  /** The tests that keep failed and pending rows out of a measure. `spent` and `received` are empty in those. */
  only(measure: PlannedMeasure): readonly Test[] | undefined {
    const needsThem = isOfAmounts(measure) && !columnsOf(measure.of as Operand).every((own) => this.#ledgerSide(own));
    return needsThem ? this.#settled : undefined;
  }

  /** What a head goes without, from its values of `aggregates`. */
  words(values: readonly string[], unitIn: (operand: Operand) => string | undefined): string | undefined {
    return leftOutWords(
      this.#parts.map(({ reason, at, amount }) => ({
        reason,
        count: Number(values[at]),
        amount: amount && writeNumber(values[at + 1] as string, unitOf(amount), unitIn(amount)),
      })),
    );
  }

  #ledgerSide(column: ColumnInfo): keyof typeof SIDES | undefined {
    const { ledger } = this.#plan.table;
    return column === ledger?.spent ? "out" : column === ledger?.received ? "in" : undefined;
  }

  #countFlows(totals: readonly Operand[]): void {
    const { flow, ledger } = this.#plan.table;
    const [first] = totals;
    if (!flow || !first) return;
    const own = [...this.direction.map(sideOf), ...totals.flatMap(columnsOf).map((column) => this.#ledgerSide(column))];
    const sides = [...new Set(this.direction.length > 0 ? own.slice(0, 1) : own)].flatMap((side) => side ?? []);
    const isOfLedger = ledger !== undefined && sides.length > 0;
    if (!isOfLedger && !this.#settled) return;

    const amount: Operand = isOfLedger ? { kind: "field", column: ledger.signed } : first;
    const ranges = isOfLedger ? sides.map((side) => SIDES[side]) : Object.values(SIDES);
    const moved: Test = { operand: amount, match: { kind: "numbers", ranges } };
    for (const reason of ["transfer", "failed", "pending"] as const) {
      if (!flow.labels?.includes(reason) || (reason === "transfer" && !isOfLedger)) continue;
      this.#count(reason, [testOn(flow, { kind: "equals", texts: [reason] }), moved], amount);
    }
    if (isOfLedger && ledger.hasUnmarkedAmounts) {
      const unmarked = [
        testOn(flow, { kind: "empty" }),
        testOn(ledger.signed, { kind: "numbers", ranges: Object.values(SIDES) }),
      ];
      this.#count("unmarked", unmarked, amount);
    }
  }

  #count(reason: LeftOut["reason"], only: readonly Test[], amount?: Operand): void {
    this.#parts.push({ reason, at: this.aggregates.length, amount });
    this.aggregates.push({ op: "count", only });
    if (amount) this.aggregates.push({ op: "sum", of: { kind: "function", name: "abs", of: amount }, only });
  }
}

function sideOf({ match, negated }: Test): keyof typeof SIDES | undefined {
  const flow = match.kind === "equals" && !negated ? match.texts.join() : undefined;
  return flow === "out" || flow === "in" ? flow : undefined;
}

/** Whether a measure is worked out from money that changed hands, as opposed to a price, a count or a duration. */
function isOfAmounts({ op, of }: PlannedMeasure): boolean {
  if (!of || op === "count" || op === "distinct") return false;
  return unitOf(of).money === true && columnsOf(of).some(({ additive }) => additive);
}
