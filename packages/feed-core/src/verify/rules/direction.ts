import { flatMap } from "@cip-feed/text";
import { type Claim, type Statement, supportOf } from "../claim.js";
import { type Fact, numberOf } from "../evidence/model.js";
import { directionIn, hasCue, type Stretch } from "../reading/clauses.js";
import { areAlike, convert } from "../support/match.js";
import { statedOperand } from "../support/operands.js";
import { areAddable, sizeOf } from "../support/operations.js";
import type { Fault, Rule } from "./rule.js";

export const direction: Rule = {
  name: "direction",
  objectsTo: "A rise where the values fall, and a fall where they rise.",
  examples: [
    {
      evidence: [
        { metric: "Weight", current: "78.4 kg", previous: "83.0 kg" },
        { fund: "Index", ytd_change: "-3.4%" },
        { text: "Thefts dropped 23% after new locks were fitted." },
      ],
      valid: [
        "Your weight fell from 83 kg to 78.4 kg [E001].",
        "The fund is down 3.4% [E002].",
        "Thefts fell by 23% [E003].",
      ],
      invalid: [
        "Your weight rose from 83 kg to 78.4 kg [E001].",
        "Your weight rose to 78.4 kg [E001].",
        "The fund is up 3.4% [E002].",
        "Thefts climbed 23% [E003].",
      ],
    },
  ],

  checkStatement(statement) {
    const { allCues } = statement.wording;
    if (!allCues.has("rise") && !allCues.has("fall")) return [];
    const faults = flatMap(statement.claims, (claim): Fault | [] => {
      const said = directionOf(claim);
      const actual = said === 0 ? 0 : (fromStatedStart(claim) ?? inEvidence(claim));
      const reason = `is given as a ${said > 0 ? "rise" : "fall"}, but it is a ${said > 0 ? "fall" : "rise"}`;
      return actual === -said && said !== 0
        ? { at: claim, code: "wrong_direction", reason, expected: supportOf(claim)?.fact }
        : [];
    });
    return faults.slice(0, 1);
  },
};

/** The rise or fall that the words before a figure tell of, looking back through clauses that only give its ends. */
export function directionOf({ statement: { wording }, clause, figure }: Claim): number {
  const stretch = (from: number, to: number): Stretch => ({ from, to });
  if (hasCue(wording, stretch(0, figure.from), "modal", "condition")) return 0;
  const isEnd = hasCue(wording, stretch(figure.from - 2, figure.from), "from", "to", "than", "difference");
  for (let at = wording.clauses.indexOf(clause); at >= 0; at--) {
    const { from, to, turn } = wording.clauses[at] as typeof clause;
    const own = stretch(from, Math.min(to, figure.from));
    if (turn !== clause.turn) break;
    if (hasCue(wording, own, "rise", "fall")) return directionIn(wording, own);
    if (!isEnd || wording.tokens[from]?.lower === "and") break;
  }
  // German and the languages of East Asia put the verb last.
  return clause.amounts === 1 && !hasCue(wording, stretch(figure.to, clause.to), "from", "than")
    ? directionIn(wording, stretch(figure.to, Math.min(clause.to, figure.to + 2)))
    : 0;
}

function isAfter({ statement, figure }: Claim, cue: "from" | "to" | "than"): boolean {
  const { wording }: Statement = statement;
  const skipped = figure.kind === "quantity" && figure.hedge ? 3 : 1;
  return hasCue(wording, { from: figure.from - skipped, to: figure.from }, cue);
}

/** For the start of a change, as in "from $5 to $6" or "$6, up from $5": the way to its end. */
function fromStatedStart(claim: Claim): number | undefined {
  const start = statedOperand(claim);
  if (!start || !(isAfter(claim, "from") || isAfter(claim, "than"))) return undefined;
  const { claims } = claim.statement;
  const at = claims.indexOf(claim);
  const isEnd = (other: Claim): boolean => {
    const operand = statedOperand(other);
    const fact = supportOf(other)?.fact;
    return (
      !!operand &&
      !!fact &&
      !fact.field.isChange &&
      areAddable(start, operand) &&
      !!operand.reading.unit === !!start.reading.unit
    );
  };
  const [before, after] = [claims.slice(0, at).filter(isEnd), claims.slice(at + 1).filter(isEnd)];
  const isSize = ({ statement, figure }: Claim): boolean =>
    hasCue(statement.wording, { from: figure.from - 2, to: figure.from }, "rise", "fall", "difference");
  const end =
    (after[0] && isAfter(after[0], "to") ? after[0] : undefined) ??
    before.findLast((other) => isAfter(other, "to") || (!isSize(other) && isAfter(claim, "from")));
  const operand = end && statedOperand(end);
  const isOtherSubject = operand?.facts[0]?.block !== start.facts[0]?.block && !isAfter(claim, "from");
  return operand && !isOtherSubject
    ? Math.sign(convert(sizeOf(operand), operand.reading.unit, start.reading.unit) - sizeOf(start))
    : 0;
}

/** For the size of a change or its end: the way that the evidence gives, by a sign, a word or an earlier value. */
function inEvidence(claim: Claim): number {
  const fact = supportOf(claim)?.fact;
  if (!fact || claim.figure.kind !== "quantity" || isAfter(claim, "from")) return 0;
  const { wording } = claim.statement;
  if (fact.prose) return fact.readings[0]?.unit ? fact.prose.direction : 0;
  const isSize =
    (hasCue(wording, { from: claim.figure.from - 4, to: claim.figure.to + 1 }, "rise", "fall") ||
      fact.field.isChange) &&
    !isAfter(claim, "to");
  if (
    isSize &&
    (fact.field.isChange ||
      (fact.field.isRatio && numberOf(fact) < 0) ||
      (fact.figure.kind === "quantity" && fact.figure.signed && fact.text.startsWith("+")))
  )
    return Math.sign(numberOf(fact));
  const earlier =
    isAfter(claim, "to") && fact.field.sense !== "previous"
      ? (earlierValueOf(fact) ?? statedBefore(claim, fact))
      : undefined;
  return earlier ? Math.sign(Math.abs(numberOf(fact)) - Math.abs(numberOf(earlier))) : 0;
}

function earlierValueOf(fact: Fact): Fact | undefined {
  const isAlike = (other: Fact): boolean => other.role === "value" && other !== fact && areAlike(other, fact);
  const earlier = fact.block.facts.filter((other) => isAlike(other) && other.field.sense === "previous");
  const isOfIt =
    earlier.length === 1 &&
    (fact.block.facts.filter(isAlike).length === 1 ||
      [...fact.field.terms].every((term) => earlier[0]?.field.terms.has(term)));
  return isOfIt ? earlier[0] : undefined;
}

// "To $5 in May, then rose to $4 in June" goes on from May.
function statedBefore(claim: Claim, { block, field }: Fact): Fact | undefined {
  const { claims, wording } = claim.statement;
  if (hasCue(wording, { from: claim.figure.to, to: wording.tokens.length }, "from", "than")) return undefined;
  const before = claims
    .slice(0, claims.indexOf(claim))
    .flatMap((other) => supportOf(other)?.fact ?? [])
    .findLast((fact) => fact.field === field);
  const isSameSubject = block.subjectColumns.every(
    (column) => block.evidence.fields[column] === before?.block.evidence.fields[column],
  );
  return before?.block.period && block.period && isSameSubject && before.block.period.to < block.period.from
    ? before
    : undefined;
}
