import { type Claim, type Operand, type Statement, supportOf } from "../claim.js";
import { type Fact, numberOf } from "../evidence/model.js";
import { fieldTermsIn } from "../reading/attachment.js";
import { clauseAround, findCue, hasCue, type Stretch } from "../reading/clauses.js";
import { isIn } from "../reading/mentions.js";
import type { Wording } from "../reading/wording.js";
import { convert } from "../support/match.js";
import { sizeOf } from "../support/operations.js";
import { covers } from "../support/values.js";
import { directionOf } from "./direction.js";
import type { Fault, Rule } from "./rule.js";

export const difference: Rule = {
  name: "difference",
  objectsTo: 'A difference that is the wrong way round: "$5 more" for $5 less.',
  examples: [
    {
      evidence: [
        { category: "Groceries", spent_usd: "812.37", budget_usd: "750" },
        { category: "Dining", spent_usd: "386.90" },
      ],
      valid: ["Groceries cost $425.47 more than dining [E001, E002].", "Groceries are $62.37 over budget [E001]."],
      invalid: [
        "Dining cost $425.47 more than groceries [E001, E002].",
        "Groceries are $62.37 under budget [E001].",
        "You have $62.37 left for groceries [E001].",
      ],
    },
  ],

  checkStatement: ({ claims }) => claims.flatMap((claim) => differenceFault(claim) ?? []).slice(0, 1),
};

/** A comparative may stand this many tokens after its figure: "$5 a month more". */
export const REACH = 4;

export function signOf(wording: Wording, at: number): number {
  return wording.cues[at]?.includes("above") ? 1 : -1;
}

export function excess(a: Operand, b: Operand): number {
  return Math.sign(sizeOf(a) - convert(sizeOf(b), b.reading.unit, a.reading.unit));
}

/** A difference or a change that is called more where it is less. */
function differenceFault(claim: Claim): Fault | undefined {
  const { fact, operation, operands: [a, b] = [] } = supportOf(claim) ?? {};
  const { statement, figure, clause, targets } = claim;
  const { wording } = statement;
  const isMultiple = operation === "share" && targets[0]?.unit?.dimension === "multiple";
  const word = comparativeAfter(claim);
  // A change that the evidence has worked out is from the period before to its block's.
  if (fact?.field.isChange && fact.block.isDated && word >= 0) {
    const isOwnPeriodAfter = wording.periods.some(
      (one) => one.from > word && one.role === "baseline" && covers(one, fact.block.period),
    );
    const isWrong =
      Math.sign(numberOf(fact)) === (isOwnPeriodAfter ? 1 : -1) * signOf(wording, word) &&
      wording.periods.some(({ role }) => role === "baseline");
    return isWrong
      ? { at: claim, code: "wrong_direction", reason: "is the wrong way round", expected: fact }
      : undefined;
  }
  if (
    !a ||
    !b ||
    a.facts[0]?.figure.kind === "date" ||
    (operation !== "difference" && operation !== "change" && !isMultiple) ||
    hasCue(wording, clause, "negation")
  )
    return undefined;
  const signed = figure.kind === "quantity" && figure.signed ? Math.sign(targets[0]?.value ?? 0) : 0;
  const said = isMultiple
    ? Math.sign((targets[0]?.value ?? 1) - 1)
    : word >= 0
      ? signOf(wording, word)
      : signed || directionOf(claim) || (isSpare(claim, a, b) ? -1 : 0);
  // Of two lines of a statement, the minus only says which was taken from which.
  if (said === 0 || (signed && word < 0 && a.facts[0]?.block.provenance.passage && !byTime(a, b))) return undefined;
  const topic =
    word >= 0 || isMultiple
      ? (byWords(claim, a, b, word) ?? byTime(a, b))
      : (byTime(a, b) ?? byWords(claim, a, b, word));
  if (!topic || excess(topic, topic === a ? b : a) !== -said) return undefined;
  const reason = `is the wrong way round: ${topic.text} is ${said > 0 ? "less" : "more"} than ${(topic === a ? b : a).text}`;
  return { at: claim, code: "wrong_direction", reason, expected: topic.facts[0] };
}

/** Of two values, the later one, or the one that is measured against a target. */
function byTime(a: Operand, b: Operand): Operand | undefined {
  const isBaseline = ({ facts }: Operand): boolean =>
    facts.length === 1 && (facts[0]?.field.sense === "previous" || facts[0]?.field.sense === "target");
  if (isBaseline(a) !== isBaseline(b)) return isBaseline(a) ? b : a;
  const [first, second] = [a, b].map(
    ({ facts: [fact] }) => fact?.block.period?.to ?? Number(/(?:19|20)\d\d/.exec(fact?.field.key ?? "")?.[0]),
  );
  return first && second && first !== second ? (first > second ? a : b) : undefined;
}

/** Of two values, the one that the statement is about, and not the one that it compares that with. */
function byWords(
  { statement, figure, clause, targets }: Claim,
  a: Operand,
  b: Operand,
  word: number,
): Operand | undefined {
  const { wording } = statement;
  const pointed = (stretch: Stretch, byName = true): Operand | undefined => {
    const [toA, toB] = [points(statement, stretch, a, b, byName), points(statement, stretch, b, a, byName)];
    return toA === toB ? undefined : toA ? a : b;
  };
  const other = (operand: Operand | undefined): Operand | undefined => operand && (operand === a ? b : a);
  const last = word < 0 ? clause : clauseAround(wording, word);
  const next = wording.clauses[wording.clauses.indexOf(last) + 1];
  const than = findCue(wording, { from: figure.to, to: last.to + 1 }, "than", "from");
  const isMultiple = targets[0]?.unit?.dimension === "multiple";
  const [, second = -1] = wording.tokens.flatMap(({ lower }, at) => (lower === "as" && at > figure.from ? at : []));
  const split = than >= 0 || !isMultiple ? than : second;
  // "Twice as high" does not say what it is compared with.
  if (isMultiple && split < 0) return undefined;
  const colon = wording.tokens.findIndex(({ text }, at) => text === ":" && at >= figure.to && at < last.to);
  const end = split >= last.to ? (next?.to ?? last.to) : colon > split ? colon : last.to;
  const after = { from: split >= 0 ? split : figure.to, to: end };
  // Without "than", a name after the comparative is the topic ("$5 less in June") and a field the baseline ("over budget").
  const baseline = pointed(after, split >= 0);
  const isCompared = ({ claim }: Operand): boolean =>
    !!claim && hasCue(claim.statement.wording, { from: claim.clause.from, to: claim.figure.from }, "than", "from");
  const antecedent =
    wording.tokens[clause.from]?.lower === "which"
      ? [a, b].find(({ claim }) => claim?.statement === statement && claim.clause.to >= clause.from - 1)
      : undefined;
  return (
    other(baseline) ??
    pointed({ from: clause.from, to: split >= 0 ? split : end }) ??
    (isCompared(a) === isCompared(b) ? undefined : isCompared(a) ? b : a) ??
    antecedent
  );
}

/** Whether a stretch of a statement has an operand's figure, or a word for it that does not fit the other. */
function points(
  { wording, claims }: Statement,
  { from, to }: Stretch,
  operand: Operand,
  other: Operand,
  byName: boolean,
): boolean {
  const isInside = (item: Stretch): boolean => item.from >= from && item.to <= to;
  const isOnlyOf = (test: (fact: Fact) => boolean): boolean => operand.facts.some(test) && !other.facts.some(test);
  const stated = (fact: Fact): boolean =>
    claims.some((claim) => isInside(claim.figure) && supportOf(claim)?.fact === fact);
  if (
    isOnlyOf(stated) ||
    fieldTermsIn(wording, { from, to }).some((term) => isOnlyOf(({ field }) => field.terms.has(term)))
  )
    return true;
  if (!byName) return false;
  return (
    wording.mentions.some((mention) => isInside(mention) && isOnlyOf(({ block }) => isIn(mention, block))) ||
    wording.periods.some((period) => isInside(period) && isOnlyOf(({ block }) => covers(period, block.period)))
  );
}

/** The "more" of "$5 a month more" or "$5 (about 6%) more". */
function comparativeAfter({ statement: { wording }, figure, clause }: Claim): number {
  const { tokens } = wording;
  let from = figure.to;
  if (tokens[from]?.text === "(") from = tokens.findIndex(({ text }, at) => at > from && text === ")");
  if (from < 0) return -1;
  const own = tokens[from]?.text === ")" ? clauseAround(wording, from) : clause;
  const word = findCue(wording, { from, to: Math.min(own.to, from + REACH) }, "above", "below");
  return wording.figures.some((other) => other.kind === "quantity" && other.from >= from && other.from < word)
    ? -1
    : word;
}

// "$60 left" says that the spending is below its budget.
function isSpare({ statement, figure, targets }: Claim, a: Operand, b: Operand): boolean {
  const isOfBudget =
    [a, b].some(({ facts }) => facts[0]?.field.sense === "target") &&
    [a, b].some(({ facts }) => facts[0]?.field.terms.has("spend"));
  return (
    isOfBudget &&
    targets[0]?.unit?.dimension === "money" &&
    hasCue(statement.wording, { from: figure.to, to: figure.to + 2 }, "spare")
  );
}
