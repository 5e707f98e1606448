import { formulaError, type Term } from "./term.js";

const DAY_MS = 86_400_000;
const ISO_DATE = /^\d{4}-(?:0[1-9]|1[0-2])(?:-(?:0[1-9]|[12]\d|3[01])(?:[T ]\d\d:\d\d[\d:.]*(?:Z|[+-][\d:]+)?)?)?$/;

/** Whether text is a month, a day or a timestamp in ISO form. */
export function isIsoDate(text: string): boolean {
  return ISO_DATE.test(text);
}

/** The start of a term's day, or of its month, in UTC. */
function dayOf({ value }: Term): Date {
  if (value.type !== "date") throw formulaError("A date is needed here: a date field, or today.");
  return new Date(`${value.text}-01`.slice(0, 10));
}

function written(date: Date): string {
  const year = date.getUTCFullYear();
  if (!(year >= 1000 && year <= 9999)) throw formulaError("The date is out of range.");
  return date.toISOString().slice(0, 10);
}

export function daysBetween(from: Term, to: Term): number {
  return (dayOf(to).getTime() - dayOf(from).getTime()) / DAY_MS;
}

export function addDays(date: Term, days: number): string {
  return written(new Date(dayOf(date).getTime() + days * DAY_MS));
}

/** A day that the month lacks becomes its last, and a month stays a month. */
export function addMonths(date: Term, months: number): string {
  const start = dayOf(date);
  const result = new Date(Date.UTC(start.getUTCFullYear(), start.getUTCMonth() + months + 1, 0));
  result.setUTCDate(Math.min(start.getUTCDate(), result.getUTCDate()));
  return written(result).slice(0, date.value.type === "date" ? date.value.text.length : undefined);
}
