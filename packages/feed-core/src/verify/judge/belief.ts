import { isColumnOf } from "../bind/naming.js";
import { type Check, type Derivation, factOf } from "../context/check.js";
import { holds } from "../context/mentions.js";
import { factsOf } from "../context/surroundings.js";
import { type Explanation, hasElaborateSibling } from "../derive/derive.js";
import type { Fact } from "../facts/fact.js";
import { areAlike } from "../match/match.js";
import { isCalculated, isNearly, isPinned, type Signs } from "./signs.js";
import { isUnsound } from "./soundness.js";
import { type Rungs, STANDARDS, type Standard } from "./standards.js";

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
): Standard | undefined {
  const isAnnounced = isCalculated(check);
  if (isMisplaced) return isAnnounced && !otherUnit ? "misplacedButAnnounced" : "misplaced";
  if (expected && isCellOf(check, expected)) return "slip";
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

function standardWithoutSigns(check: Check, { operands }: Derivation): Standard {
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
  const { scope } = check.setting;
  const isOnlySource = scope.length === 1 && scope[0] === fact.block;
  if (isOnlySource && (isListedLike(check, fact) || isNearly(check, fact, 0.02))) return true;
  return isListedShare(check, fact) || (isNearly(check, fact) && isPinned(check, fact));
}

// Lists and tables copy values, so one with the decimals of the cited value is meant as that value.
function isListedLike(check: Check, { readings }: Fact): boolean {
  const step = check.targets[0]?.step ?? 1;
  const isListed = check.setting.sentence.line.kind !== "paragraph";
  return isListed && step < 1 && readings[0]?.step === step && !isCalculated(check);
}

// In "- Food: $100 (12%)" the percentage is Food's share, where the evidence has worked that out.
function isListedShare(check: Check, { block, field, readings }: Fact): boolean {
  const { figure, targets, setting } = check;
  const isPercentage = figure.kind === "quantity" && !figure.signed && targets[0]?.unit?.dimension === "ratio";
  const isShare = block.evidence.type === "calc" && readings[0]?.unit?.dimension === "ratio" && !field.isChange;
  const isItsBlock =
    (setting.scope.length <= 3 && setting.scope.includes(block)) ||
    setting.checks.some((other) => factOf(other)?.block === block);
  return isPercentage && isShare && isItsBlock && setting.sentence.line.kind === "item" && !isCalculated(check);
}

// The row names the block and the column names the field, which leaves nothing to work out.
function isCellOf(check: Check, { block, field }: Fact): boolean {
  const { passage } = check.setting;
  return (
    isColumnOf(check, field) &&
    !passage.allCues.has("sum") &&
    passage.mentions.some((mention) => passage.clauses[mention.from] === 0 && holds(mention, block))
  );
}
