import type { CalendarDate, DateParts, Figure, Place } from "../figures/figure.js";
import { ORDINAL_ENDINGS } from "../numbers/number-words.js";
import { readUnit } from "../units/unit-reader.js";
import { AND, THROUGH } from "../words/common-words.js";
import { phraseAt, skipPhrase } from "../words/phrase-table.js";
import { isCapitalised, matchAt, placeOf, type Source, type Token } from "../words/tokens.js";
import {
  BEFORE_YEAR,
  DATE_LINKS,
  fullYear,
  MONTHS,
  NEEDS_CAPITAL,
  NEEDS_NUMBER,
  NOT_AFTER_MONTH,
  QUARTERS,
} from "./calendar.js";

const YEAR_FIRST = /(\d{4})([-/.])(\d{1,2})\2(\d{1,2})(?!\d)|([12]\d{3})[-/](0[1-9]|1[0-2])(?![\d-])/y;
const YEAR_LAST = /(\d{1,2})([-/.])(\d{1,2})\2((?:19|20)\d\d|(?<=\/|\d\d\.\d\d\.)\d\d)(?!\d|[./]\d)/y;
const MONTH_AND_YEAR = /(0?[1-9]|1[0-2])\/((?:19|20)\d\d)(?!\d)/y;
const YEAR_AND_QUARTER = /((?:19|20)\d\d)[-/]Q([1-4])(?![\w-])/y;
const IDEOGRAPHIC = /(?:(\d{4}) ?[年년] ?)?(\d{1,2}) ?[月월](?: ?(\d{1,2}) ?[日号일])?|(\d{4}) ?[年년]/y;
const DAY_AND_MONTH = /(\d{1,2})([/.])(\d{1,2})(?![\d/])/y;

/** Reads the date that starts at a token. `last` is the figure before it, whose month a bare day may share. */
export function readDate(source: Source, at: number, last: Figure | undefined): CalendarDate | undefined {
  if (source.tokens[at]?.kind === "word")
    return readQuarter(source, at) ?? readMonthFirst(source, at) ?? readNamedYear(source, at);
  return readNumeric(source, at) ?? readDayFirst(source, at) ?? readFurtherDay(source, at, last);
}

/** Reads `3/14`, which may be a date as well as two numbers. */
export function readShortDate(source: Source, at: number): CalendarDate | undefined {
  const match = matchAt(source, at, DAY_AND_MONTH);
  if (!match || (match.groups[2] === "." && source.text[match.place.end] !== ".")) return undefined;
  return dateAt(match.place, eitherOrder(source, Number(match.groups[1]), Number(match.groups[3]), undefined));
}

function dateAt(place: Place, readings: readonly DateParts[]): CalendarDate | undefined {
  const valid = readings.filter(({ month = 1, day = 1 }) => month >= 1 && month <= 12 && day >= 1 && day <= 31);
  return valid.length > 0 ? makeDate(place, valid) : undefined;
}

/** Makes a date. All have the same properties, which keeps the code that compares them fast. */
export function makeDate({ start, end, from, to }: Place, written: readonly DateParts[]): CalendarDate {
  const readings: DateParts[] = [];
  for (const { year, quarter, month, day } of written) readings.push({ year, quarter, month, day });
  return { kind: "date", start, end, from, to, readings, until: undefined };
}

function numberOf(digits: string | undefined): number | undefined {
  return digits === undefined ? undefined : Number(digits);
}

function readNumeric(source: Source, at: number): CalendarDate | undefined {
  const token = source.tokens[at];
  if (!token || !/[-/.年月년월]/.test(source.text.slice(token.end, token.end + 2))) return undefined;
  const quarterly = matchAt(source, at, YEAR_AND_QUARTER);
  if (quarterly)
    return dateAt(quarterly.place, [{ year: Number(quarterly.groups[1]), quarter: Number(quarterly.groups[2]) }]);
  const iso = matchAt(source, at, YEAR_FIRST);
  if (iso) {
    const [, year, , month, day, shortYear, shortMonth] = iso.groups;
    return dateAt(iso.place, [
      { year: Number(year ?? shortYear), month: Number(month ?? shortMonth), day: numberOf(day) },
    ]);
  }
  const local = matchAt(source, at, YEAR_LAST);
  if (local) {
    const [, first, separator, second, year = ""] = local.groups;
    if (separator === ".")
      return dateAt(local.place, [{ year: fullYear(year), month: Number(second), day: Number(first) }]);
    return dateAt(local.place, eitherOrder(source, Number(first), Number(second), fullYear(year)));
  }
  const monthly = matchAt(source, at, MONTH_AND_YEAR);
  if (monthly) return dateAt(monthly.place, [{ year: Number(monthly.groups[2]), month: Number(monthly.groups[1]) }]);
  const written = matchAt(source, at, IDEOGRAPHIC);
  const [, year, month, day, yearAlone] = written?.groups ?? [];
  return (
    written &&
    dateAt(written.place, [{ year: numberOf(year ?? yearAlone), month: numberOf(month), day: numberOf(day) }])
  );
}

function eitherOrder({ conventions }: Source, first: number, second: number, year: number | undefined): DateParts[] {
  const orders = [
    { year, month: first, day: second },
    { year, month: second, day: first },
  ];
  if (conventions.dayFirst === undefined || first > 12 || second > 12) return orders;
  return conventions.dayFirst ? orders.slice(1) : orders.slice(0, 1);
}

function readQuarter(source: Source, at: number): CalendarDate | undefined {
  const quarter = phraseAt(QUARTERS, source.tokens, at);
  if (!quarter) return undefined;
  const year = yearAt(source.tokens, quarter.next);
  const after = source.tokens[quarter.next];
  const isCode = source.tokens[at]?.lower === "q";
  // "The first quarter" may be of anything, and "Q2X7" is an identifier.
  if (
    !year &&
    (isCode
      ? after?.kind === "word" && !after.spaced && after.text < "~"
      : /^[a-z]/.test(source.tokens[at]?.lower ?? ""))
  )
    return undefined;
  return dateAt(placeOf(source, at, year?.next ?? quarter.next), [{ year: year?.value, quarter: quarter.values[0] }]);
}

function readNamedYear(source: Source, at: number): CalendarDate | undefined {
  const year = phraseAt(BEFORE_YEAR, source.tokens, at) && yearAt(source.tokens, at);
  return year && dateAt(placeOf(source, at, year.next), [{ year: year.value }]);
}

function monthAt(tokens: readonly Token[], at: number): { value: number; next: number } | undefined {
  const month = phraseAt(MONTHS, tokens, at);
  const token = tokens[at];
  if (!month || !token || (NEEDS_CAPITAL.has(token.lower) && !isCapitalised(token))) return undefined;
  const dotted =
    token.text.length <= 4 && tokens[month.next]?.text === "." && tokens[month.next + 1]?.kind === "number";
  return { value: month.values[0] ?? 0, next: month.next + (dotted ? 1 : 0) };
}

function dayAt(tokens: readonly Token[], at: number): { value: number; next: number } | undefined {
  const token = tokens[at];
  const after = tokens[at + 1];
  if (token?.kind !== "number" || token.text.length > 2) return undefined;
  if (after && !after.spaced && (ORDINAL_ENDINGS.has(after.lower) || "日号".includes(after.text))) {
    return { value: Number(token.text), next: at + 2 };
  }
  const isTime = (after?.text === ":" && tokens[at + 2]?.spaced === false) || /^[ap]m$/.test(after?.lower ?? "");
  return isTime || readUnit(tokens, at + 1)?.units[0] ? undefined : { value: Number(token.text), next: at + 1 };
}

function yearAt(tokens: readonly Token[], at: number): { value: number; next: number } | undefined {
  const start = isDateLink(tokens[at], ",-") ? at + 1 : at;
  const named = skipPhrase(BEFORE_YEAR, tokens, start);
  const index = tokens[named]?.text === "'" ? named + 1 : named;
  const digits = tokens[index]?.text ?? "";
  // Two digits are a year only after an apostrophe or "FY".
  const isYear = /^(?:1[6-9]|2[01])\d\d$/.test(digits) || (index > start && /^\d\d$/.test(digits));
  return isYear ? { value: fullYear(digits), next: index + 1 } : undefined;
}

function readMonthFirst(source: Source, at: number): CalendarDate | undefined {
  const { tokens } = source;
  const month = monthAt(tokens, at);
  if (!month) return undefined;
  const day = dayAt(tokens, month.next);
  const year = yearAt(tokens, day?.next ?? month.next);
  const after = tokens[month.next];
  // "May I…" and "Jan Novak" name no month.
  const isWord =
    after?.kind === "word" &&
    (isCapitalised(after) ? (tokens[at]?.text.length ?? 0) <= 4 : NOT_AFTER_MONTH.has(after.lower));
  if (!day && !year && isWord) return undefined;
  if (!year && NEEDS_NUMBER.has(tokens[at]?.lower ?? "")) return undefined;
  const parts = { year: year?.value, month: month.value, day: day?.value };
  const place = placeOf(source, at, year?.next ?? day?.next ?? month.next);
  // "June 70, 2026" is a date all the same, and a wrong one.
  return year ? makeDate(place, [parts]) : dateAt(place, [parts]);
}

function readDayFirst(source: Source, at: number): CalendarDate | undefined {
  const { tokens } = source;
  const day = at + 1 < tokens.length ? dayAt(tokens, at) : undefined;
  if (!day) return undefined;
  const afterDot = day.next + (tokens[day.next]?.text === "." ? 1 : 0);
  const month = monthAfterDay(tokens, day.next);
  // In "4–10 August" the first day takes the month of the second.
  const lastDay = !month && isJoiner(tokens[afterDot]) ? dayAt(tokens, afterDot + 1) : undefined;
  const shared = month ?? (lastDay && lastDay.value > day.value ? monthAfterDay(tokens, lastDay.next) : undefined);
  if (!shared) return undefined;
  const year = yearAt(tokens, shared.next);
  const to = month ? (year?.next ?? month.next) : day.next;
  return dateAt(placeOf(source, at, to), [{ year: year?.value, month: shared.value, day: day.value }]);
}

function monthAfterDay(tokens: readonly Token[], at: number): { value: number; next: number } | undefined {
  const link = tokens[at];
  return monthAt(tokens, isDateLink(link, ".") || (link?.text === "-" && !link.spaced) ? at + 1 : at);
}

function isDateLink(token: Token | undefined, marks: string): boolean {
  return token !== undefined && (marks.includes(token.text) || DATE_LINKS.has(token.lower));
}

function isJoiner(token: Token | undefined): boolean {
  return token !== undefined && (THROUGH.has(token.lower) || AND.has(token.lower) || token.text === "&");
}

// The second day of "August 4–10".
function readFurtherDay(source: Source, at: number, last: Figure | undefined): CalendarDate | undefined {
  const { tokens } = source;
  if (last?.kind !== "date" || last.to !== at - 1 || !isJoiner(tokens[at - 1])) return undefined;
  const first = last.readings[0];
  const day = dayAt(tokens, at);
  if (!day || first?.day === undefined || day.value <= first.day) return undefined;
  const year = yearAt(tokens, day.next);
  return dateAt(placeOf(source, at, year?.next ?? day.next), [
    { year: year?.value ?? first.year, month: first.month, day: day.value },
  ]);
}
