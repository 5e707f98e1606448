import type { Cue } from "@cip-feed/text";
import { flatMap } from "@cip-feed/text";
import type { Check, Derivation, Operand } from "../context/check.js";
import { columnOf } from "../context/surroundings.js";
import type { Target } from "../match/match.js";
import { digitsOf, type Interval, intervalOf } from "../match/tolerance.js";
import { aggregatesOf, statedSums } from "./aggregates.js";
import { byCost } from "./by-cost.js";
import { deriveMoment, spansOf } from "./moments.js";
import { materialsFor, operandsOf, type Stated, statedNear } from "./operands.js";
import { Search, type Term } from "./search.js";
import { constantsFor, termsFor } from "./terms.js";

/** A derivation, and how many like it a search as wide would find for any figure. */
export interface Explanation {
  readonly derivation: Derivation;
  readonly chance: number;
}

/** A derived value may be this far from a bound such as "more than", as a share of it. */
const REACH = 0.25;
/** Up to this cost one step of arithmetic is so plain that nothing else is tried. */
const PLAIN = 2;
/** Two steps of arithmetic reach any figure that is less precise than this. */
const DIGITS_FOR_TWO_STEPS = 1.6;
/** A figure this precise is no total by chance. */
const DIGITS_FOR_A_TOTAL = 4;
const CUE_WINDOW = 9;

/** Finds how a figure follows from the evidence in scope and the figures near it. */
export function derive(check: Check, neighbours: readonly Check[]): Explanation | undefined {
  const { figure, targets, setting } = check;
  const cues = cuesNear(check);
  const stated = statedNear(check, neighbours);
  const mayBeMoment = figure.kind !== "quantity" || figure.alternative !== undefined;
  const shown = mayBeMoment ? undefined : asShown(check, stated, cues);
  if (shown || setting.grounds.allowance.misses <= 0) return shown;
  const materials = materialsFor(check, stated);
  const operands = operandsOf(materials, check);
  const shift = mayBeMoment ? deriveMoment(check, materials, operands) : undefined;
  if (shift) return { derivation: shift, chance: 0 };
  if (targets.length === 0) return undefined;
  const all = operands.concat(aggregatesOf(materials, check), spansOf(materials));
  const found = flatMap(likelyTargets(check), (target) => explain(check, target, all, cues) ?? []);
  return found.sort((a, b) => a.derivation.cost - b.derivation.cost)[0];
}

// Most results are an announced step on the statement's own figures, or the total of a list. Neither needs a search
// of the evidence.
function asShown(check: Check, stated: readonly Stated[], cues: ReadonlySet<Cue>): Explanation | undefined {
  const [target] = likelyTargets(check);
  if (!target) return undefined;
  const search = searchFor(check, target, cues);
  const own = flatMap(stated, ({ operands }) => operands).filter(({ cost }) => cost === 0);
  const terms = termsFor(own, target.unit);
  search.combine(terms, terms);
  if (search.best) return search.best.cost === 0 ? explanationOf(search, target) : undefined;
  if (!cues.has("sum") || digitsOf(target) < DIGITS_FOR_A_TOTAL) return undefined;
  search.restate(termsFor(statedSums(stated, check), target.unit));
  return explanationOf(search, target);
}

function likelyTargets({ targets }: Check): Target[] {
  return targets.filter(({ isUnlikely, isBorrowed }) => !isUnlikely && !isBorrowed).slice(0, 3);
}

function cuesNear({ figure, setting }: Check): Set<Cue> {
  const { passage, header, leadIn } = setting;
  const column = columnOf(setting, figure);
  const near = passage.cues.slice(header ? 0 : Math.max(0, figure.from - CUE_WINDOW), figure.to + CUE_WINDOW);
  const cues = new Set(leadIn?.passage.allCues);
  for (const own of near.concat(column?.passage.cues.slice(column.from, column.to) ?? []))
    for (const cue of own) cues.add(cue);
  if (figure.kind === "quantity" && figure.signed) cues.add("difference");
  if (figure.kind === "quantity" && figure.period) cues.add("product");
  return cues;
}

function explain(
  check: Check,
  target: Target,
  operands: readonly Operand[],
  cues: ReadonlySet<Cue>,
): Explanation | undefined {
  const { unit } = target;
  const search = searchFor(check, target, cues);
  const terms = byCost(termsFor(operands, unit).concat(constantsFor(check, operands))).slice(0, 48);
  // A fact that is the figure itself is a matter of citation and binding, not of arithmetic.
  search.restate(terms.filter(({ operand }) => operand && isRestatable(operand)));
  search.combine(terms, terms);
  if ((search.best?.cost ?? 9) > PLAIN) {
    const addends = terms.filter(
      ({ sort, operand }) => sort === (unit?.dimension ?? "plain") || (sort === "plain" && operand?.facts.length === 1),
    );
    search.addUp(addends.slice(0, 9), cues.has("sum") ? 0 : 1);
    const { allowance } = check.setting.grounds;
    const shown = terms.filter(({ operand }) => operand?.check && operand.cost <= 1).slice(0, 6);
    if (cues.has("difference") || cues.has("sum")) search.combine(search.stepsFrom(shown), shown);
    if (
      (digitsOf(goalOf(check, target)) >= DIGITS_FOR_TWO_STEPS || hasElaborateSibling(check)) &&
      allowance.searches-- > 0
    ) {
      search.combine(search.stepsFrom(terms.slice(0, 16)), terms.slice(0, 18));
    }
  }
  return explanationOf(search, target);
}

function goalOf({ figure }: Check, target: Target): Interval {
  return figure.kind === "quantity" ? intervalOf(figure, target, REACH) : target;
}

// Ratios are calculated with as fractions, however they are written.
function scaleOf(unit: Target["unit"]): number {
  return unit?.dimension === "ratio" ? unit.factor : 1;
}

function searchFor(check: Check, target: Target, cues: ReadonlySet<Cue>): Search {
  const { low, high } = goalOf(check, target);
  const scale = scaleOf(target.unit);
  return new Search({ low: low * scale, high: high * scale }, target.unit?.dimension ?? "plain", cues);
}

function explanationOf({ best, chance }: Search, { unit }: Target): Explanation | undefined {
  if (!best) return undefined;
  const reading = { value: best.size / scaleOf(unit), step: 0, unit };
  const formula = formulaOf(best).replace(/^\(([^()]*)\)$/, "$1");
  return {
    derivation: { operation: best.step?.name ?? "same", formula, operands: leavesOf(best), reading, cost: best.cost },
    chance,
  };
}

function isRestatable({ check, facts, text }: Operand): boolean {
  return check ? check.verdict?.kind === "derived" : facts.length > 1 || (facts.length === 0 && text.startsWith("("));
}

function formulaOf({ operand, step, parts }: Term): string {
  if (!step) return operand?.text ?? "";
  return parts
    .map((part) => (part.step ? `(${formulaOf(part)})` : formulaOf(part)))
    .reduce((a, b) => step.formula(a, b));
}

function leavesOf({ operand, parts }: Term): Operand[] {
  return operand ? [operand] : flatMap(parts, leavesOf);
}

/** Whether another figure of the statement took two steps to work out, so that this one may too. */
export function hasElaborateSibling(check: Check): boolean {
  return check.setting.checks.some(
    ({ verdict }) =>
      verdict?.kind === "derived" && verdict.derivation.operands.length > 2 && verdict.derivation.operation !== "sum",
  );
}
