import { flatMap, isCapitalised } from "@cip-feed/text";
import type { Claim, Objection, Support } from "../claim.js";
import { type Block, type Fact, isAggregate, placeOf, valueIn } from "../evidence/model.js";
import { contextOf, isBare, namesBlock, subjectsOf } from "../reading/attachment.js";
import { areLinked, hasCue } from "../reading/clauses.js";
import { isIn, type Mention } from "../reading/mentions.js";
import { areAlike, matches } from "../support/match.js";
import { isPeriodName, MAX_CANDIDATES } from "../support/values.js";
import { fieldTermOf } from "../vocabulary.js";
import { expectedInstead } from "./expected.js";
import type { Rule } from "./rule.js";

export const subject: Rule = {
  name: "subject",
  objectsTo: "Another item's figure, and a figure under a name that its block does not have.",
  examples: [
    {
      evidence: [
        { category: "Rent", total_spent: "2410.20" },
        { category: "Food", total_spent: "100.30" },
        { total_spent: "2510.50" },
      ],
      valid: [
        "Rent came to $2,410.20 and Food to $100.30.",
        "Rent and Food came to $2,410.20 and $100.30.",
        "Food is a small part of the $2,510.50 that you spent.",
      ],
      invalid: [
        "Rent came to $100.30 and Food to $2,410.20.",
        "You spent $2,510.50 on Food.",
        "Food:\n\n- Spent: $2,410.20 [E001]",
      ],
    },
    {
      evidence: [
        {
          fields: { merchant: "Green Vet", spent: "84.00" },
          provenance: { kind: "record", table: "rows", subject: { merchant: ["Green Vet"] } },
        },
      ],
      valid: ["The $84 charge was from Green Vet [E001].", "The $84 charge was on your card [E001]."],
      invalid: ["The $84 charge was from Whole Foods [E001]."],
    },
  ],

  checkSupport(claim, support) {
    const { facts, fact } = support;
    const first = facts[0];
    if (!first || fact?.role === "bound" || isPeriodName(claim) || isPartOfName(claim)) return undefined;
    const blocks = [...new Set(facts.map(({ block }) => block))];
    const { own, inherited, possible } = subjectsOf(claim);
    const isHeld = (mention: Mention): boolean =>
      blocks.some((block) => isIn(mention, block)) ||
      facts.some(({ field }) => mention.terms.every((term) => field.terms.has(fieldTermOf(term))));
    const said = (
      own.length > 0
        ? own
        : isBare(claim, first.block) && !claim.statement.wording.allCues.has("except")
          ? inherited
          : []
    ).filter(
      (one) =>
        (one.isFirm ||
          (one.isWhole && own.includes(one) && isAggregate(first.block) && isInSameColumn(one, blocks, []))) &&
        !isHeld(one),
    );
    const wrong =
      said.find(
        (mention) => isInSameColumn(mention, blocks, possible.filter(isHeld)) && (!fact || isName(mention, fact)),
      ) ??
      (fact &&
        said.find((mention) => own.includes(mention) && hasOwnValue(claim, mention, fact, possible.some(isHeld))));
    if (!wrong) return citedToOther(claim, support) ?? unknownName(claim, support);
    const reason = `is ${fact ? "the value of" : "worked out from"} ${placeOf(first)}, which is not about ${wrong.labels[0]?.text}`;
    return { code: "wrong_subject", reason, expected: expectedInstead(claim, fact) };
  },
};

// The 2 of "Ridgeway 2 tent" is a name, and has no subject of its own.
function isPartOfName({ figure, statement }: Pick<Claim, "figure" | "statement">): boolean {
  return statement.wording.mentions.some(
    ({ from, to, terms }) => from <= figure.from && figure.to <= to && terms.length > 1,
  );
}

/** Whether a mention is of a column that says what the blocks are about, and no other mention gives their name in it. */
function isInSameColumn({ labels }: Mention, blocks: readonly Block[], held: readonly Mention[]): boolean {
  const columns = flatMap(blocks, ({ subjectColumns }) => subjectColumns).filter((column) =>
    labels.some(({ columns: own }) => own.has(column)),
  );
  const isGiven = (column: string): boolean =>
    held.some((other) => other.labels.some((label) => blocks.some((block) => block.labels.get(label) === column)));
  return columns.length > 0 && !columns.some(isGiven);
}

/** Whether the name is tied to the figure, and has a value of its own in the figure's field. */
function hasOwnValue(claim: Claim, mention: Mention, fact: Fact, isBlockNamed: boolean): boolean {
  const { statement, figure } = claim;
  const isInText = statement.wording.mentions.includes(mention);
  const isTied =
    !isInText ||
    statement.sentence.line.kind === "row" ||
    areLinked(statement.wording, mention, figure) ||
    isSubjectOf(claim, mention, fact);
  if (isBlockNamed || fact.role !== "value" || !(isTied || !namesBlock(claim, fact.block))) return false;
  const rivals = mention.labels
    .slice(0, 4)
    .flatMap(({ blocks }) => blocks.slice(0, MAX_CANDIDATES))
    .flatMap(({ facts }) =>
      facts.filter((other) => other.role === "value" && areAlike(other, fact) && isSameMeasure(other, fact)),
    );
  return rivals.length > 0 && !rivals.some((rival) => matches(claim, rival));
}

function isSameMeasure(a: Fact, b: Fact): boolean {
  if (a.field.key === b.field.key) return true;
  const [first, second] = [a, b].map(({ block, field }) => block.provenance.measures?.[field.key]?.of);
  if (first !== undefined && second !== undefined) return first === second;
  const isPlain = ({ field }: Fact): boolean => !field.sense || field.sense === "total";
  return (
    isPlain(a) &&
    isPlain(b) &&
    a.field.names.some((name) => b.field.names.some((other) => name.join() === other.join()))
  );
}

// "Grocery spending rose 15%" is about groceries, and "Food is a small part of the $5" is not about food.
function isSubjectOf({ statement: { wording }, figure }: Claim, mention: Mention, { block }: Fact): boolean {
  const between = { from: mention.to, to: figure.from };
  return (
    isAggregate(block) &&
    mention.to <= figure.from &&
    between.to - between.from <= 3 &&
    !hasCue(wording, between, "share", "to")
  );
}

/** A row of the data that is put down to a proper name that the evidence has nowhere, while its own name goes unsaid. */
function unknownName(claim: Claim, { fact }: Support): Objection | undefined {
  const { statement, clause } = claim;
  const { wording, grounds } = statement;
  if (!fact?.block.provenance.table || fact.block.subjectColumns.length === 0) return undefined;
  const isSubject = ({ labels }: Mention): boolean =>
    labels.some((label) => fact.block.subjectColumns.includes(fact.block.labels.get(label) ?? ""));
  if (
    contextOf(statement)
      .slice(0, -1)
      .some(({ mentions }) => mentions.some(isSubject))
  )
    return undefined;
  const name = wording.tokens.slice(clause.from, clause.to).find((token, offset) => {
    const at = clause.from + offset;
    const term = wording.terms[at];
    if (
      !term ||
      !wording.cues[at - 1]?.includes("at") ||
      !isCapitalised(token) ||
      wording.figures.some(({ from, to }) => from <= at && at < to)
    )
      return false;
    return (
      !fact.block.terms.has(term) &&
      !grounds.index.fieldTerms.has(term) &&
      !wording.periods.some(({ from, to }) => from <= at && at < to)
    );
  });
  // Another language has its own word for a category, and capitals for its nouns. "At" and "from" show that it is English.
  const [own] = fact.block.labels.keys();
  return (
    name && {
      code: "wrong_subject",
      reason: `is the value of ${placeOf(fact)}, which is about ${own?.text} and not ${name.text}`,
    }
  );
}

/** A sentence has a citation after each figure, and this one's block has another value in the field. */
function citedToOther(claim: Claim, { fact, term }: Support): Objection | undefined {
  const { statement, figure } = claim;
  const { sentence, offset, cited, wording } = statement;
  const next = sentence.marks.find(({ start }) => start >= offset + figure.end);
  if (
    !fact ||
    term ||
    !next ||
    sentence.marks.length < 2 ||
    next.ids.length > 1 ||
    next.ids[0] === fact.block.evidence.id
  )
    return undefined;
  const isAlone =
    !sentence.marks.some(({ start }) => start >= next.end && start <= next.end + 2) &&
    !wording.figures.some(
      (other) =>
        other.kind === "quantity" &&
        other.from > figure.from &&
        offset + other.start < next.start &&
        !isPartOfName({ statement, figure: other }),
    );
  const block = isAlone ? cited.find(({ evidence }) => evidence.id === next.ids[0]) : undefined;
  const expected = block && valueIn(block, fact.field.key);
  return expected && !matches(claim, expected)
    ? { code: "wrong_subject", reason: `is the value of ${placeOf(fact)}`, expected }
    : undefined;
}

// "Size" and "Features" are labels and everyday words too. They are names where they have a value that the figure could be.
function isName({ labels, isProper, isWhole }: Mention, fact: Fact): boolean {
  const blocks = flatMap(labels.slice(0, 4), (label) => label.blocks.slice(0, MAX_CANDIDATES));
  const isRival = (other: Fact): boolean =>
    other.role === "value" && areAlike(other, fact) && isSameMeasure(other, fact);
  return (isProper && isWhole && fact.field.key !== "value") || blocks.some(({ facts }) => facts.some(isRival));
}
