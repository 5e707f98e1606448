import { type DateParts, type Figure, flatMap, shapeOf } from "@cip-feed/text";
import { dateOf } from "../days.js";
import type { Fact } from "./model.js";

/** The magnitudes that a written figure may stand for. */
export interface Interval {
  readonly low: number;
  readonly high: number;
}

/** Each shelf holds the magnitudes within about 3% of each other, so that a rounded figure is on one or two. */
const SHELVES_PER_E = 32;
/** Smaller magnitudes share the shelf of zero. */
const TINY = 1e-4;

/** Finds the facts that a figure may be, without reading them all. Facts can be added at any time. */
export class FactLookup {
  readonly #shelves = new Map<number | string, Fact[]>();
  /** Dates, times and identifiers wait here until an answer has one. */
  readonly #waiting: Fact[] = [];

  add(fact: Fact): void {
    const { figure, readings } = fact;
    for (const { value, unit } of figure.kind === "time" ? figure.durations : readings) {
      this.#put(shelfOf(Math.abs(value)), fact);
      if (unit && (unit.factor !== 1 || unit.offset))
        this.#put(shelfOf(Math.abs(value * unit.factor + unit.offset)), fact);
    }
    // A year long ago is read as a plain number.
    if (figure.kind === "date" && (figure.readings[0]?.year ?? 1900) < 1900)
      this.#put(shelfOf(figure.readings[0]?.year ?? 0), fact);
    if (figure.kind !== "quantity" || figure.alternative) this.#waiting.push(fact);
  }

  /** The facts with a magnitude in or near an interval, as written or in their dimension's base unit. */
  near({ low, high }: Interval): (readonly Fact[])[] {
    const found: Fact[][] = [];
    for (let shelf = shelfOf(low), last = shelfOf(Math.min(high, Number.MAX_VALUE)); shelf <= last; shelf++) {
      const facts = this.#shelves.get(shelf);
      if (facts) found.push(facts);
    }
    return found;
  }

  /** The facts that may be the same date, time or identifier. */
  like(figure: Figure): (readonly Fact[])[] {
    return keysOf(figure, false).map((key) => this.#under(key));
  }

  /** The identifiers with the same pattern of letters and digits. */
  shapedLike(key: string): readonly Fact[] {
    return this.#under(`shape ${shapeOf(key)}`);
  }

  #under(wanted: string): readonly Fact[] {
    for (const fact of this.#waiting.splice(0)) {
      if (fact.figure.kind === "identifier") this.#put(`shape ${shapeOf(fact.figure.key)}`, fact);
      for (const key of keysOf(fact.figure, true)) this.#put(key, fact);
    }
    return this.#shelves.get(wanted) ?? [];
  }

  #put(key: number | string, fact: Fact): void {
    const shelf = this.#shelves.get(key);
    if (!shelf) this.#shelves.set(key, [fact]);
    else if (shelf[shelf.length - 1] !== fact) shelf.push(fact);
  }
}

function shelfOf(magnitude: number): number {
  return Math.floor(Math.log(Math.max(magnitude, TINY)) * SHELVES_PER_E);
}

function keysOf(figure: Figure, isKnown: boolean): string[] {
  if (figure.kind === "identifier") return [`id ${figure.key}`];
  if (figure.kind === "time") return figure.readings.map((minutes) => `time ${minutes}`);
  const date = dateOf(figure);
  return date ? flatMap(date.readings, (parts) => dateKeys(parts).slice(0, isKnown ? undefined : 1)) : [];
}

// A date is filed under each of its parts, and looked up by the most telling one that was said.
function dateKeys({ year, quarter, month, day }: DateParts): string[] {
  const ownQuarter = quarter ?? (month && Math.ceil(month / 3));
  return [
    day && month && `date ${month} ${day}`,
    day && `day ${day}`,
    month && `month ${month}`,
    ownQuarter && `quarter ${ownQuarter}`,
    year && `year ${year}`,
  ].filter((key) => typeof key === "string");
}
