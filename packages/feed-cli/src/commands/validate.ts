import { type ValidationIssue, type ValidationResult, validate } from "@feed/core";
import { type Command, Option } from "commander";
import { counted } from "../kit/counted.js";
import { encodingOption } from "../kit/document-options.js";
import { annotation } from "../kit/github.js";
import { painterFor } from "../kit/paint.js";
import { oneLine } from "../kit/printable.js";
import { inputName, readInput } from "../kit/read-input.js";
import { writeOutput } from "../kit/write-output.js";

type FileResult = ValidationResult & { readonly file: string };

const FORMATS = {
  text: (results: readonly FileResult[]): string[] => results.flatMap(textLines),
  json: (results: readonly FileResult[]): string[] => [
    JSON.stringify({ ok: results.every(({ ok }) => ok), files: results }, null, 2),
  ],
  github: (results: readonly FileResult[]): string[] => results.flatMap(githubLines),
};

interface ValidateFlags {
  readonly format: keyof typeof FORMATS;
  readonly encoding?: string;
}

/** Registers `feed validate`. */
export function addValidateCommand(program: Command): void {
  program
    .command("validate")
    .description("list every problem of FEED documents")
    .argument("<files...>", "Markdown or HTML documents, or - for stdin")
    .addOption(
      new Option("--format <format>", "the format of the report").choices(Object.keys(FORMATS)).default("text"),
    )
    .addOption(encodingOption())
    .action(validateFiles);
}

async function validateFiles(paths: readonly string[], { format, encoding }: ValidateFlags): Promise<void> {
  const results: FileResult[] = [];
  const unreadable: string[] = [];
  for (const path of paths) {
    const file = inputName(path);
    try {
      results.push({ file, ...validate(await readInput(path, { encoding })) });
    } catch (error) {
      const { code, message } = error as ValidationIssue;
      unreadable.push(message);
      if (format !== "text") results.push({ file, ok: false, errors: [{ code, message }], warnings: [] });
    }
  }
  if (results.some(({ ok }) => !ok)) process.exitCode = 1;
  await writeOutput(
    undefined,
    FORMATS[format](results)
      .map((line) => `${line}\n`)
      .join(""),
  );
  if (unreadable.length > 0) throw new Error(unreadable.join(" "));
}

function issuesOf({ errors, warnings }: FileResult): (ValidationIssue & { severity: "error" | "warning" })[] {
  return [
    ...errors.map((issue) => ({ ...issue, severity: "error" as const })),
    ...warnings.map((issue) => ({ ...issue, severity: "warning" as const })),
  ].sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
}

function textLines(result: FileResult): string[] {
  const paint = painterFor(undefined);
  const file = oneLine(result.file);
  const lines = issuesOf(result).map(({ severity, line, code, message }) => {
    const label = paint(severity === "error" ? "red" : "yellow", severity);
    return `${file}:${line}: ${label}: ${oneLine(message)} ${paint("dim", `[${code}]`)}`;
  });
  const counts =
    lines.length > 0
      ? ` (${counted(result.errors.length, "error")}, ${counted(result.warnings.length, "warning")})`
      : "";
  return [...lines, `${file}: ${result.ok ? paint("green", "valid") : paint("red", "invalid")}${counts}`];
}

function githubLines(result: FileResult): string[] {
  return issuesOf(result).map(({ severity, line, code, message }) =>
    annotation(severity, { file: result.file, line, title: code }, message),
  );
}
