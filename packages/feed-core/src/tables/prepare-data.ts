import { MAX_BLOCKS } from "../document/limits.js";
import { FeedError, type FeedWarning } from "../errors.js";
import { keyOf } from "./field-names.js";
import { isNamed } from "./find-column.js";
import { narrowed } from "./narrow.js";
import { type PrepareOptions, type Settings, settingsOf, spellingsOf } from "./options.js";
import { endsWithNewest, isPreparedData, type PreparedData, type PreparedList, preparedFrom } from "./prepared-data.js";
import { understandTable } from "./roles/understand-table.js";
import { type Collection, outline } from "./shape/outline.js";
import { isDataHandle, toPlainInSteps } from "./shape/plain-data.js";
import { finish, finishInTurns, mapInSlices, type Steps } from "./steps.js";
import type { Table } from "./table.js";

/** What is worked out for a table is kept by its identity, which so must be the same in every request. */
const renamedTables = new WeakMap<Table, Map<string, Table>>();

/**
 * Reads any JSON value once, into typed tables that many requests can share. Data that is prepared already, whole or
 * under top keys, is not read again: it only loses `privateFields` and gets `maskText`.
 *
 * @throws FeedError `invalid_option`, `unknown_field`, `circular_data` or `data_too_deep`.
 */
export function prepareData(data: unknown, options: PrepareOptions = {}): PreparedData {
  return finish(prepare(data, settingsOf(options)));
}

/** As `prepareData`, but it lets other work run every few milliseconds, and stops when `signal` is aborted. */
export async function prepareDataAsync(
  data: unknown,
  options: PrepareOptions & { readonly signal?: AbortSignal } = {},
): Promise<PreparedData> {
  return finishInTurns(prepare(data, settingsOf(options)), options.signal);
}

function* prepare(data: unknown, settings: Settings): Steps<PreparedData> {
  // Private columns are dropped last, since an account number still tells which rows are transfers.
  const prepared = isPreparedData(data) ? yield* narrowed(data, settings) : yield* readAll(data, settings);
  for (const warning of prepared.warnings) settings.onWarning?.(warning);
  return prepared;
}

function* readAll(data: unknown, settings: Settings): Steps<PreparedData> {
  const isRecord = typeof data === "object" && data !== null && !Array.isArray(data) && !ArrayBuffer.isView(data);
  const entries = isRecord ? Object.entries(data) : [];
  const handles = entries.filter(([, value]) => isDataHandle(value));
  const rest = handles.length > 0 ? Object.fromEntries(entries.filter(([, value]) => !isDataHandle(value))) : data;
  const warnings: FeedWarning[] = [];
  const lists: PreparedList[] = [];
  const names = new Set<string>();
  const fields: string[][] = [];
  // A table in a database is queried where it is.
  for (const collection of isDataHandle(rest) ? [] : yield* outline(yield* toPlainInSteps(rest))) {
    const list = { ...collection, others: [], namedGroups: settings.groups !== undefined };
    if (collection.kind === "single") {
      lists.push({ ...list, ...(yield* keptRecords(collection)) });
      continue;
    }
    const read = yield* understandTable(tableName(collection.path, names), collection, settings, (warning) =>
      warnings.push(warning),
    );
    lists.push({ ...list, ...(yield* keptRecords(collection, read.table)), table: read.table, others: read.others });
    for (const field of read.fields) fields.push(spellingsOf(collection.path, field));
    yield;
  }
  if (handles.length === 0) checkNamedFields(fields, settings);

  for (const [key, handle] of handles) {
    if (!isPreparedData(handle)) continue;
    warnings.push(...handle.warnings);
    for (const list of (yield* narrowed(handle, settings)).lists) {
      const path = [key, ...list.path];
      lists.push({ ...list, path, table: list.table && renamed(list.table, tableName(path, names)) });
    }
  }
  return yield* narrowed(preparedFrom(lists, warnings), settings);
}

function renamed(table: Table, name: string): Table {
  const byName = renamedTables.get(table) ?? new Map([[table.name, table]]);
  if (!byName.has(name)) byName.set(name, { ...table, name });
  renamedTables.set(table, byName);
  return byName.get(name) as Table;
}

/** Copies, so that prepared data stays as it is when its source changes. */
function* keptRecords(
  { records, owners }: Collection,
  table?: Table,
): Steps<Pick<PreparedList, "records" | "owners" | "count" | "firstRow">> {
  const firstRow = endsWithNewest(table) ? Math.max(0, records.length - MAX_BLOCKS - 1) : 0;
  const kept = yield* mapInSlices(records.slice(firstRow, firstRow + MAX_BLOCKS + 1), (record) => ({ ...record }));
  return { records: kept, owners: owners.slice(firstRow, firstRow + kept.length), count: records.length, firstRow };
}

/** A list's own key or, where another has taken that, its path. */
function tableName(path: readonly string[], taken: Set<string>): string {
  const [own, whole] = [path.at(-1) ?? "data", path.join(" ") || "data"].map((name) => keyOf(name.toLowerCase())) as [
    string,
    string,
  ];
  let name = taken.has(own) ? whole : own;
  for (let copy = taken.size; taken.has(name); copy++) name = `${whole}_${copy + 1}`;
  taken.add(name);
  return name;
}

/** A misspelt field would otherwise give a document without its totals, and no sign of why. */
function checkNamedFields(
  fields: readonly string[][],
  { columns = {}, measures = [], groups = [], dateField }: Settings,
): void {
  const given = [...Object.keys(columns), ...measures, ...groups, ...(dateField === undefined ? [] : [dateField])];
  const unknown = given.find((name) => !fields.some((spellings) => spellings.some((field) => isNamed(field, name))));
  if (unknown === undefined || fields.length === 0) return;
  const known = [...new Set(fields.map((spellings) => spellings.at(-1)))].slice(0, 30).join(", ");
  throw new FeedError("unknown_field", `No list of records has a field "${unknown}". The fields are: ${known}.`);
}
