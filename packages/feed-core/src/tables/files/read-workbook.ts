import { plainDigits } from "@cip-feed/text";
import { strFromU8, Unzip, UnzipInflate, unzipSync, zipSync } from "fflate";
import readXlsxFile from "read-excel-file/universal";
import { FeedError } from "../../errors.js";
import { Grid } from "./grid.js";
import { checkCells, checkRows, MAX_LINES, MAX_WORKBOOK_BYTES } from "./limits.js";
import type { Reading } from "./options.js";
import { recordsOfGrid } from "./read-table.js";
import { rowTestOf } from "./row-range.js";

const PART = /\.(?:xml|rels)$/;
/** Deflate packs a thousand bytes into one at best, so this much cannot unpack far past the limit. */
const CHUNK_BYTES = 16_384;

/** Reads an `.xlsx` workbook: the records of its one sheet that has any, or those of each sheet under its name. */
export async function readWorkbook(bytes: Uint8Array, reading: Reading): Promise<unknown> {
  const sheets = await sheetsOf(bytes, reading.name);
  const isWanted = rowTestOf(reading.rows);
  const tables = sheets.flatMap(({ sheet, data }) => {
    const grid = new Grid();
    data.forEach((row, at) => {
      const cells = row.map(cellText);
      if (cells.some(Boolean) && isWanted(at + 1)) grid.add(cells, at + 1);
    });
    reading.signal?.throwIfAborted();
    const name = sheets.length > 1 ? `${reading.name}, sheet "${sheet}"` : reading.name;
    const records = recordsOfGrid(grid, undefined, { ...reading, name });
    // A cover sheet may hold no more than a line or two.
    const lines = records.length === 0 && sheets.length > 1 ? grid.rows(0, grid.rowCount).flat().filter(Boolean) : [];
    return records.length + lines.length > 0 ? [[sheet, records.length > 0 ? records : lines] as const] : [];
  });
  return tables.length === 1 ? tables[0]?.[1] : Object.fromEntries(tables);
}

async function sheetsOf(bytes: Uint8Array, name: string): Promise<{ sheet: string; data: unknown[][] }[]> {
  try {
    const parts = unpacked(bytes, name);
    if (!Object.keys(parts).some((part) => part.endsWith("workbook.xml"))) {
      throw new FeedError(
        "unsupported_data",
        `${name} is a zip archive, but no .xlsx workbook. Save it as .xlsx or CSV.`,
      );
    }
    checkExtent(parts, name);
    // The library takes an archive, and would believe the sizes that the file states.
    return await readXlsxFile(zipSync(parts, { level: 0 }).buffer as ArrayBuffer);
  } catch (cause) {
    if (cause instanceof FeedError) throw cause;
    throw new FeedError(
      "unsupported_data",
      `${name} is a damaged workbook or zip archive. Save it again as .xlsx or CSV.`,
      { cause },
    );
  }
}

/** The XML parts of an archive. Its directory may understate their size, so the bytes are counted as they come. */
function unpacked(bytes: Uint8Array, name: string): Record<string, Uint8Array> {
  const check = (size: number): void => {
    if (size <= MAX_WORKBOOK_BYTES) return;
    throw new FeedError(
      "file_too_large",
      `${name} is over the limit of 128 MiB when unpacked. Save its sheets as CSV.`,
    );
  };
  let [stated, size] = [0, 0];
  unzipSync(bytes, {
    filter: (file): boolean => {
      if (PART.test(file.name)) stated += file.originalSize;
      return false;
    },
  });
  check(stated);

  const chunks = new Map<string, Uint8Array[]>();
  const archive = new Unzip((file) => {
    if (!PART.test(file.name)) return;
    const own: Uint8Array[] = [];
    chunks.set(file.name, own);
    file.ondata = (error, chunk): void => {
      if (error) throw error;
      size += chunk.length;
      check(size);
      own.push(chunk);
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
    archive.push(bytes.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= bytes.length);
  }
  return Object.fromEntries(Array.from(chunks, ([part, own]) => [part, Buffer.concat(own)]));
}

/** The library fills a sheet up to its furthest cell, however empty the rest is. */
function checkExtent(parts: Readonly<Record<string, Uint8Array>>, name: string): void {
  let cells = 0;
  for (const xml of Object.values(parts)) {
    let [rows, columns] = [0, 1];
    for (const [, letters = "", row] of strFromU8(xml).matchAll(
      /<(?:\w+:)?(?:c|row) (?:[^<>]{0,200}? )?r=["']([A-Z]*)(\d+)["'][^<>]{0,500}?(?<!\/)>/g,
    )) {
      rows = Math.max(rows, Number(row));
      columns = Math.max(
        columns,
        [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
      );
    }
    cells += rows * columns;
    checkRows(name, rows, MAX_LINES);
    checkCells(name, columns, cells);
  }
}

/** A cell as a CSV file would hold it, spelled so that it has one reading. */
function cellText(cell: unknown): string {
  if (typeof cell === "number") {
    // A spreadsheet shows 15 digits, and 1.205 could be read as a thousand and more.
    return plainDigits(Number(cell.toPrecision(15))).replace(/^-?\d{1,3}\.\d{3}$/, "$&0");
  }
  if (!(cell instanceof Date)) return String(cell ?? "").trim();
  if (Number.isNaN(cell.getTime())) return "#DATE";
  const iso = new Date(Math.round(cell.getTime() / 1000) * 1000).toISOString().slice(0, 19);
  // A time of day alone is held as one on the day before the first.
  return iso < "1900" ? iso.slice(11) : iso.replace("T00:00:00", "");
}
