import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { type FeedDocument, parse } from "@feed/core";
import { inputName, readDocument, readInput } from "../kit/read-input.js";
import type { Case } from "./case.js";
import { parseObject, type VerifyFlags } from "./flags.js";

const MAX_ANSWER_BYTES = 4 * 1024 * 1024;
const MAX_CASES_BYTES = 64 * 1024 * 1024;

/** The answers that the flags name, each with its document. */
export async function loadCases(flags: VerifyFlags): Promise<Case[]> {
  const { encoding, answer: files = [] } = flags;
  if ([flags.doc, flags.cases, flags.aliases, ...files].filter((path) => path === "-").length > 1) {
    throw new Error("Only one input can be read from stdin.");
  }
  const doc = flags.doc === undefined ? undefined : await readDocument(flags.doc, encoding);
  if (flags.cases !== undefined) return readBatch(flags.cases, doc, encoding);
  if (!doc) throw new Error("Name the document with --doc, or a batch with --cases.");

  const cases: Case[] = [];
  for (const path of files) {
    const answer = await readInput(path, { encoding, maxBytes: MAX_ANSWER_BYTES });
    cases.push({ id: inputName(path), file: inputName(path), doc, answer });
  }
  if (cases.length > 0) return cases;
  const file = inputName(flags.doc as string);
  if (!doc.answer)
    throw new Error(`${file} has no recorded answer. Name a file that holds one with --answer, or - for stdin.`);
  return [{ id: `${file} (recorded answer)`, file, line: 1, doc, answer: doc.answer.text }];
}

async function readBatch(
  path: string,
  fallback: FeedDocument | undefined,
  encoding: string | undefined,
): Promise<Case[]> {
  const file = inputName(path);
  const lines = (await readInput(path, { encoding, maxBytes: MAX_CASES_BYTES })).split(/\r\n?|\n/);
  const documents = new Map<string | undefined, FeedDocument | undefined>([[undefined, fallback]]);
  const cases: Case[] = [];
  for (const [index, json] of lines.entries()) {
    if (json.trim() === "") continue;
    try {
      const { doc: source, id = `line ${index + 1}`, ...rest } = readRow(json);
      if (!documents.has(source)) documents.set(source, await openDocument(source as string, dirname(path), encoding));
      const doc = documents.get(source);
      if (!doc) throw new Error('"doc" is missing. Name the document there, or with --doc.');
      cases.push({ ...rest, id, doc, file, line: index + 1 });
    } catch (cause) {
      throw new Error(`${file}:${index + 1}: ${(cause as Error).message}`, { cause });
    }
  }
  // An empty batch that passed would hide a broken step before it.
  if (cases.length === 0) throw new Error(`${file} holds no cases.`);
  return cases;
}

function readRow(json: string): Pick<Case, "answer" | "question" | "expect"> & { id?: string; doc?: string } {
  const row = parseObject(json);
  if (!row) throw new Error("This line is not a JSON object. Write one case on each line.");
  const text = (name: string): string | undefined => {
    const value = row[name] ?? undefined;
    if (value === undefined || typeof value === "string") return value;
    throw new Error(`"${name}" must be a string.`);
  };
  const [answer, expect] = [text("answer"), text("expect")?.toLowerCase()];
  if (answer === undefined) throw new Error('"answer" is missing. It holds the text of the answer.');
  if (expect !== undefined && expect !== "pass" && expect !== "fail")
    throw new Error('"expect" must be "pass" or "fail".');
  return {
    id: typeof row.id === "number" ? String(row.id) : text("id"),
    doc: text("doc"),
    answer,
    question: text("question"),
    expect,
  };
}

/** A case holds its document's text, or a path from the batch's folder or else from the current one. */
async function openDocument(source: string, folder: string, encoding: string | undefined): Promise<FeedDocument> {
  if (source.includes("FEED:DOC")) return parse(source);
  const beside = resolve(folder, source);
  return readDocument(!existsSync(beside) && existsSync(source) ? resolve(source) : beside, encoding);
}
