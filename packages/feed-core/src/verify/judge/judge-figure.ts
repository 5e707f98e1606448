import { expectedFor } from "../bind/fit.js";
import { scheduleVerdict } from "../bind/schedule.js";
import { type Check, type Problem, placeOfFact, type Verdict } from "../context/check.js";
import { holds } from "../context/mentions.js";
import { subjectsOf } from "../context/surroundings.js";
import { countedBy } from "../derive/counts.js";
import { derive, type Explanation } from "../derive/derive.js";
import type { Fact } from "../facts/fact.js";
import { dateOf } from "../match/match.js";
import { isGiven } from "./question.js";
import { isSuspect, unsupportedVerdict } from "./shortfall.js";
import { findIn, type Support, supportAnywhere, supportInScope } from "./support.js";
import { weekdayVerdict } from "./weekdays.js";

/** How likely to be chance a derivation may be: to count, to count against signs of a slip, and to soften an error. */
const CHANCE = { believed: 0.12, despiteSuspicion: 0.02, doubted: 0.3 } as const;

/** The verdict on a figure that the evidence states outright. The others wait until these are known. */
export function judgeDirectly(check: Check): Verdict | undefined {
  if (check.figure.kind === "weekdays") return undefined;
  const scheduled = scheduleVerdict(check);
  if (scheduled) return scheduled;
  const isCited = check.setting.sentence.ids.size > 0;
  const { facts } = isCited ? supportInScope(check) : supportAnywhere(check);
  // An uncited figure that matches a fact of which nothing is named may well be arithmetic.
  return facts[0] && (isCited || isAnchored(check, facts[0])) ? { kind: "supported", facts } : undefined;
}

function isAnchored(check: Check, { block, field }: Fact): boolean {
  const { passage } = check.setting;
  if (check.figure.kind !== "quantity" || subjectsOf(check).some((mention) => holds(mention, block))) return true;
  return (
    !check.figure.hedge &&
    (check.figure.form === "digits" || passage.terms.some((term) => term && field.terms.has(term)))
  );
}

/** The verdict on a figure that is not plainly in its evidence. `neighbours` are the figures around it. */
export function judgeIndirectly(check: Check, neighbours: readonly Check[]): Verdict {
  if (check.figure.kind === "weekdays") return weekdayVerdict(check, check.figure);
  const { sentence, grounds } = check.setting;
  const anywhere = supportAnywhere(check);
  const objection = sentence.ids.size > 0 ? supportInScope(check).objection : anywhere.objection;
  const cited = anywhere.facts.filter(({ block }) => grounds.cited.has(block.evidence.id));
  const expected = expectedFor(check);
  const explanation = check.figure.kind === "identifier" ? undefined : derive(check, neighbours);
  const suspect =
    isSuspect(check, expected) || objection !== undefined || (anywhere.objection ?? anywhere.facts[0]) !== undefined;
  if (explanation && isBelieved(explanation, suspect, objection)) return derived(explanation);
  if (cited.length > 0) return { kind: "supported", facts: cited };
  if (isGiven(check, expected)) return { kind: "given" };
  const count = objection && check.nouns.length > 0 ? undefined : countedBy(check, neighbours);
  if (count && !(expected && check.nouns.includes(expected.field))) return counted(check, count);
  return (
    elsewhere(check, anywhere, expected) ??
    shortfall(check, objection ?? anywhere.objection, expected, suspect ? undefined : explanation)
  );
}

function isBelieved(
  { derivation: { cost }, chance }: Explanation,
  suspect: boolean,
  objection: Problem | undefined,
): boolean {
  if (objection) return cost <= 2 && chance <= CHANCE.despiteSuspicion * 2;
  return suspect
    ? cost <= 0.5 || chance <= CHANCE.despiteSuspicion || (cost <= 2 && chance <= CHANCE.believed)
    : cost <= 2 || chance <= CHANCE.believed;
}

function derived({ derivation }: Explanation): Verdict {
  return { kind: "derived", derivation, facts: [...new Set(derivation.operands.flatMap(({ facts }) => facts))] };
}

function counted({ targets: [target] }: Check, what: string): Verdict {
  const reading = { value: target?.value ?? 0, step: 1, unit: target?.unit };
  return {
    kind: "derived",
    facts: [],
    derivation: { operation: "count", formula: `count of ${what}`, operands: [], reading, cost: 0 },
  };
}

// The figure is in a block that the answer does not cite.
function elsewhere(check: Check, { facts }: Support, expected: Fact | undefined): Verdict | undefined {
  const [fact] = facts;
  const { figure, setting } = check;
  if (!fact) return undefined;
  if (!setting.sentence.firm || isBackground(check, fact)) return { kind: "supported", facts };
  const isRound =
    figure.kind === "quantity" && (figure.hedge !== undefined || figure.form !== "digits" || /^\d\d?$/.test(fact.text));
  // That some block somewhere has a 3 says nothing.
  if (isRound && !subjectsOf(check).some((mention) => holds(mention, fact.block)) && !check.nouns.includes(fact.field))
    return undefined;
  const reason = `is not in the cited evidence, but in ${placeOfFact(fact)}`;
  return {
    kind: "problem",
    code: "wrong_citation",
    reason,
    facts,
    expected: isSuspect(check, expected) ? expected : undefined,
  };
}

/** Whether a figure is the month, year or name of what is being talked about, and no claim of its own. */
export function isBackground({ figure, setting }: Check, fact: Fact): boolean {
  const date = dateOf(figure);
  if (date && fact.figure.kind !== "time") return date.readings.every(({ day }) => day === undefined);
  const isName = setting.passage.mentions.some(({ from, to }) => from <= figure.from && figure.to <= to);
  return (isName || figure.kind === "identifier") && (!fact.isValue || figure.kind === "identifier");
}

function shortfall(
  check: Check,
  objection: Problem | undefined,
  expected: Fact | undefined,
  explanation: Explanation | undefined,
): Verdict {
  if (objection && (check.figure.kind !== "quantity" || check.figure.form === "digits" || check.nouns.length > 0)) {
    return objection.code === "wrong_subject" && expected && isSuspect(check, expected)
      ? { ...objection, expected }
      : objection;
  }
  if (explanation && explanation.chance <= CHANCE.doubted) {
    return {
      kind: "problem",
      code: "uncertain_figure",
      reason: `may be ${explanation.derivation.formula}, but that may be chance`,
    };
  }
  const verdict = unsupportedVerdict(check, expected);
  const isOverruled = verdict.kind === "problem" && verdict.code !== "unsupported_figure" && isSuspect(check, expected);
  if (verdict.kind !== "problem" || isOverruled || findIn(check.setting.grounds.narrative.index(), check).length === 0)
    return verdict;
  if (dateOf(check.figure)?.readings.every(({ day }) => day === undefined)) return { kind: "unchecked" };
  return {
    kind: "problem",
    code: "narrative_figure",
    reason: "is only in the document's title, summary or claims, not in its evidence",
  };
}
