import { type Cue, flatMap } from "@cip-feed/text";
import type { Claim } from "../claim.js";
import { dateOf } from "../days.js";
import { type Fact, isAggregate, numberOf, placeOf, type Sense, valueIn } from "../evidence/model.js";
import { narrativeOf } from "../evidence/narrative.js";
import { contextOf, fieldWordsOf, isDescribedAs, mayBeDescribedAs, periodsOf } from "../reading/attachment.js";
import { findCue, hasCue } from "../reading/clauses.js";
import { agrees, areAlike, isComparable, matches } from "../support/match.js";
import { targetsOf } from "../support/tolerance.js";
import { MAX_CANDIDATES } from "../support/values.js";
import { isTimeWord } from "../vocabulary.js";
import { namedRival } from "./named-field.js";
import type { Rule } from "./rule.js";

/** The cues by which an answer shows that it means a field of this sense. */
const CUES_OF: Readonly<Partial<Record<Sense, readonly Cue[]>>> = {
  previous: ["previous", "earliest", "recent", "than", "from"],
  target: ["target", "than", "above", "below", "modal"],
  mean: ["mean"],
  high: ["high", "most", "latest"],
  low: ["low", "least", "earliest"],
};

export const field: Rule = {
  name: "field",
  objectsTo: "The value of another field than the one named: a balance given as the payment, an average as the total.",
  examples: [
    {
      evidence: [{ loan: "Car", balance_usd: "14250.37", payment_usd: "412.50", previous_payment_usd: "398.10" }],
      valid: ["The payment is $412.50 [E001].", "The payment is $412.50, up from $398.10 [E001]."],
      invalid: ["The payment is $14,250.37 [E001].", "You now pay $398.10 [E001]."],
    },
    {
      evidence: [{ type: "calc", fields: { total_spent: "1634.39", average_spent: "19.46", count: 84 } }],
      valid: ["You spent $1,634.39, or $19.46 on average [E001]."],
      invalid: ["You spent $19.46 on rides [E001].", "Your average ride cost $1,634.39 [E001]."],
    },
    {
      evidence: [
        { item: "Flights", price_per_seat_eur: 289, total_eur: 1156 },
        { autumn_mark: 58, spring_mark: 63 },
      ],
      valid: ["Flights are €1,156 in total [E001].", "In the spring she got 63 [E002]."],
      invalid: ["Flights are €289 in total [E001].", "In the autumn she got 63 [E002]."],
    },
  ],

  checkSupport(claim, { fact }) {
    if (fact?.role !== "value" || claim.figure.kind === "identifier" || fact.field.weekdays) return undefined;
    const isOwnYear = isYear(fact);
    const rivals = [...fact.block.facts, ...inOtherTotals(claim, fact)].filter(
      (other) =>
        other.role === "value" &&
        other.field !== fact.field &&
        isComparable(claim, other) &&
        (isOwnYear || !isYear(other)),
    );
    if (isTotalGivenAsMean(claim, fact) && !rivals.some((rival) => rival.field.sense === "mean"))
      return { code: "wrong_field", reason: "is a total, and no average", expected: fact };
    if (isShareGivenAsChange(claim, fact))
      return {
        code: "wrong_field",
        reason: "is a share, and no change",
        expected: rivals.find((rival) => rival.field.isChange),
      };
    // The number that a label starts with, as in an address, is no measure.
    if (rivals.length === 0 || [...fact.block.labels.values()].includes(fact.field.key)) return undefined;
    const isWrong = (rival: Fact | undefined): rival is Fact =>
      rival !== undefined &&
      !isWholeOf(claim, rival) &&
      !rivals.some((other) => other.field === rival.field && matches(claim, other));
    const expected = [
      namedRival(claim, fact, rivals),
      plainRival(claim, fact, rivals),
      sensedRival(claim, fact, rivals),
    ].find(isWrong);
    return expected && { code: "wrong_field", reason: `is the value of ${placeOf(fact)}`, expected };
  },
};

/** The plain field, where the figure is an earlier value, a target or a statistic and nothing says so. */
function plainRival(claim: Claim, fact: Fact, rivals: readonly Fact[]): Fact | undefined {
  const { sense, terms, per } = fact.field;
  const cues = sense && CUES_OF[sense];
  if (!cues || claim.figure.kind !== "quantity" || mayBeDescribedAs(claim, ...cues)) return undefined;
  if (
    (sense === "mean" && ((claim.per ?? per) || isDescribedAs(claim, "product"))) ||
    (sense === "previous" && namesEarlierTime(claim)) ||
    claim.figure.partner
  )
    return undefined;
  const plain = rivals.filter(
    (rival) =>
      areAlike(rival, fact) && (!rival.field.sense || rival.field.sense === "total" || rival.field.sense === "latest"),
  );
  // The plain field is the same thing without the sense, or a mere "amount".
  const counterpart =
    plain.find(({ field: other }) => [...other.terms].every((term) => terms.has(term) || other.sense === "latest")) ??
    (plain.length === 1 && sense === "previous" ? plain[0] : undefined);
  const { near } = fieldWordsOf(claim);
  const isNamed =
    counterpart && [...terms].some((term) => near.has(term) && !counterpart.field.terms.has(term) && !isTimeWord(term));
  return isNamed ? undefined : counterpart;
}

// The evidence does not say when "previous" was, so any time but the document's own may be it.
function namesEarlierTime(claim: Claim): boolean {
  const { statement } = claim;
  const { possible } = periodsOf(claim);
  if (possible.length === 0) return false;
  const own = flatMap(
    narrativeOf(statement.grounds.doc).blocks[0]?.facts ?? [],
    ({ figure }) => dateOf(figure)?.readings ?? [],
  );
  return contextOf(statement).some(({ periods, figures }) =>
    periods.some((period) => {
      const said = flatMap(figures, (figure) => (figure.from === period.from ? (dateOf(figure)?.readings ?? []) : []));
      return possible.includes(period) && !said.some((parts) => own.some((known) => agrees(parts, known)));
    }),
  );
}

/** The average, where the figure is a total that is called one, and the total, where it is a unit price that is called that. */
function sensedRival(claim: Claim, fact: Fact, rivals: readonly Fact[]): Fact | undefined {
  const { sense } = fact.field;
  if (claim.clause.amounts > 1) return undefined;
  if (
    /(?:^|_)(?:per|unit)_/.test(fact.field.key) &&
    isDescribedAs(claim, "whole") &&
    !claim.per &&
    !isDescribedAs(claim, "product")
  )
    return rivals.find(
      (rival) =>
        areAlike(rival, fact) && numberOf(rival) > numberOf(fact) && (rival.field.sense ?? "total") === "total",
    );
  if (!isAggregate(fact.block)) return undefined;
  const wanted =
    sense === "total" && isDescribedAs(claim, "mean") && !isDescribedAs(claim, "whole", "than", "above", "below")
      ? "mean"
      : undefined;
  return wanted && rivals.find((rival) => rival.field.sense === wanted && areAlike(rival, fact));
}

function isShareGivenAsChange({ statement: { wording }, clause, figure }: Claim, { field: own }: Fact): boolean {
  const word = findCue(wording, { from: Math.max(clause.from, figure.from - 4), to: figure.from }, "rise", "fall");
  return own.key === "share" && word >= 0 && !hasCue(wording, { from: word, to: figure.from }, "to", "from");
}

function isYear({ block, field: own }: Fact): boolean {
  return block.facts.some(
    ({ field: other, figure, readings }) =>
      other === own && figure.kind === "quantity" && dateOf(figure) && !readings[0]?.unit,
  );
}

// Each column of a table may have a block of totals of its own.
function inOtherTotals({ statement }: Claim, { block, field: own }: Fact): Fact[] {
  const { kind, table, where } = block.provenance;
  if (kind !== "head" || where?.length || !own.sense) return [];
  const heads = statement.grounds.index.general
    .slice(0, MAX_CANDIDATES)
    .filter(
      (other) =>
        other !== block &&
        other.provenance.kind === kind &&
        other.provenance.table === table &&
        !other.provenance.where?.length,
    );
  return flatMap(heads, ({ facts }) =>
    facts.filter(({ field: other }) => other.sense === own.sense && other.key !== own.key),
  );
}

// The noun of "34 of 40 beds" is that of the 40.
function isWholeOf({ figure }: Claim, rival: Fact): boolean {
  const whole =
    figure.kind === "quantity" && figure.partner && figure.partner.from > figure.from ? figure.partner : undefined;
  return whole !== undefined && matches({ figure: whole, targets: targetsOf(whole) }, rival);
}

function isTotalGivenAsMean({ statement: { wording }, figure, per }: Claim, { block, field: own }: Fact): boolean {
  const count = valueIn(block, "count");
  return (
    own.sense === "total" &&
    !per &&
    !!count &&
    numberOf(count) > 1 &&
    hasCue(wording, { from: figure.from - 1, to: figure.from }, "mean")
  );
}
