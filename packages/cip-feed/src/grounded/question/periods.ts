/** The days that a question is about, as ISO dates. Both ends are included. */
export interface Period {
  readonly from: string;
  readonly to: string;
}

type Span = "day" | "week" | "month" | "quarter" | "year";

/** Gives a period for a match. A month or a day without a year is the last one that began by `latest`. */
type Reader = (match: readonly string[], today: string, latest: string) => Period | undefined;

const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
const MONTH =
  "(jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may(?! i\\b)|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)";
const DAY = String.raw`(\d\d?)(?:st|nd|rd|th)?`;
const YEAR = String.raw`(?:,? (?:of )?((?:19|20)\d\d|this year|last year))?`;
const SPAN = "(day|week|month|quarter|year)";
const COUNTS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"];
const MONTHS_IN = { month: 1, quarter: 3, year: 12 };

/** A small whole number, in digits or words, as a group of a pattern. */
export const COUNT = String.raw`([1-9]\d{0,2}|${COUNTS.join("|")})`;

/** The value of a match of `COUNT`. */
export function countOf(written: string): number {
  return COUNTS.indexOf(written) + 1 || Number(written);
}

function date(year: number, month: number, day: number): string {
  return new Date(Date.UTC(year, month - 1, day)).toISOString().slice(0, 10);
}

function partsOf(day: string): [year: number, month: number, day: number] {
  return day.split("-").map(Number) as [number, number, number];
}

function add(day: string, count: number, span: Span): string {
  const [year, month, ofMonth] = partsOf(day);
  if (span === "day" || span === "week") return date(year, month, ofMonth + count * (span === "week" ? 7 : 1));
  const target = month + count * MONTHS_IN[span];
  const lastDay = partsOf(date(year, target + 1, 0))[2];
  return date(year, target, Math.min(ofMonth, lastDay));
}

/** The calendar day, week, month, quarter or year that a day is in. Weeks start on Monday. */
export function spanAround(day: string, span: Span): Period {
  const [year, month] = partsOf(day);
  const sinceMonday = (new Date(day).getUTCDay() + 6) % 7;
  const from =
    span === "day" || span === "week"
      ? add(day, span === "week" ? -sinceMonday : 0, "day")
      : date(year, month - ((month - 1) % MONTHS_IN[span]), 1);
  return { from, to: add(add(from, 1, span), -1, "day") };
}

function lastSpans(count: number, span: Span, to: string): Period {
  return { from: add(add(to, 1, "day"), -count, span), to };
}

function named(
  span: Span,
  [year, month, day]: [string | undefined, number, number],
  today: string,
  latest: string,
): Period | undefined {
  const [thisYear, latestYear] = [partsOf(today)[0], partsOf(latest)[0]];
  const recent = date(latestYear, month, day) <= latest ? latestYear : latestYear - 1;
  const first = date(
    { "this year": thisYear, "last year": thisYear - 1 }[year ?? ""] ?? Number(year ?? recent),
    month,
    day,
  );
  return partsOf(first)[1] === month ? spanAround(first, span) : undefined;
}

const monthOf = (name = ""): number => MONTHS.indexOf(name.slice(0, 3)) + 1;

function dayRange(
  month: string | undefined,
  days: (string | undefined)[],
  year: string | undefined,
  today: string,
  latest: string,
): Period | undefined {
  const first = named("day", [year, monthOf(month), Number(days[0])], today, latest);
  const last =
    first && named("day", [first.from.slice(0, 4), monthOf(month), Number(days[1] ?? days[0])], today, latest);
  return first && last && { from: first.from, to: last.to };
}

/** Tried in order, so the longer wordings come first. */
const READERS: readonly (readonly [string, Reader])[] = [
  [
    String.raw`(\d{4})-(\d\d)(?:-(\d\d))?`,
    ([, year, month, day], ...now) => named(day ? "day" : "month", [year, Number(month), Number(day ?? 1)], ...now),
  ],
  [
    `${DAY}(?: ?[-–] ?${DAY})? (?:of )?${MONTH}${YEAR}`,
    ([, from, to, month, year], ...now) => dayRange(month, [from, to], year, ...now),
  ],
  [
    `${MONTH} ${DAY}(?: ?[-–] ?${DAY})?${YEAR}`,
    ([, month, from, to, year], ...now) => dayRange(month, [from, to], year, ...now),
  ],
  [`${MONTH}${YEAR}`, ([, month, year], ...now) => named("month", [year, monthOf(month), 1], ...now)],
  [`q([1-4])${YEAR}`, ([, quarter, year], ...now) => named("quarter", [year, Number(quarter) * 3 - 2, 1], ...now)],
  [`(?:last|past) ${COUNT} ${SPAN}s?`, ([, count = "", span], today) => lastSpans(countOf(count), span as Span, today)],
  [`(?:past|the last) ${SPAN}`, ([, span], today) => lastSpans(1, span as Span, today)],
  [`(?:last|previous) ${SPAN}`, ([, span], today) => spanAround(add(today, -1, span as Span), span as Span)],
  [`this ${SPAN}|${SPAN} to date`, ([, span, other], today) => spanAround(today, (span ?? other) as Span)],
  ["today|yesterday", ([word], today) => spanAround(add(today, word === "today" ? 0 : -1, "day"), "day")],
  [String.raw`(?<![\p{Sc}.,])((?:19|20)\d\d)(?![.,-]\d)`, ([, year], ...now) => named("year", [year, 1, 1], ...now)],
];

interface Mention extends Period {
  readonly start: number;
  readonly end: number;
}

/**
 * Finds the periods in a question that is in lower case, and gives back the words that are left.
 * `dates` are those that the data covers: "in March" means the last March that it has.
 */
export function readPeriods(question: string, today: string, dates?: Period): { periods: Period[]; rest: string } {
  const latest = dates && dates.to < today ? dates.to : today;
  // "This week versus last" and "March and April 2025" leave out a word that both periods share.
  let rest = question
    .replace(/\bthis (week|month|quarter|year)(.{2,16} last)\W*$/, "this $1$2 $1")
    .replace(new RegExp(String.raw`\b${MONTH} (and|or|versus|vs\.?|with) ${MONTH} (\d{4})\b`), "$1 $4 $2 $3 $4");
  const blank = (start: number, end: number): void => {
    rest = rest.slice(0, start) + " ".repeat(end - start) + rest.slice(end);
  };
  const mentions: Mention[] = [];
  for (const [source, read] of READERS) {
    for (const match of rest.matchAll(new RegExp(String.raw`\b(?:${source})\b`, "gu"))) {
      const recent = read(match, today, latest);
      const period = recent && dates && recent.to < dates.from ? read(match, today, today) : recent;
      if (!period) continue;
      mentions.push({ ...period, start: match.index, end: match.index + match[0].length });
      blank(match.index, match.index + match[0].length);
    }
  }

  const periods: Period[] = [];
  let isBetween = false;
  let done = 0;
  for (const { from, to, start, end } of mentions.sort((a, b) => a.start - b.start)) {
    const before = rest.slice(done, start);
    const open = /\b(since|after|before|until|between) (?:the )?$/.exec(before);
    const previous = periods.at(-1);
    if (
      previous &&
      new RegExp(`^ ?(?:to|through|until|[-–]${isBetween ? "|and" : ""}) ?$`).test(before) &&
      !/\bcompar/.test(rest)
    ) {
      // "November to February" begins in the year before.
      periods[periods.length - 1] = { from: previous.from > to ? add(previous.from, -1, "year") : previous.from, to };
      blank(done, start);
    } else {
      const first = dates?.from ?? from;
      const ends: Record<string, Period> = {
        since: { from, to: today },
        after: { from: add(to, 1, "day"), to: today },
        before: { from: first, to: add(from, -1, "day") },
        until: { from: first, to },
      };
      periods.push(ends[open?.[1] ?? ""] ?? { from, to });
      if (open) blank(done + open.index, start);
    }
    isBetween = open?.[1] === "between" && !/\bdifference\b/.test(rest);
    done = end;
  }
  return { periods, rest };
}
