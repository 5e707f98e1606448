import type { Cue } from "@cip-feed/text";
import { append, flatMap } from "@cip-feed/text";
import { type Check, factOf, type Operand } from "../context/check.js";
import { factsOf } from "../context/surroundings.js";
import type { Fact, Field } from "../facts/fact.js";
import { baseOf, factOperands, type Group, type Materials, type Stated } from "./operands.js";
import { runsFor } from "./runs.js";

/** A field with more values than this is not summed: such evidence brings its own totals. */
const MAX_COLUMN = 64;
/** A few blocks may each be written their own way. */
const MAX_MIXED = 8;

/** The sums and means of what belongs together: a field across blocks, a column, the figures of a list. */
export function aggregatesOf(materials: Materials, check: Check): Operand[] {
  const groups = [
    ...statedGroups(materials.stated, check),
    ...fieldGroups(materials),
    ...seriesGroups(materials),
    ...runsFor(check),
  ];
  const { passage, grounds, leadIn } = check.setting;
  const says = (cue: Cue): boolean =>
    [passage, grounds.question, leadIn?.passage].some((text) => text?.allCues.has(cue));
  const wantsMean = says("mean") || (check.figure.kind === "quantity" && check.figure.period !== undefined);
  const isAnnounced = wantsMean || says("sum") || says("share");
  return flatMap(groups, ([operands, cost]) => {
    const sum = operands.length > 1 ? sumOf(operands, cost + (isAnnounced || cost < 2 ? 0 : 1.5)) : undefined;
    if (!sum) return [];
    return wantsMean ? [sum, meanOf(sum, operands.length)] : [sum];
  });
}

/** The sums of the answer's own lists and columns. */
export function statedSums(stated: readonly Stated[], check: Check): Operand[] {
  return flatMap(
    statedGroups(stated, check),
    ([operands, cost]) => (operands.length > 1 && sumOf(operands, cost)) || [],
  );
}

function statedGroups(stated: readonly Stated[], check: Check): Group[] {
  const groups = new Map<string, Operand[]>();
  for (const {
    check: other,
    operands: [operand],
  } of stated) {
    if (!operand) continue;
    const { sentence, passage, header, checks: siblings } = other.setting;
    const dimension = operand.reading.unit?.dimension ?? "";
    const list = `${sentence.block} ${sentence.leadIn?.start} ${dimension}`;
    const field = factOf(other)?.field.key;
    const isFirst =
      siblings.find(({ targets }) => (targets[0]?.unit?.dimension ?? "") === dimension && targets.length > 0) === other;
    if (sentence === check.setting.sentence) append(groups, `statement ${dimension}`, operand);
    else if (header) append(groups, `column ${list} ${passage.clauses[other.figure.from]}`, operand);
    else if (sentence.line.kind === "item" && isFirst) append(groups, `list ${list}`, operand);
    if (field !== undefined) append(groups, `field ${sentence.block} ${field}`, operand);
  }
  return [...groups].map(([key, operands]) => [operands, key.startsWith("statement") ? 0.5 : 1]);
}

function fieldGroups({ blocks, stated }: Materials): Group[] {
  const cited = new Map<Field, Operand[]>();
  for (const fact of factsOf(blocks)) {
    const [operand] = fact.isValue ? factOperands(fact, 1).slice(-1) : [];
    if (operand) append(cited, fact.field, operand);
  }
  const fields = new Set([...cited.keys(), ...flatMap(stated, ({ check }) => factOf(check)?.field ?? [])]);
  const whole = [...fields].filter(
    (field) =>
      field.values.length <= MAX_COLUMN && field.values.length > (cited.get(field)?.length ?? 1) && !overlaps(field),
  );
  return [
    ...[...cited.values()].map((operands) => [operands, 1] as const),
    ...whole.slice(0, 8).map((field) => [flatMap(field.values, (fact) => factOperands(fact, 1).slice(-1)), 2] as const),
  ];
}

// Blocks of several sorts, such as by category and by month, count the same things over again.
function overlaps({ values }: Field): boolean {
  const sortOf = ({ block: { evidence } }: Fact): string =>
    (evidence.type === "calc" && Object.keys(evidence.fields)[0]) || "";
  return values.length > MAX_MIXED && new Set(values.map(sortOf)).size > 1;
}

// `july`, `august` and `september` of one block are a series.
function seriesGroups({ blocks }: Materials): Group[] {
  const series = blocks
    .slice(0, 3)
    .map((block) => factsOf([block]).filter(({ isValue, field }) => isValue && field.figures.length > 0));
  return series.map((facts) => [flatMap(facts, (fact) => factOperands(fact, 1).slice(-1)), 1]);
}

function sumOf(operands: readonly Operand[], cost: number): Operand | undefined {
  const unit = operands[0]?.reading.unit;
  if (operands.some(({ reading }) => reading.unit?.dimension !== unit?.dimension)) return undefined;
  const value = operands.reduce((sum, { reading }) => sum + baseOf(reading), 0) / (unit?.factor ?? 1);
  const text = `(${operands.map((operand) => operand.text).join(" + ")})`;
  return {
    reading: { value, step: 0, unit },
    text,
    cost,
    facts: flatMap(operands, ({ facts }) => facts),
    check: undefined,
  };
}

function meanOf({ reading: { value, step, unit }, text, cost, facts, check }: Operand, count: number): Operand {
  return { reading: { value: value / count, step, unit }, text: `${text} ÷ ${count}`, cost, facts, check };
}
