import { printable, writeOutput } from "@feed/cli/kit";

/** Prints lines on stdout. They may quote a user's files, so control characters are taken out. */
export function printLines(lines: readonly string[]): Promise<void> {
  return writeOutput(undefined, `${printable(lines.join("\n"))}\n`);
}

/** Prints a value on stdout as indented JSON. */
export function printJson(value: unknown): Promise<void> {
  return writeOutput(undefined, `${JSON.stringify(value, null, 2)}\n`);
}

/** Rows of cells as lines, with the columns aligned. */
export function alignColumns(rows: readonly (readonly string[])[]): string[] {
  const widths = (rows[0] ?? []).map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0),
  );
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join("  ")
      .trimEnd(),
  );
}

/** "1 error", "2 errors". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
