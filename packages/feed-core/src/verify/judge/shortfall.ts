import { type Check, type Problem, placeOfFact, type Verdict } from "../context/check.js";
import { isStated } from "../context/surroundings.js";
import type { Fact } from "../facts/fact.js";
import { dateOf } from "../match/match.js";
import { lenientVerdict } from "./leniency.js";
import { identifierVerdict } from "./names.js";
import { isCalculated, isSuspect, type Signs } from "./signs.js";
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
      : (lenientVerdict(check, expected) ?? valueProblem(check, expected));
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

// It contradicts a value only if it is plainly given as that value; otherwise it is merely without support.
function valueProblem(check: Check, expected: Fact | undefined): Problem {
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
    expected: isCalculated(check) && !isSuspect(check, expected) ? undefined : expected,
  };
}
