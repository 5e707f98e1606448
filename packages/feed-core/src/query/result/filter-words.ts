import type { Period } from "../../document/provenance.js";
import { shortened } from "../../document/quote.js";
import { daysIn, overlapOf, periodOf, readSpan, type Span, stretchAround } from "../calendar.js";
import { foldText } from "../fold-text.js";
import { labelsMatching, nearLabels } from "../label-search.js";
import { NO_VALUE, type PlannedCondition } from "../plan/conditions.js";
import type { Plan } from "../plan/plan-query.js";
import type { Operator } from "../query-input.js";
import type { ColumnInfo } from "../query-table.js";

const OPERATOR_WORDS: Readonly<Record<Operator, string>> = {
  eq: "is",
  ne: "is not",
  in: "is",
  not_in: "is not",
  contains: "contains",
  gt: "is over",
  gte: "is at least",
  lt: "is under",
  lte: "is at most",
  between: "is between",
  empty: "is empty",
  not_empty: "is not empty",
};
const DATE_WORDS: Readonly<Partial<Record<Operator, string>>> = {
  gt: "is after",
  gte: "is from",
  lt: "is before",
  lte: "is up to",
};
const ALL_TIME: Span = { start: -Infinity, end: Infinity };
/** A text that more values contain than this is the subject itself, and they are not. */
const MOST_SUBJECTS = 8;
const MOST_NEAR_SEARCHES = 4;

/** What a query's filter says about its rows. */
export interface FilterFacts {
  /** In words, without what `spans` says. */
  readonly words: string;
  readonly subject: Readonly<Record<string, readonly string[]>>;
  /** The column that the period is of. */
  readonly dateColumn: ColumnInfo | undefined;
  /** What the filter allows of that column, and what the data has of it. */
  readonly allowed: readonly Span[];
  readonly inData: Span | undefined;
}

export function describeFilter({ table, where, groupBy }: Plan): FilterFacts {
  const dated = where.flatMap(({ test }) =>
    test.operand.kind === "field" && test.match.kind === "during" && !test.negated ? test.operand.column : [],
  );
  const grouped = groupBy.find(({ part }) => part)?.column;
  const dateColumn = dated.find((column) => column === table.date) ?? dated[0] ?? grouped ?? table.date;
  let allowed: readonly Span[] = [ALL_TIME];
  const others: PlannedCondition[] = [];
  for (const condition of where) {
    const { operand, match, negated } = condition.test;
    const isPeriod = operand.kind === "field" && operand.column === dateColumn && match.kind === "during" && !negated;
    if (isPeriod) allowed = overlapOf(allowed, match.spans);
    // A period is in whole days, so a time of day is said as well.
    if (!isPeriod || /\d:\d/.test(String(condition.written.value))) others.push(condition);
  }
  const time = { dateColumn, allowed, inData: dateColumn && spanInData(dateColumn) };
  // Dates that leave no period, such as those before the data begins, are said in words.
  return { ...time, words: conditionsInWords(spansOf(time).length === 0 ? where : others), subject: subjectOf(where) };
}

export function conditionsInWords(conditions: readonly PlannedCondition[]): string {
  const phrases = conditions.map(({ test, written: { field, op, value } }) => {
    const values = [value ?? []].flat().join(op === "between" ? " and " : op === "not_in" ? ", " : " or ");
    const word = (test.match.kind === "during" && DATE_WORDS[op]) || OPERATOR_WORDS[op];
    return `${field.replace(/^.*:/, "")} ${word} ${values}`.trim();
  });
  return shortened(phrases.join(" and "), 600);
}

function spanInData({ range }: ColumnInfo): Span | undefined {
  const [first, last] = range ? [readSpan(range.from), readSpan(range.to)] : [];
  return (
    first && last && { start: stretchAround(first.start, "day").start, end: stretchAround(last.end - 1, "day").end }
  );
}

/** The filter's own bounds. Where it has none, the data's stand in. */
export function spansOf({ allowed, inData }: Pick<FilterFacts, "allowed" | "inData">): Span[] {
  return allowed
    .map(({ start, end }) => ({
      start: start === -Infinity ? (inData?.start ?? start) : start,
      end: end === Infinity ? (inData?.end ?? end) : end,
    }))
    .filter(({ start, end }) => Number.isFinite(end - start) && start < end);
}

/** From the first day of the first span to the last day of the last. */
export function periodOfAll(spans: readonly Span[]): Period | undefined {
  const [first, last] = [spans[0], spans.at(-1)];
  return first && last && periodOf({ start: first.start, end: last.end });
}

export function spansInWords(spans: readonly Span[]): string {
  return spans
    .map(periodOf)
    .map(({ from, to }) => (from === to ? from : `${from} to ${to}`))
    .join(", ");
}

export function daysInAll(spans: readonly Span[]): number {
  return spans.reduce((days, span) => days + daysIn(span), 0);
}

interface Wanted {
  readonly column: ColumnInfo;
  readonly how: "equals" | "contains";
  readonly written: string;
  readonly found: readonly string[];
}

/** Each text that the filter looks for, with the column's values that have it. */
function textsWanted(where: readonly PlannedCondition[]): Wanted[] {
  return where.flatMap(({ test: { operand, match, negated }, written }) => {
    if (operand.kind !== "field" || negated || (match.kind !== "equals" && match.kind !== "contains")) return [];
    const { column } = operand;
    const values = [written.value].flat().map(String);
    return match.texts.flatMap((text, at) =>
      text === ""
        ? []
        : { column, how: match.kind, written: values[at] as string, found: labelsMatching(column, text, match.kind) },
    );
  });
}

/** `out` and `true` are no names. */
export function holdsNames({ type, name, role }: ColumnInfo): boolean {
  return type === "text" && name !== "flow" && role !== "direction";
}

function subjectOf(where: readonly PlannedCondition[]): FilterFacts["subject"] {
  const subject = new Map<string, string[]>();
  for (const { column, written, found } of textsWanted(where).filter(({ column }) => holdsNames(column))) {
    const names = found.length === 0 || found.length > MOST_SUBJECTS ? [written] : found;
    const isOwnName = names.some((name) => foldText(name) === foldText(written));
    subject.set(column.name, [
      ...new Set([...(subject.get(column.name) ?? []), ...(isOwnName ? [] : [written]), ...names]),
    ]);
  }
  return Object.fromEntries(subject);
}

/** For each text that no row has: values like it in its column, and other columns that have it. */
export function nearValues({ table, where }: Plan, isEmpty: boolean): string {
  const missing = textsWanted(where).filter(
    ({ column, found }) => found.length === 0 && (isEmpty || column.hasAllLabels),
  );
  const phrases = missing.slice(0, MOST_NEAR_SEARCHES).flatMap(({ column, written }) => {
    const text = foldText(written);
    const elsewhere = table.columns.filter((other) => other !== column && holdsNames(other));
    const near = nearLabels(column, text);
    const fewValues = column.hasAllLabels && (column.labels?.length ?? 0) <= MOST_SUBJECTS ? (column.labels ?? []) : [];
    const candidates = [
      { name: column.name, labels: near.length > 0 ? near : fewValues },
      ...elsewhere.map((other) => ({ name: other.name, labels: labelsMatching(other, text, "contains").slice(0, 3) })),
    ];
    return candidates
      .filter(({ labels }) => labels.length > 0)
      .map(({ name, labels }) => `${name} has ${labels.map((label) => shortened(label, 60)).join(", ")}`);
  });
  return shortened([...new Set(phrases)].join(" / "), 600);
}

export function labelOrNone(value: string): string {
  return value === "" ? NO_VALUE : value;
}
