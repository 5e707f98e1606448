import { plainDigits, toNumeric } from "@cip-feed/text";
import { jsonFault } from "../../document/json-fault.js";
import { FeedError } from "../../errors.js";
import { checkJsonSize } from "./json-size.js";
import { checkRows } from "./limits.js";
import type { Reading } from "./options.js";

const MAY_LOSE_DIGITS = /[:,[]\s*-?(?:[\d.]{16}|\d[\d.]{0,15}[eE][+-]?\d{3})/;
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"?|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/g;

/** Reads JSON or JSON Lines, whichever the text is: each is often saved under the other's name. */
export function readJson(text: string, reading: Reading): unknown {
  checkJsonSize(reading.name, text);
  const exact = MAY_LOSE_DIGITS.test(text) ? text.replace(STRING_OR_NUMBER, quoteIfInexact) : text;
  const body = exact.trim();
  const firstLine = body.slice(0, Math.max(0, body.indexOf("\n")));
  if (isJson(firstLine)) return readLines(exact, reading);
  const data = parse(exact, reading, 1);
  return reading.format === "jsonl" && !Array.isArray(data) ? [data] : data;
}

/** A number that JavaScript would round becomes the text of its digits. */
function quoteIfInexact(token: string): string {
  if (token.startsWith('"')) return token;
  if (!Number.isFinite(Number(token))) return `"${token}"`;
  if (/e/i.test(token)) return token;
  return typeof toNumeric(plainDigits(token)) === "string" ? `"${token}"` : token;
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

function readLines(text: string, reading: Reading): unknown[] {
  const records: unknown[] = [];
  for (let start = 0, number = 1; start < text.length; number++) {
    const lineEnd = text.indexOf("\n", start);
    const end = lineEnd < 0 ? text.length : lineEnd;
    const line = text.slice(start, end);
    if (line.trim() !== "") checkRows(reading.name, records.push(parse(line, reading, number)));
    if (number % 20_000 === 0) reading.onProgress?.(end / text.length);
    start = end + 1;
  }
  return records;
}

function parse(text: string, { name }: Reading, firstLine: number): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    const fault = jsonFault(text, cause);
    const line = firstLine + fault.line - 1;
    throw new FeedError("invalid_data", `${name} is not valid JSON at line ${line}: ${fault.reason}.`, { line });
  }
}
