import { counted } from "../document/counted.js";
import { MAX_BLOCKS } from "../document/limits.js";
import type { EvidenceInput } from "../feed-document.js";
import { tableSections } from "./aggregates/table-sections.js";
import { Budget } from "./budget.js";
import type { Section } from "./draft.js";
import { inOrderOfWeight, type PreparedData, type PreparedList } from "./prepared-data.js";
import { type Selection, selectBlocks, selectFirstBlocks } from "./select-blocks.js";
import { finish, finishInTurns, type Steps } from "./steps.js";
import type { Table } from "./table.js";

/** The room that an overview has. */
export interface OverviewOptions {
  readonly maxCharacters: number;
  /** Default 9,999. */
  readonly maxBlocks?: number;
  /** The characters that a block takes. By default, as Markdown. */
  readonly sizeOf?: (block: EvidenceInput) => number;
  /** Stand-ins for the data's tables, in their order, such as ones with their dates in another time zone. */
  readonly tables?: readonly Table[];
  /** `false` gives records alone. */
  readonly aggregates?: boolean;
  /** Whether the room that the main aggregates leave goes to the others and to the records of long lists. */
  readonly fill?: boolean;
}

/** The blocks that stand for some data. */
export interface Overview {
  /** The aggregates, then the records. */
  readonly blocks: readonly EvidenceInput[];
  /** Whether every aggregate and every record is there. */
  readonly whole: boolean;
  /** What found no room, in sentences. */
  readonly omissions: readonly string[];
}

/** The sums of a table are made once, whatever room each request has for them. */
const sectionsOf = new WeakMap<Table, readonly Section[]>();

/**
 * All the blocks of some data, if they fit. If not, its totals, its objects and short lists, the leading breakdown
 * and the months.
 */
export function overviewOf(data: PreparedData, options: OverviewOptions): Overview {
  return finish(overview(data, options));
}

/** As `overviewOf`, but it lets other work run every few milliseconds. */
export function overviewOfAsync(
  data: PreparedData,
  options: OverviewOptions & { readonly signal?: AbortSignal },
): Promise<Overview> {
  return finishInTurns(overview(data, options), options.signal);
}

function* overview(data: PreparedData, options: OverviewOptions): Steps<Overview> {
  const { maxCharacters, maxBlocks = MAX_BLOCKS, sizeOf, tables = data.tables } = options;
  const sections = new Map<Section, PreparedList>();
  for (const [at, list] of options.aggregates === false ? [] : inOrderOfWeight(data.lists).entries()) {
    const table = tables[at] as Table;
    if (!sectionsOf.has(table)) sectionsOf.set(table, yield* tableSections(list, table));
    for (const section of sectionsOf.get(table) ?? []) sections.set(section, list);
  }
  const select = (strategy: typeof selectBlocks): Overview => {
    const budget = new Budget(maxBlocks, maxCharacters, sizeOf);
    const selection = strategy(sections, data.lists, budget);
    const omissions = omissionsOf(selection, budget.cuts);
    return { blocks: [...selection.aggregates, ...selection.records], whole: omissions.length === 0, omissions };
  };
  const full = select(selectBlocks);
  yield;
  return full.whole || options.fill ? full : select(selectFirstBlocks);
}

function omissionsOf({ aggregates, aggregatesCut, recordCount, recordsLeftOut }: Selection, cuts: number): string[] {
  const omissions: string[] = [];
  if (recordsLeftOut > 0)
    omissions.push(`Left out for lack of room: ${recordsLeftOut} of ${counted(recordCount, "record")}.`);
  if (aggregatesCut) omissions.push("Some aggregates were left out or merged for lack of room.");
  if (omissions.length > 0 && aggregates.length > 0) omissions.push("The aggregates shown cover every row.");
  if (cuts > 0) omissions.push(`Cut short: ${counted(cuts, "long value")}.`);
  return omissions;
}
