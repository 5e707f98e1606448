import { DAY, type DateParts, flatMap, phraseAt, type ReadText, type RelativePeriod, UNITS } from "@cip-feed/text";
import { type Days, dateOf, dayOf, daysOf, partsOf, weekdayOf } from "../days.js";
import { RELATIVE_PERIODS } from "../vocabulary.js";
import { type Clauses, hasCue } from "./clauses.js";
import { type Named, roleAt } from "./mentions.js";

/** Words that name a stretch of time: "in March", "June 10–30", "last month", "the past 3 weeks". */
export interface PeriodMention extends Named {
  readonly text: string;
  /** The days that it may mean. A month without a year is taken in the year that is asked for. */
  daysIn(year: number): readonly Days[];
  /** In days, for a span that is given by its length alone. */
  readonly length?: number;
  readonly isDay?: boolean;
}

/** The day that "last month" is counted from. Without today's date, the last day of the evidence stands in for it. */
export interface Present {
  readonly day: number;
  readonly isExact: boolean;
}

type Text = Clauses & Pick<ReadText, "text" | "figures">;
type Period = Omit<PeriodMention, "text">;

export function findPeriods(text: Text, present: Present | undefined): PeriodMention[] {
  const periods = datedPeriods(text);
  for (let from = 0; from < text.tokens.length; from++) {
    const relative = present && phraseAt(RELATIVE_PERIODS, text.tokens, from);
    const days = relative ? relativeDays(relative.values[0] as RelativePeriod, present) : [];
    if (relative && days.length > 0)
      periods.push({ from, to: relative.next, role: roleOf(text, from), daysIn: () => days });
    else if (text.cues[from]?.includes("recent")) periods.push(...recentSpan(text, from));
  }
  return periods.map((one) => ({
    ...one,
    text: text.text.slice(text.tokens[one.from]?.start, text.tokens[one.to - 1]?.end),
  }));
}

function datedPeriods(text: Text): Period[] {
  const dates = flatMap(text.figures, (figure) => dateOf(figure) ?? []).filter(
    ({ readings }) => readings[0]?.year ?? readings[0]?.month ?? readings[0]?.quarter,
  );
  const periods: Period[] = [];
  for (let at = 0; at < dates.length; at++) {
    const first = dates[at];
    const next = dates[at + 1];
    if (!first) break;
    const last = next?.from === first.to + 1 && joinsRange(text, first.from, first.to) ? next : first;
    if (last !== first) at++;
    const role = last === first ? roleOf(text, first.from) : roleAt(text, first.from);
    periods.push({
      from: first.from,
      to: last.to,
      role,
      isDay: last === first && first.readings[0]?.day !== undefined,
      daysIn: (year) => spanning(first.readings, last.readings, year),
    });
  }
  return periods;
}

function joinsRange(text: Text, from: number, joiner: number): boolean {
  const word = text.tokens[joiner]?.lower ?? "";
  const isBetween = text.tokens[from - 1]?.lower === "between";
  return isBetween || /^(?:[-–—]|through|until|bis|al?)$/.test(word) || (text.cues[joiner]?.includes("to") ?? false);
}

// "Up 25% from February" and "up 25% on February" compare with February.
function roleOf(text: Text, from: number): Named["role"] {
  const role = roleAt(text, from);
  const isAfterChange = text.tokens[from - 1]?.lower === "on" && text.tokens[from - 2]?.text === "%";
  return role === "topic" && (hasCue(text, { from: from - 2, to: from }, "from", "until") || isAfterChange)
    ? "baseline"
    : role;
}

function spanning(firsts: readonly DateParts[], lasts: readonly DateParts[], year: number): Days[] {
  return flatMap(firsts, (first, at) => {
    const end = daysOf(lasts[at] ?? lasts[0] ?? first, first.year ?? year);
    const start = end && daysOf(first, partsOf(end.to).year);
    // "November to February" starts in the year before.
    const from = start && end && start.from > end.to ? daysOf(first, partsOf(end.to).year - 1)?.from : start?.from;
    return from !== undefined && end ? [{ from, to: end.to }] : [];
  });
}

function relativeDays(period: RelativePeriod, { day: today, isExact }: Present): Days[] {
  const [unit, written] = period.split(" ");
  const offset = Number(written);
  if (unit === "day") return isExact ? [{ from: today + offset, to: today + offset }] : [];
  if (unit === "week") {
    // A week starts on Monday or on Sunday, and people also mean seven days that end now.
    const starts = [today - ((weekdayOf(today) + 6) % 7), today - weekdayOf(today), today - 6 - 7 * offset];
    return isExact
      ? starts.map((start) => ({ from: start + 7 * offset, to: Math.min(today, start + 7 * offset + 6) }))
      : [];
  }
  const { year, month } = partsOf(today);
  const months = unit === "month" ? 1 : unit === "quarter" ? 3 : 12;
  // Evidence may have been drawn up after its last day, so that its last month is "last month".
  return (isExact || offset === 0 ? [offset] : [offset, 0]).map((steps) => {
    const first = month - ((month - 1) % months) + steps * months;
    return { from: dayOf(year, first, 1), to: Math.min(today, dayOf(year, first + months, 0)) };
  });
}

function recentSpan(text: Text, from: number): Period[] {
  const figure = text.figures.find((one) => one.from === from + 1);
  const word = figure ? undefined : phraseAt(UNITS, text.tokens, from + 1);
  const reading =
    figure?.kind === "quantity" ? figure.readings.find(({ unit }) => unit) : { value: 1, unit: word?.values[0] };
  if (reading?.unit?.dimension !== "duration" || reading.unit.factor < DAY) return [];
  // "The previous month" is a month, but not one that ends now.
  if (!figure && text.tokens[from]?.lower !== "past") return [];
  const length = (reading.value * reading.unit.factor) / DAY;
  return [{ from, to: figure?.to ?? word?.next ?? from + 1, role: roleAt(text, from), length, daysIn: () => [] }];
}
