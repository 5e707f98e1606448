import { isObject, parseJson } from "./json.js";

/** A case as it was written, with the line on which it begins. */
export interface BatchRow {
  readonly value: unknown;
  readonly line: number;
  /** Its name where it has no id. */
  readonly name: string;
}

const JSON_MARK = /"[^"\\]*(?:\\.[^"\\]*)*"|[[\]{},\n]/g;

/** The rows of JSON Lines, or the items of a JSON array. A line that is no JSON has the value `undefined`. */
export function batchRows(text: string, file: string): BatchRow[] {
  if (!text.trimStart().startsWith("[")) {
    const whole = parseJson(text);
    if (isObject(whole)) return [{ value: whole, line: 1, name: "line 1" }];
    return text
      .split(/\r\n?|\n/)
      .flatMap((json, index) =>
        json.trim() ? [{ value: parseJson(json), line: index + 1, name: `line ${index + 1}` }] : [],
      );
  }
  const items = parseJson(text);
  if (!Array.isArray(items)) throw new Error(`${file} begins as a JSON array, but is not valid JSON.`);
  const lines = itemLines(text);
  return items.map((value, index) => ({ value, line: lines[index] ?? 1, name: `case ${index + 1}` }));
}

/** The line on which each object of a JSON array opens. `JSON.parse` keeps no positions. */
function itemLines(json: string): number[] {
  const lines: number[] = [];
  let [line, depth, item] = [1, 0, 0];
  for (const [mark] of json.matchAll(JSON_MARK)) {
    if (mark === "\n") line++;
    else if (depth === 1 && mark === ",") item++;
    else if (depth === 1) lines[item] ??= line;
    if (mark === "[" || mark === "{") depth++;
    if (mark === "]" || mark === "}") depth--;
  }
  return lines;
}
