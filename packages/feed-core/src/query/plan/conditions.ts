import { plainDigits, readNumber } from "@cip-feed/text";
import type { Condition } from "../../document/provenance.js";
import { quote } from "../../document/quote.js";
import { type Cycle, isStretch, readSpan, type Span, stretchAround, WEEKDAYS, type WrittenSpan } from "../calendar.js";
import { foldText } from "../fold-text.js";
import type { Operator, QueryCondition, Scalar } from "../query-input.js";
import type { Bound, FieldOperand, Match, Operand, Test } from "../query-table.js";
import { offsetsOf } from "../time-zone.js";
import { queryError, typeOf } from "./fields.js";

/** How a block names the group of the rows that have no value. */
export const NO_VALUE = "(none)";

const MONTHS = "january february march april may june july august september october november december".split(" ");
const CYCLE_RANGES = {
  weekday: [1, 7],
  hour: [0, 24],
  quarterOfYear: [1, 4],
  monthOfYear: [1, 12],
  dayOfMonth: [1, 31],
};
const CYCLE_OF_STRETCH = { quarter: "quarterOfYear", month: "monthOfYear", day: "dayOfMonth" } as const;

/** A condition as it is run, and as it is recorded. */
export interface PlannedCondition {
  readonly test: Test;
  readonly written: Condition & { readonly op: Operator };
}

/** Reads what a condition asks of an operand, which goes by `name`. */
export function readCondition(
  name: string,
  operand: Operand,
  condition: QueryCondition,
  timeZone: string | undefined,
): PlannedCondition {
  const values = condition.value === null || condition.value === undefined ? [] : [condition.value].flat();
  const op = settledOperator(condition.op, values, typeOf(operand));
  if (op === "empty" || op === "not_empty") {
    return { test: { operand, match: { kind: "empty" }, negated: op === "not_empty" }, written: { field: name, op } };
  }
  const wanted = op === "between" ? 2 : ["gt", "gte", "lt", "lte"].includes(op) ? 1 : undefined;
  if (values.length === 0 || values.length !== (wanted ?? values.length)) {
    throw queryError(
      `${op} on ${name} needs ${wanted === 2 ? "two values, as [low, high]" : wanted ? "one value" : "a value"}.`,
    );
  }
  const tested = operand.kind === "field" ? withCycle(operand, values) : operand;
  const match = readMatch(tested, op, values.map(asText), { name, timeZone });
  const value = op === "in" || op === "not_in" || values.length > 1 ? values : values[0];
  return {
    test: { operand: tested, match, negated: op === "ne" || op === "not_in" },
    written: { field: name, op, value },
  };
}

/** The operator that was meant: `eq` with a list is `in`, and with no value it is `empty`. */
function settledOperator(op: Operator, values: readonly Scalar[], type: string): Operator {
  if (op === "contains" && type === "date") return settledOperator("eq", values, type);
  if (op !== "eq" && op !== "ne") return op;
  if (values.length > 1) return op === "eq" ? "in" : "not_in";
  if (values.length === 0 || values[0] === "") return op === "eq" ? "empty" : "not_empty";
  return op;
}

function asText(value: Scalar): string {
  return typeof value === "number" ? plainDigits(value) : String(value).trim();
}

/** `date:month eq 3` and `eq "March"` mean that month of any year. */
function withCycle(field: FieldOperand, values: readonly Scalar[]): FieldOperand {
  const { part } = field;
  if (part !== "quarter" && part !== "month" && part !== "day") return field;
  return values.some((value) => /\d{4}/.test(String(value))) ? field : { ...field, part: CYCLE_OF_STRETCH[part] };
}

interface Reading {
  readonly name: string;
  readonly timeZone: string | undefined;
}

function readMatch(operand: Operand, op: Operator, values: readonly string[], reading: Reading): Match {
  const type = typeOf(operand);
  if (operand.kind === "field" && type === "date") return readDuring(operand, op, values, reading);
  if (operand.kind === "field" && type === "text") return readTextMatch(operand, op, values);
  if (op === "contains") throw queryError(`${reading.name} holds numbers. Use eq or between, not contains.`);
  const cycle = operand.kind === "field" ? (operand.part as Cycle | undefined) : undefined;
  const numbers = values.map((value) =>
    cycle ? readPlace(value, cycle, reading.name) : readDigits(value, reading.name),
  );
  const [first = "", second = ""] = numbers;
  if (op !== "between" || Number(first) <= Number(second)) return { kind: "numbers", ranges: rangesOf(op, numbers) };
  // Hours 22 to 5 run past midnight. Other bounds in this order, such as -50 to -100, are turned round.
  const ranges = cycle ? [...rangesOf("gte", [first]), ...rangesOf("lte", [second])] : rangesOf(op, [second, first]);
  return { kind: "numbers", ranges };
}

function rangesOf(op: Operator, values: readonly string[]): { low?: Bound; high?: Bound }[] {
  const bound = (at: number): Bound => ({ value: values[at] as string, inclusive: op !== "gt" && op !== "lt" });
  if (op === "gt" || op === "gte") return [{ low: bound(0) }];
  if (op === "lt" || op === "lte") return [{ high: bound(0) }];
  return op === "between"
    ? [{ low: bound(0), high: bound(1) }]
    : values.map((_, at) => ({ low: bound(at), high: bound(at) }));
}

function readDigits(value: string, name: string): string {
  if (/^-?\d+(\.\d+)?$/.test(value)) return value;
  const written = readNumber(value);
  const number = written?.withPoint ?? written?.withComma;
  if (number === undefined) {
    const advice = 'To compare two columns, test their difference: the field "a - b" is gt 0.';
    throw queryError(`${name} holds numbers, and ${quote(value)} is none. ${advice}`);
  }
  return plainDigits(number);
}

/** The number of a weekday, month, quarter, day or hour, from its digits or its English name. */
function readPlace(value: string, cycle: Cycle, name: string): string {
  const names = cycle === "weekday" ? WEEKDAYS : cycle === "monthOfYear" ? MONTHS : [];
  const named = names.findIndex((word) => value.length >= 3 && word.toLowerCase().startsWith(value.toLowerCase()));
  const place = named >= 0 ? named + 1 : Number(/^Q?(\d\d?)(?::00)?$/i.exec(value)?.[1]);
  const [first, last] = CYCLE_RANGES[cycle] as [number, number];
  if (place >= first && place <= last) return String(place);
  const forms = { weekday: 'a name such as "Saturday"', hour: "a whole number from 0 to 23" }[cycle as string];
  throw queryError(`${name} takes ${forms ?? 'a date such as "2026-03" or "2026-03-14"'}, not ${quote(value)}.`);
}

function readTextMatch({ column }: FieldOperand, op: Operator, values: readonly string[]): Match {
  const texts = values.map((value) => {
    const text = foldText(value);
    if (column.type === "boolean") return /^(yes|1)$/.test(text) ? "true" : /^(no|0)$/.test(text) ? "false" : text;
    return text === NO_VALUE ? "" : text;
  });
  // A model that knows SQL may write %coffee%.
  if (op === "contains") return { kind: "contains", texts: texts.map((text) => text.replace(/^%(.+)%$/, "$1")) };
  if (["eq", "ne", "in", "not_in"].includes(op)) return { kind: "equals", texts };
  return {
    kind: texts.every((text) => /^-?\d+(\.\d+)?$/.test(text)) ? "numbers" : "texts",
    ranges: rangesOf(op, texts),
  };
}

function readDuring({ part, column }: FieldOperand, op: Operator, values: readonly string[], reading: Reading): Match {
  const { name, timeZone } = reading;
  const written = values.map((value): WrittenSpan => {
    const span = readSpan(value);
    if (!span) throw queryError(`${name} takes a date such as "2026-03-14", "2026-03" or "2026", not ${quote(value)}.`);
    if (!isStretch(part)) return span;
    // A day given for `date:week` names the week that holds it.
    const around = stretchAround(span.start, part);
    return around.end - around.start > span.end - span.start ? around : span;
  });
  const hasZone = column.type === "timestamp" && written.some(({ offset }) => offset !== undefined);
  const spans = written.map(({ start, end, offset }): Span => {
    if (!hasZone || offset === undefined) return { start, end };
    const ahead = timeZone === undefined ? 0 : offsetsOf(timeZone)(start - offset * 60_000);
    return { start: start + (ahead - offset) * 60_000, end: end + (ahead - offset) * 60_000 };
  });
  const { start, end } = spans[0] as Span;
  const open: Partial<Record<Operator, Span>> = {
    gt: { start: written[0]?.hasTime ? start + 1 : end, end: Infinity },
    gte: { start, end: Infinity },
    lt: { start: -Infinity, end: start },
    lte: { start: -Infinity, end },
    between: { start: Math.min(...spans.map((span) => span.start)), end: Math.max(...spans.map((span) => span.end)) },
  };
  return { kind: "during", spans: open[op] ? [open[op]] : spans, instants: hasZone && timeZone === undefined };
}
