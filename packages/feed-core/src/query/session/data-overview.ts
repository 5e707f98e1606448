import type { EvidenceInput } from "../../feed-document.js";
import type { EvidenceOptions } from "../../tables/options.js";
import { overviewOfAsync } from "../../tables/overview.js";
import type { PreparedData } from "../../tables/prepared-data.js";
import { DAY, isoDay, partOf, readSpan } from "../calendar.js";
import type { QueryInput } from "../query-input.js";
import type { TableInfo } from "../query-table.js";
import { sizeOfBlock } from "./block-lines.js";
import type { OpenData } from "./open-data.js";

const KEPT_OVERVIEWS = 16;
const LEADING_GROUPS = 8;

/** What the model is shown of the data in memory before it asks for anything. */
export interface Overview {
  readonly blocks: readonly EvidenceInput[];
  /** Whether the blocks hold every record. */
  readonly whole: boolean;
}

const overviews = new WeakMap<PreparedData, Map<string, Overview>>();

/** The overview that fits `room`. It is worked out once for prepared data, however many requests ask about it. */
export async function overviewWithin(
  room: number,
  { prepared, inMemory }: Pick<OpenData, "prepared" | "inMemory">,
  { dataOptions, timeZone, signal }: { dataOptions?: EvidenceOptions; timeZone?: string; signal?: AbortSignal },
): Promise<Overview> {
  const { maxBlocks, aggregates } = dataOptions ?? {};
  const known = overviews.get(prepared) ?? new Map<string, Overview>();
  overviews.set(prepared, known);
  const key = JSON.stringify([room, maxBlocks, aggregates, timeZone]);
  const overview =
    known.get(key) ??
    (await overviewOfAsync(prepared, {
      maxCharacters: room,
      maxBlocks,
      aggregates,
      sizeOf: sizeOfBlock,
      tables: inMemory,
      signal,
    }));
  if (known.size >= KEPT_OVERVIEWS) known.clear();
  known.set(key, overview);
  return overview;
}

/** The overview of a table that is not in memory: its totals with the leading breakdown, and its last months. */
export function overviewQueries({ name: table, rowCount, measures, groups, date }: TableInfo): QueryInput[] {
  if (rowCount <= LEADING_GROUPS) return [{ table }];
  const wanted = measures.slice(0, 2).map(({ name, additive }) => `${additive ? "sum" : "avg"}(${name})`);
  const totals = { table, measures: [...wanted, "count"] };
  const last = date?.range && readSpan(date.range.to);
  const queries: QueryInput[] = [groups[0] ? { ...totals, group_by: [groups[0].name], limit: LEADING_GROUPS } : totals];
  if (!date || !last) return queries;
  // The first of a month less 140 days lies five months earlier, which makes six in all.
  const from = isoDay(partOf(partOf(last.start, "month") - 140 * DAY, "month"));
  const where = from > (date.range?.from ?? "") ? [{ field: date.name, op: "gte", value: from } as const] : [];
  return [...queries, { ...totals, where, group_by: [`${date.name}:month`] }];
}
