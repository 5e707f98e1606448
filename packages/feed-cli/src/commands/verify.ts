import { type Command, Option } from "commander";
import { encodingOption, groundingOption, outputOption } from "../kit/document-options.js";
import type { VerifyFlags } from "../verify/flags.js";

/** Registers `feed verify`. */
export function addVerifyCommand(program: Command): void {
  const append = (text: string, earlier: readonly string[] = []): string[] => [...earlier, text];
  program
    .command("verify")
    .description("check an answer's citations and figures against a document")
    .option("--doc <file>", "the FEED document, or - for stdin")
    .option(
      "--answer <files...>",
      "files that each hold an answer, or - for stdin (default: the document's recorded answer)",
    )
    .addOption(
      new Option("--cases <file>", "a batch in JSON Lines: { id, doc, answer, question?, expect? }").conflicts(
        "answer",
      ),
    )
    .addOption(new Option("--level <level>", "what to check (default: figures)").choices(["figures", "citations"]))
    .option("--question <text>", "the question, whose figures an answer may repeat")
    .addOption(groundingOption("overrides the document's mode"))
    .option("--require-citations", "a strict answer must cite (the default)")
    .option("--no-require-citations", "check an uncited answer against the whole document")
    .option("--aliases <file>", 'JSON of words for cryptic keys, such as { "QTY": ["units"] }')
    .option("--locale <tag>", "settles 1.234 and 03/04, such as en-US or de-DE")
    .option("--exempt <text>", "a passage that no model wrote, such as a disclaimer; may be repeated", append)
    .option("--refusal <text>", "a refusal sentence of your own")
    .addOption(
      new Option("--fail-on <severity>", "the mildest finding that fails")
        .choices(["error", "warning"])
        .default("error"),
    )
    .addOption(
      new Option("--format <format>", "the format of the report")
        .choices(["text", "json", "junit", "github", "html"])
        .default("text"),
    )
    .addOption(outputOption())
    .addOption(encodingOption())
    .action(async (flags: VerifyFlags) => (await import("../verify/run-verify.js")).runVerify(flags));
}
