import { readNumber } from "@cip-feed/text";
import Papa from "papaparse";
import { FeedError } from "../../errors.js";
import { Grid } from "./grid.js";
import { checkCells, checkRows, MAX_LINES, roomForCells } from "./limits.js";
import type { Reading } from "./options.js";
import { rowTestOf } from "./row-range.js";

/** In order of preference: a comma is the likeliest to stand in a text or number by chance. */
const DELIMITERS = ["\t", ";", "|", ","];
const SAMPLE_CHARACTERS = 200_000;
const SAMPLE_ROWS = 100;
/** The share of the whole work that splitting is. */
const PROGRESS = 0.6;
const NO_QUOTE = "\uffff";

/** Splits delimited text into rows of trimmed cells, and leaves the empty rows out. */
export function splitRows(text: string, reading: Reading): { grid: Grid; delimiter: string } {
  const declared = /^"?sep=(.)"?[,;\t]*\n/i.exec(text);
  const body = declared ? text.slice(declared[0].length - 1) : unwrapped(text);
  const delimiter = reading.format === "tsv" ? "\t" : (declared?.[1] ?? delimiterOf(body.slice(0, SAMPLE_CHARACTERS)));
  const grid = new Grid();
  const room = roomForCells();
  const isWanted = rowTestOf(reading.rows);
  let number = 0;
  const quotesAreText = delimiter === "\t" && !hasQuotedBreaks(body);
  Papa.parse<string[]>(quotesAreText ? body : withoutPadding(body, delimiter), {
    delimiter,
    quoteChar: quotesAreText ? NO_QUOTE : '"',
    newline: "\n",
    // Its fast mode splits the whole text into lines at once, before any limit can stop it.
    fastMode: false,
    step: ({ data, errors, meta }): void => {
      if (!isWanted(++number)) return;
      // A quote within a quoted cell that was not doubled does no harm, as long as the cell ends in its line.
      if (
        errors.some(({ code }) => code !== "InvalidQuotes") ||
        (errors.length > 0 && data.some((cell) => cell.includes("\n")))
      ) {
        const message = `${reading.name}, row ${number}: a quoted cell is not closed properly. Write a quote within a cell as "", or choose the rows above it (--rows).`;
        throw new FeedError("invalid_data", message, { line: number });
      }
      if (number % 20_000 === 0) reading.onProgress?.((PROGRESS * meta.cursor) / body.length);
      if (quotesAreText) unquoteCells(data);
      if (!trimCells(data)) return;
      checkCells(reading.name, data.length, grid.cellCount + data.length, room);
      grid.add(data, number);
      checkRows(reading.name, grid.rowCount, MAX_LINES);
    },
  });
  return { grid, delimiter };
}

/** A spreadsheet that took whole lines for cells puts quotes around them when it saves: all, or those with quotes. */
function unwrapped(text: string): string {
  const lines = text.slice(0, SAMPLE_CHARACTERS).split("\n", SAMPLE_ROWS);
  const sample = (text.length > SAMPLE_CHARACTERS ? lines.slice(0, -1) : lines).filter(Boolean);
  const quoted = sample.filter((line) => line.includes('"'));
  if (quoted.length === 0 || !quoted.every(isOneCell) || !sample.every((line) => /[,;\t]/.test(line))) return text;
  if (quoted.length < sample.length && !quoted.every((line) => /[,;\t]""|""[,;\t]/.test(line))) return text;
  return text.replace(/^".*"$/gm, (line) => (isOneCell(line) ? line.slice(1, -1).replaceAll('""', '"') : line));
}

/** Whether tab-separated text needs its quotes, for cells that hold a tab or a line break. Otherwise 6" is six inches. */
function hasQuotedBreaks(text: string): boolean {
  if (!text.includes('"')) return false;
  const widthOf = (line: string): number => line.split("\t").length;
  const sample = text.slice(0, SAMPLE_CHARACTERS).split("\n", SAMPLE_ROWS).filter(Boolean).map(widthOf);
  const usual = Math.max(sample[0] ?? 0, sample.sort((a, b) => a - b)[sample.length >> 1] ?? 0);
  const isBroken = (line: string): boolean => line.includes('"') && widthOf(line) !== usual;
  let hasBrokenLine = false;
  for (const [line] of text.matchAll(/.+/g)) hasBrokenLine ||= isBroken(line);
  if (!hasBrokenLine) return false;
  let areQuotesPaired = true;
  const step = ({ errors }: Papa.ParseStepResult<string[]>, parser: Papa.Parser): void => {
    areQuotesPaired = errors.length === 0;
    if (!areQuotesPaired) parser.abort();
  };
  Papa.parse<string[]>(text, { delimiter: "\t", newline: "\n", step });
  return areQuotesPaired;
}

/** A spreadsheet puts quotes around a whole cell, and doubles those within it. */
function unquoteCells(cells: string[]): void {
  cells.forEach((cell, at) => {
    if (isOneCell(cell)) cells[at] = cell.slice(1, -1).replaceAll('""', '"');
  });
}

function isOneCell(line: string): boolean {
  return (
    line.length > 1 &&
    line.startsWith('"') &&
    line.endsWith('"') &&
    !line.slice(1, -1).replaceAll('""', "").includes('"')
  );
}

/** Trims a row in place, and says whether anything is left. `="007"` is how exports keep a leading zero. */
function trimCells(cells: string[]): boolean {
  let filled = false;
  for (let at = 0; at < cells.length; at++) {
    const cell = (cells[at] as string).trim();
    cells[at] = cell.startsWith('="') && cell.endsWith('"') ? cell.slice(2, -1) : cell;
    filled ||= cell !== "";
  }
  return filled;
}

/** In `a, "b, c"` the space hides the quote from a CSV parser. */
function withoutPadding(text: string, delimiter: string): string {
  if (!text.includes(`${delimiter} "`)) return text;
  return text.replace(/"[^"]*"?|(?<=[,;|\t]) +(?=")/g, (match) => (match.startsWith(" ") ? "" : match));
}

/** The delimiter that gives the most rows one width. The parser's own guess is misled by titles and decimal commas. */
function delimiterOf(sample: string): string {
  const [, ...lines] = sample.split("\n", SAMPLE_ROWS).filter(Boolean);
  if (!sample.split("\n", 1)[0]?.includes(",") && lines.every((line) => readNumber(line))) return "\t";
  const scores = DELIMITERS.map((delimiter) => {
    const { data } = Papa.parse<string[]>(withoutPadding(sample, delimiter), {
      delimiter,
      quoteChar: delimiter === "\t" && !hasQuotedBreaks(sample) ? NO_QUOTE : '"',
      newline: "\n",
      preview: SAMPLE_ROWS,
    });
    const widths = new Map<number, number>();
    for (const { length } of data) if (length > 1) widths.set(length, (widths.get(length) ?? 0) + 1);
    // Rows may run past their header, each by another number of cells.
    const header = data[0]?.length ?? 0;
    return Math.max(0, ...widths.values(), header > 2 ? data.filter(({ length }) => length >= header).length : 0);
  });
  return DELIMITERS[scores.indexOf(Math.max(...scores))] as string;
}
