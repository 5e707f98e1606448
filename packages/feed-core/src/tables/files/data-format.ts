import { extname } from "node:path";
import { FeedError } from "../../errors.js";
import type { DataFormat } from "./options.js";

const EXTENSIONS: ReadonlyMap<string, DataFormat> = new Map([
  [".csv", "csv"],
  // Files of these names often hold commas or semicolons after all.
  [".tsv", "csv"],
  [".tab", "csv"],
  [".xlsx", "xlsx"],
  [".ofx", "ofx"],
  [".qfx", "ofx"],
  [".json", "json"],
  [".geojson", "json"],
  [".jsonl", "jsonl"],
  [".ndjson", "jsonl"],
  [".yaml", "yaml"],
  [".yml", "yaml"],
]);

/** How files begin that people take for data files. */
const SIGNATURES: readonly (readonly [start: string, what: string])[] = [
  ["\xd0\xcf\x11\xe0", "an old .xls workbook, or one with a password"],
  ["%PDF-", "a PDF"],
  ["{\\rtf", "a text document"],
];
const SAMPLE_CHARACTERS = 20_000;
const SENTENCE_WORDS = 6;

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
  return new FeedError(
    "unsupported_data",
    `${name} is ${what}. Save it as CSV, TSV, .xlsx, OFX, JSON, JSON Lines or YAML.`,
  );
}

export function isZip(bytes: Buffer): boolean {
  return bytes.toString("latin1", 0, 4) === "PK\x03\x04";
}

export function isOfx(text: string, isCalledOfx: boolean): boolean {
  return (isCalledOfx || /^\s*(?:OFXHEADER|<)/i.test(text)) && /<OFX[\s>]/i.test(text.slice(0, SAMPLE_CHARACTERS));
}

/** Refuses a file that is known to hold no text. */
export function checkBytes(name: string, bytes: Buffer): void {
  const known = SIGNATURES.find(([signature]) => bytes.toString("latin1", 0, signature.length) === signature);
  if (known) throw unsupported(name, known[1]);
}

/** Refuses a letter, terms or notes, whose commas would otherwise make a table of nonsense. */
export function checkProse(name: string, text: string, isCalledCsv: boolean): void {
  const lines = text
    .slice(0, SAMPLE_CHARACTERS)
    .split("\n")
    .filter((line) => line.trim() !== "");
  const [first = "", ...rest] = lines;
  // In a sentence, a space follows each comma and semicolon, but for those within a number.
  const isSentence = (line: string): boolean =>
    !/[\t|]|[,;](?![ "”]|\d{3}\b|$)|^\s*(?:- )?[\w-]+: /.test(line) &&
    (line.split(" ").length >= SENTENCE_WORDS || /[。！？]/.test(line) || /^#+ /.test(line));
  const commas = (line: string): number => line.replace(/"[^"]*"/g, "").split(first.includes(";") ? ";" : ",").length;
  const isHeader = !/[.!?:]$|^#/.test(first) && first.split(/[,;]/).every((cell) => cell.trim().split(" ").length <= 4);
  const isTable =
    isHeader &&
    (commas(first) > 1 ? 2 * rest.filter((line) => commas(line) === commas(first)).length > rest.length : isCalledCsv);
  const share = lines.filter(isSentence).join("").length / lines.join("").length;
  const delimited = lines.filter((line) => /\t|\S[,;]\S.*[,;]/.test(line) && !isSentence(line));
  if (isTable || delimited.length > 1 || share < (/\.(?:md|markdown|rst)$/i.test(name) ? 0.25 : 0.6)) return;
  throw new FeedError(
    "unsupported_data",
    `${name} is prose, not data. Give it as a source (--source); to read it as a table after all, set format (--data-format csv).`,
  );
}

/** Refuses what decoded to no data: a web page, or text in another encoding. */
export function checkText(name: string, text: string): void {
  const start = text.slice(0, 4096);
  if (/^\s*<(?:\?xml|!doctype|html|table)/i.test(start)) throw unsupported(name, "XML or HTML");
  if ((start.match(/[^\P{Cc}\s]/gu)?.length ?? 0) > start.length / 20) {
    throw new FeedError(
      "unsupported_data",
      `${name} is not text. Save it as CSV or .xlsx; for text in another encoding, set encoding (--encoding).`,
    );
  }
}
