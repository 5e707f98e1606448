import { type Claim, type Operand, type Statement, supportOf } from "../claim.js";
import { numberOf } from "../evidence/model.js";
import { fieldTermsIn } from "../reading/attachment.js";
import { clauseAround, findCue, hasCue } from "../reading/clauses.js";
import { isIn } from "../reading/mentions.js";
import type { Wording } from "../reading/wording.js";
import { areAlike, convert } from "../support/match.js";
import { factOperand, statedOperand } from "../support/operands.js";
import { areAddable } from "../support/operations.js";
import { targetOf, within } from "../support/tolerance.js";
import { excess, REACH, signOf } from "./difference.js";
import type { Fault, Rule } from "./rule.js";

export const comparison: Rule = {
  name: "comparison",
  objectsTo: '"More", "less", "over", "under" or "within", against the values that are compared.',
  examples: [
    {
      evidence: [
        { category: "Groceries", amount_usd: "812.37", budget_usd: "750" },
        { category: "Dining", amount_usd: "386.90" },
        { test: "LDL", value: 117, reference_low: 0, reference_high: 100, unit: "mg/dL" },
      ],
      valid: [
        "At $812.37, groceries are over budget [E001].",

        "Your LDL of 117 mg/dL is above the reference range [E003].",
      ],
      invalid: [
        "At $812.37, groceries are within budget [E001].",

        "Dining came to $386.90, more than the $812.37 for groceries [E001, E002].",
        "Your LDL of 117 mg/dL is within the reference range of 0 to 100 mg/dL [E003].",
      ],
    },
  ],

  checkStatement: (statement) => valuesFaults(statement).slice(0, 1),
};

/** Two values, or a value and the range of its block, with the wrong word between them. */
function valuesFaults({ wording, claims }: Statement): Fault[] {
  const faults: Fault[] = [];
  for (let word = findCue(wording, { from: 0, to: wording.tokens.length }, "above", "below", "within"); word >= 0; ) {
    const clause = clauseAround(wording, word);
    const left = claims.findLast(
      ({ figure }) =>
        figure.kind === "quantity" &&
        figure.to <= word &&
        isExactValue(claims.find((one) => one.figure === figure) as Claim),
    );
    const last = claims.findLast(({ figure }) => figure.kind === "quantity" && figure.to <= word);
    const subject =
      left &&
      left === last &&
      left.clause.turn === clause.turn &&
      !(left.clause === clause && word - left.figure.to < REACH && !wording.cues[left.figure.to]?.includes("copula"))
        ? statedOperand(left)
        : undefined;
    const isOpen =
      !isBetween(wording, left, word) ||
      hasCue(wording, { from: clause.from, to: word }, "negation", "modal", "condition") ||
      wording.mentions.some(
        (one) =>
          one.isFirm &&
          one.from >= clause.from &&
          one.from < word &&
          left?.clause !== clause &&
          !subject?.facts.every(({ block }) => isIn(one, block)),
      );
    const value = subject && !isOpen ? subject : valueAgainstTarget(word, wording, claims);
    const bounds = value ? boundsAfter(word, value, wording, claims) : [];
    const sides = bounds.map((bound) => excess(value as Operand, bound));
    const isWithin = wording.cues[word]?.includes("within");
    const isWrong = isWithin
      ? sides.length === 2
        ? sides[0] === sides[1] && sides[0] !== 0
        : sides[0] === 1 && bounds[0]?.facts[0]?.field.sense === "target"
      : (sides.length > 0 && sides.every((side) => side === -signOf(wording, word))) ||
        (sides.length === 2 && sides[0] === -(sides[1] as number));
    if (isWrong && value?.claim)
      faults.push({
        at: value.claim,
        code: "wrong_direction",
        reason: `is not ${wording.tokens[word]?.lower} ${bounds.map(({ text }) => text).join(" to ")}`,
        expected: bounds.at(-1)?.facts[0],
      });
    word = findCue(wording, { from: word + 1, to: wording.tokens.length }, "above", "below", "within");
  }
  return faults;
}

// "More than 90,000 miles" for 92,400 is a hedge, and compares nothing.
function isExactValue(claim: Claim): boolean {
  const operand = statedOperand(claim);
  const [target] = claim.targets;
  if (claim.figure.kind === "quantity" && claim.figure.hedge?.startsWith("just")) return false;
  if (!operand || !target || supportOf(claim)?.operation === "difference" || supportOf(claim)?.fact?.field.isChange)
    return false;
  return (
    within(
      targetOf(target, undefined, false),
      Math.abs(convert(operand.reading.value, operand.reading.unit, target.unit)),
    ) ||
    (claim.figure.kind === "quantity" && claim.figure.hedge === "about")
  );
}

/** What a value is compared with: the next figure or range, or else the target of its block that the words name. */
function boundsAfter(word: number, subject: Operand, wording: Wording, claims: readonly Claim[]): Operand[] {
  const clause = clauseAround(wording, word);
  const next = wording.clauses[wording.clauses.indexOf(clause) + 1];
  const end = next && hasCue(wording, { from: next.from, to: next.from + 1 }, "than") ? next.to : clause.to;
  const right = claims.find(({ figure }) => figure.kind === "quantity" && figure.from > word && figure.from < end);
  const [own] = subject.facts;
  if (right) {
    const ends = claims.filter(
      ({ figure }) => figure === right.figure || (right.figure.kind === "quantity" && figure === right.figure.partner),
    );
    const operands = ends.filter(isExactValue).flatMap((claim) => statedOperand(claim) ?? []);
    const isComparable = (one: Operand): boolean =>
      areAddable(subject, one) &&
      (!!one.reading.unit ||
        one.facts[0]?.field === own?.field ||
        one.facts[0]?.block === own?.block ||
        !!one.facts[0]?.field.sense) &&
      !one.facts[0]?.prose;
    return operands.length === ends.length && operands.every(isComparable) ? operands : [];
  }
  const said = fieldTermsIn(wording, { from: word, to: clause.to });
  const targets = own?.block.facts.filter(
    (fact) =>
      fact !== own &&
      fact.field.sense === "target" &&
      areAlike(fact, own) &&
      said.some((term) => fact.field.terms.has(term)),
  );
  return subject.facts.length === 1 &&
    targets &&
    targets.length <= 2 &&
    targets.every((fact) => !Number.isNaN(numberOf(fact)))
    ? targets.flatMap((fact) => factOperand(fact) ?? [])
    : [];
}

// Only a few words may part a value from its comparative, as "on groceries, slightly" does, and no "and".
function isBetween({ tokens, terms }: Wording, left: Claim | undefined, word: number): boolean {
  const from = left?.figure.to ?? 0;
  return (
    terms.slice(from, word).filter(Boolean).length <= 3 &&
    !tokens.slice(from, word).some(({ lower }) => lower === "and" || lower === "of")
  );
}

/** In "it is now over the 95% target", the plain value of the target's block that the statement gave before. */
function valueAgainstTarget(word: number, wording: Wording, claims: readonly Claim[]): Operand | undefined {
  const clause = clauseAround(wording, word);
  const right = claims.find(({ figure }) => figure.from > word + 1 && figure.from < clause.to);
  const target = right && supportOf(right)?.fact;
  if (
    target?.field.sense !== "target" ||
    clause.amounts > 1 ||
    hasCue(wording, { from: 0, to: word }, "negation", "modal", "condition")
  )
    return undefined;
  const [only, other] = claims.filter((claim) => {
    const fact = supportOf(claim)?.fact;
    return claim.figure.to <= word && fact?.block === target.block && areAlike(fact, target) && !fact.field.sense;
  });
  return only && !other ? statedOperand(only) : undefined;
}
