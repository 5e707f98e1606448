import type { DateParts, Figure } from "@cip-feed/text";
import { DAY, flatMap, SECONDS } from "@cip-feed/text";
import type { Check, Derivation, Operand } from "../context/check.js";
import type { Fact } from "../facts/fact.js";
import { agrees } from "../match/match.js";
import { baseOf, type Materials } from "./operands.js";

/** A date or a time of day, in seconds from 1970 or from midnight. */
interface Moment {
  readonly kind: "date" | "time" | "timestamp";
  readonly seconds: number;
  readonly text: string;
  readonly cost: number;
  readonly facts: readonly Fact[];
}

const MAX_MOMENTS = 8;
/** At least one end of a span is in or near the statement. */
const MAX_SPAN_COST = 4;

/** Seconds from 1970 to a date. A month alone counts from its first day. */
export function secondsOf({ year, month, day = 1 }: DateParts): number | undefined {
  return year === undefined || month === undefined ? undefined : Date.UTC(year, month - 1, day) / 1000;
}

function momentsOf({ stated, facts }: Materials): Moment[] {
  const costs = new Map<Fact, number>();
  for (const [fact, cost] of facts) if (isMoment(fact.figure)) costs.set(fact, cost);
  const moments: Moment[] = [];
  for (const {
    check: { figure, verdict, setting },
    cost,
  } of stated) {
    const fact = verdict?.kind === "supported" ? verdict.facts[0] : undefined;
    if (!isMoment(fact?.figure ?? figure)) continue;
    if (fact) costs.set(fact, Math.min(cost, costs.get(fact) ?? cost));
    else moments.push(...momentOf(figure, setting.passage.text.slice(figure.start, figure.end), cost, []));
  }
  for (const [fact, cost] of costs) {
    const [moment] = momentOf(fact.figure, fact.text, cost, [fact]);
    if (moment) moments.push(moment, ...timestampOf(moment, fact));
  }
  moments.sort((a, b) => a.cost - b.cost);
  return flatMap(["date", "time", "timestamp"] as const, (kind) =>
    moments.filter((moment) => moment.kind === kind).slice(0, MAX_MOMENTS),
  );
}

function isMoment({ kind }: Figure): boolean {
  return kind === "date" || kind === "time";
}

function momentOf(figure: Figure, text: string, cost: number, facts: readonly Fact[]): Moment[] {
  if (figure.kind === "time") return [{ kind: "time", seconds: (figure.readings[0] ?? 0) * 60, text, cost, facts }];
  const seconds = figure.kind === "date" ? secondsOf(figure.readings[0] ?? {}) : undefined;
  return seconds === undefined ? [] : [{ kind: "date", seconds, text, cost, facts }];
}

function timestampOf(time: Moment, { block, field }: Fact): Moment[] {
  const date =
    time.kind === "time" ? block.facts.find((fact) => fact.field === field && fact.figure.kind === "date") : undefined;
  const [day] = date ? momentOf(date.figure, date.text, 0, []) : [];
  return day
    ? [{ ...time, kind: "timestamp", seconds: day.seconds + time.seconds, text: `${day.text} ${time.text}` }]
    : [];
}

/** The lengths of time between the dates and times near a figure. */
export function spansOf(materials: Materials): Operand[] {
  const moments = momentsOf(materials);
  return flatMap(moments, (a, at) =>
    flatMap(moments.slice(at + 1), (b) =>
      a.kind === b.kind && a.cost + b.cost <= MAX_SPAN_COST ? spansBetween(a, b) : [],
    ),
  );
}

function spansBetween(a: Moment, b: Moment): Operand[] {
  const [first, last] = a.seconds < b.seconds ? [a, b] : [b, a];
  const length = last.seconds - first.seconds;
  const span = (value: number, text: string, extra: number): Operand => ({
    reading: { value, step: 0, unit: SECONDS },
    text,
    cost: a.cost + b.cost + extra - (a.facts[0]?.block === b.facts[0]?.block ? 0.5 : 0),
    facts: [...a.facts, ...b.facts],
    check: undefined,
  });
  const plain = `${last.text} − ${first.text}`;
  if (length === 0 || (a.kind === "timestamp" && length < DAY / 2)) return [];
  if (a.kind === "timestamp") return [span(length, `(${plain})`, 0)];
  const other =
    a.kind === "date"
      ? span(length + DAY, `(${plain} + 1 day)`, 0.5)
      : span(DAY - length, `(${first.text} − ${last.text})`, 1);
  return [span(length, `(${plain})`, 0), other];
}

/** Explains a date or time as another one plus or minus a length of time. */
export function deriveMoment(
  { figure }: Check,
  materials: Materials,
  operands: readonly Operand[],
): Derivation | undefined {
  const lengths = operands
    .filter(
      ({ reading, cost, check }) =>
        reading.unit?.dimension === "duration" &&
        cost <= 1.5 &&
        !(check?.verdict?.kind === "derived" && check.verdict.derivation.operation === "same"),
    )
    .slice(0, MAX_MOMENTS);
  for (const moment of momentsOf(materials).filter(({ kind, cost }) => kind !== "timestamp" && cost <= 1.5)) {
    for (const length of lengths) {
      const sign = [1, -1].find((direction) => isShifted(figure, moment, direction * baseOf(length.reading)));
      if (!sign) continue;
      const origin = { ...length, text: moment.text, facts: moment.facts, check: undefined };
      const formula = `${moment.text} ${sign > 0 ? "+" : "−"} ${length.text}`;
      return {
        operation: "shift",
        formula,
        operands: [origin, length],
        reading: length.reading,
        cost: moment.cost + length.cost,
      };
    }
  }
  return undefined;
}

function isShifted(figure: Figure, { kind, seconds }: Moment, shift: number): boolean {
  if (figure.kind === "time") {
    return (
      kind === "time" &&
      Math.abs(shift) < DAY &&
      figure.readings.includes(Math.round(((seconds + shift + DAY) % DAY) / 60))
    );
  }
  const date = figure.kind === "quantity" ? figure.alternative : figure;
  if (date?.kind !== "date" || kind !== "date" || Math.abs(shift) < DAY) return false;
  // Months differ in length, and a span may count its first day.
  const slack = Math.abs(shift) % DAY === 0 ? [0, -Math.sign(shift)] : [0, 1, -1, 2, -2];
  return slack.some((days) => {
    const result = new Date((seconds + shift + days * DAY) * 1000);
    const known = { year: result.getUTCFullYear(), month: result.getUTCMonth() + 1, day: result.getUTCDate() };
    return date.readings.some((said) => agrees(said, known));
  });
}
