import { quote } from "../document/quote.js";
import { FeedError } from "../errors.js";
import { DAY, isoDay, readOffset, readSpan } from "./calendar.js";

const formats = new Map<string, Intl.DateTimeFormat>();

function formatOf(timeZone: string): Intl.DateTimeFormat {
  let format = formats.get(timeZone.toLowerCase());
  try {
    // An offset such as +02:00 is no zone to Node 20, and one with the opposite sign to PostgreSQL.
    if (!/^[a-z]/i.test(timeZone)) throw new RangeError();
    format ??= new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "longOffset" });
  } catch {
    const message = `timeZone (--time-zone) must be a name such as "Europe/Berlin", not ${quote(timeZone)}.`;
    throw new FeedError("invalid_option", message);
  }
  formats.set(timeZone.toLowerCase(), format);
  return format;
}

/** A function from an instant to the minutes that a zone's clocks are then ahead of UTC. */
export function offsetsOf(timeZone: string): (instant: number) => number {
  const format = formatOf(timeZone);
  const ask = (instant: number): number => readOffset(format.format(instant).split("GMT")[1] ?? "");
  // Asking Intl takes microseconds, so it is asked for each midnight, and for each row only on a day of change.
  const atMidnight = new Map<number, number>();
  const onDay = (day: number): number => {
    if (!atMidnight.has(day)) atMidnight.set(day, ask(day * DAY));
    return atMidnight.get(day) as number;
  };
  return (instant) => {
    const day = Math.floor(instant / DAY);
    const offset = onDay(day);
    return offset === onDay(day + 1) ? offset : ask(instant);
  };
}

/** Today's ISO date. Without a time zone, a text counts as written and a `Date` in the zone of this machine. */
export function todayOf(now: string | Date, timeZone: string | undefined): string {
  const offsetAt = timeZone === undefined ? undefined : offsetsOf(timeZone);
  if (now instanceof Date && !Number.isNaN(+now)) {
    return isoDay(+now + (offsetAt?.(+now) ?? -now.getTimezoneOffset()) * 60_000);
  }
  const written = typeof now === "string" ? readSpan(now.trim()) : undefined;
  if (!written || written.end - written.start > DAY) {
    throw new FeedError("invalid_option", 'now (--now) must be a date such as "2026-06-30", a timestamp or a Date.');
  }
  if (written.offset === undefined || !offsetAt) return isoDay(written.start);
  return todayOf(new Date(written.start - written.offset * 60_000), timeZone);
}
