import { flatMap } from "@cip-feed/text";
import type { Check } from "../context/check.js";
import type { Mention } from "../context/mentions.js";
import { blocksNamed, factsOf, subjectsOf } from "../context/surroundings.js";
import type { Fact } from "../facts/fact.js";
import { gripOf } from "./grip.js";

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
  const found = flatMap(subjectsOf(check), (subject) => {
    const facts = subject.strong && gripOf(check, subject) !== "none" ? valuesOf(check, subject) : [];
    return facts.length > 0 && facts.every(({ block }) => block === facts[0]?.block) ? [{ subject, facts }] : [];
  });
  return found.find(({ subject }) => gripOf(check, subject) === "firm") ?? found.at(-1);
}

function valuesOf({ nouns }: Check, subject: Mention): Fact[] {
  return factsOf(blocksNamed([subject], 32)).filter(({ isValue, field }) => isValue && nouns.includes(field));
}
