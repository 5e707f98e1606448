import type { Place, Reading, Time, Weekdays } from "../figures/figure.js";
import { listOf, patternOf } from "../locales/vocabulary.js";
import { SECONDS } from "../units/units.js";
import { THROUGH } from "../words/common-words.js";
import { phraseAt } from "../words/phrase-table.js";
import { isCapitalised, matchAt, placeOf, type Source } from "../words/tokens.js";
import { DAYS, NEEDS_CAPITAL, TIME_WORDS, WEEKDAYS_ONLY, WEEKEND } from "./calendar.js";

const O_CLOCK = patternOf(listOf(({ calendar }) => calendar?.oClock));
const JOINING_WORD = patternOf(listOf(({ links }) => [links?.through, links?.and, links?.or].join(" ")));
const MERIDIEM = String.raw`\s?([ap])(?:\.\s?m\.?|m)(?![a-z])`;
const ZONE = String.raw`(?:Z\b|(?<=T\d\d:\d\d(?::\d\d(?:\.\d{1,9})?)?)[+-]\d\d:?\d\d)?`;
const CLOCK = new RegExp(
  String.raw`(\d{1,2})(?::(\d\d|0)(?::(\d\d)(?:\.\d{1,9})?)?(?!\d)${ZONE}|[.h](\d\d)(?![\dm])|[点時时시](?![間间간])(?: ?(\d{1,2})[分분]?|(半))?)?(?:${MERIDIEM}|\s?(${O_CLOCK}))?`,
  "iy",
);
const RANGE_END = new RegExp(
  String.raw`\s?(?:[-–—]|${JOINING_WORD})\s?(\d{1,2})(?:[:.]\d\d)?(?:${MERIDIEM}|\s?(?:${O_CLOCK}))`,
  "iy",
);
const HALF_DAY = 720;

/** Reads the time of day that starts at a token. */
export function readTime(source: Source, at: number): Time | undefined {
  const word = phraseAt(TIME_WORDS, source.tokens, at);
  if (word) return makeTime(placeOf(source, at, word.next), word.values, []);
  // A number alone is no time.
  const match =
    source.tokens[at]?.kind === "number" && at + 1 < source.tokens.length ? matchAt(source, at, CLOCK) : undefined;
  if (!match) return undefined;
  const [written, hours = "", colon, seconds, dotted, counted, half, meridiem, clockWord] = match.groups;
  RANGE_END.lastIndex = match.place.end;
  const rangeEnd = meridiem ? null : RANGE_END.exec(source.text);
  if (!(colon ?? meridiem ?? clockWord ?? rangeEnd) && !/[h点時时시]/.test(written)) return undefined;
  const hour = Number(hours);
  const minute = half ? 30 : Number(colon ?? dotted ?? counted ?? 0);
  if (minute > 59 || (hour > 24 && !colon)) return undefined;
  const durations = meridiem || clockWord ? [] : asDurations(hour, minute, seconds);
  const readings = onTheClock(hours, minute, meridiem ?? inheritedMeridiem(hour, rangeEnd));
  return makeTime(match.place, readings, durations);
}

function makeTime({ start, end, from, to }: Place, readings: readonly number[], durations: readonly Reading[]): Time {
  return { kind: "time", start, end, from, to, readings, durations };
}

function onTheClock(hours: string, minute: number, meridiem: string | undefined): number[] {
  const hour = Number(hours);
  if (hour > 12 || hour === 0) return [(hour === 24 ? 0 : hour * 60) + minute];
  const morning = (hour % 12) * 60 + minute;
  if (meridiem) return [meridiem.toLowerCase() === "p" ? morning + HALF_DAY : morning];
  if (hours.startsWith("0")) return [morning];
  return hour === 12 ? [morning + HALF_DAY, morning] : [morning, morning + HALF_DAY];
}

// In "4–9 pm" the start is in the afternoon too; in "11–2 pm" it is not.
function inheritedMeridiem(hour: number, rangeEnd: RegExpExecArray | null): string | undefined {
  return rangeEnd && hour % 12 < Number(rangeEnd[1]) % 12 && hour < 6 ? rangeEnd[2] : undefined;
}

function asDurations(first: number, second: number, third: string | undefined): Reading[] {
  if (third !== undefined) return [{ value: first * 3600 + second * 60 + Number(third), step: 1, unit: SECONDS }];
  const value = first * 60 + second;
  return [
    { value: value * 60, step: 60, unit: SECONDS },
    { value, step: 1, unit: SECONDS },
  ];
}

/** Reads a weekday, a span of them such as "Mon–Fri", or a word for several. */
export function readWeekdays(source: Source, at: number): Weekdays | undefined {
  const { tokens } = source;
  const first = phraseAt(DAYS, tokens, at);
  const token = tokens[at];
  if (!first || !token || (NEEDS_CAPITAL.has(token.lower) && !isCapitalised(token))) return undefined;
  const days = first.values[0] ?? 0;
  const last = THROUGH.has(tokens[first.next]?.lower ?? "") ? phraseAt(DAYS, tokens, first.next + 1) : undefined;
  const lastDays = last?.values[0] ?? 0;
  if (last && isOneDay(days) && isOneDay(lastDays)) {
    return { kind: "weekdays", ...placeOf(source, at, last.next), days: daysBetween(days, lastDays), loose: false };
  }
  return {
    kind: "weekdays",
    ...placeOf(source, at, first.next),
    days,
    loose: days === WEEKEND || days === WEEKDAYS_ONLY,
  };
}

/** Whether a set of days has just one. */
export function isOneDay(days: number): boolean {
  return days > 0 && (days & (days - 1)) === 0;
}

function daysBetween(first: number, last: number): number {
  let days = last;
  for (let day = first; day !== last; day = day === 64 ? 1 : day << 1) days |= day;
  return days;
}
