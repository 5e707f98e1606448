import { flatMap, PERCENT, type Reading, sameDimension, type Unit } from "@cip-feed/text";
import type { Term } from "../../query/formulas/term.js";
import type { Claim, Objection, Support } from "../claim.js";
import type { Fact } from "../evidence/model.js";
import { fieldWordsOf, isDescribedAs } from "../reading/attachment.js";
import { matches, takesUnit } from "../support/match.js";
import { isLiteral } from "../support/references.js";
import { digitsOf, targetOf, within } from "../support/tolerance.js";
import { factsAnywhere, namedBlocks } from "../support/values.js";
import type { Rule } from "./rule.js";

export const unit: Rule = {
  name: "unit",
  objectsTo:
    "The right number in another unit, currency or scale: £24.50 for 24.5p, thousand for million, a count given as money.",
  examples: [
    {
      evidence: [{ unit_rate_p_per_kwh: 24.5, budget: "1205.10 RON", grant: "$12.4 million" }],
      valid: ["You pay 24.5p per kWh [E001].", "You pay £0.245 per kWh [E001].", "The grant is $12,400,000 [E001]."],
      invalid: [
        "You pay £24.50 per kWh [E001].",
        "The budget is $1,205.10 [E001].",
        "The grant is $12.4 billion [E001].",
      ],
    },
    {
      evidence: [{ unit_rate_p_per_kwh: 24.5 }],
      options: { references: [{ start: 10, end: 14, formula: "6 * E001.unit_rate_p_per_kwh / 100" }] },
      valid: ["It costs £1.47 [E001]."],
      invalid: ["It costs: 1.47p [E001]."],
    },
  ],

  // A typed figure in a wrong unit matches nothing. A reference has its value whatever is written around it.
  checkSupport(claim, support) {
    const { fact, term } = support;
    if (isPercentForPoints(claim, support))
      return { code: "wrong_unit", reason: "is a difference in percentage points" };
    if (term?.value.type !== "number" || claim.figure.kind !== "quantity") return undefined;
    if (!fact) return formulaObjection(claim, support, term);
    return matches(claim, fact) || (claim.figure.hedge && fitsUnit(claim, fact)) || isRounded(claim, fact, term)
      ? undefined
      : objectionFor(fact);
  },

  checkUnsupported(claim) {
    const { figure, statement } = claim;
    if (figure.kind !== "quantity" || (!claim.targets[0]?.unit && figure.scale === 1)) return undefined;
    const numbers = figure.readings.map(({ value, step }) =>
      targetOf(
        { value: value / figure.scale, step: step / figure.scale, unit: undefined },
        figure.hedge === "about" ? "about" : undefined,
        false,
      ),
    );
    const hasNumber = (fact: Fact): boolean =>
      fact.readings.some(
        (reading, at) =>
          // Neither is "16,685" taken for 16.685 here, nor 2.7% for the 3 of "3 years".
          (at === 0 || reading.step !== 0.001) &&
          numbers.some((number) =>
            sizesOf(reading, fact, figure.scale).some(
              (size) =>
                within(number, size) &&
                (size === Math.abs(number.value) || size >= 10 || number.step < 1 || figure.scale > 1),
            ),
          ),
      );
    const { near } = fieldWordsOf(claim);
    const isMeant = (fact: Fact): boolean =>
      [...(fact.prose?.terms ?? fact.field.terms)].some((term) => near.has(term));
    const isTelling = numbers.some((number) => digitsOf(number) > 1.5);
    const pool =
      statement.cited.length > 0
        ? flatMap(statement.cited, ({ facts }) => facts)
        : [
            ...flatMap(namedBlocks(statement), ({ facts }) => facts),
            ...factsAnywhere(
              statement.grounds.index,
              { figure, targets: numbers },
              ({ provenance }) => provenance.kind === "passage",
            ),
          ];
    const fact = pool.find(
      (one) =>
        one.role !== "bound" &&
        hasNumber(one) &&
        !matches(claim, one) &&
        (one.readings[0]?.unit || figure.scale > 1 || isTelling) &&
        (isTelling || isMeant(one) || (statement.sentence.firm && !one.field.isCount)),
    );
    return fact && objectionFor(fact);
  },
};

// "$12.4 billion" has the number of $12.4 million, and "$32.8 million" that of $32,765 million.
function sizesOf({ value }: Reading, { figure }: Fact, scale: number): number[] {
  const size = Math.abs(value);
  return scale > 1
    ? [size, size / 1e3, size / 1e6, size / 1e9]
    : [size, size / (figure.kind === "quantity" ? figure.scale : 1)];
}

function objectionFor(fact: Fact): Objection {
  if (fact.field.isCount) return { code: "wrong_field", reason: "is a count", expected: fact };
  const name = fact.readings[0]?.unit?.name;
  return {
    code: "wrong_unit",
    reason: `is in another unit or scale than the evidence's${name ? `, which is ${name}` : ""}`,
    expected: fact,
  };
}

function fitsUnit({ targets, figure }: Claim, fact: Fact): boolean {
  const isUnscaled = figure.kind === "quantity" && figure.scale === 1;
  return (
    isUnscaled &&
    targets.some(({ unit }) =>
      fact.readings.some(
        (reading) => takesUnit(fact, reading, unit) && (!unit || !reading.unit || unit.factor === reading.unit.factor),
      ),
    )
  );
}

// `ceil` and `round(x, -2)` move a value further than its last digit shows.
function isRounded(claim: Claim, fact: Fact, term: Term): boolean {
  return term.operation !== undefined && fitsUnit(claim, fact);
}

function formulaObjection(
  { targets, figure }: Claim,
  { facts, operation }: Support,
  term: Term,
): Objection | undefined {
  const said = targets[0]?.unit;
  const units = facts.flatMap(({ readings }) => readings[0]?.unit ?? []);
  const money = units.filter(({ dimension }) => dimension === "money");
  const wrong = (reason: string): Objection => ({ code: "wrong_unit", reason, expected: facts[0] });
  const isScaled = facts.some(
    ({ block, field, figure: own }) =>
      block.provenance.passage?.scale || field.scale > 1 || (own.kind === "quantity" && own.scale > 1),
  );
  if (figure.kind === "quantity" && figure.scale > 1 && !isScaled && !has(term, "/"))
    return wrong("has a scale that its formula does not give");
  if (!said || facts.length === 0) return undefined;
  if (said.dimension === "ratio") {
    const isOfAmounts = units.length > 0 && units.every(({ dimension }) => dimension !== "ratio") && !has(term, "/");
    return isOfAmounts ? wrong("is an amount, and no percentage") : undefined;
  }
  if (said.dimension === "money" && money.length > 0) {
    if (!money.some((one) => sameDimension(one, said))) return wrong(`is in ${money[0]?.name}`);
    const isPence = money.every(({ factor }) => factor < 1)
      ? !has(term, "/", 100) && !has(term, "*", 0.01)
      : has(term, "*", 100);
    const isMixed = money.some(({ factor }) => factor !== money[0]?.factor);
    return isMixed || isPence === said.factor < 1
      ? undefined
      : wrong(`is in ${isPence ? "hundredths" : "whole units"} of the currency`);
  }
  // A sum or a difference has the unit of its terms.
  const [first] = facts;
  if ((operation !== "sum" && operation !== "difference") || !first || has(term, "*") || has(term, "/"))
    return undefined;
  const takes = (one: Unit | undefined): boolean =>
    facts.some((fact) =>
      fact.readings.some(
        (reading) => takesUnit(fact, reading, one) && (!one || !reading.unit || one.factor === reading.unit.factor),
      ),
    );
  return first.readings.length === 0 || targets.some(({ unit: one }) => takes(one)) ? undefined : objectionFor(first);
}

/** Whether a formula has an operation anywhere, with a literal if one is given. */
function has(term: Term, operation: string, literal?: number): boolean {
  const isIt =
    term.operation === operation &&
    (literal === undefined || term.operands.some((operand) => isLiteral(operand, literal)));
  return isIt || term.operands.some((operand) => has(operand, operation, literal));
}

// From 3% to 4% is a rise of one point, or of a third.
function isPercentForPoints(claim: Claim, { operation, operands = [] }: Support): boolean {
  // Two percentages of a text need not be one rate at two times, unless the answer gives them so.
  const isOfRates = operands.every(
    ({ reading, facts, claim: stated }) =>
      reading.unit?.dimension === "ratio" && facts.length === 1 && (stated || !facts[0]?.prose),
  );
  return (
    operation === "difference" &&
    isOfRates &&
    claim.targets.every((one) => one.unit === PERCENT) &&
    isDescribedAs(claim, "rise", "fall")
  );
}
