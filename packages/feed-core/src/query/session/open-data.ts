import { PrivateNames } from "@cip-feed/text";
import { isRecord } from "../../document/shapes.js";
import type { EvidenceOptions } from "../../tables/options.js";
import { prepareDataAsync } from "../../tables/prepare-data.js";
import type { PreparedData } from "../../tables/prepared-data.js";
import { inTimeZone } from "../memory/in-time-zone.js";
import { openMemoryTable } from "../memory/memory-table.js";
import type { ExternalTable, QueryTable } from "../query-table.js";
import { Slices } from "../slices.js";

const DATA_HANDLE = Symbol.for("cip-feed.dataHandle");
const READ_DATA = Symbol.for("cip-feed.readData");

/** How a request reads its data. */
export interface DataSettings {
  readonly dataOptions?: EvidenceOptions;
  readonly timeZone?: string;
  readonly locale?: string;
  readonly privateFields?: readonly string[];
  readonly maskCell?: (text: string) => string;
  readonly signal?: AbortSignal;
}

/** A request's data once it has been read: what is in memory, and the tables that are not, with their keys. */
interface ReadData {
  readonly prepared: PreparedData;
  readonly external: readonly (readonly [key: string | undefined, table: ExternalTable])[];
}

/** A request's data, ready for its overview and its queries. */
export interface OpenData {
  /** Stands for the same data in a later request, which then reads nothing again. */
  readonly handle: object;
  /** Whether the data was or held a handle, which a conversation does not store. */
  readonly isOpaque: boolean;
  readonly prepared: PreparedData;
  /** The tables of `prepared`, with their timestamps in the request's time zone. */
  readonly inMemory: PreparedData["tables"];
  readonly external: readonly QueryTable[];
  /** All of them, the one that the data is most likely about first. */
  readonly tables: readonly QueryTable[];
}

function isHandle(value: unknown): value is Record<symbol | string, unknown> {
  return isRecord(value) && (value as Record<symbol, unknown>)[DATA_HANDLE] === true;
}

function isExternal(value: unknown): value is ExternalTable {
  return isHandle(value) && typeof value.openTable === "function";
}

/** What prepares any data of a request as its own data is. */
export function prepareFor(data: unknown, settings: DataSettings): Promise<PreparedData> {
  const { dataOptions = {}, locale, privateFields = [], maskCell, signal } = settings;
  const { columns, measures, groups, dateField, spending } = dataOptions;
  return prepareDataAsync(data, {
    ...{ columns, measures, groups, dateField, spending, signal },
    locale: dataOptions.locale ?? locale,
    privateFields: [...privateFields, ...(dataOptions.privateFields ?? [])],
    maskText: maskCell ?? dataOptions.maskText,
  });
}

async function readData(data: unknown, settings: DataSettings): Promise<ReadData> {
  const earlier = isHandle(data) ? (data[READ_DATA] as ReadData | undefined) : undefined;
  if (earlier) return { ...earlier, prepared: await prepareFor(earlier.prepared, settings) };
  if (isExternal(data)) return { prepared: await prepareFor(undefined, {}), external: [[undefined, data]] };
  const entries = isRecord(data) && !isHandle(data) ? Object.entries(data) : [];
  const external = entries.filter((entry): entry is [string, ExternalTable] => isExternal(entry[1]));
  const rest = external.length === 0 ? data : Object.fromEntries(entries.filter(([, value]) => !isExternal(value)));
  return { prepared: await prepareFor(rest, settings), external };
}

export async function openData(data: unknown, settings: DataSettings): Promise<OpenData> {
  const { timeZone, privateFields = [], maskCell, signal } = settings;
  const read = await readData(data, settings);
  const slices = new Slices(signal);
  const inMemory = [];
  const local: QueryTable[] = [];
  for (const table of read.prepared.tables) {
    const shifted = await inTimeZone(table, timeZone, slices);
    inMemory.push(shifted);
    local.push(await openMemoryTable(shifted, signal));
  }
  const names = new PrivateNames(privateFields);
  const external = await Promise.all(
    read.external
      .filter(([key]) => key === undefined || !names.has(key))
      .map(([name, table]) =>
        table.openTable({ name, timeZone, maskCell, signal, isPrivate: (field) => names.has(field, name) }),
      ),
  );
  return {
    handle: { [DATA_HANDLE]: true, [READ_DATA]: read },
    isOpaque: isHandle(data) || (isRecord(data) && Object.values(data).some(isHandle)),
    prepared: read.prepared,
    inMemory,
    external,
    tables: [...external, ...local],
  };
}
