import { createReadStream } from "node:fs";
import { access, constants, stat } from "node:fs/promises";
import { FeedError } from "../../errors.js";
import type { DataFormat } from "./options.js";

const MIB = 2 ** 20;
export const MAX_ROWS = 1_000_000;
export const MAX_BYTES = 256 * MIB;
/** A YAML parser takes about a hundred times a file's size in memory. */
export const MAX_YAML_BYTES = 8 * MIB;
/** Of its XML, unpacked. */
export const MAX_WORKBOOK_BYTES = 128 * MIB;
export const MAX_OFX_BYTES = 32 * MIB;
/** Lines for a title, a header and totals, which only parsing tells from the records. */
export const MAX_LINES = MAX_ROWS + 1_000;

const MAX_COLUMNS = 2_000;
const MAX_CELLS = 50_000_000;
/** The heap that a cell of numbers takes while it is read and totalled, as measured. */
const BYTES_PER_CELL = 100;

const [NUL, LINE_FEED, RETURN, SPACE, QUOTE, COMMA, SEMICOLON] = [0, 10, 13, 32, 34, 44, 59];

export function checkRows(name: string, rows: number, most: number = MAX_ROWS): void {
  if (rows <= most) return;
  throw new FeedError(
    "too_many_rows",
    `${name} has more than the limit of 1,000,000 rows. Split it, or export a shorter period.`,
  );
}

/** The cells that this process has memory for. Past that, Node would abort with no error to catch. */
export function roomForCells(): number {
  return heapLimit() / BYTES_PER_CELL;
}

export function heapLimit(): number {
  // Not imported, since every command would load it at start-up.
  return process.getBuiltinModule("node:v8").getHeapStatistics().heap_size_limit;
}

export function checkCells(name: string, columns: number, cells: number, room: number = roomForCells()): void {
  if (columns <= MAX_COLUMNS && cells <= MAX_CELLS) {
    if (cells <= room) return;
    const advice = "Export fewer columns, or raise --max-old-space-size in NODE_OPTIONS.";
    const most = Math.floor(room).toLocaleString("en-US");
    throw new FeedError(
      "data_too_large",
      `${name} has more than the ${most} cells that Node has memory for. ${advice}`,
    );
  }
  const limit = columns > MAX_COLUMNS ? "2,000 columns" : "50,000,000 cells";
  throw new FeedError("data_too_large", `${name} has more than the limit of ${limit}. Export fewer columns.`);
}

/** Refuses a file of too many filled lines without holding it in memory. In CSV, a quoted line break ends no line. */
export async function checkLines(
  path: string,
  format: DataFormat | undefined,
  signal: AbortSignal | undefined,
): Promise<void> {
  if (format !== "csv" && format !== "tsv" && format !== "jsonl") return;
  // Reading the file reports why it cannot be read, or that it is too large.
  const size = await access(path, constants.R_OK)
    .then(() => stat(path))
    .then(
      ({ size: bytes }) => bytes,
      () => 0,
    );
  if (size <= 2 * MAX_LINES || size > MAX_BYTES) return;

  // Line ends are quick to count, and nearly always few enough.
  let lineEnds = 0;
  for await (const chunk of chunksOf(path, signal)) {
    // In UTF-16 a byte is no character, so those rows are counted as they are parsed.
    if (chunk.includes(NUL)) return;
    for (let at = chunk.indexOf(LINE_FEED); at >= 0; at = chunk.indexOf(LINE_FEED, at + 1)) lineEnds++;
    if (lineEnds > MAX_LINES) break;
  }
  if (lineEnds > 0 && lineEnds <= MAX_LINES) return;

  const state = { lines: 0, filled: false, inQuotes: false };
  for await (const chunk of chunksOf(path, signal)) {
    countLines(chunk, format !== "jsonl", state);
    checkRows(path, state.lines, MAX_LINES);
  }
}

function chunksOf(path: string, signal: AbortSignal | undefined): AsyncIterable<Buffer> {
  return createReadStream(path, { highWaterMark: MIB, signal });
}

function countLines(
  chunk: Buffer,
  quoted: boolean,
  state: { lines: number; filled: boolean; inQuotes: boolean },
): void {
  let { lines, filled, inQuotes } = state;
  for (let at = 0; at < chunk.length; at++) {
    const byte = chunk[at] as number;
    if (byte === QUOTE) inQuotes = quoted && !inQuotes;
    else if (byte > SPACE) filled ||= byte !== COMMA && byte !== SEMICOLON;
    else if ((byte === LINE_FEED || byte === RETURN) && filled && !inQuotes) {
      lines++;
      filled = false;
    }
  }
  Object.assign(state, { lines, filled, inQuotes });
}
