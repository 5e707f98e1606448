import type { Reading } from "@cip-feed/text";
import { flatMap } from "@cip-feed/text";
import { directionOf } from "../bind/direction-words.js";
import { fitOf } from "../bind/fit.js";
import { namingOf } from "../bind/identity.js";
import { objectionTo } from "../bind/objection.js";
import { scheduleVerdict } from "../bind/schedule.js";
import { slotOf } from "../bind/slot.js";
import { type Check, type Derivation, placeOfFact, type Verdict } from "../context/check.js";
import { holds } from "../context/mentions.js";
import { subjectsOf } from "../context/surroundings.js";
import { countedBy } from "../derive/counts.js";
import { derive, type Explanation } from "../derive/derive.js";
import type { Fact } from "../facts/fact.js";
import { areAlike, dateOf, matches } from "../match/match.js";
import { beliefIn } from "./belief.js";
import { isScale, uncertain } from "./leniency.js";
import { isGiven } from "./question.js";
import { unsupportedVerdict } from "./shortfall.js";
import { isCalculated, isPinned, isSuspect, type Signs, signsInScope, signsOf } from "./signs.js";
import { streakProblem } from "./streak.js";
import { supportAnywhere, supportInScope } from "./support.js";
import { weekdayVerdict } from "./weekdays.js";

/** A figure of the question counts as worked out only by arithmetic as plain as this. */
const PLAIN_COST = 1;

/** The verdict on a figure that the evidence states outright. The others wait until these are known. */
export function judgeDirectly(check: Check): Verdict | undefined {
  if (check.figure.kind === "weekdays") return undefined;
  const scheduled = scheduleVerdict(check) ?? streakProblem(check) ?? listSize(check);
  if (scheduled) return scheduled;
  const isCited = check.setting.sentence.ids.size > 0;
  const { facts } = isCited ? supportInScope(check) : supportAnywhere(check);
  return facts[0] && (isCited || isAnchored(check, facts[0])) ? { kind: "supported", facts } : undefined;
}

// An uncited round figure that matches a fact of which nothing is named may well be arithmetic.
function isAnchored(check: Check, { block, field }: Fact): boolean {
  const { figure, setting } = check;
  if (figure.kind !== "quantity" || subjectsOf(check).some((mention) => holds(mention, block))) return true;
  if (isGiven(check, undefined)) return false;
  return (
    !figure.hedge && (figure.form === "digits" || setting.passage.terms.some((term) => term && field.terms.has(term)))
  );
}

/** The verdict on a figure that is not plainly in its evidence. `neighbours` are the figures around it. */
export function judgeIndirectly(check: Check, neighbours: readonly Check[]): Verdict {
  if (check.figure.kind === "weekdays") return weekdayVerdict(check, check.figure);
  if (isScale(check) || isPronoun(check)) return { kind: "unchecked" };
  const explanation = check.figure.kind === "identifier" ? undefined : derive(check, neighbours);
  if (explanation && isSelfEvident(check, explanation)) return derivedBy(explanation.derivation);
  const signs = signsOf(check);
  const belief = explanation && beliefIn(check, explanation, signs);
  const isAsked = isGiven(check, signs.expected);
  if (explanation && belief === "believed" && (!isAsked || explanation.derivation.cost <= PLAIN_COST))
    return derivedBy(explanation.derivation);
  const cited = signs.elsewhere.filter(({ block }) => check.setting.grounds.cited.has(block.evidence.id));
  if (cited.length > 0 && !isOverruledBy(check, signs.expected, cited)) return { kind: "supported", facts: cited };
  if (isAsked) return { kind: "given" };
  return (
    counted(check, signs, neighbours) ??
    wrongBound(check, neighbours) ??
    foundElsewhere(check, signs) ??
    objected(check, signs) ??
    asExpected(check, signs) ??
    (explanation && belief === "doubted"
      ? uncertain(`may be ${explanation.derivation.formula}, but that may be chance`)
      : unsupportedVerdict(check, signs))
  );
}

// Only a misplaced number outweighs a step that costs nothing on figures that the answer states, so the rest of the
// document is not searched for signs.
function isSelfEvident(check: Check, explanation: Explanation): boolean {
  const { cost, operands } = explanation.derivation;
  const isShown = cost === 0 && operands.every((operand) => operand.check);
  return (
    isShown && check.setting.sentence.ids.size > 0 && beliefIn(check, explanation, signsInScope(check)) === "believed"
  );
}

function derivedBy(derivation: Derivation): Verdict {
  return { kind: "derived", derivation, facts: [...new Set(flatMap(derivation.operands, ({ facts }) => facts))] };
}

// Something would always explain the "one" of "one of them", be it a number over itself.
function isPronoun(check: Check): boolean {
  const {
    figure,
    targets: [target],
    nouns,
  } = check;
  const isBareOne = figure.kind === "quantity" && figure.form === "words" && target?.value === 1 && !target.unit;
  return isBareOne && nouns.length === 0 && !directionOf(check);
}

function counted(check: Check, { objection, expected }: Signs, neighbours: readonly Check[]): Verdict | undefined {
  const [target] = check.targets;
  const isOfField =
    (check.nouns.length > 0 && (objection || slotOf(check) || (expected && check.nouns.includes(expected.field)))) ||
    (expected?.field.isCount && isSuspect(check, expected));
  const what = isOfField ? undefined : countedBy(check, neighbours);
  return what && target ? countOf(target, what) : undefined;
}

// "More than 7%" of 84 in 1,248 is the right figure on the wrong side.
function wrongBound(check: Check, neighbours: readonly Check[]): Verdict | undefined {
  const { figure } = check;
  if (figure.kind !== "quantity" || (figure.hedge !== "over" && figure.hedge !== "under") || figure.form !== "digits")
    return undefined;
  const found = derive(
    { ...check, figure: { ...figure, hedge: figure.hedge === "over" ? "justUnder" : "justOver" } },
    neighbours,
  );
  if (!found || found.derivation.cost > 0.5 || found.chance > 0.05) return undefined;
  return { kind: "problem", code: "wrong_direction", reason: `is on the wrong side of ${found.derivation.formula}` };
}

// The figure is in a block that the answer does not cite.
function foundElsewhere(check: Check, { elsewhere: facts, expected }: Signs): Verdict | undefined {
  const [fact] = facts;
  if (!fact) return undefined;
  const { sentence, grounds } = check.setting;
  const isInScope = expected !== undefined && sentence.ids.has(expected.block.evidence.id);
  const isOverruled = isInScope && isSuspect(check, expected);
  // A neighbour's citation is meant for this figure too if its block has one of the kind, which goes unsaid.
  const isCitedToOther =
    sentence.firm || (isInScope && expected.isValue && areAlike(expected, fact) && !isNamed(check, fact));
  if (isBackground(check, fact) ? !isOverruled : !isCitedToOther) return { kind: "supported", facts };
  if (grounds.cited.has(fact.block.evidence.id))
    return { kind: "problem", code: "wrong_subject", reason: `is the value of ${placeOfFact(fact)}`, expected };
  const reason = `is not in the cited evidence, but in ${placeOfFact(fact)}`;
  return { kind: "problem", code: "wrong_citation", reason, facts, expected: isOverruled ? expected : undefined };
}

/** Whether a figure is the month, year or name of what is being talked about, and no claim of its own. */
export function isBackground({ figure, setting }: Check, fact: Fact): boolean {
  const date = dateOf(figure);
  if (date && fact.figure.kind !== "time") return date.readings.every(({ day }) => day === undefined);
  if (figure.kind === "identifier") return true;
  return !fact.isValue && setting.passage.mentions.some(({ from, to }) => from <= figure.from && figure.to <= to);
}

// A value that looked like chance is none where it is the very one that the statement points to.
function asExpected(check: Check, { expected }: Signs): Verdict | undefined {
  const isIt =
    expected && matches(check.figure, check.targets, expected) && namingOf(check, expected.block) === "named";
  return isIt && !objectionTo(check, expected) ? { kind: "supported", facts: [expected] } : undefined;
}

// A count in words that happens to be some other field's value is no claim about that field.
function objected(check: Check, { objection, expected }: Signs): Verdict | undefined {
  const { figure, nouns } = check;
  if (
    !objection ||
    (figure.kind === "quantity" &&
      figure.form !== "digits" &&
      nouns.length === 0 &&
      !objection.expected.readings[0]?.unit)
  )
    return undefined;
  return expected && fitOf(check, expected) > fitOf(check, objection.expected) + 1
    ? { ...objection, expected }
    : objection;
}

function isNamed(check: Check, { block }: Fact): boolean {
  return subjectsOf(check).some((mention) => holds(mention, block));
}

// Another statement's block has the figure, but this one's own block has the very field that it names.
function isOverruledBy(check: Check, expected: Fact | undefined, facts: readonly Fact[]): boolean {
  const { sentence } = check.setting;
  if (
    !expected ||
    sentence.marks.length === 0 ||
    !sentence.ids.has(expected.block.evidence.id) ||
    check.figure.kind !== "quantity"
  )
    return false;
  return (
    isPinned(check, expected) &&
    !isCalculated(check) &&
    !facts.some((fact) => isNamed(check, fact) || isBackground(check, fact))
  );
}

// The 3 of "your top 3 categories:" is the answer's own count, whatever else has a 3.
function listSize(check: Check): Verdict | undefined {
  const {
    figure,
    targets: [target],
    setting: { passage, sentence },
  } = check;
  if (figure.kind !== "quantity" || !target || target.unit || sentence.items < 2) return undefined;
  if (target.value === sentence.items && check.nouns.length === 0) return countOf(target, "the items listed");
  const isTop = passage.tokens[figure.from - 1]?.lower === "top" && target.value !== sentence.items;
  return isTop ? uncertain(`introduces a list of ${sentence.items}`) : undefined;
}

function countOf(reading: Reading, what: string): Verdict {
  return {
    kind: "derived",
    facts: [],
    derivation: { operation: "count", formula: `count of ${what}`, operands: [], reading, cost: 0 },
  };
}
