import type { Cue } from "@cip-feed/text";
import type { Claim } from "../claim.js";
import { dateOf } from "../days.js";
import {
  type Block,
  type Fact,
  type Field,
  isAggregate,
  numberOf,
  placeOf,
  type Sense,
  valueIn,
} from "../evidence/model.js";
import { narrativeOf } from "../evidence/narrative.js";
import {
  contextOf,
  fieldTermsIn,
  fieldWordsOf,
  isBare,
  isDescribedAs,
  mayBeDescribedAs,
  namesField,
  periodsOf,
} from "../reading/attachment.js";
import { findCue, hasCue } from "../reading/clauses.js";
import { agrees, areAlike, isComparable, matches } from "../support/match.js";
import { targetsOf } from "../support/tolerance.js";
import { MAX_CANDIDATES } from "../support/values.js";
import { isTimeWord } from "../vocabulary.js";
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
  ],

  checkSupport(claim, { fact }) {
    if (fact?.role !== "value" || claim.figure.kind === "identifier" || fact.field.weekdays) return undefined;
    const rivals = [...fact.block.facts, ...inOtherTotals(claim, fact)].filter(
      (other) =>
        other.role === "value" &&
        other.field !== fact.field &&
        isComparable(claim, other) &&
        (!isYear(other) || isYear(fact)),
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

/** A field that the words around the figure name, where nothing names the figure's own. */
function namedRival(claim: Claim, fact: Fact, rivals: readonly Fact[]): Fact | undefined {
  const { field: own, block } = fact;
  const { statement, figure, clause } = claim;
  const { wording } = statement;

  // A count is of whatever noun follows it, and a difference is told in the words of its two sides.
  if (
    own.isChange ||
    (own.isCount && own.terms.size === 0) ||
    hasCue(wording, { from: figure.to, to: figure.to + 2 }, "above", "below")
  )
    return undefined;
  // The "32" of "5th of 32" is not of the field that is named before it.
  if (
    wording.tokens[figure.from - 1]?.lower === "of" &&
    wording.figures.some(({ kind, to }) => kind === "quantity" && to === figure.from - 1)
  )
    return undefined;
  const { tied, near, nouns } = fieldWordsOf(claim);
  const loose = wording.clauses.flatMap((one) => (one.amounts === 0 ? fieldTermsIn(wording, one) : []));
  const isUnnamed = !block.facts.some(({ field: any }) =>
    [...any.terms].some((term) => near.has(term) || loose.includes(term)),
  );
  const outer = isUnnamed ? outerTermsOf(claim, block) : [];
  const dimension = claim.targets[0]?.unit?.dimension;
  const sharesClause = statement.claims.some(
    (other) =>
      other !== claim &&
      other.clause === clause &&
      other.figure.kind === "quantity" &&
      !dateOf(other.figure) &&
      (!dimension || other.targets[0]?.unit?.dimension !== "duration"),
  );
  const said = new Set(sharesClause ? tied : [...tied, ...topicTermsOf(claim), ...outer]);
  const named = rivals.filter((rival) => {
    const other = rival.field;
    const isOthers = (term: string): boolean => other.terms.has(term) && !own.terms.has(term) && !block.terms.has(term);
    const isOwn = (term: string): boolean => own.terms.has(term) && !other.terms.has(term);
    // The noun after a count outweighs the other words of its clause.
    if (
      nouns.slice(0, 2).some(isOthers) &&
      namesField(new Set([...nouns, ...own.terms]), other) &&
      !claim.targets[0]?.unit
    )
      return !nouns.some(isOwn);
    if (
      !(areAlike(rival, fact) || (!claim.targets[0]?.unit && own.key === "share")) ||
      (own.names.length === 0 && ![...tied].some(isOthers)) ||
      [...near, ...loose, ...outer].some(isOwn)
    )
      return false;
    const isRateOfOther =
      claim.per !== undefined &&
      other.per === claim.per &&
      own.per === undefined &&
      own.sense === undefined &&
      !namesField(near, own);
    return (
      isRateOfOther ||
      ([...said].some(isOthers) &&
        (namesField(new Set([...near, ...outer, ...sharedTermsOf(other, block)]), other) ||
          ([...tied].some(isOthers) &&
            !other.sense &&
            other.names.length === 1 &&
            own.terms.size > 0 &&
            [...own.terms].every((term) => !near.has(term)))))
    );
  });
  return (
    named.find(({ field: other }) => !other.sense || other.sense === "total") ??
    named.find(({ field: other }) => other.sense !== "previous" || own.sense !== undefined || namesField(tied, other))
  );
}

/** The terms of a figure's clause, up to a word that turns to something else: "$5 for software" but not "$5 of the budget". */
function topicTermsOf({ statement: { wording }, clause, figure }: Claim): string[] {
  const turns: Cue[] = ["than", "except", "above", "below", "within", "negation"];
  const end = findCue(wording, { from: figure.to, to: clause.to }, ...turns);
  const isPart = wording.tokens[figure.to]?.lower === "of" && wording.terms[figure.to + 1] === undefined;
  const start = hasCue(wording, { from: clause.from, to: figure.from }, ...turns) ? figure.from : clause.from;
  return fieldTermsIn(wording, { from: start, to: isPart ? figure.to : end < 0 ? clause.to : end });
}

/** The terms of the lead-in, or of the question for the answer's first figure, if they name just one field. */
function outerTermsOf(claim: Claim, block: Block): string[] {
  const { above, isOpening, grounds, wording } = claim.statement;
  const isOnly = wording.clauses.reduce((sum, { amounts }) => sum + amounts, 0) === 1;
  const text = above[0] ?? (isOpening ? grounds.question : undefined);
  return text && isOnly && isBare(claim, block) ? fieldTermsIn(text, { from: 0, to: text.tokens.length }) : [];
}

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
  const own = (narrativeOf(statement.grounds.doc).blocks[0]?.facts ?? []).flatMap(
    ({ figure }) => dateOf(figure)?.readings ?? [],
  );
  return contextOf(statement).some(({ periods, figures }) =>
    periods.some((period) => {
      const said = figures.flatMap((figure) => (figure.from === period.from ? (dateOf(figure)?.readings ?? []) : []));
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
  return heads.flatMap(({ facts }) =>
    facts.filter(({ field: other }) => other.sense === own.sense && other.key !== own.key),
  );
}

// Where a block has `autumn_mark` and `spring_mark`, "autumn" is enough to name one.
function sharedTermsOf(own: Field, { facts }: Block): string[] {
  return [...own.terms].filter((term) => facts.some(({ field: other }) => other !== own && other.terms.has(term)));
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
