import { instantOf, readSpan } from "./calendar.js";
import type { Bound, Match } from "./query-table.js";

const DIGITS = /^-?\d+(\.\d+)?$/;

/** Whether one value matches: a folded label, decimal digits or an ISO date. */
export function matches(match: Match, value: string): boolean {
  switch (match.kind) {
    case "empty":
      return value === "";
    case "unreadable":
      return false;
    case "equals":
      return match.texts.includes(value);
    case "contains":
      return match.texts.some((text) => value.includes(text));
    case "numbers":
      return DIGITS.test(value) && match.ranges.some(({ low, high }) => isBetween(Number(value), low, high, Number));
    case "texts":
      return value !== "" && match.ranges.some(({ low, high }) => isBetween(value, low, high, String));
    case "during": {
      const time = match.instants ? instantOf(value) : (readSpan(value)?.start ?? Number.NaN);
      return match.spans.some(({ start, end }) => time >= start && time < end);
    }
  }
}

function isBetween<Value>(
  value: Value,
  low: Bound | undefined,
  high: Bound | undefined,
  read: (text: string) => Value,
): boolean {
  if (low && (low.inclusive ? value < read(low.value) : value <= read(low.value))) return false;
  return !high || (high.inclusive ? value <= read(high.value) : value < read(high.value));
}
