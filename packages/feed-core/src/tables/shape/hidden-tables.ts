import { columnNamesIn, isGrid, isValueKey, mayBeFirstPair, readNumber, startsWithHeader } from "@cip-feed/text";
import { MAX_BLOCKS } from "../../document/limits.js";
import { hasWord, wordsOf } from "../field-names.js";
import { fileNotesOf } from "../file-notes.js";
import { mapInSlices, type Steps } from "../steps.js";
import { COORDINATE, IDENTIFIER, LEVEL, NOT_A_PART, PARTS, SPENDING_LABEL, SUM, type WordList } from "../vocabulary.js";
import { isList, isObject, isScalar, type Plain, type PlainObject } from "./plain-data.js";

/** A title and account details above a header take no more rows than this. */
const TOP_ROWS = 10;
const MOST_PAIRS = 100;

/** The items of a list as records. A list of lists whose first holds the names is a table. */
export function* recordsOfList(list: readonly Plain[], name: string): Steps<readonly PlainObject[]> {
  if (list.every(isObject)) return list;
  const items = list.filter((item) => item !== null);
  if (!isGrid(list) || !startsWithHeader(list)) {
    return yield* mapInSlices(items, (item) => (isObject(item) ? item : { [name]: item }));
  }
  return yield* namedRows(items[0] as readonly string[], items.slice(1));
}

function* namedRows(header: readonly string[], rows: readonly Plain[]): Steps<PlainObject[]> {
  // A dot sets a repeated name apart and leaves it as private as the first.
  const names = header.map((name, at) => (header.indexOf(name) < at && name ? `${name}.${at + 1}` : name));
  const cellsOf = (row: Plain): [string, Plain][] =>
    (isList(row) ? row : []).map((cell, at) => [names[at] || `column ${at + 1}`, cell]);
  return yield* mapInSlices(rows, (row) => Object.fromEntries(cellsOf(row)));
}

/** The texts in a table without a sure header that may be the names of its columns or rows. */
export function possibleNamesIn(list: readonly Plain[]): string[] {
  if (!isGrid(list)) {
    const top = fileNotesOf(list) ? (list.slice(0, MOST_PAIRS) as PlainObject[]) : [];
    const rows = [Object.keys(top[0] ?? {}), ...top.map((record) => Object.values(record))];
    return list.length <= MOST_PAIRS && mayBeFirstPair(rows) ? Object.keys(top[0] ?? {}).slice(0, 1) : [];
  }
  if (startsWithHeader(list)) return mayBeFirstPair(list) ? [String((list[0] as Plain[])[0])] : [];
  const cells = [
    ...list.slice(0, TOP_ROWS).flat(),
    ...list.slice(TOP_ROWS, MAX_BLOCKS).map((row) => (isList(row) ? row[0] : null)),
  ];
  return cells.filter((cell) => typeof cell === "string");
}

/** `{ columns: [names], data: [[…], …] }`, as databases and pandas write a table, with its rows as records. */
export function* withNamedRows(object: PlainObject): Steps<PlainObject> {
  const header = Object.values(object).some(isGrid) ? columnNamesIn(object) : undefined;
  if (!header) return object;
  const entries: [string, Plain][] = [];
  for (const [key, value] of Object.entries(object)) {
    if (key === header.key || key === "index") continue;
    entries.push([key, isGrid(value) ? yield* namedRows(header.names, value as readonly Plain[]) : value]);
  }
  return Object.fromEntries(entries);
}

/** pandas writes a column as `{ "0": …, "1": … }`. */
function asList(value: Plain): Plain {
  const numbered = isObject(value) && Object.hasOwn(value, 0) && Object.keys(value).every((key, at) => key === `${at}`);
  return numbered ? Object.values(value) : value;
}

/** `{ time: […], temperature: […] }` as one record a position, where one list is of dates or labels. */
export function* recordsOfColumns(object: PlainObject): Steps<PlainObject[] | undefined> {
  const columns = Object.entries(object);
  const first = asList(columns[0]?.[1] ?? null);
  if (columns.length < 2 || !isList(first) || first.length < 2) return undefined;
  const lists = columns.map(([, list]) => asList(list)).filter(isList);
  const parallel =
    lists.length === columns.length && lists.every((list) => list.length === first.length && list.every(isScalar));
  if (!parallel || lists.every((list) => list.every(isAmount))) return undefined;
  if (!lists.some((list) => list.some(isAmount)) && !Object.keys(object).some(isValueKey)) return undefined;
  return yield* mapInSlices(first, (_, row) =>
    Object.fromEntries(columns.map(([key], at) => [key, lists[at]?.[row] ?? null])),
  );
}

/** `{ Rent: { spent: 1 }, Food: { spent: 2 }, … }`, three or more flat records of one shape, with their keys. */
export function recordsOfKeyed(object: PlainObject): PlainObject[] | undefined {
  const entries = Object.entries(object);
  const first = entries[0]?.[1];
  if (entries.length < 3 || !isObject(first)) return undefined;
  const shape = Object.keys(first).join();
  if (shape === "" || !entries.every(([, value]) => isObject(value) && Object.keys(value).join() === shape))
    return undefined;
  if (entries.some(([key]) => wordsOf(key).includes("total"))) return undefined;
  const label = ["name", "key"].find((key) => !Object.hasOwn(first, key)) ?? "listed as";
  return entries.map(([key, value]) => ({ [label]: key, ...(value as PlainObject) }));
}

/** `{ Rent: 2410.2, Food: 100.3 }` as records, where the keys read as the parts of a whole and not as measures. */
export function recordsOfParts(object: PlainObject, name: string): PlainObject[] | undefined {
  const entries = Object.entries(object);
  if (entries.length < 2 || !entries.every(([, value]) => isAmount(value))) return undefined;
  const nameWords = wordsOf(name);
  if (
    !areParts(
      entries.map(([key]) => key),
      nameWords,
    )
  )
    return undefined;
  const split = nameWords.indexOf("by");
  const group = nameWords.slice(split < 0 ? nameWords.length : split + 1).join(" ") || "category";
  const money = entries.some(([key, value]) => !Number.isInteger(value) || hasWord(wordsOf(key), SPENDING_LABEL));
  const measure =
    nameWords
      .slice(0, split < 0 ? undefined : split)
      .join(" ")
      .replace("categories", "") || (money ? "amount" : "value");
  return entries.map(([key, value]) => ({ [group]: key, [measure]: value }));
}

function areParts(keys: readonly string[], name: readonly string[]): boolean {
  const anyKey = (list: WordList): boolean => keys.some((key) => hasWord(wordsOf(key), list));
  if (hasWord(name, LEVEL) || anyKey(LEVEL) || anyKey(SUM)) return false;
  if (hasWord(name, PARTS)) return !anyKey(COORDINATE);
  if (name.length > 0 || anyKey(NOT_A_PART) || anyKey(COORDINATE)) return false;
  // With no name to go by, the keys must be a household's categories, or at least be written as labels.
  return anyKey(SPENDING_LABEL) || (keys.every((key) => /^\p{Lu}\p{Ll}/u.test(key)) && !anyKey(IDENTIFIER));
}

function isAmount(value: Plain): boolean {
  return typeof value === "number" || (typeof value === "string" && readNumber(value) !== undefined);
}
