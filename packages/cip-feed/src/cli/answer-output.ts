import { warn, writeOutput } from "@feed/cli/kit";
import { feedFormatOf } from "@feed/core/node";
import { type Command, InvalidArgumentError } from "commander";
import type { GroundedResult } from "../grounded/grounded-result.js";

/** The flags that say where an answer goes. */
export interface OutputFlags {
  readonly output?: { readonly path: string; readonly format: "md" | "html" };
  readonly json?: boolean;
}

/** Adds the flags of `OutputFlags`. */
export function addOutputOptions(command: Command): Command {
  return command
    .option("-o, --output <file>", "also write the answer's FEED document, as .md or .html", readOutput)
    .option("--json", "print the whole result as JSON");
}

function readOutput(path: string): OutputFlags["output"] {
  const format = feedFormatOf(path);
  if (!format) throw new InvalidArgumentError("Its name must end in .md or .html.");
  return { path, format };
}

/** Writes the answer's FEED document, if `-o` asks for it. */
export async function writeDocument({ document }: GroundedResult, { output }: OutputFlags): Promise<void> {
  if (output) await writeOutput(output.path, document.render(output.format));
}

/** The result for `--json`, on one line or indented. */
export function resultJson({ runnerState: _, ...shown }: GroundedResult, indent = 0): string {
  return JSON.stringify(shown, null, indent);
}

/** Says that statements were withheld, but not what they said: stderr may be on the reader's screen too. */
export function reportOmissions({ warnings, removed, verification }: GroundedResult): void {
  for (const warning of warnings) warn(warning);
  for (const message of verification.reasons) warn({ code: "verification_failed", message });
  if (removed.length === 0) return;
  const count = removed.length === 1 ? "1 statement" : `${removed.length} statements`;
  warn({ code: "statements_removed", message: `Withheld ${count} that failed the check. --json says why.` });
}
