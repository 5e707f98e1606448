import { readNumber } from "@cip-feed/text";
import { hasWord, wordsOf } from "../field-names.js";
import {
  COLUMN_NAMES,
  COORDINATE,
  IDENTIFIER,
  LEVEL,
  NOT_A_PART,
  PARTS,
  SPENDING_LABEL,
  SUM,
  type WordList,
} from "../vocabulary.js";
import { isList, isObject, isScalar, type Plain, type PlainObject } from "./plain-data.js";

/** The items of a list as records. A list of lists whose first holds the names is a table. */
export function recordsOfList(list: readonly Plain[], name: string): readonly PlainObject[] {
  if (list.every(isObject)) return list;
  const [header, ...rows] = list;
  if (isList(header) && rows.length > 0 && isHeader(header, rows)) {
    return rows.filter(isList).map((row) => Object.fromEntries(header.map((key, at) => [key, row[at] ?? null])));
  }
  return list.filter((item) => item !== null).map((item) => (isObject(item) ? item : { [name]: item }));
}

function isHeader(header: readonly Plain[], rows: readonly Plain[]): boolean {
  const named = header.every((key) => typeof key === "string" && !readNumber(key));
  const hasNumbers = isList(rows[0]) && rows[0].some(isAmount);
  return (
    named &&
    hasNumbers &&
    new Set(header).size === header.length &&
    rows.every((row) => isList(row) && row.length === header.length)
  );
}

/** `{ columns: [names], data: [[…], …] }`, as databases and pandas write a table, with its rows as records. */
export function withNamedRows(object: PlainObject): PlainObject {
  const namesKey = Object.keys(object).find((key) => COLUMN_NAMES.has(wordsOf(key)[0] ?? "") && isList(object[key]));
  if (namesKey === undefined) return object;
  const names = object[namesKey] as readonly Plain[];
  const found = Object.entries(object).find(([, rows]) => isList(rows) && isHeader(names, rows));
  if (!found) return object;
  const [rowsKey, rows] = found as [string, readonly Plain[]];
  const others = Object.entries(object).filter(([key]) => key !== namesKey && key !== "index");
  return { ...Object.fromEntries(others), [rowsKey]: recordsOfList([names, ...rows], rowsKey) };
}

/** pandas writes a column as `{ "0": …, "1": … }`. */
function asList(value: Plain): Plain {
  const numbered = isObject(value) && Object.hasOwn(value, 0) && Object.keys(value).every((key, at) => key === `${at}`);
  return numbered ? Object.values(value) : value;
}

/** `{ time: […], temperature: […] }` as one record a position, where one list is of dates or labels. */
export function recordsOfColumns(object: PlainObject): PlainObject[] | undefined {
  const columns = Object.entries(object);
  const first = asList(columns[0]?.[1] ?? null);
  if (columns.length < 2 || !isList(first) || first.length < 2) return undefined;
  const lists = columns.map(([, list]) => asList(list)).filter(isList);
  const parallel =
    lists.length === columns.length && lists.every((list) => list.length === first.length && list.every(isScalar));
  if (!parallel || lists.every((list) => list.every(isAmount)) || !lists.some((list) => list.some(isAmount)))
    return undefined;
  return first.map((_, row) => Object.fromEntries(columns.map(([key], at) => [key, lists[at]?.[row] ?? null])));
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
