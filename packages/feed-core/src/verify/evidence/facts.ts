import {
  type Figure,
  isCapitalised,
  RATIO,
  type Reading,
  type ReadText,
  readFigures,
  scaled,
  type Unit,
  withUnits,
} from "@cip-feed/text";
import { dateOf } from "../days.js";
import type { Block, Fact, Field, Label } from "./model.js";
import { proseOf, type Sentences } from "./prose.js";

/** A field's text, read. Equal texts share it. */
export interface ReadValue extends Sentences {
  /** The terms of its words and identifiers. It is empty for a number or a date. */
  readonly words: readonly string[];
  /** The label that it is, once a block has it as one. */
  label: Label | undefined;
}

type Units = readonly (Unit | undefined)[];

/** Adds the figures of a field's text to its block. `blockUnits` are those of a `currency` or `unit` field. */
export function addFacts(block: Block, field: Field, read: ReadValue, blockUnits: Units | undefined): void {
  const isProse = block.evidence.type === "quote" || field.key === "text" || field.key === "note";
  for (const figure of read.figures) {
    const text = read.text.slice(figure.start, figure.end);
    const own = figure.kind === "quantity" ? figure.readings : [];
    if (field.key === "filter")
      block.facts.push({ block, field, figure, text, readings: own, role: "bound", prose: undefined });
    else if (!field.isFrame && !(isProse && read.words.length > 0) && isValue(figure, read)) {
      block.facts.push({
        block,
        field,
        figure,
        text,
        readings: completed(own, field, block, blockUnits),
        role: "value",
        prose: undefined,
      });
    } else {
      // The rows of a table may run together into a text, under the table's caption.
      const scale = !field.isFrame && !dateOf(figure) ? block.provenance.passage?.scale : undefined;
      const readings =
        scale && figure.kind === "quantity" && figure.scale === 1 ? completed(own, field, block, undefined) : own;
      block.facts.push({ block, field, figure, text, readings, role: "text", prose: proseOf(figure, read) });
    }
    const number = field.key === "hour" ? hourOf(figure) : numberWithin(figure, read);
    if (number) block.facts.push(factInText(block, field, number, read.text));
  }
  for (const figure of field.figures) block.facts.push(factInText(block, field, figure, field.key));
}

function factInText(block: Block, field: Field, figure: Figure, text: string): Fact {
  return {
    block,
    field,
    figure,
    text,
    readings: figure.kind === "quantity" ? figure.readings : [],
    role: "text",
    prose: undefined,
  };
}

// "7.8 mm/s (2026-05-15)" has one value, "4.0-5.6%" two, and "18 Larkspur Row" none.
function isValue(figure: Figure, { tokens, figures }: ReadText): boolean {
  const first = figures[0];
  const second = figures[1];
  if (!first || first.from > 1 || (first.from === 1 && tokens[0]?.kind !== "mark")) return false;
  if (figure.kind !== "quantity") return figure === first || first.kind === "date" || first.kind === "time";
  const after = tokens[first.to];
  if (after?.kind === "word" && isCapitalised(after) && after.text.length > 1) return false;
  return figure === first || (figure === second && figure.partner === first);
}

function completed(
  own: readonly Reading[],
  field: Field,
  block: Block,
  blockUnits: Units | undefined,
): readonly Reading[] {
  const first = own[0];
  if (!first || first.unit?.dimension === "ratio") return own;
  const hasUnit = own.some(({ unit }) => unit);
  const scale = block.provenance.passage?.scale ?? field.scale;
  // An answer may repeat a table's number as it is printed, under a heading of its own that gives the scale.
  const sized = scale === 1 ? own : [...own.map((reading) => scaled(reading, scale)), ...own];
  if (hasUnit || field.isCount) return sized;
  const units = field.units[0] || field.isRatio || field.isScore ? field.units : blockUnits;
  const all = units && (units[0] || units.length > 1) ? withUnits(sized, units) : sized;
  return mayBeRatio(first, field) ? [...all, { value: first.value, step: first.step, unit: RATIO }] : all;
}

// 0.183 under `savings_rate` is 18.3%.
function mayBeRatio({ value, step }: Reading, { units: [unit], isRatio }: Field): boolean {
  const size = Math.abs(value);
  if (unit) return unit.dimension === "ratio" && size < 1;
  return size <= 1 ? step < 1 || isRatio : isRatio && size < 10 && step < 1;
}

// People say "week 43" for `2025-W43`, and "order 55817" for `A-55817`.
function numberWithin(figure: Figure, read: ReadText): Figure | undefined {
  const last = figure.kind === "identifier" && read.figures.length <= 2 ? read.tokens[figure.to - 1] : undefined;
  return last && /^\d{2,15}$/.test(last.text) ? readFigures(last.text, read.conventions).figures[0] : undefined;
}

// The group of an hour runs from one time of day up to the next.
function hourOf(figure: Figure): Figure | undefined {
  const hour = figure.kind === "quantity" ? figure.readings[0]?.value : undefined;
  const { start, end, from, to } = figure;
  return hour === undefined
    ? undefined
    : { kind: "time", start, end, from, to, readings: [hour * 60, ((hour + 1) % 24) * 60], durations: [] };
}
