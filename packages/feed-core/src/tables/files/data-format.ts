import { extname } from "node:path";
import { FeedError } from "../../errors.js";
import type { DataFormat } from "./options.js";

const EXTENSIONS: ReadonlyMap<string, DataFormat> = new Map([
  [".csv", "csv"],
  // Files of these names often hold commas or semicolons after all.
  [".tsv", "csv"],
  [".tab", "csv"],
  [".json", "json"],
  [".geojson", "json"],
  [".jsonl", "jsonl"],
  [".ndjson", "jsonl"],
  [".yaml", "yaml"],
  [".yml", "yaml"],
]);

/** How files begin that people take for data files. */
const SIGNATURES: readonly (readonly [start: string, what: string])[] = [
  ["PK\x03\x04", "a spreadsheet or a zip archive"],
  ["%PDF-", "a PDF"],
  ["OFXHEADER", "an OFX statement"],
];

export function formatOfPath(path: string): DataFormat | undefined {
  return EXTENSIONS.get(extname(path).toLowerCase());
}

/** The format of text that came without a name. */
export function formatOfText(text: string): DataFormat {
  const start = text.slice(0, 4096).replace(/^(?:[ \t]*(?:#.*)?\n)+/, "");
  if (/^\s*(?:\{|\[\s*(?:[[\]{"\d-]|true|false|null))/.test(start)) return "json";
  return /^(?:---|%YAML|- |[^\n,;\t|]+:(?: [^\n;\t]*)?\n(?:[ -]|[^\n,;\t|]+:\s|$))/.test(start) ? "yaml" : "csv";
}

function unsupported(name: string, what: string): FeedError {
  return new FeedError("unsupported_data", `${name} is ${what}. Save it as CSV, TSV, JSON, JSON Lines or YAML.`);
}

/** Refuses what decoded to no data: a workbook, a web page, or text in another encoding. */
export function checkText(name: string, text: string): void {
  const start = text.slice(0, 4096);
  const known = SIGNATURES.find(([signature]) => start.startsWith(signature));
  if (known) throw unsupported(name, known[1]);
  if (/^\s*<(?:\?xml|!doctype|html|table)/i.test(start)) throw unsupported(name, "XML or HTML");
  if ((start.match(/[^\P{Cc}\s]/gu)?.length ?? 0) > start.length / 20) {
    throw new FeedError(
      "unsupported_data",
      `${name} is not text. Save a workbook as CSV; for text in another encoding, set encoding (--encoding).`,
    );
  }
}
