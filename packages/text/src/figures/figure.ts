import type { Hedge } from "../locales/language.js";
import type { Unit } from "../units/units.js";

/** Where a figure stands: by characters of its text, and by tokens. Both ends are exclusive. */
export interface Place {
  readonly start: number;
  readonly end: number;
  readonly from: number;
  readonly to: number;
}

/** One way to read a number: `1.234 m` has several. */
export interface Reading {
  readonly value: number;
  /** What the last written digit is worth. */
  readonly step: number;
  readonly unit: Unit | undefined;
}

/** A number, percentage, sum of money or measurement. */
export interface Quantity extends Place {
  readonly kind: "quantity";
  readings: readonly Reading[];
  readonly form: "digits" | "words" | "fraction" | "ordinal";
  /** It has a plus or minus sign. */
  readonly signed: boolean;
  /** What "million" or "k" multiplied it by. */
  readonly scale: number;
  hedge: Hedge | undefined;
  /** It is given as a limit. Where an answer may mean that as a hedge ("up to", "at least"), `hedge` is set too. */
  readonly limit: "upper" | "lower" | undefined;
  /** It stands alone in brackets, which may be an aside or an accountant's minus. Where that is plain, it is `signed`. */
  readonly bracketed: boolean;
  /** In days, where it is a rate such as "a month". */
  readonly period: number | undefined;
  /** The other end of its range or pair. */
  partner: Quantity | undefined;
  /** What else it may be, as `2025` may be a year and `3/14` a date. */
  alternative: CalendarDate | undefined;
}

/** The parts of a date that were written. */
export interface DateParts {
  readonly year?: number | undefined;
  readonly quarter?: number | undefined;
  readonly month?: number | undefined;
  readonly day?: number | undefined;
}

export interface CalendarDate extends Place {
  readonly kind: "date";
  readings: readonly DateParts[];
  /** The last day or month of the span that it starts, which is also the next figure. */
  until: CalendarDate | undefined;
}

export interface Time extends Place {
  readonly kind: "time";
  /** Minutes after midnight. A bare `6:30` has two readings. */
  readonly readings: readonly number[];
  /** What it is as a length of time, as `1:35` may be. */
  readonly durations: readonly Reading[];
}

export interface Weekdays extends Place {
  readonly kind: "weekdays";
  /** A bit for each day, Sunday first. */
  readonly days: number;
  /** "Weekends" and the like, of which people disagree where they start. */
  readonly loose: boolean;
}

export interface Identifier extends Place {
  readonly kind: "identifier";
  /** In upper case, without punctuation. */
  readonly key: string;
}

/** What the reader of figures finds. Answers and evidence are read alike. */
export type Figure = Quantity | CalendarDate | Time | Weekdays | Identifier;
