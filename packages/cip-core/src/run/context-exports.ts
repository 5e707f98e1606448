import type { ContextField } from "../scaffold/scaffold.js";
import type { Task } from "./job.js";

const NUMERIC_TYPES = new Set(["number", "float", "int", "integer", "currency", "decimal", "percent", "percentage"]);
const MAX_VALUE_LENGTH = 200;
const EMPHASIS = /[*`]|(?<![\p{L}\p{N}])_{1,3}|_{1,3}(?![\p{L}\p{N}])/gu;
const CITATION = / ?\[[A-Z]\d[^[\]]{0,60}\]/g;
const QUALIFIER = String.raw`(?: \([^()\n]{1,40}\))?`;
const NUMBER = new RegExp(
  String.raw`^(?:(?:about|around|roughly|approximately) )?~?(?<before>[-−(]?)(?:[A-Z]{0,3}\p{Sc}|[A-Z]{3})? ?(?<after>[-−]?)` +
    String.raw`(?<digits>\d+(?:[.,]\d+|[ '’\u00a0\u202f]\d{3}(?!\d))*)(?<scale>[kKM]\b|bn\b| (?:thousand|million|billion)\b)?`,
  "u",
);
const EXPONENTS: Readonly<Record<string, number>> = { k: 3, thousand: 3, m: 6, million: 6, bn: 9, billion: 9 };

/** The values that a scaffold hands on: from the data, else from the answer. `inserted` are masks and redactions. */
export function contextExports(
  { scaffold, data }: Pick<Task, "scaffold" | "data">,
  answer: string,
  inserted: ReadonlySet<string> = new Set(),
): Record<string, unknown> {
  if (scaffold.contextExports.length === 0) return {};
  const plain = answer.replace(EMPHASIS, "").replace(CITATION, "");
  const entries = scaffold.contextExports.map((field) => {
    return [field.fieldName, data.field(field.fieldName) ?? fromAnswer(field, plain, [...inserted])] as const;
  });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** Reads "Total spending: $4,210.55", a table row of the two, or for a number "total spending was $4,210.55". */
function fromAnswer({ fieldName, type }: ContextField, answer: string, inserted: readonly string[]): unknown {
  const words = fieldName.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2").match(/[\p{L}\p{M}\p{N}]+/gu);
  if (!words) return undefined;
  const isNumeric = NUMERIC_TYPES.has(type.toLowerCase());
  const link = ` ?[:：=|] ?| [-–—] | (?:is|was${isNumeric ? "|of|totals|totall?ed|comes to|came to" : ""}) `;
  const label = String.raw`(?<![\p{sc=Latin}\p{N}])${words.join("[ _-]")}${QUALIFIER}(?:${link})`;
  for (const [, rest = ""] of answer.matchAll(new RegExp(`${label}(?=([^\\n|]{1,${MAX_VALUE_LENGTH}}))`, "giu"))) {
    const text = rest.split(/[.!?](?:\s|$)|[。;]/, 1)[0]?.trim() ?? "";
    if (text === "" || inserted.some((mark) => mark !== "" && rest.includes(mark))) continue;
    const value = isNumeric ? readNumber(text) : text;
    if (value !== undefined) return value;
  }
  return undefined;
}

function readNumber(text: string): number | undefined {
  const { before, after, digits, scale = "" } = NUMBER.exec(text)?.groups ?? {};
  if (digits === undefined) return undefined;
  // A comma is a decimal mark unless exactly three digits follow it; so is a point, unless it repeats.
  const decimalComma = /,(?:\d{1,2}|\d{4,})$|\.\d{3},\d+$|^0,\d+$|\.\d{3}\.\d{3}$/.test(digits);
  const plain = decimalComma ? digits.replace(/[^\d,]/g, "").replace(",", ".") : digits.replace(/[^\d.]/g, "");
  const value = Number(`${plain}e${EXPONENTS[scale.trim().toLowerCase()] ?? 0}`);
  if (!Number.isFinite(value)) return undefined;
  return before || after ? -value : value;
}
