import { FeedError } from "@feed/core";
import type { Operand, Scan, ScanResult } from "@feed/core/kit";
import { sql } from "kysely";
import { Expressions } from "./expressions.js";
import { numbered, type Select } from "./read-only.js";
import { allOf, type Source, type Sql } from "./sql-column.js";

/** Groups are ordered and cut in Node, the same way for every table, so their number bounds its memory. */
const MAX_GROUPS = 50_000;

type Aggregate = Scan["aggregates"][number];

/** One value of a statement's rows: its SQL, and the operand whose label it is, if it is one. */
interface Output {
  readonly sql: Sql;
  readonly of?: Operand;
}

export function runScan(select: Select, source: Source, scan: Scan): Promise<ScanResult> {
  const statements = new Statements(source, scan);
  return scan.records ? statements.headsAndRecords(select, scan.records) : statements.headsAndGroups(select);
}

/** The statements of one scan. An inner select works out each row's values under names, and an outer one uses those. */
class Statements {
  readonly #source: Source;
  readonly #scan: Scan;
  readonly #expressions: Expressions;
  readonly #dividers: readonly Operand[];
  #ofRow: Sql[] = [];

  constructor(source: Source, scan: Scan) {
    this.#source = source;
    this.#scan = scan;
    this.#expressions = new Expressions(source);
    this.#dividers = scan.dividers.map((column) => ({ kind: "field", column }));
  }

  async headsAndGroups(select: Select): Promise<ScanResult> {
    const { where, only, groupBy, aggregates, headAggregates } = this.#scan;
    const counted = only.length > 0 ? [this.#named(this.#expressions.tests(only))] : [];
    const operands = [...this.#dividers, ...groupBy];
    const identities = operands.map((operand) => this.#named(this.#expressions.identity(operand)));
    const keys = operands.map((operand, at) => this.#key(operand, identities[at] as Sql));
    const count = sql`count(*) ${filterOf(counted)}`;
    const values = [
      ...aggregates.map((aggregate) => this.#aggregate(aggregate, counted)),
      ...headAggregates.map((aggregate) => this.#aggregate(aggregate, [])),
    ];
    const ofHeads = sql`(${sql.join(identities.slice(0, this.#dividers.length))})`;
    const sets = groupBy.length === 0 ? ofHeads : sql`grouping sets (${ofHeads}, (${sql.join(identities)}))`;
    const isHead = groupBy.length === 0 ? sql`1` : sql`grouping(${identities.at(-1)})`;
    const firstRows =
      groupBy.length === 0
        ? []
        : this.#source.order.slice(0, 1).map((key) => sql`min(${this.#named(key)}) ${filterOf(counted)}`);
    const order = [...firstRows, ...identities];
    const outputs = [{ sql: sql`${isHead}::text` }, { sql: sql`(${count})::text` }, ...keys, ...values];
    const rows = await select(sql`select ${numbered(outputs.map((output) => output.sql))}
      from (select ${numbered([...this.#ofRow, sql`1`])} from ${this.#source.rows} and ${this.#expressions.tests(where)}) scoped
      group by ${sets} having ${count} > 0 ${order.length > 0 ? sql`order by ${sql.join(order.map((term) => sql`(${term})`))}` : sql``}
      limit ${sql.lit(MAX_GROUPS + 1)}`);
    if (rows.length > MAX_GROUPS) {
      throw new FeedError(
        "invalid_query",
        `This gives more than ${MAX_GROUPS} groups. Narrow it with where, or group by less.`,
      );
    }
    const found = rows.map((row) => {
      const [head, size, ...cells] = this.#shown(row, outputs);
      const keyCount = head === "1" ? this.#dividers.length : keys.length;
      return {
        isHead: head === "1",
        keys: cells.slice(0, keyCount),
        count: Number(size),
        values: cells.slice(keys.length),
      };
    });
    return {
      heads: found.filter((group) => group.isHead),
      groups: found.filter((group) => !group.isHead),
      records: [],
    };
  }

  /** Each record brings the count of its head, so the rows are read once. */
  async headsAndRecords(
    select: Select,
    { orderBy, columns, limit }: NonNullable<Scan["records"]>,
  ): Promise<ScanResult> {
    const expressions = this.#expressions;
    const operands = [...this.#dividers, ...columns.map((column): Operand => ({ kind: "field", column }))];
    const terms = [
      ...orderBy.map(
        ({ operand, descending }) =>
          sql`${expressions.sortKey(operand)} ${descending ? sql`desc` : sql`asc`} nulls last`,
      ),
      ...this.#source.order,
    ];
    const order = sql`order by ${sql.join(terms)}`;
    const rows = sql`${this.#source.rows} and ${expressions.tests([...this.#scan.where, ...this.#scan.only])}`;
    const partition = sql.join(this.#dividers.map((operand) => expressions.identity(operand)));
    const { storedColumns } = this.#source;
    const wanted = Math.max(1, limit);
    // The inner select keeps the stored columns, so that values are worked out only for the rows that are shown.
    const first =
      this.#dividers.length === 0
        ? sql`(select ${storedColumns}, count(*) over () as "head:count" from ${rows} ${order} limit ${wanted}) scoped ${order}`
        : sql`(select ${storedColumns}, count(*) over (partition by ${partition}) as "head:count",
            row_number() over (partition by ${partition} ${order}) as "head:place" from ${rows}) scoped
            where "head:place" <= ${wanted} order by "head:place" limit ${sql.lit(MAX_GROUPS)}`;
    const outputs = [
      { sql: sql`"head:count"::text` },
      ...operands.map((of) => ({ of, sql: expressions.text(of, expressions.value(of)) })),
    ];
    const found = await select(sql`select ${numbered(outputs.map((output) => output.sql))} from ${first}`);
    const records = found.map((row) => {
      const [size, ...cells] = this.#shown(row, outputs);
      return { count: Number(size), keys: cells.splice(0, this.#dividers.length), cells };
    });
    const heads = new Map(records.map(({ keys, count }) => [keys.join("\0"), { keys, count, values: [] }]));
    return { heads: [...heads.values()], groups: [], records: limit === 0 ? [] : records };
  }

  /** The name that the outer select has for a value of each row. */
  #named(value: Sql): Sql {
    return sql.raw(`scoped.v${this.#ofRow.push(value) - 1}`);
  }

  #key(of: Operand, identity: Sql): Output {
    const column = this.#expressions.textColumn(of);
    if (!column) return { of, sql: this.#expressions.text(of, identity) };
    return {
      of,
      sql: this.#ofRow.includes(column.value) ? identity : sql`min(${this.#named(column.value)} collate "C")`,
    };
  }

  #aggregate({ op, of, only = [] }: Aggregate, counted: readonly Sql[]): Output {
    const expressions = this.#expressions;
    const filter = filterOf([...counted, ...(only.length > 0 ? [this.#named(expressions.tests(only))] : [])]);
    if (!of) return { sql: sql`(count(*) ${filter})::text` };
    const value = this.#named(op === "distinct" ? expressions.identity(of) : expressions.value(of));
    if (op === "count") return { sql: sql`(count(${value}) ${filter})::text` };
    if (op === "distinct") return { sql: sql`(count(distinct ${value}) ${filter})::text` };
    if (op === "sum") return { sql: sql`coalesce(sum(${value}) ${filter}, 0)::text` };
    if (op === "median") {
      const middle = (direction: Sql): Sql =>
        sql`(percentile_disc(0.5) within group (order by ${value} ${direction}) ${filter})::numeric`;
      return { sql: sql`((${middle(sql`asc`)} + ${middle(sql`desc`)}) * 0.5)::text` };
    }
    const extreme = sql.raw(op);
    if (!expressions.textColumn(of)) return { of, sql: expressions.text(of, sql`(${extreme}(${value}) ${filter})`) };
    // A pair compares by its first part, so this gives the label whose folded text is first or last.
    const pair = this.#named(
      sql`(case when ${expressions.value(of)} is not null then array[${expressions.sortKey(of)}, ${expressions.value(of)}] end)`,
    );
    return { of, sql: sql`(${extreme}(${pair}) ${filter})[2]` };
  }

  #shown(row: readonly string[], outputs: readonly Output[]): string[] {
    return outputs.map(({ of }, at) => {
      const cell = row[at] as string;
      return (of && this.#expressions.textColumn(of)?.labelOf?.(cell)) ?? cell;
    });
  }
}

function filterOf(tests: readonly Sql[]): Sql {
  return tests.length === 0 ? sql`` : sql`filter (where ${allOf(tests)})`;
}
