import { PERIODS } from "../dates/calendar.js";
import type { Quantity, Reading } from "../figures/figure.js";
import { readUnit } from "../units/unit-reader.js";
import { MULTIPLE, RATIO } from "../units/units.js";
import { phraseAt } from "../words/phrase-table.js";
import type { Source } from "../words/tokens.js";
import {
  AFTER_FRACTION,
  AND_A_HALF,
  BEFORE_FRACTION,
  FRACTIONS,
  FREQUENCIES,
  HALF_A,
  IN_EVERY,
  ONE,
  ORDINALS,
  RATIOS,
  STREAKS,
} from "./number-words.js";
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
  if (ONE.has(tokens[at]?.lower ?? "")) return readArticle(source, at);
  return readCount(source, at) ?? readHalf(source, at) ?? readRatioWord(source, at);
}

// These words are figures only where they count: "the third month in a row", "twice a day".
function readCount({ tokens }: Source, at: number): Amount | undefined {
  const rank = phraseAt(ORDINALS, tokens, at)?.values[0];
  if (rank && [1, 2, 3, 4].some((offset) => phraseAt(STREAKS, tokens, at + offset))) {
    return { readings: [{ value: rank, step: 1, unit: undefined }], next: at + 1, form: "ordinal", scale: 1 };
  }
  const times = phraseAt(FREQUENCIES, tokens, at);
  if (!times || !phraseAt(PERIODS, tokens, times.next)) return undefined;
  const readings = [undefined, MULTIPLE].map((unit) => ({ value: times.values[0] ?? 1, step: 1, unit }));
  return { readings, next: times.next, form: "words", scale: 1 };
}

function readHalf({ tokens }: Source, at: number): Amount | undefined {
  const half = phraseAt(HALF_A, tokens, at);
  const unit = half && readUnit(tokens, half.next);
  return (
    unit && { readings: [{ value: 0.5, step: 0.1, unit: unit.units[0] }], next: unit.next, form: "fraction", scale: 1 }
  );
}

function readRatioWord({ tokens }: Source, at: number): Amount | undefined {
  const value = phraseAt(RATIOS, tokens, at)?.values[0];
  if (value === undefined) return undefined;
  const readings = [{ value, step: value / 6, unit: value < 1 ? RATIO : MULTIPLE }];
  return { readings, next: at + 1, form: "fraction", scale: 1 };
}

function readArticle({ tokens }: Source, at: number): Amount | undefined {
  const part = phraseAt(FRACTIONS, tokens, at + 1);
  const isAmount =
    BEFORE_FRACTION.has(tokens[at - 1]?.lower ?? "") || AFTER_FRACTION.has(tokens[part?.next ?? at]?.lower ?? "");
  // "A quarter of an hour" is a length of time.
  const whole =
    part && isAmount && ONE.has(tokens[part.next + 1]?.lower ?? "") ? readUnit(tokens, part.next + 2) : undefined;
  if (part && whole)
    return {
      readings: [{ value: 1 / (part.values[0] ?? 1), step: 0.05, unit: whole.units[0] }],
      next: whole.next,
      form: "fraction",
      scale: 1,
    };
  if (part && isAmount) return ratio(1 / (part.values[0] ?? 1), part.next);
  const half = phraseAt(AND_A_HALF, tokens, at + 2);
  const unit = half && readUnit(tokens, at + 1)?.units[0];
  return unit && { readings: [{ value: 1.5, step: 0.25, unit }], next: half.next, form: "words", scale: 1 };
}

function readParts({ tokens }: Source, numeral: Numeral): Amount | undefined {
  const part = phraseAt(FRACTIONS, tokens, numeral.next + (tokens[numeral.next]?.text === "-" ? 1 : 0));
  const [count = 0, parts = 0] = [numeral.readings[0]?.value, part?.values[0]];
  return part && count < parts && (numeral.worded || parts === 10) ? ratio(count / parts, part.next) : undefined;
}

function readOdds(source: Source, numeral: Numeral): Amount | undefined {
  const { tokens } = source;
  const count = numeral.readings[0]?.value ?? 0;
  const link = count > 9 ? undefined : phraseAt(IN_EVERY, tokens, numeral.next);
  const whole = link && readNumeral(source, link.next);
  const total = whole?.readings[0]?.value ?? 0;
  if (!whole || total <= count || (total > 1900 && total < 2100) || readUnit(tokens, whole.next)) return undefined;
  return ratio(count / total, whole.next);
}

// Nobody who says "a third" means 33.3%, so the step is wide.
function ratio(value: number, next: number): Amount {
  return { readings: [{ value, step: Math.min(0.08, value / 4), unit: RATIO }], next, form: "fraction", scale: 1 };
}
