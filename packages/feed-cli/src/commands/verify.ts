import { type Command, InvalidArgumentError, Option } from "commander";
import { addDataOptions } from "../kit/data-options.js";
import { addDatabaseOptions } from "../kit/database-options.js";
import { groundingOption, outputOption } from "../kit/document-options.js";
import { runVerify } from "../verify/run-verify.js";

/** Registers `feed verify`. */
export function addVerifyCommand(program: Command): void {
  const append = (text: string, earlier: readonly string[] = []): string[] => [...earlier, text];
  const command = program
    .command("verify")
    .description("check an answer's citations and figures against documents, data or a FEED document")
    .addOption(
      new Option("--source <files...>", "Markdown, text, HTML, PDF or Word; [2] cites the second").conflicts("doc"),
    )
    .option("--data <file>", "records to check against; with --doc, runs the document's recorded queries again")
    .option("--doc <file>", "a FEED document, or - for stdin")
    .option(
      "--answer <files...>",
      "files that each hold an answer, or - for stdin (default: the document's recorded answer)",
    )
    .addOption(
      new Option(
        "--cases <file>",
        "a batch, as JSON Lines or a JSON array of { id, answer, sources | data | doc, … }",
      ).conflicts("answer"),
    )
    .addOption(new Option("--level <level>", "what to check (default: figures)").choices(["figures", "citations"]))
    .option("--question <text>", "the question, whose figures an answer may repeat")
    .addOption(groundingOption("overrides the document's mode"))
    .option("--require-citations", "a strict answer must cite (the default with --doc)")
    .option("--no-require-citations", "check an uncited answer against the whole document")
    .option("--aliases <file>", 'JSON of words for cryptic keys, such as { "QTY": ["units"] }')
    .option("--today <date>", 'the day that "last month" counts from, such as 2026-06-30')
    .option("--exempt <text>", "a passage that no model wrote, such as a disclaimer; may be repeated", append)
    .option("--refusal <text>", "a refusal sentence of your own")
    .addOption(
      new Option("--fail-on <severity>", "the mildest finding that fails")
        .choices(["error", "warning"])
        .default("error"),
    )
    .option("--min-pass-rate <rate>", "pass if this share of the answers does, such as 0.9 or 90%", readRate)
    .option("--baseline <file>", "fail only on what this file does not have")
    .option("--update-baseline", "write today's failures to that file")
    .addOption(
      new Option("--format <format>", "the format of the report")
        .choices(["text", "json", "junit", "github", "html"])
        .default("text"),
    )
    .addOption(outputOption());
  addDataOptions(addDatabaseOptions(command)).action(runVerify);
}

function readRate(text: string): number {
  const number = /^(?:\d+\.?\d*|\.\d+)%?$/.test(text) ? Number.parseFloat(text) : Number.NaN;
  const rate = text.endsWith("%") || number > 1 ? number / 100 : number;
  if (rate <= 1) return rate;
  throw new InvalidArgumentError("Give a share such as 0.9, or a percentage such as 90%.");
}
