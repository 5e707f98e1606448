import { type Operand, type Test, tableKit } from "@feed/core/kit";
import { sql } from "kysely";
import { isoText, isTemporal } from "./column-types.js";
import { folded, labelKey } from "./fold.js";
import { allOf, anyOf, isAnyOf, noneOf, type Source, type Sql, type SqlColumn } from "./sql-column.js";

type Match = Test["match"];
type Ranges = Extract<Match, { kind: "numbers" | "texts" }>["ranges"];

const CYCLES = { weekday: "isodow", hour: "hour", quarterOfYear: "quarter", monthOfYear: "month", dayOfMonth: "day" };
const FIRST_TIME = Date.parse("0001-01-01");
const LAST_TIME = Date.parse("9999-12-31T23:59:59Z");

function isCycle(part: string): part is keyof typeof CYCLES {
  return Object.hasOwn(CYCLES, part);
}

/** Turns the operands and tests of a scan into SQL. Names come from the declared columns, and values are bound. */
export class Expressions {
  readonly #source: Source;

  constructor(source: Source) {
    this.#source = source;
  }

  /** The operand's column, if it is one of text. */
  textColumn(operand: Operand): SqlColumn | undefined {
    const column = operand.kind === "field" ? this.#source.columns.get(operand.column) : undefined;
    return column?.stored === "text" ? column : undefined;
  }

  /** The operand's value, NULL where it is empty. */
  value(operand: Operand): Sql {
    if (operand.kind === "number") return sql`${operand.digits}::numeric`;
    if (operand.kind === "function") return sql`${sql.raw(operand.name)}(${this.value(operand.of)}::numeric)`;
    if (operand.kind === "arithmetic") return this.#arithmetic(operand);
    const { value, stored } = this.#source.columns.get(operand.column) as SqlColumn;
    const { part } = operand;
    if (!part) return stored === "text" ? sql`nullif(btrim(${value}), '')` : value;
    if (isCycle(part)) return sql`date_part(${sql.lit(CYCLES[part])}, ${value})::integer`;
    return part === "day" ? sql`${value}::date` : sql`date_trunc(${sql.lit(part)}, ${value}::timestamp)`;
  }

  /** What is the same in the rows of one group. */
  identity(operand: Operand): Sql {
    const column = this.textColumn(operand);
    if (!column) return this.value(operand);
    const { spellings = new Map(), hasAllSpellings, value } = column;
    const hasOneSpellingEach = hasAllSpellings && new Set(spellings.values()).size === spellings.size;
    if (!hasOneSpellingEach) return sql`nullif(${labelKey(value, this.#source.hasIcu)}, '')`;
    // A blank cell and NULL are both empty.
    return [...spellings.values()].includes("") ? this.value(operand) : value;
  }

  /** What puts rows in the operand's order. */
  sortKey(operand: Operand): Sql {
    const column = this.textColumn(operand);
    return column ? sql`nullif(${folded(column.value, this.#source.hasIcu)}, '')` : this.value(operand);
  }

  /** A value of the operand as the text that a scan gives. */
  text(operand: Operand, value: Sql): Sql {
    if (operand.kind !== "field") return sql`${value}::text`;
    const { stored } = this.#source.columns.get(operand.column) as SqlColumn;
    if (!isTemporal(stored) || (operand.part && isCycle(operand.part))) return sql`${value}::text`;
    return isoText(value, operand.part ? "date" : stored);
  }

  tests(tests: readonly Test[]): Sql {
    return allOf(tests.map((test) => (test.negated ? noneOf([this.#passes(test)]) : this.#passes(test))));
  }

  #passes({ operand, match }: Test): Sql {
    const value = this.value(operand);
    if (match.kind === "empty") return sql`${value} is null`;
    if (match.kind === "unreadable") return sql`false`;
    const column = this.textColumn(operand);
    if (column) return this.#textPasses(column, match);
    if (match.kind === "numbers") return within(value, match.ranges, sql`numeric`);
    if (match.kind !== "during") return sql`false`;
    // A bound without a zone is in the transaction's, and the bare column lets an index serve.
    const time = (milliseconds: number): Sql => sql`${new Date(milliseconds).toISOString().slice(0, -1)}::timestamp`;
    const during = match.spans.map(({ start, end }) =>
      allOf([
        start > FIRST_TIME ? sql`${value} >= ${time(Math.min(start, LAST_TIME))}` : sql`${value} is not null`,
        ...(end < LAST_TIME ? [sql`${value} < ${time(Math.max(end, FIRST_TIME))}`] : []),
      ]),
    );
    return anyOf(during);
  }

  #textPasses({ value, spellings, hasAllSpellings, rowsByLabel }: SqlColumn, match: Match): Sql {
    const orEmpty = tableKit.matches(match, "") ? [sql`${value} is null`] : [];
    const isWanted = (label: string): boolean => tableKit.matches(match, tableKit.foldText(label));
    if (rowsByLabel)
      return anyOf([...[...rowsByLabel].flatMap(([label, test]) => (isWanted(label) ? test : [])), ...orEmpty]);
    const known = [...(spellings ?? [])].flatMap(([spelling, label]) =>
      hasAllSpellings && isWanted(label) ? spelling : [],
    );
    // Comparing stored spellings is many times as fast. "None" is said only once the rows themselves were compared.
    if (known.length > 0) return anyOf([isAnyOf(value, known), ...orEmpty]);
    const text = folded(value, this.#source.hasIcu);
    if (match.kind === "equals") return anyOf([isAnyOf(text, match.texts), ...orEmpty]);
    if (match.kind === "contains")
      return anyOf([...match.texts.map((part) => sql`strpos(${text}, ${part}) > 0`), ...orEmpty]);
    if (match.kind === "texts") return within(sql`nullif(${text}, '')`, match.ranges, sql`text`);
    const number = sql`(case when ${text} ~ '^-?[0-9]+([.][0-9]+)?$' then ${text}::numeric end)`;
    return match.kind === "numbers" ? within(number, match.ranges, sql`numeric`) : sql`false`;
  }

  #arithmetic({ operator, left, right, emptyIsZero }: Extract<Operand, { kind: "arithmetic" }>): Sql {
    const [a, b] = [sql`${this.value(left)}::numeric`, sql`${this.value(right)}::numeric`];
    // The dividend's decimals decide how many the server works out, before they are rounded as in memory.
    if (operator === "/") return sql`round(round(${a}, 40) / nullif(${b}, 0), ${sql.lit(tableKit.QUOTIENT_DECIMALS)})`;
    const sign = sql.raw(operator);
    // Each side is named once, or nested sums would grow with the power of their depth.
    const withZeros = sql`(select case when a is not null or b is not null then coalesce(a, 0) ${sign} coalesce(b, 0) end
      from (select ${a} as a, ${b} as b offset 0) sides)`;
    return emptyIsZero ? withZeros : sql`(${a} ${sign} ${b})`;
  }
}

function within(value: Sql, ranges: Ranges, type: Sql): Sql {
  const compare = (sign: string, bound: Ranges[number]["low"]): Sql[] =>
    bound ? [sql`${value} ${sql.raw(bound.inclusive ? `${sign}=` : sign)} ${bound.value}::${type}`] : [];
  return anyOf(ranges.map(({ low, high }) => allOf([...compare(">", low), ...compare("<", high)])));
}
