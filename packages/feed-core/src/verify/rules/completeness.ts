import { flatMap, stemOf } from "@cip-feed/text";
import type { Claim, Objection, Support } from "../claim.js";

import { type Block, type Fact, isAggregate, numberOf, valueIn } from "../evidence/model.js";
import { contextOf, fieldWordsOf, isDescribedAs, periodsOf, subjectsOf } from "../reading/attachment.js";
import { clauseAround, findCue, hasCue } from "../reading/clauses.js";
import { isIn } from "../reading/mentions.js";
import { areAlike, isComparable, matches } from "../support/match.js";
import { covers, daysNear, isJust, MAX_BLOCKS, MAX_CANDIDATES, namedBlocks } from "../support/values.js";
import type { Rule } from "./rule.js";

export const completeness: Rule = {
  name: "completeness",
  objectsTo: 'A total, a count or "none" from some of the records, where a block covers them all.',
  examples: [
    {
      evidence: [
        { type: "calc", fields: { merchant: "Hop Cabs", total_spent: "359.71", count: 15 } },
        { merchant: "Hop Cabs", date: "2026-01-04", spent: "21.40" },
        { merchant: "Hop Cabs", date: "2026-03-09", spent: "18.25" },
      ],
      valid: ["You took 15 rides with Hop Cabs [E001].", "There were no charges from Hop Cabs in February."],
      invalid: [
        "You took 2 rides with Hop Cabs [E002, E003].",
        "In total you spent $39.65 at Hop Cabs [E002, E003].",
        "There were no charges from Hop Cabs after January.",
      ],
    },
  ],

  checkSupport(claim, support) {
    if (claim.figure.kind !== "quantity" || !isGivenAsWhole(claim, support)) return undefined;
    const parts = new Set(support.facts.map(({ block }) => block));
    const wholes = flatMap([...claim.statement.cited, ...namedBlocks(claim.statement)], (block) =>
      !parts.has(block) && coversAll(claim, block) ? (measureIn(block, support) ?? []) : [],
    );
    const [expected] = wholes.filter((fact) => isComparable(claim, fact));
    if (!expected) return leftOutRecord(claim, support) ?? largerTotal(claim, support);
    if (
      wholes.some((fact) => matches(claim, fact)) ||
      (support.operation !== "sum" && Math.abs(numberOf(expected)) < Math.abs(claim.targets[0]?.value ?? 0))
    )
      return undefined;
    return { code: "wrong_value", reason: "is not what all the records come to", expected };
  },

  // "No charges from Hop Cabs in March", against a block that has some.
  checkStatement(statement) {
    const { wording } = statement;
    const word = findCue(wording, { from: 0, to: wording.tokens.length }, "nothing");
    const clause = clauseAround(wording, word);
    if (
      word < 0 ||
      clause.amounts > 0 ||
      !hasCue(wording, { from: word, to: word + 4 }, "entry") ||
      hasCue(wording, clause, "other", "condition")
    )
      return [];
    const isHere = ({ from }: { from: number }): boolean => clauseAround(wording, from) === clause;
    const names = wording.mentions.filter((one) => one.isFirm && isHere(one));
    const [period] = wording.periods.filter(isHere);
    const isPlain = wording.terms
      .slice(word + 1, clause.to)
      .every(
        (term, offset) =>
          !term ||
          wording.cues[word + 1 + offset]?.length ||
          [...names, ...wording.periods].some(({ from, to }) => from <= word + 1 + offset && word + 1 + offset < to),
      );
    const preposition = wording.tokens[(period?.from ?? 0) - 1]?.lower;
    const isMeant = ({ period: days, isDated, facts }: Block): boolean => {
      if (
        contextOf(statement).every(({ periods }) => periods.length === 0) &&
        wording.clauses.every((one) => one === clause || !wording.terms.slice(one.from, one.to).some(Boolean))
      )
        return !isDated && facts.some(({ field }) => field.key === "count");
      if (!period || !days || !isDated || preposition === "before" || preposition === "since") return false;
      return preposition === "after" ? daysNear(period, days).every(({ to }) => to < days.from) : covers(period, days);
    };
    const blocks = isPlain ? flatMap(names[0]?.labels ?? [], (label) => label.blocks.slice(0, MAX_BLOCKS)) : [];
    const block = blocks.find(
      (one) => isMeant(one) && one.evidence.fields.count !== "0" && names.every((name) => isIn(name, one)),
    );
    const expected = block?.facts.find(({ figure, role }) => figure.kind === "quantity" && role === "value");
    return expected
      ? [
          {
            at: wording.tokens[word] as { start: number; end: number },
            code: "wrong_value",
            reason: "does not hold",
            expected,
          },
        ]
      : [];
  },
};

function isGivenAsWhole(claim: Claim, { fact, facts, operation, operands = [], term }: Support): boolean {
  const { statement } = claim;
  const { allCues, figures } = statement.wording;
  if (
    facts.length === 0 ||
    facts.some(({ block }) => block.provenance.kind !== "record" && block.provenance.kind !== "group")
  )
    return false;
  if (
    ["most", "least", "latest", "earliest", "other", "selector"].some((cue) => allCues.has(cue as "most")) ||
    claim.per
  )
    return false;
  if (operation === "count") return true;
  // The total of a list that the answer gives is that list's, unless it is cited to a block of its own.
  if (operation === "sum")
    return (
      !term &&
      (operands.every((one) => !one.claim) ||
        (statement.sentence.marks.length > 0 && !facts.some(({ block }) => statement.cited.includes(block))))
    );
  if (!fact?.block.isDated || fact.role !== "value") return false;
  if (fact.block.provenance.kind === "group")
    return (
      fact.field.sense === "total" &&
      contextOf(statement).every(({ periods }) => periods.length === 0) &&
      !allCues.has("previous") &&
      !allCues.has("rise") &&
      !allCues.has("fall")
    );
  const isDayGiven = figures.some((figure) => figure.kind === "date" && figure.readings[0]?.day);
  return (
    isDescribedAs(claim, "whole") ||
    (fieldWordsOf(claim).near.has("spend") &&
      !isDayGiven &&
      statement.sentence.line.kind === "paragraph" &&
      periodsOf(claim).own.length > 0)
  );
}

/** Whether a block sums up just what the figure is said to be of. */
function coversAll(claim: Claim, block: Block): boolean {
  const { own, inherited } = subjectsOf(claim);
  const names = [...own, ...inherited].filter(({ isFirm }) => isFirm);
  const { possible } = periodsOf(claim);
  const { period } = block;
  if (
    !isAggregate(block) ||
    !names.every((name) => isIn(name, block)) ||
    block.subjectColumns.length > 0 !== names.length > 0
  )
    return false;
  if (names.length < block.subjectColumns.length) return false;
  if (possible.length === 0) return !block.isDated;
  return !!period && possible.length === 1 && possible.every((one) => isJust(one, period));
}

function measureIn({ facts }: Block, { operation, facts: [part] }: Support): Fact | undefined {
  if (operation === "count") return facts.find(({ field }) => field.key === "count");
  const isSame = ({ field }: Fact): boolean =>
    !!part &&
    (field.key === part.field.key ||
      field.key === `total_${part.field.key}` ||
      (part.field.key === "amount" && field.terms.has(numberOf(part) < 0 ? "spend" : "receiv")));
  return facts.find((fact) => fact.field.sense === "total" && isSame(fact));
}

/** A record with the same names, in the same period, that a total of records leaves out. */
function leftOutRecord(claim: Claim, { facts }: Support): Objection | undefined {
  const [part] = facts;
  const { own, inherited } = subjectsOf(claim);
  const names = [...own, ...inherited].filter(({ isFirm }) => isFirm);
  const { possible } = periodsOf(claim);
  if (part?.block.provenance.kind !== "record" || !part.block.provenance.table || names.length === 0) return undefined;
  const parts = new Set(facts.map(({ block }) => block));
  const others = (names[0]?.labels ?? [])
    .flatMap(({ blocks }) => blocks.slice(0, MAX_BLOCKS))
    .filter(
      (block) =>
        block.siblings === part.block.siblings &&
        !parts.has(block) &&
        names.every((name) => isIn(name, block)) &&
        (possible.length === 0 || possible.some((one) => covers(one, block.period))),
    );
  const expected = others
    .flatMap((block) => valueIn(block, part.field.key) ?? [])
    .find((other) => Math.sign(numberOf(other)) === Math.sign(numberOf(part)));
  return expected && { code: "wrong_value", reason: "leaves out a record", expected };
}

/** In a document written by hand: a block with a total and a count of more records than the figure rests on. */
function largerTotal(claim: Claim, { facts, operation }: Support): Objection | undefined {
  const [part] = facts;
  if (!part || part.block.provenance.table || !(operation === "count" || isDescribedAs(claim, "whole")))
    return undefined;
  const names = subjectsOf(claim).possible.filter(({ isFirm }) => isFirm);
  for (const block of claim.statement.grounds.index.blocks.slice(0, MAX_CANDIDATES)) {
    const count = block.facts.find(({ field }) => field.isCount);
    const total = block.facts.find((fact) => fact.field.sense === "total" && areAlike(fact, part));
    if (!count || !total || block.siblings === part.block.siblings || numberOf(count) <= facts.length) continue;
    const expected = operation === "count" ? count : total;
    const isAbout =
      names.every((name) => isIn(name, block)) &&
      (names.length > 0 ||
        block.subjectColumns.length === 0 ||
        fieldWordsOf(claim).near.has(stemOf(part.block.subjectColumns[0] ?? "")));
    if (isAbout && periodsOf(claim).possible.length === 0 && !matches(claim, expected))
      return { code: "wrong_value", reason: "is not what all the records come to", expected };
  }
  return undefined;
}
