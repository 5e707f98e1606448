import { basename } from "node:path";
import { evidenceFromData, type FeedWarning } from "@feed/core";
import type { Command } from "commander";
import { addDataOptions, DATA_FILE, type DataFlags, withData } from "../kit/data-options.js";
import { addDocumentOptions, type DocumentFlags, writeDocument } from "../kit/document-options.js";
import { warn } from "../kit/warn.js";

interface FromDataFlags extends DocumentFlags, DataFlags {
  readonly aggregates: boolean;
  readonly maxBlocks?: number;
  readonly maxCharacters?: number;
}

const PROVENANCE = "This evidence was computed from the data without a model. The document makes no claims of its own.";

/** Registers `feed from-data`. */
export function addFromDataCommand(program: Command): void {
  const command = program
    .command("from-data")
    .description("make a document of a data file's records and exact totals, without a model")
    .argument("<file>", DATA_FILE);
  addDataOptions(addDocumentOptions(command))
    .option("--no-aggregates", "give the records alone")
    .option("--max-blocks <count>", "the most blocks to write (default: 9999)", Number)
    .option("--max-characters <count>", "the most characters of Markdown to write", Number)
    .action(fromData);
}

async function fromData(file: string, flags: FromDataFlags): Promise<void> {
  const {
    title = file === "-" ? undefined : basename(file),
    author,
    created,
    grounding,
    aggregates,
    maxBlocks,
    maxCharacters,
  } = flags;
  const warnings: FeedWarning[] = [];
  const doc = await withData(file, flags, ({ data, evidenceOptions }, progress) => {
    progress.show("Computing the totals…");
    const settings = { title, author, created, grounding, aggregates, maxBlocks, maxCharacters };
    return evidenceFromData(data, { ...evidenceOptions, ...settings, onWarning: (warning) => warnings.push(warning) });
  });
  for (const warning of warnings) warn(warning);
  doc.addFinding(PROVENANCE);
  await writeDocument(doc, flags);
}
