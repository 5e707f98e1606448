import { evidenceFromSources } from "@feed/core";
import type { Command } from "commander";
import { addDocumentOptions, type DocumentFlags, encodingOption, writeDocument } from "../kit/document-options.js";
import { readSources } from "../kit/read-sources.js";

/** Registers `feed from-text`. */
export function addFromTextCommand(program: Command): void {
  const command = program
    .command("from-text")
    .description("make a document of the sentences and table rows of documents, without a model")
    .argument("<files...>", "Markdown, text, HTML, PDF or Word, or - for stdin");
  addDocumentOptions(command).addOption(encodingOption()).action(fromText);
}

async function fromText(
  files: readonly string[],
  flags: DocumentFlags & { readonly encoding?: string },
): Promise<void> {
  const { title, author, created, grounding, encoding } = flags;
  const doc = evidenceFromSources(await readSources(files, encoding), { title, author, created, grounding });
  doc.addFinding("This evidence was cut from its sources without a model. The document makes no claims of its own.");
  await writeDocument(doc, flags);
}
