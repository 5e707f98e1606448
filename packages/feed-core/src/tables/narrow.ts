import { isValueKey, PrivateNames } from "@cip-feed/text";
import { united } from "./cells/store.js";
import { type PrepareOptions, settingsOf } from "./options.js";
import { type PreparedData, type PreparedList, preparedFrom } from "./prepared-data.js";
import { privateRowsOf, withoutCells } from "./private-pairs.js";
import { understandTable } from "./roles/understand-table.js";
import type { FlatRecord } from "./shape/outline.js";
import { mapInSlices, type Steps } from "./steps.js";
import type { Column, DateColumn, NumberColumn, Table, TextColumn } from "./table.js";

type Mask = (text: string) => string;

const NO_MASK: Mask = (text) => text;
/** A number with fewer digits is no card or social security number. */
const LONG_NUMBER = 1e8;

/** What data became under each mask and list of private fields, so that every request gets the same tables. */
const results = new WeakMap<PreparedData, WeakMap<Mask, Map<string, PreparedData>>>();

function resultsOf(data: PreparedData, mask: Mask): Map<string, PreparedData> {
  const byMask = results.get(data) ?? new WeakMap<Mask, Map<string, PreparedData>>();
  const byFields = byMask.get(mask) ?? new Map<string, PreparedData>();
  results.set(data, byMask.set(mask, byFields));
  return byFields;
}

/** The data without its private fields and with its texts masked. Whatever does not change is shared. */
export function* narrowed(
  data: PreparedData,
  { privateFields = [], maskText = NO_MASK }: PrepareOptions,
): Steps<PreparedData> {
  if (privateFields.length === 0 && maskText === NO_MASK) return data;
  const key = JSON.stringify([...new Set(privateFields)].sort());
  const known = resultsOf(data, maskText).get(key);
  if (known) return known;

  const names = new PrivateNames(privateFields);
  const lists: PreparedList[] = [];
  const warnings = [...data.warnings];
  for (const whole of data.lists) {
    if (whole.path.some((step, at) => names.has(step, whole.path[at - 1]))) continue;
    // The value of a private name may be large enough for a list of its own.
    if (whole.path.some(isValueKey) && whole.owners.some((owner) => names.isNamedBy(owner?.name))) continue;
    const list = yield* withoutPrivateKeys(whole, names);
    if (list) lists.push(yield* narrowedList(list, names, maskText));
    else
      warnings.push({
        code: "private_list",
        message: "A list without a header names a private field, and is left out whole.",
      });
  }
  const isSame = lists.length === data.lists.length && lists.every((list, at) => list === data.lists[at]);
  const result = isSame ? data : preparedFrom(lists, warnings);
  resultsOf(data, maskText).set(key, result);
  resultsOf(result, maskText).set(key, result);
  return result;
}

/** Where keys of the data became rows, a private key is a row to drop, and the rest are read again. */
function* withoutPrivateKeys(list: PreparedList, names: PrivateNames): Steps<PreparedList | undefined> {
  const { formerKeys = [], kind, path, table } = list;
  const isPrivate = (key: string | undefined): boolean => key !== undefined && names.has(key, path.at(-1));
  if (!table || !formerKeys.some(isPrivate)) return list;
  const isKept = (_: unknown, row: number): boolean => !isPrivate(formerKeys[row]);
  const records = list.records.filter(isKept);
  if ((kind !== "keyed" && kind !== "parts") || list.count > list.records.length || records.length === 0)
    return undefined;
  const kept = {
    ...list,
    records,
    owners: list.owners.filter(isKept),
    formerKeys: formerKeys.filter(isKept),
    count: records.length,
  };
  const read = yield* understandTable(table.name, kept, settingsOf({}), () => undefined);
  return { ...kept, table: read.table, others: read.others };
}

function* narrowedList(list: PreparedList, names: PrivateNames, mask: Mask): Steps<PreparedList> {
  const isPrivate = (field: string): boolean => names.has(field, list.path.at(-1));
  const masks = new Map<string, string>();
  const masked: Mask = (text) => masks.get(text) ?? (masks.set(text, mask(text)).get(text) as string);
  const records = yield* mapInSlices(list.records, (record) => {
    const valueKeys = names.valueKeysIn(record, list.path.at(-1));
    return narrowedRecord(record, (field) => isPrivate(field) || valueKeys.includes(field), masked);
  });
  const owners = list.owners.map((owner) => {
    if (!owner || names.has(owner.field)) return undefined;
    return masked(owner.name) === owner.name ? owner : { ...owner, name: masked(owner.name) };
  });
  const path = list.path.map(masked);

  const columns = new Map<Column, Column | undefined>();
  const { table, others } = list;
  const privateRows = table && privateRowsOf(table, (name) => names.isNamedBy(name, list.path.at(-1)));
  for (const column of table ? partsOf(table) : []) {
    const sources = column.derivedFrom ?? [column.field];
    const shown = yield* withoutCells(
      column,
      sources.flatMap((field) => privateRows?.get(field) ?? []),
    );
    const isDropped = sources.some(isPrivate) && !keepsItsCodes(column, table);
    const maskLabel: Mask = (text) => masks.get(text) ?? mask(text);
    columns.set(
      column,
      isDropped ? undefined : yield* maskedColumn(shown, mask === NO_MASK ? undefined : maskLabel, columns),
    );
  }
  const isSame = <Item>(a: readonly Item[], b: readonly Item[]): boolean => a.every((item, at) => item === b[at]);
  const hasSameColumns = isSame([...columns.keys()], [...columns.values()]);
  if (hasSameColumns && isSame(records, list.records) && isSame(owners, list.owners) && isSame(path, list.path))
    return list;
  const narrowTable = table && !hasSameColumns ? withColumns(table, columns) : table;
  return {
    ...list,
    path,
    records,
    owners,
    table: narrowTable,
    others: others.flatMap((column) => (columns.get(column) as NumberColumn) ?? []),
  };
}

function narrowedRecord(record: FlatRecord, isPrivate: (field: string) => boolean, mask: Mask): FlatRecord {
  const entries = Object.entries(record);
  const kept = entries
    .filter(([field]) => !isPrivate(field))
    .map(([field, value]) => {
      const isText = typeof value === "string" || (Number.isInteger(value) && Number(value) >= LONG_NUMBER);
      return [field, isText && mask(String(value)) !== String(value) ? mask(String(value)) : value] as const;
    });
  return kept.length === entries.length && kept.every(([field, value]) => value === record[field])
    ? record
    : Object.fromEntries(kept);
}

/** Every column that a table refers to, texts before the numbers that they divide. */
function partsOf({ columns, flow, ledger }: Table): Column[] {
  const all = [...columns, ...(flow ? [flow] : []), ...(ledger ? [ledger.signed] : [])];
  const dividers = all.flatMap((column) =>
    column.type === "number" ? [column.units ?? [], column.subjects ?? []].flat() : [],
  );
  return [...new Set([...dividers, ...all])];
}

/** Failed rows stay out of the totals, even where the status that says so is private. */
function keepsItsCodes(column: Column, table: Table | undefined): boolean {
  return column === table?.flow && !table.ledger;
}

function* maskedColumn(
  column: Column,
  mask: Mask | undefined,
  done: ReadonlyMap<Column, Column | undefined>,
): Steps<Column> {
  if ("codes" in column) {
    if (!mask || (column.derivedFrom && column.role === "status")) return column;
    const labels = yield* mapInSlices(column.labels, (label) => label && mask(label));
    if (labels.every((label, code) => label === column.labels[code])) return column;
    return { ...column, ...(yield* united({ codes: column.codes, labels }, String)) };
  }
  const cells = [...column.unreadable].map(([row, text]) => [row, mask?.(text) ?? text] as const);
  const isMasked = cells.some(([row, text]) => text !== column.unreadable.get(row));
  const masked = isMasked ? { ...column, unreadable: new Map(cells) } : column;
  if (masked.type !== "number") return masked;
  // Values of different units or subjects stay apart under labels that say nothing.
  const divider = (texts: TextColumn | undefined): TextColumn | undefined =>
    texts && ((done.get(texts) as TextColumn | undefined) ?? anonymous(texts));
  const [units, subjects] = [divider(masked.units), divider(masked.subjects)];
  return units === masked.units && subjects === masked.subjects ? masked : { ...masked, units, subjects };
}

function anonymous({ codes, labels, role }: TextColumn): TextColumn {
  const names = labels.map((label, code) => label && `${role} ${code}`);
  return { name: role, field: role, label: role, role, reason: "it is private", type: "text", codes, labels: names };
}

function withColumns(table: Table, columns: ReadonlyMap<Column, Column | undefined>): Table {
  const one = <Kind extends Column>(column: Kind | undefined): Kind | undefined =>
    column && (columns.get(column) as Kind | undefined);
  const all = <Kind extends Column>(list: readonly Kind[]): Kind[] => list.flatMap((column) => one(column) ?? []);
  const { ledger } = table;
  const [spent, received, signed, flow] = [
    one(ledger?.spent),
    one(ledger?.received),
    one(ledger?.signed),
    one(table.flow),
  ];
  return {
    ...table,
    columns: all(table.columns),
    date: one<DateColumn>(table.date),
    measures: all(table.measures),
    groups: all(table.groups),
    flow,
    ledger: ledger && spent && received && signed && flow && { ...ledger, spent, received, signed, flow },
  };
}
