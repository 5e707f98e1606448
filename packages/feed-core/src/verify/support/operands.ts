import { append, flatMap, lazy, RATIO, type Reading, SECONDS } from "@cip-feed/text";
import { type Claim, type Operand, supportOf } from "../claim.js";
import { dateOf } from "../days.js";
import { type Block, type Fact, type Field, valueIn } from "../evidence/model.js";
import { once } from "../memo.js";
import { contextOf, fieldTermsIn, fieldWordsOf, isOfNamedField, namesField } from "../reading/attachment.js";
import { isIn } from "../reading/mentions.js";
import { matchingReading } from "./match.js";
import { MAX_BLOCKS, namedBlocks } from "./values.js";

/** A step takes two operands, so its cost is the square of this. */
const MAX_OPERANDS = 32;

/** A figure of the answer as an operand, if it is confirmed or supposed. It has the exact value that it rounds. */
export function statedOperand(claim: Claim): Operand | undefined {
  const { figure, targets, verdict, statement } = claim;
  const support = supportOf(claim);
  if (!support && !(verdict?.outcome === "exempt" && verdict.status === "given")) return undefined;
  const fact = support?.fact;
  const written = figure.kind === "time" && fact?.figure.kind === "time" ? undefined : targets[0];
  if (!written || (dateOf(figure) && !fact?.readings[0]?.unit && fact?.role !== "value")) return undefined;
  const exact = fact && (fact.figure.kind === "time" ? factOperand(fact)?.reading : matchingReading(targets, fact));
  // A block's `currency` is not that of "17 nights".
  const isCount = !written.unit && exact?.unit?.dimension === "money" && fact?.field.isTally && isOfNamedField(claim);
  const reading =
    exact && !isCount ? { value: exact.value, step: exact.step, unit: exact.unit ?? written.unit } : written;
  const text = statement.wording.text.slice(figure.start, figure.end);
  return { reading, text, facts: support?.facts ?? [], per: claim.per ?? fact?.field.per, claim };
}

export function factOperand(fact: Fact): Operand | undefined {
  const { figure, field, role, text } = fact;
  const length: Reading | undefined =
    figure.kind === "time" && figure.durations.length === 1 ? figure.durations[0] : undefined;
  const reading = fact.readings.find(({ unit }) => unit === RATIO) ?? fact.readings[0] ?? length;
  const isMeasure =
    role === "value"
      ? !field.isScore && !field.isId
      : fact.prose !== undefined && !dateOf(figure) && !field.isFrame && field.key !== "note";
  if (!reading || !isMeasure) return undefined;
  // A small bare number in a sentence is more often an age, a step or a section than an amount.
  if (fact.prose && fact.block.provenance.passage && !reading.unit && reading.value < 100) return undefined;
  return {
    reading,
    text,
    facts: [fact],
    per: field.per ?? (figure.kind === "quantity" ? figure.period : undefined),
    claim: undefined,
  };
}

/** The quantities of the question. An answer may calculate with them. */
export function questionOperands({ statement }: Claim): Operand[] {
  const { figures, text } = statement.grounds.question;
  return flatMap(figures.slice(0, MAX_OPERANDS), (figure) => {
    const reading = figure.kind === "quantity" && !dateOf(figure) ? figure.readings[0] : undefined;
    return reading && figure.kind === "quantity"
      ? { reading, text: text.slice(figure.start, figure.end), facts: [], per: figure.period, claim: undefined }
      : [];
  });
}

/** The blocks whose values a statement may calculate with unsaid: those that it cites, or else those that it names. */
export const operandBlocks = once((claim: Claim): readonly Block[] => {
  const { cited, sentence } = claim.statement;
  const isCited = sentence.marks.length > 0 && cited.length > 0;
  return [...new Set([...cited, ...(isCited ? blocksNamedHere(claim).slice(0, 2) : namedBlocks(claim.statement))])];
});

/** The undated blocks that the statement itself names: by a label, or as "your income" names a total. */
const blocksNamedHere = once((claim: Claim): readonly Block[] => {
  const { wording } = claim.statement;
  const { mentions } = wording;
  const near = lazy(() => new Set(fieldTermsIn(wording, { from: 0, to: claim.clause.to })));
  return namedBlocks(claim.statement).filter(
    ({ isDated, labels: own, provenance, facts }) =>
      !isDated &&
      (mentions.some(({ labels }) => labels.some((label) => own.has(label))) ||
        (provenance.kind === "head" &&
          facts.some(({ field }) => field.sense === "total" && namesField(near(), field)))),
  );
});

/** The values of those blocks, the ones whose field or clause the statement names first. */
export function evidenceOperands(claim: Claim): Operand[] {
  const { cited } = claim.statement;
  const isTimed = contextOf(claim.statement).some(({ periods }) => periods.length > 0);
  const blocks = operandBlocks(claim).filter(
    (block) => isTimed || !block.isDated || block.provenance.kind === "record" || cited.includes(block),
  );
  // Where a summary is at hand, its single records are not what a statement calculates with.
  const summaries = blocks.length > 8 ? blocks.filter(({ provenance }) => provenance.kind !== "record") : [];
  const operands = flatMap(summaries.length > 0 ? summaries : blocks, ({ facts }) =>
    flatMap(facts, (fact) => factOperand(fact) ?? []),
  );
  if (operands.length <= MAX_OPERANDS) return operands;
  const { near } = fieldWordsOf(claim);
  const isNamed = ({ facts: [fact] }: Operand): number =>
    Number(fact?.field.names[0]?.some((term) => near.has(term)) ?? false);
  return operands.sort((a, b) => isNamed(b) - isNamed(a)).slice(0, MAX_OPERANDS);
}

/** Lists that a sum or a mean may be of: one field of the blocks of one result, and the values of one block. */
export function evidenceLists(claim: Claim): Operand[][] {
  const lists = new Map<string, Operand[]>();
  const names = claim.statement.wording.mentions.filter(({ role }) => role === "topic");
  for (const block of operandBlocks(claim)) {
    const { kind, result } = block.provenance;
    const isNamed = block.subjectColumns.length > 0 && !block.isDated && names.some((name) => isIn(name, block));
    const isCited = claim.statement.cited.includes(block);
    for (const fact of block.facts) {
      const operand = factOperand(fact);
      if (!operand) continue;
      const { field } = fact;
      append(lists, `field ${kind} ${result} ${field.key}`, operand);
      if (isNamed) append(lists, `named ${result} ${field.key}`, operand);
      if (isCited) append(lists, `cited ${field.key}`, operand);
      // A total, its average and its extremes are no list.
      if (!field.isCount && !field.sense)
        append(lists, `block ${block.position} ${operand.reading.unit?.dimension}`, operand);
    }
  }
  const distinct = new Map([...lists.values()].map((list) => [list.map(({ text }) => text).join(), list]));
  return [...distinct.values()].filter(({ length }) => length > 1);
}

/** A time of day or a date as seconds, so that the time between two can be worked out. */
export function secondsOperand(seconds: number, text: string, facts: readonly Fact[]): Operand {
  return { reading: { value: seconds, step: 1, unit: SECONDS }, text, facts, per: undefined, claim: undefined };
}

/** The main value of each block that the statement itself cites or names, with its earlier value or its target. */
export function mainOperands(claim: Claim, stated: readonly Operand[]): Operand[] {
  const { cited, sentence } = claim.statement;
  const named = blocksNamedHere(claim).filter(({ provenance }) => provenance.kind !== "record");
  const blocks = [...new Set([...(sentence.marks.length > 0 ? cited : []), ...named])];
  const { near } = fieldWordsOf(claim);
  const statedFacts = flatMap(stated, ({ facts }) => facts);
  const operands = flatMap(blocks.slice(0, 5), ({ facts }) => {
    const values = flatMap(facts, (fact) => (fact.role === "value" ? (factOperand(fact) ?? []) : []));
    const fieldOf = ({ facts: [fact] }: Operand): Field => (fact as Fact).field;
    const main =
      values.find((one) => namesField(near, fieldOf(one))) ??
      values.find((one) => statedFacts.some(({ field }) => field === fieldOf(one))) ??
      values[0];
    const isCounterpart = (one: Operand): boolean =>
      (fieldOf(one).sense === "previous" || fieldOf(one).sense === "target") && blocks.length === 1;
    return values.filter((one) => one === main || isCounterpart(one));
  });
  return operands.filter(({ facts: [fact] }) => !stated.some(({ facts }) => facts.length === 1 && facts[0] === fact));
}

/** What "everything else" is made of: in each field that the answer has listed, the groups that it has not. */
export function restsAfter(stated: readonly Operand[]): Operand[][] {
  const listed = flatMap(stated, ({ facts }) =>
    facts.length === 1 && facts[0]?.block.provenance.kind === "group" ? facts : [],
  );
  const lists = [...new Map(listed.map((fact) => [fact.field, fact])).values()].map(({ block, field }) =>
    flatMap(block.siblings.slice(0, MAX_BLOCKS), (other) => {
      const fact = valueIn(other, field.key);
      return (fact && !listed.includes(fact) && factOperand(fact)) || [];
    }),
  );
  return lists.filter(({ length }) => length > 1);
}

/** The other cells in the rows of the cells that a statement gives: "rose 46% to $57 million" is against one of them. */
export function rowOperands(stated: readonly Operand[]): Operand[] {
  const cells = flatMap(stated, ({ facts }) => (facts.length === 1 && facts[0]?.role === "value" ? facts : []));
  const rows = new Set(cells.map(({ block }) => block).filter(({ provenance }) => provenance.passage?.scale));
  return flatMap([...rows], ({ facts }) =>
    flatMap(facts, (fact) => (fact.role === "value" && !cells.includes(fact) ? (factOperand(fact) ?? []) : [])),
  );
}
