import { checkAgainstData } from "@feed/core";
import { loadData } from "../kit/data-options.js";
import { loadDatabase } from "../kit/database-options.js";
import { inputName, readDocument, readInput } from "../kit/read-input.js";
import { readSources } from "../kit/read-sources.js";
import type { Case } from "./case.js";
import { type Evidence, evidenceOf } from "./evidence.js";
import type { VerifyFlags } from "./flags.js";
import { readBatch } from "./read-batch.js";

const MAX_ANSWER_BYTES = 4 * 1024 * 1024;

/** The answers that the flags name, each with its evidence. */
export async function loadCases(flags: VerifyFlags): Promise<Case[]> {
  const { doc, data, cases, aliases, baseline, source = [], answer: files = [], encoding } = flags;
  if ([doc, data, cases, aliases, baseline, ...source, ...files].filter((path) => path === "-").length > 1) {
    throw new Error("Only one input can be read from stdin.");
  }
  if (doc === undefined && cases === undefined && files.length === 0 && (data ?? source[0]) !== undefined) {
    throw new Error("Name a file that holds the answer with --answer, or - for stdin.");
  }
  if (doc === undefined && (flags.database ?? flags.table) !== undefined) {
    throw new Error("--database runs a document's recorded queries again. Name the document with --doc.");
  }
  const answers: Pick<Case, "id" | "file" | "answer">[] = [];
  for (const path of files) {
    const answer = await readInput(path, { encoding, maxBytes: MAX_ANSWER_BYTES });
    answers.push({ id: inputName(path), file: inputName(path), answer });
  }
  const evidence = await loadEvidence(flags, answers.length === 1 ? answers[0]?.answer : undefined);
  if (cases !== undefined) return readBatch(cases, evidence, flags);
  if (!evidence) throw new Error("Name the evidence with --source, --data or --doc, or a batch with --cases.");
  if (answers.length > 0) return answers.map((answer) => ({ ...evidence, ...answer }));

  const file = inputName(doc as string);
  if (!evidence.doc.answer && evidence.dataCheck) {
    return [{ ...evidence, id: file, file, line: 1, answer: "", options: { grounding: "open" } }];
  }
  if (!evidence.doc.answer) {
    throw new Error(`${file} has no recorded answer. Name a file that holds one with --answer, or - for stdin.`);
  }
  return [{ ...evidence, id: `${file} (recorded answer)`, file, line: 1, answer: evidence.doc.answer.text }];
}

async function loadEvidence(flags: VerifyFlags, about: string | undefined): Promise<Evidence | undefined> {
  const { doc: path, source, encoding } = flags;
  const data = flags.data === undefined ? undefined : await loadData(flags.data, flags);
  if (path === undefined) {
    const sources = source && (await readSources(source, encoding));
    return sources || data ? evidenceOf({ sources, data }, about) : undefined;
  }
  const doc = await readDocument(path, encoding);
  const table = await loadDatabase(flags);
  if (!data && !table) return { doc, isMade: false };
  const dataCheck = await checkAgainstData(doc, table ?? data?.data, { dataOptions: data?.evidenceOptions });
  if (dataCheck.checked > 0) return { doc, isMade: false, dataCheck };
  throw new Error(
    `${inputName(path)} has no block that was computed from data, so there is nothing to check it against.`,
  );
}
