import { shapeOf } from "@cip-feed/text";
import type { Check } from "../context/check.js";
import { holds, rivalField } from "../context/mentions.js";
import { factsOf, isStated, subjectsOf } from "../context/surroundings.js";
import type { Block, Fact } from "../facts/fact.js";
import { isComparable } from "../match/match.js";
import { gripOf } from "./grip.js";
import { blocksMeant } from "./identity.js";
import { NEARNESS, nearnessOf } from "./naming.js";
import { isQualifierMeant } from "./qualifiers.js";
import { slotOf } from "./slot.js";

const GRIP = { firm: 6, loose: 4, none: 1 } as const;

/** How well a fact's subject and field fit the words around a figure, whatever its value. Higher is better. */
export function fitOf(check: Check, fact: Fact): number {
  const { block, field } = fact;
  let fit = (fact.isValue ? 1 : 0) + (check.nouns.includes(field) ? 6 : nearnessOf(check, field.terms));
  for (const mention of subjectsOf(check)) {
    const weight = GRIP[gripOf(check, mention)] * (mention.strong ? 1 : 0.25);
    if (holds(mention, block)) fit += weight;
    else if (rivalField(mention, block)) fit -= weight;
  }
  if (check.setting.sentence.ids.has(block.evidence.id)) fit += 3;
  // The block that says no more than the statement does is the one that it is about.
  const dated = block.facts.some(({ figure, isValue }) => isValue && figure.kind === "date");
  return fit - 0.3 * (block.labels.size + (dated ? 1 : 0)) - block.position * 1e-6;
}

/** The fact that fits a figure best. */
export function bestFit(check: Check, facts: readonly Fact[], bonus?: (fact: Fact) => number): Fact | undefined {
  if (facts.length < 2) return facts[0];
  let [best, highest]: [Fact | undefined, number] = [undefined, Number.NEGATIVE_INFINITY];
  for (const fact of facts) {
    const fit = fitOf(check, fact) + (bonus?.(fact) ?? 0);
    if (fit > highest) [best, highest] = [fact, fit];
  }
  return best;
}

/** The value that a figure stands in the place of: one of its kind, from the cited or named blocks, that goes unsaid. */
export function expectedFor(check: Check): Fact | undefined {
  const { figure, targets, setting } = check;
  const slot = slotOf(check);
  if (slot) return bestFit(check, slot.facts, (fact) => likeness(check, fact));
  const named = blocksMeant(
    check,
    subjectsOf(check).filter((mention) => mention.strong && gripOf(check, mention) !== "none"),
    24,
  );
  const facts = factsOf([...new Set([...setting.scope.slice(0, 24), ...named])]);
  const candidates = facts
    .filter((fact) => isComparable(figure, targets, fact) && isSameSort(check, fact))
    .slice(0, 96);
  return bestFit(
    check,
    candidates.filter((fact) => !isStated(fact, check)),
    (fact) => likeness(check, fact),
  );
}

// A bare number could be anything, so it stands for a measured value only where the field is named.
function isSameSort(check: Check, fact: Fact): boolean {
  const { figure, targets } = check;
  if (figure.kind === "identifier")
    return fact.figure.kind === "identifier" && shapeOf(fact.figure.key) === shapeOf(figure.key);
  if (figure.kind !== "quantity") return true;
  if (check.nouns.length > 0 && targets.some(({ unit }) => !unit)) return check.nouns.includes(fact.field);
  const sameUnits = targets.some(({ unit }) => fact.readings.some((reading) => !unit === !reading.unit));
  if (sameUnits) return fact.isValue || targets[0]?.unit !== undefined;
  const mayBeMoney = targets[0]?.unit?.dimension === "money" && (fact.field.isMoney || !hasMoney(fact.block));
  // A table leaves units to its head.
  const isBareCell = check.setting.header !== undefined && !targets[0]?.unit;
  return fact.isValue && (mayBeMoney || isBareCell || nearnessOf(check, fact.field.terms) >= NEARNESS.clause);
}

function hasMoney(block: Block): boolean {
  return factsOf([block]).some(({ field }) => field.isMoney);
}

function likeness(check: Check, fact: Fact): number {
  const [said, known] = [Math.abs(check.targets[0]?.value ?? 1), Math.abs(fact.readings[0]?.value ?? 1)];
  const closeness = Math.min(said, known) / (Math.max(said, known) || 1);
  const unmeant =
    fact.field.qualifiers.some((sense) => !isQualifierMeant(check, sense)) ||
    (fact.field.isChange && !fact.readings[0]?.unit);
  const [written, held] = [check.targets[0]?.step ?? 1, fact.readings[0]?.step ?? 1];
  const isSameForm = written < 1 && written === held;
  return (
    (closeness > 0.9 ? closeness * 3 : closeness * 0.2) +
    (isSameForm ? 1 : 0) +
    (fact.field.terms.has("latest") ? 0.5 : 0) -
    (unmeant ? 1.5 : 0) -
    (written < 1 && fact.field.isCount ? 4 : 0)
  );
}
