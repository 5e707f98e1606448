import type { Weekdays } from "@cip-feed/text";
import { DAY_NAMES, EVERY_DAY, isOneDay } from "@cip-feed/text";
import { type Check, factOf, type Verdict } from "../context/check.js";
import { factsOf } from "../context/surroundings.js";
import { secondsOf } from "../derive/moments.js";
import type { Fact } from "../facts/fact.js";

/** Judges a weekday by the calendar where it goes with a date, and by the days that the evidence names otherwise. */
export function weekdayVerdict(check: Check, figure: Weekdays): Verdict {
  const { checks, scope, passage, grounds, sentence } = check.setting;
  if (!isOneDay(figure.days)) return openDaysVerdict(check, figure);
  const beside = checks.find(
    ({ figure: other }) =>
      other.kind === "date" &&
      (isNext(figure.to, other.from) || (isNext(other.to, figure.from) && passage.tokens[other.to]?.text !== ",")),
  );
  const dated = beside && factOf(beside);
  if (dated && weekdayOf(dated) !== undefined && beside.figure.kind === "date" && beside.figure.readings[0]?.day)
    return byCalendar(figure, [dated]);
  const facts = factsOf(scope);
  const named = facts.filter(
    (fact) => (fact.field.days | (fact.figure.kind === "weekdays" ? fact.figure.days : 0)) & figure.days,
  );
  if (named.length > 0) return { kind: "supported", facts: named };
  const isAsked = grounds.question.figures.some((asked) => asked.kind === "weekdays" && asked.days & figure.days);
  const dates = facts.filter((fact) => weekdayOf(fact) !== undefined);
  const isSoleDate =
    dates.length === 1 &&
    sentence.marks.length > 0 &&
    !beside &&
    !passage.allCues.has("modal") &&
    !facts.some(({ field }) => field.days);
  return isSoleDate && !isAsked && passage.tokens[figure.from - 1]?.lower === "on"
    ? byCalendar(figure, dates)
    : { kind: "unchecked" };
}

function isNext(end: number, start: number): boolean {
  return start >= end && start - end <= 2;
}

function weekdayOf({ figure }: Fact): number | undefined {
  const [parts] = figure.kind === "date" && figure.readings.length === 1 ? figure.readings : [];
  const seconds = parts?.day === undefined ? undefined : secondsOf(parts);
  return seconds === undefined ? undefined : new Date(seconds * 1000).getUTCDay();
}

function byCalendar(figure: Weekdays, [date]: readonly Fact[]): Verdict {
  const day = date && weekdayOf(date);
  if (!date || day === undefined) return { kind: "unchecked" };
  if (figure.days === 1 << day) return { kind: "supported", facts: [date] };
  return { kind: "problem", code: "wrong_value", reason: `is wrong: ${date.text} is a ${DAY_NAMES[day]}` };
}

// "Open seven days a week" is wrong where the evidence lists hours for six.
function openDaysVerdict({ setting: { scope, grounds, passage } }: Check, figure: Weekdays): Verdict {
  const schedule = (scope.length > 0 ? factsOf(scope) : grounds.index.scheduled).filter(
    (fact) => fact.field.days && fact.figure.kind === "time",
  );
  const open = schedule.reduce((days, { field }) => days | field.days, 0);
  const missing = DAY_NAMES.filter((_, day) => figure.days & ~open & (1 << day));
  const isPlain =
    !passage.figures.some((other) => other.kind === "weekdays" && other.days !== EVERY_DAY && isOneDay(other.days)) &&
    !passage.allCues.has("negation") &&
    !passage.allCues.has("than");
  const isAboutHours = passage.figures.some(({ kind }) => kind === "time") || passage.terms.includes("open");
  if (
    schedule.length < 6 ||
    schedule.some(({ block }) => block !== schedule[0]?.block) ||
    figure.loose ||
    !isPlain ||
    !isAboutHours ||
    missing.length === 0
  )
    return { kind: "unchecked" };
  return {
    kind: "problem",
    code: "wrong_value",
    reason: `takes in ${missing.join(" and ")}, for which ${schedule[0]?.block.evidence.id} has no hours`,
  };
}
