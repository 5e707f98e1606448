import { type Cue, flatMap } from "@cip-feed/text";
import type { Claim } from "../claim.js";
import { dateOf } from "../days.js";
import type { Block, Fact, Field } from "../evidence/model.js";
import { fieldTermsIn, fieldWordsOf, isBare, namesField } from "../reading/attachment.js";
import { findCue, hasCue } from "../reading/clauses.js";
import { areAlike } from "../support/match.js";
import { someTerm } from "../vocabulary.js";

/** A field that the words around the figure name, where nothing names the figure's own. */
export function namedRival(claim: Claim, fact: Fact, rivals: readonly Fact[]): Fact | undefined {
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
  const loose = flatMap(wording.clauses, (one) => (one.amounts === 0 ? fieldTermsIn(wording, one) : []));
  const isUnnamed = !block.facts.some(({ field: any }) =>
    someTerm(any.terms, (term) => near.has(term) || loose.includes(term)),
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
  const around = [...near, ...loose, ...outer];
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
      (own.names.length === 0 && !someTerm(tied, isOthers)) ||
      around.some(isOwn)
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
      (someTerm(said, isOthers) &&
        (namesField(new Set([...near, ...outer, ...sharedTermsOf(other, block)]), other) ||
          (someTerm(tied, isOthers) &&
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

// Where a block has `autumn_mark` and `spring_mark`, "autumn" is enough to name one.
function sharedTermsOf(own: Field, { facts }: Block): string[] {
  return [...own.terms].filter((term) => facts.some(({ field: other }) => other !== own && other.terms.has(term)));
}
