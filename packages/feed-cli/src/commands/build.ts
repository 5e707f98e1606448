import { build, FeedError } from "@feed/core";
import type { Command } from "commander";
import { addDocumentOptions, type DocumentFlags, encodingOption, writeDocument } from "../kit/document-options.js";
import { inputName, readInput } from "../kit/read-input.js";
import { warn } from "../kit/warn.js";

/** Registers `feed build`. */
export function addBuildCommand(program: Command): void {
  const command = program
    .command("build")
    .description("make a document of the JSON that a model wrote for feed prompt")
    .argument("<file>", "the JSON, bare or in a code fence, or - for stdin");
  addDocumentOptions(command).addOption(encodingOption()).action(buildDocument);
}

async function buildDocument(file: string, flags: DocumentFlags & { readonly encoding?: string }): Promise<void> {
  const { title, author, created, grounding, encoding } = flags;
  const json = await readInput(file, { encoding });
  let doc: ReturnType<typeof build>;
  try {
    doc = build(json, { title, author, created, grounding, onWarning: warn });
  } catch (cause) {
    throw cause instanceof FeedError
      ? new FeedError(cause.code, `${inputName(file)}: ${cause.message}`, { cause })
      : cause;
  }
  await writeDocument(doc, flags);
}
