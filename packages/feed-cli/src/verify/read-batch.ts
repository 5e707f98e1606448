import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { type CitedReply, citedText, parse, type Source } from "@feed/core";
import { loadData } from "../kit/data-options.js";
import { inputName, readDocument, readInput } from "../kit/read-input.js";
import { readSources } from "../kit/read-sources.js";
import { warn } from "../kit/warn.js";
import { batchRows } from "./batch-rows.js";
import type { Case } from "./case.js";
import { type Evidence, evidenceOf } from "./evidence.js";
import type { VerifyFlags } from "./flags.js";
import { isObject } from "./json.js";

/** The keys of a case that say what it is checked against. */
interface EvidenceKeys {
  readonly doc?: string;
  readonly sources?: unknown;
  readonly data?: unknown;
}

const MAX_CASES_BYTES = 64 * 1024 * 1024;
const FILE_NAME = /^[\w./-]{1,200}\.(?:md|txt|html?|pdf|docx)$/i;

/** The cases of a batch. Those that name no evidence of their own get the `fallback` of the flags. */
export async function readBatch(path: string, fallback: Evidence | undefined, flags: VerifyFlags): Promise<Case[]> {
  const file = inputName(path);
  const text = await readInput(path, { encoding: flags.encoding, maxBytes: MAX_CASES_BYTES });
  const opened = new Map([["{}", fallback]]);
  const cases: Case[] = [];
  for (const { value, line, name } of batchRows(text, file)) {
    try {
      const { id = name, answer, expect, options, ...keys } = readRow(value);
      const key = JSON.stringify(keys);
      if (!opened.has(key)) opened.set(key, await openEvidence(keys, dirname(path), flags));
      const evidence = opened.get(key);
      if (!evidence) throw new Error('The case has no "sources", "data" or "doc". Give one there, or as a flag.');
      cases.push({ ...evidence, id, answer: citedText(answer, evidence.doc), expect, options, file, line });
    } catch (cause) {
      throw new Error(`${file}:${line}: ${(cause as Error).message}`, { cause });
    }
  }
  // An empty batch that passed would hide a broken step before it.
  if (cases.length === 0) throw new Error(`${file} holds no cases.`);
  return cases;
}

/** Every key but a case's own is an option of `verify`, which refuses those that it does not know. */
function readRow(
  value: unknown,
): EvidenceKeys & Pick<Case, "expect" | "options"> & { id?: string; answer: string | CitedReply } {
  if (!isObject(value))
    throw new Error("This line is not a JSON object. Write one case on each line, or a JSON array.");
  const given = Object.fromEntries(Object.entries(value).filter(([, member]) => member !== null));
  const { id, doc, sources, data, answer, expect, options = {}, ...rest } = given;
  if (answer === undefined) throw new Error('"answer" is missing. It holds the text of the answer.');
  if (typeof id === "object") throw new Error('"id" must be a string.');
  if (doc !== undefined && typeof doc !== "string") throw new Error('"doc" must be a string.');
  if (doc !== undefined && (sources ?? data) !== undefined)
    throw new Error('Give "doc", or "sources" and "data", not both.');
  if (!isObject(options)) throw new Error('"options" must be an object.');
  const wanted = expect === undefined ? undefined : String(expect).trim().toLowerCase();
  if (wanted !== undefined && wanted !== "pass" && wanted !== "fail")
    throw new Error('"expect" must be "pass" or "fail".');
  return {
    id: id?.toString(),
    doc,
    sources,
    data,
    answer: answer as string,
    expect: wanted,
    options: { ...options, ...rest },
  };
}

async function openEvidence(
  { doc, sources, data }: EvidenceKeys,
  folder: string,
  flags: VerifyFlags,
): Promise<Evidence> {
  if (doc?.includes("FEED:DOC")) return { doc: parse(doc), isMade: false };
  if (doc !== undefined) return { doc: await readDocument(pathOf(doc, folder), flags.encoding), isMade: false };
  const inline = data === undefined ? undefined : { data, evidenceOptions: {} };
  return evidenceOf({
    sources: sources === undefined ? undefined : await sourcesOf([sources].flat(), folder, flags.encoding),
    data: typeof data === "string" ? await loadData(pathOf(data, folder), flags) : inline,
  });
}

/** A string is always a source's text, since a retriever may have written it. Only `{ file }` names a file. */
async function sourcesOf(items: readonly unknown[], folder: string, encoding: string | undefined): Promise<Source[]> {
  const sources: Source[] = [];
  for (const item of items) {
    if (typeof item === "string" && FILE_NAME.test(item)) {
      warn({
        code: "source_is_text",
        message: `"${item}" is taken as text. To read the file, write { "file": "${item}" }.`,
      });
    }
    const file = isObject(item) && item.text === undefined && typeof item.file === "string" ? item.file : undefined;
    const [read] = file === undefined ? [] : await readSources([pathOf(file, folder)], encoding);
    sources.push(read ? { ...read, ...(item as object) } : (item as Source));
  }
  return sources;
}

/** A path is from the batch's folder, or else from the current one. */
function pathOf(written: string, folder: string): string {
  const beside = resolve(folder, written);
  return !existsSync(beside) && existsSync(written) ? resolve(written) : beside;
}
