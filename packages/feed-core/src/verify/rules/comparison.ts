import { type Claim, type Operand, type Statement, supportOf } from "../claim.js";
import { type Fact, numberOf } from "../evidence/model.js";
import { fieldTermsIn } from "../reading/attachment.js";
import { clauseAround, findCue, hasCue, type Stretch } from "../reading/clauses.js";
import { isIn } from "../reading/mentions.js";
import type { Wording } from "../reading/wording.js";
import { areAlike, convert } from "../support/match.js";
import { factOperand, statedOperand } from "../support/operands.js";
import { areAddable, sizeOf } from "../support/operations.js";
import { targetOf, within } from "../support/tolerance.js";
import { covers } from "../support/values.js";
import { directionOf } from "./direction.js";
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
        "Groceries cost $425.47 more than dining [E001, E002].",
        "Groceries are $62.37 over budget [E001].",
        "Your LDL of 117 mg/dL is above the reference range [E003].",
      ],
      invalid: [
        "Dining cost $425.47 more than groceries [E001, E002].",
        "Groceries are $62.37 under budget [E001].",
        "Dining came to $386.90, more than the $812.37 for groceries [E001, E002].",
        "Your LDL of 117 mg/dL is within the reference range of 0 to 100 mg/dL [E003].",
      ],
    },
  ],

  checkStatement(statement) {
    const sizes = statement.claims.flatMap((claim) => differenceFault(claim) ?? []);
    return sizes.length > 0 ? sizes.slice(0, 1) : valuesFaults(statement).slice(0, 1);
  },
};

/** A comparative may stand this many tokens after its figure: "$5 a month more". */
const REACH = 4;

function signOf(wording: Wording, at: number): number {
  return wording.cues[at]?.includes("above") ? 1 : -1;
}

function excess(a: Operand, b: Operand): number {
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
