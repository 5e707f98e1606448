import { type Check, type Objection, placeOfFact } from "../context/check.js";
import { holds } from "../context/mentions.js";
import { subjectsOf } from "../context/surroundings.js";
import type { Fact } from "../facts/fact.js";
import { fieldObjection, isOtherField } from "./field.js";
import { latestObjection } from "./latest.js";
import { partObjection } from "./part.js";
import { slotOf } from "./slot.js";
import { subjectObjection } from "./subject.js";

/** Why a fact that has a figure's value is not what the statement gives it as, if it is not. */
export function objectionTo(check: Check, fact: Fact): Objection | undefined {
  const slot = slotOf(check)?.facts ?? [];
  const [expected] = slot;
  if (slot.includes(fact)) return undefined;
  if (expected && ((!check.targets[0]?.unit && isOtherField(check, fact)) || !isInvited(check, fact, expected))) {
    const code = fact.block === expected.block ? "wrong_field" : "wrong_subject";
    return { kind: "problem", code, reason: `is the value of ${placeOfFact(fact)}`, expected };
  }
  return (
    subjectObjection(check, fact) ??
    fieldObjection(check, fact) ??
    partObjection(check, fact) ??
    latestObjection(check, fact)
  );
}

// Whether the statement gives any reason to take the figure from another block than its subject's.
function isInvited(check: Check, { block, field }: Fact, expected: Fact): boolean {
  if (check.setting.sentence.ids.has(block.evidence.id)) return true;
  if (subjectsOf(check).some((mention) => mention.strong && holds(mention, block))) return true;
  return (
    check.nouns.includes(field) &&
    check.setting.checks.some(
      (other) =>
        other !== check &&
        !(other.figure.kind === "quantity" && other.figure.partner === check.figure) &&
        other.nouns.includes(expected.field),
    )
  );
}
