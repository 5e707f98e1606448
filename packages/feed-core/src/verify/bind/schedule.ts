import type { Figure, Weekdays } from "@cip-feed/text";
import { DAY_NAMES, EVERY_DAY, isOneDay, WEEKEND } from "@cip-feed/text";
import type { Check, Problem, Verdict } from "../context/check.js";
import { hasCue, type Passage } from "../context/passage.js";
import { blocksNamed, columnOf, factsOf, subjectsOf } from "../context/surroundings.js";
import type { Fact } from "../facts/fact.js";
import { factsLike } from "../facts/lookup.js";
import { matches } from "../match/match.js";

const FRIDAY = 1 << 5;
const SUNDAY = 1;

/** Judges a time that the statement ties to weekdays, where the evidence gives times by weekday. */
export function scheduleVerdict(check: Check): Verdict | undefined {
  const tied = check.figure.kind === "time" ? daysTiedTo(check) : 0;
  const schedule = tied ? scheduleFor(check) : [];
  const { passage, grounds } = check.setting;
  const isOneOfTwo = [check.figure.from - 1, check.figure.to].some((at) => passage.tokens[at]?.lower === "or");
  if (schedule.length === 0 || isOneOfTwo) return undefined;
  // A time that the evidence has in its prose may be that of something else than opening hours.
  const isInProse = factsLike(grounds.index.lookup, check.figure).some(({ isValue }) => !isValue);
  if (
    isInProse &&
    !passage.terms.some((term) => term === "open" || term === "oper") &&
    !schedule.some((fact) => matches(check.figure, check.targets, fact))
  )
    return undefined;
  const supporting: Fact[] = [];
  for (const [bit, name] of DAY_NAMES.entries()) {
    const times = tied & (1 << bit) ? schedule.filter(({ field }) => field.days & (1 << bit)) : [];
    const found = times.find((fact) => matches(check.figure, check.targets, fact));
    if (found) supporting.push(found);
    else if (times.length > 0 && !isPlaceholder(times)) return mismatch(check, name, times, schedule);
  }
  return supporting.length > 0 ? { kind: "supported", facts: supporting } : undefined;
}

function mismatch(check: Check, day: string, times: readonly Fact[], schedule: readonly Fact[]): Problem {
  const said = check.figure.kind === "time" ? (check.figure.readings.at(-1) ?? 0) : 0;
  const gap = ({ figure }: Fact): number => Math.abs((figure.kind === "time" ? (figure.readings[0] ?? 0) : 0) - said);
  const isOtherDays = schedule.some((fact) => matches(check.figure, check.targets, fact));
  const expected = times.toSorted((a, b) => gap(a) - gap(b))[0];
  return {
    kind: "problem",
    code: isOtherDays ? "wrong_field" : "wrong_value",
    reason: `does not hold on ${day}`,
    expected,
  };
}

// A span from a time to the same time says that the hours are not known, or that there are none.
function isPlaceholder(times: readonly Fact[]): boolean {
  return times.length === 2 && times[0]?.text === times[1]?.text;
}

// The times by weekday of the one block that the statement is about.
function scheduleFor(check: Check): Fact[] {
  const { scope, grounds } = check.setting;
  const named = blocksNamed(
    subjectsOf(check).filter(({ strong }) => strong),
    8,
  );
  const pools = [
    factsOf(scope.filter((block) => named.includes(block))),
    factsOf(scope),
    ...(scope.length > 0 ? [] : [factsOf(named), grounds.index.scheduled]),
  ];
  const found =
    pools
      .map((facts) => facts.filter(({ field, figure }) => field.days && figure.kind === "time"))
      .find((facts) => facts.length > 0) ?? [];
  return found.every(({ block }) => block === found[0]?.block) ? found : [];
}

function daysTiedTo({ figure, setting }: Check): number {
  const { passage } = setting;
  const column = columnOf(setting, figure);
  const heading = column?.passage.figures.find(
    (other) => other.kind === "weekdays" && other.from >= column.from && other.from < column.to,
  );
  if (heading?.kind === "weekdays") return strictDays(heading);
  const [introduced, second] = setting.leadIn?.passage.figures.filter((other) => other.kind === "weekdays") ?? [];
  if (introduced && !second && !passage.figures.some(({ kind }) => kind === "weekdays"))
    return isOneDay(introduced.days) ? introduced.days : 0;
  const runs = runsOf(passage);
  const at = runs.findIndex((run) => run.includes(figure));
  // "Mon–Fri 9–5, Sat 10–2" and "9–5 on weekdays, 10–2 on Saturday" each keep their order throughout.
  const partner = runs[partnerOf(runs, at, passage)] ?? [];
  const days = partner.reduce((all, other) => all | (other.kind === "weekdays" ? strictDays(other) : 0), 0);
  const exceptions = passage.figures.filter(
    (other): other is Weekdays => other.kind === "weekdays" && !partner.includes(other),
  );
  const isGeneral = (other: Weekdays): boolean => (other.days & days) === days && other.days !== days;
  const isVague = passage.tokens.some(({ lower }) =>
    /^(?:var(?:y|ies|ying)|most|extended|different|depending)$/.test(lower),
  );
  const excepted = exceptions.reduce(
    (all, other) =>
      isGeneral(other) || other.days === EVERY_DAY ? all : all | other.days | (other.days === WEEKEND ? FRIDAY : 0),
    0,
  );
  return isVague && !isOneDay(days) && excepted === 0 ? 0 : days & ~(isOneDay(days) ? 0 : excepted);
}

// Many count Friday to the weekend, and Sunday out of it.
function strictDays({ days, loose }: Weekdays): number {
  if (!loose) return days;
  return days === WEEKEND ? days & ~SUNDAY : days & ~FRIDAY;
}

// The weekdays and times of a passage, in runs of one kind that no new clause of its own interrupts.
function runsOf(passage: Passage): Figure[][] {
  const runs: Figure[][] = [];
  for (const figure of passage.figures) {
    if (figure.kind !== "time" && figure.kind !== "weekdays") continue;
    const last = runs.at(-1)?.at(-1);
    const isNear = last && figure.from - last.to <= (figure.kind === "time" ? 4 : 2);
    const isFull = figure.kind === "time" && runs.at(-1)?.length === 2;
    if (last?.kind === figure.kind && isNear && !isFull && !hasCue(passage, last.to, figure.from, "turn"))
      runs.at(-1)?.push(figure);
    else runs.push([figure]);
  }
  return runs;
}

function partnerOf(runs: readonly Figure[][], time: number, passage: Passage): number {
  const isDays = (at: number): boolean => runs[at]?.[0]?.kind === "weekdays";
  const clauseOf = (at: number, end: number): number | undefined => passage.clauses[runs[at]?.at(end)?.from ?? -1];
  const [before, after] = [
    isDays(time - 1) && clauseOf(time - 1, -1) === clauseOf(time, 0),
    isDays(time + 1) && clauseOf(time + 1, 0) === clauseOf(time, -1),
  ];
  if (before !== after) return before ? time - 1 : time + 1;
  if (after && passage.tokens[(runs[time + 1]?.[0]?.from ?? 0) - 1]?.lower === "on") return time + 1;
  const guess = isDays(0) ? time - 1 : time + 1;
  return isDays(guess) && (runs.length % 2 === 0 || (runs.length === 3 && isDays(0) && isDays(2))) ? guess : -1;
}
