import type { DateParts, Figure, Reading } from "@cip-feed/text";
import { append, flatMap } from "@cip-feed/text";
import type { Fact } from "./fact.js";

/** Finds the facts of a whole document that may match a figure, without a pass over all of them. */
export interface Lookup {
  /** Magnitudes in ascending order, as written and in their base unit, and the fact of each. */
  readonly magnitudes: Float64Array;
  readonly quantities: readonly Fact[];
  readonly others: ReadonlyMap<string, readonly Fact[]>;
}

/** No search looks at more facts than this, so that its cost does not grow with the document. */
export const MAX_CANDIDATES = 256;

/** Sorts a document's facts for lookup. */
export function buildLookup(facts: readonly Fact[]): Lookup {
  const entries: { magnitude: number; fact: Fact }[] = [];
  const others = new Map<string, Fact[]>();
  for (const fact of facts) {
    for (const magnitude of new Set(flatMap(fact.readings, magnitudesOf))) entries.push({ magnitude, fact });
    for (const key of factKeys(fact.figure)) append(others, key, fact);
  }
  entries.sort((a, b) => a.magnitude - b.magnitude);
  return {
    magnitudes: Float64Array.from(entries, (entry) => entry.magnitude),
    quantities: entries.map(({ fact }) => fact),
    others,
  };
}

/** The sizes by which a reading is found: as written, and in its base unit. */
export function magnitudesOf({ value, unit }: Reading): number[] {
  return [Math.abs(value), Math.abs(value * (unit?.factor ?? 1) + (unit?.offset ?? 0))].filter(Number.isFinite);
}

/** The facts with a magnitude from `low` to `high`. */
export function factsBetween({ magnitudes, quantities }: Lookup, low: number, high: number): Fact[] {
  const start = firstAtLeast(magnitudes, low);
  return quantities.slice(start, Math.min(start + MAX_CANDIDATES, firstAtLeast(magnitudes, high + 1e-9)));
}

/** How many facts would lie from `low` to `high` by chance, going by how many are of about that size. */
export function chanceBetween({ magnitudes }: Lookup, low: number, high: number): number {
  const [least, most] = [high / 2, high * 2];
  const others = firstAtLeast(magnitudes, most) - firstAtLeast(magnitudes, least) - 1;
  return others > 0 ? (others * (high - low)) / (most - least) : 0;
}

function firstAtLeast(sorted: Float64Array, value: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((sorted[middle] ?? 0) < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The facts that may be the same date, time or identifier as a figure. */
export function factsLike({ others }: Lookup, figure: Figure): Fact[] {
  const keys =
    figure.kind === "date" ? flatMap(figure.readings, (parts) => dateKeys(parts).slice(0, 1)) : factKeys(figure);
  return flatMap(keys, (key) => others.get(key)?.slice(0, MAX_CANDIDATES) ?? []);
}

function factKeys(figure: Figure): string[] {
  if (figure.kind === "identifier") return [`#${figure.key}`];
  if (figure.kind === "time") return figure.readings.map((minutes) => `time ${minutes}`);
  if (figure.kind === "date") return flatMap(figure.readings, dateKeys);
  return figure.kind === "quantity" && figure.alternative ? factKeys(figure.alternative) : [];
}

// From the finest to the coarsest, so that a date is looked up by the first.
function dateKeys({ year, quarter, month, day }: DateParts): string[] {
  const part = quarter ?? (month && Math.ceil(month / 3));
  return [
    month && day && `${month}-${day}`,
    month && `month ${month}`,
    part && `quarter ${part}`,
    year && `year ${year}`,
    day && `day ${day}`,
  ].filter((key) => typeof key === "string");
}
