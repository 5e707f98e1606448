import { type Line, singleSpaced } from "../lines.js";
import { isYear, withCellsParted } from "./cells.js";
import { scaleOfCaption } from "./scale.js";

/** What the lines above a table's first row say about it. */
export interface TextHeaders {
  /** One for each column. All are `""` unless the text makes plain which header belongs to which column. */
  readonly headers: readonly string[];
  /** The line that gives the scale, or `""`. */
  readonly caption: string;
  /** The label of the first rows, between the header and them. */
  readonly group?: string;
}

/** With a cell on each line, the header of a wide table is this long. */
const MAX_HEADER_LINES = 24;
const PERIOD = /(?:(?:\p{Lu}\p{Ll}{2,8}\.? \d{1,2}, ?|\d{1,2} \p{Lu}\p{Ll}{2,8} |Q[1-4] |FY ?)|\b)(?:19|20)\d\d\b/gu;
const CHANGE = /change|increase|decrease|variance|growth/i;

/** Reads the header of `width` columns from the lines above line `from`. */
export function headersAbove(lines: readonly Line[], from: number, width: number): TextHeaders {
  const near = lines.slice(Math.max(0, from - 2 * MAX_HEADER_LINES), from).map(({ text }) => text);
  const above = near.slice(near.findLastIndex(isNoHeader) + 1).filter(Boolean);
  const last = above.at(-1) ?? "";
  const group = last.endsWith(":") && last.length < 80 ? last : undefined;
  const head = group ? above.slice(0, -1) : above;
  const headers = periodHeaders(head, width) ?? wordHeaders(head.at(-1) ?? "", width) ?? Array(width).fill("");
  const caption = above.findLast((line) => line.length < 80 && scaleOfCaption(line)) ?? "";
  return { headers, caption: singleSpaced(caption), ...(group && { group }) };
}

/** The end of a sentence, or an amount of an earlier table. */
function isNoHeader(line: string): boolean {
  return /(?:\p{Ll}{4}|\d|\))\.$|\d[,.]\d{1,3}\)?%?$/u.test(line.slice(-12));
}

/** Columns of years, perhaps with a column or two for the change between them. */
function periodHeaders(head: readonly string[], width: number): string[] | undefined {
  const text = withCellsParted(singleSpaced(head.join(" ")));
  const run = lastRun([...text.matchAll(PERIOD)]);
  const written = run.map(([period]) => period);
  // In "December 31, 2024 2023" the day is that of every column.
  const periods = written.slice(1).every(isYear) ? written.map((period) => period.slice(-4)) : written;
  const end = run.at(-1);
  if (!end) return undefined;
  if (periods.length === width) return periods;
  const extra = width - periods.length;
  if (extra < 0) return areConsecutiveYears(periods.slice(-width)) ? periods.slice(-width) : undefined;
  const endsInChange = periods.length > 1 && extra <= 2 && CHANGE.test(text.slice(end.index, end.index + 60));
  return endsInChange ? [...periods, ...Array(extra).fill("Change")] : undefined;
}

/** The last periods that follow each other closely. A year in the title stands further off. */
function lastRun(periods: readonly RegExpExecArray[]): readonly RegExpExecArray[] {
  const gapBefore = (period: RegExpExecArray, index: number): number => {
    const previous = periods[index - 1];
    return previous ? period.index - previous.index - previous[0].length : Number.POSITIVE_INFINITY;
  };
  return periods.slice(
    Math.max(
      0,
      periods.findLastIndex((period, index) => gapBefore(period, index) > 24),
    ),
  );
}

function areConsecutiveYears(periods: readonly string[]): boolean {
  const steps = periods.slice(1).map((period, index) => Number(period.slice(-4)) - Number(periods[index]?.slice(-4)));
  return steps.every((step) => step === -1) || steps.every((step) => step === 1);
}

/** A line with one header for each column, and perhaps one for the labels: set apart by gaps, or a word each. */
function wordHeaders(line: string, width: number): string[] | undefined {
  const spaced = line.split(/\s*\t\s*| {2,}/);
  const cells = spaced.length > 1 ? spaced : line.split(" ");
  const isPlain =
    spaced.length > 1 || (width > 1 && cells.every((cell) => /^\p{Lu}/u.test(cell) && !cell.endsWith(":")));
  return isPlain && [width, width + 1].includes(cells.length) ? cells.slice(-width) : undefined;
}
