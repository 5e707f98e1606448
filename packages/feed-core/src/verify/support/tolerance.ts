import type { Figure, Quantity, Reading } from "@cip-feed/text";
import type { Target } from "../claim.js";
import type { Interval } from "../evidence/fact-lookup.js";

/** What floating point may be off by, as a share of the value. */
const NOISE = 1e-14;
/** "$2,400" may be rounded to hundreds, but "40 minutes" is no rounding of 43: zeros count as rounding up to this share. */
const UNMARKED_ROUNDING = { belowThousand: 0.005, fromThousand: 0.021 } as const;
/** "About" allows an eighth either way at most, as 1,000 for 880. */
const ABOUT = 0.13;
/** A bound is no longer informative beyond half as much again: "over 600" fits 890 and not 6,000. */
const BOUND = 0.5;

/** The readings of a figure as numbers, each with the magnitudes that it may stand for. */
export function targetsOf(figure: Figure): Target[] {
  const targets: Target[] = [];
  if (figure.kind === "time") for (const reading of figure.durations) targets.push(targetOf(reading, undefined, false));
  if (figure.kind === "quantity")
    for (const reading of figure.readings) targets.push(targetOf(reading, figure.hedge, figure.form === "fraction"));
  return targets;
}

/** A reading that stands for the values that round to it, widened by its hedge. */
export function targetOf({ value, step, unit }: Reading, hedge: Quantity["hedge"], isFraction: boolean): Target {
  const size = Math.abs(value);
  const [down, up] = marginsOf(size, step, hedge, isFraction || size < 10 * step);
  const [low, high] = value < 0 ? [size - up, size + down] : [size - down, size + up];
  const noise = size * NOISE + step * 1e-6;
  return { value, step, unit, low: low - noise, high: high + noise };
}

function marginsOf(size: number, step: number, hedge: Quantity["hedge"], isOneDigit: boolean): [number, number] {
  const half = step / 2;
  if (!hedge) {
    const share = size >= 1000 ? UNMARKED_ROUNDING.fromThousand : UNMARKED_ROUNDING.belowThousand;
    const rounding = Math.max(half, Math.min(lastPlaceOf(size, step) / 2, size * share));
    return [rounding, rounding];
  }
  const grain = grainOf(size, step);
  // One digit is too coarse for a share of it to mean much: "about 3" is what rounds to 3, "nearly 3" is over 2.
  const near = isOneDigit ? Math.min(step, size / 3) : Math.min(grain, size * ABOUT);
  if (hedge === "about") {
    const around = isOneDigit ? half : Math.max(step * (1 - 1e-3), Math.min(grain * 0.6, size * ABOUT));
    return [around, around];
  }
  const far = Math.max(half, near, Math.min(grain * 5, size * BOUND));
  if (hedge === "over" || hedge === "under") return hedge === "over" ? [0, far] : [far, 0];
  return hedge === "justOver" ? [0, Math.max(half, near)] : [Math.max(half, near), half];
}

/** What the last digit that is not a zero is worth. Zeros after a decimal point are precision, and count. */
function lastPlaceOf(size: number, step: number): number {
  let worth = step;
  if (step >= 1) while (worth < size && size % (worth * 10) === 0) worth *= 10;
  return worth;
}

// People round to fives as well: "about 350".
function grainOf(size: number, step: number): number {
  const worth = lastPlaceOf(size, step);
  const digits = Math.round(size / worth);
  return digits > 10 && digits % 5 === 0 && step >= 1 ? worth * 5 : worth;
}

export function within({ low, high }: Interval, magnitude: number): boolean {
  return magnitude >= low && magnitude <= high;
}

/** Roughly how many digits an interval pins down. The more, the less likely that a match is chance. */
export function digitsOf({ low, high }: Interval): number {
  return Math.log10(Math.max(1, high / (high - low)));
}
