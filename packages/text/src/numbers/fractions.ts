import type { Quantity, Reading } from "../figures/figure.js";
import { CUES } from "../lexicon/cues.js";
import { readUnit } from "../units/unit-reader.js";
import { MULTIPLE, RATIO } from "../units/units.js";
import { phraseAt } from "../words/phrase-table.js";
import type { Source } from "../words/tokens.js";
import { FRACTIONS, ORDINAL_WORDS, RATIO_WORDS } from "./number-words.js";
import { type Numeral, readNumeral } from "./numerals.js";

/** A number with all that follows it. */
export interface Amount {
  readonly readings: readonly Reading[];
  /** The index of the token after it. */
  readonly next: number;
  readonly form: Quantity["form"];
  readonly scale: number;
}

/** Reads a ratio in words: "two-thirds", "one in five", "half of", "twice as", and "half an hour". */
export function readFraction(source: Source, at: number, numeral: Numeral | undefined): Amount | undefined {
  const { tokens } = source;
  if (numeral) return readParts(source, numeral) ?? readOdds(source, numeral);
  const word = tokens[at]?.lower;
  const rank = phraseAt(ORDINAL_WORDS, tokens, at)?.values[0];
  if (rank && isStreak(source, at + 1))
    return { readings: [{ value: rank, step: 1, unit: undefined }], next: at + 1, form: "ordinal", scale: 1 };
  if (word === "a" || word === "an" || word === "ein") return readArticle(source, at);
  const unit = word === "half" && /^an?$/.test(tokens[at + 1]?.lower ?? "") ? readUnit(tokens, at + 2) : undefined;
  if (unit)
    return { readings: [{ value: 0.5, step: 0.1, unit: unit.units[0] }], next: unit.next, form: "fraction", scale: 1 };
  const value = phraseAt(RATIO_WORDS, tokens, at)?.values[0];
  if (value === undefined) return undefined;
  const readings = [{ value, step: value / 6, unit: value < 1 ? RATIO : MULTIPLE }];
  return { readings, next: at + 1, form: "fraction", scale: 1 };
}

function readArticle({ tokens }: Source, at: number): Amount | undefined {
  const part = phraseAt(FRACTIONS, tokens, at + 1);
  const isAmount =
    tokens[at - 1]?.lower === "by" ||
    /^(?:of|der|des|more|less|higher|lower)$/.test(tokens[part?.next ?? at]?.lower ?? "");
  if (part && isAmount) return ratio(1 / (part.values[0] ?? 1), part.next);
  const isOneAndAHalf = tokens[at + 4]?.lower === "half" && tokens[at + 2]?.lower === "and";
  const unit = isOneAndAHalf ? readUnit(tokens, at + 1)?.units[0] : undefined;
  return unit && { readings: [{ value: 1.5, step: 0.25, unit }], next: at + 5, form: "words", scale: 1 };
}

function readParts({ tokens }: Source, numeral: Numeral): Amount | undefined {
  const part = phraseAt(FRACTIONS, tokens, numeral.next + (tokens[numeral.next]?.text === "-" ? 1 : 0));
  const [count = 0, parts = 0] = [numeral.readings[0]?.value, part?.values[0]];
  return part && count < parts && (numeral.worded || parts === 10) ? ratio(count / parts, part.next) : undefined;
}

function readOdds(source: Source, numeral: Numeral): Amount | undefined {
  const { tokens } = source;
  const count = numeral.readings[0]?.value ?? 0;
  if (tokens[numeral.next]?.lower !== "in" || count > 9) return undefined;
  const whole = readNumeral(source, numeral.next + (tokens[numeral.next + 1]?.lower === "every" ? 2 : 1));
  const total = whole?.readings[0]?.value ?? 0;
  if (!whole || total <= count || (total > 1900 && total < 2100) || readUnit(tokens, whole.next)) return undefined;
  return ratio(count / total, whole.next);
}

// Nobody who says "a third" means 33.3%, so the step is wide.
function ratio(value: number, next: number): Amount {
  return { readings: [{ value, step: Math.min(0.08, value / 4), unit: RATIO }], next, form: "fraction", scale: 1 };
}

// An ordinal in words is a figure only where it counts: "the third month in a row".
function isStreak({ tokens }: Source, at: number): boolean {
  return [0, 1, 2, 3].some((offset) => phraseAt(CUES, tokens, at + offset)?.values.includes("streak"));
}
