import type { CalendarDate, DateParts, Figure } from "@cip-feed/text";

/** A run of days, counted from 1 January 1970. Both ends are included. */
export interface Days {
  readonly from: number;
  readonly to: number;
}

const DAY_MS = 86_400_000;
/** The mean length of a month, in days. */
export const MONTH = 365.25 / 12;

/** The number of a day. A month or day past its end carries over. */
export function dayOf(year: number, month: number, day: number): number {
  return Date.UTC(year, month - 1, day) / DAY_MS;
}

/** The number of a day that is written `2026-06-30`. */
export function dayOfIso(iso: string): number {
  return Date.parse(iso.slice(0, 10)) / DAY_MS;
}

export function partsOf(day: number): { year: number; month: number; day: number } {
  const date = new Date(day * DAY_MS);
  return { year: date.getUTCFullYear(), month: date.getUTCMonth() + 1, day: date.getUTCDate() };
}

/** From 0 for a Sunday. */
export function weekdayOf(day: number): number {
  return new Date(day * DAY_MS).getUTCDay();
}

/** The days that a date stands for. One without a year is taken in `defaultYear`. */
export function daysOf({ year: own, quarter, month, day }: DateParts, defaultYear?: number): Days | undefined {
  const year = own ?? defaultYear;
  if (year === undefined || (day && !month)) return undefined;
  if (month && day) return { from: dayOf(year, month, day), to: dayOf(year, month, day) };
  const [first, last] = month ? [month, month] : quarter ? [quarter * 3 - 2, quarter * 3] : [1, 12];
  return { from: dayOf(year, first, 1), to: dayOf(year, last + 1, 0) };
}

export function lengthOf({ from, to }: Days): number {
  return to - from + 1;
}

export function overlaps(a: Days, b: Days): boolean {
  return a.from <= b.to && b.from <= a.to;
}

export function contains(outer: Days, inner: Days): boolean {
  return outer.from <= inner.from && inner.to <= outer.to;
}

/** How many calendar months the days fall in, which is what a monthly average is taken over. */
export function monthsIn({ from, to }: Days): number {
  const [first, last] = [partsOf(from), partsOf(to)];
  return (last.year - first.year) * 12 + last.month - first.month + 1;
}

/** As `2026-03-01 to 2026-03-31`, for a message. */
export function describeDays({ from, to }: Days): string {
  const [first, last] = [from, to].map((day) => new Date(day * DAY_MS).toISOString().slice(0, 10));
  return from === to ? `${first}` : `${first} to ${last}`;
}

/** The date that a figure is or may be, as `2025` may be a year. */
export function dateOf(figure: Figure): CalendarDate | undefined {
  if (figure.kind === "date") return figure;
  return figure.kind === "quantity" && !figure.readings[0]?.unit ? figure.alternative : undefined;
}
