import { FeedError } from "../../errors.js";
import { decodeText } from "../../node/decode-text.js";
import { readBytes } from "../../node/text-files.js";
import { conventionsOf } from "../cells/conventions.js";
import { checkBytes, checkProse, checkText, formatOfPath, formatOfText, isOfx, isZip } from "./data-format.js";
import { checkLines, checkRows, MAX_BYTES, MAX_OFX_BYTES, MAX_YAML_BYTES } from "./limits.js";
import type { ReadDataOptions, Reading } from "./options.js";
import { readJson } from "./read-json.js";

/**
 * Reads CSV, TSV, `.xlsx`, OFX, JSON, JSON Lines or YAML, as banks and spreadsheets save them, from a path or bytes.
 * The result is plain JSON. A table gives a list of records with numbers as numbers and dates in ISO form; a
 * number with more digits than JavaScript holds stays text.
 *
 * @throws FeedError for a file that is missing, empty, malformed, ambiguous or past the limits.
 */
export async function readData(
  source: string | AsyncIterable<Uint8Array>,
  options: ReadDataOptions = {},
): Promise<unknown> {
  conventionsOf(options.locale);
  const isPath = typeof source === "string";
  const reading = {
    ...options,
    name: isPath ? source : "The input",
    format: options.format ?? (isPath ? formatOfPath(source) : undefined),
    mayBeProse: options.format === undefined,
  };
  const data = await readAny(source, reading);
  if (data === null || (typeof data === "object" && isEmpty(data))) {
    throw new FeedError("empty_data", `${reading.name} is empty: it holds no records.`);
  }
  checkRows(reading.name, Array.isArray(data) ? data.length : 1);
  options.onProgress?.(1);
  return data;
}

function isEmpty(data: object): boolean {
  return (Array.isArray(data) ? data : Object.keys(data)).length === 0;
}

async function readAny(source: string | AsyncIterable<Uint8Array>, reading: Reading): Promise<unknown> {
  const { format, signal } = reading;
  if (typeof source === "string") await checkLines(source, format, signal);
  const bytes = await readBytes(source, { maxBytes: format === "yaml" ? MAX_YAML_BYTES : MAX_BYTES, signal });
  // Banks often send one format under the name of another.
  if (isZip(bytes)) return (await import("./read-workbook.js")).readWorkbook(bytes, reading);
  checkBytes(reading.name, bytes);
  const text = await textOf(bytes, reading);
  if (!/\S/.test(text)) return [];
  if (isOfx(text, format === "ofx")) {
    checkLength(text, MAX_OFX_BYTES, "OFX", reading);
    return (await import("./read-ofx.js")).readOfx(text, reading);
  }
  checkText(reading.name, text);
  if (format === "ofx") throw new FeedError("invalid_data", `${reading.name} is not OFX: it has no <OFX> tag.`);
  const found = format === undefined || format === "xlsx" ? formatOfText(text) : format;
  if (found === "json" || found === "jsonl") return readJson(text, reading);
  if (format !== "yaml" && reading.mayBeProse) checkProse(reading.name, text, format === "csv");
  if (found !== "yaml") return (await import("./read-table.js")).readTable(text, reading);
  checkLength(text, MAX_YAML_BYTES, "YAML", reading);
  return (await import("./read-yaml.js")).readYaml(text, reading);
}

function checkLength(text: string, most: number, format: string, { name }: Reading): void {
  if (text.length <= most) return;
  throw new FeedError(
    "file_too_large",
    `${name} is over the limit of ${most / 2 ** 20} MiB for ${format}. Save it as JSON or CSV.`,
  );
}

/** The text with Unix line ends, and without a code fence that came along from a chat or a README. */
async function textOf(bytes: Uint8Array, { name, encoding, onWarning }: Reading): Promise<string> {
  const onEncoding = (detected: string): void =>
    onWarning?.({
      code: "encoding_guessed",
      message: `${name} is not Unicode, and is read as ${detected}. If its letters come out wrong, set encoding (--encoding).`,
    });
  const text = (await decodeText(bytes, { encoding, onEncoding })).replace(/\r\n?/g, "\n");
  return text.startsWith("```") ? text.trimEnd().replace(/^```\w*|\n```$/g, "") : text;
}
