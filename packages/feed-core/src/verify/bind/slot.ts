import { type Check, type Objection, placeOfFact } from "../context/check.js";
import { holds, type Mention } from "../context/mentions.js";
import { blocksNamed, factsOf, subjectsOf } from "../context/surroundings.js";
import type { Fact } from "../facts/fact.js";
import { fieldObjection, isOtherField } from "./field.js";
import { gripOf } from "./grip.js";
import { subjectObjection } from "./subject.js";

/** The one place in the evidence that a statement points to for a figure: its subject's value of the field that it counts. */
export interface Slot {
  readonly subject: Mention;
  readonly facts: readonly Fact[];
}

const slots = new WeakMap<Check, Slot | undefined>();

/** The slot of a figure such as "Ana closed 12 tickets", where one subject and one block have that field. */
export function slotOf(check: Check): Slot | undefined {
  if (check.nouns.length === 0 || check.targets[0]?.unit?.dimension === "money") return undefined;
  if (!slots.has(check)) slots.set(check, findSlot(check));
  return slots.get(check);
}

function findSlot(check: Check): Slot | undefined {
  const found = subjectsOf(check).flatMap((subject) => {
    const facts = subject.strong && gripOf(check, subject) !== "none" ? valuesOf(check, subject) : [];
    return facts.length > 0 && facts.every(({ block }) => block === facts[0]?.block) ? [{ subject, facts }] : [];
  });
  return found.find(({ subject }) => gripOf(check, subject) === "firm") ?? found.at(-1);
}

function valuesOf({ nouns }: Check, subject: Mention): Fact[] {
  return factsOf(blocksNamed([subject], 32)).filter(({ isValue, field }) => isValue && nouns.includes(field));
}

/** Objects to a fact that is not the slot's, unless the statement gives reason to take it from elsewhere. */
export function slotObjection(check: Check, fact: Fact, { facts }: Slot): Objection | undefined {
  const [expected] = facts;
  if (facts.includes(fact) || !expected) return undefined;
  if (!check.targets[0]?.unit && isOtherField(check, fact)) {
    return {
      kind: "problem",
      code: fact.block === expected.block ? "wrong_field" : "wrong_subject",
      reason: `is the value of ${placeOfFact(fact)}`,
      expected,
    };
  }
  const isNamed = subjectsOf(check).some((mention) => mention.strong && holds(mention, fact.block));
  const isTold = check.setting.checks.some((other) => other !== check && other.nouns.includes(expected.field));
  const isCited = check.setting.sentence.ids.has(fact.block.evidence.id);
  if (isNamed || isCited || (isTold && check.nouns.includes(fact.field)))
    return subjectObjection(check, fact) ?? fieldObjection(check, fact);
  return { kind: "problem", code: "wrong_subject", reason: `is from ${placeOfFact(fact)}`, expected };
}
