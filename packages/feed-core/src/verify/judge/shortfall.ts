import { hasSubject } from "../bind/coincidence.js";
import { namingOf } from "../bind/identity.js";
import { type Check, type Problem, placeOfFact, type Verdict } from "../context/check.js";
import { factsOf, isStated } from "../context/surroundings.js";
import type { Fact } from "../facts/fact.js";
import { dateOf } from "../match/match.js";
import { lenientVerdict, uncertain } from "./leniency.js";
import { identifierVerdict } from "./names.js";
import { isCalculated, isNearly, isSuspect, type Signs } from "./signs.js";
import { findIn } from "./support.js";

/** The verdict on a figure that the evidence neither holds nor explains. */
export function unsupportedVerdict(check: Check, { expected, otherUnit }: Signs): Verdict {
  const { figure, targets, setting } = check;
  const isSure =
    figure.kind === "quantity" &&
    (figure.form === "digits" ||
      (!figure.hedge &&
        Math.abs(targets[0]?.value ?? 0) >
          (otherUnit &&
          !isStated(otherUnit, check) &&
          otherUnit.readings[0]?.unit?.dimension === targets[0]?.unit?.dimension
            ? 1
            : 2)));
  if (otherUnit && isSure)
    return {
      kind: "problem",
      code: "wrong_unit",
      reason: `has another unit than ${placeOfFact(otherUnit)}`,
      expected: otherUnit,
    };
  const verdict =
    figure.kind === "identifier"
      ? identifierVerdict(check, figure, expected)
      : (lenientVerdict(check, expected) ?? unnamedMatch(check, expected) ?? valueProblem(check, expected));
  if (verdict.kind !== "problem" || (verdict.code !== "unsupported_figure" && isSuspect(check, expected)))
    return verdict;
  if (findIn(setting.grounds.narrative.index(), check).length === 0) return verdict;
  if (dateOf(figure)?.readings.every(({ day }) => day === undefined)) return { kind: "unchecked" };
  return {
    kind: "problem",
    code: "narrative_figure",
    reason: "is only in the document's title, summary or claims, not in its evidence",
  };
}

// The statement may call a category by another name than the evidence does.
function unnamedMatch(check: Check, expected: Fact | undefined): Problem | undefined {
  const { grounds } = check.setting;
  if (!check.targets[0]?.unit || hasSubject(check) || isSuspect(check, expected)) return undefined;
  const fact = findIn(grounds.index, check).find(
    ({ block, isValue }) => isValue && block.evidence.type === "calc" && namingOf(check, block) === "unnamed",
  );
  return fact && uncertain(`fits ${placeOfFact(fact)}, but the statement names nothing of that block`);
}

// It contradicts a value only if it is plainly given as that value; otherwise it is merely without support.
function valueProblem(check: Check, likeliest: Fact | undefined): Problem {
  const expected = likeliest && isOneOfSeveral(check, likeliest) ? undefined : likeliest;
  const { passage, sentence } = check.setting;
  const isGuess = passage.allCues.has("inference") || passage.allCues.has("condition") || passage.allCues.has("modal");
  const isCited = expected && sentence.firm && sentence.ids.has(expected.block.evidence.id) && !isCalculated(check);
  const isSameKind = check.figure.kind !== "quantity" || expected?.readings[0]?.unit !== undefined;
  if (expected && !isGuess && ((isCited && isSameKind) || isSuspect(check, expected))) {
    return { kind: "problem", code: "wrong_value", reason: "is not what the evidence holds", expected };
  }
  const reason = `is not in the ${sentence.ids.size > 0 ? "cited " : ""}evidence and does not follow from it`;
  return {
    kind: "problem",
    code: "unsupported_figure",
    reason,
    expected: expected && isWorthNaming(check, expected) ? expected : undefined,
  };
}

// A result of arithmetic stands for no value of the evidence, unless the evidence has worked out the same share.
function isWorthNaming(check: Check, fact: Fact): boolean {
  const isShare = fact.block.evidence.type === "calc" && fact.readings[0]?.unit?.dimension === "ratio";
  return !isCalculated(check) || isSuspect(check, fact) || (isShare && namingOf(check, fact.block) === "named");
}

// Several cited blocks have the field, and neither words nor digits tell which one is meant.
function isOneOfSeveral(check: Check, fact: Fact): boolean {
  const isRival = (other: Fact): boolean =>
    other.field === fact.field && other.block !== fact.block && !isStated(other, check);
  return (
    factsOf(check.setting.scope).some(isRival) && namingOf(check, fact.block) === "unnamed" && !isNearly(check, fact)
  );
}
