import type { EvidenceOptions, FeedWarning } from "@feed/core";
import { type DataFormat, readData } from "@feed/core/node";
import { type Command, Option } from "commander";
import { type Progress, startProgress } from "./data-progress.js";
import { encodingOption } from "./document-options.js";
import { warn } from "./warn.js";

/** The values of the flags that `addDataOptions` adds. */
export interface DataFlags {
  readonly dataFormat?: DataFormat;
  readonly encoding?: string;
  readonly locale?: string;
  readonly rows?: string;
  readonly columns?: string;
  readonly measures?: readonly string[];
  readonly groups?: readonly string[];
  readonly dateField?: string;
  readonly spending?: EvidenceOptions["spending"];
}

/** A data file's content, and the settings of `evidenceFromData` that the flags gave. */
export interface LoadedData {
  readonly data: unknown;
  readonly evidenceOptions: EvidenceOptions;
}

const FORMATS: readonly DataFormat[] = ["csv", "tsv", "json", "jsonl", "yaml", "xlsx", "ofx"];

/** The help for an argument that names a data file. */
export const DATA_FILE = "CSV, TSV, Excel (.xlsx), OFX, JSON, JSON Lines or YAML, or - for stdin";

/** Adds the flags that say how to read a data file and what to total in it. */
export function addDataOptions(command: Command): Command {
  return command
    .addOption(
      new Option("--data-format <format>", "the data's format (default: by extension or content)").choices(FORMATS),
    )
    .addOption(encodingOption())
    .option("--locale <tag>", "settles 1,234 and 03/04/2026 where the data does not, such as en-US or de-DE")
    .option("--rows <range>", "the rows of a table to read, with its header, such as 5-40 (default: all)")
    .option("--columns <file>", "a YAML or JSON file that says what each column is, as feed inspect -o writes it")
    .option("--measures <fields>", "the fields to total, separated by commas (default: inferred)", addNames)
    .option(
      "--groups <fields>",
      "the fields to break totals down by, separated by commas (default: inferred)",
      addNames,
    )
    .option("--date-field <field>", "the field that puts a record in its month (default: inferred)")
    .addOption(
      new Option("--spending <sign>", "the sign of money going out (default: inferred)").choices([
        "negative",
        "positive",
      ]),
    );
}

function addNames(text: string, earlier: readonly string[] = []): string[] {
  return [
    ...earlier,
    ...text
      .split(",")
      .map((name) => name.trim())
      .filter(Boolean),
  ];
}

/** The settings that the flags give. The core checks the description of the columns, and says what is wrong with it. */
export async function evidenceOptionsOf(flags: DataFlags): Promise<EvidenceOptions> {
  const { locale, measures, groups, dateField, spending } = flags;
  const columns = (flags.columns && (await readData(flags.columns, { format: "yaml" }))) as EvidenceOptions["columns"];
  return { locale, columns, measures, groups, dateField, spending };
}

/** Reads a data file, or stdin for `-`, with its warnings on stderr and, on a terminal, its progress. */
export function loadData(pathOrDash: string, flags: DataFlags): Promise<LoadedData> {
  return withData(pathOrDash, flags, (loaded) => loaded);
}

/** Reads data as `loadData` does, and keeps the progress line up while `use` works on it. */
export async function withData<Result>(
  pathOrDash: string,
  flags: DataFlags,
  use: (loaded: LoadedData, progress: Progress) => Result,
): Promise<Result> {
  const { dataFormat: format, encoding, locale, rows } = flags;
  const progress = startProgress();
  const onProgress = (fraction: number): void => progress.show(`Reading the data: ${Math.floor(fraction * 100)}%`);
  const onWarning = (warning: FeedWarning): void => {
    progress.clear();
    warn(warning);
  };
  try {
    const evidenceOptions = await evidenceOptionsOf(flags);
    const source = pathOrDash === "-" ? process.stdin : pathOrDash;
    const data = await readData(source, { format, encoding, locale, rows, onProgress, onWarning });
    return use({ data, evidenceOptions }, progress);
  } finally {
    progress.clear();
  }
}
