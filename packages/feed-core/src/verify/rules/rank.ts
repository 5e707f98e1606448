import { flatMap } from "@cip-feed/text";
import { type Block, type Fact, type Field, numberOf, valueIn } from "../evidence/model.js";
import { clauseAround } from "../reading/clauses.js";
import { isIn, type Named } from "../reading/mentions.js";
import { type Superlative, superlativesIn } from "../reading/superlatives.js";
import { areAlike } from "../support/match.js";
import { covers, isJust, MAX_BLOCKS } from "../support/values.js";
import type { Fault, Rule } from "./rule.js";

export const rank: Rule = {
  name: "rank",
  objectsTo: '"Largest", "cheapest", "second", "latest" or "currently", where another block says otherwise.',
  examples: [
    {
      evidence: [
        { type: "calc", fields: { category: "Rent", total_spent: "2410.20" } },
        { type: "calc", fields: { category: "Groceries", total_spent: "1234.56" } },
        { test: "HbA1c", date: "2025-09-15", value: "5.9%" },
        { test: "HbA1c", date: "2026-05-18", value: "5.5%" },
      ],
      valid: [
        "Rent was your largest cost, at $2,410.20.",
        "After rent, groceries were the largest [E002].",
        "Your HbA1c is currently 5.5%.",
      ],
      invalid: [
        "Groceries were the largest category [E002].",
        "The second largest was rent, at $2,410.20.",
        "Your HbA1c is currently 5.9%.",
      ],
    },
  ],

  checkStatement(statement) {
    return flatMap(superlativesIn(statement), (superlative): Fault | [] => {
      const { claim, fact, order, token, text } = superlative;
      const facts = fact ? [fact] : groupsNamed(superlative);
      const isByTime = order === "latest" || order === "earliest";
      const rivals = facts.map((one) =>
        isByTime
          ? fact && rivalInTime(superlative, one)
          : superlative.isEitherEnd && !rivalInSize({ ...superlative, order: "least" }, one)
            ? undefined
            : rivalInSize(superlative, one),
      );
      const expected = rivals[0];
      if (!expected || !rivals.every(Boolean)) return [];
      return {
        at: claim ?? token,
        code: "wrong_subject",
        reason: claim ? `is not the one that "${text}" describes` : "does not hold",
        expected,
      };
    }).slice(0, 1);
  },
};

/** With no figure: the measures of the groups that the superlative's clause names. */
function groupsNamed({ statement: { wording, grounds }, clause, isPriced }: Superlative): Fact[] {
  const isHere = ({ from, role }: Named): boolean => role === "topic" && clauseAround(wording, from) === clause;
  const [name, otherName] = wording.mentions.filter((one) => one.isFirm && isHere(one));
  const [period, otherPeriod] = wording.periods.filter(isHere);
  if (clause.amounts > 0 || otherName || otherPeriod) return [];
  const blocks = name ? name.labels.flatMap((label) => label.blocks) : period ? grounds.index.general : [];
  const isMeant = (block: Block): boolean => (block.isDated ? !!period && isJust(period, block.period) : !!name);
  const groups = blocks
    .slice(0, MAX_BLOCKS)
    .filter(
      (block) =>
        (block.provenance.kind === "group" || !block.provenance.table) && block.siblings.length > 1 && isMeant(block),
    );
  const measureOf = (block: Block): Fact | [] => {
    const ranked = valueIn(block, block.provenance.rank?.by ?? "");
    return (
      (ranked?.figure.kind === "quantity" ? ranked : block.facts.find(({ field }) => field.sense === "total")) ??
      (isPriced ? onlyPriceOf(block) : undefined) ??
      []
    );
  };
  return groups.slice(-8).flatMap(measureOf);
}

/** The blocks that a block is ranked among: its siblings, narrowed by the names and periods that the statement gives. */
function rankedAmong(superlative: Superlative, block: Block): Block[] {
  const { statement, nouns, isOfUnknownKind } = superlative;
  const { wording, above, grounds } = statement;
  const texts = [wording, ...above, grounds.question];
  const excluded = texts.flatMap(({ mentions }) => mentions).filter(({ role }) => role === "excluded");
  const spans = texts
    .flatMap(({ periods }) => periods)
    .filter((one) => one.role === "topic" && covers(one, block.period) && !isJust(one, block.period));
  const filters = superlative.filters.filter((name) => isIn(name, block));
  const siblings = block.siblings.slice(0, MAX_BLOCKS);
  // What is left out, or what is ranked, may be in words that the evidence does not have.
  const isOpen = superlative.hasExceptions && !excluded.some((name) => siblings.some((other) => isIn(name, other)));
  if (isOpen || (isOfUnknownKind && block.provenance.kind === "group" && block.provenance.table)) return [];
  const sharesLabel = (other: Block): boolean =>
    [...block.labels].some(([label, column]) => other.labels.has(label) && block.subjectColumns.includes(column));
  const isPeer = (other: Block): boolean => {
    if (block.subjectColumns.length !== other.subjectColumns.length) return false;
    if (block.provenance.kind === "record") return !isOfUnknownKind || !block.provenance.table || sharesLabel(other);
    // Of groups by name and month, either the names or the months are ranked.
    if (!block.isDated || block.subjectColumns.length === 0) return true;
    return nouns.includes("month") || filters.length > 0
      ? sharesLabel(other)
      : other.period?.from === block.period?.from;
  };
  return siblings.filter(
    (other) =>
      other !== block &&
      isPeer(other) &&
      filters.every((name) => isIn(name, other)) &&
      !excluded.some((name) => isIn(name, other)) &&
      (!other.isDated || spans.every((span) => covers(span, other.period))),
  );
}

function rivalInSize(superlative: Superlative, fact: Fact): Fact | undefined {
  const { order, place, nouns, isPriced } = superlative;
  const { block, field } = fact;
  if (field.sense === "high" || field.sense === "low" || field.sense === "target" || field.key === "rank")
    return undefined;
  const peers = rankedAmong(superlative, block);
  const lead = (other: Fact, own: Fact): number =>
    (Math.abs(numberOf(other)) - Math.abs(numberOf(own))) * (order === "most" ? 1 : -1);
  const aheadOf = (own: Fact): Fact[] =>
    peers
      .flatMap((other) => valueIn(other, own.field.key) ?? [])
      .filter((other) => areAlike(other, own) && numberOf(other) * numberOf(own) >= 0 && lead(other, own) > 0);
  const ahead = aheadOf(fact).sort((a, b) => lead(b, a));
  if (place !== 1) {
    const isRight =
      place === "next"
        ? ahead.length > 0
        : [ahead.length, new Set(ahead.map(numberOf)).size].includes(place - 1) ||
          block.provenance.rank?.position === place;
    return isRight || peers.length === 0 || (block.provenance.complete === false && !block.provenance.rank)
      ? undefined
      : (ahead[0] ?? fact);
  }
  // "The largest store" may be so by another field than the one that is given with it.
  const measures = block.facts.filter((other) => other.role === "value" && other.figure.kind === "quantity");
  const named = measures.filter((other) => nouns.some((noun) => other.field.terms.has(noun)));
  const isMoney = field.isMoney || fact.readings[0]?.unit?.dimension === "money";
  const isByThis =
    named.includes(fact) ||
    (named.length === 0 &&
      ((isPriced && isMoney) || (!!block.provenance.table && (isMoney || field.sense === "total"))));
  return isByThis || (named.length > 0 ? named : measures).every((other) => aheadOf(other).length > 0)
    ? ahead[0]
    : undefined;
}

function rivalInTime(
  { statement: { wording, grounds }, order, predicate }: Superlative,
  { block, field }: Fact,
): Fact | undefined {
  const { period } = block;
  // "Your last payment in March" is not the last of all.
  if (
    !period ||
    !block.isDated ||
    wording.periods.some(
      (one) => covers(one, period) && !isJust(one, period) && !one.isDay && block.provenance.kind === "record",
    )
  )
    return undefined;
  // "Your latest payment, at Corner Shop" may be the latest of all or of that shop, so only a later one of that shop tells.
  const names = [...wording.mentions.filter(({ from }) => from < predicate), ...grounds.question.mentions].filter(
    (name) => name.role === "topic" && isIn(name, block),
  );
  const pool = names[0] ? names[0].labels.flatMap((label) => label.blocks) : block.siblings;
  const isBeyond = ({ isDated, period: own }: Block): boolean =>
    isDated && !!own && (order === "latest" ? own.from > period.to : own.to < period.from);
  // A query for one amount ranks only the rows that have it.
  const isFiltered = block.provenance.where?.some((condition) => condition.field === field.key);
  const beyond = (isFiltered ? block.siblings : pool)
    .slice(0, MAX_BLOCKS)
    .filter((other) => isBeyond(other) && names.every((name) => isIn(name, other)));
  const isSameMeasure = (other: Field): boolean =>
    other.key === field.key ||
    (other.sense === "total" && (field.key === "amount" || [...field.terms].some((term) => other.terms.has(term))));
  return beyond
    .flatMap(({ facts }) => facts.find((other) => other.role === "value" && isSameMeasure(other.field)) ?? [])
    .at(order === "latest" ? -1 : 0);
}

function onlyPriceOf({ facts }: Block): Fact | undefined {
  const [only, other] = facts.filter(
    ({ role, readings }) => role === "value" && readings[0]?.unit?.dimension === "money",
  );
  return other ? undefined : only;
}
