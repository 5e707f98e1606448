import { flatMap } from "@cip-feed/text";
import { type Check, type Objection, placeOfFact } from "../context/check.js";
import { holds, isLabelOf, type Mention, rivalField } from "../context/mentions.js";
import { blocksNamed, factsOf, isStated, subjectsOf } from "../context/surroundings.js";
import type { Fact, Field } from "../facts/fact.js";
import { isFormOf } from "../facts/fields.js";
import { MAX_CANDIDATES } from "../facts/lookup.js";
import { areAlike, matches } from "../match/match.js";
import { bestFit } from "./fit.js";
import { gripOf, isLinked } from "./grip.js";
import { namingOf } from "./identity.js";
import { isQualifierMeant } from "./qualifiers.js";

/** Objects where the statement gives a figure to another subject than the one that has it in the evidence. */
export function subjectObjection(check: Check, fact: Fact): Objection | undefined {
  if (!fact.isValue) return undefined;
  const subjects = subjectsOf(check);
  for (const mention of subjects) {
    if (!mention.strong || isPartOf(check, mention) || holds(mention, fact.block)) continue;
    const field = rivalField(mention, fact.block);
    const expected = field ? rivalsOwn(check, fact, mention, field) : strangersOwn(check, fact, mention);
    if (!expected) continue;
    const owner = field && (fact.block.labels.get(field)?.text ?? fact.block.evidence.fields[field.key]);
    const where = `${owner ? `that of ${owner} in` : "from"} ${placeOfFact(fact)}`;
    return { kind: "problem", code: "wrong_subject", reason: `is ${where}`, expected };
  }
  return undefined;
}

function isPartOf({ figure, setting }: Check, mention: Mention): boolean {
  return mention.from < figure.to && figure.from < mention.to && setting.passage.mentions.includes(mention);
}

// The fact's block is about Rent, and the statement names Food.
function rivalsOwn(check: Check, fact: Fact, mention: Mention, field: Field): Fact | undefined {
  if (
    mention.date &&
    (fact.field.qualifiers.includes("previous") || fact.field.isChange || fact.figure.kind !== "quantity")
  )
    return undefined;
  const held = subjectsOf(check).filter((other) => !isPartOf(check, other) && holds(other, fact.block));
  const isOwner = (other: Mention): boolean => other.labels.some((label) => label.fields.has(field));
  const owners = held.filter((other) => (mention.date ? other.date : isOwner(other)));
  const grip = gripOf(check, mention);
  if (grip === "none" || owners.some((owner) => keepsFigure(check, owner, mention, grip))) return undefined;
  const others = held.filter(
    (other) =>
      other.strong &&
      (other.date || isLabelOf(other, fact.block)) &&
      !owners.includes(other) &&
      gripOf(check, other) !== "none" &&
      !hasOwnFigure(check, other),
  );
  const siblings = siblingsOf(check, fact, mention).filter((sibling) =>
    others.every((other) => holds(other, sibling.block)),
  );
  if (siblings.some((sibling) => matches(check.figure, check.targets, sibling) && siblings.length === 1))
    return undefined;
  // In "beat them 29-18" the named side has one number of the pair, whichever it is.
  const partner = check.setting.checks.find(
    ({ figure }) => figure.kind === "quantity" && figure.partner === check.figure,
  );
  if (partner && siblings.some((sibling) => matches(partner.figure, partner.targets, sibling))) return undefined;
  return (grip === "loose" || (owners.length === 0 && !check.setting.header)) &&
    siblings.some((sibling) => isStated(sibling, check))
    ? undefined
    : bestFit(check, siblings.slice(0, 24));
}

// The values that the named subject has in the place of a fact.
function siblingsOf(check: Check, fact: Fact, mention: Mention): Fact[] {
  const fields = fieldsLike(check, fact);
  const pool = mention.date
    ? flatMap(fields, ({ values }) => values.slice(0, 4 * MAX_CANDIDATES))
    : factsOf(blocksNamed([mention]));
  return pool.filter(
    (other) => other.isValue && fields.includes(other.field) && areAlike(fact, other) && holds(mention, other.block),
  );
}

// Where nothing speaks of the highest, a `highest_price` is given as a `price`.
function fieldsLike(check: Check, { field }: Fact): Field[] {
  const last = [...field.terms].at(-1) ?? "";
  const plain = check.setting.grounds.index.fieldsByTerm
    .get(last)
    ?.slice(0, 32)
    .find((other) => isFormOf(field, other));
  const isMeant = (): boolean =>
    field.qualifiers.some((sense) => isQualifierMeant(check, sense)) ||
    (field.qualifiers.length === 0 && check.setting.passage.allCues.has("present"));
  return plain && !isMeant() ? [field, plain] : [field];
}

// The fact's block has no such label at all, as a grand total has no category.
function strangersOwn(check: Check, fact: Fact, mention: Mention): Fact | undefined {
  const grip = gripOf(check, mention);
  if (mention.date || check.figure.kind !== "quantity") return undefined;
  const isCounted = check.nouns.length > 0 && grip !== "none";
  const fields = isCounted ? check.nouns : fieldsLike(check, fact);
  // A grand total may stand anywhere in a statement about one subject. An unnamed statistic or month's total may not.
  const mayStandApart = fields.length === 1 && namingOf(check, fact.block) !== "unnamed" && !check.setting.header;
  const isTied = mayStandApart
    ? isLinked(check, mention)
    : grip === "firm" || (grip === "loose" && !check.setting.header);
  if (!isCounted && !(isTied && fact.block.evidence.type === "calc")) return undefined;
  const claimsFact = (other: Mention): boolean =>
    !isPartOf(check, other) &&
    (other.strong || !isCounted) &&
    (!check.setting.header || gripOf(check, other) === "firm") &&
    isLabelOf(other, fact.block);
  if (subjectsOf(check).some(claimsFact)) return undefined;
  const own = factsOf(blocksNamed([mention])).filter((other) => other.isValue && fields.includes(other.field));
  return own.some((other) => isStated(other, check) || matches(check.figure, check.targets, other))
    ? undefined
    : own[0];
}

// The true owner is named too. It loses the figure only to a firm rival, and only if it has a figure of its own.
function keepsFigure(check: Check, owner: Mention, rival: Mention, grip: "firm" | "loose"): boolean {
  const { passage, checks } = check.setting;
  if (!owner.strong && passage.clauses[owner.from] !== passage.clauses[check.figure.from]) return false;
  if (!passage.mentions.includes(owner)) return gripOf(check, owner) === "firm" || !passage.mentions.includes(rival);
  if (passage.allCues.has("respectively") || gripOf(check, owner) === "firm") return true;
  if (passage.clauses[owner.from] === passage.clauses[check.figure.from]) return true;
  if (owner.compared && isLinked(check, rival)) return false;
  const isPassedOver =
    owner.from < rival.from && rival.from < check.figure.from && gripOf(check, owner) === "none" && !owner.compared;
  if (grip === "loose" && !isPassedOver) return true;
  return !checks.some(
    (other) =>
      other !== check &&
      other.figure.kind === check.figure.kind &&
      !isPartOf(other, owner) &&
      (gripOf(other, owner) === "firm" || other.figure.from === owner.to + 1) &&
      gripOf(other, rival) !== "firm",
  );
}

function hasOwnFigure(check: Check, mention: Mention): boolean {
  const { passage, checks } = check.setting;
  const clause = passage.mentions.includes(mention) ? passage.clauses[mention.from] : undefined;
  const isAlike = ({ figure, targets }: Check): boolean =>
    figure.kind === check.figure.kind && targets[0]?.unit?.dimension === check.targets[0]?.unit?.dimension;
  return (
    gripOf(check, mention) === "loose" &&
    !mention.date &&
    checks.some(
      (other) =>
        isAlike(other) &&
        !isPartOf(other, mention) &&
        passage.clauses[other.figure.from] === clause &&
        clause !== passage.clauses[check.figure.from],
    ) &&
    check.setting.sentence.marks.length > 1
  );
}
