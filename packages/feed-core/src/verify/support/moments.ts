import { DAY, type Figure, flatMap, SECONDS } from "@cip-feed/text";
import { type Claim, type Operand, supportOf } from "../claim.js";
import { dateOf, dayOf, partsOf } from "../days.js";
import type { Fact } from "../evidence/model.js";
import { agrees } from "./match.js";
import { factOperand, operandBlocks, secondsOperand, statedOperand } from "./operands.js";
import { type Step, Trial } from "./trial.js";

const MAX_MOMENTS = 16;
const YEAR = 365.25 * DAY;

/** A point in time, in seconds. Only those of one kind can be subtracted. */
interface Moment extends Operand {
  readonly kind: "time" | "day" | "year";
}

/** Steps on the clock and the calendar: the time between two moments, and the moment that a length of time leads to. */
export function momentSteps(claim: Claim, neighbours: readonly Claim[]): Step[] {
  const { figure, targets, statement } = claim;
  const isLength = targets.some(({ unit }) => unit?.dimension === "duration");
  if (!isLength && figure.kind !== "date" && figure.kind !== "time") return [];
  const stated = flatMap(neighbours, (other) => supportOf(other)?.fact ?? []).slice(-MAX_MOMENTS / 2);
  const facts = [
    ...new Set([
      ...stated,
      ...operandBlocks(claim)
        .slice(0, 8)
        .flatMap((block) => block.facts),
    ]),
  ];
  const moments = flatMap(facts, (fact) => momentOf(fact) ?? []).slice(0, MAX_MOMENTS);
  const { present } = statement.grounds;
  if (present?.isExact) moments.push({ ...secondsOperand(present.day * DAY, "today", []), kind: "day" });
  const trial = new Trial(claim);
  if (isLength) {
    for (const [at, a] of moments.entries()) {
      for (const b of moments.slice(at + 1).filter(({ kind }) => kind === a.kind)) {
        const between = Math.abs(a.reading.value - b.reading.value);
        // A stay may count both its first and its last day, and a night runs past midnight.
        const lengths = a.kind === "year" ? [between] : [between, a.kind === "day" ? between + DAY : DAY - between];
        if (lengths.some((value) => trial.gives({ value, unit: SECONDS }, true)))
          trial.keep("difference", [a, b], `time from ${a.text} to ${b.text}`, true);
      }
    }
    if (figure.kind === "quantity") return trial.steps();
  }
  const lengths = [
    ...flatMap(neighbours, (other) => statedOperand(other) ?? []),
    ...flatMap(facts, (fact) => factOperand(fact) ?? []),
  ];
  const reached = lengths
    .filter(({ reading }) => reading.unit?.dimension === "duration")
    .slice(0, MAX_MOMENTS)
    .flatMap((length) =>
      flatMap(moments, (moment) =>
        flatMap([1, -1], (sign) => (leadsTo(figure, moment, length, sign) ? sumOf(moment, length, sign) : [])),
      ),
    );
  return [...trial.steps(), ...reached.slice(0, 1)];
}

function momentOf(fact: Fact): Moment | undefined {
  const { figure, text } = fact;
  if (figure.kind === "time") return { ...secondsOperand((figure.readings[0] ?? 0) * 60, text, [fact]), kind: "time" };
  const { year, month, day } = dateOf(figure)?.readings[0] ?? {};
  if (!year) return undefined;
  if (!month) return { ...secondsOperand(year * YEAR, text, [fact]), kind: "year" };
  return { ...secondsOperand(dayOf(year, month, day ?? 1) * DAY, text, [fact]), kind: "day" };
}

function leadsTo(figure: Figure, { kind, reading }: Moment, { reading: length }: Operand, sign: number): boolean {
  const seconds = sign * length.value * (length.unit?.factor ?? 1);
  if (figure.kind === "time")
    return (
      kind === "time" &&
      Math.abs(seconds) < DAY &&
      figure.readings.includes(((reading.value + seconds + DAY) % DAY) / 60)
    );
  if (figure.kind !== "date" || kind !== "day" || Math.abs(seconds) < DAY) return false;
  const start = partsOf(reading.value / DAY);
  const months = (seconds / YEAR) * 12;
  const isMonths = Math.abs(months - Math.round(months)) < 1e-6;
  const end = isMonths
    ? dayOf(start.year, start.month + Math.round(months), start.day)
    : (reading.value + seconds) / DAY;
  return figure.readings.some((said) => agrees(said, partsOf(end)));
}

function sumOf(moment: Moment, length: Operand, sign: number): Step {
  const formula = `${moment.text} ${sign > 0 ? "+" : "−"} ${length.text}`;
  return {
    operation: "formula",
    operands: [moment, length],
    formula,
    facts: [...moment.facts, ...length.facts],
    isNamed: true,
    chance: 0,
  };
}
