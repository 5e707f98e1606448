import { flatMap, sameDimension } from "@cip-feed/text";
import { type Claim, supportOf } from "../claim.js";
import { dateOf } from "../days.js";
import type { Block, Fact } from "../evidence/model.js";
import { isDescribedAs } from "../reading/attachment.js";
import { isTerm } from "../reading/calculations.js";
import { hasCue } from "../reading/clauses.js";
import {
  allWordsIn,
  closeness,
  descriptionOf,
  isCoincidence,
  isPassage,
  isSameRange,
  passagesNamedBy,
} from "../reading/passage-fit.js";
import { isValue, matches } from "../support/match.js";
import { targetOf, targetsOf } from "../support/tolerance.js";
import { factsIn } from "../support/values.js";
import { CUES, phraseTerms } from "../vocabulary.js";
import type { Rule } from "./rule.js";

/** The words of a passage with more figures than this belong to none of them. */
const MAX_FACTS = 32;
/** One word of a clause may be shared by chance, so it takes one more likeness. */
const LEAST_FIT = 3;
/** The passage that a statement is about is among the few that fit it best. */
const MAX_MEANT = 3;

export const passage: Rule = {
  name: "passage",
  objectsTo: "A figure of a text under the words that the text has for another figure.",
  examples: [
    {
      evidence: [{ text: "Standard shipping costs $4.99. Express shipping costs $12.99." }],
      valid: ["Express shipping costs $12.99, and standard $4.99 [E001].", "Shipping starts at $4.99 [E001]."],
      invalid: ["Express shipping costs $4.99 [E001]."],
    },
  ],

  checkSupport(claim, { fact }) {
    if (!fact || !(fact.prose || isPassage(fact.block)) || !isJudged(claim)) return undefined;
    if (isSameRange(claim, fact)) return undefined;
    const blocks = new Set([fact.block, ...(isPassage(fact.block) ? passagesNamedBy(claim.statement) : [])]);
    const expected = rivalsIn([...blocks], claim).find(
      (rival) =>
        (isPassage(fact.block) || rival.field === fact.field) &&
        isOtherThan(rival, fact) &&
        fitsBetter(claim, rival, fact),
    );
    return expected && { code: "wrong_subject", reason: "is said of something else in the evidence", expected };
  },

  checkUnsupported(claim) {
    const { statement, targets } = claim;
    if (!statement.grounds.index.hasPassages || !isJudged(claim) || isDescribedAs(claim, "sum", "mean", "than"))
      return undefined;
    const beside = flatMap(statement.claims, (other) => supportOf(other)?.fact?.block ?? []).filter(isPassage);
    // The figures of a report's tables are what an answer calculates with.
    const blocks = [...passagesNamedBy(statement).slice(0, MAX_MEANT), ...beside].filter(
      ({ provenance }) => !provenance.passage?.scale,
    );
    if (!targets[0]?.value || factsIn(blocks, claim).some((fact) => isSame(claim, fact) && !isCoincidence(claim, fact)))
      return undefined;
    const { own, loose, outer } = descriptionOf(claim);
    const said = [...new Set([...own, ...loose, ...outer])];
    const fitOf = (fact: Fact): number =>
      said.reduce((sum, term) => sum + closeness(fact, term), 0) +
      Number(isAlsoLimitOrRate(claim, fact)) +
      Number(beside.includes(fact.block) || (own.length > 0 && own.every((term) => closeness(fact, term) > 1)));
    const isWorkedOut = hasCue(
      statement.wording,
      { from: 0, to: claim.figure.from },
      "difference",
      "mean",
      "sum",
      "rise",
      "fall",
    );
    const [expected] = rivalsIn(blocks, claim)
      .filter(
        (rival) =>
          !(isWorkedOut && (rival.role === "value" || isInPair(rival))) &&
          !isStated(claim, rival) &&
          fitOf(rival) >= LEAST_FIT,
      )
      .sort((a, b) => fitOf(b) - fitOf(a));
    return expected && { code: "wrong_value", reason: "is not the value in the evidence", expected };
  },
};

function isJudged(claim: Claim): boolean {
  const { figure } = claim;
  return figure.kind === "quantity" && figure.form !== "ordinal" && !dateOf(figure) && !isTerm(claim);
}

/** The figures of some passages that are of a figure's kind and say something else. */
function rivalsIn(blocks: readonly Block[], claim: Claim): Fact[] {
  return blocks
    .flatMap(({ facts }) => (facts.length > MAX_FACTS ? [] : facts))
    .filter((fact) => {
      const { figure, field, role, prose } = fact;
      if (figure.kind !== "quantity" || dateOf(figure) || field.isFrame || field.key === "item") return false;
      const isOtherRate = claim.per !== undefined && figure.period !== undefined && figure.period !== claim.per;
      return (role === "value" || prose) && isOfKind(claim, fact) && (isOtherRate || !isSame(claim, fact));
    });
}

// A bare number is of the kind that its noun names, and a table's bare cells may be money.
function isOfKind(claim: Claim, fact: Fact): boolean {
  const { figure, targets, statement } = claim;
  const said = targets[0]?.unit;
  const known = fact.readings[0]?.unit;
  if (said && known) return sameDimension(said, known) && (said.factor === known.factor || said.dimension === "money");
  if (!said && known && figure.kind === "quantity" && figure.form === "words") return false;
  if (fact.role === "value") return (said ?? known ?? { dimension: "money" }).dimension === "money";
  if (said || known || figure.kind !== "quantity" || fact.figure.kind !== "quantity") return false;
  if (figure.period || fact.figure.period) return !!figure.period && !!fact.figure.period;
  if (figure.scale > 1 || fact.figure.scale > 1) return figure.scale > 1 && fact.figure.scale > 1;
  const noun = statement.wording.terms[figure.to];
  return isAlsoLimitOrRate(claim, fact) && noun !== undefined && closeness(fact, noun) > 0;
}

// "From $1,850 to $1,350" is there to be subtracted.
function isInPair({ figure }: Fact): boolean {
  return figure.kind === "quantity" && figure.partner !== undefined;
}

function isAlsoLimitOrRate({ figure, per }: Claim, { figure: known }: Fact): boolean {
  if (figure.kind !== "quantity" || known.kind !== "quantity") return false;
  const isBound = ({ limit, hedge }: typeof figure): boolean => !!limit || hedge === "over" || hedge === "under";
  return (isBound(figure) && isBound(known)) || (per !== undefined && known.period !== undefined);
}

/** The other end of a range is no rival, and nor is "over five years" for "64 months". */
function isOtherThan({ figure }: Fact, fact: Fact): boolean {
  if (figure === fact.figure || figure.kind !== "quantity" || figure.partner === fact.figure) return false;
  return (
    !figure.hedge ||
    !!figure.limit ||
    !targetsOf(figure).some((one) => fact.readings.some((reading) => isValue(one, reading)))
  );
}

/** Whether a figure is a fact's value. "Within 5 days" takes in 3 days, but says something else. */
function isSame({ figure, targets }: Claim, fact: Fact): boolean {
  const isLimit = figure.kind === "quantity" && figure.limit;
  return matches({ figure, targets: isLimit ? targets.map((one) => targetOf(one, undefined, false)) : targets }, fact);
}

function isStated({ statement, figure }: Claim, fact: Fact): boolean {
  return statement.claims.some((other) => other.figure !== figure && isOfKind(other, fact) && isSame(other, fact));
}

/** Whether the nearest words that tell two facts apart all point to the rival. */
function fitsBetter(claim: Claim, rival: Fact, fact: Fact): boolean {
  const { own, loose, outer } = descriptionOf(claim);
  const lead = (term: string): number => closeness(rival, term) - closeness(fact, term);
  if (![own, loose, outer].some((terms) => terms.some((term) => lead(term) > 0))) return false;
  const isInColumn =
    rival.role === "value" && rival.block.siblings === fact.block.siblings && rival.field === fact.field;
  const isBeside = rival.block === fact.block || isInColumn;
  if (!isBeside && fact.block.provenance.passage?.scale) return false;
  // A sentence's subject stands by its first figure, so a later one is told by its form.
  const isLater = rival.block === fact.block && rival.figure.from < fact.figure.from;
  if (isLater && isAlsoLimitOrRate(claim, fact) && !isAlsoLimitOrRate(claim, rival)) return false;
  const said = allWordsIn(claim.statement.wording);
  const onlyOfFact = said.filter((term) => lead(term) < 0);
  // A statement that gives both figures is wrong only if it has swapped them.
  const isSwap = isStated(claim, rival);
  if (isSwap && onlyOfFact.length === 0) return false;
  // Another passage may say the same in other words, so it must have all that the statement takes from this one.
  if (!isSwap && !isBeside && onlyOfFact.some((term) => closeness(rival, term) === 0)) return false;
  const layers = isSwap ? [own] : [[...own, ...loose], outer];
  const deciding = layers.find((terms) => terms.some((term) => lead(term) !== 0));
  if (!deciding?.every((term) => lead(term) >= 0)) return false;
  if (rival.role === "value" && rival.block !== fact.block) {
    // A row has many names, as "COGS" is one for "Cost of sales". The question names a row only if the answer names none.
    const hasOwnName = fact.block.provenance.passage?.scale && own.some((term) => closeness(rival, term) === 0);
    return namesRow(deciding, rival.block) && !(deciding === outer && hasOwnName);
  }
  // One word in common may be chance, unless the two stand side by side.
  return isBeside || new Set([...said, ...layers.flat()].filter((term) => closeness(rival, term) > 0)).size > 1;
}

/** Whether the words have all of a row's label, up to its first comma or bracket. */
function namesRow(words: readonly string[], { evidence }: Block): boolean {
  const [name = ""] = (evidence.fields.item ?? "").split(/[,(]/);
  const terms = phraseTerms(name).filter((term) => !CUES().next?.get(term)?.values?.includes("link"));
  return terms.length > 0 && terms.every((term) => words.includes(term));
}
