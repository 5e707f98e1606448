import type { Figure } from "@cip-feed/text";
import type { Check } from "../context/check.js";
import { clauseAround, hasCue } from "../context/passage.js";
import { isStated } from "../context/surroundings.js";
import type { Fact } from "../facts/fact.js";
import { areAlike, type Known, matches } from "../match/match.js";
import { isPinned } from "./signs.js";

/** Whether a figure is repeated from the question, and not put in the place of a value of the evidence. */
export function isGiven(check: Check, expected: Fact | undefined): boolean {
  const { figure, targets, setting } = check;
  const isAsked = setting.grounds.question.figures.some((asked) => matches(figure, targets, asKnown(asked)));
  return isAsked && !(expected && overrules(check, expected));
}

function asKnown(figure: Figure): Known {
  return { figure, readings: figure.kind === "quantity" ? figure.readings : [], isValue: false };
}

function overrules(check: Check, expected: Fact): boolean {
  const { figure, setting } = check;
  const { passage, checks, previous } = setting;
  if (figure.kind !== "quantity" || (figure.hedge && figure.hedge !== "about") || !isPinned(check, expected))
    return false;
  const [start, end] = clauseAround(passage, figure.from);
  if (
    hasCue(passage, 0, passage.tokens.length, "condition", "modal", "negation", "speech") ||
    hasCue(passage, start, end, "than", "above", "below")
  )
    return false;
  if (/\b(?:your?|my)\b[^,;]{0,20}$/i.test(passage.text.slice(Math.max(0, figure.start - 8), figure.start)))
    return false;
  const isCorrected = checks.some(
    ({ verdict }) =>
      verdict?.kind === "derived" ||
      (verdict?.kind === "supported" && verdict.facts.some((fact) => areAlike(fact, expected))),
  );
  return !isCorrected && !(previous && isStated(expected, check, previous));
}
