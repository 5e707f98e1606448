import { columnNamesIn, isGrid, mayBeFirstPair, PrivateNames, startsWithHeader } from "@cip-feed/text";
import { CipError } from "../errors.js";

export const MAX_DATA_DEPTH = 64;
/** A title and account details above a header take no more rows than this. */
const TOP_ROWS = 10;
const DATA_HANDLE = Symbol.for("cip-feed.dataHandle");

type Grid = readonly (readonly unknown[] | null)[];

/**
 * The data without the given keys, at any depth, through arrays, Maps, Sets and class instances. Keys match
 * as people type them ("Account No" for `account_number`), and "customer.name" matches only below "customer".
 * A list of lists loses the columns that its header, or a list of names beside it, calls private.
 * A record like `{ name: "Account No", value: "…" }` loses its value.
 * The data is never changed, and any part with nothing to omit is shared.
 */
export function omitPrivateFields(data: unknown, fields: readonly string[] = []): unknown {
  return fields.length === 0 ? data : new Omitter(fields).visit(data, "");
}

/** The error for a value that lies too deep below `ancestors`, which a cycle always comes to. */
export function tooDeep(ancestors: readonly unknown[]): CipError {
  return new Set(ancestors).size < ancestors.length
    ? new CipError("invalid_data", "The data is circular: an object contains itself. Remove the cycle.")
    : new CipError("invalid_data", `The data is nested more than ${MAX_DATA_DEPTH} deep. Flatten it.`);
}

class Omitter {
  readonly #names: PrivateNames;
  readonly #ancestors: object[] = [];

  constructor(fields: readonly string[]) {
    this.#names = new PrivateNames(fields);
  }

  /** `under` is the nearest key above the value. */
  visit(value: unknown, under: string): unknown {
    if (typeof value !== "object" || value === null || value instanceof Date || ArrayBuffer.isView(value)) return value;
    if (DATA_HANDLE in value) return value;
    if (this.#ancestors.push(value) > MAX_DATA_DEPTH) throw tooDeep(this.#ancestors);
    const result = this.#container(value, under);
    this.#ancestors.pop();
    return result;
  }

  #container(value: object, under: string): unknown {
    if (Array.isArray(value)) return this.#array(isGrid(value) ? this.#grid(value, under) : value, under);
    if (value instanceof Map) return this.#map(value, under);
    if (value instanceof Set) {
      const items = [...value];
      const kept = this.#array(items, under);
      return kept === items ? value : new Set(kept);
    }
    if (!("toJSON" in value) || typeof value.toJSON !== "function")
      return this.#object(value as Record<string, unknown>, under);
    // What is serialised is the result of toJSON, which may show fields that the instance hides.
    const shown: unknown = value.toJSON();
    if (shown === value) return this.#object(value as Record<string, unknown>, under);
    const kept = this.visit(shown, under);
    return kept === shown && !Object.keys(value).some((key) => this.#names.has(key, under)) ? value : kept;
  }

  #array(items: readonly unknown[], under: string): readonly unknown[] {
    let copy: unknown[] | undefined;
    for (let at = 0; at < items.length; at++) {
      const item = this.visit(items[at], under);
      if (Object.is(item, items[at])) continue;
      copy ??= items.slice();
      copy[at] = item;
    }
    return copy ?? items;
  }

  #map(map: ReadonlyMap<unknown, unknown>, under: string): ReadonlyMap<unknown, unknown> {
    const entries = [...map].filter(([key]) => !this.#names.has(String(key), under));
    const kept = entries.map(([key, value]) => [this.visit(key, under), this.visit(value, String(key))] as const);
    const isSame =
      kept.length === map.size && kept.every(([key, value]) => map.has(key) && Object.is(map.get(key), value));
    return isSame ? map : new Map(kept);
  }

  /** Without a plain header, a private name may head a column or start a row, so both go. */
  #grid(rows: Grid, under: string): Grid {
    const isPrivate = (cell: unknown): boolean => typeof cell === "string" && this.#names.has(cell, under);
    const placesIn = (row: readonly unknown[] | null): number[] =>
      (row ?? []).flatMap((cell, at) => (isPrivate(cell) ? [at] : []));
    if (startsWithHeader(rows) && !(isPrivate(rows[0]?.[0]) && mayBeFirstPair(rows))) {
      const header = rows[0] as readonly string[];
      const body = rows.slice(1);
      const kept = this.#withoutValues(header, body, under);
      return withoutColumns(kept === body ? rows : [header, ...kept], placesIn(header));
    }
    const kept = rows.filter((row) => !isPrivate(row?.[0]));
    // Below the first row, a short one that starts with a private name is a pair of name and value.
    const headers = rows
      .slice(0, TOP_ROWS)
      .filter((row, at) => at === 0 || (row?.length ?? 0) > 2 || !isPrivate(row?.[0]) || rows[0]?.length === 1);
    return withoutColumns(kept.length === rows.length ? rows : kept, headers.flatMap(placesIn));
  }

  /** Rows under a header such as Field and Value, without the values of private fields. */
  #withoutValues(header: readonly string[], rows: Grid, under: string): Grid {
    const kept = rows.map((row) => {
      const keys = this.#names.valueKeysIn(Object.fromEntries(header.map((key, at) => [key, row?.[at]])), under);
      return row && keys.length > 0 ? row.map((cell, at) => (keys.includes(header[at] as string) ? null : cell)) : row;
    });
    return kept.every((row, at) => row === rows[at]) ? rows : kept;
  }

  /** `{ columns, rows }` without its private columns, in the names and in the rows. */
  #withoutNamedColumns(record: Readonly<Record<string, unknown>>, under: string): Readonly<Record<string, unknown>> {
    const header = Object.values(record).some(isGrid) ? columnNamesIn(record) : undefined;
    if (!header) return record;
    const parents = [under, ...Object.keys(record)];
    const places = header.names.flatMap((name, at) => (parents.some((key) => this.#names.has(name, key)) ? [at] : []));
    const entries = Object.entries(record).map(([key, value]) => {
      if (key === header.key) return [key, withoutColumns([value as unknown[]], places)[0]] as const;
      return [
        key,
        isGrid(value) ? withoutColumns(this.#withoutValues(header.names, value, under), places) : value,
      ] as const;
    });
    return entries.every(([key, value]) => Object.is(value, record[key])) ? record : Object.fromEntries(entries);
  }

  #object(whole: Readonly<Record<string, unknown>>, under: string): object {
    const record = this.#withoutNamedColumns(whole, under);
    const copy: Record<string, unknown> = {};
    const valueKeys = this.#names.valueKeysIn(record, under);
    let changed = false;
    for (const key of Object.keys(record)) {
      const original = record[key];
      if (
        this.#names.has(key, under) ||
        valueKeys.includes(key) ||
        (key === "toJSON" && typeof original === "function")
      ) {
        changed = true;
        continue;
      }
      const value = this.visit(original, key);
      changed ||= !Object.is(value, original);
      if (key !== "__proto__") copy[key] = value;
      else Object.defineProperty(copy, key, { value, enumerable: true, writable: true, configurable: true });
    }
    return changed ? copy : record;
  }
}

function withoutColumns(rows: Grid, places: readonly number[]): Grid {
  return places.length === 0 ? rows : rows.map((row) => row?.filter((_, at) => !places.includes(at)) ?? null);
}
