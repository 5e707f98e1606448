import { DAY, PERIODS, phraseAt, tokenize, UNITS } from "@cip-feed/text";
import type { Claim, Objection, Support } from "../claim.js";
import { lengthOf } from "../days.js";
import { type Block, type Fact, isAggregate, numberOf, valueIn } from "../evidence/model.js";
import { contextOf } from "../reading/attachment.js";
import { hasCue } from "../reading/clauses.js";
import { isPassage } from "../reading/passage-fit.js";
import { areAlike } from "../support/match.js";
import { MAX_CANDIDATES } from "../support/values.js";
import type { Rule } from "./rule.js";

const SPANS: ReadonlyMap<number, string> = new Map([
  [1 / 24, "an hour"],
  [1, "a day"],
  [7, "a week"],
  [30, "a month"],
  [91, "a quarter"],
  [365, "a year"],
]);

export const rate: Rule = {
  name: "rate",
  objectsTo: 'A figure at another rate than the evidence\'s: a total given as "a month", a yearly fee as monthly.',
  examples: [
    {
      evidence: [
        {
          fields: { category: "Food", total_spent: "4174.41" },
          provenance: {
            kind: "group",
            subject: { category: ["Food"] },
            period: { from: "2026-01-01", to: "2026-06-30" },
          },
        },
        { text: "Membership is $30 a year." },
      ],
      valid: ["You spend about $696 a month on food [E001].", "Membership costs $30 annually [E002]."],
      invalid: ["You spend $4,174.41 a month on food [E001].", "Membership costs $30 a month [E002]."],
    },
  ],

  checkSupport(claim, support) {
    const { per } = claim;
    if (per === undefined) return lostRate(claim, support.fact) ?? totalGivenAsEach(claim, support.fact);
    const days = spanOf(support);
    const { fact } = support;
    const rated = fact?.block.facts.find((other) => other !== fact && other.field.per === per && areAlike(other, fact));
    // A month has 28 to 31 days, and a year of data may lack a few weeks.
    if (days === undefined ? !isOtherMean(claim, fact, rated) : days > per * 0.7 && days < per * 1.3) return undefined;
    const span = days === undefined ? "an average over rows" : `for ${SPANS.get(days) ?? `${Math.round(days)} days`}`;
    return { code: "wrong_unit", reason: `is ${span}, not for ${SPANS.get(per)}`, expected: rated ?? fact };
  },
};

/** The days that a figure's evidence is for, where that is known. */
function spanOf({ fact, operation, operands = [], term }: Support): number | undefined {
  if (fact) return spanOfFact(fact);
  const spans = operands.map(
    ({ facts, per }) => per ?? (facts.length === 1 ? spanOfFact(facts[0] as Fact) : undefined),
  );
  const [first] = spans;
  if (operation === "rate" && term && first) return first / (operands[1]?.reading.value ?? 1);
  return operation === "sum" && spans.every((span) => span === first) && operands.every(({ per }) => per)
    ? first
    : undefined;
}

function spanOfFact({ field, figure, block, prose, role }: Fact): number | undefined {
  if (field.per ?? (figure.kind === "quantity" && figure.period))
    return field.per ?? (figure.kind === "quantity" ? figure.period : undefined);
  if (prose?.per) return prose.per;
  if (role === "value" && isPassage(block)) return rateOfRow(block);
  const isSummed = isAggregate(block)
    ? field.sense === "total" || field.isCount || field.key === "net"
    : field.sense === "total" && block.period?.from !== block.period?.to;
  // The one payment of a period may well be a monthly one.
  const isSingle = block.facts.some((other) => other.field.key === "count" && numberOf(other) === 1);
  return isSummed && block.period && !isSingle ? lengthOf(block.period) : undefined;
}

/** The one rate that a row's label gives: "Standing charge (per year)", "Monthly fee". */
function rateOfRow({ evidence }: Block): number | undefined {
  const tokens = tokenize(evidence.fields.item ?? "");
  const rates = new Set(tokens.flatMap((_, at) => phraseAt(PERIODS, tokens, at)?.values[0] ?? []));
  return rates.size === 1 ? [...rates][0] : undefined;
}

function isOtherMean(claim: Claim, fact: Fact | undefined, rated: Fact | undefined): boolean {
  return (
    fact?.field.sense === "mean" &&
    rated !== undefined &&
    numberOf(rated) !== numberOf(fact) &&
    claim.targets.length > 0
  );
}

/** A monthly average that is given as the plain one beside it. */
function lostRate({ statement }: Claim, fact: Fact | undefined): Objection | undefined {
  if (fact?.field.sense !== "mean" || !fact.field.per) return undefined;
  const speaksOfTime = contextOf(statement).some(({ tokens }) =>
    tokens.some(
      (_, at) =>
        phraseAt(PERIODS, tokens, at) ??
        phraseAt(UNITS, tokens, at)?.values.some(({ dimension, factor }) => dimension === "duration" && factor > DAY),
    ),
  );
  const expected = fact.block.facts.find(
    (other) => other.field.sense === "mean" && !other.field.per && areAlike(other, fact),
  );
  if (speaksOfTime || !expected || numberOf(expected) === numberOf(fact)) return undefined;
  return { code: "wrong_unit", reason: `is for ${SPANS.get(fact.field.per)}`, expected };
}

function totalGivenAsEach({ statement, figure }: Claim, fact: Fact | undefined): Objection | undefined {
  if (
    fact?.field.sense !== "total" ||
    fact.field.key.includes("per_") ||
    !hasCue(statement.wording, { from: figure.to, to: figure.to + 2 }, "each")
  )
    return undefined;
  const isOfSeveral = fact.block.facts.some(
    (other) => (other.field.isCount || other.field.isTally) && !other.readings[0]?.unit && numberOf(other) > 1,
  );
  const isShared = fact.block.siblings
    .slice(0, MAX_CANDIDATES)
    .some((other) => other !== fact.block && valueIn(other, fact.field.key)?.text === fact.text);
  return isOfSeveral && !isShared ? { code: "wrong_field", reason: "is the total", expected: fact } : undefined;
}
