import type { KeyWord } from "@cip-feed/text";
import type { Claim } from "../claim.js";
import { type Fact, numberOf } from "../evidence/model.js";
import { fieldTermsIn, fieldWordsOf, isDescribedAs } from "../reading/attachment.js";
import { hasCue } from "../reading/clauses.js";
import { isKeyWord } from "../vocabulary.js";
import { expectedFor } from "./expected.js";
import type { Rule } from "./rule.js";

export const sign: Rule = {
  name: "sign",
  objectsTo:
    'Money on the wrong side: "have" for owe, profit for loss, earned for spent, and a missing or added minus.',
  examples: [
    {
      evidence: [
        { account: "Checking", balance: "-240.50", currency: "USD" },
        { total_spent: "6922.57", net: "310.40", currency: "USD" },
        { low: "-2 °C" },
      ],
      valid: [
        "Checking is overdrawn by $240.50 [E001].",
        "You earned $310.40 more than you spent [E002].",
        "The low is −2 °C [E003].",
      ],
      invalid: [
        "You have $240.50 available in checking [E001].",
        "You earned $6,922.57 [E002].",
        "You spent $310.40 more than you earned [E002].",
        "The low is 2 °C [E003].",
      ],
    },
    {
      evidence: [{ account: "Water", balance_owed_gbp: "73.20" }],
      valid: ["You owe £73.20 [E001]."],
      invalid: ["You are in credit by £73.20 [E001]."],
    },
  ],

  checkSupport(claim, { fact }) {
    if (!fact || claim.figure.kind !== "quantity" || fact.role === "bound" || numberOf(fact) === 0) return undefined;
    const flow = flowOf(fact);
    if (flow !== 0 && flowSaid(claim, flow) === -flow)
      return {
        code: "wrong_field",
        reason: `is money ${flow > 0 ? "in" : "out"}`,
        expected: expectedFor(claim).find((one) => flowOf(one.fact) === -flow)?.fact ?? fact,
      };
    const side = sideOf(fact);
    const said = Number(isDescribedAs(claim, "surplus")) - Number(isDescribedAs(claim, "deficit"));
    if (side !== 0 && said === -side && !isDescribedAs(claim, "negation", "than"))
      return {
        code: "wrong_value",
        reason: `is money ${side > 0 ? "gained" : "owed or lost"} in the evidence`,
        expected: fact,
      };
    const isNegative = numberOf(fact) < 0;
    if (signSaid(claim, fact) !== (isNegative ? 1 : -1)) return undefined;
    return {
      code: "wrong_value",
      reason: `is ${isNegative ? "negative" : "positive"} in the evidence`,
      expected: fact,
    };
  },
};

/** 1 for money in and -1 for money out, where the evidence tells. */
function flowOf(fact: Fact): number {
  const { field, block } = fact;
  if (fact.role !== "value" || field.isRatio || fact.readings[0]?.unit?.dimension === "ratio") return 0;
  if (field.isSigned && numberOf(fact) < 0) return 0;
  if (field.terms.has("spend") !== field.terms.has("receiv")) return field.terms.has("spend") ? -1 : 1;
  if (field.key !== "amount" || !block.provenance.table || block.provenance.kind !== "record") return 0;
  // In a ledger whose rows are mostly negative, the sign is the flow.
  const signs = block.siblings.slice(0, 64).map(({ evidence }) => Number(evidence.fields.amount?.startsWith("-")));
  return signs.reduce((a, b) => a + b, 0) * 2 > signs.length ? Math.sign(numberOf(fact)) : 0;
}

function flowSaid(claim: Claim, flow: number): number {
  const { statement, clause, figure } = claim;
  const before = { from: clause.from, to: figure.from };
  const said = new Set([
    ...fieldTermsIn(statement.wording, before),
    ...(statement.header ? fieldWordsOf(claim).near : fieldWordsOf(claim).nouns),
  ]);
  if (hasCue(statement.wording, before, "than", "negation", "except")) return 0;
  const isIn = said.has("receiv") || (flow > 0 && hasCue(statement.wording, before, "credit"));
  const isOut = said.has("spend") || hasCue(statement.wording, before, "debit");
  // What "sponsors paid" is money in.
  const isOthers = flow > 0 && !statement.header && !hasCue(statement.wording, before, "self") && said.size > 1;
  return Number(isIn) - Number(isOut && !isOthers);
}

/** The sign that a statement gives a value whose sign matters, or 0 if it leaves that open. */
function signSaid(claim: Claim, fact: Fact): number {
  const { statement, clause, figure, targets } = claim;
  const { wording } = statement;
  const isTemperature = targets.some(({ unit }) => unit?.dimension === "temperature");
  const isSigned =
    fact.field.isSigned ||
    isTemperature ||
    fact.field.isChange ||
    (fact.block.provenance.kind === "passage" && numberOf(fact) < 0);
  if (figure.kind === "quantity" && figure.signed)
    return isSigned || numberOf(fact) < 0 ? Math.sign(targets[0]?.value ?? 0) : 0;
  if (!isSigned || fact.field.isChange || hasCue(wording, clause, "negation")) return 0;
  if (isTemperature)
    return (fact.readings[0]?.unit?.offset ?? 0) !== (targets[0]?.unit?.offset ?? 0) || hasCue(wording, clause, "debit")
      ? 0
      : 1;
  const compared =
    Number(hasCue(wording, { from: figure.to, to: clause.to }, "above")) -
    Number(hasCue(wording, { from: figure.to, to: clause.to }, "below"));
  const before = fieldTermsIn(wording, { from: clause.from, to: figure.from });
  const after = fieldTermsIn(wording, { from: figure.to, to: clause.to });
  if (compared && before.includes("spend") && after.includes("receiv")) return -compared;
  if (compared && before.includes("receiv") && after.includes("spend")) return compared;
  // A loan's balance is owed though it is positive, so only a minus in the evidence tells.
  if (numberOf(fact) > 0) return 0;
  return hasCue(wording, clause, "credit") && !wording.allCues.has("debit") && !wording.allCues.has("fall") ? 1 : 0;
}

/** 1 for a gain and -1 for a debt or a loss, where the key tells. A minus turns it round. */
function sideOf(fact: Fact): number {
  const words = fact.role === "value" ? fact.field.key.toLowerCase().split(/[^a-z]+/) : [];
  const has = (kind: KeyWord): number => Number(words.some((word) => isKeyWord(word, kind)));
  return (has("surplus") - has("deficit")) * Math.sign(numberOf(fact));
}
