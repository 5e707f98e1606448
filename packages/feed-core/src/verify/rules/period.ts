import type { Claim, Objection } from "../claim.js";
import { contains, type Days, dateOf, daysOf, describeDays, lengthOf, overlaps } from "../days.js";
import { type Block, type Fact, isAggregate, placeOf } from "../evidence/model.js";
import { isDescribedAs, periodsOf } from "../reading/attachment.js";
import { isTerm } from "../reading/calculations.js";
import { hasCue } from "../reading/clauses.js";
import type { PeriodMention } from "../reading/periods.js";
import { areAlike, matches } from "../support/match.js";
import { daysNear } from "../support/values.js";
import { expectedInstead } from "./expected.js";
import type { Rule } from "./rule.js";

/** Data seldom starts on the first day of a span or ends on its last, so a span may be this much longer or shorter. */
const SLACK = 0.25;

export const period: Rule = {
  name: "period",
  objectsTo:
    "Another month or span than the block covers, in the statement, its heading, or the question that it answers.",
  examples: [
    {
      evidence: [
        { type: "calc", fields: { month: "2026-05", total_spent: "371.25" } },
        { type: "calc", fields: { month: "2026-06", total_spent: "430.62" } },
        {
          fields: { total_spent: "2801.87" },
          provenance: { kind: "head", period: { from: "2026-01-01", to: "2026-06-30" } },
        },
      ],
      options: { today: "2026-06-30" },
      valid: [
        "You spent $371.25 last month.",
        "In June you spent $430.62, up from $371.25.",
        "You have spent $2,801.87 this year.",
      ],
      invalid: ["You spent $371.25 in June.", "### May\n\n- Spent: $430.62", "You have spent $2,801.87 this month."],
    },
    {
      evidence: [{ item: "Net sales", in_2024: "24318", in_2023: "22104" }],
      valid: ["Net sales were 24,318 in 2024 [E001]."],
      invalid: ["Net sales were 24,318 in 2023 [E001]."],
    },
  ],

  checkSupport(claim, { facts, fact, operation }) {
    if (claim.figure.kind !== "quantity" || dateOf(claim.figure) || facts.some(({ role }) => role !== "value"))
      return undefined;
    const { own, inherited, possible } = periodsOf(claim);
    const said = own.length > 0 ? own : leansOnContext(claim) ? inherited : [];
    const first = said[0];
    if (!first || !facts[0]) return undefined;
    // The change in one year is worked out from two.
    if (fact?.field.figures.some(dateOf)) {
      const objection = isTerm(claim) ? undefined : columnObjection(fact, possible);
      const isStated = (other: Claim): boolean => matches(other, objection?.expected as Fact);
      return objection &&
        own.length === 0 &&
        claim.statement.claims.some((other) => !dateOf(other.figure) && isStated(other))
        ? undefined
        : objection;
    }
    const dated = facts.filter(
      ({ block, field }) =>
        block.period && field.sense !== "previous" && field.sense !== "target" && !isDateOfItsOwn(block),
    );
    // The evidence does not say when "previous" was.
    if (dated.length === 0 || facts.some(({ field }) => field.sense === "previous")) return undefined;
    // A total over several blocks covers all their days. Of a difference or a share, one side is enough.
    const periods =
      operation === "sum" || operation === "mean"
        ? [hullOf(dated.map(({ block }) => block.period as Days))]
        : dated.map(({ block }) => block.period as Days);
    const isRight = periods.some((days, at) =>
      possible.some((mention) =>
        [days, ...(fact ? datesSeenIn(fact.block) : [])].some((one) => fits(mention, one, dated[at] as Fact, claim)),
      ),
    );
    if (isRight) return undefined;
    const reason = `is ${fact ? "the value of" : "worked out from"} ${placeOf(facts[0])}, which covers ${describeDays(periods[0] as Days)}, and not "${first.text}"`;
    return { code: "wrong_subject", reason, expected: expectedInstead(claim, fact) };
  },
};

// "In March you spent $5, up from $4" does not say that the $4 is March's.
function leansOnContext(claim: Claim): boolean {
  const { statement, clause, figure } = claim;
  const isCompared = hasCue(
    statement.wording,
    { from: clause.from, to: figure.from },
    "from",
    "to",
    "than",
    "above",
    "below",
  );
  const isElsewhen =
    hasCue(statement.wording, clause, "recent", "other", "modal", "condition") || isDescribedAs(claim, "mean");
  return (
    !isCompared &&
    !isElsewhen &&
    !(hasCue(statement.wording, clause, "whole") && statement.wording.periods.length + statement.above.length === 0)
  );
}

// A plain object's dates are values such as a due date.
function isDateOfItsOwn({ provenance }: Block): boolean {
  return provenance.kind === "object" || provenance.kind === "calculation";
}

function hullOf(periods: readonly Days[]): Days {
  return periods.reduce((a, b) => ({ from: Math.min(a.from, b.from), to: Math.max(a.to, b.to) }));
}

function fits(mention: PeriodMention, days: Days, { block, field }: Fact, claim: Claim): boolean {
  const isSummed =
    isAggregate(block) && (field.sense === "total" || field.isCount || field.sense === "mean" || field.isRatio);
  if (mention.length !== undefined)
    return (
      !isSummed ||
      (block.isDated && claim.per !== undefined) ||
      Math.abs(lengthOf(days) - mention.length) <= SLACK * mention.length ||
      (block.isDated && lengthOf(days) < mention.length && !claim.statement.wording.periods.includes(mention))
    );
  return daysNear(mention, days).some((said) => {
    if (!overlaps(said, days)) return false;
    if (!isSummed) return true;
    const shared = lengthOf({ from: Math.max(said.from, days.from), to: Math.min(said.to, days.to) });
    if (shared < (1 - SLACK) * lengthOf(clipped(days, claim))) return false;
    // Data that ends in June may be called the year's, but not a month or a query that leaves the rest of the data out.
    const isChosen = block.isDated || block.provenance.where?.some(({ value }) => /\d{4}-\d\d/.test(`${value}`));
    return (
      !isChosen ||
      !contains(said, days) ||
      shared >= (1 - SLACK) * lengthOf(clipped(said, claim)) ||
      isOneOfMany(mention, claim)
    );
  });
}

// Nothing has happened yet on the days after today.
function clipped(said: Days, { statement }: Claim): Days {
  return { from: said.from, to: Math.max(said.from, Math.min(said.to, statement.grounds.present?.day ?? said.to)) };
}

// "In 2026 your highest month came to $5", "two days last week", and the rows of a table under "January to June".
function isOneOfMany(mention: PeriodMention, { statement: { wording }, clause, figure, per }: Claim): boolean {
  const isPart = wording.figures.some(
    (other) =>
      other !== figure &&
      other.from >= clause.from &&
      other.to <= clause.to &&
      (other.kind === "weekdays" ||
        (other.kind === "quantity" && other.readings.some(({ unit }) => unit?.dimension === "duration"))),
  );
  const whole = { from: 0, to: wording.tokens.length };
  return (
    isPart ||
    per !== undefined ||
    !wording.periods.includes(mention) ||
    hasCue(wording, whole, "most", "least", "latest", "earliest", "other") ||
    hasCue(wording, { from: figure.from - 1, to: figure.from }, "from", "to")
  );
}

/** A table has a column for each year, and the figure is from another than the one named. */
function columnObjection(fact: Fact, said: readonly PeriodMention[]): Objection | undefined {
  const isOfPeriod = ({ field }: Fact): boolean =>
    field.figures
      .flatMap((figure) => dateOf(figure)?.readings ?? [])
      .some((parts) => {
        const days = daysOf(parts, 2000);
        return (
          days !== undefined && said.some((mention) => daysNear(mention, days).some((other) => overlaps(other, days)))
        );
      });
  const expected = isOfPeriod(fact)
    ? undefined
    : fact.block.facts.find((other) => other.role === "value" && areAlike(other, fact) && isOfPeriod(other));
  return expected && { code: "wrong_field", reason: `is the value of ${placeOf(fact)}`, expected };
}

/** The other days that a block may be said to be of: each date of a record, and the span in which a summary's rows fall. */
function datesSeenIn({ facts, records, provenance }: Block): Days[] {
  const daysIn = ({ figure }: Fact): Days | [] => daysOf(dateOf(figure)?.readings[0] ?? {}) ?? [];
  if (provenance.kind === "record")
    return facts.filter(({ figure, role }) => role === "value" && figure.kind === "date").flatMap(daysIn);
  const ends = facts.filter(
    ({ field }) => field.sense === "low" || field.sense === "high" || field.key === "data_covers",
  );
  const spans = [ends.flatMap(daysIn), provenance.complete ? records.flatMap(({ period: own }) => own ?? []) : []];
  return spans.filter(({ length }) => length > 0).map(hullOf);
}
