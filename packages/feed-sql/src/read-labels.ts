import { tableKit } from "@feed/core/kit";
import { sql } from "kysely";
import { numbered, type Select } from "./read-only.js";
import type { Sql } from "./sql-column.js";

/** The values that the catalogue shows come from no more rows than this. */
export const SAMPLED_ROWS = 20_000;
const MOST_SPELLINGS = 2000;
/** Of ids a few examples are enough. */
const MOST_EXAMPLES = 200;
/** A longer cell is prose, which no question names whole. */
const LONGEST_LABEL = 500;

/** The values of one column of text. */
export interface Labels {
  /** Commonest first, each in its commonest spelling. */
  readonly labels: readonly string[];
  /** Each stored spelling, with its label. */
  readonly spellings: ReadonlyMap<string, string>;
  /** Each label, by what its spellings share. */
  readonly byKey: ReadonlyMap<string, string>;
  readonly hasAll: boolean;
  /** Whether there are rows that were not read. */
  readonly isOfSample: boolean;
}

/** A column of text whose values are wanted. */
export interface LabelledColumn {
  readonly value: Sql;
  readonly isId: boolean;
}

/** The commonest values of some columns, among the first `rowLimit` rows or among all. */
export async function readLabels(
  select: Select,
  rows: Sql,
  columns: readonly LabelledColumn[],
  rowLimit: number | undefined,
): Promise<Labels[]> {
  if (columns.length === 0) return [];
  const mostOf = ({ isId }: LabelledColumn): number => (isId ? MOST_EXAMPLES : MOST_SPELLINGS);
  const ofEach = columns.map((column, at) => {
    const value = sql.raw(`v${at}`);
    return sql`(select ${sql.lit(at)} as place, left(${value}, ${sql.lit(LONGEST_LABEL + 1)}) as spelling, count(*)::text as uses from sample
      where ${value} is not null group by ${value} order by count(*) desc, ${value} collate "C" limit ${sql.lit(mostOf(column) + 1)})`;
  });
  const limit = rowLimit === undefined ? sql`` : sql`limit ${sql.lit(rowLimit)}`;
  const found =
    await select(sql`with sample as (select ${numbered(columns.map(({ value }) => value))} from ${rows} ${limit})
    select -1 as place, '' as spelling, count(*)::text as uses from sample union all ${sql.join(ofEach, sql` union all `)}`);
  const hasAllRows = Number(found.find(([place]) => place === "-1")?.[2]) !== rowLimit;
  return columns.map((column, at) => {
    const own = found.filter(([place]) => Number(place) === at);
    const usable = own.filter(([, spelling = ""]) => spelling.length <= LONGEST_LABEL).slice(0, mostOf(column));
    return { ...mergeSpellings(usable), hasAll: hasAllRows && usable.length === own.length, isOfSample: !hasAllRows };
  });
}

/** The spellings come commonest first. */
function mergeSpellings(rows: readonly string[][]): Omit<Labels, "hasAll" | "isOfSample"> {
  const spellings = new Map<string, string>();
  const byKey = new Map([["", ""]]);
  const uses = new Map<string, number>();
  for (const [, spelling = "", count] of rows) {
    const key = tableKit.labelKey(spelling.trim());
    const label = byKey.get(key) ?? spelling.trim().normalize("NFC");
    byKey.set(key, label);
    spellings.set(spelling, label);
    if (label !== "") uses.set(label, (uses.get(label) ?? 0) + Number(count));
  }
  return { spellings, byKey, labels: [...uses].sort(([, a], [, b]) => b - a).map(([label]) => label) };
}
