import { slotOf } from "../bind/slot.js";
import type { Check, Derivation } from "../context/check.js";
import { hasCue } from "../context/passage.js";
import { factsOf } from "../context/surroundings.js";
import type { Explanation } from "../derive/derive.js";
import type { Fact } from "../facts/fact.js";
import { areAlike, matches } from "../match/match.js";
import { isCalculated, isNearly, isPinned, isSuspect } from "./shortfall.js";

/** What speaks for a figure being a slip, and not the result of arithmetic. */
export interface Signs {
  /** The value that it stands in the place of. */
  readonly expected: Fact | undefined;
  /** Its evidence has the number, but for another subject, field or unit. */
  readonly isMisplaced: boolean;
  /** A block out of its scope has it. */
  readonly isElsewhere: boolean;
  /** That block is about another subject. */
  readonly isAnothers: boolean;
}

/** How likely to be chance a derivation may be: to count, to count against signs of a slip, and to soften an error. */
const CHANCE = { believed: 0.08, despiteSigns: 0.02, doubted: 0.25, certain: 0.5 } as const;

/** Weighs a derivation against chance. A search that explains any number would catch nothing. */
export function beliefIn(
  check: Check,
  { derivation, chance }: Explanation,
  signs: Signs,
): "believed" | "doubted" | "rejected" {
  const { cost, operands } = derivation;
  const { passage, sentence, grounds } = check.setting;
  const isAnnounced = isCalculated(check);
  // Data is full of identities, so a value that is there can nearly always be worked out from its neighbours too.
  const isCircular = operands.some(({ facts }) => facts.some((fact) => matches(check.figure, check.targets, fact)));
  if (signs.isMisplaced) return isAnnounced && cost <= 1.5 && !isCircular ? "believed" : "rejected";
  if (!isOfCountedField(check, derivation)) return "rejected";
  // Among many small numbers, some two give any other.
  if (!check.targets[0]?.unit && chance > CHANCE.certain && cost > (isAnnounced ? 1.5 : 0.5) && operands.length > 1)
    return "rejected";
  const isFromUncited =
    sentence.firm &&
    operands.some(
      ({ facts, check: stated }) => !stated && facts.some(({ block }) => !grounds.cited.has(block.evidence.id)),
    );
  if (
    (signs.isElsewhere && isFromUncited) ||
    (signs.isAnothers &&
      signs.expected &&
      cost > 1 &&
      !hasCue(
        passage,
        check.figure.from - 4,
        check.figure.to + 3,
        "difference",
        "sum",
        "mean",
        "above",
        "below",
        "rise",
        "fall",
      ))
  )
    return "rejected";
  if (signs.expected && isSlipFor(check, signs.expected) && cost > (isAnnounced ? 2 : 0.5)) return "rejected";
  if (signs.isElsewhere || isSuspect(check, signs.expected)) {
    const isSlip = signs.isElsewhere || isNearly(check, signs.expected);
    const isOnlyChoice =
      signs.expected !== undefined &&
      !factsOf([signs.expected.block]).some(
        (other) =>
          other !== signs.expected &&
          signs.expected &&
          other.isValue &&
          !other.field.isChange &&
          other.field.qualifiers.length === 0 &&
          areAlike(other, signs.expected),
      );
    const most = isAnnounced || (!isOnlyChoice && (check.setting.checks.length > 1 || !isSlip)) ? 4.5 : 2;
    if (!isSlip && operands.length <= 2 && chance <= CHANCE.despiteSigns / 4) return "believed";
    if (!isSlip && !isOnlyChoice && cost > 2 && chance > CHANCE.despiteSigns)
      return chance <= 2 * CHANCE.believed && operands.flatMap(({ facts }) => facts).length <= 4
        ? "doubted"
        : "rejected";
    return cost <= 1 ||
      (cost <= 2 && chance <= (isSlip ? CHANCE.believed : CHANCE.doubted)) ||
      (cost <= most && chance <= CHANCE.despiteSigns)
      ? "believed"
      : "rejected";
  }
  if (
    !isAnnounced &&
    cost > 1 &&
    chance > CHANCE.doubted &&
    operands.every(({ check: stated, facts }) => !stated && facts.length < 2) &&
    operands.some(({ facts }) => facts.some(({ isValue }) => !isValue))
  )
    return "rejected";
  if (cost <= 2 || chance <= CHANCE.despiteSigns / 2) return "believed";
  // A lone figure that nothing marks as a result is more likely made up than worked out at length.
  const isLone =
    !isAnnounced &&
    !passage.allCues.has("product") &&
    !check.setting.checks.some(
      (other) =>
        other !== check && other.verdict && other.verdict.kind !== "problem" && other.figure.kind === "quantity",
    );
  if (isLone && (cost > 3 || (chance > CHANCE.believed && operands.every(({ check: stated }) => !stated))))
    return "rejected";
  if (chance <= CHANCE.believed) return "believed";
  const isShown = operands.every(({ check: stated, facts }) => stated || facts.length === 0);
  return (isShown && operands.length > 2 && chance <= 2 * CHANCE.certain) ||
    (cost <= 3 && chance <= 2 * CHANCE.certain) ||
    (chance <= CHANCE.doubted && operands.length <= 2)
    ? "doubted"
    : "rejected";
}

// A total or difference of "tickets" is one of tickets.
function isOfCountedField(check: Check, { operation, operands }: Derivation): boolean {
  const { nouns, targets } = check;
  if (nouns.length === 0 || targets[0]?.unit) return true;
  // Tickets also come of a rate or a share, but then the statement gives one.
  if (!/^(?:sum|difference|mean|same)$/.test(operation))
    return (
      !slotOf(check) ||
      operands.some((operand) => operand.cost < 1 && operand.reading.unit) ||
      (operation === "quotient" && operands[0]?.facts.some(({ field }) => nouns.includes(field))) ||
      false
    );
  const isCounted = ({ field }: Fact): boolean =>
    nouns.some(
      (noun) =>
        noun === field ||
        (field.key.includes(noun.key) &&
          field.qualifiers.every((sense) => sense === "previous" || sense === "target" || sense === "limit")),
    );
  return (
    operands.some(({ facts }) => facts.some(isCounted)) &&
    operands.every(
      ({ facts }) =>
        facts.length === 0 ||
        facts.some((fact) => isCounted(fact) || fact.field.qualifiers.length > 0 || fact.block.facts.length < 12),
    )
  );
}

// The figure is nearly a value that goes unsaid, and either stands in its place or is as good as equal to it.
function isSlipFor(check: Check, fact: Fact): boolean {
  const isCited = check.setting.sentence.ids.has(fact.block.evidence.id);
  return (
    isNearly(check, fact) &&
    (isPinned(check, fact) || (isCited && isNearly(check, fact, 0.02) && check.setting.scope.length === 1))
  );
}
