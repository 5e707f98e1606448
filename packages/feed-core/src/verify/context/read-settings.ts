import type { Figure, Reading } from "@cip-feed/text";
import { PERCENT, phraseAt, readUnit, SCALES, scaled, withUnits } from "@cip-feed/text";
import type { Field } from "../facts/fact.js";
import { targetsOf } from "../match/match.js";
import type { ScopedSentence } from "../text/scope.js";
import type { Check, Grounds, Setting } from "./check.js";
import { isInFieldName, nounsAfter, withArticles } from "./nouns.js";
import { readPassage } from "./passage.js";
import { columnOf } from "./surroundings.js";

/** A longer statement is read in pieces, which bounds the work on each figure. */
const MAX_PASSAGE = 700;
const MAX_FIGURES = 48;
const MAX_SCOPE = 32;
const CROWDED = new RegExp(String.raw`^(?:\D*\d[\d.,:]*(?![\d.,:])){${MAX_FIGURES}}\D+(?=\d)`);

/** The settings that a statement is read in the light of. */
export type Forerunners = Pick<Setting, "leadIn" | "header" | "previous">;

/** Reads a statement into one setting, or several if it is very long. */
export function* readSettings(
  sentence: ScopedSentence,
  masked: string,
  grounds: Grounds,
  before: Forerunners,
): Generator<Setting> {
  const scope = [];
  for (const id of sentence.ids) {
    const block = grounds.index.blocks.get(id);
    if (block && scope.push(block) === MAX_SCOPE) break;
  }
  const isRow = sentence.line.kind === "row" || sentence.line.kind === "header";
  for (let start = sentence.start; start < sentence.end; ) {
    const text = pieceOf(masked.slice(start, Math.min(sentence.end, start + MAX_PASSAGE + 1)));
    const passage = readPassage(text, start, isRow, grounds.index);
    const setting: Setting = {
      passage,
      sentence,
      grounds,
      scope,
      leadIn: before.leadIn,
      header: before.header,
      previous: before.previous,
      checks: [],
    };
    for (const figure of withArticles(passage, grounds.index)) {
      if (isInFieldName(passage, figure, grounds.index)) continue;
      setting.checks.push(checkOf(figure, setting));
    }
    yield setting;
    start += text.length;
  }
}

function checkOf(figure: Figure, setting: Setting): Check {
  const nouns = nounsAfter(setting.passage, figure, setting.grounds.index);
  const own = targetsOf(figure, inColumnUnit(setting, figure) ?? asCount(figure, nouns));
  const earlier = inEarlierUnit(setting, figure);
  const borrowed = earlier && targetsOf(figure, earlier).map((target) => ({ ...target, isBorrowed: true }));
  return { figure, setting, targets: borrowed ? [...own, ...borrowed] : own, nouns, verdict: undefined };
}

// Where "points" or "minutes" is the name of a field of bare numbers, it is no unit.
function asCount(figure: Figure, nouns: readonly Field[]): readonly Reading[] | undefined {
  if (
    figure.kind !== "quantity" ||
    nouns.length === 0 ||
    nouns.some(({ values }) => values[0]?.readings.some(({ unit }) => unit))
  )
    return undefined;
  const isName = ({ unit }: Reading): boolean => unit !== undefined && unit !== PERCENT && unit.dimension !== "money";
  return figure.readings.map((reading) =>
    isName(reading) && figure.to - figure.from <= 3 ? { ...reading, unit: undefined } : reading,
  );
}

// Cuts at a space that follows a clause, or failing that at any space, so that no figure is split.
function pieceOf(text: string): string {
  const crowded = text.length > 2 * MAX_FIGURES ? CROWDED.exec(text)?.[0] : undefined;
  if (!crowded && text.length <= MAX_PASSAGE) return text;
  const head = crowded ?? text;
  const clause = Math.max(
    head.lastIndexOf(", "),
    head.lastIndexOf("; "),
    head.lastIndexOf("，"),
    head.lastIndexOf("| "),
  );
  const cut = clause > head.length / 2 ? clause : head.lastIndexOf(" ");
  return cut > 0 ? head.slice(0, cut + 1) : head;
}

// Under "Revenue ($M)" a bare 12.4 is $12.4 million.
function inColumnUnit(setting: Setting, figure: Figure): readonly Reading[] | undefined {
  const column = figure.kind === "quantity" ? columnOf(setting, figure) : undefined;
  if (!column || figure.kind !== "quantity") return undefined;
  const tokens = column.passage.tokens.slice(column.from, column.to);
  const start = tokens.findIndex(({ text }) => text === "(" || text === "%");
  let readings = figure.readings;
  for (let at = start; start >= 0 && at < tokens.length; at++) {
    const scale = figure.scale === 1 ? phraseAt(SCALES, tokens, at)?.values[0] : undefined;
    const unit = readUnit(tokens, at);
    if (unit && !readings[0]?.unit && tokens[at]?.text !== "-") readings = withUnits(readings, unit.units);
    else if (scale) readings = readings.map((reading) => scaled(reading, scale));
    at = (unit?.next ?? at + 1) - 1;
  }
  return readings === figure.readings ? undefined : [...readings, ...figure.readings];
}

// In "7 hours against a goal of 7.5" the second figure is in hours too.
function inEarlierUnit({ checks, passage }: Setting, figure: Figure): readonly Reading[] | undefined {
  if (
    figure.kind !== "quantity" ||
    figure.readings.some(({ unit }) => unit) ||
    figure.alternative ||
    (passage.terms[figure.to] !== undefined && !passage.cues[figure.to]?.length)
  )
    return undefined;
  const earlier = checks.findLast((other) => other.figure.kind === "quantity")?.targets[0]?.unit;
  return earlier && earlier.dimension !== "money" ? withUnits(figure.readings, [earlier]) : undefined;
}
