import type { ScaffoldProblem } from "@cip/core";
import type { Command } from "commander";
import { counted, printJson, printLines } from "./print.js";

interface ValidateFlags {
  readonly json?: boolean;
  readonly strict?: boolean;
}

/** Registers `cip validate`. */
export function addValidateCommand(program: Command): void {
  program
    .command("validate")
    .description("check a folder's scaffolds and domain files, and list every problem")
    .argument("<dir>", "a folder of scaffolds")
    .option("--strict", "fail on warnings too")
    .option("--json", "print the problems as JSON")
    .action(validate);
}

async function validate(directory: string, flags: ValidateFlags): Promise<void> {
  const { CipError, lintScaffoldDirectory } = await import("@cip/core");
  const { scaffolds, problems } = await lintScaffoldDirectory(directory);
  // With nothing to check there is no verdict: that is a wrong call.
  const missing = problems.find(({ code }) => code === "folder_not_found");
  if (missing) throw new CipError(missing.code, `${directory}: ${missing.message}`);
  const errors = problems.filter(({ severity }) => severity === "error").length;
  const warnings = problems.length - errors;
  const passed = errors === 0 && !(flags.strict && warnings > 0);
  if (!passed) process.exitCode = 1;
  if (flags.json) return printJson({ passed, scaffolds: scaffolds.map(({ id }) => id), errors, warnings, problems });
  const summary = `${counted(scaffolds.length, "scaffold")} loaded, ${counted(errors, "error")}, ${counted(warnings, "warning")}.`;
  return printLines([...problems.map((problem) => formatProblem(problem, directory)), summary]);
}

// The form that editors and CI logs turn into links.
function formatProblem({ file, line, severity, code, message }: ScaffoldProblem, directory: string): string {
  return `${file ?? directory}${line === undefined ? "" : `:${line}`}: ${severity}: ${message} [${code}]`;
}
