import { MAX_DATA_DEPTH, tooDeep } from "../domain/private-fields.js";
import { type CellMask, maskedCell } from "../safety/data-mask.js";

/** Data as JSON, in which BigInt, Map, Set and numbers that JSON lacks all keep their values. `mask` sees each cell. */
export function renderData(data: unknown, mask?: CellMask): string {
  const ancestors: unknown[] = [];
  const originals: unknown[] = [];
  return (
    JSON.stringify(data, function (this: unknown, key: string, given: unknown): unknown {
      const value = maskedCell(given, key, mask);
      if (typeof value === "bigint") return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
      if (typeof value === "number" && !Number.isFinite(value)) return String(value);
      if (typeof value !== "object" || value === null) return value;
      ancestors.length = ancestors.lastIndexOf(this) + 1;
      originals.length = ancestors.length;
      const isCycle = originals.includes(value);
      if (originals.push(value) > MAX_DATA_DEPTH || isCycle) throw tooDeep(originals);
      const shown = value instanceof Map ? fromMap(value) : value instanceof Set ? [...value] : value;
      ancestors.push(shown);
      return shown;
    }) ?? "null"
  );
}

/** An object, or pairs where keys would be lost as an object's. */
function fromMap(map: ReadonlyMap<unknown, unknown>): object {
  const names = [...map.keys()].filter((key) => typeof key !== "object").map(String);
  return new Set(names).size === map.size ? Object.fromEntries(map as ReadonlyMap<string, unknown>) : [...map];
}

/** A code block whose fence is longer than any run of backticks in the text, so that the text cannot close it. */
export function fenced(text: string, language: string): string {
  let longest = 2;
  for (const [run] of text.matchAll(/`{3,}/g)) longest = Math.max(longest, run.length);
  const fence = "`".repeat(longest + 1);
  return `${fence}${language}\n${text}\n${fence}`;
}
