import { flatMap } from "@cip-feed/text";
import { directionObjection } from "../bind/direction.js";
import { type Check, factOf, type Setting, type Verdict } from "../context/check.js";
import type { Source } from "../facts/fact.js";
import { isBackground, judgeDirectly, judgeIndirectly } from "./judge-figure.js";
import { judgeNames, type Wording } from "./names.js";
import { judgeQuotes } from "./quotes.js";

/** How many figures before and after one may be its operands. */
const NEIGHBOURS = { before: 24, after: 16 } as const;

/** Judges the figures of consecutive passages, and gives each passage's verdicts in the order of its text. */
export function judgeSection(settings: readonly Setting[]): Wording[][] {
  const quotes = settings.map(judgeQuotes);
  const checks = flatMap(settings, (setting, at) =>
    setting.checks.filter((check) => !isQuoted(check, quotes[at] ?? [])),
  );
  for (const check of checks) check.verdict ??= judgeDirectly(check);
  const open = flatMap(checks, (check, at) => (check.verdict ? [] : at));
  const judge = (at: number): void => {
    const check = checks[at];
    if (check)
      check.verdict = judgeIndirectly(check, checks.slice(Math.max(0, at - NEIGHBOURS.before), at + NEIGHBOURS.after));
  };
  for (const at of open) {
    judge(at);
    const check = checks[at];
    if (check?.verdict?.kind === "problem") check.setting.grounds.allowance.misses--;
  }
  // A total may come before the figures that it is worked out from.
  for (const at of open.toReversed()) {
    if (
      checks[at]?.verdict?.kind === "problem" &&
      checks.slice(at + 1, at + NEIGHBOURS.after).some(({ verdict }) => isWorkedOut(verdict))
    )
      judge(at);
  }
  const objections = checks.map(directionObjection);
  for (const [at, check] of checks.entries()) {
    const objection = objections[at];
    // The figure is still from where it was found, and `cite` must say so for the fault to be seen again.
    if (objection) check.verdict = { ...objection, facts: factsBehind(check.verdict) };
  }
  return settings.map((setting, at) =>
    [...figuresOf(setting), ...(quotes[at] ?? []), ...judgeNames(setting)].sort((a, b) => a.start - b.start),
  );
}

function factsBehind(verdict: Verdict | undefined): readonly Source[] {
  return verdict?.kind === "supported" ? verdict.facts : [];
}

function isWorkedOut(verdict: Verdict | undefined): boolean {
  return verdict?.kind === "derived" || verdict?.kind === "given" || verdict?.kind === "supported";
}

// The figures within a quotation stand or fall with it.
function isQuoted({ figure }: Check, quotes: readonly Wording[]): boolean {
  return quotes.some(
    ({ start, end, verdict }) =>
      start <= figure.start &&
      figure.end <= end &&
      !(verdict.kind === "problem" && verdict.code === "uncertain_figure"),
  );
}

function figuresOf({ checks }: Setting): Wording[] {
  return flatMap(checks, (check) => {
    const { figure, verdict } = check;
    const isWord =
      figure.kind === "quantity" ? figure.form === "words" : figure.kind !== "time" && figure.kind !== "date";
    if (!verdict || (isWord && verdict.kind === "unchecked")) return [];
    const fact = factOf(check);
    return [
      { start: figure.start, end: figure.end, verdict, isBackground: fact !== undefined && isBackground(check, fact) },
    ];
  });
}
