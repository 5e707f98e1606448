import { expectedFor, fitOf } from "../bind/fit.js";
import { scheduleVerdict } from "../bind/schedule.js";
import { slotOf } from "../bind/slot.js";
import { type Check, type Objection, placeOfFact, type Verdict } from "../context/check.js";
import { holds } from "../context/mentions.js";
import { subjectsOf } from "../context/surroundings.js";
import { countedBy } from "../derive/counts.js";
import { derive, type Explanation } from "../derive/derive.js";
import type { Fact } from "../facts/fact.js";
import { dateOf } from "../match/match.js";
import { digitsOf } from "../match/tolerance.js";
import { beliefIn } from "./belief.js";
import { isGiven } from "./question.js";
import { isScale, isSuspect, resizedFact, unitProblem, unsupportedVerdict } from "./shortfall.js";
import { findIn, supportAnywhere, supportInScope } from "./support.js";
import { weekdayVerdict } from "./weekdays.js";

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
  if (isScale(check)) return { kind: "unchecked" };
  const { sentence, grounds } = check.setting;
  const anywhere = supportAnywhere(check);
  const facts = anywhere.facts.filter((fact) => isTelling(check, fact));
  const objection = sentence.ids.size > 0 ? supportInScope(check).objection : anywhere.objection;
  const cited = facts.filter(({ block }) => grounds.cited.has(block.evidence.id));
  const expected = expectedFor(check);
  const otherUnit = unitProblem(check)?.expected;
  const isMisunited =
    otherUnit?.readings.some(({ unit }) => unit?.dimension === check.targets[0]?.unit?.dimension) && isPrecise(check);
  const explanation = check.figure.kind === "identifier" || isMisunited ? undefined : derive(check, neighbours);
  const resized = resizedFact(check);
  const isMisplaced = (objection ?? resized) !== undefined;
  const isElsewhere =
    facts.length > 0 || otherUnit !== undefined || (anywhere.objection !== undefined && isPrecise(check));
  const belief =
    explanation &&
    beliefIn(check, explanation, {
      expected,
      isMisplaced,
      isElsewhere,
      isAnothers: anywhere.objection !== undefined && isPrecise(check),
    });
  if (explanation && belief === "believed") return derived(explanation);
  if (cited.length > 0) return { kind: "supported", facts: cited };
  if (isGiven(check, expected)) return { kind: "given" };
  const count = (objection && check.nouns.length > 0) || slotOf(check) ? undefined : countedBy(check, neighbours);
  if (count && !(expected && check.nouns.includes(expected.field))) return counted(check, count);
  const firmest = objection ?? (isPrecise(check) || check.nouns.length > 0 ? anywhere.objection : undefined);
  return (
    elsewhere(check, facts, expected) ??
    shortfall(check, firmest, expected, belief === "doubted" ? explanation : undefined)
  );
}

function isPrecise({ figure, targets: [target] }: Check): boolean {
  return (
    figure.kind !== "quantity" ||
    (target !== undefined && figure.form === "digits" && digitsOf(target) >= (target.step < 1 ? 1.5 : 2))
  );
}

// That some block somewhere has a 3 says nothing.
function isTelling(check: Check, { block, field }: Fact): boolean {
  const { figure, setting, nouns } = check;
  if (isPrecise(check) || nouns.includes(field) || subjectsOf(check).some((mention) => holds(mention, block)))
    return true;
  if (setting.passage.terms.some((term) => term && field.terms.has(term))) return true;
  return (
    figure.kind === "quantity" &&
    figure.form === "digits" &&
    (!setting.sentence.firm || (!figure.hedge && check.targets[0]?.unit !== undefined))
  );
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
function elsewhere(check: Check, facts: readonly Fact[], expected: Fact | undefined): Verdict | undefined {
  const [fact] = facts;
  if (!fact) return undefined;
  const isOverruled =
    expected !== undefined && isSuspect(check, expected) && check.setting.sentence.ids.has(expected.block.evidence.id);
  if (isBackground(check, fact) ? !isOverruled : !check.setting.sentence.firm) return { kind: "supported", facts };
  const reason = `is not in the cited evidence, but in ${placeOfFact(fact)}`;
  return { kind: "problem", code: "wrong_citation", reason, facts, expected: isOverruled ? expected : undefined };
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
  objection: Objection | undefined,
  expected: Fact | undefined,
  explanation: Explanation | undefined,
): Verdict {
  if (objection && (check.figure.kind !== "quantity" || check.figure.form === "digits" || check.nouns.length > 0)) {
    const own = objection.expected;
    return own && expected && fitOf(check, expected) > fitOf(check, own) + 1 ? { ...objection, expected } : objection;
  }
  if (explanation) {
    return {
      kind: "problem",
      code: "uncertain_figure",
      reason: `may be ${explanation.derivation.formula}, but that may be chance`,
    };
  }
  const verdict = unsupportedVerdict(check, expected);
  const isOverruled =
    verdict.kind === "problem" &&
    (verdict.code === "wrong_unit" || (verdict.code !== "unsupported_figure" && isSuspect(check, expected)));
  if (verdict.kind !== "problem" || isOverruled || findIn(check.setting.grounds.narrative.index(), check).length === 0)
    return verdict;
  if (dateOf(check.figure)?.readings.every(({ day }) => day === undefined)) return { kind: "unchecked" };
  return {
    kind: "problem",
    code: "narrative_figure",
    reason: "is only in the document's title, summary or claims, not in its evidence",
  };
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
  if (!found || found.derivation.cost > 0.5 || found.chance > 0.1) return undefined;
  return { kind: "problem", code: "wrong_direction", reason: `is on the wrong side of ${found.derivation.formula}` };
}
