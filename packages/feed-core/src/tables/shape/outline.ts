import { intendedDigits } from "@cip-feed/text";
import { type FileNotes, fileNotesOf } from "../file-notes.js";
import { finish, mapInSlices, type Steps } from "../steps.js";
import {
  possibleNamesIn,
  recordsOfColumns,
  recordsOfKeyed,
  recordsOfList,
  recordsOfParts,
  withNamedRows,
} from "./hidden-tables.js";
import { currencyOfRecord, heirOf, withCurrency } from "./inherited.js";
import { isList, isObject, isScalar, type Plain, type PlainObject, type Scalar } from "./plain-data.js";
import { labelKeyOf, nameKeyOf } from "./record-name.js";

/** A record whose nested values stand under their paths, such as `wind.speed`. */
export type FlatRecord = Readonly<Record<string, Scalar>>;

/** The name of the record that another is part of, and the path of the field that it comes from. */
export interface Owner {
  readonly name: string;
  readonly field: string;
}

/** Records that stand at one place in the data. */
export interface Collection {
  readonly path: readonly string[];
  readonly records: readonly FlatRecord[];
  readonly owners: readonly (Owner | undefined)[];
  /** Keys of the data that became values here, as those of a `keyed` object do. A private field may be among them. */
  readonly formerKeys?: readonly string[];
  readonly notes?: FileNotes;
  /**
   * - `single`: one object.
   * - `list`: the items of a list.
   * - `nested`: the items of the lists within the records of a list.
   * - `keyed`: the values of an object, which may or may not add up.
   * - `parts`: the values of an object that are the parts of a whole.
   * - `numbers`: a short list that a `single` already shows, as rows to aggregate.
   */
  readonly kind: "single" | "list" | "nested" | "keyed" | "parts" | "numbers";
}

interface Place {
  readonly path: readonly string[];
  readonly owner: Owner | undefined;
  /** The currency that the nearest object around it names. */
  readonly currency?: string;
}

type OpenRecord = Record<string, Scalar>;
type InnerLists = Map<string, { readonly parent: number; readonly items: readonly Plain[] }[]>;

/** An object with no name of its own and no more values than this stays with its parent. */
const SMALL_OBJECT = 6;
const SHORT_LIST = 240;

/** Divides data into its entities: the objects that stand alone, and the lists of records. */
export function* outline(data: Plain): Steps<Collection[]> {
  const found: Collection[] = [];
  const root = { path: [], owner: undefined };
  if (isList(data)) yield* addItems(found, data, root, "list");
  else yield* addObject(found, isObject(data) ? data : { value: data }, root);
  return found.filter(({ records }) => records.length > 0);
}

function* addObject(found: Collection[], object: PlainObject, place: Place): Steps<void> {
  const columns = yield* recordsOfColumns(object);
  const rows = columns ?? recordsOfKeyed(object);
  if (rows) {
    yield* addList(found, rows, place, columns ? { kind: "list" } : { kind: "keyed", formerKeys: Object.keys(object) });
    return;
  }
  const record: OpenRecord = Object.create(null);
  found.push({ path: place.path, records: [record], owners: [place.owner], kind: "single" });
  const nameKey = nameKeyOf(object);
  yield* gather(found, record, object, [], { ...place, owner: ownerOf(object, nameKey, place.path) ?? place.owner });
}

function ownerOf(record: PlainObject, key: string | undefined, path: readonly string[]): Owner | undefined {
  return key === undefined ? undefined : { name: String(record[key]), field: [...path, key].join(".") };
}

/** Puts an object's values in `record`, and gives those that are entities themselves a collection of their own. */
function* gather(
  found: Collection[],
  record: OpenRecord,
  object: PlainObject,
  prefix: string[],
  home: Place,
): Steps<void> {
  const here = [...home.path, ...prefix];
  const currency = currencyOfRecord(object) ?? home.currency;
  const parts = recordsOfParts(object, here.at(-1) ?? "");
  if (parts) {
    // A block for each part binds its amount to its name, as one block of all of them would not.
    yield* addList(found, parts, { ...home, path: here }, { kind: "parts", formerKeys: Object.keys(object) });
    return;
  }

  for (const [key, value] of Object.entries(yield* withNamedRows(object))) {
    const name = [...prefix, key].join(".");
    if (isScalar(value)) {
      put(record, name, value);
      continue;
    }
    const place = { ...home, currency, path: [...here, key] };
    if (!isList(value)) {
      if (standsAlone(value)) yield* addObject(found, value, place);
      else yield* gather(found, record, value, [...prefix, key], { ...home, currency });
      continue;
    }
    const text = value.length <= SHORT_LIST && value.every(isScalar) ? joined(value) : undefined;
    const inline = text !== undefined && text.length <= SHORT_LIST;
    if (inline) put(record, name, text || "none");
    if (!inline || (value.length > 1 && typeof value[0] === "number")) {
      yield* addItems(found, value, place, inline ? "numbers" : "list");
    }
  }
}

function standsAlone(object: PlainObject): boolean {
  return sizeOf(object) > SMALL_OBJECT || (Object.keys(object).length > 1 && nameKeyOf(object) !== undefined);
}

/** The number of values in an object, counted no further than it takes to tell a small one. */
function sizeOf(value: Plain): number {
  if (isScalar(value)) return 1;
  let size = 0;
  for (const inner of isList(value) ? value : Object.values(value)) {
    size += sizeOf(inner);
    if (size > SMALL_OBJECT) break;
  }
  return size;
}

function* addItems(found: Collection[], items: readonly Plain[], place: Place, kind: Collection["kind"]): Steps<void> {
  const rows = yield* recordsOfList(items, place.path.at(-1) ?? "value");
  yield* addList(found, rows, place, { kind, formerKeys: possibleNamesIn(items), notes: fileNotesOf(items) });
}

function* addList(
  found: Collection[],
  rows: readonly PlainObject[],
  { path, owner, currency }: Place,
  about: Pick<Collection, "kind" | "formerKeys" | "notes">,
): Steps<void> {
  const priced = currency ? yield* mapInSlices(rows, (row) => withCurrency(row, currency)) : rows;
  yield* addRecords(found, priced, { ...about, path, owners: new Array(rows.length).fill(owner) }, currency);
}

function* addRecords(
  found: Collection[],
  rows: readonly PlainObject[],
  about: Omit<Collection, "records">,
  currency: string | undefined,
): Steps<void> {
  const inner: InnerLists = new Map();
  const records = yield* mapInSlices(rows, (row, index) =>
    isFlat(row) ? row : flatten(Object.create(null), row, "", index, inner),
  );
  found.push({ ...about, records });

  // A map's iterator also visits the lists that flattening adds on the way.
  for (const [name, lists] of inner) {
    if (lists.every(({ items }) => items.length === 1 && isObject(items[0]))) {
      for (const { parent, items } of lists) {
        flatten(records[parent] as OpenRecord, items[0] as PlainObject, `${name}.`, parent, inner);
      }
      continue;
    }
    const children: PlainObject[] = [];
    const owners: (Owner | undefined)[] = [];
    const formerKeys = new Set(about.formerKeys);
    for (const { parent, items } of lists) {
      yield;
      for (const key of possibleNamesIn(items)) formerKeys.add(key);
      const record = records[parent] as FlatRecord;
      const owner = ownerOf(record, labelKeyOf(record), about.path) ?? about.owners[parent];
      const inherit = heirOf(record, about.path.at(-1) ?? "parent", currency);
      for (const child of yield* recordsOfList(items, "value")) {
        children.push(inherit(child));
        owners.push(owner);
      }
    }
    yield* addRecords(
      found,
      children,
      {
        path: [...about.path, name],
        owners,
        kind: "nested",
        formerKeys: [...formerKeys],
      },
      currency,
    );
  }
}

function isFlat(row: PlainObject): row is FlatRecord {
  for (const key in row) if (!isScalar(row[key])) return false;
  return true;
}

function flatten(
  record: OpenRecord,
  object: PlainObject,
  prefix: string,
  parent: number,
  inner: InnerLists,
): FlatRecord {
  const hasRows = Object.values(object).some((value) => isList(value) && isList(value[0]));
  for (const [key, value] of Object.entries(hasRows ? finish(withNamedRows(object)) : object)) {
    const name = prefix + key;
    if (isScalar(value)) put(record, name, value);
    else if (!isList(value)) flatten(record, value, `${name}.`, parent, inner);
    else if (value.every(isScalar)) put(record, name, joined(value));
    else if (inner.has(name)) inner.get(name)?.push({ parent, items: value });
    else inner.set(name, [{ parent, items: value }]);
  }
  return record;
}

/** A key with a dot in it may spell the path of another value; neither is lost. */
function put(record: OpenRecord, name: string, value: Scalar): void {
  let key = name;
  while (key in record) key += ".";
  record[key] = value;
}

function joined(values: readonly Scalar[]): string {
  const present = values.filter((value) => value !== null);
  return present.map((value) => (typeof value === "number" ? intendedDigits(value) : value)).join(", ");
}
