import type { Check } from "../context/check.js";
import { holds } from "../context/mentions.js";
import { clauseAround, hasCue } from "../context/passage.js";
import { factsOf, subjectsOf } from "../context/surroundings.js";
import type { Fact } from "../facts/fact.js";
import { chanceBetween } from "../facts/lookup.js";
import { matches, type Target } from "../match/match.js";
import { digitsOf } from "../match/tolerance.js";
import { gripOf } from "./grip.js";
import { namingOf } from "./identity.js";
import { NEARNESS, nearnessOf } from "./naming.js";

/** A figure of this many digits is not in a small document by chance. */
const TELLING_DIGITS = 2.3;
/** A block with more figures than this has most small numbers. */
const CROWDED = 10;
/** How likely a match by chance may be, where the statement names another subject, and where it names none. */
const CHANCE = { againstSubject: 0.01, withoutSubject: 0.25 } as const;

/** Whether a fact that is not cited has a figure's value by chance alone. */
export function isCoincidence(check: Check, fact: Fact): boolean {
  const { figure, nouns, setting } = check;
  const [target] = check.targets;
  const isInProse = !fact.isValue && fact.block.evidence.type !== "calc";
  if (figure.kind !== "quantity" || !target || isInProse || fact.figure.kind !== "quantity") return false;
  if (nouns.includes(fact.field)) return false;
  const { isLarge } = setting.grounds.index;
  if (isLarge && (isLooseRounding(check, target, fact) || isOneOfCrowd(check, target, fact))) return true;
  if (digitsOf(target) >= TELLING_DIGITS) return false;
  const pairing = pairingOf(check, fact);
  if (pairing === "related") return false;
  if (pairing === "apart" && !isHeldFirmly(check, fact)) return true;
  return (isLarge && countsSomethingElse(check, target, fact)) || isAnotherSubjects(check, target, fact);
}

// A bare "12" is no rounding of a price of 12.50 unless the statement speaks of prices.
function isLooseRounding(check: Check, { unit, value, step }: Target, { field, readings }: Fact): boolean {
  if (unit || step < 1 || Math.abs(value) >= 100 || readings.some((one) => Number.isInteger(one.value))) return false;
  return nearnessOf(check, field.terms) === NEARNESS.absent;
}

// Among hundreds of amounts one is "about $90", so the statement must say which block it means.
function isOneOfCrowd(check: Check, { unit, low, high }: Target, fact: Fact): boolean {
  const factor = unit?.dimension === "ratio" ? unit.factor : 1;
  const chance = chanceBetween(check.setting.grounds.index.lookup, low * factor, high * factor);
  const naming = chance > CHANCE.againstSubject ? namingOf(check, fact.block) : "named";
  if (naming === "general" || naming === "named") return false;
  if (naming === "unnamed" && hasSubject(check)) return true;
  const { passage } = check.setting;
  const isRecord = fact.block.evidence.type !== "calc" && fact.field.qualifiers.length === 0;
  if (isRecord && hasCue(passage, ...clauseAround(passage, check.figure.from), "mean")) return true;
  return chance > CHANCE.withoutSubject && !isExact(check, fact);
}

// A total is often written without its cents, and a record seldom.
function isExact({ figure, targets }: Check, { readings, block }: Fact): boolean {
  const mayBeRounded = block.evidence.type === "calc" && figure.kind === "quantity" && !figure.hedge;
  return readings.some(({ value }) =>
    targets.some((one) => Math.abs(Math.abs(one.value) - Math.abs(value)) <= (mayBeRounded ? one.step / 2 : 0)),
  );
}

/** Whether the statement plainly gives a figure to some subject or date. */
export function hasSubject(check: Check): boolean {
  return subjectsOf(check).some((mention) => mention.strong && gripOf(check, mention) !== "none");
}

function isHeldFirmly(check: Check, { block }: Fact): boolean {
  return subjectsOf(check).some((mention) => holds(mention, block) && gripOf(check, mention) === "firm");
}

// "Six visitors" counts visitors, whatever else the record has six of.
function countsSomethingElse(check: Check, { unit }: Target, { block, field, readings }: Fact): boolean {
  const { figure, setting } = check;
  const { terms, cues, allCues } = setting.passage;
  const isPaired = figure.kind === "quantity" && figure.partner !== undefined;
  const hasNoun = !isPaired && !unit && terms[figure.to] !== undefined && !cues[figure.to]?.length;
  const isCrowded = block.facts.length > CROWDED || block.evidence.type === "calc";
  const isMeasured = readings.every((reading) => reading.unit);
  // "12 categories" counts the values of `category`, and no category's records.
  const countsLabels = setting.grounds.index.fieldsByTerm.get(terms[figure.to] ?? "")?.[0]?.labels.size ?? 0;
  const mayBeMeant =
    (field.isCount && (countsLabels < 2 || namingOf(check, block) !== "unnamed")) ||
    (field.isMoney && !isMeasured) ||
    (field.terms.has("total") && (allCues.has("sum") || namingOf(check, block) === "named"));
  return hasNoun && (isCrowded || isMeasured) && !mayBeMeant && nearnessOf(check, field.terms) < NEARNESS.adjacent;
}

// The statement names a subject, and nothing of the fact: neither its block, nor its field, nor its unit.
function isAnotherSubjects(check: Check, { unit }: Target, fact: Fact): boolean {
  const subjects = subjectsOf(check);
  const isFieldNamed = check.setting.passage.terms.some((term) => term && fact.field.terms.has(term));
  const isMeasured = unit !== undefined && fact.readings[0]?.unit !== undefined;
  return (
    !isFieldNamed &&
    !isMeasured &&
    subjects.some(({ strong, date }) => strong && !date) &&
    !subjects.some((mention) => holds(mention, fact.block)) &&
    isAboutSomething(check, fact)
  );
}

// The two numbers of "32-18" are of one block, or one field of two blocks.
function pairingOf({ figure, setting }: Check, fact: Fact): "related" | "together" | "apart" | undefined {
  if (figure.kind !== "quantity" || figure.form !== "digits" || figure.readings[0]?.unit) return undefined;
  const partner = setting.checks.find((other) => other.figure === figure.partner);
  if (
    !partner ||
    partner.nouns.length > 0 ||
    setting.passage.tokens[Math.min(figure.to, partner.figure.to)]?.text !== "-"
  )
    return undefined;
  const isMatch = (other: Fact): boolean => other !== fact && matches(partner.figure, partner.targets, other);
  const beside = factsOf([fact.block]).filter(isMatch);
  if (beside.length > 0 && !isAboutSomething({ setting }, fact)) return "related";
  const isOwn =
    fact.block.facts.length <= CROWDED ||
    setting.passage.mentions
      .concat(setting.previous?.passage.mentions ?? [])
      .some(({ labels }) => labels.some(({ blocks }) => blocks.length <= 2 && blocks.includes(fact.block)));
  const isFew = fact.field.values.length <= CROWDED;
  return (beside.length > 0 && isOwn) || (isFew && fact.field.values.slice(0, 64).some(isMatch)) ? "together" : "apart";
}

// A label that nearly all blocks have, such as their section, is no subject.
function isAboutSomething({ setting }: Pick<Check, "setting">, { block }: Fact): boolean {
  const most = 0.9 * setting.grounds.index.blocks.size;
  return (
    block.evidence.type === "calc" ||
    [...block.labels.keys()].some(({ labels, blockCount }) => labels.size > 1 && blockCount < most)
  );
}
