import type { Evidence } from "@feed/core";
import type { Subject } from "../../grounded/question/names.js";
import { type Period, spanAround } from "../../grounded/question/periods.js";

const SIGNS: Readonly<Record<string, string>> = { USD: "$", EUR: "€", GBP: "£" };

/** A text from the data must not become a citation, a reference, a link or a line of its own. */
export function asText(value: string): string {
  return value
    .replace(/[\s\p{Cc}{}]+/gu, " ")
    .replace(/[\\`*[\]<|]|^[#>]/g, "\\$&")
    .trim();
}

/** A column or a field's key as words. */
export function label(key: string): string {
  return asText(key.replaceAll("_", " "));
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function reference({ id }: Evidence, field: string): string {
  return `{{${id}.${field}}}`;
}

/** The currency or unit of a block's field. */
export function unitOf({ fields, provenance }: Evidence, field: string): string | undefined {
  return provenance?.measures?.[field]?.unit ?? fields.currency ?? fields.unit;
}

/** A reference with its unit. A currency sign stands before the number, and a code or unit after it. */
export function amount(block: Evidence, field: string, written = reference(block, field)): string {
  const unit = unitOf(block, field);
  if (!unit) return written;
  const sign = SIGNS[unit] ?? unit;
  return /\p{Sc}$/u.test(sign) ? sign + written : `${written} ${asText(unit)}`;
}

export function periodInWords({ from, to }: Period): string {
  const written = (day: string, options: Intl.DateTimeFormatOptions): string =>
    new Date(day.slice(0, 10)).toLocaleDateString("en-US", { timeZone: "UTC", ...options });
  const isWhole = (span: "month" | "year"): boolean =>
    Object.values(spanAround(from, span)).join() === [from, to].join();
  if (from === to) return `on ${written(from, { dateStyle: "long" })}`;
  if (isWhole("year")) return `in ${from.slice(0, 4)}`;
  if (isWhole("month")) return `in ${written(from, { month: "long", year: "numeric" })}`;
  return `from ${written(from, { dateStyle: "long" })} to ${written(to, { dateStyle: "long" })}`;
}

/** Columns whose value says by itself what a record is. */
export const NAMES = /merchant|payee|name|test|title/i;

/** Says which rows were picked, and by which column where the value alone does not. */
export function subjectInWords({ column, value, isWhole }: Subject, measure?: string): string {
  const text = asText(value);
  if (!isWhole) return `for any ${label(column)} that contains "${text}"`;
  if (/category/i.test(column)) return `${measure === "spent" ? "on" : "for"} ${text}`;
  if (/merchant|shop|store/i.test(column)) return `${measure === "received" ? "from" : "at"} ${text}`;
  return NAMES.test(column) ? `for ${text}` : `with the ${label(column)} "${text}"`;
}
