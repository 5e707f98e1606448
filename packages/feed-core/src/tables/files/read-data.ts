import { FeedError } from "../../errors.js";
import { readText } from "../../node/text-files.js";
import { conventionsOf } from "../cells/conventions.js";
import { checkText, formatOfPath, formatOfText } from "./data-format.js";
import { checkLines, checkRows, MAX_BYTES, MAX_YAML_BYTES } from "./limits.js";
import type { DataFormat, ReadDataOptions, Reading } from "./options.js";
import { readJson } from "./read-json.js";

/**
 * Reads CSV, TSV, JSON, JSON Lines or YAML, as banks and spreadsheets save them, from a path or a stream of bytes.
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
  };
  const text = await readDataText(source, reading);
  const data = /\S/.test(text) ? await parse(text, reading.format ?? formatOfText(text), reading) : [];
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

async function parse(text: string, format: DataFormat, reading: Reading): Promise<unknown> {
  if (format === "json" || format === "jsonl") return readJson(text, reading);
  if (format !== "yaml") return (await import("./read-table.js")).readTable(text, reading);
  if (text.length > MAX_YAML_BYTES) {
    throw new FeedError(
      "file_too_large",
      `${reading.name} is over the limit of 8 MiB for YAML. Save it as JSON or CSV.`,
    );
  }
  return (await import("./read-yaml.js")).readYaml(text, reading);
}

/** The text with Unix line ends, and without a code fence that came along from a chat or a README. */
async function readDataText(source: string | AsyncIterable<Uint8Array>, reading: Reading): Promise<string> {
  const { name, format, encoding, signal } = reading;
  if (typeof source === "string") await checkLines(source, format, signal);
  const maxBytes = format === "yaml" ? MAX_YAML_BYTES : MAX_BYTES;
  const text = (await readText(source, { encoding, maxBytes, signal })).replace(/\r\n?/g, "\n");
  checkText(name, text);
  return text.startsWith("```") ? text.trimEnd().replace(/^```\w*|\n```$/g, "") : text;
}
