import { sql } from "kysely";
import { isoText, isTemporal } from "./column-types.js";
import { numbered, type Select } from "./read-only.js";
import type { OpenInfo, Source, Sql, SqlColumn } from "./sql-column.js";

/** Fills in each column's range, and the flows that occur, in one pass. */
export async function readRanges(
  select: Select,
  source: Source,
  shown: readonly OpenInfo[],
  flow: OpenInfo | undefined,
  isUnmarked: Sql = sql`false`,
): Promise<{ rowCount: number; hasUnmarkedAmounts: boolean }> {
  const ranged = shown.filter(({ type }) => type !== "text" && type !== "boolean");
  const ends = ranged.flatMap((info) => {
    const { value, stored } = source.columns.get(info) as SqlColumn;
    return [sql`min(${value})`, sql`max(${value})`].map((end) =>
      isTemporal(stored) ? isoText(end, stored) : sql`${end}::text`,
    );
  });
  const flows = [...((flow && source.columns.get(flow)?.rowsByLabel) ?? [])];
  const counts = flows.map(([, test]) => sql`(count(*) filter (where ${test}))::text`);
  const values = [sql`count(*)::text`, sql`bool_or(${isUnmarked})::text`, ...ends, ...counts];
  const [[count, unmarked, ...found] = []] = await select(sql`select ${numbered(values)} from ${source.rows}`);
  for (const info of ranged) {
    const [from = "", to = ""] = found.splice(0, 2);
    if (from !== "") info.range = { from, to };
  }
  const used = flows.map(([label], at) => ({ label, uses: Number(found[at]) })).filter(({ uses }) => uses > 0);
  const labels = used.sort((a, b) => b.uses - a.uses).map(({ label }) => label);
  if (flow) Object.assign(flow, { labels, hasAllLabels: true });
  return { rowCount: Number(count), hasUnmarkedAmounts: unmarked === "true" };
}
