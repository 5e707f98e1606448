import type { Period } from "../document/provenance.js";

/** Milliseconds since 1970, from `start` up to but not including `end`. Either may be infinite. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export const DAY = 86_400_000;
const HOUR = 3_600_000;

/** Parts that are a stretch of time. A week starts on Monday. */
const STRETCHES = ["year", "quarter", "month", "week", "day"] as const;
export type Stretch = (typeof STRETCHES)[number];
/** Parts that come round again, as numbers. Monday is 1. The last three serve filters such as `date:month eq 3`. */
export type Cycle = "weekday" | "hour" | "quarterOfYear" | "monthOfYear" | "dayOfMonth";
export type DatePart = Stretch | Cycle;

/** The parts that a query may name. */
export const DATE_PARTS: readonly DatePart[] = [...STRETCHES, "weekday", "hour"];
export const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

const MONTHS_IN = { year: 12, quarter: 3, month: 1 } as const;
const CALENDAR_DATE = /^(\d{4})(?:[-/](\d\d?)(?:[-/](\d\d?))?)?$/;
const TIMESTAMP = /^(\d{4}-\d\d-\d\d)[T ](\d\d?)(?::(\d\d)(?::(\d\d)(\.\d+)?)?)? ?(Z|[+-]\d\d(?::?\d\d)?)?$/i;

export function isStretch(part: DatePart | undefined): part is Stretch {
  return STRETCHES.includes(part as Stretch);
}

/** The start of the stretch that holds a time, or the number of its place in a cycle. */
export function partOf(time: number, part: DatePart): number {
  const day = Math.floor(time / DAY);
  // 1 January 1970 was a Thursday.
  const sinceMonday = (((day + 3) % 7) + 7) % 7;
  if (part === "day") return day * DAY;
  if (part === "week") return (day - sinceMonday) * DAY;
  if (part === "weekday") return sinceMonday + 1;
  if (part === "hour") return Math.floor((time - day * DAY) / HOUR);
  const date = new Date(time);
  const month = date.getUTCMonth();
  if (part === "dayOfMonth") return date.getUTCDate();
  if (part === "monthOfYear") return month + 1;
  if (part === "quarterOfYear") return Math.floor(month / 3) + 1;
  date.setUTCMonth(month - (month % MONTHS_IN[part]), 1);
  return date.setUTCHours(0, 0, 0, 0);
}

/** The whole year, quarter, month, week or day that holds a time. */
export function stretchAround(time: number, part: Stretch): Span {
  const start = partOf(time, part);
  if (part === "day" || part === "week") return { start, end: start + (part === "day" ? DAY : 7 * DAY) };
  const end = new Date(start);
  return { start, end: end.setUTCMonth(end.getUTCMonth() + MONTHS_IN[part]) };
}

/** The time that a text names, on the wall clock. */
export interface WrittenSpan extends Span {
  readonly hasTime?: boolean;
  /** Minutes ahead of UTC, if it was written with a zone. */
  readonly offset?: number;
}

/** Reads `2026`, `2026-Q1`, `2026-03`, `2026-W11`, `2026-03-14` or an ISO timestamp. */
export function readSpan(text: string): WrittenSpan | undefined {
  const [, year, month, day] = CALENDAR_DATE.exec(text) ?? [];
  if (year) {
    const iso = `${year}-${(month ?? "1").padStart(2, "0")}-${(day ?? "1").padStart(2, "0")}`;
    const time = Date.parse(iso);
    if (Number.isNaN(time) || isoDay(time) !== iso) return undefined;
    return stretchAround(time, day ? "day" : month ? "month" : "year");
  }
  const [, ofYear, mark, number] = /^(\d{4})[- ]?([QW])(\d\d?)$/i.exec(text) ?? [];
  if (!mark) return readTimestamp(text);
  const [start, place] = [new Date(`${ofYear}-01-04`), Number(number)];
  if (/w/i.test(mark))
    return place >= 1 && place <= 53 ? stretchAround(+start + (place - 1) * 7 * DAY, "week") : undefined;
  return place >= 1 && place <= 4 ? stretchAround(start.setUTCMonth(3 * place - 3), "quarter") : undefined;
}

function readTimestamp(text: string): WrittenSpan | undefined {
  const [, date, hours, minutes, seconds, fraction, zone] = TIMESTAMP.exec(text) ?? [];
  const day = date && readSpan(date);
  if (!day || Number(hours) > 24 || Number(minutes) > 59 || Number(seconds) > 60) return undefined;
  const clock = Number(hours) * 3600 + Number(minutes ?? 0) * 60 + Number(seconds ?? 0);
  const start = day.start + clock * 1000 + Number(fraction?.slice(1, 4).padEnd(3, "0") ?? 0);
  const length = fraction ? 1 : seconds ? 1000 : minutes ? 60_000 : HOUR;
  return { start, end: start + length, hasTime: true, ...(zone && { offset: readOffset(zone) }) };
}

/** Minutes ahead of UTC, from `Z`, `+02`, `-0330` or `+05:30`. */
export function readOffset(zone: string): number {
  const [, sign, hours = 0, minutes = 0] = /([+-])(\d\d):?(\d\d)?/.exec(zone) ?? [];
  return (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes));
}

/** When an ISO date or timestamp begins, in UTC, to put such texts in order. */
export function instantOf(text: string): number {
  const span = readSpan(text);
  return span ? span.start - (span.offset ?? 0) * 60_000 : Number.NaN;
}

export function isoDay(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

/** The days that a finite span touches. */
export function periodOf({ start, end }: Span): Period {
  return { from: isoDay(start), to: isoDay(end - 1) };
}

export function daysIn({ start, end }: Span): number {
  return Math.ceil(end / DAY) - Math.floor(start / DAY);
}

/** The time that lies in both lists, in order and with neighbours joined. */
export function overlapOf(some: readonly Span[], others: readonly Span[]): Span[] {
  const shared = some
    .flatMap((a) => others.map((b) => ({ start: Math.max(a.start, b.start), end: Math.min(a.end, b.end) })))
    .filter(({ start, end }) => start < end)
    .sort((a, b) => a.start - b.start);
  const joined: { start: number; end: number }[] = [];
  for (const span of shared) {
    const last = joined.at(-1);
    if (last && span.start <= last.end) last.end = Math.max(last.end, span.end);
    else joined.push(span);
  }
  return joined;
}

/** A part as a block shows it, from the first day or the number that a scan gives. */
export function partLabel(value: string, part: DatePart): string {
  if (part === "year") return value.slice(0, 4);
  if (part === "quarter") return `${value.slice(0, 4)}-Q${Math.ceil(Number(value.slice(5, 7)) / 3)}`;
  if (part === "month") return value.slice(0, 7);
  return part === "weekday" ? (WEEKDAYS[Number(value) - 1] as string) : value;
}
