import type { Check } from "../context/check.js";
import { holds } from "../context/mentions.js";
import { factsOf, subjectsOf } from "../context/surroundings.js";
import type { Fact } from "../facts/fact.js";
import { matches } from "../match/match.js";
import { digitsOf } from "../match/tolerance.js";
import { gripOf } from "./grip.js";
import { NEARNESS, nearnessOf } from "./naming.js";

/** A figure of this many digits is not in a document by chance. */
const TELLING_DIGITS = 2.3;
/** A block with more figures than this has most small numbers. */
const CROWDED = 10;

/**
 * Whether a fact that is not cited has a figure's value by chance alone. A record full of small numbers has nearly
 * every one, so the statement must name something of the fact if it names anything at all.
 */
export function isCoincidence(check: Check, fact: Fact): boolean {
  const { figure, targets, nouns, setting } = check;
  const [target] = targets;
  if (
    figure.kind !== "quantity" ||
    !target ||
    (!fact.isValue && fact.block.evidence.type !== "calc") ||
    nouns.includes(fact.field) ||
    digitsOf(target) >= TELLING_DIGITS
  )
    return false;
  const isHeld = subjectsOf(check).some((mention) => holds(mention, fact.block) && gripOf(check, mention) === "firm");
  const pairing = pairingOf(check, fact);
  if (pairing === "related") return false;
  if (!isHeld && pairing === "apart") return true;
  const subjects = subjectsOf(check).filter(({ strong, date }) => strong && !date);
  const isFieldNamed = setting.passage.terms.some((term) => term && fact.field.terms.has(term));
  // "Six players" counts players, whatever else the record has six of.
  const noun =
    figure.partner || target.unit || setting.passage.cues[figure.to]?.length
      ? undefined
      : setting.passage.terms[figure.to];
  const isCrowded = fact.block.facts.length > CROWDED || fact.block.evidence.type === "calc";
  if (
    noun &&
    isCrowded &&
    nearnessOf(check, fact.field.terms) < NEARNESS.adjacent &&
    !fact.field.isCount &&
    setting.grounds.index.facts.length > 10 * CROWDED &&
    !fact.field.isMoney
  )
    return true;
  const isMeasured = target.unit !== undefined && fact.readings[0]?.unit !== undefined;
  return (
    subjects.length > 0 &&
    isAboutSomething(check, fact) &&
    !isFieldNamed &&
    !isMeasured &&
    !subjectsOf(check).some((mention) => holds(mention, fact.block))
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
