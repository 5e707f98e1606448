import { stemOf } from "@cip-feed/text";
import type { Claim } from "../claim.js";
import { type Fact, numberOf } from "../evidence/model.js";
import { fieldTermsIn, isDescribedAs, isOfNamedField, subjectsOf } from "../reading/attachment.js";
import { areLinked, hasCue } from "../reading/clauses.js";
import { isSlip, isTelling } from "../support/coincidence.js";
import { isCountLike } from "../support/counts.js";
import { areAlike, convert, matches } from "../support/match.js";
import { isPeriodName } from "../support/values.js";
import { type Expected, expectedFor } from "./expected.js";
import type { Rule } from "./rule.js";

export const value: Rule = {
  name: "value",
  objectsTo: "Another value than the evidence has in the place that the statement points to.",
  examples: [
    {
      evidence: [{ category: "Rent", total_spent: "2410.20", count: 3, currency: "USD", last_paid: "2026-03-01" }],
      valid: ["Rent came to about $2,400.", "You paid rent three times [E001].", "It was last paid on March 1 [E001]."],
      invalid: ["Rent came to $2,140.20.", "You paid rent seven times [E001].", "It was last paid on March 11 [E001]."],
    },
  ],

  checkUnsupported(claim) {
    if (claim.figure.kind === "identifier" || isWorkedOut(claim)) return undefined;
    const all = expectedFor(claim);
    const best = all[0];
    if (
      !best?.isBlockMeant ||
      all.some((one) => one.tier === best.tier && matches(claim, one.fact)) ||
      !isMeant(claim, best, all)
    )
      return undefined;
    return { code: "wrong_value", reason: "is not the value in the evidence", expected: best.fact };
  },
};

// A sum or a difference is not meant to be any one value.
function isWorkedOut(claim: Claim): boolean {
  if (claim.figure.kind !== "quantity") return isDescribedAs(claim, "modal");
  const isOfSeveral =
    isDescribedAs(claim, "sum") && subjectsOf(claim).possible.filter(({ isFirm }) => isFirm).length > 1;
  return (
    isOfSeveral ||
    isDescribedAs(claim, "condition", "modal") ||
    (isDescribedAs(claim, "except", "other") && !(isCountLike(claim) && isOfNamedField(claim))) ||
    claim.statement.wording.allCues.has("rescale")
  );
}

function isMeant(claim: Claim, { fact, isFieldMeant }: Expected, all: readonly Expected[]): boolean {
  const { figure, statement, targets } = claim;
  const { block, field } = fact;
  if (figure.kind === "date" || isPeriodName(claim)) {
    // "Up from February" is the time of an earlier value, which the block need not give.
    const hasEarlier = statement.cited.some(({ facts }) =>
      facts.some((one) => one.field.sense === "previous" || one.field.isChange),
    );
    return (
      statement.cited.includes(block) &&
      statement.sentence.firm &&
      figure.kind === "date" &&
      !(isPeriodName(claim) && hasEarlier)
    );
  }
  if (field.sense === "total" && isDescribedAs(claim, "mean")) return false;
  if (field.key === "count" && isCountLike(claim) && countsRows(claim, fact)) return true;
  if (isFieldMeant)
    return figure.kind !== "quantity" || figure.form !== "words" || !fact.readings[0]?.unit || !!targets[0]?.unit;
  if (figure.kind !== "quantity") return statement.cited.includes(block) && !isDescribedAs(claim, "product");
  if (
    claim.per &&
    !targets[0]?.unit?.name.trim() === !fact.readings[0]?.unit?.name.trim() &&
    fact.figure.kind === "quantity" &&
    fact.figure.period === claim.per &&
    fact.role === "value"
  )
    return true;
  if (field.isCount && targets.some(({ unit }) => unit?.dimension === "multiple") && figure.form === "words")
    return !isDescribedAs(claim, "than", "above", "below");
  if (!targets[0]?.unit && fact.role === "value" && isTelling(claim) && isSlip(claim, fact.text)) return true;
  if (
    !targets[0]?.unit ||
    (!fact.readings[0]?.unit && targets[0].unit.dimension !== "money") ||
    fact.role !== "value" ||
    (targets[0].unit.dimension === "ratio" && isOfAnother(claim, fact)) ||
    claim.per !== field.per ||
    isDescribedAs(claim, "difference", "above", "below", "rise", "fall", "mean")
  )
    return false;
  // With no word for the field, it must be the block's only plain value of its kind, and of about its size or with its digits.
  const size = Math.abs(convert(numberOf(fact), fact.readings[0]?.unit, targets[0].unit) / targets[0].value);
  return (
    (targets[0].value === 0 ||
      (size > 0.5 && size < 2) ||
      Math.abs(Math.log10(size) % 1) < 1e-9 ||
      subjectsOf(claim).own.some((one) => areLinked(statement.wording, one, figure))) &&
    !all.some(
      ({ fact: other }) =>
        other !== fact &&
        other.block === block &&
        areAlike(other, fact) &&
        (!other.field.sense || other.field.sense === field.sense),
    )
  );
}

// "37% of your income" is not the block's share, which is of what was spent.
function isOfAnother({ statement, clause, figure }: Claim, { block }: Fact): boolean {
  const { wording, grounds } = statement;
  const base = fieldTermsIn(wording, { from: figure.to, to: clause.to });
  // "37% of it" leaves open what it is of.
  if (base.length === 0) return wording.tokens[figure.to]?.lower === "of";
  return base.some(
    (term) => grounds.index.fieldTerms.has(term) && !block.facts.some(({ field }) => field.terms.has(term)),
  );
}

// "Four jobs" counts the rows of the table of jobs.
function countsRows({ figure, statement: { wording, sentence, cited } }: Claim, { block }: Fact): boolean {
  const isRows = wording.terms[figure.to] === stemOf(block.provenance.table ?? "");
  return (
    isRows &&
    sentence.firm &&
    cited.length === 1 &&
    !hasCue(wording, { from: figure.from - 2, to: figure.from }, "selector")
  );
}
