import { slotOf } from "../bind/slot.js";
import type { Check, Derivation, Operand } from "../context/check.js";
import { holds } from "../context/mentions.js";
import { factsOf, subjectsOf } from "../context/surroundings.js";
import { type Explanation, hasElaborateSibling } from "../derive/derive.js";
import type { Fact } from "../facts/fact.js";
import { areAlike, matches } from "../match/match.js";
import { isCalculated, isNearly, isPinned, type Signs } from "./signs.js";

/** A derivation meets a standard if, for one of its rungs, it costs no more and is no more likely to be chance. */
type Rungs = readonly (readonly [cost: number, chance: number])[];

const ANY = Number.POSITIVE_INFINITY;

/** The more a figure looks like a slip, the plainer the arithmetic that must explain it. */
const STANDARDS = {
  /** Its own evidence has the number for something else, or at another size. */
  misplaced: { believed: [], doubted: [] },
  misplacedButAnnounced: { believed: [[1.5, ANY]], doubted: [] },
  /** It is nearly the value whose place it stands in, or is another subject's. */
  slip: { believed: [[0.5, ANY]], doubted: [] },
  slipButAnnounced: {
    believed: [
      [1, ANY],
      [2, 0.08],
    ],
    doubted: [],
  },
  /** It is in some other block, or is near a value that goes unsaid. */
  near: {
    believed: [
      [1, ANY],
      [2, 0.08],
      [4.5, 0.02],
    ],
    doubted: [],
  },
  /** It stands where the one value of its kind should. */
  displacing: {
    believed: [
      [1, ANY],
      [2, 0.25],
      [3.5, 0.005],
    ],
    doubted: [],
  },
  /** It stands where one of several values might. */
  pinned: {
    believed: [
      [1, ANY],
      [2, 0.25],
      [4.5, 0.02],
    ],
    doubted: [[3.5, 0.16]],
  },
  /** It has no unit, and among many small numbers some two give any other. */
  bare: {
    believed: [
      [0, ANY],
      [2, 0.15],
      [ANY, 0.04],
    ],
    doubted: [[2, 0.3]],
  },
  bareButAnnounced: {
    believed: [
      [1.5, ANY],
      [2, 0.5],
      [ANY, 0.08],
    ],
    doubted: [[3, 0.5]],
  },
  /** Nothing marks it as a result, so it is more likely made up than worked out at length. */
  lone: {
    believed: [
      [1, ANY],
      [2, 0.5],
      [3, 0.08],
      [ANY, 0.01],
    ],
    doubted: [],
  },
  /** The answer shows all that it was worked out from, or works out others like it. */
  shown: {
    believed: [
      [2, ANY],
      [ANY, 0.08],
    ],
    doubted: [
      [3.5, 1],
      [ANY, 0.25],
    ],
  },
  elaborate: {
    believed: [
      [2, ANY],
      [ANY, 0.08],
    ],
    doubted: [[ANY, ANY]],
  },
  ordinary: {
    believed: [
      [1.5, ANY],
      [2, 1],
      [3.5, 0.08],
      [ANY, 0.04],
    ],
    doubted: [
      [3, 1],
      [4.5, 0.15],
    ],
  },
} as const satisfies Record<string, { believed: Rungs; doubted: Rungs }>;

/** Weighs a derivation against chance. A search that explains any number would catch nothing. */
export function beliefIn(
  check: Check,
  { derivation, chance }: Explanation,
  signs: Signs,
): "believed" | "doubted" | "rejected" {
  if (isUnsound(check, derivation, signs)) return "rejected";
  const plain = standardWithoutSigns(check, derivation);
  const names = [standardForSigns(check, signs) ?? plain, ...(plain.startsWith("bare") ? [plain] : [])];
  const meets = (rungs: Rungs): boolean => rungs.some(([cost, most]) => derivation.cost <= cost && chance <= most);
  const standards = names.map((name) => STANDARDS[name]);
  if (standards.every(({ believed }) => meets(believed))) return "believed";
  return standards.every(({ believed, doubted }) => meets(believed) || meets(doubted)) ? "doubted" : "rejected";
}

function standardForSigns(
  check: Check,
  { expected, isMisplaced, isElsewhere, isAnothers, otherUnit }: Signs,
): keyof typeof STANDARDS | undefined {
  const isAnnounced = isCalculated(check);
  if (isMisplaced) return isAnnounced && !otherUnit ? "misplacedButAnnounced" : "misplaced";
  if (expected && (isAnothers || isSlipFor(check, expected))) return isAnnounced ? "slipButAnnounced" : "slip";
  if (isElsewhere || isNearly(check, expected)) return "near";
  if (!expected || isAnnounced || !isPinned(check, expected)) return undefined;
  const isChoice = (other: Fact): boolean =>
    other !== expected &&
    other.isValue &&
    !other.field.isChange &&
    other.field.qualifiers.length === 0 &&
    areAlike(other, expected);
  return factsOf([expected.block]).some(isChoice) ? "pinned" : "displacing";
}

function standardWithoutSigns(check: Check, { operands }: Derivation): keyof typeof STANDARDS {
  const { passage, checks } = check.setting;
  const isAnnounced = isCalculated(check);
  if (!check.targets[0]?.unit && operands.length > 1) return isAnnounced ? "bareButAnnounced" : "bare";
  if (hasElaborateSibling(check)) return "elaborate";
  if (operands.every(({ check: stated, facts }) => stated || facts.length === 0)) return "shown";
  const hasCompany = checks.some(
    ({ figure, verdict }) =>
      figure !== check.figure && figure.kind === "quantity" && verdict && verdict.kind !== "problem",
  );
  return isAnnounced || hasCompany || passage.allCues.has("product") ? "ordinary" : "lone";
}

// The figure has the form of a cited value that goes unsaid, or nearly its size.
function isSlipFor(check: Check, fact: Fact): boolean {
  const { sentence, scope } = check.setting;
  const step = check.targets[0]?.step ?? 1;
  const isSameForm =
    step < 1 && fact.readings[0]?.step === step && sentence.line.kind !== "paragraph" && !isCalculated(check);
  const isShare =
    check.targets[0]?.unit?.dimension === "ratio" &&
    fact.readings[0]?.unit?.dimension === "ratio" &&
    !fact.field.isChange;
  if (
    isShare &&
    sentence.line.kind === "item" &&
    scope.length <= 3 &&
    scope.includes(fact.block) &&
    !isCalculated(check) &&
    check.figure.kind === "quantity" &&
    !check.figure.signed &&
    fact.block.evidence.type === "calc"
  )
    return true;
  if (scope.length === 1 && scope[0] === fact.block && (isSameForm || isNearly(check, fact, 0.02))) return true;
  return isNearly(check, fact) && isPinned(check, fact);
}

// Data is full of identities, so a value that is there can nearly always be worked out from its neighbours too.
function isUnsound(check: Check, derivation: Derivation, { isMisplaced, isElsewhere }: Signs): boolean {
  const { sentence, grounds } = check.setting;
  const { operands } = derivation;
  const usesItself = operands.some(({ facts }) => facts.some((fact) => matches(check.figure, check.targets, fact)));
  const usesUncited = operands.some(
    ({ facts, check: stated }) => !stated && facts.some(({ block }) => !grounds.cited.has(block.evidence.id)),
  );
  return (
    (isMisplaced && usesItself) || (isElsewhere && sentence.firm && usesUncited) || !isOfCountedField(check, derivation)
  );
}

// A total or difference of "tickets" is one of tickets. They also come of a rate, but then the statement gives one.
function isOfCountedField(check: Check, { operation, operands }: Derivation): boolean {
  const { nouns, targets } = check;
  if (nouns.length === 0 || targets[0]?.unit) return true;
  const isCounted = ({ field }: Fact): boolean =>
    nouns.some(
      (noun) =>
        noun === field ||
        (field.key.includes(noun.key) &&
          !field.terms.has("total") &&
          !field.qualifiers.some((sense) => sense === "mean" || sense === "high" || sense === "low")),
    );
  if (/^(?:sum|difference|mean|same)$/.test(operation)) {
    const isInvited = ({ block }: Fact): boolean =>
      !slotOf(check) ||
      check.setting.grounds.cited.has(block.evidence.id) ||
      subjectsOf(check).some((mention) => mention.strong && holds(mention, block));
    const mayBeCounted = (fact: Fact): boolean => (isCounted(fact) || fact.block.facts.length < 12) && isInvited(fact);
    return (
      operands.some(({ facts }) => facts.some(isCounted)) &&
      operands.every(({ facts }) => facts.length === 0 || facts.some(mayBeCounted))
    );
  }
  const isGiven = ({ check: stated, facts }: Operand): boolean =>
    stated?.setting === check.setting || facts.length === 0;
  const isRate = (operand: Operand): boolean => isGiven(operand) && operand.reading.unit !== undefined;
  const isScaled =
    operation === "quotient" ? operands[0]?.facts.some(isCounted) : operands.some(({ facts }) => facts.some(isCounted));
  const isCrowded = operands.some(({ facts }) => facts.some(({ block }) => block.facts.length >= 12));
  return isCrowded
    ? isScaled === true && operands.some(isRate)
    : !slotOf(check) || isScaled === true || operands.some(isRate);
}
