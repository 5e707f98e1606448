import type { FeedDocument, FeedFormat, Grounding } from "@feed/core";
import { feedFormatOf } from "@feed/core/node";
import { type Command, Option } from "commander";
import { writeOutput } from "./write-output.js";

/** The values of the flags that `addOutputOptions` adds. */
export interface OutputFlags {
  readonly to?: FeedFormat;
  readonly output?: string;
}

/** The values of the flags that `addDocumentOptions` adds. */
export interface DocumentFlags extends OutputFlags {
  readonly title?: string;
  readonly author?: string;
  readonly created?: string;
  readonly grounding?: Grounding;
}

/** `--grounding`, with its choices. */
export function groundingOption(description: string): Option {
  return new Option("--grounding <mode>", description).choices(["strict", "standard", "open"]);
}

/** `--encoding`, for a file whose encoding is detected wrongly. */
export function encodingOption(): Option {
  return new Option("--encoding <name>", "the input's encoding, such as windows-1252 (default: detected)");
}

/** `-o`. */
export function outputOption(): Option {
  return new Option("-o, --output <file>", "write to this file, atomically (default: stdout)");
}

/** Adds `--to` and `-o`. */
export function addOutputOptions(command: Command, fallback: FeedFormat): Command {
  const to = new Option("--to <format>", `the format to write (default: by the extension of -o, else ${fallback})`);
  return command.addOption(to.choices(["md", "html"])).addOption(outputOption());
}

/** Adds the flags of every command that makes a document. */
export function addDocumentOptions(command: Command): Command {
  command
    .option("--title <text>", "the document's title")
    .option("--author <text>", "its author")
    .option("--created <date>", "its date, such as 2026-03-31")
    .addOption(groundingOption("how closely a reader must keep to the evidence (default: strict)"));
  return addOutputOptions(command, "md");
}

/** Writes a document where and as the flags say. */
export async function writeDocument(
  doc: FeedDocument,
  { to, output }: OutputFlags,
  fallback: FeedFormat = "md",
): Promise<void> {
  await writeOutput(output, doc.render(to ?? feedFormatOf(output ?? "") ?? fallback));
}
