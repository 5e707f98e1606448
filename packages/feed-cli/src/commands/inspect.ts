import { type ColumnDescriptions, describeColumns, type PreparedData, prepareData } from "@feed/core";
import type { Command } from "commander";
import { addDataOptions, DATA_FILE, type DataFlags, withData } from "../kit/data-options.js";
import { oneLine } from "../kit/printable.js";
import { warn } from "../kit/warn.js";
import { writeOutput } from "../kit/write-output.js";

type Table = PreparedData["tables"][number];

interface InspectFlags extends DataFlags {
  readonly output?: string;
}

const YAML_HEAD = `# What each column is. Edit this, and pass it with --columns. Whatever it leaves unsaid is inferred.
# role: amount, debit, credit, fee, balance, quantity, level, number, date, id, category, account, direction, status,
#       currency, unit, subject or text
# Also: unit, label, spending (negative or positive), onTop (of a fee), and values (out, in, transfer, failed,
#       pending or done, for each label of a direction, status or category)`;

/** Registers `feed inspect`. */
export function addInspectCommand(program: Command): void {
  const command = program
    .command("inspect")
    .description("show how a data file is read, and why")
    .argument("<file>", DATA_FILE)
    .option("-o, --output <file>", "write the columns' description to this YAML or JSON file, to edit for --columns");
  addDataOptions(command).action(inspect);
}

async function inspect(file: string, flags: InspectFlags): Promise<void> {
  const prepared = await withData(file, flags, ({ data, evidenceOptions }) => prepareData(data, evidenceOptions));
  for (const warning of prepared.warnings) warn(warning);
  const { output } = flags;
  if (output !== "-") {
    const report = prepared.tables.map(reportOf).join("\n\n") || "The data holds no list of records.";
    await writeOutput(undefined, `${report}\n`);
  }
  if (output === undefined) return;
  const columns = describeColumns(prepared);
  await writeOutput(output, /\.json$/i.test(output) ? `${JSON.stringify(columns, null, 2)}\n` : asYaml(columns));
}

function reportOf(table: Table): string {
  const { name, rowCount, date, groups, measures } = table;
  const columns = table.columns
    .filter(({ derivedFrom }) => !derivedFrom)
    .map((column) => {
      const unit = column.type === "number" ? (column.unit ?? (column.units ? "by row" : "")) : "";
      return [column.field, column.type, column.role, unit, column.reason];
    });
  const fieldsOf = (some: readonly { field: string }[]): string => some.map(({ field }) => field).join(", ") || "none";
  const choices = [
    ["Totals", fieldsOf(measures)],
    ["Groups", fieldsOf(groups)],
    ["Months from", fieldsOf(date ? [date] : [])],
    ...ledgerFacts(table),
  ];
  const head = oneLine(`${name}: ${rowCount} ${rowCount === 1 ? "row" : "rows"}`);
  return [head, aligned([["Column", "Type", "Role", "Unit", "Why"], ...columns]), aligned(choices)].join("\n\n");
}

function ledgerFacts({ ledger, order }: Table): string[][] {
  if (!ledger) return [];
  const { flow, rule, reconciliation: check } = ledger;
  const counts = flow.labels.map((label, code) => [
    flow.codes.filter((own) => own === code).length,
    label || "in no total",
  ]);
  return [
    ["Money out", rule.out],
    ["Money in", rule.in],
    [
      "Rows",
      counts.flatMap(([count, label]) => (count ? `${count} ${label}` : [])).join(", ") + (order ? `; ${order}` : ""),
    ],
    [
      "Reconciled",
      check
        ? `${check.agrees ? "yes, with" : "no, not with"} ${check.against}`
        : "the file has nothing to check against",
    ],
  ];
}

function aligned(rows: readonly (readonly string[])[]): string {
  const cells = rows.map((row) => row.map(oneLine));
  const widths = (cells[0] ?? []).map((_, at) => Math.max(...cells.map((row) => row[at]?.length ?? 0)));
  return cells.map((row) => `  ${row.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join("  ")}`.trimEnd()).join("\n");
}

/** YAML takes JSON's quoting, so no name or label can break the file. */
function asYaml(columns: ColumnDescriptions): string {
  const entries = Object.entries(columns).flatMap(([field, description]) => [
    `${JSON.stringify(field)}:`,
    ...Object.entries(description).map(([key, value]) => `  ${key}: ${JSON.stringify(value)}`),
  ]);
  return [YAML_HEAD, ...entries, ""].join("\n");
}
