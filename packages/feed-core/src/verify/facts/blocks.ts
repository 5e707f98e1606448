import type { Figure, Reading } from "@cip-feed/text";
import {
  type Conventions,
  CURRENCY_KEYS,
  flatMap,
  isCapitalised,
  plainCharacters,
  RATIO,
  type ReadText,
  readFigures,
  readUnit,
  scaled,
  tokenize,
  UNIT_KEYS,
  type Unit,
  withUnits,
} from "@cip-feed/text";
import type { Evidence } from "../../document/model.js";
import type { Block, Fact, Field, Label } from "./fact.js";
import { termsOf } from "./terms.js";

/** What the blocks of one document share. */
export interface Shared {
  readonly conventions: Conventions;
  fieldOf(key: string): Field;
  labelOf(text: string, terms: readonly string[]): Label;
}

const MAX_LABEL_TERMS = 10;

/** Reads the figures and labels of a block. */
export function readBlock(evidence: Evidence, position: number, shared: Shared): Block {
  const block: Block = { evidence, position, facts: [], labels: new Map(), terms: new Set() };
  const units = unitsOfBlock(evidence);
  for (const [key, value] of Object.entries(evidence.fields)) {
    const field = shared.fieldOf(key);
    field.blockCount++;
    const read = readFigures(value, shared.conventions);
    const terms = termsOf(read);
    for (const figure of read.figures) addFact(block, field, figure, read, units);
    for (const figure of flatMap(read.figures, (one) => numberWithin(one, read)))
      block.facts.push(inText(block, field, figure, value));
    for (const figure of field.figures) block.facts.push(inText(block, field, figure, key));
    if (isLabel(read, terms) || (field.isId && /^\d{3,15}$/.test(value)))
      addLabel(
        block,
        field,
        shared.labelOf(
          value,
          terms.filter((term) => term !== undefined),
        ),
      );
    else if (!hasWords(read, terms)) continue;
    for (const term of terms) if (term) block.terms.add(term);
  }
  const note = readFigures(evidence.note ?? "", shared.conventions);
  for (const figure of note.figures) {
    block.facts.push(inText(block, shared.fieldOf("note"), figure, note.text.slice(figure.start, figure.end)));
  }
  return block;
}

function inText(block: Block, field: Field, figure: Figure, text: string): Fact {
  return { block, field, figure, readings: figure.kind === "quantity" ? figure.readings : [], isValue: false, text };
}

// `currency: EUR` or `unit: mg/dL` gives the unit of the block's bare numbers.
function unitsOfBlock({ fields }: Evidence): readonly (Unit | undefined)[] | undefined {
  const key = Object.keys(fields).find(
    (name) => CURRENCY_KEYS.has(name.toLowerCase()) || UNIT_KEYS.has(name.toLowerCase()),
  );
  if (key === undefined) return undefined;
  const tokens = tokenize(plainCharacters(fields[key]?.slice(0, 40) ?? ""));
  const match = readUnit(tokens, 0);
  return match?.next === tokens.length ? match.units : undefined;
}

function addFact(
  block: Block,
  field: Field,
  figure: Figure,
  read: ReadText,
  units: readonly (Unit | undefined)[] | undefined,
): void {
  const isValue = isValueOf(figure, read);
  const text = read.text.slice(figure.start, figure.end);
  const readings =
    figure.kind !== "quantity" ? [] : isValue ? completed(figure.readings, field, units) : figure.readings;
  const fact = { block, field, figure, readings, isValue, text };
  block.facts.push(fact);
  if (isValue) field.values.push(fact);
}

// "7.8 mm/s (2026-05-15)" has one value, "4.0-5.6%" two, and "18 Larkspur Row" none.
function isValueOf(figure: Figure, { tokens, figures }: ReadText): boolean {
  const [first, second] = figures;
  if (!first || first.from > 1 || (first.from === 1 && tokens[0]?.kind !== "mark")) return false;
  const after = tokens[first.to];
  if (figure.kind !== "quantity")
    return figure === first || (tokens.length < 24 && first.kind !== "quantity" && first.kind !== "identifier");
  if (after?.kind === "word" && isCapitalised(after) && after.text.length > 1) return false;
  return figure === first || (figure === second && figure.partner === first);
}

function completed(
  readings: readonly Reading[],
  field: Field,
  blockUnits: readonly (Unit | undefined)[] | undefined,
): readonly Reading[] {
  if (readings.some(({ unit }) => unit)) return readings;
  const sized =
    field.scale === 1 ? readings : [...readings.map((reading) => scaled(reading, field.scale)), ...readings];
  const hasOwnUnit = field.units[0] || field.isCount || field.isRatio || field.isScore;
  const units = hasOwnUnit ? field.units : (blockUnits ?? field.units);
  const all = withUnits(sized, units);
  const [first] = sized;
  if (!first || field.isCount || (field.units[0] && field.units[0].dimension !== "ratio")) return all;
  const size = Math.abs(first.value);
  const mayBeRatio = field.units[0]
    ? size < 1
    : size <= 1
      ? first.step < 1 || field.isRatio
      : field.isRatio && size < 10 && first.step < 1;
  return mayBeRatio ? [...all, { ...first, unit: RATIO }] : all;
}

function hasWords({ tokens, figures }: ReadText, terms: readonly (string | undefined)[]): boolean {
  let next = 0;
  return tokens.some((token, index) => {
    while ((figures[next]?.to ?? Number.POSITIVE_INFINITY) <= index) next++;
    const figure = figures[next];
    const inFigure = figure !== undefined && figure.from <= index;
    return (
      terms[index] !== undefined &&
      (inFigure ? figure.kind === "identifier" || figure.kind === "weekdays" : token.kind === "word")
    );
  });
}

function isLabel(read: ReadText, terms: readonly (string | undefined)[]): boolean {
  if (
    read.text.length > 80 ||
    terms.filter(Boolean).length > MAX_LABEL_TERMS ||
    (/[.!?。]$/.test(read.text) && terms.length > 6)
  )
    return false;
  return hasWords(read, terms);
}

function addLabel(block: Block, field: Field, label: Label): void {
  block.labels.set(field, label);
  label.fields.add(field);
  field.labels.add(label);
  if (label.blocks.at(-1) !== block) label.blocks.push(block);
}

// People say "week 43" for `2025-W43`, and "order 55817" for `A-55817`.
function numberWithin(figure: Figure, read: ReadText): Figure[] {
  const last = figure.kind === "identifier" && read.figures.length <= 2 ? read.tokens[figure.to - 1] : undefined;
  const isNumber = last?.kind === "number" && /^\d{2,15}$/.test(last.text);
  return isNumber ? readFigures(last.text, read.conventions).figures.slice(0, 1) : [];
}
