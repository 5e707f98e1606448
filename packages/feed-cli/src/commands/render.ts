import type { Command } from "commander";
import { addOutputOptions, encodingOption, type OutputFlags, writeDocument } from "../kit/document-options.js";
import { readDocument } from "../kit/read-input.js";

/** Registers `feed render`. */
export function addRenderCommand(program: Command): void {
  const command = program
    .command("render")
    .description("write a document as a page or as Markdown")
    .argument("<file>", "a FEED document, or - for stdin");
  addOutputOptions(command, "html").addOption(encodingOption()).action(render);
}

async function render(file: string, flags: OutputFlags & { readonly encoding?: string }): Promise<void> {
  await writeDocument(await readDocument(file, flags.encoding), flags, "html");
}
