import { intendedDigits } from "@cip-feed/text";
import { recordsOfColumns, recordsOfKeyed, recordsOfList, recordsOfParts, withNamedRows } from "./hidden-tables.js";
import { isList, isObject, isScalar, type Plain, type PlainObject, type Scalar } from "./plain-data.js";
import { currencyOfRecord, labelOf, nameKeyOf } from "./record-name.js";

/** A record whose nested values stand under their paths, such as `wind.speed`. */
export type FlatRecord = Readonly<Record<string, Scalar>>;

/** Records that stand at one place in the data. */
export interface Collection {
  readonly path: readonly string[];
  readonly records: readonly FlatRecord[];
  /** The name of the record that each one is part of. */
  readonly owners: readonly (string | undefined)[];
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
  readonly owner: string | undefined;
}

type OpenRecord = Record<string, Scalar>;
type InnerLists = Map<string, { readonly parent: number; readonly items: readonly Plain[] }[]>;

/** An object with no name of its own and no more values than this stays with its parent. */
const SMALL_OBJECT = 6;
const SHORT_LIST = 240;

/** Divides data into its entities: the objects that stand alone, and the lists of records. */
export function outline(data: Plain): Collection[] {
  const found: Collection[] = [];
  const root = { path: [], owner: undefined };
  if (isList(data)) addList(found, recordsOfList(data, "value"), root, "list");
  else addObject(found, isObject(data) ? data : { value: data }, root);
  return found.filter(({ records }) => records.length > 0);
}

function addObject(found: Collection[], object: PlainObject, place: Place): void {
  const columns = recordsOfColumns(object);
  const rows = columns ?? recordsOfKeyed(object);
  if (rows) {
    addList(found, rows, place, columns ? "list" : "keyed");
    return;
  }
  const record: OpenRecord = Object.create(null);
  found.push({ path: place.path, records: [record], owners: [place.owner], kind: "single" });
  const nameKey = nameKeyOf(object);
  gather(found, record, object, [], { ...place, owner: nameKey === undefined ? place.owner : String(object[nameKey]) });
}

/** Puts an object's values in `record`, and gives those that are entities themselves a collection of their own. */
function gather(found: Collection[], record: OpenRecord, object: PlainObject, prefix: string[], home: Place): void {
  const here = [...home.path, ...prefix];
  const parts = recordsOfParts(object, here.at(-1) ?? "");
  if (parts) {
    // A block for each part binds its amount to its name, as one block of all of them would not.
    addList(found, parts, { ...home, path: here }, "parts");
    return;
  }

  for (const [key, value] of Object.entries(withNamedRows(object))) {
    const name = [...prefix, key].join(".");
    if (isScalar(value)) {
      put(record, name, value);
      continue;
    }
    const place = { ...home, path: [...here, key] };
    if (!isList(value)) {
      if (standsAlone(value)) addObject(found, value, place);
      else gather(found, record, value, [...prefix, key], home);
      continue;
    }
    const text = value.length <= SHORT_LIST && value.every(isScalar) ? joined(value) : undefined;
    const inline = text !== undefined && text.length <= SHORT_LIST;
    if (inline) put(record, name, text || "none");
    if (!inline || (value.length > 1 && typeof value[0] === "number")) {
      addList(found, recordsOfList(value, key), place, inline ? "numbers" : "list");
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

function addList(found: Collection[], rows: readonly PlainObject[], place: Place, kind: Collection["kind"]): void {
  addRecords(found, rows, { path: place.path, owners: new Array(rows.length).fill(place.owner), kind });
}

function addRecords(found: Collection[], rows: readonly PlainObject[], about: Omit<Collection, "records">): void {
  const inner: InnerLists = new Map();
  const records = rows.map((row, index) => (isFlat(row) ? row : flatten(Object.create(null), row, "", index, inner)));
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
    const owners: (string | undefined)[] = [];
    for (const { parent, items } of lists) {
      const record = records[parent] as FlatRecord;
      const owner = labelOf(record) ?? about.owners[parent];
      // An account's currency is that of its transactions, which are totalled with those of other accounts.
      const currency = currencyOfRecord(record);
      for (const child of recordsOfList(items, "value")) {
        children.push(currency === undefined || currencyOfRecord(child) ? child : { ...child, currency });
        owners.push(owner);
      }
    }
    addRecords(found, children, { path: [...about.path, name], owners, kind: "nested" });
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
  for (const [key, value] of Object.entries(object)) {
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
