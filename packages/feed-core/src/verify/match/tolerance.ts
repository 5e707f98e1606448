import type { Quantity, Reading } from "@cip-feed/text";

/** The magnitudes that a written figure may stand for. */
export interface Interval {
  readonly low: number;
  readonly high: number;
}

const SLACK = 1e-9;

/**
 * What a figure may stand for: the values that round to it, widened by its hedge.
 * `reach` is how far a bound such as "more than 600" may be from the value, as a share of it.
 */
export function intervalOf(
  { hedge, form }: Pick<Quantity, "hedge" | "form">,
  { value, step }: Reading,
  reach: number,
): Interval {
  const size = Math.abs(value);
  const half = step * (0.5 + 1e-6) + size * 1e-15;
  const grain = grainOf(size, step);
  if (!hedge) {
    // "$2,400" may be a rounding, though "40 minutes" is none of 43.
    const rounding = Math.max(half, Math.min(zerosOf(size, step) / 2, size * (size >= 1000 ? 0.021 : 0.005)));
    return { low: size - rounding, high: size + rounding };
  }
  const isSingleDigit = size < 10 * step || form === "fraction";
  const near = Math.max(half, Math.min(grain, size * (isSingleDigit ? 0.34 : 0.13)));
  const far = Math.max(near, Math.min(grain * 5, size * reach));
  if (hedge === "about") {
    const around = isSingleDigit
      ? half * 1.2
      : Math.max(step * 0.999, Math.min(grain * (size < grain * 10 ? 0.51 : 0.7), size * 0.13));
    return { low: size - around, high: size + around };
  }
  const span = hedge === "over" || hedge === "under" ? far : near;
  const isAbove = (hedge === "over" || hedge === "justOver") === value >= 0;
  const exact = size * SLACK;
  return isAbove
    ? { low: size - exact, high: size + span }
    : { low: size - span, high: size + (hedge === "justUnder" ? half : exact) };
}

/** What the last digit that is not a zero is worth. Zeros after a decimal point are precision, and count. */
function zerosOf(size: number, step: number): number {
  let worth = step;
  if (step >= 1) while (size > 0 && worth < size && size % (worth * 10) === 0) worth *= 10;
  return worth;
}

// People round to fives as well: "about 350".
function grainOf(size: number, step: number): number {
  const worth = zerosOf(size, step);
  const digits = Math.round(size / worth);
  return digits > 10 && digits % 5 === 0 && step >= 1 ? worth * 5 : worth;
}

/** Whether a magnitude is in an interval. */
export function within({ low, high }: Interval, magnitude: number): boolean {
  return magnitude >= low && magnitude <= high;
}

/** Roughly how many digits an interval pins down. The more, the less likely that a match is chance. */
export function digitsOf({ low, high }: Interval): number {
  return Math.log10(Math.max(1, high / (high - low)));
}
