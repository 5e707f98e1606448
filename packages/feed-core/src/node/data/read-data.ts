import { stat } from "node:fs/promises";
import { FeedError } from "../../errors.js";
import { conventionsOf } from "../../evidence/cells/conventions.js";
import { decodeText } from "../decode-text.js";
import { checkSignature, checkText, formatOfPath, formatOfText } from "./data-format.js";
import { checkBytes, checkLines, checkRows, chunksOf, MAX_BYTES, MAX_LINES, MAX_YAML_BYTES } from "./limits.js";
import type { DataFormat, ReadDataOptions, Reading } from "./options.js";
import { readJson } from "./read-json.js";

const FILE_FAULTS: ReadonlyMap<string | undefined, string> = new Map([
  ["ENOENT", "there is no such file"],
  ["EISDIR", "it is a folder"],
  ["EACCES", "permission is denied"],
]);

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
  const text = await readText(source, reading);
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
  checkBytes(reading.name, text.length, MAX_YAML_BYTES);
  return (await import("./read-yaml.js")).readYaml(text, reading);
}

/** The text with Unix line ends, and without a code fence that came along from a chat or a README. */
async function readText(source: string | AsyncIterable<Uint8Array>, reading: Reading): Promise<string> {
  const bytes = await (typeof source === "string" ? readFile(source, reading) : readStream(source, reading));
  checkSignature(reading.name, bytes);
  const text = (await decodeText(bytes, reading.encoding)).replace(/\r\n?/g, "\n");
  checkText(reading.name, text);
  return text.startsWith("```") ? text.trimEnd().replace(/^```\w*|\n```$/g, "") : text;
}

async function readFile(path: string, reading: Reading): Promise<Buffer> {
  const { format, signal } = reading;
  try {
    const { size } = await stat(path);
    checkBytes(path, size, format === "yaml" ? MAX_YAML_BYTES : MAX_BYTES);
    const byLine = format === "csv" || format === "tsv" || format === "jsonl";
    if (byLine && size > 2 * MAX_LINES) await checkLines(path, format !== "jsonl", signal);
    return await readStream(chunksOf(path, signal), reading);
  } catch (cause) {
    if (cause instanceof FeedError || signal?.aborted) throw cause;
    const { code, message } = cause as NodeJS.ErrnoException;
    throw new FeedError("unreadable_file", `Cannot read ${path}: ${FILE_FAULTS.get(code) ?? message}.`, { cause });
  }
}

async function readStream(stream: AsyncIterable<Uint8Array>, { name, signal }: Reading): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    signal?.throwIfAborted();
    size += chunk.length;
    checkBytes(name, size, MAX_BYTES);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
