import { type Check, type Problem, placeOfFact } from "../context/check.js";
import { holds, type Mention, rivalField } from "../context/mentions.js";
import { clauseAround, hasCue, onlyWords } from "../context/passage.js";
import { blocksNamed, columnMentions, factsOf, isStated, subjectsOf } from "../context/surroundings.js";
import type { Block, Fact, Field } from "../facts/fact.js";
import { MAX_CANDIDATES } from "../facts/lookup.js";
import { LINKS } from "../lexicon/words.js";
import { matches } from "../match/match.js";

/** Objects where the statement gives a figure to another subject than the one that has it in the evidence. */
export function subjectObjection(check: Check, fact: Fact): Problem | undefined {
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
  const owners = held.filter((other) =>
    mention.date ? other.date : other.labels.some((label) => label.fields.has(field)),
  );
  const grip = gripOf(check, mention);
  if (grip === "none" || owners.some((owner) => keepsFigure(check, owner, mention, grip))) return undefined;
  const others = held.filter((other) => other.strong && !owners.includes(other) && gripOf(check, other) !== "none");
  const siblings = siblingsOf(fact, mention).filter((sibling) => others.every((other) => holds(other, sibling.block)));
  if (siblings.some((sibling) => matches(check.figure, check.targets, sibling) && siblings.length === 1))
    return undefined;
  return grip === "loose" && siblings.some((sibling) => isStated(sibling, check)) ? undefined : siblings[0];
}

function siblingsOf(fact: Fact, mention: Mention): Fact[] {
  const pool = mention.date ? fact.field.values.slice(0, 4 * MAX_CANDIDATES) : factsOf(blocksNamed([mention]));
  return pool.filter((other) => other.field === fact.field && other.isValue && holds(mention, other.block));
}

// The fact's block has no such label at all, as a grand total has no category.
function strangersOwn(check: Check, fact: Fact, mention: Mention): Fact | undefined {
  if (mention.date || check.figure.kind !== "quantity") return undefined;
  const isCounted = check.nouns.length > 0 && gripOf(check, mention) !== "none";
  if (!isCounted && !(isLinked(check, mention) && fact.block.evidence.type === "calc")) return undefined;
  const isAbout = (block: Block, other: Mention): boolean =>
    !other.date && other.labels.some((label) => label.blocks.length < 64 && label.blocks.includes(block));
  if (
    subjectsOf(check).some(
      (other) => !isPartOf(check, other) && (other.strong || !isCounted) && isAbout(fact.block, other),
    )
  )
    return undefined;
  const fields = isCounted ? check.nouns : [fact.field];
  const own = factsOf(blocksNamed([mention])).filter((other) => other.isValue && fields.includes(other.field));
  return own.some((other) => isStated(other, check)) ? undefined : own[0];
}

/** Whether only linking words stand between a mention and a figure: "Food came to $5", "$5 on Food". */
export function isLinked({ figure, setting: { passage } }: Check, mention: Mention): boolean {
  if (!passage.mentions.includes(mention) || mention.compared) return false;
  if (mention.to <= figure.from)
    return onlyWords(passage, mention.to, figure.from, LINKS) && !hasCue(passage, 0, mention.from, "sum", "share");
  return (
    mention.from - figure.to <= 3 &&
    onlyWords(passage, figure.to, mention.from, LINKS) &&
    passage.clauses[figure.from] === passage.clauses[mention.from]
  );
}

/** How firmly a mention holds a figure: in its clause, row or column; from earlier in the statement; or not at all. */
export function gripOf(check: Check, mention: Mention): "firm" | "loose" | "none" {
  const { passage, header, leadIn, sentence } = check.setting;
  const { from } = check.figure;
  if (!passage.mentions.includes(mention)) {
    if (header && columnMentions(check).includes(mention)) return "firm";
    const introduced =
      leadIn?.passage.mentions.includes(mention) &&
      leadIn.passage.mentions.filter(({ date }) => !date === !mention.date).length === 1;
    const carried = passage.allCues.has("pronoun") && !leadIn?.passage.mentions.includes(mention);
    return (introduced && sentence.line.kind !== "paragraph" && !mention.compared) || carried ? "loose" : "none";
  }
  if (header)
    return passage.clauses[mention.from] === 0 || passage.clauses[mention.from] === passage.clauses[from]
      ? "firm"
      : "loose";
  if (mention.compared) return "none";
  const [start, end] = clauseAround(passage, from);
  if (mention.from >= start && mention.from < end)
    return isLinked(check, mention) || mention.from < from ? "firm" : "loose";
  if (mention.from > from) return "none";
  if (mention.to >= start - 1 && onlyWords(passage, start, from, LINKS))
    return passage.tokens[start]?.text === "(" ? "firm" : "loose";
  return hasCue(passage, mention.to, from, "turn") || hasCue(passage, start, end, "other", "than") ? "none" : "loose";
}

// The true owner is named too. It loses the figure only to a firm rival, and only if it has a figure of its own.
function keepsFigure(check: Check, owner: Mention, rival: Mention, grip: "firm" | "loose"): boolean {
  const { passage, checks } = check.setting;
  if (!passage.mentions.includes(owner)) return gripOf(check, owner) === "firm" || !passage.mentions.includes(rival);
  if (passage.allCues.has("respectively") || gripOf(check, owner) === "firm") return true;
  if (passage.clauses[owner.from] === passage.clauses[check.figure.from]) return true;
  const isPassedOver =
    owner.from < rival.from && rival.from < check.figure.from && gripOf(check, owner) === "none" && !owner.compared;
  if (grip === "loose" && !isPassedOver) return true;
  return !checks.some(
    (other) =>
      other !== check &&
      other.figure.kind === check.figure.kind &&
      !isPartOf(other, owner) &&
      gripOf(other, owner) === "firm" &&
      gripOf(other, rival) !== "firm",
  );
}
